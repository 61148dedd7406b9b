"""Checks an answer against its pack, and derives the rest. A fault is never silence."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

from pytest_tdrs.harness.answers.envelope import UnusableError, encodable, lower_case_keys, shown
from pytest_tdrs.harness.answers.recheck import check_each, rechecked, term
from pytest_tdrs.harness.reading import ABSTAINED, MISSING, Reading
from pytest_tdrs.names import as_term
from pytest_tdrs.trust.standard import reading, terms
from pytest_tdrs.trust.standard.flags import flags_of
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.terms import UNDETERMINED


def recheck(answer: object, pack: Pack, rulebook: Rulebook, failure: str | None = None) -> Reading:
    return rechecked(answer, pack, failure, partial(fields_of, rulebook=rulebook))


def fields_of(given: Mapping[str, Any], pack: Pack, rulebook: Rulebook) -> dict[str, Any]:
    if "request" not in given:
        raise UnusableError(MISSING, "request, so the reply could be for any pack")
    values, causes = check_each(given, _FieldChecker(pack, rulebook).checks())
    # A quote is judged against the provision named, and an empty list of conditions is a claim
    # about that provision. Neither survives an unusable name.
    if cause := causes.get("governing_provision"):
        causes.setdefault("operative_words", cause)
        if cause != ABSTAINED and not values.get("conditions"):
            causes.setdefault("conditions", cause)
    values = {f: UNDETERMINED if f in causes else values[f] for f in terms.READ_FIELDS}
    causes |= {field: causes[root] for field, root in terms.DERIVED_FROM.items() if root in causes}
    governing, note = values["governing_provision"], given.get("cover_note")
    values |= {
        "governing_document": reading.governing_document(governing, pack),
        "reading_verdict": reading.reading_verdict(governing),
        "conditions_verdict": reading.conditions_verdict(values["conditions"]),
        "requester_class": pack.requester_class,
        "documents": tuple(document.id for document in pack.documents if not document.set_aside),
        "procedure_step": pack.procedure.step if pack.procedure else None,
        "causes": causes,
        "cover_note": encodable(note) if isinstance(note, str) else "",
    }
    return values | {"flags": tuple(flags_of(Reading(**values), given, pack, rulebook))}


class _FieldChecker:
    def __init__(self, pack: Pack, rulebook: Rulebook) -> None:
        self._pack = pack
        self._rulebook = rulebook
        self._printed = {as_term(identifier): identifier for identifier in pack.provisions}

    def checks(self) -> dict[str, Callable[[object], object]]:
        def unless_null(check: Callable[..., str], *more: object) -> Callable[[object], object]:
            return lambda value: None if value is None else check(value, *more)

        return {
            "governing_provision": unless_null(self._provision),
            "modality": unless_null(_listed, self._rulebook.modalities),
            "standard_kind": unless_null(_listed, self._rulebook.standard_kinds),
            "standard_source": unless_null(self._provision),
            "standard_reach": unless_null(_listed, terms.REACHES),
            "conditions": self._conditions,
            "operative_words": unless_null(_quote),
        }

    def _provision(self, value: object) -> str:
        if (found := term(value)) not in self._printed:
            raise UnusableError("id not in the pack", shown(value))
        return self._printed[found]

    def _conditions(self, value: object) -> tuple[reading.Condition, ...]:
        if not isinstance(value, list | tuple) or not all(isinstance(c, Mapping) for c in value):
            raise UnusableError("wrong shape", f"{shown(value)} is no list of conditions")
        names = self._rulebook.condition_names
        pairs = [
            (_listed(entry.get("condition"), names), self._provision(entry.get("provision")))
            for entry in map(lower_case_keys, value)
        ]
        return reading.with_evidence(pairs, self._pack, self._rulebook)


def _listed(value: object, vocabulary: Collection[str]) -> str:
    if (found := term(value)) not in vocabulary:
        raise UnusableError("value outside the vocabulary", shown(value))
    return found


def _quote(value: object) -> str:
    if not isinstance(value, str):
        raise UnusableError("wrong shape", f"{shown(value)} is no quote")
    return encodable(" ".join(value.split()))
