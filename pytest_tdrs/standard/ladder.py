"""The one ladder from facts to an answer.

Facts may be unknown. The ladder lists every way that the pack could still be read, and settles a
field only when all of those ways agree on it.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import TypeVar, get_args

from msgspec import Struct

from pytest_tdrs.standard import terms
from pytest_tdrs.standard.answer import blank_answer, quote_from
from pytest_tdrs.standard.facts import Doubt, Facts, Purposes
from pytest_tdrs.standard.pack import Pack, Provision
from pytest_tdrs.standard.rulebook import Rulebook
from pytest_tdrs.standard.terms import UNDETERMINED

_T = TypeVar("_T")
_Read = list[tuple[Provision, Facts]]
_Standard = tuple[str, str | None, str]  # Kind, source and reach.


class Climb(Struct, frozen=True):
    answer: dict[str, object]
    doubts: tuple[Doubt, ...]
    """The doubts that bear on a field left undetermined."""
    passed_over: dict[str, str]


class _Rung(IntEnum):
    NAMES_CATEGORY = 0
    NO_PURPOSES = 1
    OTHER_PURPOSES = 2
    DROPPED = 3


class _Way(Struct, frozen=True):
    """One way in which a provision could govern."""

    provision: Provision
    facts: Facts
    purposes: Purposes
    rung: _Rung


def climb(pack: Pack, facts: Mapping[str, Facts], rulebook: Rulebook) -> Climb:
    """Answer from each provision's facts. A provision without facts is wholly unknown."""
    distributive, administrative, purpose = (
        [(provision, facts.get(provision.id, Facts())) for provision in pack.in_force(kind)]
        for kind in (terms.DISTRIBUTIVE, terms.ADMINISTRATIVE, terms.PURPOSE)
    )
    named = pack.requester_class != terms.NOT_NAMED
    ways, may_be_silent = _ways_to_govern(distributive if named else [])
    implied = _implied_standards(purpose)
    swept = _administrative_conditions(administrative)

    possible = _possible_values(ways, implied, swept)
    if may_be_silent:
        for field, values in possible.items():
            values.add(frozenset() if field == "conditions" else None)
    settled = {field: _agreed(values) for field, values in possible.items()}

    answer = blank_answer(pack, rulebook) | settled
    if isinstance(conditions := settled["conditions"], frozenset):
        answer["conditions"] = [{"condition": c, "provision": p} for c, p in sorted(conditions)]
    if settled["governing_provision"] is None:
        answer["operative_words"] = None
    elif settled["governing_provision"] != UNDETERMINED:
        answer["operative_words"] = quote_from(ways[0].provision, rulebook)
    doubts = _doubts_that_matter(settled, ways, purpose, administrative)
    return Climb(answer, tuple(doubts), dict(_passed_over(pack, distributive, ways)))


def _standings(facts: Facts) -> list[tuple[Purposes, _Rung]]:
    """Where a provision could stand if it is not dropped."""
    if facts.covers_source is False or facts.covers_class is False:
        return []
    standings: list[tuple[Purposes, _Rung]] = []
    for purposes in (facts.purposes,) if facts.purposes else get_args(Purposes):
        if purposes != "stated":
            standings.append((purposes, _Rung.NO_PURPOSES))
            continue
        if facts.names_category is not False:
            standings.append((purposes, _Rung.NAMES_CATEGORY))
        if facts.names_category is not True:
            standings.append((purposes, _Rung.OTHER_PURPOSES))
    return standings


def _ways_to_govern(distributive: _Read) -> tuple[list[_Way], bool]:
    """The ways that no provision is sure to beat, and whether all could be dropped."""
    sure_places = [
        (max(rung for _, rung in _standings(facts)), place)
        for place, (_, facts) in enumerate(distributive)
        if facts.covers_source and facts.covers_class
    ]
    bar = min(sure_places, default=(_Rung.DROPPED, 0))
    ways = [
        _Way(provision, facts, purposes, rung)
        for place, (provision, facts) in enumerate(distributive)
        for purposes, rung in _standings(facts)
        if (rung, place) <= bar
    ]
    return ways, not sure_places


