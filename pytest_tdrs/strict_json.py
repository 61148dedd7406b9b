"""JSON that someone else wrote, refused where it is ambiguous."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError

_T = TypeVar("_T")


def loads(text: str) -> object:
    """Raises ValueError, with the cause, for bad JSON, a repeated key or endless nesting."""
    try:
        return _DECODER.decode(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def lines(path: Path, *, limit: int) -> Iterator[tuple[str, dict[str, Any] | TdrsError]]:
    """The place of each line of a JSONL file, with its object or the fault in it."""
    name = files.shown(path)
    advice = "Write one JSON object a line."
    text = files.read_text(path, limit=limit).replace("\N{NO-BREAK SPACE}", " ")
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip():
            continue
        where = f"{name}:{number}"
        try:
            value = loads(line)
            if not isinstance(value, dict):
                raise ValueError(f"it is a JSON {type(value).__name__}")
        except ValueError as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else error
            yield (
                where,
                TdrsError(f"this line is no JSON object: {cause}", where=where, advice=advice),
            )
        else:
            yield where, value


def load_stored(
    text: str,
    kind: type[_T],
    name: str,
    *,
    where: str,
    advice: str,
    dec_hook: Callable[[type, Any], object] | None = None,
) -> _T:
    """A file that we wrote. Its `format` is checked first, so that a newer one is named as such."""
    try:
        data = loads(text)
        if not isinstance(data, dict) or type(data.get("format")) is not int:
            raise ValueError("it has no format version")
        if data["format"] != 1:
            raise TdrsError(
                f"this {name} is in format {data['format']!r}, and this release reads format 1",
                where=where,
                advice="Upgrade pytest-tdrs.",
            )
        return msgspec.convert(data, kind, dec_hook=dec_hook)
    except (ValueError, msgspec.ValidationError) as error:
        raise TdrsError(f"not a readable {name}: {error}", where=where, advice=advice) from None


def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key[:40]!r} appears twice")
    return members


_DECODER = json.JSONDecoder(object_pairs_hook=without_repeats)
