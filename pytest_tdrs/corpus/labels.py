"""Checks one row of the key against its pack, and gives the reading that it expects."""

import json
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from pytest_tdrs import files
from pytest_tdrs.corpus.key import Row
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.standard import terms
from pytest_tdrs.standard.answer import quote_from
from pytest_tdrs.standard.pack import Pack, Provision
from pytest_tdrs.standard.reading import Reading
from pytest_tdrs.standard.recheck import recheck
from pytest_tdrs.standard.rulebook import Rulebook

_CONDITIONS_HINT = (
    "In a sheet, write none, or pairs as in CP-WRITTEN-REQUEST PRV-1; CP-OTHER PRV-2."
)


def check_label(row: Row, pack: Pack, rulebook: Rulebook) -> tuple[Reading, list[TdrsError]]:
    """The expected reading, which may be used only if there is no fault."""
    label = {field: row.values[field] for field in terms.KEY_FIELDS if field in row.values}
    expected = recheck({"request": pack.request, "operative_words": None, **label}, pack, rulebook)
    faults = list(_unusable_fields(row, expected, pack, rulebook))
    if not faults:
        faults = [(what, "Correct the label.") for what in _ruled_out(expected, pack)]
        faults += _derived_disagreements(row, expected)
    governing = pack.provisions.get(expected.governing_provision or "")
    quote = quote_from(governing, rulebook) if governing else None
    return replace(expected, operative_words=quote, flags=()), [
        TdrsError(f"{pack.request}: {what}", where=row.where, mend=mend) for what, mend in faults
    ]


def label_digest(row: Row) -> str:
    """Of the six reading fields alone, however the row spells or orders them."""
    spelt = [_comparable(row.values.get(field)) for field in terms.KEY_FIELDS]
    return files.digest(json.dumps(spelt))


def _comparable(value: Any) -> str | list[str] | None:
    if isinstance(value, list | tuple):
        return sorted({_entry(entry) for entry in value})
    return None if value is None else str(value).strip().upper()


def _entry(entry: object) -> str:
    parts = (
        (entry.get("condition"), entry.get("provision")) if isinstance(entry, dict) else (entry,)
    )
    return " ".join(str(part).strip().upper() for part in parts)


def _unusable_fields(
    row: Row, expected: Reading, pack: Pack, rulebook: Rulebook
) -> Iterator[tuple[str, str]]:
    provisions = f"The pack prints {', '.join(list(pack.provisions)[:20])}; or write none."
    advice = {
        "governing_provision": provisions,
        "modality": f"Use one of: {', '.join(rulebook.modalities)}.",
        "standard_kind": f"Use one of: {', '.join(terms.STANDARD_KINDS)}.",
        "standard_source": provisions,
        "standard_reach": f"Use one of: {', '.join(terms.REACHES)}.",
        "conditions": f"{_CONDITIONS_HINT} The names: {', '.join(rulebook.condition_names)}.",
    }
    for field in terms.KEY_FIELDS:
        cause = expected.causes.get(field)
        if field not in row.values:
            yield f"{field} is not filled in", advice[field]
        elif cause and not (field == "conditions" and row.values[field] == []):
            yield f"{field}: {cause}", advice[field]


def _ruled_out(label: Reading, pack: Pack) -> Iterator[str]:
    if label.governing_provision is None:
        for field in terms.KEY_FIELDS:
            if getattr(label, field):
                yield f"no provision governs, so {field} must be none"
        return
    governing = pack.provisions[label.governing_provision]
    yield from _misplaced("governing_provision", governing, terms.DISTRIBUTIVE)
    if pack.requester_class == terms.NOT_NAMED:
        yield f"no provision can govern, because block 4 does not name {pack.requester}"
    for field in ("modality", "standard_kind", "standard_reach"):
        if getattr(label, field) is None:
            yield f"a provision governs, so {field} cannot be none"
    yield from _ruled_out_standard(label, pack)
    assert not isinstance(label.conditions, str)
    for condition in label.conditions:
        if condition.provision != governing.id:
            stating = pack.provisions[condition.provision]
            yield from _misplaced("conditions", stating, terms.ADMINISTRATIVE)


def _ruled_out_standard(label: Reading, pack: Pack) -> Iterator[str]:
    kind, source = label.standard_kind, label.standard_source
    if kind is None:
        return
    has_words = kind in (terms.ASCERTAINABLE, terms.PURPOSE_IMPLIED)
    if label.standard_reach and has_words == (label.standard_reach == terms.NOT_APPLICABLE):
        yield f"{kind} cannot have the reach {label.standard_reach}"
    if kind == terms.NO_STANDARD:
        if source:
            yield f"{kind} has no standard_source"
        if purposes := pack.in_force(terms.PURPOSE):
            yield f"{kind} is ruled out, because the PURPOSE provision {purposes[0].id} is in force"
    elif kind != terms.PURPOSE_IMPLIED:
        if source != label.governing_provision:
            yield f"with {kind}, standard_source is the governing provision"
    elif source:
        yield from _misplaced("standard_source", pack.provisions[source], terms.PURPOSE)
    else:
        yield f"with {kind}, standard_source is a PURPOSE provision"


def _misplaced(field: str, provision: Provision, kind: str) -> Iterator[str]:
    if why := provision.document.set_aside:
        yield f"{field}: {provision.id} is not in force, because {provision.document.id} is {why}"
    if provision.kind != kind:
        yield f"{field}: {provision.id} is {provision.kind}, not {kind}"


def _derived_disagreements(row: Row, expected: Reading) -> Iterator[tuple[str, str]]:
    for field in (*terms.DERIVED_FIELDS, *terms.FREE_FIELDS):
        derived = getattr(expected, field)
        if field in row.values and _comparable(row.values[field]) != _comparable(derived):
            yield (
                f"{field} is given as {row.values[field]}, but the pack makes it {derived}",
                "Correct the reading, or leave this derived field out.",
            )
