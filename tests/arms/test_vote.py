import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arms.vote import Vote
from tests.arms.stand_ins import (
    ABSTAINS,
    PACK,
    RIGHT,
    RIVAL,
    SILENT,
    Member,
    ScriptedContext,
    checked,
    key_fields,
    trail_of,
)
from tests.standard.sample import TASK


def vote(*answers):
    members = (a if isinstance(a, Member) else Member(f"m{n}", a) for n, a in enumerate(answers))
    return Vote("vote", TASK, tuple(members)).read(PACK, ScriptedContext())


def test_each_field_has_its_own_majority():
    reply = vote(RIGHT | {"conditions": []}, RIGHT | {"modality": "OBLIGATION"}, RIGHT)
    assert key_fields(reply) == key_fields(RIGHT)


@pytest.mark.parametrize(
    "answers",
    [
        (RIGHT, RIVAL),
        (RIGHT, RIVAL, SILENT),
        (RIGHT, ABSTAINS, ABSTAINS),
        (RIGHT, RIGHT, "{", ""),
        (RIGHT, RIVAL, Member("cut", RIGHT, failure="cut-off")),
    ],
)
def test_it_takes_more_than_half_of_all_the_members(answers):
    reading = checked(vote(*answers))
    assert reading.governing_provision == reading.operative_words == "UNDETERMINED"


def test_broken_replies_do_not_add_up_to_silence():
    reading = checked(vote("", "{}", SILENT))
    assert reading.reading_verdict == reading.conditions_verdict == "UNDETERMINED"


def test_a_majority_for_silence_has_no_quote():
    reading = checked(vote(RIGHT, SILENT, SILENT))
    assert (reading.reading_verdict, reading.operative_words) == ("INSTRUMENT-SILENT", None)


def test_conditions_agree_as_sets():
    both = [*RIGHT["conditions"], {"condition": "CP-OTHER", "provision": "PRV-2"}]
    reply = vote(RIGHT | {"conditions": both}, RIGHT | {"conditions": both[::-1] * 2})
    assert len(checked(reply).conditions) == 2


def test_the_quote_is_a_sound_one_from_the_voted_provision():
    invented = RIGHT | {"operative_words": "words that nobody ever printed here"}
    assert checked(vote(RIVAL, invented, RIGHT)).operative_words == RIGHT["operative_words"]
    assert checked(vote(RIVAL, invented, invented)).operative_words == PACK.provisions["PRV-2"].text


def test_the_trail_has_every_ballot():
    assert trail_of(vote(RIGHT, SILENT | {"conditions": RIGHT["conditions"]}, SILENT)) == [
        "m0: PRV-2 | DISCRETION | ASCERTAINABLE | PRV-2 | WITHIN-STATED-WORDS"
        " | CP-PROTECTOR-CONSENT (PRV-3)",
        "m1: none | none | none | none | none | CP-PROTECTOR-CONSENT (PRV-3)",
        "m2: none | none | none | none | none | none",
        "vote: a majority settles every field",
    ]


def test_outvoted_text_still_goes_to_the_cap_sweep():
    assert "Approved." in vote(RIGHT, RIGHT, RIVAL | {"cover_note": "Approved."}).model_text


@pytest.mark.parametrize("copies", [1, 2])
def test_one_member_is_no_vote(copies):
    with pytest.raises(TdrsError, match="two or more members, each listed once"):
        vote(*[Member("only", RIGHT)] * copies)
