"""Long provisions and large packs. Work is counted in function calls, never in seconds."""

import cProfile
from types import SimpleNamespace

import pytest

from pytest_tdrs.arms.floors import FLOORS
from tests.arms.test_reader import GRANT, RULEBOOK, read, unsettled
from tests.arms.test_semantic import ARM, Tape
from tests.arms.wording import pack_of

AIM = "The purpose of this trust is to provide for {}."
FRAMES = {"DISTRIBUTIVE": GRANT, "PURPOSE": AIM, "ADMINISTRATIVE": "The trustee may sell {}."}
BARE = "The trustee may distribute principal to any beneficiary."


def calls_to_read(pack):
    """By `semantic`, which runs the reader, and by each floor."""
    with cProfile.Profile() as profile:
        ARM.read(pack, SimpleNamespace(tape=Tape()))
        for floor in FLOORS.values():
            floor(pack, RULEBOOK)
    return sum(entry.callcount for entry in profile.getstats())


def growth(pack_of_size, size):
    """For four times the size, once the grammar has been built."""
    _, small, large = (calls_to_read(pack_of_size(n)) for n in (size, size, 4 * size))
    return large / small


@pytest.mark.parametrize("kind", FRAMES)
@pytest.mark.parametrize(
    "words",
    ["falconry ", "health or travel, ", "and shall pay ", "The trustee may sell. "],
    ids=["one phrase", "list", "clauses", "sentences"],
)
def test_work_grows_with_a_provisions_length(kind, words):
    assert growth(lambda n: pack_of((kind, FRAMES[kind].format(words * n))), 40) < 5


@pytest.mark.parametrize(
    "text",
    [
        GRANT.format("health") + " Health includes dental care.",
        f"Article 4 is amended to read as follows: {BARE}",
    ],
    ids=["definitions", "amendments"],
)
def test_work_grows_with_the_number_of_provisions(text):
    assert growth(lambda n: pack_of(*[text] * n), 20) < 5


@pytest.mark.parametrize("kind", FRAMES)
def test_a_provision_past_the_limit_is_left_unread_and_unguessed(kind):
    pack = pack_of(BARE, (kind, FRAMES[kind].format("falconry " * 20_000)))
    for reply in (read(pack), ARM.read(pack, SimpleNamespace(tape=Tape()))):
        assert unsettled(reply)
        assert not reply.guesses
        [(provision, reason, words)] = {(d.provision, d.reason, d.words) for d in reply.doubts}
        assert (provision, reason) == ("PRV-2", "too long")
        assert words == pack.provisions["PRV-2"].text[:200]


def test_a_long_list_within_the_limit_is_read():
    reply = read(pack_of(BARE, ("PURPOSE", AIM.format("travel, " * 900 + "or education"))))
    assert reply.answer["standard_reach"] == "WITHIN-STATED-WORDS"


def test_a_provision_past_the_limit_matters_only_if_it_could_change_the_answer():
    aim = AIM.format("falconry " * 3000)
    assert not unsettled(read(pack_of(GRANT.format("tuition"), ("PURPOSE", aim))))
    reply = read(pack_of(GRANT.format("tuition"), ("PURPOSE", f"{aim} Article 1 is revoked.")))
    assert "governing_provision" in unsettled(reply)
    assert {(doubt.reason, len(doubt.words)) for doubt in reply.doubts} == {
        ("revoking words", 2000)
    }
