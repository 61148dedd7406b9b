"""One reading, set out for a trust officer, or as JSON."""

from collections.abc import Iterator, Sequence

import msgspec

from pytest_tdrs.errors import excerpt
from pytest_tdrs.harness.reading import Reading, value_in_words
from pytest_tdrs.harness.reports.text import WIDTH, clipped, some_of, wrapped
from pytest_tdrs.harness.running.runner import Checked
from pytest_tdrs.trust.explaining import asked_in_words
from pytest_tdrs.trust.one_screen import HEIGHT, Screen
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.conditions import cited_in, conditions_in
from pytest_tdrs.trust.standard.pack import Pack, Provision, Record
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.ruled_out import impossible_standard
from pytest_tdrs.trust.standard.terms import UNDETERMINED

_RECORDS_SHOWN = 5


def reading_as_json(pack: Pack, checked: Checked, rulebook: Rulebook) -> dict[str, object]:
    reading = checked.reading
    screen = Screen(pack, reading, rulebook) if pack.whole_instrument else None
    shown = {field: reading[field] for field in ("request", *terms.FIELDS)}
    if not isinstance(reading.conditions, str):
        shown["conditions"] = [msgspec.structs.replace(c, record=None) for c in reading.conditions]
    shown |= {
        "looked_for": {
            "source": pack.source,
            "category": pack.category,
            "class": pack.requester_class,
        },
        "silence": _why_silent(pack) if reading.governing_provision is None else None,
        "cap_hits": checked.cap_hits,
        "causes": {field: str(cause) for field, cause in reading.causes.items()},
        "flags": [*_warnings(pack, reading), *(screen.warnings() if screen else ())],
        "doubts": checked.reply.doubts,
        "guesses": checked.reply.guesses,
        "decision_state": rulebook.decision_state,
    }
    return dict(msgspec.to_builtins(shown | (screen.as_json() if screen else {})))


def for_an_officer(pack: Pack, checked: Checked, reader: str, rulebook: Rulebook) -> Iterator[str]:
    if pack.whole_instrument:
        yield from _on_one_screen(pack, checked, reader, rulebook)
        return
    reading, reply = checked.reading, checked.reply
    yield from wrapped(f"{pack.request}, account {pack.account}, read by {reader}")
    yield from wrapped(f"Asked: {asked_in_words(pack)}")
    procedure = f"{pack.procedure.step} ({pack.procedure.id})" if pack.procedure else "none"
    sections = {
        "Warnings": _warnings(pack, reading),
        "The reply breaks the cap": [str(hit) for hit in checked.cap_hits],
        f"Reading: {reading.reading_verdict}": list(_governing(pack, reading)),
        f"Conditions: {reading.conditions_verdict}": list(_conditions(pack, reading, rulebook)),
        "A person must read": list(_to_read(pack, checked)),
        "Guessed, not recognised": [f'{g.passage}: "{g.words}"' for g in reply.guesses],
        "Passed over": list(_passed_over(pack, checked)),
        "Documents in force": [", ".join(reading.documents) or "none"],
        "Procedure step": [procedure],
        "How it was read": [f"{step.who}: {step.what}" for step in reply.trail],
    }
    for heading, paragraphs in sections.items():
        if paragraphs or ":" in heading:
            yield from ("", heading)
            for paragraph in paragraphs:
                yield from wrapped(paragraph, "  ", hang=4)
    yield from ("", rulebook.decision_state)


def _on_one_screen(pack: Pack, checked: Checked, reader: str, rulebook: Rulebook) -> list[str]:
    reading, screen = checked.reading, Screen(pack, checked.reading, rulebook)
    who = f"{pack.person.name} ({pack.requester})" if pack.person else pack.requester
    step = pack.procedure.step if pack.procedure else "none"
    top = [
        f"{pack.request}, account {pack.account}, read by {reader}",
        f"Asked: {pack.source} for {pack.category}, by {who}, on {pack.request_date}",
        f"In force: {some_of(reading.documents, 4) or 'none'}. Procedure step: {step}",
    ]
    top = [line for text in top for line in wrapped(clipped(text, 2 * WIDTH))]
    warnings = [*map(str, checked.cap_hits), *screen.warnings(), *_warnings(pack, reading)]
    doubts = screen.to_read([*checked.reply.doubts, *checked.reply.guesses])
    silence = [_why_silent(pack)] if reading.governing_provision is None else []
    if len(set(reading.causes.values())) == 1 and reading.causes.keys() >= {*terms.READ_FIELDS}:
        unsettled = [f"{UNDETERMINED} ({reading.causes['modality']}): the whole reading"]
    else:
        unsettled = list(_undetermined(reading, terms.READ_FIELDS))
    after = {
        f"Conditions: {reading.conditions_verdict}": list(_conditions(pack, reading, rulebook)),
        "A person must read": [*silence, *unsettled, *doubts],
    }
    lines = screen.lines({"Warnings": warnings}, after, HEIGHT - len(top) - 2)
    return [*top, *lines, "", rulebook.decision_state]


