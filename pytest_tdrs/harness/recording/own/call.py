"""One HTTP call of a user's arm, as any client makes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pytest_tdrs.harness.recording.live.outgoing import Incoming, Send

Target = tuple[object, str, Callable[[Any], Any]]
"""An object, one of its attributes, and what makes a stand-in from the real one."""
Live = Callable[[Send], Incoming]
"""Makes the call within the run's caps and retries, given the client's own way to send it."""


@dataclass(frozen=True, repr=False)  # Its headers hold the key.
class HttpCall:
    client: str
    """The library that makes it."""
    method: str
    url: str
    headers: Mapping[str, str]
    """By their names in lower case."""
    content: bytes


def as_text(headers: Mapping[str, str | bytes]) -> dict[str, str]:
    return {
        name.lower(): value.decode("latin-1") if isinstance(value, bytes) else str(value)
        for name, value in headers.items()
    }
