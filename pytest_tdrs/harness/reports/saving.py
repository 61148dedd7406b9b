"""Writes the reports that the settings ask for."""

import os
from pathlib import Path
from typing import Any

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.corpus.key import JSONL, SHEET, file_in
from pytest_tdrs.harness.running.encoding import to_json
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.results import Run
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.settings.schema import Settings
from pytest_tdrs.harness.task import Task

_KINDS = ("json", "csv", "markdown", "html")


def saves_a_report(settings: Settings) -> bool:
    return any(getattr(settings, kind) for kind in _KINDS)


def check_report_paths(evaluation: Evaluation) -> None:
    """Before the run: an option left without its value takes the next argument for its path."""
    taken = set()
    for kind in _KINDS:
        if (path := getattr(evaluation.settings, kind)) is None:
            continue
        real = Path(os.path.realpath(path))
        if real.is_dir():
            what = "a folder"
        elif real in taken:
            what = "another report"
        elif _is_key(real, evaluation) or (real.is_file() and _is_input(real, evaluation)):
            what = "a file that the project needs"
        else:
            taken.add(real)
            continue
        raise TdrsError(
            f"the {kind} report would replace {what}",
            where=files.shown(path),
            advice=f"Give it a file of its own, with --tdrs-{kind}=FILE.",
        )


def _is_key(path: Path, evaluation: Evaluation) -> bool:
    """Even where there is none yet, since the next run would read the report as one."""
    return path.name.lower() in (JSONL, SHEET) and path.parent == evaluation.corpus.folder.resolve()


def _is_input(path: Path, evaluation: Evaluation) -> bool:
    settings, corpus = evaluation.settings, evaluation.corpus
    named = [settings.rulebook, settings.prompt, *corpus.paths.values()]
    named += [file_in(corpus.folder, name) for name in (JSONL, SHEET)]
    named += [file for arm in settings.arm.values() for file in (arm.answers, arm.prompt)]
    named += [Path(label) for label in evaluation.arms if label.lower().endswith(".jsonl")]
    shelves = (settings.snapshots / shelf for shelf in ("baselines", "pins", "ledger"))
    return (
        path.suffix in (".py", ".toml", ".yaml")
        or path.name == ".env"
        or any(file.exists() and file.samefile(path) for file in named if file)
        or any(path.is_relative_to(shelf.resolve()) for shelf in shelves)
    )


def save_reports(run: Run, task: Task[Any], project: Project) -> None:
    settings = project.settings
    if (settings.json or settings.html) and not run.origin:
        from pytest_tdrs.harness.reports.origin import origin_now

        run.origin = origin_now(project)
    if settings.json:
        files.write_whole(settings.json, to_json(run))
    if settings.csv:
        from pytest_tdrs.harness.corpus.sheet_writing import start_sheet
        from pytest_tdrs.harness.reports.spreadsheet import cell_rows

        start_sheet(settings.csv, list(cell_rows(run, task)))
    if settings.markdown:
        from pytest_tdrs.harness.reports.markdown import markdown

        files.write_whole(settings.markdown, markdown(run, task))
    if settings.html:
        from pytest_tdrs.harness.reports.board.page import page

        files.write_whole(settings.html, page(run, task, settings.snapshots / "ledger"))
