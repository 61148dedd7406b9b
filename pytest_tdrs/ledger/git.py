"""What the ledger asks of git. Every answer may be absent: it works without git too."""

import os
import subprocess
from pathlib import Path


def git(folder: Path, *arguments: str, index: Path | None = None) -> str | None:
    """The output, or None if there is no git, no repository or no such thing in it."""
    # GIT_DIR and its kin would let a caller choose which repository is described.
    environ = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    if index:
        environ["GIT_INDEX_FILE"] = str(index)
    command = ["git", "--no-optional-locks", *arguments]
    try:
        done = subprocess.run(command, cwd=folder, env=environ, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return os.fsdecode(done.stdout).strip()


def commits_adding(path: Path) -> list[str]:
    found = git(path.parent, "log", "--format=%H", "--diff-filter=A", "--", path.name)
    return (found or "").split()


def lines_ever_committed(folder: Path, pattern: str) -> list[str]:
    """Of the files that match, in the history of the present commit."""
    plain = ("--no-color", "--no-ext-diff", "--no-textconv", "--no-renames", "--text")
    patches = git(folder, "log", "--format=", "--patch", *plain, "--", pattern) or ""
    return [line[1:] for line in patches.split("\n") if line.startswith("+")]


def check_out(root: Path, commit: str, scratch: Path) -> Path | None:
    """Copy the project as it was at `commit` into `scratch`, and return the copy's root."""
    tree, index = scratch / "tree", scratch / "index"
    if git(root, "read-tree", commit, index=index) is None:
        return None
    git(root, "checkout-index", "--all", f"--prefix={tree.as_posix()}/", index=index)
    copy = tree / (git(root, "rev-parse", "--show-prefix") or "")
    return copy if copy.is_dir() else None
