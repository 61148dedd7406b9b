"""Checks one row of the key, and gives the reading that it expects."""

import json
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers import typed
from pytest_tdrs.harness.answers.envelope import UnusableError
from pytest_tdrs.harness.answers.recheck import term
from pytest_tdrs.harness.corpus.key import Row
from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import UNDETERMINED, Reading
from pytest_tdrs.harness.task import Task
from pytest_tdrs.harness.task_parts import Fault


def label_faults(task: Task[Any], row: Row, pack: TextPack | None) -> list[Fault]:
    """Every fault that can be known."""
    return list(dict.fromkeys(_check(task, row, pack, {})))


def expected_reading(task: Task[Any], row: Row, pack: TextPack) -> Reading:
    """Raises the row's first fault, if it has any."""
    values: dict[str, Any] = {}
    for what, advice in _check(task, row, pack, values):
        raise TdrsError(what, where=row.where, advice=advice)
    if lacking := [f for f in task.with_role("derived", "free") if f.name not in values]:
        values = {**task.recheck({"request": pack.request, **values}, pack), **values}
        for field in lacking:
            if field.name not in values:
                what = f"{field.name} is {field.role}, but the task's recheck does not give it"
                advice = "Return it from `recheck`, or give the field another role."
                raise TdrsError(what, where=pack.request, advice=advice)
    return Reading(request=pack.request, **{name: values.get(name) for name in task.names})


def comparable(task: Task[Any], row: Row) -> dict[str, object]:
    """Of the keyed fields alone, however the row spells or orders them."""
    own = task.key.comparable(row.values)
    return {
        field.name: own[field.name] if field.name in own else _plain(field, row)
        for field in task.with_role("keyed")
    }


def label_digest(task: Task[Any], row: Row) -> str:
    def spelt(value: object) -> object:
        return float(value) if isinstance(value, Decimal) else str(value)

    return files.digest(json.dumps(list(comparable(task, row).values()), default=spelt))


def _plain(field: Field, row: Row) -> object:
    try:
        return typed.checked(field, row.values.get(field.name))
    except UnusableError:
        return UNDETERMINED


def _check(
    task: Task[Any], row: Row, pack: TextPack | None, values: dict[str, Any]
) -> Iterator[Fault]:
    """Yields the row's faults, and puts what it expects in `values`."""
    keyed = task.with_role("keyed")
    if row.garbled:
        yield row.garbled
        return
    if not any(field.name in row.values for field in keyed):
        what = f"this row is {'unreviewed and ' if row.unreviewed else ''}not filled in"
        yield what, "Give the fields that `tdrs label` lists. Save a sheet as CSV, not a workbook."
        return
    if row.unreviewed:
        yield (
            "this row is unreviewed, so its pack has no label",
            "Check the row against the pack, then put your name in reviewed_by.",
        )
    own, faults = task.key.expect(row.values, pack)
    values.update(own)
    yield from faults
    for field in keyed:
        if field.name not in own:
            yield from _check_by_type(field, row, values)
    if row.values.get("case") is not None and row.case is None:
        yield "case is not a name", "Give it as text."
    families = row.values.get("families") or []
    if not isinstance(families, list) or len(families) != len(row.families):
        yield "families is not a list of names", 'Write it as in ["hard"].'


def _check_by_type(field: Field, row: Row, values: dict[str, Any]) -> Iterator[Fault]:
    given = row.values.get(field.name, UNDETERMINED)
    try:
        if term(given) == UNDETERMINED:
            yield f"{field.name} is not filled in", typed.how_to_give(field, "none")
        else:
            values[field.name] = typed.checked(field, given)
    except UnusableError as unusable:
        advice = "Write a date as 2026-01-31, and a number as 1200.50, with no other marks."
        yield f"{field.name}: {unusable.cause.detail}", advice
