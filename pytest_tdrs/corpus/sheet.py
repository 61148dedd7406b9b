"""A CSV file as a spreadsheet saves it: read into cells, or extended with every old byte kept."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.standard import terms

KEY_LIMIT = 100 * files.MEGABYTE
_DELIMITERS = ",;\t|"
_INVISIBLE = str.maketrans("\N{NO-BREAK SPACE}", " ", "\N{ZERO WIDTH SPACE}\ufeff")
# A spreadsheet that expects another separator starts a new cell in the middle of ours.
_FORMULA = re.compile(r"""(?:^|(?<=[,;|]))(?=[ "]*[-=+@\uff0b\uff0d\uff1d\uff20])""")
# Ids that a spreadsheet would save again as a number or a date, such as 0012 and MAR-1.
_RETYPED = re.compile(r"(?i)[\d.']|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[-/]\d")


class Record(Struct, frozen=True):
    line: int
    last_line: int
    cells: list[str]


class Sheet(Struct, frozen=True):
    delimiter: str
    header: Record
    columns: list[str]
    records: list[Record]
    """Those under the header, less blank rows and repeats of the header."""


def column_name(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", heading.strip().lower())


def read_sheet(path: Path) -> Sheet | None:
    """None if there is no such file, or nothing in it."""
    text = files.read_text(path, limit=KEY_LIMIT).translate(_INVISIBLE) if path.exists() else ""
    if not text.strip():
        return None
    delimiter, header = _find_header(text, path)
    columns = [column_name(cell) for cell in header.cells]
    [(commonest, count)] = Counter(filter(None, columns)).most_common(1)
    if count > 1:
        where = f"{files.shown(path)}:{header.line}"
        raise TdrsError(f"the column {commonest[:40]} appears twice", where=where, mend="Keep one.")
    records = [
        record
        for record in _records(text, delimiter, path, after=header.last_line, strict=True)
        if any(record.cells) and not _is_header(record)
    ]
    return Sheet(delimiter, header, columns, records)


def start_sheet(path: Path, rows: Sequence[Mapping[str, str]]) -> None:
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
                mend="Nothing was written. Mend the row, and rerun.",
            )
        line = lines[record.last_line - 1]
        text = line.rstrip(b"\r\n")
        padding = [""] * (1 + width - len(record.cells))
        tail = _written([[*padding, *cells]], sheet.delimiter, line[len(text) :])
        lines[record.last_line - 1] = text + tail
    new = _written(([row.get(c, "") for c in columns] for row in rows), sheet.delimiter, ending)
    if not new.isascii() and not lines[0].startswith(codecs.BOM_UTF8):
        lines.insert(0, codecs.BOM_UTF8)
    mode = path.stat().st_mode
    files.write_whole(path.resolve(), b"".join(lines) + new)
    path.chmod(mode)


def _find_header(text: str, path: Path) -> tuple[str, Record]:
    """The separator is the one under which some row, below any title, is a header."""
    for delimiter in _DELIMITERS:
        with suppress(TdrsError):
            for record in _records(text, delimiter, path, after=0, strict=False):
                if _is_header(record):
                    return delimiter, record
    raise TdrsError(
        "no header row has the columns request and governing_provision",
        where=f"{files.shown(path)}:1",
        mend='Restore the header that `tdrs label` writes, and save as "CSV UTF-8".',
    )


def _is_header(record: Record) -> bool:
    columns = set(map(column_name, record.cells))
    return "request" in columns and not columns.isdisjoint(terms.KEY_FIELDS)


def _records(
    text: str, delimiter: str, path: Path, *, after: int, strict: bool
) -> Iterator[Record]:
    # Strictness finds the unclosed quote that swallows rows, but objects to padding after a quote.
    unpadded = re.sub(rf'" +(?=[{delimiter}\n]|\Z)', '"', text)
    lines = io.StringIO(unpadded).readlines()[after:]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = after + 1
    try:
        for cells in reader:
            # A leading apostrophe marks text that must not become a formula.
            tidy = [" ".join(cell.split()).removeprefix("'") for cell in cells]
            yield Record(line, after + reader.line_num, tidy)
            line = after + reader.line_num + 1
    except csv.Error as error:
        raise TdrsError(
            f"this row is not valid CSV: {error}",
            where=f"{files.shown(path)}:{line}",
            mend="Look for an unclosed quote, or a very long cell.",
        ) from None


def _written(rows: Iterable[Sequence[str]], delimiter: str, ending: bytes) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator=ending.decode())
    writer.writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode()


def _as_text(cell: str) -> str:
    cell = " ".join("".join(c if c.isprintable() else " " for c in cell).split())
    return "'" * bool(_RETYPED.match(cell)) + _FORMULA.sub("'", cell)
