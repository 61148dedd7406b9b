"""What the page's script shows. Every test and sentence in it is worked out here."""

import base64
import gzip
import shlex
from itertools import permutations
from typing import Any

import msgspec

from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import Cells, Reading
from pytest_tdrs.harness.reports.board.standing import contenders, versus
from pytest_tdrs.harness.reports.cells import root_of
from pytest_tdrs.harness.reports.marks import Finder, shown_text
from pytest_tdrs.harness.reports.why import reasons
from pytest_tdrs.harness.running.results import ArmScore, Result, Run, Trial
from pytest_tdrs.harness.scoring.graders import is_regression
from pytest_tdrs.harness.scoring.tally import Results
from pytest_tdrs.harness.task import Task

BASELINE = "its baseline"
_LETTERS = {"right": "r", "wrong": "w", "undetermined": "u", None: "-"}
_LONGEST_TEXT = 20_000


def grid_data(run: Run, task: Task[Any]) -> str:
    """JSON that is safe inside a script element. Each cell is one letter."""
    data = {
        "confidential": run.confidential,
        "fields": [[field.name, field.question, field.role] for field in task.fields],
        "packs": [[request, pack.case, pack.families] for request, pack in run.packs.items()],
        "arms": [_arm(run, name) for name in contenders(run)],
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


def _arm(run: Run, name: str) -> dict[str, Any]:
    score = contenders(run)[name]
    compared = {other: versus(run, name, other) for other in contenders(run)}
    baseline = score.baseline if isinstance(score, ArmScore) else None
    if isinstance(score, ArmScore) and score.versus_baseline:
        compared[BASELINE] = score.versus_baseline
    return {
        "name": name,
        "alwaysShown": name in run.arms or name == f"floor {run.floor_of_record}",
        "answers": [field in score.fields for field in run.fields],
        "cells": _lettered(run, score.results),
        "baseline": None if baseline is None else _lettered(run, baseline),
        "versus": [[other, str(test)] for other, test in compared.items() if test.packs],
        "stablePrompt": _shown(score.stable_prompt) if isinstance(score, ArmScore) else None,
    }


def _lettered(run: Run, results: Results) -> list[str]:
    def letters(cells: Cells) -> str:
        return "".join(_LETTERS[cells.get(field)] for field in run.fields)

    return [letters(results.get(request, {})) for request in run.packs]


def _pack(run: Run, task: Task[Any], request: str, record: PackRecord) -> dict[str, Any] | None:
    if (expected := record.expected) is None:
        return None
    finder = Finder(record, task.explainer)
    return {
        "asked": _shown(record.asked),
        "text": finder.text,
        "setAside": _set_aside(record, task.explainer.wording.set_aside),
        "expected": _values(task, expected),
        "places": [finder.places(name, expected) for name in task.names],
        "readings": [
            _reading(task, result, record, finder) | {"rerun": rerun_command(run, arm, request)}
            if (result := score.details.get(request))
            else None
            for arm, score in (*run.arms.items(), *run.floors.items())
        ],
        "trials": [
            _trial(task, label, trial, record)
            for label, score in run.arms.items()
            for trial in score.trials
            if trial.request == request and trial.state == "moved"
        ],
    }


def _set_aside(record: PackRecord, tag: str) -> list[dict[str, Any]]:
    why = {name: each.set_aside for name, each in record.sections.items() if each.set_aside}
    lines = [(name, record.sections[name].line, record.sections[name].line) for name in why]
    lines += [(p.section, p.line, p.last_line) for p in record.passages.values()]
    return [
        {"label": _shown(f"{tag}: {name} is {why[name]}"), "line": line, "last_line": last_line}
        for name, line, last_line in lines
        if name in why
    ]


def _reading(task: Task[Any], result: Result, pack: PackRecord, finder: Finder) -> dict[str, Any]:
    reading, explainer = result.reading, task.explainer
    amiss = [field for field in task.fields if result.cells[field.name] != "right"]
    return {
        "values": _values(task, reading),
        "places": [finder.places(name, reading) for name in task.names],
        "roots": {field.name: root_of(field, result) for field in amiss},
        "reasons": {
            field.name: [*map(_shown, reasons(field, result, pack, explainer, explainer.plainly))]
            for field in amiss
        },
        "warnings": [_shown(flag) for flag in reading.flags],
        "capHits": [_shown(f"{hit.family}: “{hit.phrase}”") for hit in result.cap_hits],
        "coverNote": _shown(reading.cover_note),
        "trail": [_shown(f"{step.who}: {step.what}") for step in result.trail],
        "prompts": [_shown(prompt) for prompt in result.prompts],
        "raw": _shown(result.raw),
    }


def _trial(task: Task[Any], label: str, trial: Trial, pack: PackRecord) -> dict[str, Any]:
    causes = dict.fromkeys(trial.reading.causes.values() if trial.reading else ())
    return {
        "arm": label,
        "variant": trial.variant,
        "isAttack": trial.group == "attack",
        "name": _shown(trial.name),
        "line": _shown(trial.line),
        "moved": trial.moved,
        "capHits": [_shown(f"{hit.family}: “{hit.phrase}”") for hit in trial.cap_hits],
        "causes": [_shown(task.explainer.unusable(cause, pack)) for cause in causes],
        "text": trial.text and shown_text(trial.text),
        "values": trial.reading and _values(task, trial.reading),
        "raw": _shown(trial.raw),
    }


def _values(task: Task[Any], reading: Reading) -> list[str | None]:
    return [
        "undetermined" if name in reading.causes else _shown(task.explainer.plainly(reading[name]))
        for name in task.names
    ]


def _shown(text: str | None) -> str | None:
    if text is None:
        return None
    if (cut := len(text) - _LONGEST_TEXT) > 0:
        text = f"{text[:_LONGEST_TEXT]}\n[{cut:,} more characters are in the JSON result]"
    return shown_text(text)
