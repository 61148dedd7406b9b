"""One line of a pack: its cells, what they may hold, and errors that point at it."""

import re
from collections.abc import Collection
from datetime import date
from itertools import count, repeat

from msgspec import Struct

from pytest_tdrs.dates import SPELT_OUT, parse_date
from pytest_tdrs.errors import TdrsError, choose_from, excerpt
from pytest_tdrs.names import plain
from pytest_tdrs.trust.standard.terms import UNDETERMINED

_ID_LIMIT = 200
_CELL = re.compile(rf"(?:{SPELT_OUT})(?!\S)|\S+", re.IGNORECASE)
_YEAR = re.compile(r" \d{4}(?!\S)")  # Most rows have none, and need no more than splitting.
_WIDE_GAP = re.compile(r"\s{2,}|\t")
_NO_DATE = frozenset({"-", "--", "N/A", "NONE", "UNDATED"})


class Line(Struct, frozen=True):
    file: str
    number: int
    raw: str
    text: str
    """Trimmed and single-spaced, with ordinary letters and hyphens."""
    words: str
    """Trimmed and single-spaced, but otherwise as printed."""

    @property
    def indent(self) -> int:
        return len(self.raw[: -len(self.raw.lstrip())].expandtabs())

    @property
    def is_underline(self) -> bool:
        return not self.text.lstrip("-=_ ") and len(self.text) > 2

    @property
    def wide_cells(self) -> list[str]:
        """What stands between tabs, or gaps of two spaces or more."""
        return [" ".join(cell.split()) for cell in _WIDE_GAP.split(self.raw.strip())]

    def fault(self, what: str, advice: str | None = None) -> TdrsError:
        return TdrsError(what, where=f"{self.file}:{self.number}", advice=advice)

    def to_id(self, cell: str) -> str:
        if " " in cell or cell[-1] in ".,;:" or not cell.isprintable() or len(cell) > _ID_LIMIT:
            raise self.fault(
                f"{excerpt(cell)} is not one id",
                f"An id is one word of at most {_ID_LIMIT} characters, with no mark after it.",
            )
        if cell.upper() == UNDETERMINED:
            raise self.fault(f"{cell} cannot be an id", "An answer abstains with that word.")
        return cell

    def add_id(self, cell: str, seen: dict[str, int]) -> None:
        """`seen` has the line of each id in the table so far."""
        if (first := seen.setdefault(self.to_id(cell).upper(), self.number)) != self.number:
            raise self.fault(f"{cell} is already on line {first}", "Give each row its own id.")

    def to_date(self, cell: str) -> date:
        try:
            return parse_date(cell)
        except ValueError as error:
            raise self.fault(str(error), "Write it as YYYY-MM-DD.") from None

    def to_date_or_none(self, cell: str, *, needed: bool = False) -> date | None:
        """A row that cannot count, such as a draft, may be undated."""
        return None if cell.upper() in _NO_DATE and not needed else self.to_date(cell)

    def to_term(self, column: str, cell: str, allowed: Collection[str]) -> str:
        if (term := cell.upper()) not in allowed:
            raise self.fault(f"unknown {column}, {excerpt(cell)}", choose_from(term, allowed))
        return term

    def cells(self, columns: tuple[str, ...], *, free_tail: bool = False) -> list[str]:
        """One cell a column. With `free_tail`, the last column is any words, or none."""
        cells: list[str] = (
            _CELL.findall(self.text) if _YEAR.search(self.text) else self.text.split()
        )
        last = len(columns) - 1
        if free_tail and len(cells) >= last:
            return [*cells[:last], " ".join(cells[last:])]
        if len(cells) > len(columns):
            cells = self.wide_cells
        if len(cells) != len(columns):
            raise self.fault(
                f"this row does not have the {len(columns)} columns {', '.join(columns)}",
                "Put two spaces between columns, and a dash where there is no date.",
            )
        return cells


def lines_of(text: str, file: str) -> list[Line]:
    """The lines that are not blank."""
    # A page break, as text copied from a PDF has, is no indent.
    raw = plain(text).replace("\f", "")
    spaced = _single_spaced(raw)
    words = spaced if raw == text else _single_spaced(text)
    lines = map(Line, repeat(file), count(1), raw.split("\n"), spaced, words)
    return [line for line in lines if line.text]


def _single_spaced(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.split("\n")]
