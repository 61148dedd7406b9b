"""A streamed body as a list of events, and back: server-sent events, or one JSON value a line."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import httpx
from httpx_sse import EventSource
from msgspec import Struct

from pytest_tdrs.harness.recording.bodies import loosely_parsed

EVENT_STREAM = "text/event-stream"
_FIELD = re.compile(r"\s*(data|event|id|retry|error|):")
_JSON_FIELD = re.compile(r"(?m)^(data|error): ?\{")


class Event(Struct):
    data: Any
    is_json: bool
    name: str = "message"
    id: str = ""

    def __str__(self) -> str:
        return json.dumps(self.data) if self.is_json else str(self.data)


def _event(text: str, name: str = "message", identifier: str = "") -> Event:
    value = loosely_parsed(text)
    is_json = isinstance(value, dict | list | str)
    return Event(value if is_json else text, is_json, name, identifier)


def is_server_sent(text: str, kind: str) -> bool:
    """SDKs read events whatever the content type says, and gateways get it wrong both ways."""
    if EVENT_STREAM in kind:
        return not text.lstrip().startswith(("{", "["))
    return bool(_FIELD.match(text)) and bool(_JSON_FIELD.search(text))


def server_sent(pieces: Iterable[bytes]) -> Iterator[Event]:
    response = httpx.Response(
        200, headers={"content-type": EVENT_STREAM}, content=_repaired(pieces)
    )
    return (_event(sent.data, sent.event, sent.id) for sent in EventSource(response).iter_sse())


def _repaired(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Keeps what a strict reader drops: llama.cpp's `error:` lines, and an unclosed last event."""
    held: list[bytes] = []
    for piece in chain(pieces, [b"\n\n"]):
        head, newline, tail = piece.rpartition(b"\n")
        if newline:
            lines, held = b"".join([*held, head, newline]).removeprefix(BOM_UTF8), []
            yield re.sub(rb"(?m)^error:", b"event: error\ndata:", lines)
        held.append(tail)


def json_lines(text: str, kind: str) -> list[Event]:
    """Empty if the text is something else."""
    first, _, rest = text.strip().partition("\n")
    if isinstance(loosely_parsed(first), dict) and (rest or re.search("ndjson|jsonl", kind)):
        return [_event(line) for line in text.split("\n") if line.strip()]
    return []


def as_server_sent(events: Iterable[Event]) -> str:
    def lines(event: Event) -> Iterator[str]:
        if event.name != "message":
            yield f"event: {event.name}\n"
        if event.id:
            yield f"id: {event.id}\n"
        yield from (f"data: {line}\n" for line in str(event).split("\n"))
        yield "\n"

    return "".join(line for event in events for line in lines(event))


def as_json_lines(events: Iterable[Event]) -> str:
    return "".join(f"{event}\n" for event in events)
