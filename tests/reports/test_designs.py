from pytest_tdrs.harness.reports.designs import designs_report
from pytest_tdrs.harness.running.design_results import (
    Claim,
    ClaimComparison,
    Design,
    Designs,
    Overlap,
)
from pytest_tdrs.harness.scoring.statistics import paired
from tests.standard.sample import TASK

MEASURED = Design(packs=64, whole=7, calls=0, tokens=1_234_567, cost=0.0, failure_cost=100.0)
OVERLAP = Overlap(
    members=("a" * 90, "b"), cells=384, wrong=(40, 30), both_wrong=20, by_chance=3.1, same_wrong=9
)
COMPARED = ClaimComparison("a", "b", paired({"x": True}, {"x": False}))


def report(arms, overlaps=None):
    claims = [Claim("It is so", "falsified", ("A long reason. " * 9,), (COMPARED,))]
    designs = Designs(
        arms=arms,
        weights={"undetermined": 1, "wrong": 2.5, "missed_condition": 10},
        overlaps=overlaps or {},
        claims=claims,
    )
    return list(designs_report(designs, TASK))


def row(lines, heading):
    return [line.removeprefix(heading).split() for line in lines if line.startswith(heading)]


def test_zero_and_not_measured_are_told_apart():
    lines = report({"a": MEASURED, "b": Design(packs=0)})
    assert row(lines, "calls") == [["0", "not", "measured"]]
    assert row(lines, "cost") == [["$0.00", "not", "measured"]]
    assert "attacks held: not measured" in lines
    assert row(lines, "failure cost") == [["100", "not", "measured"]]


def test_the_weights_and_the_claims_stand_below_the_table():
    text = " ".join(" ".join(report({"a": MEASURED, "b": MEASURED})).split())
    assert text.index("7/64") < text.index("2.5 a wrong one") < text.index("falsified It is so.")


def test_any_arms_fit_in_80_columns_and_none_is_lost():
    arms = {f"{'x' * 9 * n}\x1b{n}": MEASURED for n in range(9)}
    lines = report(arms, {"v" * 99: [OVERLAP]})
    assert max(map(len, lines)) <= 80
    assert sum(map(len, row(lines, "whole packs"))) == 9
    assert "\x1b" not in "".join(lines)


def test_one_arm_has_no_table_but_a_vote_still_shows_its_overlap():
    assert report({"a": MEASURED}) == []
    assert row(report({"v": MEASURED}, {"v": [OVERLAP]}), "    and b") == [["30", "20", "3.1", "9"]]
