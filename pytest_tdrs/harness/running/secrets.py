"""Keeping the environment's secrets out of what an arm says or raises, before any report has it."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers.envelope import free_text
from pytest_tdrs.harness.arm import Reply
from pytest_tdrs.harness.recording.keys import Keys


def scrubbed_reply(reply: Reply, keys: Keys) -> Reply:
    if not keys.real:
        return reply
    answer = reply.answer
    if isinstance(answer, str):
        answer = keys.scrub(answer)
    elif any(keys.scrub(text) != text for text in free_text(answer)):
        answer = _scrubbed(answer, keys, {})
    return replace(reply, answer=answer, model_text=tuple(map(keys.scrub, reply.model_text)))


def _scrubbed(value: Any, keys: Keys, within: dict[int, None]) -> Any:
    if isinstance(value, str):
        return keys.scrub(value)
    if not isinstance(value, Mapping | list | tuple):
        return value
    if id(value) in within or len(within) > 64:
        return None
    inner = within | {id(value): None}
    if isinstance(value, Mapping):
        return {
            keys.scrub(k) if isinstance(k, str) else k: _scrubbed(v, keys, inner)
            for k, v in value.items()
        }
    return [_scrubbed(entry, keys, inner) for entry in value]


def scrub_error(error: TdrsError, keys: Keys) -> None:
    error.what = keys.scrub(error.what)
    error.advice = error.advice and keys.scrub(error.advice)
    error.traceback = error.traceback and keys.scrub(error.traceback)
