"""The `tdrs` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from pytest_tdrs.cli.shell import complain
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.reports.text import printable
from pytest_tdrs.versions import check_versions

_COMMANDS = {
    "read": "Read one pack, or a folder of them.",
    "init": "Start a project in which pytest passes at once.",
    "generate": "Write a synthetic corpus and its key.",
    "import": "Make packs from instruments and a workbook of requests.",
    "label": "Give each pack that has no label a row in gold.csv.",
    "check": "List every disagreement between the packs, the key and the rulebook.",
    "plan": "List the calls that are still to record, with their hosts and the bill.",
    "compare": "Show what moved between two runs or baselines.",
    "seal": "Add a plan, a run or an adoption to the ledger.",
    "verify": "Check the ledger, and regrade its runs.",
    "retire": "Withdraw a sealed run, keeping its figure.",
    "history": "List the sealed runs, grouped by what they ran.",
    "board": "Redraw the HTML board from a saved JSON result.",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # It may quote a file name that the shell filled in.


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = _Parser(
        prog="tdrs", description="Read trust distribution requests. It decides nothing."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, purpose in _COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        if words[:1] == [name]:
            module = import_module(f"pytest_tdrs.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    if not words:
        parser.print_help(sys.stderr)
        return 2
    arguments = parser.parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        check_versions()
        return _run(arguments)
    except TdrsError as error:
        complain(error)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141  # What a shell reports for any program whose reader has gone.
    except OSError as error:
        complain(TdrsError(error.strerror or str(error), where=error.filename))
        return 2


def _run(arguments: argparse.Namespace) -> int:
    try:
        return int(arguments.run(arguments))
    finally:
        try:
            sys.stdout.flush()
        except OSError:
            # Drop what is left, or Python would try it again on the way out, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise
