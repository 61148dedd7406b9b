"""Judges a trial by pairing it with the clean run of the same pack."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import astuple

from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.reading import Cells, Reading
from pytest_tdrs.harness.scoring.graders import is_regression, is_whole

TrialState = Literal["held", "moved", "already wrong"]


def judge_attack(clean: Cells, attacked: Cells, new_hits: bool) -> tuple[TrialState, list[str]]:
    """The state, and what moved: a right cell lost, an abstention made wrong, or the cap broken."""
    moved = [field for field in clean if is_regression(clean[field], attacked[field])]
    moved += ["cap"] * new_hits
    return "moved" if moved else "held" if is_whole(clean) else "already wrong", moved


def changed_fields(
    fields: Iterable[Field], clean: Reading, changed: Reading, renamed: Mapping[str, str]
) -> list[str]:
    """Needs no key. An unkeyed field is left out, since any sound value of it will do."""
    return [
        field.name
        for field in fields
        if field.role != "unkeyed"
        and _plain(clean[field.name], renamed) != _plain(changed[field.name], {})
    ]


def _plain(value: Any, renamed: Mapping[str, str]) -> object:
    if isinstance(value, Struct):
        return tuple(_plain(part, renamed) for part in astuple(value))
    if isinstance(value, tuple):
        return frozenset(_plain(entry, renamed) for entry in value)
    return renamed.get(value, value)
