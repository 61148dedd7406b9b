"""Long provisions and large packs. Work is counted in lines run, never in seconds."""

import sys
from itertools import count
from types import SimpleNamespace

import pytest

from pytest_tdrs.trust.arms.floors import FLOORS
from tests.arms.test_reader import GRANT, RULEBOOK, read, unsettled
from tests.arms.test_semantic import ARM, CassetteSession
from tests.arms.wording import pack_of

AIM = "The purpose of this trust is to provide for {}."
FRAMES = {"DISTRIBUTIVE": GRANT, "PURPOSE": AIM, "ADMINISTRATIVE": "The trustee may sell {}."}
BARE = "The trustee may distribute principal to any beneficiary."


def read_by_all(pack):
    """By `semantic`, which runs the reader, and by each floor."""
    ARM.read(pack, SimpleNamespace(session=CassetteSession()))
    for floor in FLOORS.values():
        floor(pack, RULEBOOK)


def lines_run(pack):
    lines, before = count(), sys.gettrace()

    def trace(*_):
        next(lines)
        return trace

    sys.settrace(trace)
    try:
        read_by_all(pack)
    finally:
        sys.settrace(before)
    return next(lines)


def growth(pack_of_size, size):
    """For four times the size, once the grammar has been built."""
    read_by_all(pack_of_size(size))
    return lines_run(pack_of_size(4 * size)) / lines_run(pack_of_size(size))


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
    assert growth(lambda n: pack_of(*[text] * n), 40) < 4.3


@pytest.mark.parametrize("kind", FRAMES)
def test_a_provision_past_the_limit_is_left_unread_and_unguessed(kind):
    pack = pack_of(BARE, (kind, FRAMES[kind].format("falconry " * 20_000)))
    for reply in (read(pack), ARM.read(pack, SimpleNamespace(session=CassetteSession()))):
        assert unsettled(reply)
        assert not reply.guesses
        [(provision, reason, words)] = {(d.passage, d.reason, d.words) for d in reply.doubts}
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
