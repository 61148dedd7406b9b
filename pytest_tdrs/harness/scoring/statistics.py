"""Whether a difference is real. Packs of one cluster may err together, so they count as one."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

SIGNIFICANCE = 0.05
_Z_95 = 1.959963984540054
_Z_POWER_80 = 0.8416212335729143

Clusters = Mapping[str, str]
"""For each pack that shares its account, the id of the first that has it."""
Total = tuple[float, float]
"""Of one cluster: the sum of some value over its packs, and their number."""


class Paired(Struct, frozen=True):
    """Whole packs of two arms, on the packs that both were measured on."""

    packs: int
    ours: int
    theirs: int
    won: int
    lost: int
    p: float | None = None
    """None if the packs may have been picked for their outcome, which would void any test."""
    packs_to_settle: int | None = None
    """Roughly how many would show a gap of this size four times in five. None with no gap."""
    interval: tuple[float, float] | None = None
    """Of our whole-pack rate minus theirs. None with no test."""
    clusters: int | None = None
    """How many accounts the packs have. None if no two share one."""

    @property
    def significant(self) -> bool:
        return self.p is not None and self.p < SIGNIFICANCE

    @property
    def better(self) -> bool:
        return self.significant and self.won > self.lost

    @property
    def worse(self) -> bool:
        return self.significant and self.won < self.lost

    @property
    def gap(self) -> str:
        """The difference in whole-pack rates, and its interval."""
        gap = f"{(self.won - self.lost) / (self.packs or 1):+.0%}"
        return "{} ({:+.0%} to {:+.0%})".format(gap, *self.interval) if self.interval else gap

    @property
    def finding(self) -> str:
        if self.p is None:
            return "not tested, because these packs are not a whole corpus, half or family"
        p = "p < 0.001" if self.p < 0.001 else f"p = {round(self.p, 3 if self.p < 0.1 else 2)}"
        if self.significant:
            return f"{p}, significantly {'better' if self.better else 'worse'}"
        return f"{p}, no evidence of a difference"

    def __str__(self) -> str:
        words = f"{self.ours} against {self.theirs}: won {self.won}, lost {self.lost}"
        words += f", {self.finding}"
        if self.packs_to_settle and not self.significant:
            words += f"; about {self.packs_to_settle:,} packs would settle it"
        return words


def wilson(successes: float, trials: float) -> tuple[float, float]:
    """The 95% interval of a rate."""
    rate, pull = successes / trials, _Z_95**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = _Z_95 * math.sqrt(rate * (1 - rate) / trials + pull / (4 * trials)) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def rate_interval(wholes: Mapping[str, bool], clusters: Clusters) -> tuple[float, float]:
    """Wilson's, on as many independent packs as the clusters are worth."""
    totals, packs, whole = _totals(wholes, clusters), len(wholes), sum(wholes.values())
    if len(totals) == packs:
        return wilson(whole, packs)
    rate = whole / packs
    if whole in (0, packs) or len(totals) == 1:
        return wilson(rate * len(totals), len(totals))
    # Kish's design effect, with one cluster counted as if it had erred as a whole.
    spread = _spread(totals, rate) / (rate * (1 - rate)) + (packs / len(totals)) ** 2
    worth = packs / max(1.0, spread * len(totals) / (len(totals) - 1) / packs)
    return wilson(rate * worth, worth)


def counts(ours: Mapping[str, bool], theirs: Mapping[str, bool]) -> Paired:
    """With no test."""
    pairs = [(whole, theirs[request]) for request, whole in ours.items() if request in theirs]
    won, lost, both = (pairs.count(pair) for pair in ((True, False), (False, True), (True, True)))
    return Paired(len(pairs), both + won, both + lost, won, lost)


def paired(
    ours: Mapping[str, bool],
    theirs: Mapping[str, bool],
    clusters: Clusters | None = None,
    among: int = 1,
) -> Paired:
    """Of `among` comparisons, all the intervals hold at once. Their p-values still need `holm`."""
    if not (found := counts(ours, theirs)).packs:
        return found
    gains = {r: whole - theirs[r] for r, whole in ours.items() if r in theirs}
    totals = _totals(gains, clusters or {})
    tested = replace(
        found,
        packs_to_settle=_packs_to_settle(totals) if found.won != found.lost else None,
        interval=_difference_interval(totals, SIGNIFICANCE / among),
        clusters=len(totals) if len(totals) < found.packs else None,
    )
    p = sign_flip(int(gain) for gain, _ in totals)
    return with_p(tested, p) if among == 1 else replace(tested, p=p)


