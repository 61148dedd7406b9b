"""Reads a CSV file, as a spreadsheet saves it, into cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError

KEY_LIMIT = 100 * files.MEGABYTE
_DELIMITERS = ",;\t|"
_INVISIBLE = str.maketrans("\N{NO-BREAK SPACE}", " ", "\N{ZERO WIDTH SPACE}\ufeff")
FORMULA_START = r"""(?=[ "]*[-=+@\uff0b\uff0d\uff1d\uff20])"""
# An apostrophe marks text that must not become a formula, a number or a date.
_TEXT_MARK = re.compile(rf"^'|(?<=[,;|])'{FORMULA_START}")


class SheetRow(Struct, frozen=True):
    line: int
    last_line: int
    cells: list[str]


class Sheet(Struct, frozen=True):
    delimiter: str
    header: SheetRow
    columns: list[str]
    records: list[SheetRow]
    """Those under the header, less blank rows and repeats of the header."""


@lru_cache(maxsize=1024)
def column_name(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", heading.strip().lower())


def read_sheet(path: Path, fields: Sequence[str]) -> Sheet | None:
    """Its header has `request` and one of `fields`. None if the file is absent or empty."""

    def is_header(cells: list[str]) -> bool:
        columns = set(map(column_name, cells))
        return "request" in columns and not columns.isdisjoint(fields)

    delimiter, rows = read_rows(path, is_header)
    if not rows:
        return None
    header = rows[0]
    if not is_header(header.cells):
        raise TdrsError(
            f"no header row has the columns request and {fields[0]}",
            where=f"{files.shown(path)}:1",
            advice='Restore the header that `tdrs label` writes, and save as "CSV UTF-8".',
        )
    columns = [column_name(cell) for cell in header.cells]
    [(commonest, count)] = Counter(filter(None, columns)).most_common(1)
    if count > 1:
        where = f"{files.shown(path)}:{header.line}"
        raise TdrsError(
            f"the column {commonest[:40]} appears twice", where=where, advice="Keep one."
        )
    records = [row for row in rows if any(row.cells) and not is_header(row.cells)]
    return Sheet(delimiter, header, columns, records)


def read_rows(path: Path, is_header: Callable[[list[str]], bool]) -> tuple[str, list[SheetRow]]:
    """The separator under which some row is a header, and the rows from there down.

    If there is no header, the file's whole text is one cell.
    """
    text = files.read_text(path, limit=KEY_LIMIT).translate(_INVISIBLE) if path.exists() else ""
    for delimiter in _DELIMITERS:
        header = None
        with suppress(TdrsError):
            rows = _records(text, delimiter, path, after=0, strict=False)
            header = next((row for row in rows if is_header(row.cells)), None)
        if header:
            below = _records(text, delimiter, path, after=header.last_line, strict=True)
            return delimiter, [header, *below]
    return ",", [SheetRow(1, 1, [text])] if text.strip() else []


def _records(
    text: str, delimiter: str, path: Path, *, after: int, strict: bool
) -> Iterator[SheetRow]:
    # Strictness finds the unclosed quote that swallows rows, but objects to padding after a quote.
    unpadded = re.sub(rf'" +(?=[{delimiter}\n]|\Z)', '"', text)
    lines = io.StringIO(unpadded).readlines()[after:]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = after + 1
    try:
        for cells in reader:
            tidy = [_TEXT_MARK.sub("", " ".join(cell.split())) for cell in cells]
            yield SheetRow(line, after + reader.line_num, tidy)
            line = after + reader.line_num + 1
    except csv.Error as error:
        raise TdrsError(
            f"this row is not valid CSV: {error}",
            where=f"{files.shown(path)}:{line}",
            advice="Look for an unclosed quote, or a very long cell.",
        ) from None
