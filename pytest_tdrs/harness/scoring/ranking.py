"""Arms in order of whole packs, with every two of them put to the paired test."""

from collections.abc import Mapping
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from pytest_tdrs.harness.scoring.statistics import Clusters, Paired, counts, holm, paired, with_p


class Pair(Struct, frozen=True):
    ours: str
    """The one that comes first in the ranking."""
    theirs: str
    paired: Paired
    """Its p-value and interval allow for the number of pairs tested."""
    unadjusted_p: float | None = None


class Ranking(Struct, frozen=True):
    ranks: dict[str, int | None]
    """Best first. One more than the number of arms that are significantly better.

    None for an arm whose packs allow no test.
    """
    pairs: list[Pair]

    @property
    def tests(self) -> int:
        return sum(pair.paired.p is not None for pair in self.pairs)


def rank(wholes: Mapping[str, Mapping[str, bool]], scope: set[str], clusters: Clusters) -> Ranking:
    """Only arms that were measured on all of `scope`, and on nothing else, are tested."""
    ranked = {label for label, packs in wholes.items() if scope and packs.keys() == scope}
    order = sorted(wholes, key=lambda label: (label not in ranked, -sum(wholes[label].values())))
    tested = list(combinations((label for label in order if label in ranked), 2))
    tests = [paired(wholes[a], wholes[b], clusters, among=len(tested)) for a, b in tested]
    adjusted = holm([test.p or 0.0 for test in tests])
    pairs = [
        # How many packs would settle it is worked out for one test alone.
        Pair(*two, with_p(replace(test, packs_to_settle=None), p), test.p)
        for two, test, p in zip(tested, tests, adjusted, strict=True)
    ]
    pairs += [
        Pair(a, b, counts(wholes[a], wholes[b]))
        for a, b in combinations(order, 2)
        if b not in ranked
    ]
    beaten = [pair.theirs for pair in pairs if pair.paired.better]
    return Ranking({a: 1 + beaten.count(a) if a in ranked else None for a in order}, pairs)
