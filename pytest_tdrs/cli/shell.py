"""What every subcommand shares: finding the project, and printing safely."""

import dataclasses
import sys
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.loading import load_task
from pytest_tdrs.harness.reports.text import printable, problem_in_words
from pytest_tdrs.harness.running.results import Problem
from pytest_tdrs.harness.settings.project import Project, find_root, load_project
from pytest_tdrs.harness.task import Task


def project_here(near: Path | None = None, **overrides: object) -> Project:
    """The project that holds `near`, or else the working directory. None overrides nothing."""
    given = {
        name: str(value.absolute()) if isinstance(value, Path) else value
        for name, value in overrides.items()
        if value is not None
    }
    root = (near and find_root(near.absolute())) or find_root(Path.cwd()) or Path.cwd()
    return load_project(root, given)


def task_for_saved(project: Project) -> Task[Any]:
    """A saved result is graded already, so it opens without the project's packs or rulebook."""
    settings = replace(project.settings, rulebook=None, corpus=None)
    return load_task(dataclasses.replace(project, settings=settings))


def say(*lines: str) -> None:
    # In one write, because a progress bar is drawn again after each.
    sys.stdout.write("".join(f"{printable(line)}\n" for line in lines))


def complain(*errors: TdrsError) -> None:
    """Each cause once, with the places that it struck."""
    alike: dict[str, list[Problem]] = {}
    for problem in map(Problem.of, errors):
        alike.setdefault(problem.cause, []).append(problem)
    for problems in alike.values():
        places = tuple(place for problem in problems for place in problem.places)
        print(f"tdrs: {problem_in_words(replace(problems[0], places=places))}", file=sys.stderr)
