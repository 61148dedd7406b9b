"""TOML that someone else wrote, refused where it is nested past any use."""

import re
import tomllib
from typing import Any

_DEEPEST = 100
_KEY = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
# tomllib's time and memory grow with the square of a dotted key's length.
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+(?:{_KEY})[ \t]*+){{{_DEEPEST}}}")
_TOO_DEEP = f"it is nested over {_DEEPEST} levels deep"


def loads(text: str) -> dict[str, Any]:
    """Raises ValueError, with the cause."""
    if found := _LONG_KEY.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise ValueError(f"{_TOO_DEEP} (at line {line})")
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    level: list[Any] = [document]
    for _ in range(_DEEPEST):
        members = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in members for value in values if isinstance(value, dict | list)]
    if level:
        raise ValueError(_TOO_DEEP)
    return document
