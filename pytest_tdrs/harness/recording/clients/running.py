"""Which arm and pack a thread or a task is working for."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any
from weakref import WeakKeyDictionary

from pytest_tdrs.harness.recording.clients import botocore
from pytest_tdrs.harness.recording.errors import CallFailed
from pytest_tdrs.harness.recording.live.outgoing import SENDER, Incoming, Limit
from pytest_tdrs.harness.recording.own.call import HttpCall, Live
from pytest_tdrs.harness.recording.own.watch import Halt, Watcher

_RUNNING: list[Watcher] = []
_WATCH: ContextVar[Watcher | None] = ContextVar("watch", default=None)
_ALLOWED = ContextVar("allowed", default=False)
_STARTED_BY: WeakKeyDictionary[threading.Thread, Watcher] = WeakKeyDictionary()


@contextmanager
def _setting(variable: ContextVar[Any], value: object) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


@contextmanager
def under(watch: Watcher) -> Iterator[None]:
    with _setting(_WATCH, watch):
        _RUNNING.append(watch)
        try:
            yield
        finally:
            _RUNNING.remove(watch)


def allowed() -> AbstractContextManager[None]:
    """Around a call that has been allowed, so that the layers beneath its client let it by."""
    return _setting(_ALLOWED, True)


def answer(call: HttpCall) -> Incoming | Live | None:
    """None if the call is to go out untouched."""
    candidates = _candidates()
    if len(candidates) > 1 and not candidates[0].ignores(call):
        for watch in candidates:
            watch.error = watch.error or CallFailed(
                "a call came from a worker that serves several packs, so it has no cassette",
                advice="Call from the pack's own function, or add --tdrs-concurrency=1 to:",
            )
        raise Halt
    found = candidates[0].answer(call) if candidates else None
    if callable(found):
        return lambda send: botocore.as_binary(found(lambda limit: botocore.as_text(send(limit))))
    return found and botocore.as_binary(found)


async def awaited(
    found: Incoming | Live, fetch: Callable[[Limit], Awaitable[Incoming]]
) -> Incoming:
    """Retries and caps block, so they wait in a thread while the arm's loop sends.

    The thread is not the loop's own, of which there are too few for many packs at a time.
    """
    if isinstance(found, Incoming):
        return found
    loop = asyncio.get_running_loop()
    outcome: Future[Incoming] = Future()
    outcome.set_running_or_notify_cancel()

    async def fetch_allowed(limit: Limit) -> Incoming:
        with allowed():
            return await fetch(limit)

    def send(limit: Limit) -> Incoming:
        return asyncio.run_coroutine_threadsafe(fetch_allowed(limit), loop).result()

    def wait() -> None:
        try:
            outcome.set_result(found(send))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=wait, daemon=True).start()
    return await asyncio.wrap_future(outcome)


def connecting() -> Watcher | None:
    """Who answers for a connection. A thread that outlives its arm is still held to its rules."""
    return None if _is_allowed() else next(iter(_candidates()), _own())


def _candidates() -> list[Watcher]:
    """A worker that began before this pack may serve any that is being read."""
    if _is_allowed():
        return []
    own = _own()
    return [own] if own and (own in _RUNNING or (own.error and _RUNNING)) else _RUNNING.copy()


def _is_allowed() -> bool:
    return _ALLOWED.get() or threading.current_thread().name == SENDER


def _own() -> Watcher | None:
    return _WATCH.get() or _STARTED_BY.get(threading.current_thread())


def thread_start(real: Callable[..., None]) -> Callable[..., None]:
    """A thread does not inherit its starter's context, as a task does."""

    def start(thread: threading.Thread) -> None:
        if watch := _own():
            _STARTED_BY[thread] = watch
        real(thread)

    return start


def executor_submit(real: Callable[..., Any]) -> Callable[..., Any]:
    """A pool's threads serve many packs, so each job takes its own with it."""

    def submit(pool: object, job: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        watch, was_allowed = _own(), _is_allowed()

        def run() -> Any:
            with _setting(_WATCH, watch), _setting(_ALLOWED, was_allowed):
                return job(*arguments, **options)

        return real(pool, run)

    return submit


def scrubbed_write(real: Callable[[str], int]) -> Callable[[str], int]:
    """pytest captures nothing between items, when an arm that reads ahead may print."""
    return lambda text: real(_scrub(text))


def scrubbed_format(real: Callable[..., str]) -> Callable[..., str]:
    """Live logs and log files are written at once, and never reach a report."""
    return lambda formatter, record: _scrub(real(formatter, record))


def _scrub(text: str) -> str:
    return next((watch.scrub(text) for watch in _RUNNING.copy()), text)
