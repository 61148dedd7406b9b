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


def errors_among(
    fields: Sequence[Field], readings: Sequence[Reading], labelled: Labelled
) -> tuple[dict[str, int], ...]:
    """Each reading's wrong fields, with the place of the first reading that has the same value."""

    def first_like(reading: Reading, field: Field) -> int:
        name = field.name
        return next(
            place
            for place, other in enumerate(readings)
            if other is reading
            or (name not in other.causes and field.agree(other[name], reading[name]))
        )

    graded = ((reading, grade(fields, reading, labelled)[0]) for reading in readings)
    return tuple(
        {field.name: first_like(reading, field) for field in fields if cells[field.name] == "wrong"}
        for reading, cells in graded
    )


def is_whole(cells: Cells) -> bool:
    return set(cells.values()) <= {"right"}


def is_regression(was: str, now: str) -> bool:
    return now != "right" if was == "right" else (was, now) == ("undetermined", "wrong")
