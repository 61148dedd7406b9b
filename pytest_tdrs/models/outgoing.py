"""One request on its way out, and what came back, whoever built or carries it."""

import time
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from pytest_tdrs.models import prices, tokens
from pytest_tdrs.models.bodies import MAX_REPLY, dig, parsed
from pytest_tdrs.models.cassette import Request
from pytest_tdrs.models.replies import Usage
from pytest_tdrs.settings.model import Model, Provider

SENDER = "tdrs-call"
"""The name of each thread in which we send a request."""
_CEILINGS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
_ASSUMED_CEILING = 4096


class Origin(Struct, frozen=True):
    """Whose call it is."""

    arm: str
    request: str
    variant: str | None
    account: str


class Outgoing(Struct, frozen=True, kw_only=True):
    """It holds no key, so it is safe in any frame."""

    request: Request
    model: Model
    provider: Provider | None
    """None when a user's arm built the request."""
    prompt: str = ""
    """The text that the server must read whole, where that is known."""

    @property
    def ceiling(self) -> int:
        body = parsed(self.request.body)
        if not self.request.body or self.request.uri.partition("?")[0].endswith("/embeddings"):
            return 0
        stated = [n for field in _CEILINGS if isinstance(n := dig(body, field), int) and n > 0]
        choices = n if isinstance(n := dig(body, "n"), int) and n > 0 else 1
        return max(stated, default=_ASSUMED_CEILING) * choices

    def cost(self, usage: Usage) -> float | None:
        return prices.cost(usage, self.model.name, self.request.uri, self.model.price)

    def worst_cost(self) -> float | None:
        return self.cost(Usage(tokens.at_most(self.request.body), 0, self.ceiling))


class Incoming(Struct, frozen=True):
    status: int
    headers: Mapping[str, str]
    body: bytes


class Oversized(Exception):
    """The reply passed the limit on its size."""


class Overdue(Exception):
    """The attempt passed its deadline."""


Pace = Callable[[bytes], bytes]
"""Passes each piece of a reply through, and raises once it is too long or too late."""
Send = Callable[[Pace], Incoming]


def pacer(seconds: float) -> Pace:
    size, until = 0, time.monotonic() + seconds

    def pace(piece: bytes) -> bytes:
        nonlocal size
        size += len(piece)
        if size > MAX_REPLY:
            raise Oversized
        if time.monotonic() > until:
            raise Overdue
        return piece

    return pace


def drained(status: int, headers: Mapping[str, str], pieces: Iterable[bytes]) -> Incoming:
    return Incoming(status, {k.lower(): v for k, v in headers.items()}, b"".join(pieces))
