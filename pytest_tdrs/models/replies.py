"""Reading a reply's JSON, in OpenAI's shape or Anthropic's. A ValueError says what is amiss."""

import struct
from base64 import b64decode, b64encode
from collections.abc import Sequence
from math import isfinite
from typing import Any

from msgspec import Struct

from pytest_tdrs.models.bodies import dig
from pytest_tdrs.models.exchange import Completion

RUNAWAY = "runaway"
"""The finish reason of a stream that we stopped."""
_CUT_OFF = ("length", "max_tokens", "model_context_window_exceeded", RUNAWAY)
_REFUSED = ("content_filter", "refusal")
_UNFINISHED = ("error", "insufficient_system_resource")


class Usage(Struct, frozen=True):
    input: int | None = None
    """All of the prompt, cached or not."""
    cached: int | None = None
    output: int | None = None
    cache_written: int = 0


def _first(kind: type, *values: object) -> Any:
    return next((value for value in values if type(value) is kind), None)


def usage_of(reply: object) -> Usage:
    def count(*paths: str) -> int | None:
        found = _first(int, *(dig(reply, "usage", *path.split(".")) for path in paths))
        return found if found is not None and 0 <= found < 10**9 else None

    total = count("prompt_tokens", "input_tokens")
    read, written = count("cache_read_input_tokens"), count("cache_creation_input_tokens") or 0
    if total is not None and count("prompt_tokens") is None:
        total += (read or 0) + written
    cached = count(
        "prompt_tokens_details.cached_tokens",
        "input_tokens_details.cached_tokens",
        "prompt_cache_hit_tokens",
        "cache_read_input_tokens",
    )
    output = count("completion_tokens", "output_tokens")
    if output is None and total is not None and dig(reply, "data"):
        output = 0
    return Usage(total, cached, output, written)


def served_model(reply: object) -> str | None:
    name = _first(str, dig(reply, "model"))
    return "".join(filter(str.isprintable, name[:200])) if name else None


def finish_reason(reply: object) -> str | None:
    reason = _first(str, dig(reply, "choices", 0, "finish_reason"), dig(reply, "stop_reason"))
    return str(reason) if reason else None


def completion_of(reply: object) -> Completion:
    message = dig(reply, "choices", 0, "message")
    content = dig(reply if message is None else message, "content")
    if not isinstance(message, dict) and not isinstance(content, list):
        raise ValueError("the reply is not a chat completion")
    if isinstance(content, list):
        content = "".join(_first(str, dig(block, "text")) or "" for block in content)
    if not isinstance(content, str | None):
        raise ValueError("the reply's content is not text")
    text, reason = content or "", finish_reason(reply)
    if reason in _UNFINISHED:
        raise ValueError("the server gave up part-way through its reply")
    if (refusal := _first(str, dig(message, "refusal"))) or reason in _REFUSED:
        return Completion(text or refusal or "", "refused")
    if reason in _CUT_OFF:
        return Completion(text, "cut-off")
    return Completion(text, None if text.strip() else "empty")


def pack_vectors(reply: object) -> None:
    """Put vectors that came as lists of numbers into base64, as the request asked."""
    try:
        for row in dig(reply, "data"):
            if isinstance(vector := row["embedding"], list):
                row["embedding"] = b64encode(struct.pack(f"<{len(vector)}f", *vector)).decode()
    except (LookupError, TypeError, OverflowError, struct.error):
        raise ValueError("the reply does not hold embeddings") from None


def vectors_of(reply: object, count: int) -> list[Sequence[float]]:
    try:
        rows = sorted(dig(reply, "data"), key=lambda row: row.get("index", 0))
        packed = [b64decode(row["embedding"], validate=True) for row in rows]
        vectors = [struct.unpack(f"<{len(raw) // 4}f", raw) for raw in packed]
    except (AttributeError, LookupError, TypeError, ValueError, struct.error):
        raise ValueError("the reply does not hold embeddings") from None
    if len(vectors) != count or len({len(vector) for vector in vectors}) != 1:
        raise ValueError("the reply does not hold one vector for each text, all of one length")
    if not all(vector and isfinite(sum(vector)) for vector in vectors):
        raise ValueError("a vector in the reply is empty or not finite")
    return list(vectors)
