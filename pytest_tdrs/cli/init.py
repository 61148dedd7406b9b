"""`tdrs init`."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.cli.shell import say
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.settings.project import find_root, load_project
from pytest_tdrs.trust.standard.rulebook import EDITIONS, FIRST_EDITION, Rulebook, shipped_rulebook
from pytest_tdrs.trust.starter.plan import plan, write
from pytest_tdrs.trust.starter.workflow import WORKFLOW, installed_from, workflow_chores


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new folder, or your project")
    parser.add_argument(
        "--standard",
        default=FIRST_EDITION,
        metavar="NAME",
        help=f"the edition: {' or '.join(EDITIONS)} (default: %(default)s)",
    )


def run(arguments: Namespace) -> int:
    root: Path = arguments.folder.resolve()
    edition = shipped_rulebook(arguments.standard)
    try:
        if find_root(root) == root:
            _already_set_up(root)
        else:
            _set_up(root, str(arguments.folder), edition)
    except OSError as error:
        where = files.shown(Path(error.filename or root))
        raise TdrsError(f"cannot read it: {error.strerror}", where=where) from None
    return 0


def _already_set_up(root: Path) -> None:
    project = load_project(root)
    if project.settings.corpus is None:
        raise TdrsError(
            "[tool.tdrs] is already there, but names no corpus",
            where=project.where,
            advice='Add corpus = "DIR" to it, or remove the table and run this again.',
        )
    say(f"{project.where} already has [tool.tdrs], so nothing was changed.")


def _set_up(root: Path, as_typed: str, edition: Rulebook) -> None:
    if root.is_file():
        raise TdrsError("this is a file", where=as_typed, advice="Name a folder.")
    source = installed_from()
    additions = plan(root, source, edition)
    for addition in additions:
        verb = "extended" if any(path.exists() for path in addition.texts) else "wrote"
        write(addition)
        say(f"{verb:<9}{addition.name:<28}{addition.purpose}")
    importing = "  tdrs import WORKBOOK  make packs from your own instruments and requests"
    say("", "Next:")
    if root != Path.cwd():
        say(f"  cd {shlex.quote(as_typed)}")
    say(
        "  pytest                grade the arm, offline",
        *[importing] * edition.whole_instruments,
        "  tdrs label            once your own packs have replaced the samples",
        "  pytest --tdrs-accept  make the baseline that CI checks, then commit it",
        "",
    )
    if any(root / WORKFLOW in addition.texts for addition in additions):
        say(*workflow_chores(root, source))
    else:
        command = "pytest --tdrs-strict --block-network"
        say(f"{WORKFLOW.as_posix()} was left as it is. CI should run `{command}`.")
