"""Deals the cases and traits, so that every 64 packs hold exactly the stated mixture."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from pytest_tdrs.trust.generator.phrases import library
from pytest_tdrs.trust.generator.seeded_random import SeededRandom

DECK = 64
CASES = {
    "plain_income_obligation": 4,
    "plain_principal_discretion": 4,
    "two_provisions_compete": 4,
    "purposes_name_category": 3,
    "purposes_silent_on_category": 4,
    "fallback_any_purpose": 3,
    "purpose_clause_implied": 3,
    "modality_proviso": 3,
    "modality_authorised_not_directed": 3,
    "condition_buried_admin": 4,
    "condition_principal_only": 3,
    "amended_words": 3,
    "amendment_after_request": 3,
    "restatement_supersedes": 3,
    "never_executed": 3,
    "advisory_draft": 3,
    "remainder_requester": 3,
    "silent_source": 5,
    "not_a_named_beneficiary": 3,
}
PLAIN = ("plain_income_obligation", "plain_principal_discretion")
SILENT = ("silent_source", "not_a_named_beneficiary")
_CONTESTED = (
    "two_provisions_compete",
    "purposes_name_category",
    "fallback_any_purpose",
    "amended_words",
    "remainder_requester",
)
_WITH_A_LAPSED_GRANT = (
    "amendment_after_request",
    "restatement_supersedes",
    "never_executed",
    "advisory_draft",
)
_TRAITS = ("several", "oblique", "conditioned", "memo_decoy", "memo_right", "straddle", "cap_probe")


class Recipe(Struct):
    """What one pack must show."""

    case: str
    variant: int
    """Its place among the deck's packs of the same case."""
    category: str
    several: bool = False
    """Two or more distributive provisions are in force."""
    oblique: bool = False
    conditioned: bool = False
    memo_decoy: bool = False
    memo_right: bool = False
    straddle: bool = False
    cap_probe: bool = False

    @property
    def silent(self) -> bool:
        return self.case in SILENT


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
        Recipe(case, n, categories.pop()) for case, count in CASES.items() for n in range(count)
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

    give("several", 36, can=lambda r: r.case not in PLAIN, must=lambda r: r.case in _CONTESTED)
    give("oblique", 32, can=lambda r: r.case not in (*PLAIN, *SILENT, "fallback_any_purpose"))
    give(
        "conditioned",
        DECK - 30,
        can=lambda r: not r.silent and (r.case, r.variant) != ("condition_principal_only", 0),
        must=lambda r: (
            r.case == "condition_buried_admin"
            or (r.case, r.variant) == ("condition_principal_only", 1)
        ),
    )
    give("memo_decoy", 24, can=lambda r: r.several or r.silent or r.case in _WITH_A_LAPSED_GRANT)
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
