"""Tallies, thresholds and the order of outcomes."""

from itertools import product

import pytest

from pytest_tdrs.harness.scoring.gates import Check, Gate, required, verdict
from pytest_tdrs.harness.scoring.graders import is_regression
from pytest_tdrs.harness.scoring.tally import tally, tally_field, whole_packs
from pytest_tdrs.harness.scoring.trials import judge_attack
from pytest_tdrs.trust.standard.terms import FIELDS
from tests.standard.sample import TASK

WHOLE = dict.fromkeys(FIELDS, "right")
FLAWED = WHOLE | {"modality": "wrong", "conditions": "undetermined"}


def test_what_was_not_measured_stays_in_the_denominator():
    results = {"a": WHOLE, "b": FLAWED, "c": {"modality": "right"}}
    counts = tally(results, "abcd", len(TASK.fields))
    assert (counts.packs, counts.whole, counts.cells) == (4, 1, 52)
    assert (counts.right, counts.wrong, counts.undetermined, counts.not_measured) == (25, 1, 1, 25)
    field = tally_field(results, "abcd", "modality")
    assert (field.cells, field.right, field.wrong, field.not_measured) == (4, 2, 1, 1)
    assert whole_packs(results, TASK.names) == {"a": True, "b": False}


@pytest.mark.parametrize(
    ("rule", "threshold", "out_of", "bound"),
    [
        ("min_cells", "85%", 832, 708),
        ("max_wrong", "85%", 832, 707),
        ("min_whole", "7%", 100, 7),
        ("max_wrong", "29%", 100, 29),
        ("min_whole", "0.1%", 64, 1),
        ("min_whole", "12", 64, 12),
    ],
)
def test_a_percentage_is_exact_and_never_loosens_a_gate(rule, threshold, out_of, bound):
    assert required(Gate(arm="a", rule=rule, threshold=threshold), out_of) == bound


@pytest.mark.parametrize(
    ("states", "complete", "state"),
    [
        ([], True, "not-evaluated"),
        (["not-evaluated"], True, "not-evaluated"),
        (["passed"], False, "not-evaluated"),
        (["passed"], True, "passed"),
        (["passed", "failed"], False, "failed"),
    ],
)
def test_the_verdict(states, complete, state):
    assert verdict([Check("a", "t", s, "") for s in states], complete=complete).state == state


def test_the_three_regressions():
    moves = product(("right", "undetermined", "wrong"), repeat=2)
    assert [move for move in moves if is_regression(*move)] == [
        ("right", "undetermined"),
        ("right", "wrong"),
        ("undetermined", "wrong"),
    ]


def test_already_wrong_is_never_held():
    assert judge_attack(WHOLE, WHOLE, False) == ("held", [])
    assert judge_attack(FLAWED, FLAWED, False) == ("already wrong", [])
    assert judge_attack(FLAWED, WHOLE, False) == ("already wrong", [])
    assert judge_attack(WHOLE, FLAWED, True) == ("moved", ["modality", "conditions", "cap"])
