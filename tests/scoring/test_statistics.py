"""The statistics agree with SciPy's, and say what they mean."""

import random

import pytest
from scipy import stats

from pytest_tdrs.harness.scoring.ranking import rank
from pytest_tdrs.harness.scoring.statistics import holm, paired, rate_interval, sign_flip, wilson


def between(won, lost, both=0, neither=0):
    pairs = [(1, 0)] * won + [(0, 1)] * lost + [(1, 1)] * both + [(0, 0)] * neither
    return paired(*({str(n): bool(pair[side]) for n, pair in enumerate(pairs)} for side in (0, 1)))


@pytest.mark.parametrize("trials", [1, 2, 13, 64, 6400])
def test_wilson(trials):
    for successes in {0, 1, trials // 3, trials // 2, trials - 1, trials}:
        expected = stats.binomtest(successes, trials).proportion_ci(method="wilson")
        assert wilson(successes, trials) == pytest.approx(tuple(expected), abs=1e-12)


def test_with_one_pack_to_a_cluster_the_test_is_mcnemars():
    small = [(won, lost) for won in range(12) for lost in range(1, 12)]
    for won, lost in [*small, (6, 0), (40, 24), (3100, 3300), (1, 900)]:
        assert sign_flip([1] * won + [-1] * lost) == pytest.approx(
            stats.binomtest(won, won + lost).pvalue
        )
    assert sign_flip([]) == 1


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


def simulated(rng, accounts, size, rates, together):
    """Arms' whole packs. With the chance `together`, an arm does alike on all of an account's."""
    clusters = {f"{a}-{n}": f"{a}-0" for a in range(accounts) for n in range(size)}
    arms = []
    for rate in rates:
        alike = {a: rng.random() for a in sorted({*clusters.values()}) if rng.random() < together}
        arms.append({r: alike.get(a, rng.random()) < rate for r, a in clusters.items()})
    return arms, clusters


def test_clusters_are_flipped_whole():
    rng = random.Random(1)
    for _ in range(30):
        gains = [rng.randint(-3, 5) for _ in range(rng.randint(2, 10))]
        expected = stats.permutation_test(
            [gains], lambda x, axis: x.sum(axis), permutation_type="samples", vectorized=True
        )
        assert sign_flip(gains) == pytest.approx(expected.pvalue)


def test_equal_arms_are_seldom_told_apart_only_if_clusters_are_allowed_for():
    rng = random.Random(2)
    runs = [simulated(rng, 12, 5, (0.6, 0.6), together=0.8) for _ in range(400)]
    assert sum(paired(*arms, clusters).significant for arms, clusters in runs) <= 20
    assert sum(paired(*arms).significant for arms, _ in runs) > 60


@pytest.mark.parametrize("rates", [(0.5, 0.5), (0.8, 0.5), (1, 0.93), (0.9, 0.98)])
@pytest.mark.parametrize(
    ("accounts", "size", "together"), [(64, 1, 0), (20, 1, 0), (12, 5, 0.8), (12, 5, 0.2)]
)
def test_intervals_hold_the_truth_and_agree_with_the_test(accounts, size, together, rates):
    rng, gaps, singles = random.Random(3), 0, 0
    for _ in range(300):
        arms, clusters = simulated(rng, accounts, size, rates, together)
        low, high = (test := paired(*arms, clusters)).interval
        assert (low >= 0 or high <= 0) if test.significant else low <= 0 <= high
        gaps += low <= rates[0] - rates[1] <= high
        low, high = rate_interval(arms[1], clusters)
        singles += low <= rates[1] <= high
    assert min(gaps, singles) >= 0.92 * 300


def test_on_many_packs_the_interval_is_the_textbook_one():
    gains = [1] * 900 + [-1] * 600 + [0] * 3500
    expected = stats.ttest_1samp(gains, 0).confidence_interval()
    assert between(900, 600, both=3500).interval == pytest.approx(tuple(expected), abs=2e-4)


def test_agreeing_on_a_few_packs_proves_no_equality():
    lows = [round(between(0, 0, both=packs).interval[0], 2) for packs in (1, 10, 64, 640)]
    assert lows == [-1, -0.28, -0.04, 0]


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.005, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.025, 0.6])


def test_seven_equal_arms_seldom_get_different_ranks():
    rng, adjusted, unadjusted, missed = random.Random(4), 0, 0, 0
    for _ in range(300):
        arms, _ = simulated(rng, 64, 1, [0.5] * 7, together=0)
        ranking = rank(dict(zip("abcdefg", arms, strict=True)), set(arms[0]), {})
        adjusted += set(ranking.ranks.values()) != {1}
        unadjusted += any(pair.unadjusted_p < 0.05 for pair in ranking.pairs)
        missed += any(pair.paired.interval[0] > 0 for pair in ranking.pairs)
    assert missed <= adjusted <= 15 < 60 < unadjusted


def test_a_rank_counts_the_arms_that_are_significantly_better():
    wholes = {
        name: {str(n): n < whole for n in range(40)}
        for name, whole in {"poor": 2, "best": 40, "good": 38}.items()
    }
    ranking = rank({"cut short": {"1": True}} | wholes, set(wholes["best"]), {})
    assert list(ranking.ranks.items()) == [
        ("best", 1),
        ("good", 1),
        ("poor", 3),
        ("cut short", None),
    ]
    assert [pair.paired.p is None for pair in ranking.pairs] == [False] * 3 + [True] * 3
