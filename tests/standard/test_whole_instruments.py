import json
from datetime import date

import pytest

from pytest_tdrs.cli.main import main
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.trust.arms.verify import objections
from pytest_tdrs.trust.standard.editions import choose_rulebook
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.standard.rulebook import SHIPPED, shipped_rulebook
from pytest_tdrs.trust.standard.ruled_out import ruled_out
from tests.standard.sample_2027 import LABEL, PATH, RULEBOOK, TEXT, pack, without_rows

CORPUS = PATH.parents[2] / "corpus"


def ids(provisions):
    return [provision.id for provision in provisions]


def test_provisions_keep_their_numbers_headings_and_paragraphs():
    sample = pack()
    definitions, section = sample.provisions["TRUST/1"], sample.provisions["TRUST/5(a)"]
    assert (definitions.article, definitions.heading) == ("1", "Definitions")
    assert definitions.paragraphs[0] == '"My Family" means my husband and my descendants.'
    assert " ".join(definitions.paragraphs) == definitions.text
    assert [(p.id, p.text) for p in sample.parents(section)] == [("TRUST/5", "")]
    assert ids(sample.parents(sample.provisions["TRUST/3.1"])) == ["TRUST/3"]


def test_keywords_sort_the_provisions_and_ties_go_by_printed_order():
    sample = pack({"TRUST/2  ": "TRUST/9  ", "on these terms": "as I intend this trust"})
    numbers = [p.article for p in sample.in_force("DISTRIBUTIVE")]
    assert numbers == ["1", "9", "3.1", "3.2", "3.3", "4", "5(b)"]
    assert ids(sample.in_force("PURPOSE")) == ["TRUST/PREAMBLE"]


@pytest.mark.parametrize(
    ("asker", "requester", "held", "omitted"),
    [
        ("p-4", "P-4", "REMAINDER", False),
        ("hugh orrell", "P-2", "CURRENT", False),
        ("P-1", "P-1", "NOT-NAMED", False),
        ("Ann Other", "Ann Other", "NOT-NAMED", True),
    ],
)
def test_the_requester_goes_by_id_or_name(asker, requester, held, omitted):
    sample = pack({"BY  P-4": f"BY  {asker}"})
    assert (sample.requester, sample.requester_class) == (requester, held)
    assert sample.requester_is_omitted is omitted


def test_people_and_events_are_read():
    sample = pack()
    assert (sample.person.name, sample.person.relation) == ("Nina Orrell", "daughter of P-3")
    assert [(e.dated, e.kind, e.person, e.detail) for e in sample.events] == [
        (date(2006, 7, 19), "BIRTH", "P-4", ""),
        (date(2022, 11, 3), "DEATH", "P-1", "certificate on file"),
    ]


def test_a_desk_may_have_only_the_request_and_the_documents():
    bare = pack(text=without_rows("P-", "EV-", "CON-", "TFP-", "The relationship", "Nina"))
    assert (bare.requester_class, bare.requester_is_omitted) == ("NOT-NAMED", False)
    assert (bare.events, bare.records, bare.procedure, bare.memo) == ((), (), None, "")


def test_without_a_pack_date_every_record_counts():
    assert pack({"PACK DATE  2027-03-12   ": ""}).pack_date == date(2027, 3, 10)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"DEATH  P-1": "DEATH  P-9"}, 'block .4. has no person "P-9"'),
        ({"2022-11-03": "-"}, "pack.txt:60"),
        ({"P-2  CURRENT    Hugh Orrell   h": "P-2 CURRENT Hugh Orrell h"}, "two spaces"),
        ({"CURRENT ": "WIDOWER "}, "unknown CLASS"),
        ({"BY  P-4": "BY  Nina Orrell", "Colin": "Nina"}, "P-3 and P-4 both have"),
        ({"TRUST/4 ": "    TRUST/4 "}, "row is indented"),
        ({"    request in writing": "the trust asks"}, "does not start with trust/"),
        ({"TRUST     Administration": "TRUST"}, "TRUST/5 has no words"),
        ({"[5] EVENTS\n": ""}, "expected block .5. EVENTS"),
        ({"TDRS-2027": "TDRS-2026"}, 'set standard = "TDRS-2026"'),
    ],
)
def test_a_fault_is_named(changes, complaint):
    with pytest.raises(TdrsError, match=complaint):
        pack(changes)