def _warnings(pack: Pack, reading: Reading) -> list[str]:
    """With no key to grade it against, a reading that contradicts itself would look sound."""
    contradictions = impossible_standard(reading, pack) if reading.governing_provision else ()
    return [*reading.flags, *contradictions]


def _cited(provision: Provision) -> str:
    if provision.id == f"{provision.document.id}/{provision.article}":
        return provision.id
    article = f"{provision.article} of " if provision.article else "in "
    return f"{provision.id}, {article}{provision.document.id}"


def _why_silent(pack: Pack) -> str:
    looked_for = f"{pack.source} for {pack.category}"
    if pack.whole_instrument and not pack.requester_is_omitted:
        return f"The reading finds no grant of {pack.source} that reaches the requester."
    if pack.requester_class == terms.NOT_NAMED:
        return (
            f"Looked for {looked_for}, but block 4 does not name {pack.requester}, and no"
            f" provision reaches a {terms.NOT_NAMED} requester."
        )
    return (
        f"Looked for a provision in force that grants {looked_for}, or for any other purpose, to"
        f" a {pack.requester_class} beneficiary, and found none."
    )


def _governing(pack: Pack, reading: Reading) -> Iterator[str]:
    if reading.governing_provision is None:
        yield _why_silent(pack)
        return
    if provision := pack.provisions.get(reading.governing_provision):
        yield f"{_cited(provision)}:"
        yield f'"{provision.text}"'
    yield f"Modality: {value_in_words(reading.modality)}"
    source = pack.provisions.get(reading.standard_source or "")
    origin = f", from {_cited(source)}" if source else ""
    yield f"Standard: {value_in_words(reading.standard_kind)}{origin}"
    if source and source is not provision:
        yield f'"{source.text}"'
    yield f"Reach for {pack.category}: {value_in_words(reading.standard_reach)}"


def _conditions(pack: Pack, reading: Reading, rulebook: Rulebook) -> Iterator[str]:
    by_id = {record.id: record for record in pack.records}
    for condition in conditions_in(reading):
        provision = pack.provisions[condition.provision]
        of_its_kind = [r for r in pack.records if f"CP-{r.kind}" == condition.condition]
        if condition.condition == terms.OTHER_CONDITION:
            detail = f'No kind of record evidences it. Read: "{provision.text}"'
        elif filed := by_id.get(condition.record or ""):
            detail = f"{filed.id} is {filed.status}, dated {filed.dated}."
        elif remarks := [_why_unfit(record, pack, rulebook) for record in of_its_kind]:
            detail = f"{some_of(remarks, _RECORDS_SHOWN)}."
        else:
            detail = "Block 6 has no record of this kind."
        stated = f"{condition.condition}, stated by {_cited(provision)}"
        yield f"{stated}: {condition.evidence}. {detail}"


def _why_unfit(record: Record, pack: Pack, rulebook: Rulebook) -> str:
    """For a record of the right kind that does not evidence its condition."""
    if record.subject.upper() != pack.request.upper():
        return f"{record.id} is about {excerpt(record.subject)}"
    if record.status not in rulebook.vocabulary.evidence_statuses:
        return f"{record.id} is {excerpt(record.status)}"
    return f"{record.id} is dated after the pack ({record.dated})"


def _undetermined(reading: Reading, among: Sequence[str]) -> Iterator[str]:
    for cause in dict.fromkeys(reading.causes.values()):
        fields = ", ".join(field for field in among if reading.causes.get(field) == cause)
        yield f"{UNDETERMINED} ({cause}): {fields}"


def _to_read(pack: Pack, checked: Checked) -> Iterator[str]:
    yield from _undetermined(checked.reading, terms.FIELDS)
    doubts = dict.fromkeys((d.passage, d.reason, d.words) for d in checked.reply.doubts)
    for identifier, reason, words in doubts:
        provision = pack.provisions[identifier]
        yield f'{_cited(provision)}, line {provision.line}, {reason}: "{words}"'


def _passed_over(pack: Pack, checked: Checked) -> Iterator[str]:
    reading = checked.reading
    for document in pack.documents:
        if document.set_aside:
            yield f"{document.id} is not in force: {document.set_aside}."
    used = {p.id for p in cited_in(reading, pack)} | {d.passage for d in checked.reply.doubts}
    for provision in pack.provisions.values():
        if provision.id not in used and (why := _why_unused(provision, checked)):
            yield f"{provision.id}: {why}."


def _why_unused(provision: Provision, checked: Checked) -> str | None:
    """None where an undetermined field could still turn on the provision."""
    reading = checked.reading
    if not provision.in_force:
        return f"its document, {provision.document.id}, is not in force"
    if provision.kind == terms.DISTRIBUTIVE:
        unexplained = "the reading does not choose it, and gives no reason"
        settled = "governing_provision" not in reading.causes
        return checked.reply.passed_over.get(provision.id, unexplained if settled else None)
    if reading.governing_provision is None:
        return "no provision governs, so it has nothing to apply to"
    if provision.kind == terms.ADMINISTRATIVE:
        field, why = "conditions", "the reading finds in it no condition on this source"
    else:
        field, why = "standard_source", "the reading does not take its standard from it"
    return None if field in reading.causes else why
