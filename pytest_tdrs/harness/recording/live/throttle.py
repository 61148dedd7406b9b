"""How many calls may be on their way to one host, once it has answered 429."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Throttle:
    """A 429 holds back every call while its own waits, and halves how many may go at once."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._limit = math.inf
        self._in_flight = 0
        self._started = 0
        self._waiting: set[object] = set()

    @contextmanager
    def turn(self, call: object, *, wait: bool) -> Iterator["Turn"]:
        self.forget(call)
        with self._changed:
            if wait:
                self._changed.wait_for(self._has_room)
            self._in_flight += 1
            self._started += 1
            beside, started = self._in_flight - 1, self._started
        turn = Turn()
        try:
            yield turn
        finally:
            with self._changed:
                beside += self._started - started
                if turn.refused:
                    turn.crowded = beside > 0
                    self._waiting.add(call)
                    self._limit = max(1, min(self._limit, self._in_flight / 2))
                else:
                    self._limit += 1 / self._limit
                self._in_flight -= 1
                self._changed.notify_all()

    def _has_room(self) -> bool:
        return not self._waiting and self._in_flight + 1 <= self._limit

    def forget(self, call: object) -> None:
        """The call has waited, or has given up."""
        with self._changed:
            self._waiting.discard(call)
            self._changed.notify_all()

    def wait_until_idle(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._in_flight, seconds)


class Turn:
    refused = False
    """Set by the caller, for a 429."""
    crowded = False
    """Whether it was refused beside other calls, and so might have gone through alone."""
