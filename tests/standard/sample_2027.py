"""The sample pack of TDRS-2027, its label, and edited copies of it."""

import re
from pathlib import Path

from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook

RULEBOOK = shipped_rulebook("TDRS-2027")
PATH = Path(__file__).parents[1] / "data/sample-2027.txt"
TEXT = PATH.read_text(encoding="utf-8")
LABEL = {
    "request": "REQ-2701",
    "governing_provision": "AMD-1/1",
    "modality": "DISCRETION",
    "standard_kind": "ASCERTAINABLE",
    "standard_source": "AMD-1/1",
    "standard_reach": "WITHIN-STATED-WORDS",
    "conditions": [
        {"condition": "CP-OTHER", "provision": "AMD-1/1"},
        {"condition": "CP-PROTECTOR-CONSENT", "provision": "TRUST/4"},
    ],
}


def edited(changes, text=TEXT):
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, new)
    return text


def without_rows(*prefixes):
    return re.sub(rf"(?m)^(?:{'|'.join(prefixes)}).*\n", "", TEXT)


def pack(changes=None, text=TEXT):
    return parse_pack(edited(changes or {}, text), RULEBOOK, "pack.txt")
