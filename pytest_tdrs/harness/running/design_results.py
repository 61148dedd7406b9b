"""The comparison of designs, as the run object stores it. None is always not measured."""

from typing import Literal

from msgspec import Struct

from pytest_tdrs.harness.scoring.statistics import Paired

ClaimState = Literal["held", "falsified", "undetermined"]


class Design(Struct, frozen=True, kw_only=True):
    """One arm's figures, over the packs measured in full. Members' calls count; trials' do not."""

    packs: int
    whole: int | None = None
    wrong: int | None = None
    """Cells."""
    abstained: int | None = None
    """Cells left undetermined, for whatever cause."""
    attacks: int | None = None
    attacks_held: int | None = None
    attacks_moved: int | None = None
    calls: int | None = None
    reused: int | None = None
    """Calls taken from a member's recording."""
    tokens: int | None = None
    cost: float | None = None
    seconds_a_pack: float | None = None
    """The mean wait for models, as recorded."""
    left_the_machine: int | None = None
    need_a_person: int | None = None
    """Packs with an undetermined field, a flag or a cap hit: what shows without the key."""
    failure_cost: float | None = None


class Overlap(Struct, frozen=True, kw_only=True):
    """The errors of two members of a vote, in cells of the fields that are voted on."""

    members: tuple[str, str]
    cells: int
    wrong: tuple[int, int]
    both_wrong: int
    by_chance: float
    """What `both_wrong` would be if the two erred independently on each field."""
    same_wrong: int
    """Both gave the same wrong value, which is how a vote goes wrong."""


class ClaimComparison(Struct, frozen=True):
    ours: str
    theirs: str
    paired: Paired


class Claim(Struct, frozen=True):
    claim: str
    state: ClaimState
    reasons: tuple[str, ...]
    comparisons: tuple[ClaimComparison, ...] = ()


class Designs(Struct, frozen=True, kw_only=True):
    arms: dict[str, Design]
    weights: dict[str, float]
    overlaps: dict[str, list[Overlap]]
    """For each vote, every pair of its members."""
    claims: list[Claim]
