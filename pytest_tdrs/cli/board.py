"""`tdrs board`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.cli.shell import project_here, say, task_for_saved
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.ledger.chain import folder_of
from pytest_tdrs.harness.reports.board.page import page
from pytest_tdrs.harness.running.redaction import redacted_run
from pytest_tdrs.harness.running.saved import load_run


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("result", type=Path, metavar="RESULT.json", help="from --tdrs-json")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE")


def run(arguments: Namespace) -> int:
    project = project_here(arguments.result)
    task = task_for_saved(project)
    result = load_run(arguments.result, task)
    if arguments.out.exists() and arguments.out.samefile(arguments.result):
        raise TdrsError(
            "the page would replace the result that it is drawn from",
            where=files.shown(arguments.out),
            advice="Give --out another name, such as board.html.",
        )
    if project.settings.confidential or project_here().settings.confidential:
        result = redacted_run(result, task)
    files.write_whole(arguments.out, page(result, task, folder_of(project)))
    say(f"Wrote {files.shown(arguments.out)}.")
    return 0
