"""Naming the parts in which a request differs from a recorded one."""

from typing import Any

import msgspec

from pytest_tdrs.models.bodies import dig

_SYSTEM_ROLES = ("system", "developer")
_SCHEMA_AT = {"response_format": ("json_schema", "schema"), "output_config": ("format", "schema")}
_NAMES = {"model": "the model", "input": "the pack's part", "system": "the stable prompt"}


def changes(recorded: Any, wanted: Any) -> list[str]:
    """Empty when two bodies ask the same thing. Key order counts only within a schema."""
    if not (isinstance(recorded, dict) and isinstance(wanted, dict)):
        return [] if recorded == wanted else ["the body"]
    old, new = _parts(recorded), _parts(wanted)
    return [name for name in new | old if old.get(name) != new.get(name)]


def _parts(body: dict[str, Any]) -> dict[str, list[object]]:
    parts: dict[str, list[object]] = {}
    for field, value in body.items():
        if field == "messages" and isinstance(value, list):
            for place, message in enumerate(value):
                stable = dig(message, "role") in _SYSTEM_ROLES
                name = "the stable prompt" if stable else "the pack's part"
                parts.setdefault(name, []).append((place, message))
        elif field in _SCHEMA_AT:
            # A model writes its fields in the schema's order.
            in_order = msgspec.json.encode(dig(value, *_SCHEMA_AT[field]))
            parts.setdefault("the schema", []).append((value, in_order))
        else:
            name = _NAMES.get(field) or f"the setting {ascii(field)[1:-1]}"
            parts.setdefault(name, []).append(value)
    return parts
