"""The scoreboard that ends a run, in 80 columns. Detail comes first, and the headline last."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pytest_tdrs.harness.reports import findings
from pytest_tdrs.harness.reports.designs import designs_report
from pytest_tdrs.harness.reports.pack_table import pack_table
from pytest_tdrs.harness.reports.text import arm_title, clipped, counted, wrapped
from pytest_tdrs.harness.reports.unrecorded import unrecorded_lines
from pytest_tdrs.harness.running.results import ArmScore, Run, RunVerdict, Score
from pytest_tdrs.harness.task import Task

_ARMS_A_TABLE = 4
_MARKS = {"floor wins": "*", "constant": "=", "free": "free"}


def scoreboard(run: Run, task: Task[Any]) -> Iterator[str]:
    measured = {label: score for label, score in run.arms.items() if score.details}
    requests = {request for score in measured.values() for request in score.details}
    if len(requests) == 1 and run.partial:
        yield from pack_table(run, task, requests.pop())
    elif measured:
        if not any(score.not_measured for score in run.arms.values()):
            yield from _slices(run)
        for label, score in measured.items():
            yield from _fields(run, task, label, score)
        yield from (
            *wrapped(_legend(run, task)),
            *wrapped(task.explainer.wording.sweep_accuracy),
            "",
        )
        if run.designs:
            yield from designs_report(run.designs, task)
        yield from _headline(run)
    if run.partial:
        half = f", from the {run.split} half" if run.split else ""
        yield from wrapped(f"Partial run: {run.partial}{half}. The rest is not measured.")
    if unbased := [label for label, score in measured.items() if score.baseline is None]:
        yield from wrapped(
            f"No baseline for {', '.join(unbased)}, so no regression can be seen and no snapshot is"
            " checked. To accept a complete run, add --tdrs-accept."
        )
    yield from unrecorded_lines(run.unrecorded or (), run.options)
    yield from _gate_lines(run)


def _legend(run: Run, task: Task[Any]) -> str:
    constant = "  = constant is within 5% of the arm, or above it."
    free = "  free: from the printed columns, so every arm gets it right."
    return (
        "* a floor beats the arm."
        + constant * (findings.CONSTANT in run.floors)
        + free * bool(task.with_role("free"))
    )


def verdict_lines(verdict: RunVerdict) -> list[str]:
    state = "passed" if verdict.state == "passed" else f"FAILED (exit status {verdict.exit_status})"
    return wrapped(f"Verdict: {state}: {'; '.join(verdict.reasons)}.", hang=2)


def _gate_lines(run: Run) -> Iterator[str]:
    checks = run.gate.checks
    if not checks:
        yield "Gate: none is set."
        return
    passed = [check for check in checks if check.state == "passed"]
    met = f"{len(passed)} of {counted(len(checks), 'check')}"
    run_failed = run.verdict and run.verdict.state == "failed"
    yield {
        "passed": f"Gate: {met} met, but the run failed."
        if run_failed
        else f"Gate: passed ({met}).",
        "failed": "Gate: FAILED.",
        "not-evaluated": "Gate: not evaluated.",
    }[run.gate.state]
    for check in passed:
        yield from wrapped(str(check), "  ok    ")
    idle = Counter(check.finding for check in checks if check.state == "not-evaluated")
    for finding, count in idle.items():
        yield from wrapped(f"{counted(count, 'check')} {finding}", "  -     ")
    for check in checks:
        if check.state == "failed":
            yield from wrapped(str(check), "  FAIL  ")


def _headline(run: Run) -> Iterator[str]:
    half = f" ({run.split} half)" if run.split else ""
    cells = len(run.packs) * len(run.fields)
    yield from wrapped(
        f"{run.corpus}{half}: {counted(len(run.packs), 'pack')}, {cells:,} cells an arm"
    )
    yield f"{'':<32}{'whole':>11}{'95% range':>12}{'right':>8}{'wrong':>8}{'undet.':>8}"
    for label, score in run.arms.items():
        yield _headline_row(arm_title(label, score), score)
        if score.not_measured:
            yield f"  {counted(score.not_measured, 'cell')} not measured"
        for warning in filter(None, (findings.cut_off(score), findings.flattery(score))):
            yield from wrapped(warning, "  ")
    for name, floor in run.floors.items():
        yield _headline_row(f"floor {name}{' (of record)' * (name == run.floor_of_record)}", floor)
    if (floor := run.floor).not_measured:
        yield f"  The floors read only the {counted(len(floor.results), 'pack')} measured."
    yield from wrapped(findings.unanswered_by_floors(run) or "", "  ")
    yield ""


def _headline_row(title: str, score: Score) -> str:
    lead = f"{clipped(title, 32):<32}"
    if not score.measured:
        return f"{lead}{'not measured':>23}"
    whole = f"{score.whole}/{score.packs}" if score.interval else "-"
    bounds = None if score.not_measured else score.interval
    interval = "{:.0%}-{:.0%}".format(*bounds) if bounds else "-"
    return f"{lead}{whole:>11}{interval:>12}{score.right:>8}{score.wrong:>8}{score.undetermined:>8}"


def _fields(run: Run, task: Task[Any], label: str, score: ArmScore) -> Iterator[str]:
    yield from wrapped(arm_title(label, score))
    yield f"  {'':<20}{'right':>6}{'wrong':>7}{'undet.':>7}  {'best floor':<19}{'constant':>9}"
    for field in task.fields:
        if not (tally := score.fields[field.name]).measured:
            yield f"  {field.name:<20}{'not measured':>20}"
            continue
        best, floor, constant = findings.floors_on(run, score, field)
        marks = " ".join(_MARKS[mark] for mark in findings.field_marks(run, score, field))
        counts = f"{tally.right:>6}{tally.wrong:>7}{tally.undetermined:>7}"
        yield f"  {field.name:<20}{counts}  {best:>5} {floor:<13}{constant:>9}  {marks}".rstrip()
    for heading, finding in findings.findings(run, score, task):
        yield from wrapped(finding, f"  {heading:<14}")
    yield ""


def _slices(run: Run) -> Iterator[str]:
    floor = run.floor
    names = [name for name, tally in floor.slices.items() if tally.packs]
    labels = list(run.arms) if names else []
    for start in range(0, len(labels), _ARMS_A_TABLE):
        scores: dict[str, Score] = {a: run.arms[a] for a in labels[start : start + _ARMS_A_TABLE]}
        headings = "".join(f"{clipped(label, 8):>9}" for label in scores)
        yield f"{'Whole packs, by case and family':<33}{'of':>5}{headings}{'floor':>6}"
        for name in names:
            wholes = "".join(f"{score.slices[name].whole:>9}" for score in scores.values())
            out_of, floored = floor.slices[name].packs, floor.slices[name].whole
            yield f" {clipped(name, 32):<32}{out_of:>5}{wholes}{floored:>6}"
        yield ""
