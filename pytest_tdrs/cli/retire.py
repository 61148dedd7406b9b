"""`tdrs retire`."""

from argparse import ArgumentParser, Namespace

from pytest_tdrs.cli.shell import project_here
from pytest_tdrs.cli.signing import (
    add_decision_arguments,
    add_signing_arguments,
    give_receipt,
    writer_for,
)
from pytest_tdrs.harness.ledger.sealing import retire


def add_arguments(parser: ArgumentParser) -> None:
    add_decision_arguments(parser)
    add_signing_arguments(parser)


def run(arguments: Namespace) -> int:
    with writer_for(project_here(), arguments) as writer:
        give_receipt(retire(writer, arguments.sealed_run, arguments.operator, arguments.reason))
    return 0
