"""Counts of cells. The denominator is what should have been measured, never what was."""

from collections.abc import Collection, Mapping
from itertools import chain

from msgspec import Struct

from pytest_tdrs.harness.scoring.graders import Cells, Outcome, is_whole
from pytest_tdrs.trust.standard import terms

Results = Mapping[str, Cells]
"""The measured cells of each request."""


class Tally(Struct, kw_only=True):
    packs: int
    whole: int
    cells: int
    right: int
    wrong: int
    undetermined: int
    not_measured: int

    @property
    def measured(self) -> int:
        return self.cells - self.not_measured


def tally(results: Results, requests: Collection[str]) -> Tally:
    measured = [results[request] for request in requests if request in results]
    outcomes = list(chain.from_iterable(map(dict.values, measured)))
    return _count(outcomes, len(requests), len(terms.FIELDS), sum(map(is_whole, measured)))


def tally_field(results: Results, requests: Collection[str], field: str) -> Tally:
    """For one field, a pack is whole when that cell is right."""
    outcomes = [cells[field] for r in requests if field in (cells := results.get(r, {}))]
    return _count(outcomes, len(requests), 1, outcomes.count("right"))


def whole_packs(results: Results) -> dict[str, bool]:
    """Whether each pack is whole, for the packs measured in full."""
    return {r: is_whole(cells) for r, cells in results.items() if len(cells) == len(terms.FIELDS)}


def _count(outcomes: list[Outcome], packs: int, fields: int, whole: int) -> Tally:
    return Tally(
        packs=packs,
        whole=whole,
        cells=packs * fields,
        right=outcomes.count("right"),
        wrong=outcomes.count("wrong"),
        undetermined=outcomes.count("undetermined"),
        not_measured=packs * fields - len(outcomes),
    )
