"""The 13 graders. Each compares one field of a reading with the key."""

from collections.abc import Callable
from typing import Literal

from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.flags import quote_fault
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.reading import Reading
from pytest_tdrs.trust.standard.rulebook import Rulebook

VERSION = 1
"""Raise it when any cell could be graded differently: runs across versions are not compared."""

Outcome = Literal["right", "wrong", "undetermined"]
Cells = dict[str, Outcome]
Grader = Callable[[Reading, Reading, Pack, Rulebook], bool]


def _equal(field: str) -> Grader:
    return lambda got, expected, *_: bool(getattr(got, field) == getattr(expected, field))


def _same_set(field: str) -> Grader:
    return lambda got, expected, *_: set(getattr(got, field)) == set(getattr(expected, field))


def _operative_words(got: Reading, expected: Reading, pack: Pack, rulebook: Rulebook) -> bool:
    if got.governing_provision is None:
        return got.operative_words is None and expected.governing_provision is None
    return quote_fault(got.operative_words or "", got.governing_provision, pack, rulebook) is None


GRADERS: dict[str, Grader] = {field: _equal(field) for field in terms.FIELDS} | {
    "conditions": _same_set("conditions"),
    "documents": _same_set("documents"),
    "operative_words": _operative_words,
}


def grade(got: Reading, expected: Reading, pack: Pack, rulebook: Rulebook) -> Cells:
    cells: Cells = {}
    for field, is_right in GRADERS.items():
        if field in got.causes:
            cells[field] = "undetermined"
        else:
            cells[field] = "right" if is_right(got, expected, pack, rulebook) else "wrong"
    return cells


def is_whole(cells: Cells) -> bool:
    return list(cells.values()).count("right") == len(terms.FIELDS)
