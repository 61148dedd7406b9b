"""Whether a difference is real: Wilson intervals, and McNemar's exact test paired by pack."""

import math
from collections.abc import Mapping

from msgspec import Struct

SIGNIFICANCE = 0.05
_Z_95 = 1.959963984540054
_Z_POWER_80 = 0.8416212335729143


class Paired(Struct, frozen=True):
    """Whole packs of two arms, on the packs that both were measured on."""

    packs: int
    ours: int
    theirs: int
    won: int
    lost: int
    p: float
    packs_to_settle: int | None
    """Roughly how many would show a gap of this size four times in five. None with no gap."""

    @property
    def better(self) -> bool:
        return self.p < SIGNIFICANCE and self.won > self.lost

    @property
    def worse(self) -> bool:
        return self.p < SIGNIFICANCE and self.won < self.lost

    def __str__(self) -> str:
        counts = f"{self.ours} against {self.theirs}: won {self.won}, lost {self.lost}"
        if self.p < SIGNIFICANCE:
            finding = "significantly better" if self.better else "significantly worse"
        elif self.packs_to_settle:
            finding = (
                f"no evidence of a difference; about {self.packs_to_settle:,} packs would settle it"
            )
        else:
            finding = "no evidence of a difference"
        return f"{counts}, {_p_in_words(self.p)}, {finding}"


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a rate."""
    rate, pull = successes / trials, _Z_95**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = _Z_95 * math.sqrt(rate * (1 - rate) / trials + pull / (4 * trials)) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def mcnemar(won: int, lost: int) -> float:
    """The exact two-sided p-value."""
    flips, ways, tail = won + lost, 1, 0
    for heads in range(min(won, lost) + 1):
        tail += ways
        ways = ways * (flips - heads) // (heads + 1)
    return 1.0 if won == lost else min(1.0, 2 * tail / (1 << flips))


def paired(ours: Mapping[str, bool], theirs: Mapping[str, bool]) -> Paired:
    pairs = [(whole, theirs[request]) for request, whole in ours.items() if request in theirs]
    won, lost, both = (pairs.count(pair) for pair in ((True, False), (False, True), (True, True)))
    needed = _packs_to_settle(won, lost, len(pairs)) if won != lost else None
    return Paired(len(pairs), both + won, both + lost, won, lost, mcnemar(won, lost), needed)


def _packs_to_settle(won: int, lost: int, packs: int) -> int:
    """Connor's sample size for paired proportions, to two figures."""
    discord, gap = (won + lost) / packs, (won - lost) / packs
    needed = (_Z_95 * math.sqrt(discord) + _Z_POWER_80 * math.sqrt(discord - gap**2)) ** 2 / gap**2
    # The exact test needs six packs that differ, however large the gap.
    needed = math.ceil(max(needed, 6 / discord, packs + 1))
    step: int = 10 ** max(0, len(str(needed)) - 2)
    return math.ceil(needed / step) * step


def _p_in_words(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {round(p, 3 if p < 0.1 else 2)}"
