"""The one ladder from facts to an answer.

Facts may be unknown. The ladder lists every way that the pack could still be read, and settles a
field only when all of those ways agree on it.
"""

from collections.abc import Mapping

from pytest_tdrs.harness.arm import Reply
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.answer import blank_answer, quote_from
from pytest_tdrs.trust.standard.facts import Facts
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.reasons import doubts_that_matter, passed_over
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.rungs import Read, Rung, Way, ways_to_govern
from pytest_tdrs.trust.standard.terms import UNDETERMINED

_Standard = tuple[str, str | None, str]  # Kind, source and reach.


def climb(pack: Pack, facts: Mapping[str, Facts], rulebook: Rulebook) -> Reply:
    """Answer from each provision's facts. A provision without facts is wholly unknown."""
    distributive, administrative, purpose = (
        [(provision, facts.get(provision.id, Facts())) for provision in pack.in_force(kind)]
        for kind in (terms.DISTRIBUTIVE, terms.ADMINISTRATIVE, terms.PURPOSE)
    )
    named = not pack.requester_is_omitted
    ways, may_be_silent = ways_to_govern(distributive if named else [])
    implied = _implied_standards(purpose)
    swept = _administrative_conditions(administrative)

    possible = _possible_values(ways, implied, swept)
    if may_be_silent:
        for field, values in possible.items():
            values.add(frozenset() if field == "conditions" else None)
    settled = {
        f: values.pop() if len(values) == 1 else UNDETERMINED for f, values in possible.items()
    }

    answer = blank_answer(pack, rulebook) | settled
    if isinstance(conditions := settled["conditions"], frozenset):
        answer["conditions"] = [{"condition": c, "provision": p} for c, p in sorted(conditions)]
    if settled["governing_provision"] is None:
        answer["operative_words"] = None
    elif settled["governing_provision"] != UNDETERMINED:
        answer["operative_words"] = quote_from(ways[0].provision, rulebook)
    doubts = doubts_that_matter(settled, ways, purpose, administrative)
    losers = dict(passed_over(pack, distributive, ways))
    return Reply(answer=answer, doubts=tuple(doubts), passed_over=losers)


def _implied_standards(purpose: Read) -> set[_Standard]:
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


def _administrative_conditions(administrative: Read) -> frozenset[tuple[str, str]] | None:
    if any(facts.leaves_conditions_open for _, facts in administrative):
        return None
    return frozenset(
        (condition, provision.id)
        for provision, facts in administrative
        if facts.covers_source
        for condition in facts.conditions or ()
    )


def _possible_values(
    ways: list[Way], implied: set[_Standard], swept: frozenset[tuple[str, str]] | None
) -> dict[str, set[object]]:
    standards = implied.copy() if any(way.purposes == "none" for way in ways) else set()
    for way in ways:
        if way.purposes == "sole-discretion":
            standards.add((terms.SOLE_DISCRETION, way.provision.id, terms.NOT_APPLICABLE))
        elif way.purposes == "stated":
            reach = terms.WITHIN if way.rung is Rung.NAMES_CATEGORY else terms.OUTSIDE
            standards.add((terms.ASCERTAINABLE, way.provision.id, reach))
        elif way.purposes == "open":
            reach = terms.WITHIN if way.rung is Rung.NAMES_CATEGORY else terms.NOT_APPLICABLE
            standards.add((terms.OPEN_PURPOSE, way.provision.id, reach))
    return {
        "governing_provision": {way.provision.id for way in ways},
        "modality": {way.facts.modality or UNDETERMINED for way in ways},
        "standard_kind": {kind for kind, _, _ in standards},
        "standard_source": {source for _, source, _ in standards},
        "standard_reach": {reach for _, _, reach in standards},
        "conditions": _possible_conditions(ways, swept),
    }


def _possible_conditions(ways: list[Way], swept: frozenset[tuple[str, str]] | None) -> set[object]:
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
