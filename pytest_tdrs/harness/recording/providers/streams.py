"""A streamed reply: read into events, written back, and put together as if it came whole."""

import json
import re
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain
from typing import Any

import httpx
from httpx_sse import EventSource
from msgspec import Struct

from pytest_tdrs.harness.recording.bodies import dig, loosely_parsed
from pytest_tdrs.harness.recording.providers import replies
from pytest_tdrs.harness.recording.providers.server_errors import error_in

EVENT_STREAM = "text/event-stream"
_FIELD = re.compile(r"\s*(data|event|id|retry|error|):")
_JSON_FIELD = re.compile(r"(?m)^(data|error): ?\{")


class StreamEvent(Struct):
    data: Any
    is_json: bool
    name: str = "message"
    id: str = ""

    def __str__(self) -> str:
        return json.dumps(self.data) if self.is_json else str(self.data)


def _event(text: str, name: str = "message", identifier: str = "") -> StreamEvent:
    value = loosely_parsed(text)
    is_json = isinstance(value, dict | list | str)
    return StreamEvent(value if is_json else text, is_json, name, identifier)


def is_server_sent(text: str, kind: str) -> bool:
    """SDKs read events whatever the content type says, and gateways get it wrong both ways."""
    if EVENT_STREAM in kind:
        return not text.lstrip().startswith(("{", "["))
    return bool(_FIELD.match(text)) and bool(_JSON_FIELD.search(text))


def server_sent(pieces: Iterable[bytes]) -> Iterator[StreamEvent]:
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


def json_lines(text: str, kind: str) -> list[StreamEvent]:
    """Empty if the text is something else."""
    first, _, rest = text.strip().partition("\n")
    if isinstance(loosely_parsed(first), dict) and (rest or re.search("ndjson|jsonl", kind)):
        return [_event(line) for line in text.split("\n") if line.strip()]
    return []


def as_server_sent(events: Iterable[StreamEvent]) -> str:
    def lines(event: StreamEvent) -> Iterator[str]:
        if event.name != "message":
            yield f"event: {event.name}\n"
        if event.id:
            yield f"id: {event.id}\n"
        yield from (f"data: {line}\n" for line in str(event).split("\n"))
        yield "\n"

    return "".join(line for event in events for line in lines(event))


def as_json_lines(events: Iterable[StreamEvent]) -> str:
    return "".join(f"{event}\n" for event in events)


_LONGEST_TOKEN = 16
_LOOP_SPAN = 2000
_LONGEST_LOOP = 100
_LAST_EVENTS = ("message_stop", "message-end", "response.completed", "response.incomplete")
_UNFINISHED = {"error": "the stream ended before the reply did"}


def assembled(stream: Iterable[StreamEvent], ceiling: int | None = None) -> dict[str, Any]:
    """The reply, or an error object if the stream fails. Given a ceiling, it stops a runaway."""
    reply = _PartialReply()
    for event in stream:
        if error := error_in(event.data) or (event.name == "error" and event.data):
            return {"error": error}
        if not event.is_json and event.data.startswith('{"'):
            return {"error": "an event in the stream is not whole"}
        reply.add(event.data)
        if ceiling and reply.runs_away(ceiling):
            reply.reason, reply.counts = replies.RUNAWAY, {}
            return reply.whole()
    return reply.whole() if reply.ended or (reply.reason and not reply.anthropic) else _UNFINISHED


def of_values(values: list[Any]) -> dict[str, Any]:
    """The same for a list, or lines, of JSON. These may be plain data, with no mark at the end."""
    if error := error_in(values):
        return {"error": error}
    reply = _PartialReply()
    for value in values:
        reply.add(value)
    # Only Ollama's and Gemini's streams are known to say when they are over.
    first = dig(values, 0)
    begun = replies.served_model(first) and (dig(first, "done") is False or "candidates" in first)
    return _UNFINISHED if begun and not (reply.ended or reply.reason) else reply.whole()


class _PartialReply:
    def __init__(self) -> None:
        self.anthropic = self.ended = False
        self.model: str | None = None
        self.reason: str | None = None
        self.counts: dict[str, Any] = {}
        self.said: dict[str, list[str]] = defaultdict(list)
        self.length = 0
        self.tail = ""

    def add(self, event: Any) -> None:
        kind = dig(event, "type")
        self.anthropic |= kind == "message_start"
        self.ended |= (
            event == "[DONE]"
            or kind in _LAST_EVENTS
            or dig(event, "done") is True
            or bool(dig(event, replies.BEDROCK_METRICS))
        )
        for name in ("message", "response", "metadata", "messageStop", "delta", None):
            if isinstance(head := dig(event, name) if name else event, dict):
                self._note(head)
        if dig(event, "choices", 0, "index"):
            return
        delta = dig(event, "choices", 0, "delta") or dig(event, "choices", 0, "message")
        said = replies.said_in(delta or dig(event, "delta") or dig(event, "content_block"))
        for part, text in said.items():
            self.said[part].append(text)
        self.length += len(said["content"])
        self.tail = (self.tail + said["content"])[-_LOOP_SPAN:]

    def _note(self, head: dict[str, Any]) -> None:
        self.model = replies.served_model(head) or self.model
        self.reason = replies.finish_reason(head) or self.reason
        for name in head.keys() & replies.USAGE_FIELDS:
            earlier, usage = self.counts.get(name), head[name]
            if isinstance(earlier, dict) and isinstance(usage, dict):
                earlier |= {kind: count for kind, count in usage.items() if count is not None}
            elif usage is not None:
                self.counts[name] = copy(usage)

    def runs_away(self, ceiling: int) -> bool:
        """Far past a ceiling that the server ignores, or caught in blanks or a short loop."""
        if self.reason:
            return False
        if self.length > ceiling * _LONGEST_TOKEN:
            return True
        tail = self.tail
        return len(tail) == _LOOP_SPAN and (tail.isspace() or tail[:-_LONGEST_LOOP] in tail[1:])

    def whole(self) -> dict[str, Any]:
        said = {part: text for part, pieces in self.said.items() if (text := "".join(pieces))}
        shared: dict[str, Any] = {"model": self.model, "usage": {}} | self.counts
        if self.anthropic:
            block = {"type": "text", "text": said.get("content", "")}
            ours = {"content": [block], "stop_reason": self.reason}
            return {"type": "message", "role": "assistant"} | ours | shared
        message: dict[str, Any] = {"role": "assistant", "content": "", "refusal": None} | said
        if arguments := message.pop("arguments", None):
            message["tool_calls"] = [{"function": {"arguments": arguments}}]
        choice = {"index": 0, "message": message, "finish_reason": self.reason}
        return {"object": "chat.completion", "choices": [choice]} | shared