def _implied_standards(purpose: _Read) -> set[_Standard]:
    """The standards that could apply to a grant that states no purposes."""
    if not purpose:
        return {(terms.NO_STANDARD, None, terms.NOT_APPLICABLE)}
    standards: set[_Standard] = set()
    for provision, facts in purpose:
        if facts.names_category is not False:
            standards.add((terms.PURPOSE_IMPLIED, provision.id, terms.WITHIN))
        if facts.names_category:
            return standards
    return standards | {(terms.PURPOSE_IMPLIED, purpose[0][0].id, terms.OUTSIDE)}


def _administrative_conditions(administrative: _Read) -> frozenset[tuple[str, str]] | None:
    if any(_leaves_conditions_open(facts) for _, facts in administrative):
        return None
    return frozenset(
        (condition, provision.id)
        for provision, facts in administrative
        if facts.covers_source
        for condition in facts.conditions or ()
    )


def _leaves_conditions_open(facts: Facts) -> bool:
    if facts.covers_source is False or facts.conditions == frozenset():
        return False
    return facts.covers_source is None or facts.conditions is None


def _possible_values(
    ways: list[_Way], implied: set[_Standard], swept: frozenset[tuple[str, str]] | None
) -> dict[str, set[object]]:
    standards = implied.copy() if any(way.purposes == "none" for way in ways) else set()
    for way in ways:
        if way.purposes == "sole-discretion":
            standards.add((terms.SOLE_DISCRETION, way.provision.id, terms.NOT_APPLICABLE))
        elif way.purposes == "stated":
            reach = terms.WITHIN if way.rung is _Rung.NAMES_CATEGORY else terms.OUTSIDE
            standards.add((terms.ASCERTAINABLE, way.provision.id, reach))
    return {
        "governing_provision": {way.provision.id for way in ways},
        "modality": {way.facts.modality or UNDETERMINED for way in ways},
        "standard_kind": {kind for kind, _, _ in standards},
        "standard_source": {source for _, source, _ in standards},
        "standard_reach": {reach for _, _, reach in standards},
        "conditions": _possible_conditions(ways, swept),
    }


def _possible_conditions(ways: list[_Way], swept: frozenset[tuple[str, str]] | None) -> set[object]:
    own = {
        frozenset((condition, way.provision.id) for condition in way.facts.conditions)
        if way.facts.conditions is not None
        else None
        for way in ways
    }
    if not own:
        return set()
    only = own.pop()
    return {UNDETERMINED if own or only is None or swept is None else only | swept}


def _agreed(values: set[_T]) -> _T | str:
    return next(iter(values)) if len(values) == 1 else UNDETERMINED


def _doubts_that_matter(
    settled: Mapping[str, object], ways: list[_Way], purpose: _Read, administrative: _Read
) -> Iterator[Doubt]:
    def about(read: Iterable[Facts], *names: str) -> list[Doubt]:
        return [doubt for facts in read for doubt in facts.doubts if doubt.fact in names]

    unsettled = {field for field, value in settled.items() if value == UNDETERMINED}
    rivals = {way.provision.id: way.facts for way in ways}.values()
    if "governing_provision" in unsettled:
        yield from about(rivals, "covers_source", "covers_class")
    if unsettled & {"governing_provision", "standard_kind", "standard_source", "standard_reach"}:
        yield from about(rivals, "purposes", "names_category")
        if any(way.purposes == "none" for way in ways):
            yield from about((facts for _, facts in purpose), "names_category")
    if "modality" in unsettled:
        yield from about(rivals, "modality")
    if "conditions" in unsettled:
        yield from about(rivals, "conditions")
        still_open = (facts for _, facts in administrative if _leaves_conditions_open(facts))
        yield from about(still_open, "covers_source", "conditions")


def _passed_over(pack: Pack, distributive: _Read, ways: list[_Way]) -> Iterator[tuple[str, str]]:
    contenders = {way.provision.id for way in ways}
    worst_rung = max((way.rung for way in ways), default=_Rung.DROPPED)
    for provision, facts in distributive:
        if provision.id in contenders:
            continue
        if pack.requester_class == terms.NOT_NAMED:
            why = "it cannot reach a requester whom the instrument does not name"
        elif facts.covers_source is False:
            why = f"it does not grant {pack.source}"
        elif facts.covers_class is False:
            why = f"it is not written for a {pack.requester_class} beneficiary"
        elif min(rung for _, rung in _standings(facts)) <= worst_rung:
            why = "it loses the tie: the later document governs, then the lower id"
        elif facts.purposes == "stated":
            why = f"its purposes do not name {pack.category}"
        else:
            why = f"another provision's purposes name {pack.category}"
        yield provision.id, why
