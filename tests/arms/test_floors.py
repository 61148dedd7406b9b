import pytest

from pytest_tdrs.trust.arms.floors import FLOORS
from pytest_tdrs.trust.standard.recheck import recheck
from tests.generator.samples import parsed as generated
from tests.standard.sample import RULEBOOK, edited, pack_with, parsed, with_rows


def read(floor, pack):
    return recheck(FLOORS[floor](pack, RULEBOOK).answer, pack, RULEBOOK)


def choices(pack):
    return {floor: read(floor, pack).governing_provision for floor in FLOORS}


def grant(words):
    return "DISTRIBUTIVE", f"The trustee {words}."


def test_each_floor_sees_one_thing_more_than_the_last():
    rows = {
        "PRV-9  AMD-2": "principal for health",
        "PRV-1  INST-1": "income for health",
        "PRV-2  INST-1": "capital to the remaindermen for health",
        "PRV-3  INST-1": "corpus to the life tenant for nursing",
        "PRV-11  AMD-2": "income for a car",
    }
    lines = [
        f"{row}  DISTRIBUTIVE\n    The trustee may pay {words}." for row, words in rows.items()
    ]
    assert choices(parsed(with_rows(3, *lines))) == {
        "constant": "PRV-9",
        "columns": "PRV-1",
        "domain": "PRV-2",
        "domain_strict": "PRV-3",
        "memo": "PRV-11",
    }


def test_only_the_strict_floors_turn_away_a_requester_who_is_not_named():
    chosen = choices(parsed(edited({"BY  BEN-1": "BY  BEN-9", "with PRV-11": "anywhere"})))
    assert [floor for floor in chosen if chosen[floor] is None] == ["domain_strict", "memo"]


def test_every_floor_is_silent_when_nothing_is_printed():
    assert set(choices(parsed(with_rows(3))).values()) == {None}


def test_the_memo_floor_finds_an_id_in_any_letter_case():
    assert choices(parsed(edited({"with PRV-11": "with (prv-11)"})))["memo"] == "PRV-11"


def test_the_administrative_sweep_takes_provisions_on_this_source_or_on_none():
    pack = pack_with(
        grant("may pay principal on the written request of the beneficiary"),
        ("ADMINISTRATIVE", "Income needs the written consent of the trust protector."),
        ("ADMINISTRATIVE", "Corpus needs the beneficiary\u2019s written acknowledgement."),
        ("ADMINISTRATIVE", "Any payment needs the written concurrence of the co\u2011trustee."),
    )
    stating = {f: {c.provision for c in read(f, pack).conditions} for f in FLOORS}
    assert stating["domain"] == {"PRV-1"}
    assert stating["domain_strict"] == {"PRV-1", "PRV-3", "PRV-4"}


@pytest.mark.parametrize(
    ("words", "field", "value"),
    [
        ("shall pay principal", "modality", "OBLIGATION"),
        ("shall have power to pay principal", "modality", "DISCRETION"),
        ("may pay principal for any purpose", "standard_kind", "NO-STANDARD-STATED"),
        ("may pay principal in its sole discretion", "standard_kind", "SOLE-DISCRETION"),
        ("may pay principal for medical care", "standard_reach", "WITHIN-STATED-WORDS"),
        ("may pay principal for a surgeon's fees", "standard_reach", "OUTSIDE-STATED-WORDS"),
        ("may pay the fund's body for health", "reading_verdict", "INSTRUMENT-SILENT"),
    ],
)
def test_keywords_decide_and_no_match_means_no(words, field, value):
    assert read("domain_strict", pack_with(grant(words)))[field] == value


@pytest.mark.parametrize("floor", FLOORS)
def test_a_floor_never_abstains_or_misquotes_on_the_corpus(floor):
    for _, pack in generated():
        reading = read(floor, pack)
        assert not reading.causes
        assert not [flag for flag in reading.flags if flag.startswith("the quote")]
