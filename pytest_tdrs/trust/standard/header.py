"""A pack's header: who asks for what, and when."""

import re
from datetime import date

from msgspec import Struct

from pytest_tdrs.errors import excerpt
from pytest_tdrs.names import as_name
from pytest_tdrs.trust.standard.lines import Line
from pytest_tdrs.trust.standard.rulebook import EDITIONS, Rulebook

_LABELS = (
    "TRUST DISTRIBUTION REQUEST",
    "PACK DATE",
    "STANDARD",
    "ACCOUNT",
    "REQUEST DATE",
    "REQUESTED BY",
    "SOURCE",
    "CATEGORY",
    "DECLARED SCOPE",
)
_OPTIONAL_WITH_A_WHOLE_INSTRUMENT = ("PACK DATE", "DECLARED SCOPE")
_FILE = re.compile(r"[^\s,;]+")
_OUT_OF_SCOPE = "OUT OF SCOPE"
_LABEL = re.compile(rf"(?<!\S)({'|'.join(_LABELS)}|{_OUT_OF_SCOPE})(?: ?:|(?!\S))", re.IGNORECASE)


class Header(Struct, frozen=True):
    request: str
    pack_date: date | None
    account: str
    request_date: date
    requester: str
    source: str
    category: str


class _Entry(Struct, frozen=True):
    line: Line
    value: str

    def to_words(self) -> str:
        """Words after a wide gap are under a label that we do not know, and no part of this."""
        if " " in self.value and not any(self.value in cell for cell in self.line.wide_cells):
            raise self.line.fault(
                f"the header has words that belong to no label, in: {excerpt(self.value)}",
                "Move them to block [1] or to the memo.",
            )
        return self.value.rstrip(".,;")


def parse_header(lines: list[Line], rulebook: Rulebook) -> Header:
    entries = _entries(lines)
    if standard := entries.get("STANDARD"):
        _check_standard(standard, rulebook)
    whole = rulebook.whole_instruments
    for label in _LABELS:
        if whole and label in _OPTIONAL_WITH_A_WHOLE_INSTRUMENT and label not in entries:
            continue
        if label not in entries or not entries[label].value.strip(".,;"):
            at = entries[label].line if label in entries else lines[0]
            raise at.fault(f"the header gives no value for {label}", "Add it above block [1].")
    if scope := entries.get("DECLARED SCOPE"):
        _check_scope(scope, entries.get(_OUT_OF_SCOPE), rulebook)
    title, packed, asked = entries[_LABELS[0]], entries.get("PACK DATE"), entries["REQUEST DATE"]
    requester, source = entries["REQUESTED BY"], entries["SOURCE"]
    return Header(
        request=title.line.to_id(title.value),
        pack_date=packed.line.to_date(packed.value) if packed else None,
        account=entries["ACCOUNT"].to_words(),
        request_date=asked.line.to_date(asked.value),
        requester=requester.to_words() if whole else requester.line.to_id(requester.value),
        source=source.line.to_term("SOURCE", source.value, rulebook.sources),
        category=as_name(entries["CATEGORY"].to_words()),
    )


def _check_standard(entry: _Entry, rulebook: Rulebook) -> None:
    name = as_name(entry.value)
    if not name or name == as_name(rulebook.name):
        return
    raise entry.line.fault(
        f"the pack is under {excerpt(entry.value)}, but the rulebook is {rulebook.name}",
        f'A corpus is of one edition. For this pack, set standard = "{name}" under [tool.tdrs],'
        " in place of any `rulebook`."
        if name in EDITIONS
        else "Correct the pack, or name its rulebook in the `rulebook` setting.",
    )


def _entries(lines: list[Line]) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    for line in lines:
        parts = _LABEL.split(line.text)
        if parts[0]:
            raise line.fault(
                f"the header has words that belong to no label: {excerpt(parts[0].strip())}",
                f"Start each header line with one of {', '.join(_LABELS[1:])}.",
            )
        for label, value in zip(parts[1::2], parts[2::2], strict=True):
            if label.upper() in entries:
                raise line.fault(f"the header gives {label.upper()} twice", "Keep one.")
            entries[label.upper()] = _Entry(line, value.strip())
    return entries


def _check_scope(entry: _Entry, outside: _Entry | None, rulebook: Rulebook) -> None:
    inside = _FILE.findall(entry.value.upper().removeprefix("FILES "))
    declared = set(inside), set(_FILE.findall(outside.value.upper()) if outside else ())
    scope = rulebook.scope
    if declared != (set(scope.files), set(scope.out_of_scope)):
        raise entry.line.fault(
            "the DECLARED SCOPE disagrees with the rulebook",
            f"The rulebook has FILES {', '.join(scope.files)}, and out of scope"
            f" {', '.join(scope.out_of_scope) or 'none'}.",
        )
