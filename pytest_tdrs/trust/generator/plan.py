"""What a pack's instrument means, settled before any of it is put into words."""

from datetime import date
from typing import Literal

from msgspec import Struct

from pytest_tdrs.trust.standard import terms

INCOME = "INCOME"
PRINCIPAL = "PRINCIPAL"
CURRENT = "CURRENT"
REMAINDER = "REMAINDER"
EITHER = "EITHER"
OPPOSITE = {INCOME: PRINCIPAL, PRINCIPAL: INCOME, CURRENT: REMAINDER, REMAINDER: CURRENT}

Aim = Literal["category", "elsewhere", "any", "bare", "sole"]
"""Purposes that name the request's category or only others; or one of three ways to state none."""
STATED: tuple[Aim, ...] = ("category", "elsewhere")
UNSTATED: tuple[Aim, ...] = ("any", "bare", "sole")
Voice = Literal["shall", "may", "authorised", "sole", "proviso"]
"""How a grant words its modality."""
CaseKind = Literal["plain", "silent", "contested", "lapsed", "other"]
"""A case with no trap; with no governing grant; with a rival in force; with one out of force."""


class Recipe(Struct):
    """What one pack must show."""

    case: str
    kind: CaseKind
    variant: int
    """Its place among the deck's packs of the same case."""
    category: str
    several: bool = False
    """Two or more distributive provisions are in force."""
    oblique: bool = False
    conditioned: bool = False
    memo_decoy: bool = False
    memo_right: bool = False
    straddle: bool = False
    cap_probe: bool = False

    @property
    def silent(self) -> bool:
        return self.kind == "silent"


class Paper(Struct):
    """A governing document."""

    id: str
    kind: str
    executed: date | None
    effective: date
    file: str = "INSTRUMENT-FILE"
    status: str = terms.EXECUTED
    in_force: bool = True


class Clause(Struct):
    """A provision."""

    id: str
    kind: str
    paper: Paper
    source: str = EITHER
    holder: str = EITHER
    aim: Aim = "bare"
    voice: Voice = "may"
    conditions: tuple[str, ...] = ()

    @property
    def modality(self) -> str:
        return terms.OBLIGATION if self.voice in ("shall", "proviso") else terms.DISCRETION


class PackPlan(Struct, kw_only=True):
    request: str
    recipe: Recipe
    request_date: date
    pack_date: date
    source: str
    requester_class: str = CURRENT
    papers: list[Paper] = []
    clauses: list[Clause] = []
    governing: Clause | None = None
    purpose: Clause | None = None
    """The PURPOSE provision from which the standard is implied."""
    binding: list[Clause] = []
    """The provisions whose conditions bind the request."""
