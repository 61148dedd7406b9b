from types import SimpleNamespace

import pytest

from pytest_tdrs.harness.running.claims import judge_claims
from pytest_tdrs.harness.running.design_results import Design
from pytest_tdrs.harness.scoring.statistics import paired


def score(kind, whole, model="m", not_measured=0):
    """Whole on the first `whole` of 20 packs, so a gap of six is significant and five is not."""
    wholes = {f"REQ-{n}": n < whole for n in range(20)}
    guards = SimpleNamespace(model=model)
    return SimpleNamespace(
        kind=kind,
        wholes=wholes,
        versus=lambda other: paired(wholes, other.wholes),
        guards=guards,
        not_measured=not_measured,
    )


def claims(designs=None, **wholes):
    return judge_claims({kind: score(kind, whole) for kind, whole in wholes.items()}, designs)


@pytest.mark.parametrize(
    ("whole", "state"),
    [(16, "held"), (15, "undetermined"), (10, "undetermined"), (4, "falsified")],
)
def test_scaffolding_beats_one_shot(whole, state):
    assert claims(scaffold=whole, one_shot=10)[0].state == state


@pytest.mark.parametrize(
    ("one_shot", "vote", "state"),
    [(0, 4, "held"), (0, 9, "undetermined"), (9, 0, "undetermined"), (0, 16, "falsified")],
)
def test_a_team_must_beat_both(one_shot, vote, state):
    assert claims(team=10, one_shot=one_shot, vote=vote)[0].state == state


@pytest.mark.parametrize(
    ("whole", "router", "team", "state"),
    [
        (16, {"cost": 1}, {"cost": 2}, "held"),
        (10, {"cost": 1}, {"cost": 2}, "undetermined"),
        (4, {"cost": 1}, {"cost": 2}, "falsified"),
        (16, {"cost": 2}, {"cost": 2}, "falsified"),
        (16, {"cost": 3, "tokens": 1}, {"cost": 2, "tokens": 9}, "falsified"),
        (16, {"cost": 0, "tokens": 1}, {"cost": 0, "tokens": 9}, "held"),
        (16, {"cost": 0, "tokens": 9}, {"cost": 0, "tokens": 1}, "falsified"),
        (16, {"cost": 0, "calls": 1}, {"cost": 0, "calls": 9}, "held"),
        (16, {"cost": 0, "tokens": 1}, {"cost": None, "tokens": 9}, "undetermined"),
        (4, {"cost": None}, {"cost": None}, "falsified"),
    ],
)
def test_the_router_must_be_shown_no_worse_and_be_cheaper(whole, router, team, state):
    designs = {"router": Design(packs=20, **router), "team": Design(packs=20, **team)}
    assert claims(designs, router=whole, team=10)[0].state == state


def test_nothing_is_claimed_of_a_design_that_was_not_run():
    assert claims(one_shot=0, team=20) == []


def test_chosen_packs_settle_no_claim():
    scores = {"a": score("scaffold", 20), "b": score("one_shot", 0, not_measured=13)}
    claim = judge_claims(scores, {})[0]
    assert (claim.state, *claim.reasons) == ("undetermined", "Not measured in full: b.")


def test_the_rival_is_on_the_same_model_or_the_claim_says_that_it_is_not():
    scores = {"mine": score("scaffold", 10), "big": score("one_shot", 20, model="big")}
    assert "different models" in judge_claims(scores, {})[0].reasons[-1]
    [comparison] = judge_claims(scores | {"same": score("one_shot", 0)}, {})[0].comparisons
    assert (comparison.ours, comparison.theirs) == ("mine", "same")
