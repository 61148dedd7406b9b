"""Under `confidential`, whatever could quote a pack is withheld before it reaches any report."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from pytest_tdrs import files
from pytest_tdrs.harness.arm import Step
from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import UNDETERMINED, Cause, Hit, Reading
from pytest_tdrs.harness.running.results import ArmScore, Result, Run, Score, Trial
from pytest_tdrs.harness.task import Task

WITHHELD = "(withheld)"


def redacted_run(run: Run, task: Task[Any]) -> Run:
    """A result that was saved without `confidential`, as it would have been with it."""
    if run.confidential:
        return run

    def details(score: Score) -> dict[str, Result]:
        return {request: redacted(result, task) for request, result in score.details.items()}

    def trials(score: ArmScore) -> list[Trial]:
        return [redacted_trial(trial, task) for trial in score.trials]

    return replace(
        run,
        confidential=True,
        problems=[
            replace(problem, what=redacted_complaint(problem.what), traceback=None)
            for problem in run.problems
        ],
        arms={
            label: replace(score, details=details(score), trials=trials(score))
            for label, score in run.arms.items()
        },
        floors={name: replace(score, details=details(score)) for name, score in run.floors.items()},
        packs={request: redacted_pack(record, task) for request, record in run.packs.items()},
    )


def redacted_pack(record: PackRecord, task: Task[Any]) -> PackRecord:
    expected = record.expected and _redacted_reading(record.expected, task)
    return replace(record, expected=expected, asked=None, text=None)


def redacted(result: Result, task: Task[Any]) -> Result:
    return replace(
        result,
        reading=_redacted_reading(result.reading, task),
        grader_said=result.grader_said and WITHHELD,
        trail=tuple(_redacted_step(step, task) for step in result.trail),
        cap_hits=redacted_hits(result.cap_hits),
        doubts=tuple(replace(doubt, words=WITHHELD) for doubt in result.doubts),
        guesses=tuple(replace(guess, words=WITHHELD) for guess in result.guesses),
        prompts=tuple(map(_fingerprint, result.prompts)),
        raw=None,
    )


def redacted_trial(trial: Trial, task: Task[Any]) -> Trial:
    reading = trial.reading and _redacted_reading(trial.reading, task)
    hits = redacted_hits(trial.cap_hits)
    return replace(trial, cap_hits=hits, text=None, reading=reading, raw=None)


def _is_private(name: str, task: Task[Any]) -> bool:
    """A field that the task does not know, as in another project's result, is private too."""
    return name not in task.by_name or task.by_name[name].private


def _redacted_reading(reading: Reading, task: Task[Any]) -> Reading:
    fields = vars(reading).keys() - Reading.__annotations__.keys()
    # That a field has no value is an answer too, unless the key never holds one.
    blank = {
        field.name for field in task.with_role("unkeyed") if vars(reading).get(field.name) is None
    }
    given = (name for name in fields - blank if reading[name] != UNDETERMINED)
    return reading | {
        **{name: WITHHELD for name in given if _is_private(name, task)},
        "flags": (WITHHELD,) * len(reading.flags),
        "cover_note": reading.cover_note and WITHHELD,
        "causes": {name: Cause(cause.kind) for name, cause in reading.causes.items()},
    }


def _redacted_step(step: Step, task: Task[Any]) -> Step:
    if step.ballot is None:
        return step
    marks = {name: mark for name, mark in step.ballot.items() if not _is_private(name, task)}
    return Step(step.who, " | ".join(marks.values()) or WITHHELD, marks)


def redacted_hits(hits: Iterable[Hit]) -> tuple[Hit, ...]:
    return tuple(replace(hit, phrase=_fingerprint(hit.phrase)) for hit in hits)


def redacted_complaint(what: str) -> str:
    """A server that fails a request may quote it back."""
    return re.sub(r"(answered [0-9]{3}[^:]*): .*", rf"\1: {WITHHELD}", what)


def _fingerprint(text: str) -> str:
    """Enough for a snapshot or a baseline to notice a change."""
    return f"(withheld {files.digest(text)[:12]})"
