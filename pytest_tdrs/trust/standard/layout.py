"""A pack's printed layout: its header, its eight blocks, and the rows of their tables."""

import re
from collections.abc import Iterator

from msgspec import Struct

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.trust.standard.lines import Line, lines_of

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
WHOLE_INSTRUMENT_BLOCKS = (*BLOCKS[:3], "PEOPLE", "EVENTS", *BLOCKS[5:])
_BLOCK_START = re.compile(r"\[([1-8])\] ?(.*)")


class Block(Struct, frozen=True):
    start: Line
    lines: list[Line]

    @property
    def prose(self) -> str:
        return " ".join(line.words for line in self.lines)

    def body(self, columns: tuple[str, ...]) -> list[Line]:
        """The lines under the heading row, which must name these columns in this order."""
        heading = " ".join(columns)
        lines = [line for line in self.lines if not line.is_underline]
        if not lines or lines[0].text.upper() != heading:
            at = lines[0] if lines else self.start
            raise at.fault(
                f"the table needs the heading row {heading}", "Restore it, even if no row follows."
            )
        rows = lines[1:]
        if len(rows) == 1 and rows[0].text.startswith("(") and rows[0].text.endswith(")"):
            return []
        return rows

    def rows(
        self, columns: tuple[str, ...], *, free_tail: bool = False
    ) -> Iterator[tuple[Line, list[str]]]:
        seen: dict[str, int] = {}
        for line in self.body(columns):
            cells = line.cells(columns, free_tail=free_tail)
            line.add_id(cells[0], seen)
            yield line, cells


def split_pack(
    text: str, file: str, *, whole_instrument: bool = False
) -> tuple[list[Line], list[Block]]:
    """The header's lines, from the pack's title on, and the eight blocks."""
    lines = lines_of(text, file)
    title = _find_title(lines, file)
    header: list[Line] = []
    blocks: list[Block] = []
    for line in lines[title:]:
        # The memo is last and is data: nothing in it starts a block.
        if line.text[0] == "[" and len(blocks) < len(BLOCKS) and (number := _block_number(line)):
            if number != len(blocks) + 1:
                raise _missing_block(line, len(blocks), whole_instrument)
            blocks.append(Block(line, []))
        else:
            (blocks[-1].lines if blocks else header).append(line)
    if len(blocks) < len(BLOCKS):
        raise _missing_block(lines[-1], len(blocks), whole_instrument)
    _refuse_second_pack(blocks[-1])
    return [line for line in header if not line.is_underline], blocks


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
            advice="Start the pack with those words and its id, and save it as UTF-8. If this is an"
            " instrument, `tdrs import` makes packs of it. Start with: tdrs import --example DIR",
        )
    return title


def _block_number(line: Line) -> int | None:
    """Prose may start with "[2]" too, so a block's start also has its title or is in capitals."""
    if found := _BLOCK_START.fullmatch(line.text):
        number, title = int(found[1]), found[2]
        known = BLOCKS[number - 1], WHOLE_INSTRUMENT_BLOCKS[number - 1]
        if title.upper().rstrip(":") in known or (title.isupper() and not line.indent):
            return number
    return None


def _refuse_second_pack(memo: Block) -> None:
    """It would pass for part of the first one's memo, and its request would go unread."""
    title = next((line for line in memo.lines if TITLE.match(line.text)), None)
    if title and len({*map(_block_number, memo.lines)} - {None}) == len(BLOCKS):
        raise title.fault("a second pack starts here", "Keep each request in a file of its own.")


def _missing_block(line: Line, index: int, whole_instrument: bool) -> TdrsError:
    titles = WHOLE_INSTRUMENT_BLOCKS if whole_instrument else BLOCKS
    return line.fault(
        f"expected block [{index + 1}] {titles[index]}",
        "A pack has all eight blocks, once each and in order.",
    )
