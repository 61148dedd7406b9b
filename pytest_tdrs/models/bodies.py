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


def indented(value: object) -> str:
    text = msgspec.json.format(msgspec.json.encode(value), indent=2).decode()
    return _UNPRINTABLE.sub(lambda found: json.dumps(found[0])[1:-1], text) + "\n"


def parsed(text: str | bytes) -> Any:
    """The JSON value, or None if the text is not JSON."""
    try:
        return msgspec.json.decode(text)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


def too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    return bool(level)


def dig(value: object, *path: str | int) -> Any:
    """What lies at a path in a JSON value of any shape, or None."""
    found: Any = value
    try:
        for step in path:
            found = found[step]
    except (LookupError, TypeError):
        return None
    return found
