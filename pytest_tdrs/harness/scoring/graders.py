"""Grades each field of a reading against the key."""

from collections.abc import Sequence

from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.reading import Cells, Reading
from pytest_tdrs.harness.task_parts import Labelled


def grade(fields: Sequence[Field], got: Reading, labelled: Labelled) -> tuple[Cells, str | None]:
    """The cells, and whatever the graders said of the wrong ones."""
    cells: Cells = {}
    said = {}
    values, expected = vars(got), vars(labelled.expected)
    for field in fields:
        if (name := field.name) in got.causes:
            cells[name] = "undetermined"
            continue
        if field.grade:
            found = field.grade(got, labelled.expected, labelled.pack)
        else:
            found = field.agree(values[name], expected[name])
        if isinstance(found, str):
            said[name] = found
        cells[name] = "wrong" if isinstance(found, str) or not found else "right"
    # A result has one place for all that graders say, so each must be told from the others'.
    several = said and sum(field.grade is not None for field in fields) > 1
    sentences = (
        f"in {name}, {words}" if several else words for name, words in said.items() if words
    )
    return cells, "; ".join(sentences) or None


def is_whole(cells: Cells) -> bool:
    return set(cells.values()) <= {"right"}


def is_regression(was: str, now: str) -> bool:
    return now != "right" if was == "right" else (was, now) == ("undetermined", "wrong")
