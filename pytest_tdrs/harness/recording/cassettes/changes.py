"""Naming the parts in which a request differs from a recorded one."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import msgspec

from pytest_tdrs.harness.recording.bodies import dig

_SYSTEM_ROLES = ("system", "developer")
_SCHEMA_AT = {"response_format": ("json_schema", "schema"), "output_config": ("format", "schema")}
_NAMES = {
    "model": "the model",
    **dict.fromkeys(("input", "contents", "prompt"), "the pack's part"),
    **dict.fromkeys(("system", "systemInstruction", "instructions"), "the stable prompt"),
}
PROMPT_FIELDS = {"messages", *_NAMES, *_SCHEMA_AT}


def _setting(field: str) -> str:
    return f"the setting {ascii(field)[1:-1]}"


def changes(recorded: Any, wanted: Any, other: Callable[[str], str] = _setting) -> list[str]:
    """Empty when two bodies ask the same thing. Key order counts only within a schema."""
    if not (isinstance(recorded, dict) and isinstance(wanted, dict)):
        return [] if recorded == wanted else ["the body"]
    old, new = _parts(recorded), _parts(wanted)
    changed = (part for part in new | old if old.get(part) != new.get(part))
    return [name or other(field) for name, field in changed]


def _parts(body: dict[str, Any]) -> dict[tuple[str, str], list[object]]:
    """By the part's name in words or, for any other field, by that field."""
    parts: dict[tuple[str, str], list[object]] = defaultdict(list)
    for field, value in body.items():
        if field == "messages" and isinstance(value, list):
            for place, message in enumerate(value):
                stable = dig(message, "role") in _SYSTEM_ROLES
                parts[_NAMES["system" if stable else "input"], ""].append((place, message))
        elif field in _SCHEMA_AT:
            # A model writes its fields in the schema's order.
            in_order = msgspec.json.encode(dig(value, *_SCHEMA_AT[field]))
            parts["the schema", ""].append((value, in_order))
        else:
            parts[(_NAMES[field], "") if field in _NAMES else ("", field)].append(value)
    return parts
