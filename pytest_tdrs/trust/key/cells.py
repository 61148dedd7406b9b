"""How a label is spelt in a sheet's cells, in both directions."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from pytest_tdrs import strict_json
from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.names import as_term, plain
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.conditions import conditions_in
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook

_NOTHING = ("NONE", "NULL", "[]")
_NULLABLE = (*terms.KEY_FIELDS[:-1], "governing_document", "procedure_step")
_ITEM = r"[^\s,;|]+"
_PAIR = re.compile(rf"([\w-]+)(?: ?\(({_ITEM})\)|[ :@=]+({_ITEM}))[ ,;|]*")


def to_cells(reading: Reading) -> dict[str, str]:
    pairs = [f"{each.condition} {each.provision}" for each in conditions_in(reading)]
    return {"conditions": "; ".join(pairs)} if pairs else {}


def from_cells(cells: Mapping[str, str]) -> dict[str, Any]:
    """The values that the same row would have in JSON. A blank cell gives none."""
    for column, following in pairwise(cells):
        if column == "conditions" and as_term(cells[following]).startswith("CP-"):
            raise ValueError("the conditions run on into the next column")
    values: dict[str, Any] = {column: plain(cell) for column, cell in cells.items() if cell}
    for column, cell in values.items():
        if column in _NULLABLE and cell.upper() in _NOTHING:
            values[column] = None
        elif column in ("standard_kind", "standard_reach"):
            values[column] = re.sub("[ _]", "-", cell).upper()
        elif column in ("conditions", "documents"):
            values[column] = _listed(column, cell)
    return _implied(values) | values


def _implied(values: Mapping[str, Any]) -> dict[str, Any]:
    """A blank means "none" only where another cell of the row has already said so."""
    implied: dict[str, Any] = {}
    if "governing_provision" in values:
        silent = values["governing_provision"] is None
    else:
        silent = values.get("reading_verdict", "").upper() == terms.SILENT
    if silent:
        implied = dict.fromkeys(terms.KEY_FIELDS) | {"conditions": []}
    if values.get("conditions_verdict", "").upper() == terms.NO_CONDITIONS:
        implied["conditions"] = []
    if values.get("standard_kind") == terms.NO_STANDARD:
        implied["standard_source"] = None
    return implied


def _listed(column: str, cell: str) -> object:
    """The cell as it is, for the check to refuse, if it is no list."""
    if cell.upper() in _NOTHING:
        return []
    if cell.startswith("["):
        try:
            # pandas writes a list with single quotes.
            return strict_json.loads(cell.replace("'", '"'))
        except ValueError:
            return cell
    if column != "conditions":
        return re.findall(_ITEM, cell)
    pairs, place = [], 0
    while pair := _PAIR.match(cell, place):
        pairs.append({"condition": pair[1], "provision": pair[2] or pair[3]})
        place = pair.end()
    return pairs if place == len(cell) else cell


def context(pack: Pack) -> dict[str, str]:
    """Columns that are there for the person alone. They hint at no answer."""
    cells = {"asked": f"{pack.source} for {pack.category}; requester is {pack.requester_class}"}
    if person := pack.person:
        cells["asked"] += f": {person.name}, {person.relation}".rstrip(", ")
    if pack.whole_instrument:  # Its kinds are guesses, which would lead the person astray.
        return cells
    for kind in (terms.DISTRIBUTIVE, terms.PURPOSE, terms.ADMINISTRATIVE):
        in_force = (p.id for p in pack.provisions.values() if p.kind == kind and p.in_force)
        cells[f"{kind.lower()}_in_force"] = " ".join(in_force) or "none"
    return cells


def guide(rulebook: Rulebook) -> dict[str, str]:
    """What to write in each column."""
    one, other = ("WILL/4.2", "WILL/7") if rulebook.whole_instruments else ("PRV-1", "PRV-2")
    return {
        "governing_provision": "The id of the provision that governs. If the instrument is silent,"
        " write none and leave the next five blank.",
        "modality": " or ".join(rulebook.modalities),
        "standard_kind": ", ".join(rulebook.standard_kinds),
        "standard_source": f"The governing provision's id. For {terms.PURPOSE_IMPLIED}, the"
        f" PURPOSE provision's. For {terms.NO_STANDARD}, none.",
        "standard_reach": ", ".join(terms.REACHES),
        "conditions": "none, or each condition with the provision that states it, as in"
        f" {rulebook.condition_names[0]} {one}; {terms.OTHER_CONDITION} {other}."
        f" The conditions: {', '.join(rulebook.condition_names)}",
    }