def with_p(test: Paired, p: float) -> Paired:
    """The interval is approximate and the test exact, so the test decides on which side 0 is."""
    assert test.interval
    (low, high), test = test.interval, replace(test, p=p)
    if test.better:
        return replace(test, interval=(max(low, 0.0), high))
    if test.worse:
        return replace(test, interval=(low, min(high, 0.0)))
    return replace(test, interval=(min(low, 0.0), max(high, 0.0)))


def sign_flip(gains: Iterable[int]) -> float:
    """The exact two-sided p-value, were each cluster's gain as likely to have been a loss.

    With one pack to a cluster, this is McNemar's exact test.
    """
    gains = [gain for gain in gains if gain]
    smaller_side = (sum(map(abs, gains)) - abs(sum(gains))) // 2
    ways = [1] + [0] * smaller_side  # For the losses to add up to each amount.
    for size, count in Counter(map(abs, gains)).most_common():
        before, choices = [(lost, n) for lost, n in enumerate(ways) if n], 1
        for flipped in range(1, min(count, smaller_side // size) + 1):
            choices = choices * (count - flipped + 1) // flipped
            for lost, n in before:
                if (total := lost + flipped * size) <= smaller_side:
                    ways[total] += n * choices
    return min(1.0, 2 * sum(ways) / (1 << len(gains)))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that the chance of even one false finding among them all is as stated."""
    adjusted, least = list(p_values), 0.0
    for place, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[index] = least = max(least, min(1.0, p_values[index] * (len(p_values) - place)))
    return adjusted


def _totals(values: Mapping[str, int], clusters: Clusters) -> list[Total]:
    members = defaultdict(list)
    for request, value in values.items():
        members[clusters.get(request, request)].append(value)
    return [(sum(each), len(each)) for each in members.values()]


def _spread(totals: Iterable[Total], rate: float) -> float:
    return sum((total - packs * rate) ** 2 for total, packs in totals)


def _difference_interval(totals: list[Total], level: float) -> tuple[float, float]:
    """Each difference that a score test on the clusters would not reject.

    One cluster is added that is won whole and one that is lost, as Bonett and Price add two packs.
    Or else two arms that agree on a few packs would be proved equal.
    """
    z2 = (_Z_95 if level == SIGNIFICANCE else _z(level)) ** 2
    size = sum(packs for _, packs in totals) / len(totals)
    seen = sum(gain for gain, _ in totals) / sum(packs for _, packs in totals)
    totals = [*totals, (size, size), (-size, size)]
    gained, packs = map(sum, zip(*totals, strict=True))
    # (gained - packs * d) ** 2 <= z2 * _spread(totals, d), as a quadratic in d.
    a = packs**2 - z2 * sum(n * n for _, n in totals)
    b = gained * packs - z2 * sum(gain * n for gain, n in totals)
    c = gained**2 - z2 * _spread(totals, 0)
    if a <= 0:
        return -1.0, 1.0
    reach = math.sqrt(b * b - a * c)
    return max(-1.0, min(seen, (b - reach) / a)), min(1.0, max(seen, (b + reach) / a))


def _z(level: float) -> float:
    from statistics import NormalDist

    return NormalDist().inv_cdf(1 - level / 2)


def _packs_to_settle(totals: list[Total]) -> int:
    """Connor's sample size for paired proportions, to two figures."""
    gained, packs = map(sum, zip(*totals, strict=True))
    gap = gained / packs
    if_none, if_real = (math.sqrt(_spread(totals, rate) / packs) for rate in (0, gap))
    needed = (_Z_95 * if_none + _Z_POWER_80 * if_real) ** 2 / gap**2
    # The exact test needs six clusters that differ, however large the gap.
    needed = math.ceil(max(needed, 6 * packs / sum(bool(gain) for gain, _ in totals), packs + 1))
    step: int = 10 ** max(0, len(str(needed)) - 2)
    return math.ceil(needed / step) * step
