"""The ladder's reasons: the doubts that held it back, and why each other provision lost."""

from collections.abc import Iterable, Iterator, Mapping

from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.trust.standard.facts import Facts
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rungs import Read, Rung, Way, standings
from pytest_tdrs.trust.standard.terms import UNDETERMINED


def doubts_that_matter(
    settled: Mapping[str, object], ways: list[Way], purpose: Read, administrative: Read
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
        still_open = (facts for _, facts in administrative if facts.leaves_conditions_open)
        yield from about(still_open, "covers_source", "conditions")


def passed_over(pack: Pack, distributive: Read, ways: list[Way]) -> Iterator[tuple[str, str]]:
    contenders = {way.provision.id for way in ways}
    worst_rung = max((way.rung for way in ways), default=Rung.DROPPED)
    for provision, facts in distributive:
        if provision.id in contenders:
            continue
        if pack.requester_is_omitted:
            why = "it cannot reach a requester whom the instrument does not name"
        elif facts.covers_source is False:
            why = f"it does not grant {pack.source}"
        elif facts.covers_class is False:
            why = (
                f"it grants nothing to {pack.requester} on the request date"
                if pack.whole_instrument
                else f"it is not written for a {pack.requester_class} beneficiary"
            )
        elif min(rung for _, rung in standings(facts)) <= worst_rung:
            then = "the one printed first" if pack.whole_instrument else "the lower id"
            why = f"it loses the tie: the later document governs, then {then}"
        elif facts.purposes == "stated":
            why = f"its purposes do not name {pack.category}"
        else:
            why = f"another provision's purposes name {pack.category}"
        yield provision.id, why
