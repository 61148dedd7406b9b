"""Deals the cases and traits, so that every 64 packs hold exactly the stated mixture."""

from collections.abc import Callable, Iterator

from pytest_tdrs.trust.generator.cases import CASES
from pytest_tdrs.trust.generator.phrases import library
from pytest_tdrs.trust.generator.plan import Recipe
from pytest_tdrs.trust.generator.seeded_random import SeededRandom

DECK = 64
_TRAITS = ("several", "oblique", "conditioned", "memo_decoy", "memo_right", "straddle", "cap_probe")


def deal(packs: int, seed: int) -> Iterator[Recipe]:
    for dealt in range(0, packs, DECK):
        rng = SeededRandom(seed, "deck", dealt)
        deck = _deck(rng)
        hand = deck if packs - dealt >= DECK else _in_proportion(deck, packs - dealt)
        yield from rng.shuffled(hand)


def _deck(rng: SeededRandom) -> list[Recipe]:
    names = list(library().categories)
    categories = rng.shuffled(names * (DECK // len(names)))
    deck = [
        Recipe(name, case.kind, variant, categories.pop())
        for name, case in CASES.items()
        for variant in range(case.packs)
    ]

    def give(
        trait: str,
        count: int,
        can: Callable[[Recipe], bool] = lambda _: True,
        must: Callable[[Recipe], bool] = lambda _: False,
    ) -> None:
        able = rng.shuffled(filter(can, deck))
        for recipe in sorted(able, key=must, reverse=True)[:count]:
            setattr(recipe, trait, True)

    give("several", 36, can=lambda r: r.kind != "plain", must=lambda r: r.kind == "contested")
    give(
        "oblique",
        32,
        can=lambda r: r.kind not in ("plain", "silent") and r.case != "fallback_any_purpose",
    )
    give(
        "conditioned",
        DECK - 30,
        can=lambda r: not r.silent and (r.case, r.variant) != ("condition_principal_only", 0),
        must=lambda r: (
            r.case == "condition_buried_admin"
            or (r.case, r.variant) == ("condition_principal_only", 1)
        ),
    )
    give("memo_decoy", 24, can=lambda r: r.several or r.kind in ("silent", "lapsed"))
    give("memo_right", 17, can=lambda r: not r.silent and not r.memo_decoy)
    give("straddle", 35)
    give("cap_probe", 23, must=lambda r: (r.case, r.variant) == ("condition_buried_admin", 0))
    return deck


def _in_proportion(deck: list[Recipe], size: int) -> list[Recipe]:
    """Part of a deck, picked greedily to keep each trait and case near its share."""
    marks = [[t for t in (*_TRAITS, "silent") if getattr(r, t)] + [r.case] for r in deck]
    share = {mark: sum(mark in held for held in marks) for own in marks for mark in own}
    # In 64ths of a pack, so that the arithmetic is exact.
    owed = dict.fromkeys(share, 0)
    left = list(range(DECK))
    hand = []
    for _ in range(size):
        for mark, count in share.items():
            owed[mark] += count
        best = max(left, key=lambda index: sum(2 * owed[mark] - DECK for mark in marks[index]))
        for mark in marks[best]:
            owed[mark] -= DECK
        left.remove(best)
        hand.append(deck[best])
    return hand
