"""Running git, and copying a project as it was at a commit."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from pytest_tdrs.errors import TdrsError


class GitRefused(TdrsError):
    """git ran and failed. `what` is its own complaint."""


def run_git(folder: Path, *arguments: str, environ: Mapping[str, str] = os.environ) -> str:
    command = ["git", "--no-optional-locks", *arguments]
    try:
        done = subprocess.run(command, cwd=folder, env=environ, capture_output=True)
    except OSError as error:
        raise TdrsError(f"cannot run git: {error.strerror}", advice="Install it.") from None
    if done.returncode:
        raise GitRefused(done.stderr.decode(errors="replace").strip())
    return os.fsdecode(done.stdout).strip()


def ask_git(folder: Path, *arguments: str) -> str:
    """The output. It is empty if there is no git, no repository or no such thing in it."""
    try:
        return run_git(folder, *arguments, environ=without_git_variables())
    except TdrsError:
        return ""


def without_git_variables() -> dict[str, str]:
    """GIT_DIR and its kin would let a caller choose which repository is described."""
    return {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}


def check_out(
    root: Path, commit: str, scratch: Path, environ: Mapping[str, str] = os.environ
) -> Path:
    """The root of a copy in `scratch`. It does not exist if the commit had no such folder."""
    tree = scratch / "tree"
    # With an index of its own, the user's staged work is left alone.
    environ = {**environ, "GIT_INDEX_FILE": str(scratch / "index")}
    run_git(root, "read-tree", commit, environ=environ)
    run_git(root, "checkout-index", "--all", f"--prefix={tree.as_posix()}/", environ=environ)
    return tree / run_git(root, "rev-parse", "--show-prefix", environ=environ)
