"""Turns whatever an arm said into a `Reading`. It fails closed: a fault is never silence."""

import reprlib
from collections.abc import Callable, Collection, Mapping
from typing import Any

from msgspec.structs import replace

from pytest_tdrs.harness.answers.envelope import (
    UnusableError,
    encodable,
    lower_case_keys,
    open_reply,
)
from pytest_tdrs.harness.reading import ABSTAINED, Cause
from pytest_tdrs.names import as_term
from pytest_tdrs.trust.standard import reading, terms
from pytest_tdrs.trust.standard.flags import flags_of
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.reading import Reading
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.terms import UNDETERMINED


def recheck(answer: object, pack: Pack, rulebook: Rulebook, failure: str | None = None) -> Reading:
    """`failure` names a call that came to nothing, whose text is then not trusted at all."""
    try:
        given = _answer_for(pack, answer, failure)
        values, causes = _FieldChecker(pack, rulebook).check_all(given)
    except UnusableError as unusable:
        given, values, causes = {}, {}, dict.fromkeys(terms.READ_FIELDS, unusable.cause)

    # A quote is judged against the provision named, and an empty list of conditions is a claim
    # about that provision. Neither survives an unusable name.
    if cause := causes.get("governing_provision"):
        causes.setdefault("operative_words", cause)
        if cause != ABSTAINED and not values.get("conditions"):
            causes.setdefault("conditions", cause)
    values |= dict.fromkeys(causes, UNDETERMINED)
    causes |= {field: causes[root] for field, root in terms.DERIVED_FROM.items() if root in causes}

    governing, note = values["governing_provision"], given.get("cover_note")
    checked = Reading(
        request=pack.request,
        **values,
        governing_document=reading.governing_document(governing, pack),
        reading_verdict=reading.reading_verdict(governing),
        conditions_verdict=reading.conditions_verdict(values["conditions"]),
        requester_class=pack.requester_class,
        documents=tuple(document.id for document in pack.documents if not document.set_aside),
        procedure_step=pack.procedure.step if pack.procedure else None,
        causes=causes,
        cover_note=encodable(note) if isinstance(note, str) else "",
        confidence=_confidence(given.get("confidence")),
    )
    return replace(checked, flags=tuple(flags_of(checked, given, pack, rulebook)))


def _answer_for(pack: Pack, reply: object, failure: str | None) -> dict[str, Any]:
    if failure:
        raise UnusableError(f"{failure} reply")
    given = lower_case_keys(open_reply(reply)[0])
    if "request" not in given:
        raise UnusableError("missing field", "request, so the reply could be for any pack")
    if _term(given["request"]) != as_term(pack.request):
        raise UnusableError("reply for another request", _shown(given["request"]))
    return given


class _FieldChecker:
    def __init__(self, pack: Pack, rulebook: Rulebook) -> None:
        self._pack = pack
        self._rulebook = rulebook
        self._printed = {as_term(identifier): identifier for identifier in pack.provisions}

    def check_all(self, given: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Cause]]:
        checks: dict[str, Callable[[object], object]] = {
            "governing_provision": self._provision,
            "modality": lambda value: _listed(value, self._rulebook.modalities),
            "standard_kind": lambda value: _listed(value, self._rulebook.standard_kinds),
            "standard_source": self._provision,
            "standard_reach": lambda value: _listed(value, terms.REACHES),
            "conditions": self._conditions,
            "operative_words": _quote,
        }
        values: dict[str, Any] = {}
        causes: dict[str, Cause] = {}
        for field, check in checks.items():
            if field not in given:
                causes[field] = Cause("missing field", field)
            elif _term(given[field]) == UNDETERMINED:
                causes[field] = ABSTAINED
            elif given[field] is None and field != "conditions":
                values[field] = None
            else:
                try:
                    values[field] = check(given[field])
                except UnusableError as unusable:
                    causes[field] = unusable.cause
        return values, causes

    def _provision(self, value: object) -> str:
        if (term := _term(value)) not in self._printed:
            raise UnusableError("id not in the pack", _shown(value))
        return self._printed[term]

    def _conditions(self, value: object) -> tuple[reading.Condition, ...]:
        if not isinstance(value, list | tuple) or not all(isinstance(c, Mapping) for c in value):
            raise UnusableError("wrong shape", f"{_shown(value)} is no list of conditions")
        names = self._rulebook.condition_names
        pairs = [
            (_listed(entry.get("condition"), names), self._provision(entry.get("provision")))
            for entry in map(lower_case_keys, value)
        ]
        return reading.with_evidence(pairs, self._pack, self._rulebook)


def _term(value: object) -> str:
    return as_term(value) if isinstance(value, str) else ""


def _shown(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        return type(value).__name__


def _listed(value: object, vocabulary: Collection[str]) -> str:
    if (term := _term(value)) not in vocabulary:
        raise UnusableError("value outside the vocabulary", _shown(value))
    return term


def _quote(value: object) -> str:
    if not isinstance(value, str):
        raise UnusableError("wrong shape", f"{_shown(value)} is no quote")
    return encodable(" ".join(value.split()))


def _confidence(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        return number if 0 <= (number := float(value)) <= 1 else None
    except (ValueError, OverflowError):
        return None
