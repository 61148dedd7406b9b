"""What the ledger asks of git. Every answer may be absent: it works without git too."""

import os
from pathlib import Path

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.git import check_out, run_git


def git(folder: Path, *arguments: str) -> str | None:
    """The output, or None if there is no git, no repository or no such thing in it."""
    try:
        return run_git(folder, *arguments, environ=_without_git_variables())
    except TdrsError:
        return None


def is_shallow(folder: Path) -> bool:
    return git(folder, "rev-parse", "--is-shallow-repository") == "true"


def commits_adding(folder: Path, name: str) -> list[str]:
    found = _log(folder, name, "--format=%H", "--no-patch", "--diff-filter=A")
    return list(dict.fromkeys(found.split()))


def lines_ever_committed(folder: Path, pattern: str) -> list[str]:
    """Of the files that match, in the history of the present commit."""
    patches = _log(folder, pattern, "--format=", "--patch", "--no-ext-diff", "--no-textconv")
    return [line[1:] for line in patches.split("\n") if line.startswith("+")]


def _log(folder: Path, pattern: str, *options: str) -> str:
    """Left to itself, git skips a branch whose changes a merge dropped, and each merge's own."""
    settings = ("diffMerges=separate", "follow=false", "showRoot=true", "showSignature=false")
    before = ["--no-replace-objects", *(w for name in settings for w in ("-c", f"log.{name}"))]
    whole = ("--full-history", "-m", "--no-renames", "--no-color", "--text")
    return git(folder, *before, "log", *whole, *options, "--", pattern) or ""


def copy_at(root: Path, commit: str, scratch: Path) -> Path | None:
    """The root of a copy of the project as it was at `commit`."""
    try:
        copy = check_out(root, commit, scratch, _without_git_variables())
    except TdrsError:
        return None
    return copy if copy.is_dir() else None


def _without_git_variables() -> dict[str, str]:
    """GIT_DIR and its kin would let a caller choose which repository is described."""
    return {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
