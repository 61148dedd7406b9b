"""The run as Markdown, short enough for a pull request or a CI job's summary."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.reports import findings, ranking
from pytest_tdrs.harness.reports.cells import broken_cells
from pytest_tdrs.harness.reports.text import arm_title, counted, printable, some_of
from pytest_tdrs.harness.running.results import ArmScore, Run, Score
from pytest_tdrs.harness.task import Task

# An underscore inside a word is safe, and field names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~#$]|(?<!\w)_|_(?!\w)")
# What a forge would turn into a link or a mention.
_AUTOLINK = re.compile(r"(?<=:)(?=//)|(?<=www)(?=\.)|(?<=(?<!\w)@)")
_MOST_LISTED = 20


def markdown(run: Run, task: Task[Any]) -> str:
    blocks = [
        f"## {_text(run.standard)}: {_outcome(run)}",
        _bullets(_warnings(run)),
        _table(
            ["Arm", "Whole packs", "95% range", "Right", "Wrong", "Undetermined", "Not measured"],
            [_counts(arm_title(label, score), score) for label, score in run.arms.items()]
            + [_counts(f"floor {name}", floor) for name, floor in run.floors.items()],
        ),
        _text(findings.unanswered_by_floors(run) or ""),
        *_ranking(run),
        _bullets(f"{check.state}: {check}" for check in run.gate.checks),
    ]
    for label, score in run.arms.items():
        if score.details:
            blocks += _arm(run, task, label, score)
    blocks.append(task.explainer.wording.sweep_accuracy)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _outcome(run: Run) -> str:
    """A passed gate is not a passed run, so what else went wrong stands beside it."""
    parts = [f"gate {run.gate.state.replace('-', ' ').replace('failed', 'FAILED')}"]
    if broken := sum(len(broken_cells(score)) for score in run.arms.values()):
        parts.append(f"{counted(broken, 'cell')} broken")
    if run.problems:
        parts.append(counted(len(run.problems), "error"))
    verdict = [f"run {run.verdict.state.replace('failed', 'FAILED')}"] if run.verdict else []
    return ", ".join(verdict + parts + ["partial run"] * bool(run.partial))


def _warnings(run: Run) -> Iterator[str]:
    if run.verdict and run.verdict.state == "failed":
        yield f"Why it failed: {'; '.join(run.verdict.reasons)}."
    if partial := findings.partial(run):
        yield partial
    for each in run.unrecorded or ():
        yield f"Not a replay: {each.arm} reached {each.host}, with no cassette. {each.advice}"
    for problem in run.problems[:_MOST_LISTED]:
        yield f"Error: {problem.what} ({some_of(problem.places)}). {problem.advice or ''}"
    for label, score in run.arms.items():
        if score.baseline is None:
            yield f"{label} has no baseline, so no regression can be seen."
        elif broken := broken_cells(score):
            yield f"{label} broke {some_of(broken, _MOST_LISTED)}."
        if moved := findings.moved(score):
            yield f"{label} since its baseline: {moved}."
        for warning in filter(None, (findings.cut_off(score), findings.flattery(score))):
            yield f"{label}: {warning}"


def _ranking(run: Run) -> Iterator[str]:
    if run.ranking and (pairs := ranking.tested_pairs(run.ranking, every=False)):
        yield ranking.heading(run.ranking)
        yield _bullets(map(ranking.pair_in_words, pairs))


def _counts(title: str, score: Score) -> list[object]:
    if not score.measured:
        return [title, *["not measured"] * 5, score.not_measured]
    whole = f"{score.whole} of {score.packs}" if score.interval else "not measured"
    bounds = score.scope and score.interval
    interval = "{:.0%} to {:.0%}".format(*bounds) if bounds else "not measured"
    return [
        title,
        whole,
        interval,
        score.right,
        score.wrong,
        score.undetermined,
        score.not_measured,
    ]


def _arm(run: Run, task: Task[Any], label: str, score: ArmScore) -> list[str]:
    floor, fixed = run.floor, findings.fixed_floors(run)
    slices = [
        [name, tally.packs, tally.whole, floor.slices[name].whole]
        for name, tally in score.slices.items()
        if tally.packs and not tally.not_measured
    ]
    return [
        f"### {_text(arm_title(label, score))}",
        _bullets(
            f"{heading}: {finding}" for heading, finding in findings.findings(run, score, task)
        ),
        "<details><summary>By field, case and family</summary>",
        _table(
            ["Field", "Right", "Wrong", "Undetermined", "Best floor", *fixed, "Note"],
            [
                _field(run, score, field)
                for field in task.fields
                if score.fields[field.name].measured
            ],
        ),
        _table(["Case or family", "Packs", "Whole", run.floor_of_record], slices),
        "</details>",
    ]


def _field(run: Run, score: ArmScore, field: Field) -> list[object]:
    notes = {"free": "free to every arm", "constant": "constant nearly reaches it"}
    note = "; ".join(notes.get(mark, mark) for mark in findings.field_marks(run, score, field))
    tally, (best, floor, fixed) = score.fields[field.name], findings.floors_on(run, score, field)
    return [
        field.name,
        tally.right,
        tally.wrong,
        tally.undetermined,
        f"{best} {floor}",
        *fixed,
        note,
    ]


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = (
        f"| {' | '.join(map(_text, row))} |" for row in (headings, ["---"] * len(headings), *rows)
    )
    return "\n".join(lines) if rows else ""


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {_text(line)}" for line in lines)


def _text(value: object) -> str:
    plain = printable(" ".join(str(value).split()))
    return _AUTOLINK.sub("&#8203;", _MARKUP.sub(r"\\\g<0>", plain))
