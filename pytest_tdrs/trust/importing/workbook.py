"""The sheets of a workbook, or of a folder of CSV files, as rows of text by column."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from python_calamine import CalamineError, CalamineWorkbook, PasswordError

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError, excerpt
from pytest_tdrs.harness.corpus.sheet import column_name, read_rows
from pytest_tdrs.trust.importing import formats
from pytest_tdrs.trust.importing.cells import WorkbookRow

# Each sheet's required columns, then its optional ones.
SHEETS = {
    "requests": ("request account date requested_by source category", "text memo"),
    "documents": ("document file kind status effective", "executed held_in account"),
    "people": ("name", "class relation id account"),
    "events": ("date kind person", "detail account"),
    "records": ("record request kind status date", ""),
    "procedure": ("revision effective step status", ""),
}
_REQUIRED = ("requests", "documents")
_ALSO_CALLED = {
    "request_id": "request",
    "request_date": "date",
    "dated": "date",
    "requester": "requested_by",
    "document_id": "document",
    "record_id": "record",
    "effective_date": "effective",
    "execution_date": "executed",
    "relationship": "relation",
}
Grid = list[tuple[str, list[str]]]
"""Rows of cells, each with its place, from the header down."""


class Workbook(Struct):
    folder: Path
    """Where its documents' file names start from."""
    rows: dict[str, list[WorkbookRow]]
    faults: list[TdrsError] = []
    notices: list[str] = []


def is_workbook(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in {*formats.WORKBOOKS, ".csv"}


def read_workbook(path: Path) -> Workbook:
    """`path` is a workbook, a folder of CSV files, or one of those files."""
    book = Workbook(path if path.is_dir() else path.parent, {name: [] for name in SHEETS})
    is_csv = path.is_dir() or path.suffix.lower() == ".csv"
    found: dict[str, str] = {}
    for name, where, source in _csv_files(path, book) if is_csv else _tabs(path, book):
        try:
            if found.setdefault(name, where) != where:
                raise TdrsError(f"{found[name]} is the {name} sheet too", where=where)
            grid = _csv_grid(name, source) if isinstance(source, Path) else source
            book.rows[name] = _rows(name, where, grid, book)
            if name in _REQUIRED and not book.rows[name]:
                raise TdrsError("the sheet has no rows", where=where)
        except TdrsError as fault:
            book.faults.append(fault)
    book.faults += [
        TdrsError(
            f"there is no {name}.csv" if is_csv else f"there is no sheet named {name}",
            where=files.shown(book.folder if is_csv else path),
            advice=f"Add it, with the columns {', '.join(SHEETS[name][0].split())}.",
        )
        for name in _REQUIRED
        if name not in found
    ]
    return book


def _sheet_named(title: str) -> str | None:
    """It may be titled `Requests 2027`, or saved as `Desk - Requests.csv`."""
    last = "".join(re.findall("[a-z]+", title.lower())[-1:])
    return next((name for name in SHEETS if last.rstrip("s") == name.rstrip("s")), None)


def _csv_files(path: Path, book: Workbook) -> Iterator[tuple[str, str, Path]]:
    with files.trying_to("read", path):
        path.stat()
        paths = sorted(book.folder.iterdir())
    for file in paths:
        if file.suffix.lower() == ".csv" and not file.name.startswith((".", "~")):
            if name := _sheet_named(file.stem):
                yield name, files.shown(file), file
            else:
                book.notices.append(f"{file.name} is not read: it is named for none of the sheets.")


def _csv_grid(name: str, path: Path) -> Grid:
    required = set(SHEETS[name][0].split())
    enough = min(2, len(required))
    _, rows = read_rows(path, lambda cells: len(required.intersection(_columns(cells))) >= enough)
    return [(f"{files.shown(path)}:{row.line}", row.cells) for row in rows]


def _tabs(path: Path, book: Workbook) -> Iterator[tuple[str, str, Grid]]:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(formats.content_of(path)))
        for title in workbook.sheet_names:
            where = f"{files.shown(path)}, sheet {title}"
            if name := _sheet_named(title):
                rows = workbook.get_sheet_by_name(title).to_python(skip_empty_area=False)
                cells = ([_text(cell) for cell in row] for row in rows)
                yield name, where, [(f"{where}, row {n}", row) for n, row in enumerate(cells, 1)]
            else:
                book.notices.append(f'The sheet "{title}" is not read: its name is not known.')
    except PasswordError:
        raise formats.locked(path) from None
    except CalamineError as error:
        raise formats.damaged(path, "a workbook", error) from None


def _text(cell: object) -> str:
    """A date comes out as YYYY-MM-DD, with any time after it."""
    is_whole = isinstance(cell, float) and cell.is_integer()
    return f"{cell:.0f}" if is_whole else " ".join(str(cell).split())


def _columns(cells: list[str]) -> list[str]:
    """A heading may have marks after it, as in `Request #`, `Source:` or `Date *`."""
    names = (column_name(cell.rstrip("#*:?. ") or cell) for cell in cells)
    return [_ALSO_CALLED.get(name, name) for name in names]


def _rows(name: str, where: str, grid: Grid, book: Workbook) -> list[WorkbookRow]:
    required, optional = (names.split() for names in SHEETS[name])
    grid = [(place, cells) for place, cells in grid if any(cells)]
    if not grid:
        return []
    # A title may stand above the header.
    top = max(range(len(grid)), key=lambda n: len({*_columns(grid[n][1])} & {*required, *optional}))
    place, headings = grid[top]
    columns = _columns(headings)
    if missing := [column for column in required if column not in columns]:
        if missing == required:
            what = f"no row has the headings {', '.join(required)}"
            raise TdrsError(what, where=where, advice="Add that row.")
        advice = f"The sheet needs {', '.join(required)}."
        raise TdrsError(f"no column is headed {', or '.join(missing)}", where=place, advice=advice)
    for heading, column in zip(headings, columns, strict=True):
        if column and column not in required + optional:
            book.notices.append(f'The column "{excerpt(heading)}" of {name} is not read.')
        elif column and columns.count(column) > 1:
            raise TdrsError(f"the column {column} appears twice", where=place, advice="Keep one.")
    rows = []
    for place, cells in grid[top + 1 :]:
        row = WorkbookRow(place, dict(zip(columns, cells, strict=False)), book.faults)
        if any(cells[len(columns) :]):
            advice = "Put quotes round a cell that holds a comma."
            row.fault("the row has more cells than the header", advice)
        elif _columns(cells) != columns:
            rows.append(row)
    return rows
