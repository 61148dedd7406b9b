"""What the page's script shows. Every figure and sentence in it is worked out here."""

import base64
import gzip
import shlex
from itertools import permutations
from typing import Any

import msgspec

from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import Cells, Reading
from pytest_tdrs.harness.reports import why
from pytest_tdrs.harness.reports.cells import root_of
from pytest_tdrs.harness.reports.text import printable
from pytest_tdrs.harness.running.results import ArmScore, Result, Run, Score
from pytest_tdrs.harness.scoring.graders import is_regression
from pytest_tdrs.harness.scoring.statistics import Paired
from pytest_tdrs.harness.scoring.tally import Results
from pytest_tdrs.harness.task import Task

BASELINE = "its baseline"
_LETTERS = {"right": "r", "wrong": "w", "undetermined": "u", None: "-"}
_LONGEST_TEXT = 20_000


def contenders(run: Run) -> dict[str, Score]:
    """Arms, then floors. A floor can also be run as an arm, so its name here is longer."""
    return {**run.arms, **{f"floor {name}": floor for name, floor in run.floors.items()}}


def grid_data(run: Run, task: Task[Any]) -> str:
    """JSON that is safe inside a script element. Each cell is one letter."""
    everyone, wording = contenders(run), task.explainer.wording
    data = {
        "fields": [[f.name, f.heading, f.question, f.role] for f in task.fields],
        "tags": {"expected": wording.expected, "setAside": wording.set_aside},
        "packs": [[request, pack.case, pack.families] for request, pack in run.packs.items()],
        "arms": [_arm(run, name, everyone) for name in everyone],
        "changes": {
            was[0] + now[0]: "worse" if is_regression(was, now) else "better"
            for was, now in permutations(filter(None, _LETTERS), 2)
        },
    }
    return msgspec.json.encode(data).decode().replace("<", r"\u003c")


def pack_data(run: Run, task: Task[Any]) -> str:
    """Each pack's text and readings, compressed: they are most of the page, and seldom opened."""
    packs = [_pack(run, task, request, record) for request, record in run.packs.items()]
    return base64.b64encode(gzip.compress(msgspec.json.encode(packs), 6, mtime=0)).decode()


def rerun_command(run: Run, arm: str, request: str) -> str:
    """For a POSIX shell at the project's root."""
    path = run.packs[request].path
    # pytest would read a leading - or @ as an option, and take its root from a path outside ours.
    target = [f"./{path}" if path.startswith(("-", "@")) else path]
    target += ["--rootdir=."] * path.startswith("../")
    options = [f"--tdrs-corpus={run.corpus}", f"--tdrs-arm={arm}", "--runxfail"]
    return shlex.join(["pytest", *target, *options])


def _arm(run: Run, name: str, everyone: dict[str, Score]) -> dict[str, Any]:
    score = everyone[name]
    compared = {other: score.versus(rival) for other, rival in everyone.items()}
    baseline = score.baseline if isinstance(score, ArmScore) else None
    if isinstance(score, ArmScore) and score.versus_baseline:
        compared[BASELINE] = score.versus_baseline
    return {
        "name": name,
        "alwaysShown": name in run.arms or name == f"floor {run.floor_of_record}",
        "cells": _lettered(run, score.results),
        "baseline": None if baseline is None else _lettered(run, baseline),
        "versus": [[other, _in_words(test)] for other, test in compared.items()],
        "stablePrompt": _shown(score.stable_prompt) if isinstance(score, ArmScore) else None,
    }


def _in_words(test: Paired) -> str:
    if not test.packs:
        return "No pack was measured in full on both sides."
    return f"Whole packs, of all {test.packs:,} measured on both sides, {test}."


def _lettered(run: Run, results: Results) -> list[str]:
    def letters(cells: Cells) -> str:
        return "".join(_LETTERS[cells.get(field)] for field in run.fields)

    return [letters(results.get(request, {})) for request in run.packs]


def _pack(run: Run, task: Task[Any], request: str, record: PackRecord) -> dict[str, Any] | None:
    if (expected := record.expected) is None:
        return None
    return {
        "asked": _shown(record.asked),
        "lines": record.text and _lines(record.text),
        "passages": [
            [identifier, printed.section, printed.line, printed.last_line]
            for identifier, printed in record.passages.items()
        ],
        "setAside": [[i, d.line, d.set_aside] for i, d in record.sections.items() if d.set_aside],
        "expected": _values(task, expected),
        "cited": _cited(task, expected),
        "readings": [
            _reading(task, score.details[request], record)
            | {"rerun": rerun_command(run, arm, request)}
            if request in score.details
            else None
            for arm, score in (*run.arms.items(), *run.floors.items())
        ],
    }


def _reading(task: Task[Any], result: Result, record: PackRecord) -> dict[str, Any]:
    reading, explainer = result.reading, task.explainer
    roots = {f.name: root_of(f, result) for f in task.fields if result.cells[f.name] != "right"}

    def reasons(field: Field) -> list[str | None]:
        return list(map(_shown, why.reasons(field, result, record, explainer, explainer.plainly)))

    return {
        "values": _values(task, reading),
        "cited": _cited(task, reading),
        "quote": next((_shown(str(reading[f.name] or "")) for f in task.with_role("unkeyed")), ""),
        "roots": roots,
        "reasons": {root: reasons(task.by_name[root]) for root in roots.values()},
        "warnings": [_shown(flag) for flag in result.reading.flags],
        "capHits": [_shown(f"{hit.family}: “{hit.phrase}”") for hit in result.cap_hits],
        "coverNote": _shown(result.reading.cover_note),
        "trail": [_shown(f"{step.who}: {step.what}") for step in result.trail],
        "prompts": [_shown(prompt) for prompt in result.prompts],
        "raw": _shown(result.raw),
    }


def _values(task: Task[Any], reading: Reading) -> list[str | None]:
    return [_shown(task.explainer.plainly(reading[name])) for name in task.names]


def _cited(task: Task[Any], reading: Reading) -> list[list[str]]:
    return [list(task.explainer.cites(name, reading)) for name in task.names]


def _lines(text: str) -> list[str]:
    return printable(text.expandtabs()).rstrip().split("\n")


def _shown(text: str | None) -> str | None:
    if text is None:
        return None
    if (cut := len(text) - _LONGEST_TEXT) > 0:
        text = f"{text[:_LONGEST_TEXT]}\n[{cut:,} more characters are in the JSON result]"
    return "\n".join(_lines(text))
