"""Putting the stubs in place while any arm runs, and failing the arm for what they met."""

import logging
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from importlib.util import find_spec
from multiprocessing.process import BaseProcess

from pytest_tdrs.harness.recording.own import clients, running, sign_in, sockets, vcr_stubs
from pytest_tdrs.harness.recording.own.watch import Watch
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.recording.session import CassetteSession


def _always() -> Iterator[vcr_stubs.Target]:
    """What is safe to patch even while an arm's libraries are being imported."""
    yield threading.Thread, "start", running.thread_start
    yield BaseProcess, "start", sockets.process_start
    yield socket, "getaddrinfo", sockets.getaddrinfo
    for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
        yield stream, "write", running.scrubbed_write
    if find_spec("botocore"):
        from botocore import credentials

        yield credentials.JSONFileCache, "__setitem__", sign_in.not_saving_stand_ins
        yield credentials.CredentialResolver, "load_credentials", _or_stand_ins


def _or_stand_ins(real: Callable[..., object]) -> Callable[..., object]:
    """With no credentials at all, botocore would not make the call that a cassette can answer."""
    from botocore.credentials import Credentials

    def load(resolver: object) -> object:
        found, watch = real(resolver), running.connecting()
        if not found and watch and watch.keeps_offline("botocore"):
            return Credentials(sign_in.UNUSED, sign_in.UNUSED)
        return found

    return load


def _while_reading() -> Iterator[vcr_stubs.Target]:
    yield from _always()
    yield from clients.targets()
    yield from vcr_stubs.imported_by_name()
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
                self._undo = vcr_stubs.patched(_while_reading())
            self._holders += 1

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._holders -= 1
            if not self._holders:
                self._undo.close()


_SHARED = _SharedPatches()


def reading(session: CassetteSession) -> AbstractContextManager[None]:
    """Within it, an arm's HTTP calls go through this session."""
    return _watched(Watch(session.recorder, session.origin.arm, session), _SHARED)


def importing(arm: str, recorder: Recorder) -> AbstractContextManager[None]:
    """A library that is imported under a stub may keep it or subclass it, so few are in place.

    botocore's is, because a client looks for its credentials as soon as it is made.
    """
    patches = vcr_stubs.patched(_always(), only="boto3")
    return _watched(Watch(recorder, arm, None), patches)


@contextmanager
def _watched(watch: Watch, patches: AbstractContextManager[object]) -> Iterator[None]:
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
    if failure:
        # A new error with no context, because the SDK's frames hold the key.
        try:
            raise failure from None
        finally:
            failure.__context__ = None
