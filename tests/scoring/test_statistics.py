"""The statistics agree with SciPy's, and say what they mean."""

import pytest
from scipy import stats

from pytest_tdrs.harness.scoring.statistics import mcnemar, paired, wilson


def between(won, lost, both=0, neither=0):
    pairs = [(1, 0)] * won + [(0, 1)] * lost + [(1, 1)] * both + [(0, 0)] * neither
    return paired(*({str(n): bool(pair[side]) for n, pair in enumerate(pairs)} for side in (0, 1)))


@pytest.mark.parametrize("trials", [1, 2, 13, 64, 6400])
def test_wilson(trials):
    for successes in {0, 1, trials // 3, trials // 2, trials - 1, trials}:
        expected = stats.binomtest(successes, trials).proportion_ci(method="wilson")
        assert wilson(successes, trials) == pytest.approx(tuple(expected), abs=1e-12)


def test_mcnemar():
    small = [(won, lost) for won in range(12) for lost in range(1, 12)]
    for won, lost in [*small, (6, 0), (40, 24), (3100, 3300), (1, 900)]:
        assert mcnemar(won, lost) == pytest.approx(stats.binomtest(won, won + lost).pvalue)
    assert mcnemar(0, 0) == 1


def test_in_words():
    assert str(between(9, 8, both=21, neither=26)) == (
        "30 against 29: won 9, lost 8, p = 1.0, no evidence of a difference;"
        " about 8,600 packs would settle it"
    )
    assert str(between(0, 20)).endswith("p < 0.001, significantly worse")
    assert str(between(0, 0, both=5)).endswith("p = 1.0, no evidence of a difference")


def test_better_needs_both_the_direction_and_the_evidence():
    results = [between(6, 0), between(5, 0), between(0, 6)]
    assert [(r.better, r.worse) for r in results] == [(True, False), (False, False), (False, True)]


def test_only_packs_that_both_have_are_paired():
    result = paired({"a": True, "b": True}, {"b": False, "c": True})
    assert (result.packs, result.ours, result.theirs) == (1, 1, 0)


def test_that_many_packs_would_indeed_settle_it():
    packs = between(12, 7, both=20, neither=25).packs_to_settle
    power = 0
    for flips in range(packs + 1):
        most_lost = stats.binom.ppf(0.025, flips, 0.5) - 1
        power += stats.binom.pmf(flips, packs, 19 / 64) * stats.binom.cdf(most_lost, flips, 7 / 19)
    assert 0.75 < power < 0.85
