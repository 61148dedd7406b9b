"""The rows that `tdrs label` adds to `gold.csv`, for a person to fill in."""

import json
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pytest_tdrs.harness.answers import typed
from pytest_tdrs.harness.corpus.sheet import Sheet, read_sheet
from pytest_tdrs.harness.corpus.sheet_writing import extend_sheet, start_sheet
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import Reading, value_in_words
from pytest_tdrs.harness.task import Task

_WIDEST_CELL = 1000


def new_row(task: Task[Any], request: str, reading: Reading | None = None) -> dict[str, str]:
    """An undetermined field is left blank, for a person to settle."""
    row = {"request": request} | dict.fromkeys((*_keyed(task), "reviewed_by", "prefilled_by"), "")
    if reading is None:
        return row
    settled = (name for name in _keyed(task) if name not in reading.causes)
    return row | {name: _cell(reading[name]) for name in settled} | {**task.key.to_cells(reading)}


def context(task: Task[Any], pack: TextPack) -> dict[str, str]:
    cells = task.key.context(pack)
    return {column: textwrap.shorten(cell, _WIDEST_CELL) for column, cell in cells.items()}


def add_rows(task: Task[Any], path: Path, rows: Sequence[Mapping[str, str]]) -> list[str]:
    """Returns the columns that an old sheet lacked."""
    if not (sheet := read_sheet(path, _keyed(task))):
        if rows:
            start_sheet(path, rows)
        return []
    prefilled = any(row["prefilled_by"] for row in rows)
    added = _columns_to_add(sheet, _keyed(task), prefilled=prefilled)
    if rows or added:
        extend_sheet(path, sheet, rows, added)
    return list(added)


def guide(task: Task[Any]) -> dict[str, str]:
    """What to write in each column."""
    return {
        field.name: task.key.guide.get(field.name) or typed.how_to_give(field, "none")
        for field in task.with_role("keyed")
    } | {
        "reviewed_by": "Your name, once you have checked the row against its pack. Until then"
        " the pack has no label."
    }


def _keyed(task: Task[Any]) -> list[str]:
    return [field.name for field in task.with_role("keyed")]


def _cell(value: object) -> str:
    if not isinstance(value, tuple):
        return value_in_words(value)
    # `none` would be no value at all, and `;` would split an entry.
    entries = list(map(str, value))
    plain = entries and not any(";" in entry for entry in entries)
    return "; ".join(entries) if plain else json.dumps(entries, ensure_ascii=False)


def _columns_to_add(sheet: Sheet, fields: list[str], *, prefilled: bool) -> dict[str, list[str]]:
    needed = (*fields, *(("reviewed_by", "prefilled_by") if prefilled else ()))
    added = {name: [""] * len(sheet.records) for name in needed if name not in sheet.columns}
    if "reviewed_by" in added:
        # The new column must not turn a row that counted as a label into an unreviewed one.
        old = (dict(zip(sheet.columns, record.cells, strict=False)) for record in sheet.records)
        added["reviewed_by"] = ["" if row.get("prefilled_by") else "not recorded" for row in old]
    return added