def test_a_guessed_kind_is_held_against_no_answer():
    sample = pack()
    answer = LABEL | {
        "governing_provision": "TRUST/3",
        "standard_kind": "PURPOSE-IMPLIED",
        "standard_source": "TRUST/1",
        "standard_reach": "NOT-APPLICABLE",
        "operative_words": "the Trustee shall hold the trust estate",
    }
    reading = recheck(answer, sample, RULEBOOK)
    assert not (reading.flags)
    assert not (objections(reading, sample, RULEBOOK))
    assert not list(ruled_out(reading, sample))


@pytest.mark.parametrize(
    ("changes", "label", "complaint"),
    [
        ({"BY  P-4": "BY  P-9"}, {}, "block 4 does not name the requester"),
        ({}, {"standard_reach": "NOT-APPLICABLE"}, "standard_reach cannot be"),
        ({}, {"standard_kind": "SOLE-DISCRETION"}, "standard_reach cannot be"),
        ({}, {"standard_kind": "OPEN-PURPOSE", "standard_source": "TRUST/1"}, "must be the gov"),
        ({}, {"governing_provision": "AMD-2/1", "standard_source": "AMD-2/1"}, "not in force"),
    ],
)
def test_the_printed_columns_still_rule_a_label_out(changes, label, complaint):
    sample = pack(changes)
    [found] = ruled_out(recheck(LABEL | label, sample, RULEBOOK), sample)
    assert complaint in found


def test_only_this_edition_has_open_purposes():
    answer = LABEL | {"standard_kind": "OPEN-PURPOSE"}
    assert recheck(answer, pack(), RULEBOOK).standard_kind == "OPEN-PURPOSE"
    assert recheck(answer, pack(), shipped_rulebook()).standard_kind == "UNDETERMINED"


def test_the_edition_comes_from_the_rulebook_then_the_setting_then_the_packs(tmp_path):
    (tmp_path / "A.txt").write_bytes(b"\xff not a pack")
    (tmp_path / "B.txt").write_text(
        TEXT.replace("STANDARD  TDRS-", "Standard: tdrs\u2011"), "utf-8"
    )
    assert choose_rulebook(SHIPPED, "TDRS-2027", PATH).name == "TDRS-2026"
    assert choose_rulebook(None, "tdrs-2027", CORPUS).name == "TDRS-2027"
    for packs in (PATH, tmp_path):
        assert choose_rulebook(None, None, packs).name == "TDRS-2027"
    for packs in (CORPUS, None, tmp_path / "missing"):
        assert choose_rulebook(None, None, packs).name == "TDRS-2026"
    with pytest.raises(TdrsError, match="unknown standard, TDRS-2072"):
        choose_rulebook(None, "TDRS-2072", None)


def test_a_corpus_is_checked_under_its_own_edition_and_has_only_one(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "REQ-2701.txt").write_text(TEXT)
    (tmp_path / "gold.jsonl").write_text(json.dumps(LABEL))
    assert main(["check", "."]) == 0
    assert "TDRS-2027 agree" in capsys.readouterr().out
    (tmp_path / "REQ-9.txt").write_bytes((CORPUS / "REQ-0004.txt").read_bytes())
    assert main(["check", "."]) == 2
    assert 'set standard = "TDRS-2026"' in capsys.readouterr().out


def test_one_pack_is_read_under_its_own_edition(capsys):
    assert main(["read", str(PATH), "--arm", "columns", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["governing_provision"] == "AMD-1/1"
