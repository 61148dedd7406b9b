"""`tdrs read`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.arms.base import Reply
from pytest_tdrs.cli.shell import complain, project_here, say
from pytest_tdrs.corpus.folder import pack_files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.reports.officer import for_an_officer, reading_as_json
from pytest_tdrs.run.bench import Bench
from pytest_tdrs.standard.parser import load_pack
from pytest_tdrs.standard.recheck import REPLY_LIMIT


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("pack", type=Path, metavar="PACK", help="a pack, or a folder of packs")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--arm", default="reader", metavar="NAME", help="default: %(default)s")
    source.add_argument(
        "--answer", type=Path, metavar="FILE", help="recheck a reply made elsewhere"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a pack")
    parser.add_argument(
        "--record", action="store_true", help="call the arm's model where no cassette fits"
    )


def run(arguments: Namespace) -> int:
    bench = Bench(project_here(arguments.pack), "once" if arguments.record else "none")
    with closing(bench.recorder):
        if not arguments.pack.is_dir():
            _read(bench, arguments.pack, arguments)
            return 0
        return _read_folder(bench, arguments)


def _read_folder(bench: Bench, arguments: Namespace) -> int:
    """One bad pack does not keep the others from being read."""
    if arguments.answer:
        raise TdrsError("--answer is for one pack", mend="For many, use --arm=ANSWERS.jsonl.")
    bench.registry.arm(arguments.arm)
    status = 0
    for path in _with_progress(list(pack_files(arguments.pack).values())):
        try:
            _read(bench, path, arguments)
        except TdrsError as error:
            if bench.meter.stopped():
                raise
            complain(error)
            status = 2
        if not arguments.json:
            say("")
    return status


def _read(bench: Bench, path: Path, arguments: Namespace) -> None:
    pack = load_pack(path, bench.rulebook)
    if arguments.answer:
        reader = files.shown(arguments.answer)
        checked = bench.check(
            Reply(answer=files.read_text(arguments.answer, limit=REPLY_LIMIT)), pack
        )
    else:
        reader = arguments.arm
        checked = bench.read(bench.registry.arm(reader), pack)
    if arguments.json:
        indent = None if arguments.pack.is_dir() else 2
        print(json.dumps(reading_as_json(checked, bench.rulebook), indent=indent))
    else:
        say(*for_an_officer(pack, checked, reader, bench.rulebook))


def _with_progress(paths: list[Path]) -> Iterable[Path]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    with Progress(
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        yield from progress.track(paths, description="Reading")
