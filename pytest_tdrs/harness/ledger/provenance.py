"""When, from which commit and by which code a record is made. No argument can set any of it."""

import platform
from functools import cache
from importlib.metadata import version
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.git import ask_git
from pytest_tdrs.harness.ledger.records import Provenance
from pytest_tdrs.harness.recording.cassettes.cassette import now

_PACKAGE = Path(__file__).parents[2]


def provenance(root: Path, ledger: Path) -> Provenance:
    commit = ask_git(root, "rev-parse", "--verify", "HEAD")
    aside = [f":(exclude,literal){ledger}"] if ledger.is_relative_to(root) else []
    # With the branch's line, a clean tree differs from a failure.
    status = commit and ask_git(root, "status", "--porcelain", "-b", "-unormal", "--", ".", *aside)
    return Provenance(
        time=now(),
        commit=commit or None,
        uncommitted="\n" in status if status else None,
        version=tool_version(),
        code=tool_code(),
        python=platform.python_version(),
    )


def tool_version() -> str:
    return version("pytest-tdrs")


@cache
def tool_code() -> str:
    sources = {
        path.relative_to(_PACKAGE).as_posix(): files.read_text(path, limit=files.MEGABYTE)
        for path in _PACKAGE.rglob("[!.]*")
        if path.suffix in (".py", ".toml", ".txt")
    }
    return files.digest("\0".join(part for source in sorted(sources.items()) for part in source))
