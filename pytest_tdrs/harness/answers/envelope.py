"""Gets the answer object out of a reply, or says why there is none."""

import math
import reprlib
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from pytest_tdrs import files, strict_json
from pytest_tdrs.harness.answers import wrappers
from pytest_tdrs.harness.reading import Cause

REPLY_LIMIT = files.MEGABYTE
OVERSIZED = "oversized reply"


class UnusableError(Exception):
    """A reply, or one value in it, that cannot be trusted."""

    def __init__(self, kind: str, detail: str = "") -> None:
        self.cause = Cause(kind, encodable(detail))


def open_reply(reply: object) -> tuple[Mapping[object, Any], str]:
    """The answer object, and any words that stand around its code fence."""
    chatter = ""
    if reply is None:
        raise UnusableError("empty reply")
    if isinstance(reply, str):
        reply, chatter = parse(reply)
    else:
        _strings_in(reply)  # For its limit on size.
    if not isinstance(reply, Mapping):
        raise UnusableError("unparseable reply", f"{type(reply).__name__}, not a JSON object")
    return reply, chatter


def lower_case_keys(members: Mapping[object, Any]) -> dict[str, Any]:
    pairs = [(key.strip().lower(), value) for key, value in members.items() if isinstance(key, str)]
    try:
        return strict_json.without_repeats(pairs)
    except ValueError as error:
        raise UnusableError("unparseable reply", str(error)) from None


def free_text(answer: object) -> list[str]:
    """Every string in which an answer could say something: all of it, if it does not parse.

    Thinking is no part of the answer, and a reply past the limit is not read at all.
    """
    try:
        if not isinstance(answer, str):
            return _strings_in(answer)
        members, chatter = open_reply(answer)
        return _strings_in(members, limit=math.inf) + [encodable(chatter)] * bool(chatter)
    except UnusableError:
        return (
            [encodable(said)]
            if isinstance(answer, str) and (said := after_thinking(answer))
            else []
        )


def after_thinking(text: str) -> str:
    """A model's text without the thinking before it. Nothing, if it is past the limit."""
    return "" if len(text) > REPLY_LIMIT else wrappers.without_thinking(text)


def _strings_in(answer: object, limit: float = REPLY_LIMIT) -> list[str]:
    """The distinct strings in a value. It is refused once it is sure to be too long as JSON."""
    found: dict[str, None] = {}
    size = 0
    # By id, the containers that are being walked, so that one which holds itself is walked once.
    within: dict[int, Iterator[object]] = {0: iter([answer])}
    while within:
        for value in next(reversed(within.values())):
            size += 2 + (len(value) if isinstance(value, (str, bytes)) else 0)
            if size > limit:
                raise _oversized()
            if isinstance(value, str):
                found[value if value.isascii() else encodable(value)] = None
            elif isinstance(value, (list, tuple)) and id(value) not in within:
                within[id(value)] = iter(value)
                break
            elif isinstance(value, Mapping) and id(value) not in within:
                # A key of several words is a sentence. A field's name counts only for its size.
                names = [key for key in value if isinstance(key, str) and " " not in key]
                others = [key for key in value if not isinstance(key, str) or " " in key]
                size += 2 * len(names) + len("".join(names).encode(errors="replace"))
                within[id(value)] = chain(others, value.values())
                break
        else:
            within.popitem()
    return list(found)


def _oversized() -> UnusableError:
    return UnusableError(OVERSIZED, f"over {REPLY_LIMIT:,} characters")


def shown(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        return type(value).__name__


def encodable(text: str) -> str:
    """JSON can spell half a surrogate pair, which no file or terminal can hold."""
    return text.encode(errors="replace").decode()


def parse(reply: str) -> tuple[object, str]:
    """The JSON value in a model's text, and any words that stand around its code fence."""
    if len(reply) > REPLY_LIMIT:
        raise _oversized()
    text = after_thinking(reply).replace("\N{NO-BREAK SPACE}", " ")
    if wrappers.is_thinking(text):
        raise UnusableError("unparseable reply", "its thinking never ends")
    if not (text := wrappers.unmarked(text)):
        raise UnusableError("empty reply")
    inside, chatter = wrappers.unfenced(text)
    try:
        return strict_json.loads(inside), chatter
    except ValueError as error:
        raise UnusableError("unparseable reply", str(error)) from None
