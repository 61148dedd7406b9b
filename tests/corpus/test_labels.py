import pytest

from tests.corpus.samples import SILENT, STATED, found, with_json


def stating(provision, condition="CP-OTHER"):
    return {"conditions": [{"condition": condition, "provision": provision}]}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"governing_provision": "PRV-9"}, "governing_provision: 'PRV-9' is not in the pack"),
        ({"modality": "MAYBE"}, "modality: 'MAYBE' is outside the vocabulary"),
        ({"modality": "undetermined"}, "modality is not filled in"),
        ({"modality": None}, "a provision governs, so modality cannot be none"),
        ({"conditions": None}, "conditions: None is no list"),
        (stating("PRV-1", "CP-TEA"), "condition: 'CP-TEA' is outside the vocabulary"),
        (stating("PRV-9"), "a condition's provision: 'PRV-9' is not in the pack"),
        (stating("PRV-4"), "conditions: PRV-4 neither governs nor is ADMINISTRATIVE"),
        (
            {"governing_provision": "PRV-3", "standard_source": "PRV-3", "conditions": []},
            "governing_provision: PRV-3 is not in force, because AMD-2 is effective 2026-04-01",
        ),
        (
            {"governing_provision": "PRV-2", "standard_source": "PRV-2", "conditions": []},
            "governing_provision: PRV-2 is ADMINISTRATIVE, not DISTRIBUTIVE",
        ),
        ({"standard_source": "PRV-4"}, "standard_source must be the governing provision"),
        ({"standard_reach": "NOT-APPLICABLE"}, "standard_reach cannot be NOT-APPLICABLE"),
        ({"standard_kind": "SOLE-DISCRETION"}, "standard_reach cannot be WITHIN-STATED-WORDS"),
        ({"standard_kind": "PURPOSE-IMPLIED"}, "PRV-1 is DISTRIBUTIVE, not PURPOSE"),
        (
            {
                "standard_kind": "NO-STANDARD-STATED",
                "standard_source": None,
                "standard_reach": "NOT-APPLICABLE",
            },
            "because the PURPOSE provision PRV-4 is in force",
        ),
        ({"documents": ["INST-1", "AMD-2"]}, "as AMD-2, INST-1, but the pack makes it INST-1"),
        ({"conditions_verdict": "CONDITIONS-EVIDENCED"}, "makes it CONDITIONS-OUTSTANDING"),
        ({"case": 3}, "case is not a name"),
        ({"families": "hard"}, "families is not a list of names"),
    ],
)
def test_one_mistake_is_one_fault(folder, change, fault):
    [only] = found(with_json(folder, STATED | change, SILENT).faults())
    assert only.startswith("gold.jsonl:1: REQ-1: ")
    assert fault in only


def test_silence_rules_out_the_rest_and_a_stranger_rules_out_all_else(folder):
    rows = SILENT | {"request": "REQ-1", "modality": "OBLIGATION"}, STATED | {"request": "REQ-2"}
    assert found(with_json(folder, *rows).faults()) == [
        "gold.jsonl:1: REQ-1: no provision governs, so modality must be none",
        "gold.jsonl:2: REQ-2: no provision can govern, because block 4 does not name the requester",
    ]


def test_a_bad_field_hides_no_other_fault_and_causes_none(folder):
    row = STATED | {
        "prefilled_by": "reader",
        "governing_provision": "PRV-9",
        "standard_reach": "NOT-APPLICABLE",
        "conditions": [
            {"condition": "CP-TEA", "provision": "PRV-8"},
            {"condition": "CP-OTHER", "provision": "PRV-3"},
        ],
        "governing_document": "INST-1",
        "conditions_verdict": "CONDITIONS-EVIDENCED",
        "requester_class": "REMAINDER",
    }
    faults = found(with_json(folder, row, SILENT).faults())
    marks = ["unreviewed", "PRV-9", "CP-TEA", "PRV-8", "NOT-APPLICABLE", "PRV-3", "REMAINDER"]
    assert all(mark in fault for mark, fault in zip(marks, faults, strict=True))


def test_a_bad_pack_hides_only_what_depends_on_it(folder):
    (folder / "REQ-1.txt").write_text("Dear Sir")
    pack, row = found(with_json(folder, STATED | {"modality": "MAYBE"}, SILENT).faults())
    assert pack.startswith("REQ-1.txt:1: ")
    assert "MAYBE" in row


def test_only_the_reading_changes_a_labels_digest(folder):
    def digest(**change):
        return with_json(folder, STATED | change).digests("REQ-1")[1]

    assert digest() == digest(reviewed_by="AB", conditions=STATED["conditions"][::-1])
    assert digest() != digest(modality="OBLIGATION")
