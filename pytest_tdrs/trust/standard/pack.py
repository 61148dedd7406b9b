"""A parsed request pack."""

import re
from datetime import date
from functools import lru_cache

from msgspec import Struct, field

from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.trust.standard import terms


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
    """As printed. In a whole instrument it is a guess by keyword, to be held against nothing."""
    article: str
    text: str
    """Its words on one line, single-spaced."""
    line: int
    last_line: int
    heading: str = ""
    paragraphs: tuple[str, ...] = ()

    @property
    def in_force(self) -> bool:
        return self.document.set_aside is None


class Person(Struct, frozen=True):
    id: str
    held_class: str | None
    name: str
    relation: str
    line: int


class Event(Struct, frozen=True):
    id: str
    dated: date
    kind: str
    person: str | None
    detail: str
    line: int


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
    whole_instrument: bool = False
    people: dict[str, Person] = field(default_factory=dict)
    events: tuple[Event, ...] = ()

    @property
    def person(self) -> Person | None:
        """The requester's row."""
        return self.people.get(self.requester)

    @property
    def requester_is_omitted(self) -> bool:
        """Whether block 4 leaves the requester out, so that no provision can reach them."""
        if self.whole_instrument:
            return bool(self.people) and self.person is None
        return self.requester_class == terms.NOT_NAMED

    def may_be(self, provision: Provision, kind: str) -> bool:
        """Whether the printed columns allow it. A whole instrument prints no kinds."""
        return self.whole_instrument or provision.kind == kind

    def parents(self, provision: Provision) -> list[Provision]:
        """The provisions that it is a sub-clause of, outermost first."""
        above = (provision.id[: mark.start()] for mark in re.finditer(r"[.(]", provision.id))
        return [self.provisions[name] for name in above if name in self.provisions]

    def in_force(self, kind: str) -> list[Provision]:
        """Provisions of one kind, in tie order: latest document first, then lowest id.

        A whole instrument's ties go by printed order, not by id.
        """
        found = [p for p in self.provisions.values() if p.kind == kind and p.in_force]
        if len(found) > 1 and not self.whole_instrument:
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
