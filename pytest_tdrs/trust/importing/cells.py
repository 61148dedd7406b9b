"""A row's cells as a pack needs them. A fault is noted, so that all can be listed at once."""

import re
from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from pytest_tdrs.dates import parse_date
from pytest_tdrs.errors import TdrsError, choose_from, excerpt
from pytest_tdrs.names import as_name, plain

NOTHING = "-"
_BLANKS = frozenset({"", "-", "--", "N/A", "NONE", "UNDATED"})
_TIME = re.compile(r"[ T]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M)?$", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x1f]")
_ID = re.compile(r"[A-Za-z0-9](?:[\w.-]{0,58}[A-Za-z0-9])?", re.ASCII)


class WorkbookRow(Struct, frozen=True):
    where: str
    cells: dict[str, str]
    faults: list[TdrsError]
    """The whole workbook's."""

    def fault(self, what: str, advice: str | None = None) -> None:
        self.faults.append(TdrsError(what, where=self.where, advice=advice))

    def text(self, column: str, *, required: bool = False) -> str:
        text = _CONTROL.sub("", self.cells.get(column, ""))
        if as_name(text) not in _BLANKS:
            return text
        if required:
            self.fault(f"the {column} cell is empty", "Fill it in. Nothing is assumed for it.")
        return ""

    def name(self, column: str) -> str:
        """A word from an open list, such as a kind of event."""
        return as_name(self.text(column, required=True).replace("_", " ")).rstrip(".")

    def id(self, column: str) -> str:
        text = plain(self.text(column, required=True)).strip()
        if text and not _ID.fullmatch(text):
            self.fault(
                f'the {column} "{excerpt(text)}" cannot be an id',
                "Use one word of letters, digits and hyphens, such as REQ-12 or WILL.",
            )
        return text

    def date(self, column: str, *, required: bool = True) -> str:
        text = plain(self.text(column, required=required))
        try:
            return parse_date(_TIME.sub("", text)).isoformat() if text else NOTHING
        except ValueError as error:
            self.fault(f"under {column}, {error}", "Write it as YYYY-MM-DD.")
            return NOTHING

    def term(self, column: str, allowed: Collection[str]) -> str:
        text = self.name(column)
        term = synonym_of(text, allowed) if isinstance(allowed, Mapping) else text
        if term and term not in allowed:
            self.fault(f"unknown {column}, {excerpt(term)}", choose_from(term, allowed))
        return term


def synonym_of(name: str, glossary: Mapping[str, Sequence[str]]) -> str:
    """The rulebook's name for it, so that "corpus" is PRINCIPAL."""
    known = (term for term, words in glossary.items() if name in map(as_name, words))
    return name if name in glossary else next(known, name)
