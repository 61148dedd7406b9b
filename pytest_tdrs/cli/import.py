"""`tdrs import`."""

import shlex
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.cli.shell import project_here, say
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.pack import PACK_LIMIT
from pytest_tdrs.harness.reports.text import counted, printable, some_of
from pytest_tdrs.trust.importing.formats import EXAMPLE
from pytest_tdrs.trust.standard.editions import choose_rulebook, edition_of
from pytest_tdrs.trust.standard.rulebook import Rulebook, shipped_rulebook

_EDITION = "TDRS-2027"
_EXTRA = {
    "docx": "python-docx",
    "pdfplumber": "pdfplumber",
    "python_calamine": "python-calamine",
    "roman_numerals": "roman-numerals",
}


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "source",
        type=Path,
        nargs="?",
        metavar="WORKBOOK",
        help="a workbook, or a folder of CSV files; or one document, to see how it is split",
    )
    source.add_argument("--example", type=Path, metavar="DIR", help="write a sample to copy")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: the project's corpus")
    parser.add_argument("--replace", action="store_true", help="overwrite packs that differ")


def run(arguments: Namespace) -> int:
    if arguments.example:
        return _write_example(arguments.example)
    if missing := [name for module, name in _EXTRA.items() if not find_spec(module)]:
        raise TdrsError(
            "`tdrs import` needs the extra pytest-tdrs[import]",
            advice=f"Run: python -m pip install {' '.join(missing)}",
        )
    # Only now, because these need the extra.
    from pytest_tdrs.trust.importing.documents import read_document
    from pytest_tdrs.trust.importing.summary import notices, summary
    from pytest_tdrs.trust.importing.workbook import is_workbook, read_workbook
    from pytest_tdrs.trust.importing.workbook_packs import WorkbookPacks

    if not is_workbook(arguments.source):
        say(*summary(files.shown(arguments.source), read_document(arguments.source), in_full=True))
        say("", "Nothing was written. For packs, list this file in a workbook, and import that.")
        return 0
    folder, rulebook = _destination(arguments.out)
    made = WorkbookPacks(read_workbook(arguments.source), rulebook)
    if made.faults:
        print(*(printable(f"tdrs: {fault}") for fault in made.faults), sep="\n", file=sys.stderr)
        raise TdrsError(f"{counted(len(made.faults), 'fault')}, so nothing was written")
    outcome = _write_packs(made.packs, folder, arguments)
    for path, document in made.documents.items():
        say(*summary(files.shown(path), document), "")
    if made.notices:
        say(f"{files.shown(arguments.source)}:", *notices(made.notices), "")
    say(*outcome)
    return 0


def _destination(out: Path | None) -> tuple[Path, Rulebook]:
    settings = project_here(out).settings
    folder = out or settings.corpus
    start = f"Run `tdrs init --standard={_EDITION} DIR` and import from there, or add --out DIR."
    if folder is None:
        raise TdrsError("there is no project here to put the packs in", advice=start)
    rulebook = shipped_rulebook(_EDITION)
    if folder.absolute() == settings.corpus:
        rulebook = choose_rulebook(settings.rulebook, settings.standard or _EDITION, folder)
    holds_others = any(folder.glob("*.txt")) and edition_of(folder) != _EDITION
    if not rulebook.whole_instruments or (holds_others and rulebook.name == _EDITION):
        what = f"this is not a {_EDITION} corpus, and a corpus is of one edition"
        raise TdrsError(what, where=files.shown(folder), advice=start)
    return folder, rulebook


def _write_packs(packs: dict[str, str], folder: Path, arguments: Namespace) -> list[str]:
    """Into a folder that may hold earlier ones, or a person's own. Returns what to say of it."""
    # Some file systems take REQ-1.txt and req-1.txt for one file, and so does a corpus.
    present = {path.stem.upper(): path for path in sorted(folder.glob("*.[tT][xX][tT]"))}
    new, differing = {}, {}
    for request, text in packs.items():
        if (path := present.pop(request.upper(), None)) is None:
            new[folder / f"{request}.txt"] = text.encode()
        elif files.read_text(path, limit=PACK_LIMIT) != text:
            differing[path] = text.encode()
    if differing and not arguments.replace:
        advice = "Add --replace to overwrite, or --out DIR to compare first."
        raise _would_change(differing, folder, advice)
    files.write_all(new | differing)
    lines = [
        f"{files.shown(folder)}: {counted(len(new), 'new pack')}, {len(differing)} replaced, "
        f"{len(packs) - len(new) - len(differing)} unchanged."
    ]
    if differing:
        lines.append(f"Check the labels of those replaced: {_names(differing)}.")
    if present:
        lines.append(f"Not in the workbook, and left as they are: {_names(present.values())}.")
    if new:
        label = f"tdrs label {shlex.quote(str(arguments.out))}" if arguments.out else "tdrs label"
        lines.append(f"Check the articles above against your documents, then run `{label}`.")
    return lines


def _would_change(paths: Iterable[Path], folder: Path, advice: str) -> TdrsError:
    what = f"nothing was written, because it would change {_names(paths)}"
    return TdrsError(what, where=files.shown(folder), advice=advice)


def _names(paths: Iterable[Path]) -> str:
    return some_of([path.name for path in paths])


def _write_example(folder: Path) -> int:
    sample = {folder / path.name: path.read_bytes() for path in sorted(EXAMPLE.iterdir())}
    if taken := [path for path in sample if path.exists() and path.read_bytes() != sample[path]]:
        raise _would_change(taken, folder, "Name another folder.")
    files.write_all(sample)
    say(*(f"wrote  {files.shown(path)}" for path in sample))
    say("", f"Next: tdrs import {shlex.quote(files.shown(folder / 'desk.xlsx'))}")
    return 0
