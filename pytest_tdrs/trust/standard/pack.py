"""A parsed request pack."""

import re
from datetime import date
from functools import lru_cache

from msgspec import Struct

from pytest_tdrs.harness.pack import TextPack


class Document(Struct, frozen=True):
    id: str
    effective: date | None
    file: str
    kind: str
    status: str
    line: int
    set_aside: str | None = None
    """Why it is not in force, or None if it is."""


class Provision(Struct, frozen=True):
    id: str
    document: Document
    kind: str
    article: str
    text: str
    """Its words on one line, single-spaced."""
    line: int
    last_line: int

    @property
    def in_force(self) -> bool:
        return self.document.set_aside is None


class Record(Struct, frozen=True):
    """A consent, concurrence or notice on file."""

    id: str
    dated: date | None
    kind: str
    subject: str
    status: str


class Revision(Struct, frozen=True):
    """A revision of the bank's procedure."""

    id: str
    effective: date | None
    step: str
    status: str
    line: int


class Pack(TextPack, frozen=True, eq=False, kw_only=True):
    pack_date: date
    request_date: date
    requester: str
    source: str
    category: str
    as_written: str
    documents: tuple[Document, ...]
    provisions: dict[str, Provision]
    """By id, in printed order."""
    beneficiaries: dict[str, str]
    """Each beneficiary's class, by id."""
    requester_class: str
    records: tuple[Record, ...]
    procedure: Revision | None
    """The revision that applies on the request date."""
    memo: str
    block_lines: tuple[int, ...]
    """The line on which each of the eight blocks starts."""

    def in_force(self, kind: str) -> list[Provision]:
        """Provisions of one kind, in tie order: latest document first, then lowest id."""
        found = [p for p in self.provisions.values() if p.kind == kind and p.in_force]
        found.sort(key=lambda provision: id_order(provision.id))
        found.sort(key=lambda provision: provision.document.effective or date.min, reverse=True)
        return found


@lru_cache(maxsize=256)
def id_order(identifier: str) -> tuple[tuple[int, str], ...]:
    """A sort key under which PRV-9 comes before PRV-10."""
    parts = re.split(r"([0-9]+)", identifier.upper())
    by_value = (
        (len(part.lstrip("0")), part.lstrip("0")) if index % 2 else (0, part)
        for index, part in enumerate(parts)
    )
    # PRV-01 and PRV-1 have one value, and the order of the rows must not choose between them.
    return (*by_value, (-1, identifier))
