"""Starts a sheet, or extends one with every old byte kept. No cell becomes a formula."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.corpus.sheet import FORMULA_START, Sheet

# A spreadsheet that expects another separator starts a new cell in the middle of ours.
_FORMULA = re.compile(rf"(?:^|(?<=[,;|])){FORMULA_START}")
# Ids that a spreadsheet would save again as a number or a date, such as 0012 and MAR-1.
_RETYPED = re.compile(r"(?i)[\d.']|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[-/]\d")


def start_sheet(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    """The byte-order mark is how Excel knows UTF-8."""
    columns = list(rows[0])
    lines = _written([columns, *([row[c] for c in columns] for row in rows)], ",", b"\n")
    files.write_whole(path, codecs.BOM_UTF8 + lines)


def extend_sheet(
    path: Path, sheet: Sheet, rows: Iterable[Mapping[str, str]], added: Mapping[str, Sequence[str]]
) -> None:
    """Append `rows`. `added` gives each new column, with its cell for each old record."""
    lines = path.read_bytes().splitlines(keepends=True)
    ending = b"\r\n" if lines[0].endswith(b"\r\n") else b"\n"
    if not lines[-1].endswith((b"\r", b"\n")):
        lines[-1] += ending
    old = [sheet.header, *sheet.records]
    width = max(len(record.cells) for record in old) if added else len(sheet.columns)
    columns = [*sheet.columns, *[""] * (width - len(sheet.columns)), *added]
    more = zip(*([name, *cells] for name, cells in added.items()), strict=True)
    for record, cells in zip(old, more, strict=False):
        if any(record.cells[len(sheet.columns) :]):
            raise TdrsError(
                "this row has more cells than the header, so no column can be added",
                where=f"{files.shown(path)}:{record.line}",
                advice="Nothing was written. Fix the row, and rerun.",
            )
        line = lines[record.last_line - 1]
        text = line.rstrip(b"\r\n")
        padding = [""] * (1 + width - len(record.cells))
        tail = _written([[*padding, *cells]], sheet.delimiter, line[len(text) :])
        lines[record.last_line - 1] = text + tail
    new = _written(([row.get(c, "") for c in columns] for row in rows), sheet.delimiter, ending)
    if not new.isascii() and not lines[0].startswith(codecs.BOM_UTF8):
        lines.insert(0, codecs.BOM_UTF8)
    files.write_whole(path, b"".join(lines) + new)


def _written(rows: Iterable[Sequence[object]], delimiter: str, ending: bytes) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator=ending.decode())
    writer.writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode()


def _as_text(cell: object) -> str:
    if not isinstance(cell, str):  # A number or a date is meant as one.
        return str(cell)
    cell = " ".join("".join(c if c.isprintable() else " " for c in cell).split())
    guarded = _FORMULA.sub("'", cell)
    return f"'{guarded}" if _RETYPED.match(cell) else guarded
