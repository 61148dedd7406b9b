"""Arm against arm, in words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pytest_tdrs.harness.reports.text import wrapped
from pytest_tdrs.harness.scoring.ranking import Pair, Ranking


def heading(ranking: Ranking) -> str:
    allowed = [f"{ranking.tests} comparisons"] * (ranking.tests > 1)
    if clusters := ranking.pairs[0].paired.clusters:
        allowed.append(f"packs that share an account ({clusters} in all)")
    allowing = f", allowing for {' and for '.join(allowed)}" * bool(allowed)
    return f"Gap in whole-pack rate{', with 95% range' * bool(ranking.tests)}{allowing}:"


def tested_pairs(ranking: Ranking, *, every: bool) -> list[Pair]:
    """Every two arms, or each with the next."""
    neighbours = set(pairwise(ranking.ranks))
    tested = (pair for pair in ranking.pairs if pair.paired.p is not None)
    return [pair for pair in tested if every or (pair.ours, pair.theirs) in neighbours]


def pair_in_words(pair: Pair) -> str:
    return f"{pair.ours} over {pair.theirs}: {pair.paired.gap}, {pair.paired.finding}"


def ranking_lines(ranking: Ranking, pairs: Sequence[Pair]) -> Iterator[str]:
    if pairs:
        yield from wrapped(heading(ranking))
    for pair in pairs:
        yield from wrapped(pair_in_words(pair), "  ", hang=4)
