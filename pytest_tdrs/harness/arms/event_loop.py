"""One event loop for every async arm, so that a client made once outlives a pack."""

import asyncio
import atexit
import threading
from collections.abc import Awaitable
from contextvars import ContextVar
from typing import Any

_LOOP = asyncio.new_event_loop()
_RUNNING = threading.Lock()
_TASKS: ContextVar[set[asyncio.Task[Any]] | None] = ContextVar("tasks", default=None)
"""Those that the arm has started for this pack."""


def _noted_task(loop: asyncio.AbstractEventLoop, job: Any, **options: Any) -> asyncio.Task[Any]:
    task = asyncio.Task(job, loop=loop, **options)
    if (tasks := _TASKS.get()) is not None:
        tasks.add(task)
    return task


_LOOP.set_task_factory(_noted_task)


def wait_for(answer: Awaitable[object]) -> object:
    """Whichever caller is waiting runs the loop, so an arm that reads alone keeps its thread."""

    async def caught() -> tuple[object, BaseException | None]:
        tasks: set[asyncio.Task[Any]] = set()
        _TASKS.set(tasks)
        try:
            return await answer, None
        except BaseException as error:  # SystemExit would stop the loop, under another pack.
            return None, error
        finally:
            # Left running, they would make their calls while another pack is read.
            if unfinished := [task for task in tasks if task.cancel()]:
                await asyncio.wait(unfinished, timeout=5)

    outcome = asyncio.run_coroutine_threadsafe(caught(), _LOOP)
    while not outcome.done():
        if _RUNNING.acquire(timeout=0.005):
            try:
                _LOOP.run_until_complete(asyncio.wrap_future(outcome, loop=_LOOP))
            finally:
                _RUNNING.release()
    value, error = outcome.result()
    if error:
        raise error
    return value


@atexit.register
def _close() -> None:
    if _RUNNING.acquire(blocking=False):
        if tasks := asyncio.all_tasks(_LOOP):
            for task in tasks:
                task.cancel()
            _LOOP.run_until_complete(asyncio.wait(tasks, timeout=1))
        _LOOP.run_until_complete(_LOOP.shutdown_asyncgens())
        _LOOP.close()
