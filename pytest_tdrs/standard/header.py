"""A pack's header: who asks for what, and when."""

import re
from datetime import date

from msgspec import Struct

from pytest_tdrs.standard.layout import Line
from pytest_tdrs.standard.rulebook import Rulebook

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
_LABEL = re.compile(rf"(?<!\S)({'|'.join(_LABELS)}):?(?!\S)", re.IGNORECASE)
_SCOPE = re.compile(r"FILES\b(.*?)(?:\bOUT OF SCOPE\b(.*))?")


class Header(Struct, frozen=True):
    request: str
    pack_date: date
    account: str
    request_date: date
    requester: str
    source: str
    category: str


class _Entry(Struct, frozen=True):
    line: Line
    value: str

    def to_id(self) -> str:
        if " " in self.value or not self.value.isprintable():
            raise self.line.fault(f"{self.value[:40]} is not one id", "An id is one word.")
        return self.value


def parse_header(lines: list[Line], rulebook: Rulebook) -> Header:
    entries = _entries(lines)
    for label in _LABELS:
        if label not in entries or not entries[label].value:
            at = entries[label].line if label in entries else lines[0]
            raise at.fault(f"the header gives no value for {label}", "Add it above block [1].")
    title, packed, standard, account, asked, requester, source, category, scope = (
        entries[label] for label in _LABELS
    )
    if standard.value.upper() != rulebook.name.upper():
        raise standard.line.fault(
            f"the pack is under {standard.value[:40]}, but the rulebook is {rulebook.name}",
            "Correct the pack, or name its rulebook in the `rulebook` setting.",
        )
    _check_scope(scope, rulebook)
    return Header(
        request=title.to_id(),
        pack_date=packed.line.to_date(packed.value),
        account=account.value,
        request_date=asked.line.to_date(asked.value),
        requester=requester.to_id(),
        source=source.line.to_term("SOURCE", source.value, rulebook.sources),
        category=category.value.upper().replace(" ", "-"),
    )


def _entries(lines: list[Line]) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    for line in lines:
        parts = _LABEL.split(line.text)
        if parts[0]:
            raise line.fault(
                f"the header has words that belong to no label: {parts[0][:40].strip()}",
                f"Start each header line with one of {', '.join(_LABELS[1:])}.",
            )
        for label, value in zip(parts[1::2], parts[2::2], strict=True):
            if label.upper() in entries:
                raise line.fault(f"the header gives {label.upper()} twice", "Keep one.")
            entries[label.upper()] = _Entry(line, value.strip())
    return entries


def _check_scope(entry: _Entry, rulebook: Rulebook) -> None:
    found = _SCOPE.fullmatch(entry.value.upper())
    declared = [set(re.findall(r"[^\s,;]+", part)) for part in found.groups("")] if found else []
    scope = rulebook.scope
    if declared != [set(scope.files), set(scope.out_of_scope)]:
        raise entry.line.fault(
            "the DECLARED SCOPE disagrees with the rulebook",
            f"The rulebook has: FILES {', '.join(scope.files)}"
            f"   OUT OF SCOPE {', '.join(scope.out_of_scope)}",
        )
