"""What the page's script shows. Every figure and sentence in it is worked out here."""

import base64
import gzip
import shlex
from itertools import permutations
from typing import Any

import msgspec

from pytest_tdrs.harness.reports import why
from pytest_tdrs.harness.reports.board import words
from pytest_tdrs.harness.reports.board.standing import versus
from pytest_tdrs.harness.reports.cells import root_of
from pytest_tdrs.harness.reports.text import printable
from pytest_tdrs.harness.running.results import (
    FLOOR_OF_RECORD,
    ArmScore,
    PackRecord,
    Result,
    Run,
    Score,
)
from pytest_tdrs.harness.scoring.graders import Cells
from pytest_tdrs.harness.scoring.statistics import Paired, paired
from pytest_tdrs.harness.scoring.tally import Results, whole_packs
from pytest_tdrs.harness.scoring.trials import is_regression
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.reading import Reading

BASELINE = "its baseline"
_LETTERS = {"right": "r", "wrong": "w", "undetermined": "u", None: "-"}
_LONGEST_TEXT = 20_000


def contenders(run: Run) -> dict[str, Score]:
    """Arms, then floors. A floor can also be run as an arm, so its name here is longer."""
    return {**run.arms, **{f"floor {name}": floor for name, floor in run.floors.items()}}


def grid_data(run: Run) -> str:
    """JSON that is safe inside a script element. A pack's 13 cells are 13 letters."""
    everyone = contenders(run)
    data = {
        "fields": [[field, *words.FIELDS[field]] for field in terms.FIELDS],
        "packs": [[request, pack.case, pack.families] for request, pack in run.packs.items()],
        "arms": [_arm(run, name, everyone) for name in everyone],
        "changes": {
            was[0] + now[0]: "worse" if is_regression(was, now) else "better"
            for was, now in permutations(filter(None, _LETTERS), 2)
        },
    }
    return msgspec.json.encode(data).decode().replace("<", r"\u003c")


def pack_data(run: Run) -> str:
    """Each pack's text and readings, compressed: they are most of the page, and seldom opened."""
    packs = [_pack(run, request, record) for request, record in run.packs.items()]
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
    compared = {other: versus(score, rival) for other, rival in everyone.items()}
    baseline = score.baseline if isinstance(score, ArmScore) else None
    if baseline is not None:
        compared[BASELINE] = paired(whole_packs(score.results), whole_packs(baseline))
    return {
        "name": name,
        "alwaysShown": name in run.arms or name == f"floor {FLOOR_OF_RECORD}",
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
        return "".join(_LETTERS[cells.get(field)] for field in terms.FIELDS)

    return [letters(results.get(request, {})) for request in run.packs]


def _pack(run: Run, request: str, record: PackRecord) -> dict[str, Any] | None:
    if (expected := record.expected) is None:
        return None
    return {
        "asked": _shown(record.asked),
        "lines": record.text and _lines(record.text),
        "provisions": [
            [identifier, printed.document, printed.line, printed.last_line]
            for identifier, printed in record.provisions.items()
        ],
        "setAside": [[i, d.line, d.set_aside] for i, d in record.documents.items() if d.set_aside],
        "expected": _values(expected),
        "governs": expected.governing_provision,
        "readings": [
            _reading(score.details[request], record) | {"rerun": rerun_command(run, arm, request)}
            if request in score.details
            else None
            for arm, score in (*run.arms.items(), *run.floors.items())
        ],
    }


def _reading(result: Result, record: PackRecord) -> dict[str, Any]:
    roots = {f: root_of(f, result) for f, cell in result.cells.items() if cell != "right"}
    return {
        "values": _values(result.reading),
        "chose": result.reading.governing_provision,
        "quote": _shown(result.reading.operative_words),
        "roots": roots,
        "reasons": {
            root: [_shown(reason) for reason in why.reasons(root, result, record, words.plainly)]
            for root in roots.values()
        },
        "warnings": [_shown(flag) for flag in result.reading.flags],
        "capHits": [_shown(f"{hit.family}: “{hit.phrase}”") for hit in result.cap_hits],
        "coverNote": _shown(result.reading.cover_note),
        "trail": [_shown(f"{step.who}: {step.what}") for step in result.trail],
        "prompts": [_shown(prompt) for prompt in result.prompts],
        "raw": _shown(result.raw),
    }


def _values(reading: Reading) -> list[str | None]:
    return [_shown(words.plainly(reading[field])) for field in terms.FIELDS]


def _lines(text: str) -> list[str]:
    return printable(text.expandtabs()).rstrip().split("\n")


def _shown(text: str | None) -> str | None:
    if text is None:
        return None
    if (cut := len(text) - _LONGEST_TEXT) > 0:
        text = f"{text[:_LONGEST_TEXT]}\n[{cut:,} more characters are in the JSON result]"
    return "\n".join(_lines(text))
