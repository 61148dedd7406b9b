"""Counts of cells. The denominator is what should have been measured, never what was."""

from collections.abc import Collection, Mapping
from itertools import chain

from msgspec import Struct

from pytest_tdrs.harness.reading import Cells, Outcome
from pytest_tdrs.harness.scoring.graders import is_whole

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


def tally(results: Results, requests: Collection[str], fields: int) -> Tally:
    measured = [results[request] for request in requests if request in results]
    outcomes = list(chain.from_iterable(map(dict.values, measured)))
    whole = sum(len(cells) == fields and is_whole(cells) for cells in measured)
    return _count(outcomes, len(requests), fields, whole)


def tally_field(results: Results, requests: Collection[str], field: str) -> Tally:
    """For one field, a pack is whole when that cell is right."""
    outcomes = [cells[field] for r in requests if field in (cells := results.get(r, {}))]
    return _count(outcomes, len(requests), 1, outcomes.count("right"))


def whole_packs(results: Results, fields: Collection[str]) -> dict[str, bool]:
    """Whether each pack is right in all these fields, for the packs measured in all of them."""
    wanted = set(fields)
    return {
        request: all(cells[field] == "right" for field in wanted)
        for request, cells in results.items()
        if wanted <= cells.keys()
    }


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
