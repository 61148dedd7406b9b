import json

import pytest

from pytest_tdrs.trust.key.register import register_faults
from tests.corpus.samples import SILENT, STATED, found, with_json

ENTRY = {"request": "REQ-1", "account": "TRA-1", "date": "2 March 2026", "source": "principal"}


def faults_of(folder, text):
    (folder / "requests.json").write_text(text)
    return found(register_faults(with_json(folder, STATED | {"case": "roof"}, SILENT)))


def test_a_register_need_not_list_every_pack_or_field(folder):
    assert faults_of(folder, json.dumps({"format": "1", "requests": [ENTRY]})) == []


def test_each_untrue_entry_is_found_at_its_line(folder):
    entries = [
        ENTRY | {"category": "GIFT", "case": "boat"},
        {"request": "REQ-2", "date": "03/02/2026"},
        {"request": "REQ-9"},
        ENTRY,
    ]
    faults = faults_of(folder, "[" + ",\n".join(map(json.dumps, entries)) + "]")
    assert faults.pop(2).startswith("requests.json:2: the date 03/02/2026 is ambiguous")
    assert faults == [
        "requests.json:1: category is given as GIFT, but the pack has HOUSING",
        "requests.json:1: case is given as boat, but the key has roof",
        "requests.json:3: REQ-9 is in the register but has no pack",
        "requests.json:4: REQ-1 is in the register twice",
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{\n\n]", "requests.json:3: the register is not JSON"),
        ('{"format": 2}', "requests.json:1: format is 2"),
        ("[1]", "requests.json:1: the register has no list"),
        ("[{}]", "requests.json:1: entry 1 has no request id"),
    ],
)
def test_an_unreadable_register_is_one_fault(folder, text, fault):
    [only] = faults_of(folder, text)
    assert only.startswith(fault)
