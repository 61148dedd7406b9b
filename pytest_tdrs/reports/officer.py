"""One reading, set out for a trust officer, or as JSON."""

from collections.abc import Iterator

import msgspec

from pytest_tdrs.reports.text import wrapped
from pytest_tdrs.run.accept import hit_in_words
from pytest_tdrs.run.assemble import asked_in_words
from pytest_tdrs.run.bench import Checked
from pytest_tdrs.standard import terms
from pytest_tdrs.standard.pack import Pack, Provision
from pytest_tdrs.standard.reading import Condition, Reading
from pytest_tdrs.standard.rulebook import Rulebook
from pytest_tdrs.standard.terms import UNDETERMINED


def reading_as_json(checked: Checked, rulebook: Rulebook) -> dict[str, object]:
    reading = checked.reading
    shown = {field: reading[field] for field in ("request", *terms.FIELDS)}
    if not isinstance(reading.conditions, str):
        shown["conditions"] = [msgspec.structs.replace(c, record=None) for c in reading.conditions]
    shown |= {
        "cap_hits": checked.cap_hits,
        "causes": {field: str(cause) for field, cause in reading.causes.items()},
        "flags": reading.flags,
        "doubts": checked.reply.doubts,
        "guesses": checked.reply.guesses,
        "decision_state": rulebook.decision_state,
    }
    return dict(msgspec.to_builtins(shown))


def for_an_officer(pack: Pack, checked: Checked, reader: str, rulebook: Rulebook) -> Iterator[str]:
    reading, reply = checked.reading, checked.reply
    yield from wrapped(f"{pack.request}, account {pack.account}, read by {reader}")
    yield from wrapped(f"Asked: {asked_in_words(pack)}")
    step = f"{pack.procedure.step} ({pack.procedure.id})" if pack.procedure else "none in force"
    sections = {
        f"Reading: {reading.reading_verdict}": list(_governing(pack, reading)),
        f"Conditions: {reading.conditions_verdict}": list(_conditions(pack, reading, rulebook)),
        "A person must read": list(_to_read(pack, checked)),
        "Guessed, not recognised": [f'{g.provision}: "{g.words}"' for g in reply.guesses],
        "Passed over": list(_passed_over(pack, checked)),
        "Documents in force": [", ".join(reading.documents) or "none"],
        "Procedure step": [step],
        "Warnings": list(reading.flags),
        "The reply breaks the cap": [hit_in_words(hit) for hit in checked.cap_hits],
    }
    for heading, paragraphs in sections.items():
        if paragraphs or ":" in heading:
            yield from ("", heading)
            for paragraph in paragraphs:
                yield from wrapped(paragraph, "  ", hang=4)
    yield from ("", rulebook.decision_state)


def _cited(provision: Provision) -> str:
    article = f"{provision.article} of " if provision.article else "in "
    return f"{provision.id}, {article}{provision.document.id}"


def _governing(pack: Pack, reading: Reading) -> Iterator[str]:
    if reading.governing_provision is None:
        if pack.requester_class == terms.NOT_NAMED:
            yield f"Block 4 does not name {pack.requester}, so no provision reaches this requester."
        yield (
            f"Looked for a provision in force that grants {pack.source}, for {pack.category} or any"
            f" other purpose, to a {pack.requester_class} requester, and found none."
        )
        return
    if provision := pack.provisions.get(reading.governing_provision):
        yield f"{_cited(provision)}:"
        yield f'"{provision.text}"'
    yield f"Modality: {reading.modality}"
    source = reading.standard_source
    yield f"Standard: {reading.standard_kind}{f', from {source}' * bool(source)}"
    if (purpose := pack.provisions.get(source or "")) and purpose is not provision:
        yield f'"{purpose.text}"'
    yield f"Reach for {pack.category}: {reading.standard_reach}"


def _conditions(pack: Pack, reading: Reading, rulebook: Rulebook) -> Iterator[str]:
    for condition in () if isinstance(reading.conditions, str) else reading.conditions:
        stated = f"{condition.condition}, stated by {_cited(pack.provisions[condition.provision])}"
        yield f"{stated}: {condition.evidence}. {_evidence(pack, condition, rulebook)}"


def _evidence(pack: Pack, condition: Condition, rulebook: Rulebook) -> str:
    if condition.condition == terms.OTHER_CONDITION:
        return (
            f'No kind of record evidences it. Read: "{pack.provisions[condition.provision].text}"'
        )
    remarks = []
    for record in pack.records:
        if record.id == condition.record:
            return f"{record.id} is {record.status}, dated {record.dated}."
        if f"CP-{record.kind}" != condition.condition:
            continue
        if record.subject.upper() != pack.request.upper():
            remarks.append(f"{record.id} is about {record.subject}.")
        elif record.status not in rulebook.vocabulary.evidence_statuses:
            remarks.append(f"{record.id} is {record.status}.")
        else:
            remarks.append(f"{record.id} is dated {record.dated}, after the pack.")
    return " ".join(remarks) or "Block 6 has no record of this kind."


def _to_read(pack: Pack, checked: Checked) -> Iterator[str]:
    causes = checked.reading.causes
    for cause in dict.fromkeys(causes.values()):
        fields = ", ".join(field for field in terms.FIELDS if causes.get(field) == cause)
        yield f"{UNDETERMINED} ({cause}): {fields}"
    doubts = dict.fromkeys((d.provision, d.reason, d.words) for d in checked.reply.doubts)
    for identifier, reason, words in doubts:
        provision = pack.provisions[identifier]
        yield f'{_cited(provision)}, line {provision.line}, {reason}: "{words}"'


def _passed_over(pack: Pack, checked: Checked) -> Iterator[str]:
    reading = checked.reading
    for document in pack.documents:
        if document.set_aside:
            yield f"{document.id} is not in force: {document.set_aside}."
    used = {reading.governing_provision, reading.standard_source}
    used |= {doubt.provision for doubt in checked.reply.doubts}
    if not isinstance(reading.conditions, str):
        used |= {condition.provision for condition in reading.conditions}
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
        return None if "conditions" in reading.causes else "it sets no condition on this source"
    return None if "standard_source" in reading.causes else "it does not supply the standard"
