"""Finds the lines of a pack on which a reading's field rests."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from decimal import Decimal
from itertools import islice

from msgspec import Struct

from pytest_tdrs import dates
from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.harness.reports.text import printable
from pytest_tdrs.harness.task_parts import Explainer, Mark

_MOST_PLACES = 5
_DATE = re.compile(rf"\b(?:{dates.SPELT_OUT}|\d+[-/.]\w+[-/.]\d+)\b", re.IGNORECASE)
# Not the digits of an id or a date.
_NUMBER = re.compile(r"(?<![\w/.,])(?<!\w-)\d+(?:[,.]\d+|\ \d{3}\b)*(?![\w/]|[-,.]\d)")
Span = tuple[int, int]


class Place(Struct, frozen=True):
    label: str
    passage: str | None
    line: int
    last_line: int
    words: list[Span]
    """Offsets in the shown text."""


def shown_text(text: str) -> str:
    return printable(unicodedata.normalize("NFC", text).expandtabs()).rstrip()


class Finder:
    def __init__(self, pack: PackRecord, explainer: Explainer) -> None:
        self._pack, self._explainer = pack, explainer
        self.text = shown_text(pack.text or "")

    def places(self, field: str, reading: Reading) -> list[Place]:
        if field in reading.causes:
            return []
        if marks := self._explainer.marks:
            return [at for mark in marks(field, reading, self._pack) for at in self._placed(mark)]
        value = reading[field]
        return [
            at
            for entry in (value if isinstance(value, tuple) else (value,))
            for at in self._placed(Mark(self._explainer.plainly(entry), words=(entry,)))
        ]

    def _placed(self, mark: Mark) -> Iterator[Place]:
        found = (span for words in mark.words for span in _spans(words, self.text))
        if mark.passage is None:
            for start, end in islice(found, _MOST_PLACES):
                yield Place(mark.label, None, self._line(start), self._line(end), [(start, end)])
        elif at := self._pack.passages.get(mark.passage):
            within = [span for span in found if at.line <= self._line(span[0]) <= at.last_line]
            yield Place(mark.label, mark.passage, at.line, at.last_line, within)
        elif section := self._pack.sections.get(mark.passage):
            yield Place(mark.label, None, section.line, section.line, [])

    def _line(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1


def _spans(value: object, text: str) -> Iterator[Span]:
    """Wherever the text spells the value."""
    if isinstance(value, str) and value.strip() and len(value) <= len(text):
        words = r"\s+".join(map(re.escape, shown_text(value).split()))
        edges = [r"\b" if end.isalnum() else "" for end in (value[0], value[-1])]
        yield from (found.span() for found in re.finditer(words.join(edges), text, re.IGNORECASE))
    elif isinstance(value, date):
        for found in _DATE.finditer(text):
            with suppress(ValueError):
                if dates.parse_date(found[0]) == value:
                    yield found.span()
    elif isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        wanted = abs(Decimal(str(value)))
        yield from (
            found.span() for found in _NUMBER.finditer(text) if wanted in _numbers(found[0])
        )


def _numbers(printed: str) -> Iterator[Decimal]:
    """Its decimal sign may be a point or a comma."""
    for groups, point in ((",", "."), (".", ",")):
        if re.fullmatch(rf"\d+(?:[ {groups}]\d{{3}})*(?:[{point}]\d+)?", printed):
            yield Decimal(re.sub(f"[ {groups}]", "", printed).replace(",", "."))
