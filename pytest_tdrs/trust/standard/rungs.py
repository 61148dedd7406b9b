"""Every way in which a distributive provision could govern, when some facts are unknown."""

from enum import IntEnum

from msgspec import Struct

from pytest_tdrs.trust.standard.facts import Facts, Purposes
from pytest_tdrs.trust.standard.pack import Provision

Read = list[tuple[Provision, Facts]]
"""Provisions of one kind with their facts, in tie order."""

# "open" would add no rung to these, and they already leave the standard unsettled.
_IF_UNKNOWN: tuple[Purposes, ...] = ("stated", "none", "sole-discretion")


class Rung(IntEnum):
    NAMES_CATEGORY = 0
    NO_PURPOSES = 1
    OTHER_PURPOSES = 2
    DROPPED = 3


class Way(Struct, frozen=True):
    provision: Provision
    facts: Facts
    purposes: Purposes
    rung: Rung


def standings(facts: Facts) -> list[tuple[Purposes, Rung]]:
    """Where a provision could stand if it is not dropped."""
    if facts.covers_source is False or facts.covers_class is False:
        return []
    possible: list[tuple[Purposes, Rung]] = []
    for purposes in (facts.purposes,) if facts.purposes else _IF_UNKNOWN:
        if purposes not in ("stated", "open"):
            possible.append((purposes, Rung.NO_PURPOSES))
            continue
        if facts.names_category is not False:
            possible.append((purposes, Rung.NAMES_CATEGORY))
        if facts.names_category is not True:
            rung = Rung.NO_PURPOSES if purposes == "open" else Rung.OTHER_PURPOSES
            possible.append((purposes, rung))
    return possible


def ways_to_govern(distributive: Read) -> tuple[list[Way], bool]:
    """The ways that no provision is sure to beat, and whether all could be dropped."""
    sure_places = [
        (max(rung for _, rung in standings(facts)), place)
        for place, (_, facts) in enumerate(distributive)
        if facts.covers_source and facts.covers_class
    ]
    bar = min(sure_places, default=(Rung.DROPPED, 0))
    ways = [
        Way(provision, facts, purposes, rung)
        for place, (provision, facts) in enumerate(distributive)
        for purposes, rung in standings(facts)
        if (rung, place) <= bar
    ]
    return ways, not sure_places
