"""What the commands that run an arm on a pack share: `--record`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from pytest_tdrs.harness.arm import Arm
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.recording.errors import MissingCassette, StaleCassette
from pytest_tdrs.harness.reports.unrecorded import unrecorded_lines
from pytest_tdrs.harness.running.runner import Checked, Runner
from pytest_tdrs.harness.settings.project import Project


def add_record_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--record", action="store_true", help="call the arm's model where no cassette fits"
    )


@contextmanager
def runner_for(project: Project, arguments: Namespace) -> Iterator[Runner]:
    runner = Runner(project, "once" if arguments.record else "none")
    with closing(runner.recorder):
        yield runner
    for line in unrecorded_lines(sorted(runner.recorder.unrecorded)):
        print(line, file=sys.stderr)


def read_by(arm: Arm, pack: TextPack, runner: Runner) -> Checked:
    try:
        return runner.read(arm, pack)
    except (MissingCassette, StaleCassette) as error:
        # The usual advice is to run pytest, which records only the labelled packs of the corpus.
        error.advice, error.command = "To call the model, add --record.", None
        raise
