"""Putting the HTTP calls of a user's own arm on its tape."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.models import foreign
from pytest_tdrs.models.cassette import Exchange, Response
from pytest_tdrs.models.errors import Planned
from pytest_tdrs.models.outgoing import Send
from pytest_tdrs.models.patches import diverted

if TYPE_CHECKING:
    from pytest_tdrs.models.tape import Tape


class _Halt(BaseException):
    """Not an Exception, so that an SDK does not sleep and retry, nor an arm fall back."""


class _Interceptor:
    def __init__(self, tape: "Tape") -> None:
        self.error: TdrsError | None = None
        self._tape = tape
        self._lock = threading.Lock()

    def answer(
        self, method: str, url: str, headers: Mapping[str, str], content: bytes
    ) -> Response | Callable[[Send], Response]:
        with self._remembering(), self._lock:
            outgoing, keys = foreign.described(method, url, headers, content, self._tape.model)
            found = self._tape.replay(
                lambda old: foreign.differences(old.request, outgoing.request)
            )
        if isinstance(found, Exchange):
            return found.response

        def live(send: Send) -> Response:
            with self._remembering():
                if exchange := self._tape.record(outgoing, found, (send, keys)):
                    return exchange.response
                raise Planned("the arm may make more calls once it has this one's reply")

        return live

    @contextmanager
    def _remembering(self) -> Iterator[None]:
        if self.error:
            raise _Halt
        try:
            yield
        except TdrsError as error:
            self.error = self.error or error
            raise _Halt from None


@contextmanager
def intercepted(tape: "Tape") -> Iterator[None]:
    """Raises the first error that a call met, whatever the arm made of it."""
    interceptor = _Interceptor(tape)
    failure: BaseException | None = None
    try:
        with diverted(interceptor.answer):
            yield
    except KeyboardInterrupt:
        failure = KeyboardInterrupt()
    except BaseException:
        if not interceptor.error:
            raise
    if not failure and (first := interceptor.error):
        failure = type(first)(first.what, where=first.where, mend=first.mend)
    if failure:
        # A new error with no context, because the SDK's frames hold the key.
        try:
            raise failure from None
        finally:
            failure.__context__ = None
