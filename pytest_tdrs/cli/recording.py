"""What the commands that run an arm on a pack share: `--record`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from pytest_tdrs.arms.base import Arm
from pytest_tdrs.models.errors import MissingCassette, StaleCassette
from pytest_tdrs.reports.unrecorded import unrecorded_lines
from pytest_tdrs.run.bench import Bench, Checked
from pytest_tdrs.settings.project import Project
from pytest_tdrs.standard.pack import Pack


def add_record_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--record", action="store_true", help="call the arm's model where no cassette fits"
    )


@contextmanager
def bench_for(project: Project, arguments: Namespace) -> Iterator[Bench]:
    bench = Bench(project, "once" if arguments.record else "none")
    with closing(bench.recorder):
        yield bench
    for line in unrecorded_lines(sorted(bench.recorder.unrecorded)):
        print(line, file=sys.stderr)


def read_by(arm: Arm, pack: Pack, bench: Bench) -> Checked:
    try:
        return bench.read(arm, pack)
    except (MissingCassette, StaleCassette) as error:
        # The usual advice is to run pytest, which records only the labelled packs of the corpus.
        error.mend = "To call the model, add --record."
        raise
