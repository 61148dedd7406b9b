"""Whether each arm is worth paying for, by the paired test, and the page's headline."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from pytest_tdrs.harness.reports.cells import broken_cells
from pytest_tdrs.harness.reports.text import counted, dollars, some_of
from pytest_tdrs.harness.running.design_results import Design
from pytest_tdrs.harness.running.results import ArmScore, Run, Score

Rank = Literal["better", "level", "worse", "unfinished", "unmeasured"]

_HEADLINES: dict[Rank, tuple[str, str]] = {
    "better": ("beats the free rule", "beat the free rule"),
    "level": ("is not shown to beat the free rule", "are not shown to beat the free rule"),
    "worse": ("does worse than the free rule", "do worse than the free rule"),
    "unfinished": ("is only partly measured", "are only partly measured"),
    "unmeasured": ("was not measured", "were not measured"),
}


class Standing(Struct, frozen=True):
    rank: Rank
    advice: str
    cost: str
    broken: int
    """Cells that are worse than in the baseline."""


def standings(run: Run) -> dict[str, Standing]:
    return {
        label: Standing(
            _rank(score), _advice(run, label), _cost(run, label), len(broken_cells(score))
        )
        for label, score in run.arms.items()
    }


def headline(run: Run) -> Iterator[tuple[list[str], str]]:
    """A sentence for each rank that some arm holds: the arms, and what is said of them."""
    for rank, (one, many) in _HEADLINES.items():
        if labels := [label for label, score in run.arms.items() if _rank(score) == rank]:
            yield labels, many if len(labels) > 1 else one


def pack_outcomes(score: Score) -> dict[str, int]:
    """Every pack once, under the worst of its cells."""
    short = [request for request, whole in score.wholes().items() if not whole]
    wrong = sum("wrong" in score.results[request].values() for request in short)
    return {
        "right": score.whole,
        "undetermined": len(short) - wrong,
        "wrong": wrong,
        "unmeasured": score.packs - score.whole - len(short),
    }


def design_of(run: Run, label: str) -> Design:
    return run.designs.arms[label] if run.designs else Design(packs=0)


def _is_free(run: Run, label: str) -> bool:
    return design_of(run, label).calls == 0


def _rank(score: ArmScore) -> Rank:
    if not score.measured:
        return "unmeasured"
    if score.not_measured or not score.versus_floor:
        return "unfinished"
    if score.versus_floor.better:
        return "better"
    return "worse" if score.versus_floor.worse else "level"


def _advice(run: Run, label: str) -> str:
    score = run.arms[label]
    rank = _rank(score)
    if rank in ("unfinished", "unmeasured"):
        return "Too early to say" if score.measured else "Not measured"
    if _is_free(run, label):
        free = {"better": "Better, and free", "worse": "Free, but worse"}
        return free.get(rank, "Free, but not shown to be better")
    if rank != "better":
        return "Not worth paying for" if rank == "worse" else "Not shown to be worth paying for"
    rivals = run.floors | {name: arm for name, arm in run.arms.items() if _is_free(run, name)}
    unbeaten = [
        name
        for name, rival in rivals.items()
        if not rival.not_measured and not score.versus(rival).better
    ]
    if unbeaten:
        return f"Better, but not shown to beat the free {some_of(unbeaten)}"
    return "Better than anything free in this run"


def _cost(run: Run, label: str) -> str:
    design, usage = design_of(run, label), run.arms[label].usage
    if not design.calls:
        return "No model, no cost" if _is_free(run, label) else "Cost not measured"
    calls = counted(design.calls, "call") + " to a local model" * (not design.left_the_machine)
    if design.cost is None:
        return f"{calls}, cost not measured"
    gained = usage and usage.cost_per_pack_gained
    return f"{calls}, {dollars(design.cost)}" + (
        f" ({dollars(gained)} a pack gained)" if gained else ""
    )
