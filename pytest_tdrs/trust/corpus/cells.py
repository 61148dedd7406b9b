"""How a label is spelt in a sheet's cells, in both directions."""

import re
from collections.abc import Mapping
from typing import Any

from pytest_tdrs import strict_json
from pytest_tdrs.names import plain
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.reading import Reading

_NOTHING = ("NONE", "NULL", "[]")
_NULLABLE = (*terms.KEY_FIELDS[:-1], "governing_document", "procedure_step")
_ITEM = r"[^\s,;|]+"
_PAIR = re.compile(rf"([\w-]+)(?: ?\(({_ITEM})\)|[ :@=]+({_ITEM}))[ ,;|]*")


def to_cells(reading: Reading) -> dict[str, str]:
    """An undetermined field is left blank, for a person to settle."""
    cells = {}
    for field in terms.KEY_FIELDS:
        value = getattr(reading, field)
        if isinstance(value, tuple):
            value = "; ".join(f"{entry.condition} {entry.provision}" for entry in value)
        cells[field] = "" if value == terms.UNDETERMINED else value or "none"
    return cells


def from_cells(cells: Mapping[str, str]) -> dict[str, Any]:
    """The values that the same row would have in JSON. A blank cell gives none."""
    values: dict[str, Any] = {column: plain(cell) for column, cell in cells.items() if cell}
    for column, cell in values.items():
        if column in _NULLABLE and cell.upper() in _NOTHING:
            values[column] = None
        elif column in ("standard_kind", "standard_reach"):
            values[column] = re.sub("[ _]", "-", cell).upper()
        elif column in ("conditions", "documents", "families"):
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
