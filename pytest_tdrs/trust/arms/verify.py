"""What code can tell about a member's reading from the printed pack, with no key."""

from collections.abc import Iterable, Iterator
from itertools import product

from pytest_tdrs.harness.arms.members import objected_to
from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.answer import quote_from
from pytest_tdrs.trust.standard.flags import quote_fault
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.ruled_out import impossible_standard, misplaced_conditions
from pytest_tdrs.trust.standard.terms import UNDETERMINED

_STANDARD = ("standard_kind", "standard_source", "standard_reach")


def candidates(pack: Pack) -> list[Provision]:
    """The provisions that could govern, going by the printed columns."""
    if pack.requester_is_omitted:
        return []
    if pack.whole_instrument:
        return [p for p in pack.provisions.values() if p.in_force and p.text]
    return pack.in_force(terms.DISTRIBUTIVE)


def objections(reading: Reading, pack: Pack, rulebook: Rulebook) -> dict[str, str]:
    """Why each field cannot stand. The reasons hold ids and terms, never the pack's words."""
    return objected_to(reading, terms.READ_FIELDS, dict(contradictions(reading, pack, rulebook)))


def quote_for(
    governing: object, offered: Iterable[Reading], pack: Pack, rulebook: Rulebook
) -> str | None:
    """The first sound quote of this provision on offer, or else one that code copies."""
    if not isinstance(governing, str):
        return None
    if governing == UNDETERMINED:
        return UNDETERMINED
    quotes = (r.operative_words or "" for r in offered if r.governing_provision == governing)
    sound = (quote for quote in quotes if not quote_fault(quote, governing, pack, rulebook))
    return next(sound, quote_from(pack.provisions[governing], rulebook))


def contradictions(reading: Reading, pack: Pack, rulebook: Rulebook) -> Iterator[tuple[str, str]]:
    governing = reading.governing_provision
    if governing == UNDETERMINED:
        return
    if governing is None:
        yield from ((f, "a silent answer has none") for f in terms.READ_FIELDS if reading[f])
        return
    if why := _why_it_cannot_govern(pack.provisions[governing], pack):
        yield "governing_provision", why
        return
    if reading.modality is None:
        yield "modality", "a governing provision has one"
    if not _standard_is_possible(reading, pack):
        yield from ((field, "they fit no standard that the pack allows") for field in _STANDARD)
    if misplaced := dict(misplaced_conditions(reading, pack)):
        yield "conditions", f"{min(misplaced)} neither governs nor is administrative and in force"
    if why := quote_fault(reading.operative_words or "", governing, pack, rulebook):
        yield "operative_words", why


def _why_it_cannot_govern(provision: Provision, pack: Pack) -> str | None:
    if not provision.in_force:
        return f"{provision.id} is not in force"
    if not pack.may_be(provision, terms.DISTRIBUTIVE):
        return f"{provision.id} is {provision.kind}"
    return None if candidates(pack) else "the instrument does not name the requester"


def _standard_is_possible(reading: Reading, pack: Pack) -> bool:
    """Whether it is with some value for each undetermined field. `team`'s requests turn on this."""
    choices = {
        "standard_kind": (*terms.STANDARD_KINDS, *[terms.OPEN_PURPOSE] * pack.whole_instrument),
        "standard_source": (None, *pack.provisions),
        "standard_reach": terms.REACHES,
    }
    if None in (reading.standard_kind, reading.standard_reach):
        return False
    ways = product(*(choices[f] if f in reading.causes else [reading[f]] for f in _STANDARD))
    return any(
        not any(impossible_standard(reading | dict(zip(_STANDARD, way, strict=True)), pack))
        for way in ways
    )
