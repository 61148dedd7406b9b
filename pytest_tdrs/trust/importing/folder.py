"""Puts packs in a folder that may hold earlier ones, or a person's own."""

from pathlib import Path

from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs.harness.pack import PACK_LIMIT

EXAMPLE = Path(__file__).with_name("example")


class Changes(Struct):
    new: dict[Path, bytes] = {}
    differing: dict[Path, bytes] = {}
    same: list[Path] = []
    others: list[Path] = []
    """Packs in the folder that the workbook has no row for."""


def changes_to(folder: Path, packs: dict[str, str]) -> Changes:
    # Some file systems take REQ-1.txt and req-1.txt for one file, and so does a corpus.
    present = {path.name.upper(): path for path in sorted(folder.glob("*.[tT][xX][tT]"))}
    changes = Changes()
    for request, text in packs.items():
        path = present.pop(f"{request}.txt".upper(), None)
        if path is None:
            changes.new[folder / f"{request}.txt"] = text.encode()
        elif files.read_text(path, limit=PACK_LIMIT) == text:
            changes.same.append(path)
        else:
            changes.differing[path] = text.encode()
    changes.others = list(present.values())
    return changes
