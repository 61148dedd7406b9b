"""Putting the stubs in place while any arm runs, and failing the arm for what they met."""

import logging
import socket
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache
from importlib import import_module
from multiprocessing.process import BaseProcess

from pytest_tdrs.harness.recording.clients import (
    aiohttp,
    botocore,
    httpx,
    requests,
    running,
    sockets,
    vcrpy,
)
from pytest_tdrs.harness.recording.own.call import Target
from pytest_tdrs.harness.recording.own.watch import Watcher
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.recording.session import CassetteSession

_ADAPTERS = {"httpx": httpx, "httpx2": httpx, "requests": requests, "aiohttp": aiohttp}


def _always() -> Iterator[Target]:
    """What is safe to patch even while an arm's libraries are being imported."""
    yield threading.Thread, "start", running.thread_start
    yield BaseProcess, "start", sockets.process_start
    yield socket, "getaddrinfo", sockets.getaddrinfo
    for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
        yield stream, "write", running.scrubbed_write
    yield from botocore.targets(
        lambda: bool((watch := running.connecting()) and watch.keeps_offline("botocore"))
    )


@cache
def _clients() -> list[Target]:
    found: list[Target] = []
    for library, adapter in _ADAPTERS.items():
        with suppress(ImportError):
            found += adapter.targets(import_module(library))
    return found


def _while_reading() -> Iterator[Target]:
    yield from _always()
    yield from _clients()
    yield from vcrpy.imported_by_name()
    yield ThreadPoolExecutor, "submit", running.executor_submit
    yield logging.Formatter, "format", running.scrubbed_format


class _SharedPatches:
    """A patch is seen by every thread, so the first arm in makes it and the last out undoes it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._holders = 0
        self._undo = ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._holders:
                self._undo = vcrpy.patched(_while_reading())
            self._holders += 1

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._holders -= 1
            if not self._holders:
                self._undo.close()


_SHARED = _SharedPatches()


def reading(session: CassetteSession) -> AbstractContextManager[None]:
    """Within it, an arm's HTTP calls go through this session."""
    return _watched(Watcher(session.recorder, session.origin.arm, session), _SHARED)


def importing(arm: str, recorder: Recorder) -> AbstractContextManager[None]:
    """A library that is imported under a stub may keep it or subclass it, so few are in place.

    botocore's is, because a client looks for its credentials as soon as it is made.
    """
    patches = vcrpy.patched(_always(), only="boto3")
    return _watched(Watcher(recorder, arm, None), patches)


@contextmanager
def _watched(watch: Watcher, patches: AbstractContextManager[object]) -> Iterator[None]:
    """Raises the first error that a call met, whatever the arm made of it."""
    sockets.listen()
    failure: BaseException | None = None
    try:
        with patches, running.under(watch):
            yield
    except KeyboardInterrupt:
        failure = KeyboardInterrupt()
    except BaseException:
        watch.error = watch.error or watch.refusal
        if not watch.error:
            raise
    if not failure and (first := watch.error):
        failure = type(first)(first.what, where=first.where, advice=first.advice)
        failure.command = first.command
    if failure:
        # A new error with no context, because the SDK's frames hold the key.
        try:
            raise failure from None
        finally:
            failure.__context__ = None
