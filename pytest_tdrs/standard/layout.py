"""A pack's printed layout: its header, its eight blocks, and the rows of their tables."""

import re
from collections.abc import Collection, Iterator
from datetime import date

from msgspec import Struct

from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.standard.dates import SPELT_OUT, parse_date

TITLE = re.compile(r"TRUST DISTRIBUTION REQUEST\b", re.IGNORECASE)
BLOCKS = (
    "THE REQUEST, AS WRITTEN",
    "GOVERNING DOCUMENTS",
    "PROVISIONS OF RECORD",
    "BENEFICIARIES NAMED BY THE INSTRUMENT",
    "ACCOUNT RECORDS",
    "CONSENTS, CONCURRENCES AND NOTICES ON FILE",
    "FIDUCIARY ADMINISTRATION PROCEDURE",
    "FILE MEMO",
)
_BLOCK_START = re.compile(r"\[([1-8])\] ?(.*)")
_CELL = re.compile(rf"(?:{SPELT_OUT})(?!\S)|\S+", re.IGNORECASE)
_WIDE_GAP = re.compile(r"\s{2,}|\t")
_NO_DATE = frozenset({"-", "--", "\N{EM DASH}", "N/A", "NONE", "UNDATED"})


class Line(Struct, frozen=True):
    file: str
    number: int
    raw: str
    text: str
    """Trimmed and single-spaced."""

    @property
    def indented(self) -> bool:
        return self.raw[:1].isspace()

    def fault(self, what: str, mend: str | None = None) -> TdrsError:
        return TdrsError(what, where=f"{self.file}:{self.number}", mend=mend)

    def to_date(self, cell: str) -> date:
        try:
            return parse_date(cell)
        except ValueError as error:
            raise self.fault(str(error), "Write it as YYYY-MM-DD.") from None

    def to_date_or_none(self, cell: str) -> date | None:
        return None if cell.upper() in _NO_DATE else self.to_date(cell)

    def to_term(self, column: str, cell: str, allowed: Collection[str]) -> str:
        if (term := cell.upper()) not in allowed:
            raise self.fault(f"unknown {column}, {cell[:40]}", choose_from(term[:40], allowed))
        return term

    def cells(self, columns: tuple[str, ...], *, free_tail: bool = False) -> list[str]:
        """One cell a column. With `free_tail`, the last column is any words, or none."""
        cells: list[str] = _CELL.findall(self.text)
        last = len(columns) - 1
        if free_tail and len(cells) >= last:
            return [*cells[:last], " ".join(cells[last:])]
        if len(cells) > len(columns):
            cells = _WIDE_GAP.split(self.raw.strip())
        if len(cells) != len(columns):
            raise self.fault(
                f"this row does not have the {len(columns)} columns {', '.join(columns)}",
                "Put two spaces between columns, and a dash where there is no date.",
            )
        return cells


class Block(Struct, frozen=True):
    start: Line
    lines: list[Line]

    @property
    def prose(self) -> str:
        return " ".join(line.text for line in self.lines)

    def body(self, columns: tuple[str, ...]) -> list[Line]:
        """The lines under the heading row, which must name these columns in this order."""
        heading = " ".join(columns)
        if not self.lines or self.lines[0].text.upper() != heading:
            at = self.lines[0] if self.lines else self.start
            raise at.fault(
                f"the table needs the heading row {heading}", "Restore it, even if no row follows."
            )
        rows = self.lines[1:]
        if len(rows) == 1 and rows[0].text.startswith("(") and rows[0].text.endswith(")"):
            return []
        return rows

    def rows(
        self, columns: tuple[str, ...], *, free_tail: bool = False
    ) -> Iterator[tuple[Line, list[str]]]:
        ids = UniqueIds()
        for line in self.body(columns):
            cells = line.cells(columns, free_tail=free_tail)
            ids.add(cells[0], line)
            yield line, cells


class UniqueIds:
    def __init__(self) -> None:
        self._first_line: dict[str, int] = {}

    def add(self, identifier: str, line: Line) -> None:
        first = self._first_line.setdefault(identifier.upper(), line.number)
        if first != line.number:
            raise line.fault(
                f"{identifier} is already on line {first}", "Give each row its own id."
            )


def split_pack(text: str, file: str) -> tuple[list[Line], list[Block]]:
    """The header's lines, from the pack's title on, and the eight blocks."""
    lines = [
        Line(file, number, raw, spaced)
        for number, raw in enumerate(text.split("\n"), start=1)
        if (spaced := " ".join(raw.split()))
    ]
    title = _find_title(lines, file)
    header: list[Line] = []
    blocks: list[Block] = []
    for line in lines[title:]:
        # The memo is last and is data: nothing in it starts a block.
        if len(blocks) < len(BLOCKS) and (number := _block_number(line)):
            if number != len(blocks) + 1:
                raise _missing_block(line, len(blocks))
            blocks.append(Block(line, []))
        else:
            (blocks[-1].lines if blocks else header).append(line)
    if len(blocks) < len(BLOCKS):
        raise _missing_block(lines[-1], len(blocks))
    return header, blocks


def _find_title(lines: list[Line], file: str) -> int:
    """The last title before the pack date: a letterhead may stand above it."""
    title = None
    for index, line in enumerate(lines):
        if TITLE.match(line.text):
            title = index
        elif title is not None and (_block_number(line) or "PACK DATE" in line.text.upper()):
            break
    if title is None:
        raise TdrsError(
            "not a request pack: no line starts with TRUST DISTRIBUTION REQUEST",
            where=f"{file}:1",
            mend="Start the pack with those words and its id, and save it as UTF-8.",
        )
    return title


def _block_number(line: Line) -> int | None:
    """Prose may start with "[2]" too, so a block's start also has its title or is in capitals."""
    if found := _BLOCK_START.fullmatch(line.text):
        number, title = int(found[1]), found[2]
        if title.upper() == BLOCKS[number - 1] or (title.isupper() and not line.indented):
            return number
    return None


def _missing_block(line: Line, index: int) -> TdrsError:
    return line.fault(
        f"expected block [{index + 1}] {BLOCKS[index]}",
        "A pack has all eight blocks, once each and in order.",
    )
