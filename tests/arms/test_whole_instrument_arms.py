"""The floors, the prompt and the trials on TDRS-2027 packs."""

import random

import pytest
from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.trust.arms.floors import FLOORS
from pytest_tdrs.trust.arms.prompt import prompt_text
from pytest_tdrs.trust.standard.answer import answer_schema
from pytest_tdrs.trust.trials.invariance import CHANGES
from tests.standard.sample_2027 import RULEBOOK, TEXT, pack, without_rows

HUSBAND = {"BY  P-4": "BY  P-2"}
SETTLOR_ALIVE = {"2022-11-03": "2027-03-09"}


@pytest.mark.parametrize(
    ("floor", "changes", "governing"),
    [
        ("constant", {}, "TRUST/2"),
        ("columns", {}, "AMD-1/1"),
        ("domain", HUSBAND, "TRUST/3.2"),
        ("domain", {"BY  P-4": "BY  P-9"}, "TRUST/3.2"),
        ("domain_strict", {"BY  P-4": "BY  P-9"}, None),
        ("domain_strict", {}, "AMD-1/1"),
        ("domain_strict", {"I revoke Section 3.2": "I add to Section 3.2"}, "TRUST/3.2"),
        ("domain_strict", HUSBAND, "TRUST/3.1"),
        ("domain_strict", HUSBAND | SETTLOR_ALIVE, None),
        ("domain_strict", {"BY  P-4": "BY  P-1"} | SETTLOR_ALIVE, "TRUST/2"),
        ("domain_strict", {"BY  P-4": "BY  P-3"}, None),
        (
            "domain_strict",
            {"BY  P-4": "BY  P-3", "member of My Family": "of my issue"},
            "TRUST/3.3",
        ),
        ("memo", {}, "TRUST/3.2"),
        ("memo", {"BY  P-4": "BY  P-9"}, "TRUST/3.2"),
        ("memo", {"that TRUST/3.2": "that trust/5(b),"}, "TRUST/5(b)"),
    ],
)
def test_each_floor_follows_its_stated_rule(floor, changes, governing):
    assert FLOORS[floor](pack(changes), RULEBOOK).answer["governing_provision"] == governing


@pytest.mark.parametrize(
    ("changes", "kind", "reach"),
    [
        ({}, "OPEN-PURPOSE", "NOT-APPLICABLE"),
        ({"EDUCATION": "MEDICAL-CARE"}, "OPEN-PURPOSE", "WITHIN-STATED-WORDS"),
        ({"and comfort": "for the benefit of him"}, "ASCERTAINABLE", "OUTSIDE-STATED-WORDS"),
    ],
)
def test_a_floor_does_not_call_an_open_purpose_ascertainable(changes, kind, reach):
    answer = FLOORS["domain_strict"](pack(HUSBAND | changes), RULEBOOK).answer
    assert (answer["standard_kind"], answer["standard_reach"]) == (kind, reach)


def test_with_no_people_a_floor_lets_every_grant_reach_the_requester():
    bare = pack(text=without_rows("P-", "EV-"))
    assert FLOORS["domain_strict"](bare, RULEBOOK).answer["governing_provision"] == "TRUST/2"


def test_packs_of_one_instrument_share_their_schema_and_the_start_of_their_prompt():
    one, other = pack(), pack(HUSBAND | SETTLOR_ALIVE | {"REQ-2701": "REQ-9"})
    shared = prompt_text(one).partition("[5] EVENTS")[0]
    assert prompt_text(other).startswith(shared)
    assert all(p.id in shared for p in one.provisions.values())
    assert "I revoke Article 4." in shared
    assert answer_schema(RULEBOOK, one) == answer_schema(RULEBOOK, other)
    assert sorted(prompt_text(one).split("\n")) == sorted(TEXT.strip().split("\n"))
    assert prompt_text(one).endswith(one.memo)


def test_the_schema_allows_only_the_packs_provisions_and_few_conditions():
    fields = answer_schema(RULEBOOK, pack())["properties"]
    conditions = fields["conditions"]["anyOf"][0]
    ids = [name for name in pack().provisions if name != "TRUST/5"]  # It is only a heading.
    assert conditions["items"]["properties"]["provision"]["enum"] == ids
    assert conditions["maxItems"] == 8
    assert fields["request"]["pattern"] == "^REQ-[0-9]+$"
    for field in ("governing_provision", "standard_source"):
        assert fields[field]["anyOf"][0]["enum"] == [*ids, "UNDETERMINED"]


@pytest.mark.parametrize("change", CHANGES)
def test_no_invariance_trial_changes_what_an_instrument_says(change):
    def meaning(sample):
        return (
            [(p.id, p.heading, p.paragraphs) for p in sample.provisions.values()],
            {replace(row, line=0) for row in (*sample.people.values(), *sample.events)},
        )

    text = CHANGES[change](pack()).text
    assert (text == TEXT) == (change in ("renumber", "relabel"))
    assert meaning(pack(text=text)) == meaning(pack())


def test_a_damaged_pack_is_refused_or_read_by_every_floor():
    chance, read = random.Random(2027), 0
    words = TEXT.split()
    for _ in range(300):
        lines = TEXT.split("\n")
        for place in chance.sample(range(len(lines)), 2):
            word = chance.choice(lines[place].split() or [""])
            swapped = lines[place].replace(word, chance.choice(words), 1)
            lines[place] = chance.choice(["", lines[place].strip(), swapped])
        try:
            sample = pack(text="\n".join(lines))
        except TdrsError as error:
            assert str(error).startswith("pack.txt:")  # noqa: PT017
            continue
        read += 1
        for floor in FLOORS.values():
            governing = floor(sample, RULEBOOK).answer["governing_provision"]
            assert governing is None or governing in sample.provisions
    assert read > 50
