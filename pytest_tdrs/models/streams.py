"""Putting a streamed reply together, as the server would have sent it whole."""

from collections.abc import Iterable, Iterator
from typing import Any

import httpx
from httpx_sse import EventSource

from pytest_tdrs.models.bodies import dig, parsed
from pytest_tdrs.models.replies import RUNAWAY, finish_reason

EVENT_STREAM = "text/event-stream"
_LONGEST_TOKEN = 16
_LOOP_SPAN = 2000
_LONGEST_LOOP = 100


def events(pieces: Iterable[bytes]) -> Iterator[Any]:
    response = httpx.Response(200, headers={"content-type": EVENT_STREAM}, content=pieces)
    for event in EventSource(response).iter_sse():
        if event.data.strip():
            yield event.data if event.data == "[DONE]" else parsed(event.data)


def assembled(stream: Iterable[Any], ceiling: int | None = None) -> dict[str, Any]:
    """The reply, or an error object if the stream fails. Given a ceiling, it stops a runaway."""
    reply = _PartialReply()
    for event in stream:
        if dig(event, "error"):
            return {"error": event["error"]}
        reply.add(event)
        if ceiling and reply.runs_away(ceiling):
            reply.reason, reply.usage = RUNAWAY, {}
            return reply.whole()
    if reply.ended or (reply.reason and not reply.anthropic):
        return reply.whole()
    return {"error": "the stream ended before the reply did"}


class _PartialReply:
    def __init__(self) -> None:
        self.anthropic = self.ended = False
        self.model: str | None = None
        self.reason: str | None = None
        self.usage: dict[str, Any] = {}
        self.text: list[str] = []
        self.refusal: list[str] = []
        self.length = 0
        self.tail = ""

    def add(self, event: Any) -> None:
        kind = dig(event, "type")
        self.anthropic |= kind == "message_start"
        self.ended |= (
            event == "[DONE]"
            or kind in ("message_stop", "response.completed", "response.incomplete")
            or bool(dig(event, "candidates", 0, "finishReason"))
        )
        head = dig(event, "message") or dig(event, "response") or event
        self.model = dig(head, "model") or self.model
        if isinstance(usage := dig(head, "usage"), dict):
            self.usage |= {name: count for name, count in usage.items() if count is not None}
        delta = dig(event, "choices", 0, "delta") or dig(event, "delta")
        self.reason = finish_reason(event) or finish_reason(delta) or self.reason
        if isinstance(refusal := dig(delta, "refusal"), str):
            self.refusal.append(refusal)
        if isinstance(text := dig(delta, "content") or dig(delta, "text"), str):
            self.text.append(text)
            self.length += len(text)
            self.tail = (self.tail + text)[-_LOOP_SPAN:]

    def runs_away(self, ceiling: int) -> bool:
        """Far past a ceiling that the server ignores, or caught in blanks or a short loop."""
        if self.reason:
            return False
        if self.length > ceiling * _LONGEST_TOKEN:
            return True
        tail = self.tail
        return len(tail) == _LOOP_SPAN and (tail.isspace() or tail[:-_LONGEST_LOOP] in tail[1:])

    def whole(self) -> dict[str, Any]:
        text = "".join(self.text)
        shared = {"model": self.model, "usage": self.usage}
        if self.anthropic:
            block = {"type": "text", "text": text}
            ours = {"content": [block], "stop_reason": self.reason}
            return {"type": "message", "role": "assistant"} | ours | shared
        message = {"role": "assistant", "content": text, "refusal": "".join(self.refusal) or None}
        choice = {"index": 0, "message": message, "finish_reason": self.reason}
        return {"object": "chat.completion", "choices": [choice]} | shared
