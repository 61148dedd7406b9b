"""Draws the page, with its styles, script and data inside it."""

import base64
import dataclasses
import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import jinja2
from markupsafe import Markup

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.ledger.history import Group, read_history
from pytest_tdrs.harness.reading import value_in_words
from pytest_tdrs.harness.reports import designs, findings, text
from pytest_tdrs.harness.reports.board import data, standing, state, words
from pytest_tdrs.harness.running.results import Run
from pytest_tdrs.harness.task import Task

_PACKAGE = "pytest_tdrs.harness.reports.board"
_STYLES = ("base", "outcomes", "charts", "grid", "pack", "print")
_SCRIPTS = (
    *("dom", "data", "address", "grid", "filters", "keys"),
    *("sheet", "why", "pack", "trial", "main"),
)


def page(run: Run, task: Task[Any], ledger: Path) -> str:
    """`ledger` is the folder of the project's ledger, which need not exist."""
    task = _with_fields_of(run, task)
    styles = _joined("styles", _STYLES, "css")
    script = _joined("scripts", _SCRIPTS, "js")
    history, ledger_fault = _history(ledger)
    return (
        _templates()
        .get_template("page.html")
        .render(
            run=run,
            task=task,
            wording=task.explainer.wording,
            floor=run.floor,
            standings=standing.standings(run),
            findings_of={
                label: list(findings.findings(run, s, task)) for label, s in run.arms.items()
            },
            history=history,
            ledger_fault=ledger_fault,
            policy=_policy(styles, script),
            styles=Markup(styles),
            script=Markup(script),
            grid_data=Markup(data.grid_data(run, task)),
            pack_data=Markup(data.pack_data(run, task)),
        )
    )


def _with_fields_of(run: Run, task: Task[Any]) -> Task[Any]:
    """A saved run may have other fields than the project has today, or be of another task."""
    if run.fields == task.names:
        return task
    unknown = {name: Field(name, "") for name in run.fields}
    if task.names[0] not in unknown or not {n for f in task.fields for n in f.follows} <= {
        *unknown
    }:
        return Task(name=run.standard, fields=list(unknown.values()), floors=task.floors)
    return dataclasses.replace(task, fields=[task.by_name.get(n, f) for n, f in unknown.items()])


def _history(ledger: Path) -> tuple[list[Group], TdrsError | None]:
    try:
        return read_history(ledger), None
    except TdrsError as fault:
        return [], fault


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(_PACKAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: text.printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        data=data,
        designs=designs,
        findings=findings,
        link=_link,
        standing=standing,
        state=state,
        value_in_words=value_in_words,
        text=text,
        words=words,
    )
    return templates


def _link(view: str, **choices: str) -> str:
    return f"#{view}?{urlencode(choices)}"


def _joined(folder: str, names: tuple[str, ...], suffix: str) -> str:
    sources = (files(_PACKAGE) / folder / f"{name}.{suffix}" for name in names)
    return "\n".join(source.read_text(encoding="utf-8") for source in sources)


def _policy(styles: str, script: str) -> str:
    """Nothing runs or loads but these two texts, and the script cannot turn text into markup."""

    def pinned(source: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; style-src {pinned(styles)}; script-src {pinned(script)};"
        " base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
