"""The table across arms, the overlap in each vote and the three claims, in 80 columns."""

from collections.abc import Iterator, Mapping
from typing import Any

from pytest_tdrs.harness.reports.text import clipped, dollars, printable, table, wrapped
from pytest_tdrs.harness.running.design_results import Design, Designs, Overlap
from pytest_tdrs.harness.task import Task

NOT_MEASURED = "not measured"


def designs_report(designs: Designs, task: Task[Any]) -> Iterator[str]:
    several = len(designs.arms) > 1
    if several:
        yield from _tables(designs)
        yield from (*wrapped(weights_in_words(designs.weights, task)), "")
    for vote, overlaps in designs.overlaps.items():
        yield from _overlaps(vote, overlaps)
    if several and (claims := [claim for claim in designs.claims if claim.comparisons]):
        yield "Claims, by the paired test on whole packs"
        for claim in claims:
            yield from wrapped(f"{claim.claim}.", f"  {claim.state:<14}")
            for reason in claim.reasons:
                yield from wrapped(reason, " " * 18)
        yield ""


def figures_in_words(design: Design) -> dict[str, str]:
    """One arm's column, by heading."""
    return {
        "whole packs": _share(design.whole, design.packs),
        "wrong cells": _figure(design.wrong),
        "abstained cells": _figure(design.abstained),
        "attacks held": _share(design.attacks_held, design.attacks),
        "attacks that moved it": _share(design.attacks_moved, design.attacks),
        "calls": _figure(design.calls),
        "recordings reused": _figure(design.reused),
        "tokens": _figure(design.tokens),
        "cost": dollars(design.cost),
        "latency, s a pack": _figure(design.seconds_a_pack, 1),
        "left the machine": _share(design.left_the_machine, design.packs),
        "need a person": _share(design.need_a_person, design.packs),
        "failure cost": _figure(design.failure_cost, 2).removesuffix(".00"),
    }


def weights_in_words(weights: Mapping[str, float], task: Task[Any]) -> str:
    words = {"undetermined": "an undetermined cell", "wrong": "a wrong one"}
    words |= {name: danger.words for name, danger in task.dangers.items()}
    return f"Failure cost: {', '.join(f'{w:g} {words.get(n, n)}' for n, w in weights.items())}."


def _figure(value: float | None, places: int = 0) -> str:
    return NOT_MEASURED if value is None else f"{value:,.{places}f}"


def _share(count: int | None, out_of: int | None) -> str:
    return NOT_MEASURED if count is None else f"{count}/{out_of}"


def _tables(designs: Designs) -> Iterator[str]:
    """An arm is a column. A row with no figure at all says so once, and widens no column."""
    columns = [
        {"Designs": printable(a)} | figures_in_words(design) for a, design in designs.arms.items()
    ]
    headings = [h for h in columns[0] if any(column[h] != NOT_MEASURED for column in columns)]
    yield from table(headings, [[column[h] for h in headings] for column in columns])
    yield from (f"{heading}: {NOT_MEASURED}" for heading in columns[0] if heading not in headings)


def _overlaps(vote: str, overlaps: list[Overlap]) -> Iterator[str]:
    yield from wrapped(f"Errors of the members of {vote}, in {overlaps[0].cells:,} cells each")
    yield f"{'':<40}{'wrong':>12}{'both':>7}{'by chance':>11}{'the same':>10}"
    for overlap in overlaps:
        one, other = (clipped(member, 38) for member in overlap.members)
        shared = f"{overlap.both_wrong:>7,}{overlap.by_chance:>11,.1f}{overlap.same_wrong:>10,}"
        yield f"  {one:<38}{overlap.wrong[0]:>12,}"
        yield f"    {clipped(f'and {other}', 36):<36}{overlap.wrong[1]:>12,}{shared}"
    yield ""
