"""Checks one row of the key against its pack, and gives the reading that it expects."""

from collections.abc import Iterator
from typing import Any

from pytest_tdrs.harness.answers.envelope import UnusableError, shown
from pytest_tdrs.harness.answers.recheck import term
from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.harness.task_parts import Fault, Values
from pytest_tdrs.names import as_term
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.answer import quote_from
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.recheck import as_printed, fields_of
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.ruled_out import ruled_out

_PAIRS = "Write none ([] in JSON), or pairs as in CP-WRITTEN-REQUEST PRV-1; CP-OTHER PRV-2."


def expect(
    row: Values, pack: Pack | None, rulebook: Rulebook
) -> tuple[dict[str, Any], list[Fault]]:
    """Without its pack, a row's ids cannot be checked."""
    sound: dict[str, Any] = dict.fromkeys(terms.KEY_FIELDS, terms.UNDETERMINED)
    faults: list[Fault] = []
    unsound = set()
    for field in terms.KEY_FIELDS:
        given = row.get(field, terms.UNDETERMINED)
        if found := list(_faults_in(field, given, pack, rulebook)):
            faults += found
            unsound.add(field)
        if found and field == "conditions" and _is_pairs(given):
            sound[field] = [c for c in given if not any(_faults_in(field, [c], pack, rulebook))]
        elif not found:
            sound[field] = given
    if not pack:
        return sound, faults
    # What is sound is still checked, with the rest left undetermined.
    answer = {"request": pack.request, "operative_words": None, **sound}
    reading = Reading(**fields_of(answer, pack, rulebook))
    faults += ((what, "Correct the label.") for what in ruled_out(reading, pack))
    faults += _derived_disagreements(row, reading, unsound)
    governing = pack.provisions.get(reading.governing_provision or "")
    quote = quote_from(governing, rulebook) if governing else None
    return {field: reading[field] for field in terms.FIELDS} | {"operative_words": quote}, faults


def comparable(row: Values) -> dict[str, object]:
    return {field: _comparable(row.get(field)) for field in terms.KEY_FIELDS}


def _is_pairs(given: object) -> bool:
    return isinstance(given, list) and all(isinstance(entry, dict) for entry in given)


def _faults_in(field: str, given: Any, pack: Pack | None, rulebook: Rulebook) -> Iterator[Fault]:
    def unknown(part: str, value: object) -> Iterator[Fault]:
        try:
            as_printed(part, value, pack, rulebook)
        except UnusableError:
            why = "outside the vocabulary" if part in rulebook.vocabularies else "not in the pack"
            yield f"{part}: {shown(value)} is {why}", _advice(part, term(value), pack, rulebook)

    if term(given) == terms.UNDETERMINED:
        yield f"{field} is not filled in", _advice(field, "", pack, rulebook)
    elif field != "conditions":
        yield from () if given is None else unknown(field, given)
    elif not _is_pairs(given):
        yield f"conditions: {shown(given)} is no list of conditions with provisions", _PAIRS
    else:
        for entry in given:
            yield from unknown("condition", entry.get("condition"))
            yield from unknown("a condition's provision", entry.get("provision"))


def _advice(field: str, given: str, pack: Pack | None, rulebook: Rulebook) -> str:
    if field == "conditions":
        return _PAIRS
    if field in rulebook.vocabularies:
        return f"Use one of: {', '.join(rulebook.vocabularies[field])}."
    ids = [*pack.provisions] if pack else []
    # A person who reads an instrument writes 4.2, and not WILL/4.2.
    meant = [name for name in ids if name.upper().partition("/")[2] in given.split()]
    printed = f": {', '.join((meant or ids)[:20])}" if ids else ""
    alternative = " Or write none (null in JSON)." if field in terms.KEY_FIELDS else ""
    return f"Use a provision of the pack{printed}.{alternative}"


def _derived_disagreements(row: Values, reading: Reading, unsound: set[str]) -> Iterator[Fault]:
    for field in (*terms.DERIVED_FIELDS, *terms.FREE_FIELDS):
        if field not in row or terms.DERIVED_FROM.get(field) in unsound:
            continue
        given, derived = row[field], reading[field]
        if given != derived and _comparable(given) != _comparable(derived):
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
