"""What `--tdrs-detail` adds to the scoreboard: families, fields, costs and designs."""

from collections.abc import Iterable, Iterator
from typing import Any

from pytest_tdrs.harness.reports import findings
from pytest_tdrs.harness.reports.designs import designs_report
from pytest_tdrs.harness.reports.text import arm_title, table, wrapped
from pytest_tdrs.harness.running.results import ArmScore, Run, Score
from pytest_tdrs.harness.task import Task

_MARKS = {"floor wins": "*", "constant": "=", "free": "free"}


def detail(run: Run, task: Task[Any]) -> Iterator[str]:
    if not any(score.not_measured for score in run.arms.values()):
        yield from _slices(run)
    for label, score in run.arms.items():
        if score.details:
            yield from _fields(run, task, label, score)
    yield from (*wrapped(_legend(run, task)), *wrapped(task.explainer.wording.sweep_accuracy), "")
    if run.designs:
        yield from designs_report(run.designs, task)


def _slices(run: Run) -> Iterator[str]:
    if not (packs := {name: t.packs for name, t in run.floor.slices.items() if t.packs}):
        return
    scores: dict[str, Score] = {**run.arms, "floor": run.floor}
    yield from table(
        ["Whole packs, by case and family", *(f" {name}" for name in packs)],
        [
            [label, *(f"{score.slices[name].whole}/{count}" for name, count in packs.items())]
            for label, score in scores.items()
        ],
    )


def _fields(run: Run, task: Task[Any], label: str, score: ArmScore) -> Iterator[str]:
    yield from wrapped(arm_title(label, score))
    headings = f"{'right':>26}{'wrong':>7}{'undet.':>7}  {'best floor':<19}"
    yield f"  {headings}{_aligned(findings.fixed_floors(run))}".rstrip()
    for field in task.fields:
        if not (tally := score.fields[field.name]).measured:
            yield f"  {field.name:<20}{'not measured':>20}"
            continue
        best, floor, fixed = findings.floors_on(run, score, field)
        marks = " ".join(_MARKS[mark] for mark in findings.field_marks(run, score, field))
        counts = f"{tally.right:>6}{tally.wrong:>7}{tally.undetermined:>7}"
        floors = f"{best:>5} {floor:<13}{_aligned(fixed)}"
        yield f"  {field.name:<20}{counts}  {floors}  {marks}".rstrip()
    for heading, finding in findings.findings(run, score, task):
        yield from wrapped(finding, f"  {heading:<14}")
    yield ""


def _aligned(cells: Iterable[object]) -> str:
    return "".join(f"{cell:>9}" for cell in cells)


def _legend(run: Run, task: Task[Any]) -> str:
    constant = "  = constant is within 5% of the arm, or above it."
    free = "  free: code takes it from the pack, so every arm gets it right."
    return (
        "* a floor beats the arm."
        + constant * (findings.CONSTANT in run.floors)
        + free * bool(task.with_role("free"))
    )
