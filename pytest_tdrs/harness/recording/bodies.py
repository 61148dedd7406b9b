"""JSON bodies as a cassette keeps them: indented, printable and bounded."""

import json
import re
from typing import Any

import msgspec

from pytest_tdrs.files import MEGABYTE

MAX_REPLY = 10 * MEGABYTE
MAX_DEPTH = 64
# YAML would fold a body that holds any of these into one quoted line.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe-\U0010ffff]")


def encoded(value: object) -> bytes:
    """Halves of a surrogate pair are joined where they meet, and replaced where they do not."""
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        units = json.dumps(value, ensure_ascii=False).encode("utf-16", "surrogatepass")
        return msgspec.json.encode(json.loads(units.decode("utf-16", "replace")))


def indented(value: object) -> str:
    text = msgspec.json.format(encoded(value), indent=2).decode()
    return _UNPRINTABLE.sub(lambda found: json.dumps(found[0])[1:-1], text) + "\n"


def parsed(text: str | bytes) -> Any:
    """The JSON value, or None if the text is not JSON."""
    try:
        return msgspec.json.decode(text)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


def loosely_parsed(text: str) -> Any:
    """For replies, which may hold half a surrogate pair, NaN or a raw control character."""
    if (value := parsed(text)) is not None:
        return value
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


class TooDeep(ValueError):
    pass


def check_depth(*values: object) -> None:
    level = list(values)
    for _ in range(MAX_DEPTH):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
        if not level:
            return
    raise TooDeep(f"is nested over {MAX_DEPTH} levels deep")


def dig(value: object, *path: str | int) -> Any:
    """What lies at a path in a JSON value of any shape, or None."""
    found: Any = value
    try:
        for step in path:
            found = found[step]
    except (LookupError, TypeError):
        return None
    return found
