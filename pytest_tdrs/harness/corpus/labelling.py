"""The rows that `tdrs label` adds to `gold.csv`, for a person to fill in."""

import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

from pytest_tdrs.harness.corpus.sheet import Sheet, read_sheet
from pytest_tdrs.harness.corpus.sheet_writing import extend_sheet, start_sheet
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook

_WIDEST_CELL = 1000


def blank_row(request: str) -> dict[str, str]:
    columns = (*terms.KEY_FIELDS, "reviewed_by", "prefilled_by")
    return {"request": request} | dict.fromkeys(columns, "")


def context(pack: Pack) -> dict[str, str]:
    """Columns that are there for the person alone. They hint at no answer."""
    cells = {"asked": f"{pack.source} for {pack.category}; requester is {pack.requester_class}"}
    # A whole instrument's kinds are guesses, which would lead the person astray.
    kinds = (
        () if pack.whole_instrument else (terms.DISTRIBUTIVE, terms.PURPOSE, terms.ADMINISTRATIVE)
    )
    if person := pack.person:
        cells["asked"] += f": {person.name}, {person.relation}".rstrip(", ")
    for kind in kinds:
        in_force = (p.id for p in pack.provisions.values() if p.kind == kind and p.in_force)
        cells[f"{kind.lower()}_in_force"] = " ".join(in_force) or "none"
    return {column: textwrap.shorten(cell, _WIDEST_CELL) for column, cell in cells.items()}


def add_rows(path: Path, rows: Sequence[Mapping[str, str]]) -> None:
    if sheet := read_sheet(path):
        prefilled = any(row["prefilled_by"] for row in rows)
        extend_sheet(path, sheet, rows, _columns_to_add(sheet, prefilled=prefilled))
    else:
        start_sheet(path, rows)


def guide(rulebook: Rulebook) -> dict[str, str]:
    """What to write in each column."""
    return {
        "governing_provision": "The id of the provision that governs. If the instrument is silent,"
        " write none and leave the next five blank.",
        "modality": " or ".join(rulebook.modalities),
        "standard_kind": ", ".join(rulebook.standard_kinds),
        "standard_source": f"The governing provision's id. For {terms.PURPOSE_IMPLIED}, the"
        f" PURPOSE provision's. For {terms.NO_STANDARD}, none.",
        "standard_reach": ", ".join(terms.REACHES),
        "conditions": "none, or each condition with the provision that states it, as in"
        f" {rulebook.condition_names[0]} PRV-1; {terms.OTHER_CONDITION} PRV-2."
        f" The conditions: {', '.join(rulebook.condition_names)}",
        "reviewed_by": "Your name, once you have checked the row against its pack. Until then"
        " the pack has no label.",
    }


def _columns_to_add(sheet: Sheet, *, prefilled: bool) -> dict[str, list[str]]:
    needed = (*terms.KEY_FIELDS, *(("reviewed_by", "prefilled_by") if prefilled else ()))
    added = {name: [""] * len(sheet.records) for name in needed if name not in sheet.columns}
    if "reviewed_by" in added:
        # The new column must not turn a row that counted as a label into an unreviewed one.
        old = (dict(zip(sheet.columns, record.cells, strict=False)) for record in sheet.records)
        added["reviewed_by"] = ["" if row.get("prefilled_by") else "not recorded" for row in old]
    return added
