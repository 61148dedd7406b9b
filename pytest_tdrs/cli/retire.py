"""`tdrs retire`."""

from argparse import ArgumentParser, Namespace

from pytest_tdrs.cli.seal import (
    add_decision_arguments,
    add_signing_arguments,
    say_sealed,
    writer_for,
)
from pytest_tdrs.cli.shell import project_here
from pytest_tdrs.harness.ledger.sealing import retire


def add_arguments(parser: ArgumentParser) -> None:
    add_decision_arguments(parser)
    add_signing_arguments(parser)


def run(arguments: Namespace) -> int:
    with writer_for(project_here(), arguments) as writer:
        say_sealed(retire(writer, arguments.sealed_run, arguments.operator, arguments.reason))
    return 0
