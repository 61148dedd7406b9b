"""`tdrs read`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.cli.recording import add_record_argument, read_by, runner_for
from pytest_tdrs.cli.shell import complain, project_here, say
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers.envelope import REPLY_LIMIT
from pytest_tdrs.harness.arm import Reply
from pytest_tdrs.harness.corpus.folder import pack_files
from pytest_tdrs.harness.running.runner import Runner
from pytest_tdrs.trust.officer import for_an_officer, reading_as_json
from pytest_tdrs.trust.standard.editions import edition_of
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.parser import load_pack


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("pack", type=Path, metavar="PACK", help="a pack, or a folder of packs")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--arm", default="reader", metavar="NAME", help="default: %(default)s")
    source.add_argument(
        "--answer", type=Path, metavar="FILE", help="recheck a reply made elsewhere"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a pack")
    add_record_argument(parser)


def run(arguments: Namespace) -> int:
    project = project_here(arguments.pack)
    if not project.settings.standard:
        project = project_here(arguments.pack, standard=edition_of(arguments.pack))
    with runner_for(project, arguments) as runner:
        if not arguments.pack.is_dir():
            _read(runner, load_pack(arguments.pack, runner.rulebook), arguments)
            return 0
        return _read_folder(runner, arguments)


def _read_folder(runner: Runner, arguments: Namespace) -> int:
    """One bad pack does not keep the others from being read."""
    if arguments.answer:
        raise TdrsError("--answer is for one pack", advice="For many, use --arm=ANSWERS.jsonl.")
    runner.registry.arm(arguments.arm)
    holders: dict[str, Path] = {}
    errors: list[TdrsError] = []
    with _progress(list(pack_files(arguments.pack).values())) as paths:
        for path in paths:
            try:
                pack = load_pack(path, runner.rulebook)
                if (first := holders.setdefault(pack.request.upper(), path)) != path:
                    raise TdrsError(
                        f"{pack.request} is also in {first.name}",
                        where=files.shown(path),
                        advice="Keep one file for each request.",
                    )
                _read(runner, pack, arguments)
                if not arguments.json:
                    say("")
            except TdrsError as error:
                errors.append(error)
                if runner.meter.stopped():
                    break
    complain(*errors)
    return 2 if errors else 0


def _read(runner: Runner, pack: Pack, arguments: Namespace) -> None:
    if arguments.answer:
        reader = files.shown(arguments.answer)
        answer = files.read_text(arguments.answer, limit=REPLY_LIMIT)
        checked = runner.check(Reply(answer=answer), pack)
    else:
        reader = arguments.arm
        checked = read_by(runner.registry.arm(reader), pack, runner)
    if arguments.json:
        shown = reading_as_json(pack, checked, runner.rulebook)
        print(json.dumps(shown, indent=None if arguments.pack.is_dir() else 2))
    else:
        say(*for_an_officer(pack, checked, reader, runner.rulebook))


@contextmanager
def _progress(paths: list[Path]) -> Iterator[Iterable[Path]]:
    if not sys.stderr.isatty():
        yield paths
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        yield progress.track(paths, description="Reading")
