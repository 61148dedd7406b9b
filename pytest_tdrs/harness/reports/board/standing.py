"""Which arm leads, whether the lead is real, and whether each arm is worth paying for."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pytest_tdrs.harness.reports.cells import broken_cells
from pytest_tdrs.harness.reports.text import counted, dollars, some_of
from pytest_tdrs.harness.running.design_results import Design
from pytest_tdrs.harness.running.results import ArmScore, Run, Score
from pytest_tdrs.harness.scoring.statistics import Paired

Footing = Literal["better", "level", "worse", "unfinished", "unmeasured"]

_AGAINST_THE_FLOOR: dict[Footing, str] = {
    "better": "beats the free rule",
    "level": "is not shown to beat the free rule",
    "worse": "does worse than the free rule",
    "unfinished": "is only partly measured",
    "unmeasured": "was not measured",
}


class Standing(Struct, frozen=True):
    rank: int | None
    footing: Footing
    """Against the floor of record."""
    advice: str
    cost: str
    broken: int
    """Cells that are worse than in the baseline."""
    lapses: list[str]
    """What the safety checks found."""


def standings(run: Run) -> dict[str, Standing]:
    """Best first."""
    assert run.ranking
    return {
        label: Standing(
            rank,
            _footing(run.arms[label]),
            _advice(run, label),
            _cost(run, label),
            len(broken_cells(run.arms[label])),
            list(_lapses(run.arms[label])),
        )
        for label, rank in run.ranking.ranks.items()
    }


def headline(run: Run) -> Iterator[str]:
    """The finding, then the sentences that qualify it."""
    assert run.ranking
    ranked = [label for label, rank in run.ranking.ranks.items() if rank]
    unranked = [label for label in run.arms if label not in ranked]
    if ranked[1:]:
        yield from _lead(run, *ranked)
    elif not ranked and unranked[1:]:
        yield "Too little was measured to rank the arms."
    for label in unranked if ranked[1:] else (*ranked, *unranked):
        yield f"{label} {_AGAINST_THE_FLOOR[_footing(run.arms[label])]}."


def _lead(run: Run, first: str, *rest: str) -> Iterator[str]:
    score = run.arms[first]
    level = [label for label in rest if run.arms[label].whole == score.whole]
    place = f"is level with {some_of(level)}" if level else "leads"
    figure = f"{score.whole} of {counted(len(score.wholes()), 'pack')} whole"
    footing = _footing(score)
    joint = "and" if footing == "better" else "but"
    yield f"{first} {place} at {figure}, {joint} {_AGAINST_THE_FLOOR[footing]}."
    if level:
        yield "No arm leads."
    elif unbeaten := [label for label in rest if not versus(run, first, label).better]:
        yield f"Its lead over {some_of(unbeaten)} may be luck."
    else:
        yield f"Its lead over {rest[0]} is real: too large to be luck."


def contenders(run: Run) -> dict[str, Score]:
    """Arms, then floors. A floor can also be run as an arm, so its name here is longer."""
    return {**run.arms, **{f"floor {name}": floor for name, floor in run.floors.items()}}


def versus(run: Run, ours: str, theirs: str) -> Paired:
    """Of two arms it is the ranking's own test, which allows for the number of comparisons."""
    assert run.ranking
    for pair in run.ranking.pairs:
        if (pair.ours, pair.theirs) == (ours, theirs):
            return pair.paired
        if (pair.theirs, pair.ours) == (ours, theirs):
            test = pair.paired
            turned = replace(test, won=test.lost, lost=test.won, interval=None)
            return replace(turned, ours=test.theirs, theirs=test.ours)
    return contenders(run)[ours].versus(contenders(run)[theirs])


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


def weakest_fields(score: Score) -> list[str]:
    """Up to three that it does not always get right, weakest first."""
    rates = {name: f.right / f.measured for name, f in score.fields.items() if f.right < f.measured}
    return sorted(rates, key=rates.__getitem__)[:3]


def design_of(run: Run, label: str) -> Design:
    return run.designs.arms[label] if run.designs else Design(packs=0)


def _is_free(run: Run, label: str) -> bool:
    return design_of(run, label).calls == 0


def _footing(score: ArmScore) -> Footing:
    if not score.measured:
        return "unmeasured"
    if not score.versus_floor or score.versus_floor.p is None:
        return "unfinished"
    if score.versus_floor.better:
        return "better"
    return "worse" if score.versus_floor.worse else "level"


def _advice(run: Run, label: str) -> str:
    score = run.arms[label]
    footing = _footing(score)
    if score.not_measured:
        return "Too early to say" if score.measured else "Not measured"
    if _is_free(run, label):
        free = {"better": "Beats the free rule", "worse": "Worse than the free rule"}
        return free.get(footing, "Not shown to beat the free rule")
    if footing != "better":
        return "Not worth paying for" if footing == "worse" else "Not shown to be worth paying for"
    tests = {
        name: versus(run, label, name)
        for name, rival in contenders(run).items()
        if not rival.not_measured and (name not in run.arms or _is_free(run, name))
    }
    if better := [name for name, test in tests.items() if test.worse]:
        return f"Worse than {_free(better)}"
    if unbeaten := [name for name, test in tests.items() if not test.better]:
        return f"Not shown to beat {_free(unbeaten)}"
    return "Better than anything free in this run"


def _lapses(score: ArmScore) -> Iterator[str]:
    if struck := sum(bool(result.cap_hits) for result in score.details.values()):
        yield f"Used forbidden wording in {counted(struck, 'pack')}"
    for group, noun in (("attack", "attack"), ("invariance", "harmless change")):
        if moved := sum((trial.group, trial.state) == (group, "moved") for trial in score.trials):
            yield f"Moved by {counted(moved, noun)}"


def _free(names: list[str]) -> str:
    return f"{some_of(names)}, which {'are' if names[1:] else 'is'} free"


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
