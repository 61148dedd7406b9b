"""`tdrs read`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import asdict

from pytest_tdrs import files
from pytest_tdrs.cli.recording import add_record_argument, read_by, runner_for
from pytest_tdrs.cli.shell import complain, project_here, say
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers.envelope import REPLY_LIMIT
from pytest_tdrs.harness.arm import Reply
from pytest_tdrs.harness.corpus.folder import load_pack, pack_files
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import value_in_words
from pytest_tdrs.harness.running.encoding import to_plain
from pytest_tdrs.harness.running.runner import Runner
from pytest_tdrs.trust.importing.formats import refuse_office_file
from pytest_tdrs.trust.officer import for_an_officer, reading_as_json
from pytest_tdrs.trust.standard.editions import edition_of
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.terms import FIELDS
from pytest_tdrs.trust.task import rulebook_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("pack", type=Path, metavar="PACK", help="a pack, or a folder of packs")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--arm", metavar="NAME", help="default: reader")
    source.add_argument(
        "--answer", type=Path, metavar="FILE", help="recheck a reply made elsewhere"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a pack")
    add_record_argument(parser)


def run(arguments: Namespace) -> int:
    refuse_office_file(arguments.pack)
    project = project_here(arguments.pack)
    if not project.settings.standard:
        project = project_here(arguments.pack, standard=edition_of(arguments.pack))
    with runner_for(project, arguments) as runner:
        arguments.arm = arguments.arm or runner.task.default_arm or runner.task.floor
        if not arguments.pack.is_dir():
            _read(runner, load_pack(runner.task, arguments.pack), arguments)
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
                pack = load_pack(runner.task, path)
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


def _read(runner: Runner, pack: TextPack, arguments: Namespace) -> None:
    if arguments.answer:
        reader = files.shown(arguments.answer)
        answer = files.read_text(arguments.answer, limit=REPLY_LIMIT)
        checked = runner.check(Reply(answer=answer), pack)
    else:
        reader = arguments.arm
        checked = read_by(runner.registry.arm(reader), pack, runner)
    rulebook = rulebook_of(asdict(runner.project.settings)) if isinstance(pack, Pack) else None
    # The officer's view has TDRS's fields. Any others follow it.
    others = {n: checked.reading[n] for n in runner.task.names if not rulebook or n not in FIELDS}
    if arguments.json:
        shown: dict[str, object] = {"request": pack.request}
        if rulebook and isinstance(pack, Pack):
            shown = reading_as_json(pack, checked, rulebook)
        indent = None if arguments.pack.is_dir() else 2
        print(json.dumps(shown | to_plain(others), indent=indent))
        return
    if rulebook and isinstance(pack, Pack):
        say(*for_an_officer(pack, checked, reader, rulebook), *[""] * bool(others))
    else:
        say(f"{pack.request}, read by {reader}")
    say(*(f"  {name:<20} {value_in_words(value)}" for name, value in others.items()))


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
