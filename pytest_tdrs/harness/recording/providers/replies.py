"""Reading a reply's JSON, in any provider's shape. A ValueError says what is amiss."""

import re
import struct
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from math import isfinite
from pathlib import PureWindowsPath
from typing import Any

from msgspec import Struct

from pytest_tdrs.harness.recording.bodies import dig, encoded, parsed
from pytest_tdrs.harness.recording.exchange import Completion

RUNAWAY = "runaway"
"""The finish reason of a stream that we stopped."""
BEDROCK_METRICS = "amazon-bedrock-invocationMetrics"
_CUT_OFF = re.compile(
    f"(model_)?length|max_(output_)?tokens|model_context_window_exceeded|{RUNAWAY}"
)
_REFUSED = re.compile("content_filter|refusal|safety|recitation|prohibited|guardrail|sensitive")
_UNFINISHED = ("error", "abort", "network_error", "insufficient_system_resource")
_THINKING = re.compile("think|thought|reasoning")
_REASONS = (
    ("choices", 0, "finish_reason"),
    ("stop_reason",),
    ("stopReason",),
    ("done_reason",),
    ("candidates", 0, "finishReason"),
    ("promptFeedback", "blockReason"),
    ("incomplete_details", "reason"),
)
# Each count, under the names that providers give it. The first that a reply holds is taken.
_PROMPT = (
    "usage.prompt_tokens",
    "usageMetadata.promptTokenCount",
    "prompt_eval_count",
    "prompt_token_count",
    "inputTextTokenCount",
)
_UNCACHED_PROMPT = ("usage.input_tokens", "usage.inputTokens", f"{BEDROCK_METRICS}.inputTokenCount")
_READ_BESIDES = ("usage.cache_read_input_tokens", "usage.cacheReadInputTokens")
_WRITTEN_BESIDES = ("usage.cache_creation_input_tokens", "usage.cacheWriteInputTokens")
_READ = (
    "usage.prompt_tokens_details.cached_tokens",
    "usage.input_tokens_details.cached_tokens",
    "usage.prompt_cache_hit_tokens",
    "usageMetadata.cachedContentTokenCount",
    *_READ_BESIDES,
)
_WRITTEN = (
    "usage.prompt_tokens_details.cache_write_tokens",
    "usage.input_tokens_details.cache_write_tokens",
    *_WRITTEN_BESIDES,
)
_OUTPUT = (
    "usage.completion_tokens",
    "usage.output_tokens",
    "usage.outputTokens",
    f"{BEDROCK_METRICS}.outputTokenCount",
    "usageMetadata.candidatesTokenCount",
    "eval_count",
    "generation_token_count",
)
USAGE_FIELDS = frozenset(path.partition(".")[0] for path in _PROMPT + _UNCACHED_PROMPT + _OUTPUT)


class TokenCounts(Struct, frozen=True):
    input: int | None = None
    """All of the prompt, cached or not."""
    cached: int | None = None
    output: int | None = None
    cache_written: int = 0


def _first(kind: type, *values: object) -> Any:
    return next((value for value in values if type(value) is kind), None)


def usage_of(reply: object) -> TokenCounts:
    def count(*paths: str) -> int | None:
        found = _first(int, *(dig(reply, *path.split(".")) for path in paths))
        return found if found is not None and 0 <= found < 10**9 else None

    total, output = count(*_UNCACHED_PROMPT), count(*_OUTPUT)
    if total is None or count("usage.prompt_tokens") is not None:
        total = count(*_PROMPT)
    else:
        total += (count(*_READ_BESIDES) or 0) + (count(*_WRITTEN_BESIDES) or 0)
    if total is not None and (thoughts := count("usageMetadata.thoughtsTokenCount")):
        output = (output or 0) + thoughts
    # Gemini's compatible endpoint bills thinking, but shows it only in the sum.
    if (asked := count("usage.prompt_tokens")) and (both := count("usage.total_tokens")):
        output = both - asked if both - asked > (output or 0) else output
    vectors = any(dig(reply, name) for name in ("data", "embedding", "embeddings"))
    if output is None and total is not None and vectors:
        output = 0
    return TokenCounts(total, count(*_READ), output, count(*_WRITTEN) or 0)


