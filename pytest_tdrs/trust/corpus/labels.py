"""Checks one row of the key against its pack, and gives the reading that it expects."""

import reprlib
from collections.abc import Collection, Iterator
from typing import Any

from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.harness.task_parts import Fault, Values
from pytest_tdrs.names import as_term
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.answer import quote_from
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.ruled_out import ruled_out

_PAIRS = "Write none ([] in JSON), or pairs as in CP-WRITTEN-REQUEST PRV-1; CP-OTHER PRV-2."


def expect(
    row: Values, pack: Pack | None, rulebook: Rulebook
) -> tuple[dict[str, Any], list[Fault]]:
    """Without its pack, a row's ids cannot be checked."""
    fields = _Fields(row, pack, rulebook)
    if not (pack and (reading := fields.reading)):
        return fields.sound, fields.faults
    faults = [
        *fields.faults,
        *((what, "Correct the label.") for what in ruled_out(reading, pack)),
        *_derived_disagreements(row, reading, fields.unsound),
    ]
    governing = pack.provisions.get(reading.governing_provision or "")
    quote = quote_from(governing, rulebook) if governing else None
    return {field: reading[field] for field in terms.FIELDS} | {"operative_words": quote}, faults


def comparable(row: Values) -> dict[str, object]:
    return {field: _comparable(row.get(field)) for field in terms.KEY_FIELDS}


class _Fields:
    """Sorts a row's reading fields into the sound and the faulty."""

    def __init__(self, values: Values, pack: Pack | None, rulebook: Rulebook) -> None:
        self.pack = pack
        self._printed = {identifier.upper() for identifier in pack.provisions} if pack else set()
        self._vocabularies: dict[str, Collection[str]] = {
            "modality": rulebook.modalities,
            "standard_kind": rulebook.standard_kinds,
            "standard_reach": terms.REACHES,
            "condition": rulebook.condition_names,
        }
        self.faults: list[Fault] = []
        self.sound: dict[str, Any] = dict.fromkeys(terms.KEY_FIELDS, terms.UNDETERMINED)
        self.unsound: set[str] = set()
        for field in terms.KEY_FIELDS:
            known = len(self.faults)
            if _comparable(values.get(field, terms.UNDETERMINED)) == terms.UNDETERMINED:
                self.faults.append((f"{field} is not filled in", self._advice(field)))
            elif field == "conditions":
                self._check_conditions(values[field])
            elif values[field] is None or self._is_known(field, values[field]):
                self.sound[field] = values[field]
            if len(self.faults) > known:
                self.unsound.add(field)
        # What is sound is still checked, with the rest left undetermined.
        self.reading = _rechecked(self.sound, pack, rulebook) if pack else None

    def _check_conditions(self, given: object) -> None:
        if not isinstance(given, list) or not all(isinstance(entry, dict) for entry in given):
            what = f"conditions: {reprlib.repr(given)} is no list of conditions with provisions"
            self.faults.append((what, _PAIRS))
            return
        self.sound["conditions"] = []
        for entry in given:
            # Both are checked, so that both faults are listed.
            condition_known = self._is_known("condition", entry.get("condition"))
            provision_known = self._is_known("a condition's provision", entry.get("provision"))
            if condition_known and provision_known:
                self.sound["conditions"].append(entry)

    def _is_known(self, field: str, value: object) -> bool:
        term = as_term(value) if isinstance(value, str) else ""
        if field in self._vocabularies:
            known, why = term in self._vocabularies[field], "is outside the vocabulary"
        else:
            known, why = not self.pack or term in self._printed, "is not in the pack"
        if not known:
            self.faults.append((f"{field}: {reprlib.repr(value)} {why}", self._advice(field, term)))
        return known

    def _advice(self, field: str, given: str = "") -> str:
        if field == "conditions":
            return _PAIRS
        if field in self._vocabularies:
            return f"Use one of: {', '.join(self._vocabularies[field])}."
        ids = [*self.pack.provisions] if self.pack else []
        # A person who reads an instrument writes 4.2, and not WILL/4.2.
        meant = [name for name in ids if name.upper().partition("/")[2] in given.split()]
        printed = f": {', '.join((meant or ids)[:20])}" if ids else ""
        alternative = " Or write none (null in JSON)." if field in terms.KEY_FIELDS else ""
        return f"Use a provision of the pack{printed}.{alternative}"


def _rechecked(values: dict[str, Any], pack: Pack, rulebook: Rulebook) -> Reading:
    label = {field: values[field] for field in terms.KEY_FIELDS}
    return recheck({"request": pack.request, "operative_words": None, **label}, pack, rulebook)


def _derived_disagreements(row: Values, reading: Reading, unsound: set[str]) -> Iterator[Fault]:
    for field in (*terms.DERIVED_FIELDS, *terms.FREE_FIELDS):
        if field not in row or terms.DERIVED_FROM.get(field) in unsound:
            continue
        given, derived = row[field], reading[field]
        if _comparable(given) != _comparable(derived):
            source = "the reading" if field in terms.DERIVED_FROM else "the pack"
            yield (
                f"{field} is given as {_spelt(given)}, but {source} makes it {_spelt(derived)}",
                "Correct one of them, or leave this derived field out.",
            )


def _spelt(value: object) -> str:
    spelt = _comparable(value) or "none"
    return (spelt if isinstance(spelt, str) else ", ".join(spelt))[:200]


def _comparable(value: Any) -> str | list[str] | None:
    if isinstance(value, list | tuple):
        return sorted({_entry(entry) for entry in value})
    return None if value is None else as_term(str(value))


def _entry(entry: object) -> str:
    parts = (
        (entry.get("condition"), entry.get("provision")) if isinstance(entry, dict) else (entry,)
    )
    return " ".join(as_term(str(part)) for part in parts)
