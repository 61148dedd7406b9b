"""The key's rows, from `gold.jsonl` and `gold.csv`, before they are checked against any pack."""

import re
import reprlib
from collections.abc import Iterator
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Any

from msgspec import Struct

from pytest_tdrs import files, strict_json
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.corpus.sheet import KEY_LIMIT, column_name, read_sheet
from pytest_tdrs.harness.task import Task
from pytest_tdrs.harness.task_parts import Fault
from pytest_tdrs.names import as_term, plain

FORMAT = 1
JSONL, SHEET = "gold.jsonl", "gold.csv"
_NOBODY = {"", "0", "FALSE", "NA", "NAN", "NO", "NONE", "NOTYET", "NULL", "PENDING", "TBD", "TODO"}


class UnreadableKey(TdrsError):
    """A whole key file was lost, so nobody can say which packs lack a row."""


class Row(Struct, frozen=True, dict=True):
    request: str
    values: dict[str, Any]
    """Only what the row gives: a blank is absent, but for `reviewed_by`."""
    where: str
    garbled: Fault | None = None
    """Why none of its values can be trusted."""

    @property
    def unreviewed(self) -> bool:
        awaits_review = "reviewed_by" in self.values or bool(self.values.get("prefilled_by"))
        reviewer = "".join(filter(str.isalnum, str(self.values.get("reviewed_by")))).upper()
        return awaits_review and reviewer in _NOBODY

    @property
    def case(self) -> str | None:
        case = self.values.get("case")
        return case.strip().lower() if isinstance(case, str) else None

    @cached_property
    def families(self) -> tuple[str, ...]:
        names = self.values.get("families")
        listed = names if isinstance(names, list) else []
        return tuple(name.strip().lower() for name in listed if isinstance(name, str))


def file_in(folder: Path, name: str) -> Path:
    """The file of that name in any letter case, as Windows and macOS would find it."""
    if (folder / name).exists():
        return folder / name
    return next((p for p in sorted(folder.glob("*")) if p.name.lower() == name), folder / name)


def key_files(folder: Path) -> list[Path]:
    return [path for name in (JSONL, SHEET) if (path := file_in(folder, name)).exists()]


def format_fault(given: object) -> Fault | None:
    if given is None or str(given).strip() in (str(FORMAT), f"{FORMAT}.0"):
        return None
    what = f"format is {reprlib.repr(given)}, and this release reads format {FORMAT}"
    return what, "Correct it, or upgrade pytest-tdrs."


def read_key(folder: Path, task: Task[Any]) -> Iterator[Row | TdrsError]:
    """Each row, or the fault that stands in the place of a row whose pack is unknown."""
    for path in key_files(folder):
        try:
            yield from _json_rows(path) if path.name.lower() == JSONL else _sheet_rows(path, task)
        except TdrsError as fault:
            yield UnreadableKey(fault.what, where=fault.where, advice=fault.advice)


def _json_rows(path: Path) -> Iterator[Row | TdrsError]:
    lines = list(strict_json.lines(path, limit=KEY_LIMIT))
    if len(lines) > 1 and all(isinstance(given, TdrsError) for _, given in lines):
        advice = "Write each row on one line, with no list around them and no comma after them."
        raise TdrsError("no line of this file is a JSON object", where=lines[0][0], advice=advice)
    for where, given in lines:
        if isinstance(given, TdrsError):
            yield given
            continue
        values = {column_name(name): value for name, value in given.items()}
        repeated = ("a field appears twice, in different spellings", "Keep one.")
        yield _row(values, where, repeated if len(values) < len(given) else None)


def _sheet_rows(path: Path, task: Task[Any]) -> Iterator[Row | TdrsError]:
    if not (sheet := read_sheet(path, [field.name for field in task.with_role("keyed")])):
        return
    name = files.shown(path)
    # An unquoted separator shifts cells to the right, and would silently cut a list short.
    advice = (
        f"Keep a list in one cell. In a text editor, quote a cell that holds {sheet.delimiter!r}."
    )
    columns = [column or f"column {place}" for place, column in enumerate(sheet.columns)]
    for record in sheet.records:
        cells = dict(zip_longest(columns, record.cells[: len(columns)], fillvalue=""))
        try:
            if any(record.cells[len(columns) :]):
                raise ValueError("this row has more cells than the header")
            values, garbled = {**task.key.from_cells(cells)}, None
        except ValueError as error:
            values, garbled = {"request": cells["request"]}, (str(error), advice)
        if families := cells.get("families"):
            values["families"] = _names_in(families)
        values |= {column: cells[column] for column in ("reviewed_by",) if column in cells}
        yield _row(values, f"{name}:{record.line}", garbled)


def _names_in(cell: str) -> list[str]:
    """However they are separated, even as a list in JSON or as pandas writes one."""
    return (
        [] if as_term(cell) in ("NONE", "NULL") else re.findall(r"""[^\s,;|[\]"']+""", plain(cell))
    )


def _row(given: dict[str, Any], where: str, garbled: Fault | None) -> Row | TdrsError:
    values = {
        name: value
        for name, value in given.items()
        if name == "reviewed_by" or not isinstance(value, str) or value.strip()
    }
    garbled = garbled or format_fault(values.get("format"))
    if not isinstance(request := values.get("request"), str):
        what, advice = garbled or ("this row has no request id", "Give it as text, in `request`.")
        return TdrsError(what, where=where, advice=advice)
    return Row(request.strip(), {} if garbled else values, where, garbled)
