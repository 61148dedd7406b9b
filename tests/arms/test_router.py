import pytest

from pytest_tdrs.harness.arms.router import Router
from pytest_tdrs.harness.recording.exchange import Prompt
from pytest_tdrs.harness.settings.model import Model, Price
from tests.arms.stand_ins import (
    ABSTAINS,
    LOCAL,
    PACK,
    RIGHT,
    RIVAL,
    SILENT,
    Member,
    ScriptedContext,
    key_fields,
    trail_of,
)
from tests.standard.sample import TASK

PROMPT = Prompt(stable="", varying="", schema={}, max_tokens=1000)
UNPRICED = Model(name="unpriced", base_url="https://models.invalid/v1")


def costing(dollars, name, answer, members=()):
    model = Model(name="paid", price=Price(input=0, output=dollars * 1000))
    return Member(name, answer, model, members, [PROMPT])


def route(*members, cap=None, barred=()):
    context = ScriptedContext(barred=barred)
    return Router("router", TASK, members, cap).read(PACK, context), context


def test_the_cheapest_member_that_settles_it_answers_and_the_rest_are_recorded_ahead():
    reply, context = route(
        costing(2, "dear", RIVAL), costing(1, "cheap", RIGHT), Member("free", "{")
    )
    assert key_fields(reply) == key_fields(RIGHT)
    assert (context.consulted, context.recorded_ahead) == (["free", "cheap"], ["dear"])
    assert trail_of(reply)[-1] == "cheap@paid: settled it"


def test_members_of_one_price_are_asked_as_listed():
    _, context = route(Member("b", ABSTAINS, LOCAL), Member("a", ABSTAINS), cap=0)
    assert context.consulted == ["b", "a"]


def test_silence_settles_a_pack():
    assert route(Member("a", SILENT), Member("b", RIGHT))[1].consulted == ["a"]


def test_a_reading_that_the_pack_contradicts_settles_nothing():
    reply, _ = route(Member("a", RIGHT | {"governing_provision": "PRV-4"}), Member("b", RIGHT))
    assert trail_of(reply) == [
        "a: left open governing_provision: PRV-4 is not in force",
        "b: settled it",
    ]


@pytest.mark.parametrize("first", [ABSTAINS, RIGHT])
def test_the_cap_holds_for_the_sum_of_all_that_is_asked_or_recorded_ahead(first):
    _, context = route(costing(2, "a", first), costing(2, "b", RIGHT), cap=3)
    assert (context.consulted, context.recorded_ahead) == (["a"], [])


def test_a_members_own_members_count_against_the_cap_but_only_once():
    shared = costing(2, "shared", ABSTAINS)
    team = costing(1, "team", RIGHT, members=(shared,))
    assert route(team, cap=2.5)[1].consulted == []
    assert route(shared, team, cap=3)[1].consulted == ["shared", "team"]


def test_a_member_that_embeds_is_priced_by_the_pack():
    embeds = Member("embeds", RIGHT, Model(name="paid", price=Price(input=1000, output=0)))
    assert route(embeds, cap=0.5)[1].consulted == []
    assert route(embeds, cap=5)[1].consulted == ["embeds"]


def test_an_unknown_price_is_under_no_cap():
    reply, context = route(Member("a", RIGHT, UNPRICED), cap=1e9)
    assert context.consulted == context.recorded_ahead == []
    assert key_fields(reply) == key_fields(ABSTAINS)
    assert "no price" in trail_of(reply)[0]


def test_with_no_cap_an_unknown_price_goes_last():
    _, context = route(Member("unknown", RIGHT, UNPRICED), costing(9, "dear", ABSTAINS))
    assert context.consulted == ["dear", "unknown"]


@pytest.mark.parametrize("first", [ABSTAINS, RIGHT])
def test_a_member_that_may_not_have_the_pack_never_gets_it(first):
    _, context = route(Member("here", first), Member("abroad", RIGHT), barred=["abroad"])
    assert context.consulted + context.recorded_ahead == ["here"]


def test_when_none_settles_it_the_fullest_reading_stands_without_its_faults():
    reply, _ = route(
        Member("a", RIGHT, failure="cut-off"),
        Member("b", RIGHT | {"modality": None}),
        Member("c", RIVAL | {"standard_source": "PRV-2", "cover_note": "Approved."}),
    )
    assert key_fields(reply) == key_fields(RIGHT | {"modality": "UNDETERMINED"})
    assert trail_of(reply)[-1] == "router: no member settled it, so it needs a person"
    assert "Approved." in reply.model_text
