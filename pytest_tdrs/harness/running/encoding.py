"""Results as plain data, for a file or for another process, and back."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import msgspec

from pytest_tdrs.harness.reading import Cause, Reading
from pytest_tdrs.harness.running.redaction import WITHHELD
from pytest_tdrs.harness.task import Task

_BESIDE = {
    "request": str,
    "causes": dict[str, Cause],
    "flags": tuple[str, ...],
    "cover_note": str,
    "confidence": float | None,
}


def to_plain(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_plain_reading)


def to_json(value: object) -> bytes:
    return (
        msgspec.json.format(msgspec.json.encode(value, enc_hook=_plain_reading), indent=1) + b"\n"
    )


@cache
def reading_decoder(task: Task[Any]) -> Callable[[type, Any], Reading]:
    """A `dec_hook` for msgspec."""
    types = {field.name: field.type for field in task.fields if field.type is not str}
    unchecked = {field.name for field in task.with_role("derived", "free")}
    return partial(_typed_reading, types=types | _BESIDE, unchecked=unchecked)


def _plain_reading(reading: object) -> object:
    if not isinstance(reading, Reading):
        return str(reading)  # A task's recheck may work out a value of any class.
    values = vars(reading).items()
    return {name: v for name, v in values if name not in _BESIDE or v not in ({}, (), "", None)}


def _typed_reading(_: type, stored: Any, types: dict[str, Any], unchecked: set[str]) -> Reading:
    values = msgspec.convert(stored, dict[str, Any])
    unknown = values.get("causes") or ()
    for name, value in values.items():
        if name in types and name not in unknown and value not in (None, WITHHELD):
            try:
                value = values[name] = msgspec.convert(value, types[name])
            except (msgspec.ValidationError, TypeError):
                if name not in unchecked:
                    raise
        if isinstance(value, list):
            values[name] = tuple(value)
    return Reading(**values)
