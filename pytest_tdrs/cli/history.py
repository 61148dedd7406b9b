"""`tdrs history`."""

from argparse import ArgumentParser, Namespace

from pytest_tdrs.cli.shell import project_here, say
from pytest_tdrs.harness.ledger.chain import folder_of
from pytest_tdrs.harness.ledger.history import read_history
from pytest_tdrs.harness.reports.history import history_lines


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    groups = read_history(folder_of(project_here()))
    say(*history_lines(groups) if groups else ["No run is sealed. To begin: tdrs seal plan"])
    return 0
