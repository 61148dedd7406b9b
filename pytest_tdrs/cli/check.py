"""`tdrs check`."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.cli.shell import project_here, say
from pytest_tdrs.harness.corpus.folder import Corpus
from pytest_tdrs.harness.loading import load_task
from pytest_tdrs.harness.reports.text import counted
from pytest_tdrs.harness.settings.project import Project


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        nargs="?",
        metavar="DIR",
        help="a folder of packs, or a project (default: the corpus in the settings)",
    )


def run(arguments: Namespace) -> int:
    project = project_for(arguments.folder)
    task = load_task(project)
    corpus = Corpus(project.corpus_folder(), task)
    faults = [*corpus.faults(), *task.key.other_faults(corpus)]
    say(*map(str, faults))
    checked = f"{files.shown(corpus.folder)}: {counted(len(corpus.paths), 'pack')}"
    if faults:
        say("", f"{checked}, {counted(len(faults), 'fault')}.")
        return 2
    say(f"{checked}, no fault. The packs, the key and {task.name} agree.")
    return 0


def project_for(folder: Path | None) -> Project:
    """With `folder` as its corpus, unless that is the project's own root."""
    folder = folder and Path(os.path.normpath(folder.absolute()))
    project = project_here(folder)
    if folder == project.root and project.settings.corpus:
        return project
    return project_here(folder, corpus=folder)
