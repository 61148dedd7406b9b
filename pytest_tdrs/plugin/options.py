"""The `--tdrs-*` options. Each but the selections and `accept` is also a setting."""

from typing import Any

import pytest

_PATH: dict[str, Any] = {"metavar": "PATH"}
_FLAG: dict[str, Any] = {"action": "store_true"}
_NAMES: dict[str, Any] = {"action": "append", "metavar": "NAME"}
_COUNT: dict[str, Any] = {"metavar": "N"}

_OPTIONS: dict[str, tuple[dict[str, Any], str]] = {
    "corpus": (_PATH, "The folder of packs and their key."),
    "arm": (_NAMES, "An arm to run: built in, configured, or module:function. Repeatable."),
    "field": (_NAMES, "Run only this graded field. Repeatable."),
    "family": (_NAMES, "Run only the packs of this case or family. Repeatable."),
    "misses": (_FLAG, "Run each arm only on the packs that its baseline has not whole."),
    "split": ({"choices": ("tune", "measure")}, "Run one half of the corpus."),
    "cassettes": (_PATH, "The folder of recordings. Default: cassettes."),
    "min_cells": (_COUNT, "Gate: at least this many right cells, or N%%, for each arm."),
    "min_whole": (_COUNT, "Gate: at least this many whole packs, or N%%, for each arm."),
    "max_wrong": (_COUNT, "Gate: at most this many wrong cells, or N%%, for each arm."),
    "beat_floor": (_FLAG, "Gate: significantly more whole packs than the floor of record."),
    "no_worse_than": ({"metavar": "ARM"}, "Gate: each other arm is shown no worse than this one."),
    "margin": ({"metavar": "N%"}, "How far below still counts as no worse. Default: 5%%."),
    "strict": (_FLAG, "Fail on a partial run, a missing baseline or a gate not evaluated."),
    "counts_only": (_FLAG, "Let the gates alone judge the scores. Needs a minimum gate."),
    "accept": (_FLAG, "Make this complete run the baseline, and re-pin its snapshots."),
    "per_pack": (_FLAG, "One item for all of a pack's cells."),
    "attack": (_FLAG, "Add the injection trials."),
    "invariance": (_FLAG, "Add the trials in which a meaningless change must move nothing."),
    "repeat": (_COUNT | {"type": int}, "Ask N times a pack, and report the spread."),
    "budget": ({"metavar": "USD", "type": float}, "Stop recording before this much is spent."),
    "max_calls": (_COUNT | {"type": int}, "Stop recording after this many calls."),
    "concurrency": (_COUNT | {"type": int}, "Record this many packs at a time."),
    "detail": (_FLAG, "Add families, fields, costs and every gate to the scoreboard."),
    "json": (_PATH, "Write the run as JSON."),
    "csv": (_PATH, "Write a row for each cell, for a spreadsheet or pandas."),
    "html": (_PATH, "Write the run as one self-contained page."),
    "markdown": (_PATH, "Write a summary for a pull request or a CI job."),
}


def add_to(parser: pytest.Parser) -> None:
    group = parser.getgroup("tdrs", "an LLM eval as a test suite (pytest-tdrs)")
    for name, (how, explanation) in _OPTIONS.items():
        group.addoption(flag(name), dest=f"tdrs_{name}", default=None, help=explanation, **how)


def flag(name: str) -> str:
    return f"--tdrs-{name.replace('_', '-')}"


def given(config: pytest.Config) -> dict[str, Any]:
    values = {name: config.getoption(f"tdrs_{name}") for name in _OPTIONS}
    return {name: value for name, value in values.items() if value is not None}


def as_settings(config: pytest.Config) -> dict[str, Any]:
    """The options that override settings. Paths are from where pytest was started."""
    settings = given(config)
    for name in ("field", "family", "misses", "accept"):
        settings.pop(name, None)
    if "arm" in settings:
        settings["arms"] = settings.pop("arm")
    for name, (how, _) in _OPTIONS.items():
        if how is _PATH and name in settings:
            settings[name] = str(config.invocation_params.dir / settings[name])
    return settings
