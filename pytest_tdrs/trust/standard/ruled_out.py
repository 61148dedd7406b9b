"""The labels that the standard rules out, whatever the provisions' words say."""

from collections.abc import Iterator

from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.conditions import conditions_in
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.terms import UNDETERMINED


def ruled_out(label: Reading, pack: Pack) -> Iterator[str]:
    """An undetermined field is held against nothing."""
    if label.governing_provision is None:
        for field in terms.KEY_FIELDS:
            if label[field] not in (None, (), UNDETERMINED):
                yield f"no provision governs, so {field} must be none"
        return
    if governing := pack.provisions.get(label.governing_provision):
        yield from _misplaced("governing_provision", governing, terms.DISTRIBUTIVE, pack)
        if pack.requester_is_omitted:
            yield "no provision can govern, because block 4 does not name the requester"
        for field in ("modality", "standard_kind", "standard_reach"):
            if label[field] is None:
                yield f"a provision governs, so {field} cannot be none"
    yield from impossible_standard(label, pack)
    yield from (why for _, why in misplaced_conditions(label, pack))


def impossible_standard(label: Reading, pack: Pack) -> Iterator[str]:
    kind, source, reach = label.standard_kind, label.standard_source, label.standard_reach
    if kind is None or kind == UNDETERMINED:
        return
    if reach in terms.REACHES and reach not in _reaches(kind, pack):
        yield f"with {kind}, standard_reach cannot be {reach}"
    purposes = [] if pack.whole_instrument else pack.in_force(terms.PURPOSE)
    if kind == terms.NO_STANDARD and purposes:
        yield f"{kind} is ruled out, because the PURPOSE provision {purposes[0].id} is in force"
    if source == UNDETERMINED:
        return
    if kind == terms.NO_STANDARD:
        if source:
            yield f"with {kind}, standard_source must be none"
    elif kind != terms.PURPOSE_IMPLIED:
        if source is None or label.governing_provision not in (source, UNDETERMINED):
            yield f"with {kind}, standard_source must be the governing provision"
    elif source:
        yield from _misplaced("standard_source", pack.provisions[source], terms.PURPOSE, pack)
    else:
        yield f"with {kind}, standard_source must be a PURPOSE provision"


def _reaches(kind: str, pack: Pack) -> tuple[str, ...]:
    """In a whole instrument any request can be excluded, and a trust's purposes can be open."""
    stated = (terms.WITHIN, terms.OUTSIDE)
    if kind in (terms.SOLE_DISCRETION, terms.NO_STANDARD):
        return (terms.NOT_APPLICABLE, *([terms.OUTSIDE] if pack.whole_instrument else []))
    return terms.REACHES if pack.whole_instrument and kind != terms.ASCERTAINABLE else stated


def misplaced_conditions(label: Reading, pack: Pack) -> Iterator[tuple[str, str]]:
    """The id of each provision that cannot state a condition, and why."""
    governing = label.governing_provision
    for name in (each.provision for each in conditions_in(label) if each.provision != governing):
        stating = pack.provisions[name]
        yield from ((name, why) for why in _not_in_force("conditions", stating))
        if not pack.may_be(stating, terms.ADMINISTRATIVE) and governing != UNDETERMINED:
            yield name, f"conditions: {name} neither governs nor is {terms.ADMINISTRATIVE}"


def _misplaced(field: str, provision: Provision, kind: str, pack: Pack) -> Iterator[str]:
    yield from _not_in_force(field, provision)
    if not pack.may_be(provision, kind):
        yield f"{field}: {provision.id} is {provision.kind}, not {kind}"


def _not_in_force(field: str, provision: Provision) -> Iterator[str]:
    if why := provision.document.set_aside:
        yield f"{field}: {provision.id} is not in force, because {provision.document.id} is {why}"
