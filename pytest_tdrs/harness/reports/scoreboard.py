"""The scoreboard that ends a run. It fits a screen, and hides no reason to distrust the run."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pytest_tdrs.harness.reports import findings
from pytest_tdrs.harness.reports.cells import broken_cells
from pytest_tdrs.harness.reports.pack_table import pack_table
from pytest_tdrs.harness.reports.ranking import ranking_lines, tested_pairs
from pytest_tdrs.harness.reports.text import arm_title, counted, some_of, wrapped
from pytest_tdrs.harness.reports.unrecorded import unrecorded_lines
from pytest_tdrs.harness.running.results import Run, RunVerdict, Score
from pytest_tdrs.harness.task import Task

_TITLE = 36


def scoreboard(run: Run, task: Task[Any], *, in_detail: bool) -> Iterator[str]:
    measured = {label: score for label, score in run.arms.items() if score.details}
    requests = {request for score in measured.values() for request in score.details}
    one_pack = len(requests) == 1 and run.partial
    if in_detail and measured:
        from pytest_tdrs.harness.reports.detail import detail

        yield from detail(run, task)
    if one_pack:
        yield from pack_table(run, task, requests.pop())
    elif measured:
        yield from _table(run, every_floor=in_detail)
        yield from _comparisons(run, every_pair=in_detail)
    for label, score in measured.items():
        for warning in findings.warnings(score, with_hits=not one_pack):
            yield from wrapped(f"{label}: {warning}", hang=2)
    if measured:
        yield from _since_the_baseline(run)
    yield from wrapped(findings.partial(run) or "", hang=2)
    yield from unrecorded_lines(run.unrecorded or (), run.options)
    yield from _gate_lines(run, with_passes=in_detail)


def verdict_lines(verdict: RunVerdict) -> list[str]:
    state = "passed" if verdict.state == "passed" else f"FAILED (exit status {verdict.exit_status})"
    return wrapped(f"Verdict: {state}: {'; '.join(verdict.reasons)}.", hang=2)


def _table(run: Run, *, every_floor: bool) -> Iterator[str]:
    half = f" ({run.split} half)" if run.split else ""
    cells = len(run.packs) * len(run.fields)
    yield from wrapped(
        f"{run.corpus}{half}: {counted(len(run.packs), 'pack')}, {cells:,} cells an arm"
    )
    yield f"{'':<{_TITLE}}{'whole':>10}{'95% range':>11}{'right':>8}{'wrong':>7}{'undet.':>8}"
    assert run.ranking
    for label, rank in run.ranking.ranks.items():
        score = run.arms[label]
        yield from _row(f"{rank or '-'} {arm_title(label, score)}", score)
        if score.not_measured and score.measured:
            yield f"    {counted(score.not_measured, 'cell')} not measured"
        yield from wrapped(findings.flattery(score) or "", "    ")
    for name, floor in run.floors.items():
        if (of_record := name == run.floor_of_record) or every_floor:
            yield from _row(f"  floor {name}{' (of record)' * of_record}", floor)
    yield from wrapped(findings.unanswered_by_floors(run) or "", "    ")


def _row(title: str, score: Score) -> Iterator[str]:
    if len(title) > _TITLE:
        yield from wrapped(title, hang=2)
        title = ""
    if not score.measured:
        yield f"{title:<{_TITLE}}{'not measured':>21}"
        return
    whole = f"{score.whole}/{len(score.wholes())}" if score.interval else "-"
    interval = "{:.0%}-{:.0%}".format(*score.interval) if score.interval and score.scope else "-"
    counts = f"{score.right:>8}{score.wrong:>7}{score.undetermined:>8}"
    yield f"{title:<{_TITLE}}{whole:>10}{interval:>11}{counts}"


def _comparisons(run: Run, *, every_pair: bool) -> Iterator[str]:
    assert run.ranking
    yield from ranking_lines(run.ranking, tested_pairs(run.ranking, every=every_pair))
    tests = {label: run.arms[label].versus_floor for label in run.ranking.ranks}
    tested = {label: test for label, test in tests.items() if test and test.p is not None}
    if len(tested) == 1:
        [(label, test)] = tested.items()
        yield from wrapped(f"{label} against the floor: {test.gap}, {test.finding}.", hang=2)
    elif tested:
        standings = {
            "Beat the floor": [label for label, test in tested.items() if test.better],
            "Not shown to differ from the floor": [a for a in tested if not tested[a].significant],
            "Worse than the floor": [label for label, test in tested.items() if test.worse],
        }
        found = (f"{words}: {', '.join(labels)}." for words, labels in standings.items() if labels)
        yield from wrapped(" ".join(found), hang=2)


def _since_the_baseline(run: Run) -> Iterator[str]:
    measured = {label: score for label, score in run.arms.items() if score.details}
    moved = {a: words for a, score in measured.items() if (words := findings.moved(score))}
    for label, words in moved.items():
        yield from wrapped(f"{label} since its baseline: {words}.", hang=2)
        if broken := broken_cells(measured[label]):
            yield from wrapped(f"Broken: {some_of(broken)}.", "  ")
    if still := [
        label for label, score in measured.items() if score.baseline and label not in moved
    ]:
        whose = f" of {', '.join(still)}" * (len(still) < len(measured))
        yield from wrapped(f"No cell{whose} has moved since the baseline.", hang=2)
    if unbased := [label for label, score in measured.items() if score.baseline is None]:
        yield from wrapped(
            f"No baseline for {', '.join(unbased)}, so no regression can be seen and no snapshot is"
            " checked.",
            hang=2,
        )


def _gate_lines(run: Run, *, with_passes: bool) -> Iterator[str]:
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
    for check in passed if with_passes else ():
        yield from wrapped(str(check), "  ok    ")
    idle = Counter(check.finding for check in checks if check.state == "not-evaluated")
    for finding, count in idle.items():
        yield from wrapped(f"{counted(count, 'check')} {finding}", "  -     ")
    for check in checks:
        if check.state == "failed":
            yield from wrapped(str(check), "  FAIL  ")