def without_model_folder(reply: object) -> object:
    """llama.cpp names a model by its file's path, which would put a user's folders in git."""
    name = dig(reply, "model")
    if isinstance(reply, dict) and isinstance(name, str) and PureWindowsPath(name).root:
        return reply | {"model": PureWindowsPath(name).name}
    return reply


def served_model(reply: object) -> str | None:
    name = _first(str, dig(reply, "model"), dig(reply, "modelVersion"))
    return "".join(filter(str.isprintable, name[:200])) if name else None


def finish_reason(reply: object) -> str | None:
    reason = _first(str, *(dig(reply, *path) for path in _REASONS))
    return str(reason) if reason else None


def is_cut_off(reason: str | None) -> bool:
    return bool(reason and _CUT_OFF.fullmatch(reason.lower()))


def gave_up(reply: object) -> bool:
    return finish_reason(reply) in _UNFINISHED


def unwrapped(reply: object) -> object:
    """A completion, out of the list or the object in which a gateway has put it."""
    if dig(reply, "choices"):
        return reply
    inner = [dig(reply, name) for name in ("data", "result", "response")]
    inner += reply if isinstance(reply, list) and len(reply) == 1 else []
    return next((each for each in inner if dig(each, "choices", 0, "message")), reply)


def said_in(message: object) -> dict[str, str]:
    """What a message, or a stream's piece of one, holds: its answer apart from all else."""
    content = dig(message, "content")
    if isinstance(content, dict) and "text" not in content:
        content = encoded(content).decode()  # The gateway has parsed the answer.
    # A piece of Anthropic's stream is itself a part.
    parts = content if isinstance(content, list) else [message if content is None else content]
    calls = _first(list, dig(message, "tool_calls")) or []
    return {
        "content": _joined(map(_text_of, parts)),
        "refusal": _joined([dig(message, "refusal")]) or _joined(dig(p, "refusal") for p in parts),
        "reasoning_content": _joined(
            [dig(message, "reasoning_content") or dig(message, "reasoning")]
        ),
        "arguments": _joined(dig(call, "function", "arguments") for call in calls),
    }


def _text_of(part: object) -> object:
    if dig(part, "thought") or _THINKING.search(str(dig(part, "type"))):
        return None
    return part if isinstance(part, str) else dig(part, "text", "value") or dig(part, "text")


def _joined(pieces: Iterable[object]) -> str:
    return "".join(piece for piece in pieces if isinstance(piece, str))


def completion_of(reply: object) -> Completion:
    choice, reason = dig(reply, "choices", 0), (finish_reason(reply) or "").lower()
    message = _first(dict, dig(choice, "message"), dig(choice, "delta"))
    if message is None and isinstance(dig(reply, "content"), list):
        message = reply
    if message is None and not (choice and reason):
        raise ValueError("the reply is not a chat completion")
    if isinstance(dig(message, "content"), int | float):
        raise ValueError("the reply's content is not text")
    said = said_in(message or choice)
    text = said["content"]
    if said["refusal"] or _REFUSED.match(reason):
        return Completion(text or said["refusal"], "refused")
    if is_cut_off(reason):
        return Completion(text, "cut-off")
    if reason == "schema_enforcement_failed":
        return Completion(text, "off-schema")
    if not text.strip():
        # A gateway may enforce the schema by a tool, and a server take the answer for thinking.
        bare = isinstance(parsed(said["reasoning_content"]), dict)
        text = said["arguments"] or (said["reasoning_content"] if bare else text)
    return Completion(text, None if text.strip() else "empty")


def check_answers(reply: object, request: object) -> None:
    if texts := dig(request, "input"):
        vectors_of(reply, len(texts))
    else:
        completion_of(reply)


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
