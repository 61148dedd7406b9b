"""Checks an answer against its pack, and derives the rest. A fault is never silence."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

from pytest_tdrs.harness.answers.envelope import UnusableError, encodable, lower_case_keys, shown
from pytest_tdrs.harness.answers.recheck import check_each, rechecked, term
from pytest_tdrs.harness.reading import ABSTAINED, MISSING, Reading
from pytest_tdrs.names import as_term
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.conditions import conditions_verdict, with_evidence
from pytest_tdrs.trust.standard.flags import flags_of
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.terms import UNDETERMINED


def recheck(answer: object, pack: Pack, rulebook: Rulebook, failure: str | None = None) -> Reading:
    return rechecked(answer, pack, failure, partial(fields_of, rulebook=rulebook))


def fields_of(given: Mapping[str, Any], pack: Pack, rulebook: Rulebook) -> dict[str, Any]:
    if "request" not in given:
        raise UnusableError(MISSING, "request, so the reply could be for any pack")
    checks = {field: partial(_checked, field, pack, rulebook) for field in terms.READ_FIELDS}
    values, causes = check_each(given, checks)
    # A quote is judged against the provision named, and an empty list of conditions is a claim
    # about that provision. Neither survives an unusable name.
    if cause := causes.get("governing_provision"):
        causes.setdefault("operative_words", cause)
        if cause != ABSTAINED and not values.get("conditions"):
            causes.setdefault("conditions", cause)
    values = {f: UNDETERMINED if f in causes else values[f] for f in terms.READ_FIELDS}
    causes |= {field: causes[root] for field, root in terms.DERIVED_FROM.items() if root in causes}
    governing, note = values["governing_provision"], given.get("cover_note")
    provision = pack.provisions.get(governing)
    values |= {
        "governing_document": provision.document.id if provision else governing,
        "reading_verdict": terms.TERMS_STATED if provision else governing or terms.SILENT,
        "conditions_verdict": conditions_verdict(values["conditions"]),
        "requester_class": pack.requester_class,
        "documents": tuple(document.id for document in pack.documents if not document.set_aside),
        "procedure_step": pack.procedure.step if pack.procedure else None,
        "causes": causes,
        "cover_note": encodable(note) if isinstance(note, str) else "",
    }
    return values | {"flags": tuple(flags_of(Reading(**values), given, pack, rulebook))}


def as_printed(part: str, value: object, pack: Pack | None, rulebook: Rulebook) -> str:
    """The term that `part` of an answer takes, or else the id. Without a pack, any id will do."""
    found = term(value)
    if (vocabulary := rulebook.vocabularies.get(part)) is not None:
        if found not in vocabulary:
            raise UnusableError("value outside the vocabulary", shown(value))
    elif pack and not (found := _ids(pack).get(found, "")):
        raise UnusableError("id not in the pack", shown(value))
    return found


@lru_cache(maxsize=1)
def _ids(pack: Pack) -> dict[str, str]:
    return {as_term(identifier): identifier for identifier in pack.provisions}


def _checked(field: str, pack: Pack, rulebook: Rulebook, value: object) -> object:
    if field == "conditions":
        printed = partial(as_printed, pack=pack, rulebook=rulebook)
        if not isinstance(value, list | tuple) or not all(isinstance(c, Mapping) for c in value):
            raise UnusableError("wrong shape", f"{shown(value)} is no list of conditions")
        pairs = [
            (printed("condition", each.get("condition")), printed("id", each.get("provision")))
            for each in map(lower_case_keys, value)
        ]
        return with_evidence(pairs, pack, rulebook)
    if value is None:
        return None
    if field != "operative_words":
        return as_printed(field, value, pack, rulebook)
    if not isinstance(value, str):
        raise UnusableError("wrong shape", f"{shown(value)} is no quote")
    return encodable(" ".join(value.split()))
