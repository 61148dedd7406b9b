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


def commits_adding(path: Path) -> list[str]:
    found = git(path.parent, "log", "--format=%H", "--diff-filter=A", "--", path.name)
    return (found or "").split()


def lines_ever_committed(folder: Path, pattern: str) -> list[str]:
    """Of the files that match, in the history of the present commit."""
    plain = ("--no-color", "--no-ext-diff", "--no-textconv", "--no-renames", "--text")
    patches = git(folder, "log", "--format=", "--patch", *plain, "--", pattern) or ""
    return [line[1:] for line in patches.split("\n") if line.startswith("+")]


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
