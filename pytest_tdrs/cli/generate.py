"""`tdrs generate`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pytest_tdrs.cli.shell import say
from pytest_tdrs.harness.reports.text import counted
from pytest_tdrs.trust.generator.build import DEFAULT_SEED, write_corpus
from pytest_tdrs.trust.generator.mixture import DECK


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--packs", type=int, default=DECK, metavar="N", help="default: %(default)s")
    parser.add_argument(
        "--seed", type=int, default=DEFAULT_SEED, metavar="S", help="default: %(default)s"
    )


def run(arguments: Namespace) -> int:
    write_corpus(arguments.out, arguments.packs, arguments.seed)
    say(f"{arguments.out} holds {counted(arguments.packs, 'pack')} and the key.")
    return 0
