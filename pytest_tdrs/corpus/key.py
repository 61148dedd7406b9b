"""The key's rows, from `gold.jsonl` and `gold.csv`, before they are checked against any pack."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from pytest_tdrs import files, strict_json
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.standard import terms

FORMAT = 1
KEY_LIMIT = 100 * files.MEGABYTE
JSONL, SHEET = "gold.jsonl", "gold.csv"
_NOTHING = ("NONE", "NULL", "[]")
_NULLABLE = (*terms.KEY_FIELDS[:-1], "governing_document", "procedure_step")


class Row(Struct, frozen=True):
    request: str
    values: dict[str, Any]
    """Only what the row gives: a blank cell is absent."""
    where: str

    @property
    def unreviewed(self) -> bool:
        awaits_review = "reviewed_by" in self.values or self.values.get("prefilled_by")
        return bool(awaits_review) and not self.values.get("reviewed_by")

    @property
    def case(self) -> str | None:
        return self.values.get("case")

    @property
    def families(self) -> tuple[str, ...]:
        return tuple(self.values.get("families") or ())


class Sheet(Struct, frozen=True):
    delimiter: str
    columns: list[str]
    rows: list[tuple[int, list[str]]]
    """The cells of each row under the header, with its line."""


def read_key(folder: Path) -> Iterator[Row | TdrsError]:
    """Each row, or the fault that stands in its place."""
    for name, read in ((JSONL, _json_rows), (SHEET, _sheet_rows)):
        if (folder / name).exists():
            try:
                yield from read(folder / name)
            except TdrsError as fault:
                yield fault


def read_sheet(path: Path) -> Sheet:
    """The header is the first row, under any title, that has `request` and a reading field."""
    text = files.read_text(path, limit=KEY_LIMIT)
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            for cells in reader:
                columns = [_column_name(cell) for cell in cells]
                if "request" in columns and set(columns) & set(terms.KEY_FIELDS):
                    return Sheet(delimiter, columns, [(reader.line_num, row) for row in reader])
        except csv.Error as error:
            where = f"{files.shown(path)}:{reader.line_num}"
            raise TdrsError(str(error), where=where, mend="Look for an unclosed quote.") from None
    raise TdrsError(
        "no header row has the columns request and governing_provision",
        where=f"{files.shown(path)}:1",
        mend='Restore the header that `tdrs label` writes, and save as "CSV UTF-8".',
    )


def _json_rows(path: Path) -> Iterator[Row | TdrsError]:
    for where, value in strict_json.lines(path, limit=KEY_LIMIT):
        if isinstance(value, TdrsError):
            yield value
        else:
            yield _row({_column_name(name): cell for name, cell in value.items()}, where)


def _sheet_rows(path: Path) -> Iterator[Row | TdrsError]:
    sheet = read_sheet(path)
    named = [column for column in sheet.columns if column]
    if repeated := [column for column in named if named.count(column) > 1]:
        raise TdrsError(
            f"the column {repeated[0]} appears twice", where=files.shown(path), mend="Keep one."
        )
    for line, raw in sheet.rows:
        where = f"{files.shown(path)}:{line}"
        # A leading apostrophe is how a sheet marks text that must not become a formula.
        cells = [" ".join(cell.split()).removeprefix("'") for cell in raw]
        if any(cells[len(sheet.columns) :]):
            yield TdrsError(
                "this row has more cells than the header",
                where=where,
                mend=f"Put quotes around a cell that holds {sheet.delimiter!r}.",
            )
        elif any(cells):
            cells += [""] * (len(sheet.columns) - len(cells))
            yield _row(_from_cells(dict(zip(sheet.columns, cells, strict=False))), where)


def _from_cells(cells: Mapping[str, str]) -> dict[str, Any]:
    """A blank is never read as "none", except where the rest of the row leaves no other meaning."""
    values: dict[str, Any] = {c: cell for c, cell in cells.items() if cell or c == "reviewed_by"}
    for column in _NULLABLE:
        if cells.get(column, "").upper() in _NOTHING:
            values[column] = None
    for column in ("documents", "families"):
        if column in values:
            values[column] = _words(values[column])
    if "conditions" in values:
        values["conditions"] = _conditions(values["conditions"])
    if values.get("governing_provision", "") is None:
        return dict.fromkeys(terms.KEY_FIELDS) | {"conditions": []} | values
    if cells.get("standard_kind", "").upper() == terms.NO_STANDARD:
        values.setdefault("standard_source", None)
    return values


def _conditions(cell: str) -> object:
    """From `CP-WRITTEN-REQUEST PRV-1; CP-OTHER PRV-2`, or the JSON list. Else the cell as it is."""
    if cell.startswith("["):
        try:
            return strict_json.loads(cell)
        except ValueError:
            return cell
    words = _words(cell)
    if len(words) % 2:
        return cell
    return [{"condition": c, "provision": p} for c, p in zip(words[::2], words[1::2], strict=True)]


def _words(cell: str) -> list[str]:
    return [] if cell.upper() in _NOTHING else re.findall(r"""[^\s,;|@:=()\[\]"']+""", cell)


def _column_name(heading: str) -> str:
    return re.sub(r"[\s-]+", "_", heading.strip().lower())


def _row(values: dict[str, Any], where: str) -> Row | TdrsError:
    request, families = values.get("request"), values.get("families") or []
    if str(values.get("format", FORMAT)) not in (str(FORMAT), f"{FORMAT}.0"):
        what, mend = f"this row is not in key format {FORMAT}", "Upgrade pytest-tdrs."
    elif not isinstance(request, str) or not request.strip():
        what, mend = "this row has no request id", "Give the pack's id as `request`."
    elif not isinstance(values.get("case") or "", str):
        what, mend = "`case` is not a name", "Give it as text."
    elif not isinstance(families, list) or not all(isinstance(f, str) for f in families):
        what, mend = "`families` is not a list of names", 'Write it as in ["hard"].'
    else:
        values["case"] = (values.get("case") or "").strip().lower() or None
        values["families"] = [family.strip().lower() for family in families]
        return Row(request.strip(), values, where)
    return TdrsError(what, where=where, mend=mend)
