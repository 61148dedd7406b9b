"""Regrades an older run in a copy of the project as it was at a commit.

It takes a process of its own, since that commit's arms have the same module names as today's.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.ledger.chain import Entry, read_entry
from pytest_tdrs.harness.ledger.git import copy_at
from pytest_tdrs.harness.ledger.records import PlanRecord, RunRecord
from pytest_tdrs.harness.ledger.regrading import Regrading, regrade
from pytest_tdrs.harness.settings.project import load_project


def regrade_at(
    commit: str, root: Path, plan: Entry[PlanRecord], run: Entry[RunRecord]
) -> Regrading | None:
    """None if this clone lacks the commit."""
    with TemporaryDirectory() as scratch:
        if (copy := copy_at(root, commit, Path(scratch))) is None:
            return None
        answer = Path(scratch, "standing.json")
        # -P keeps the copy off the path until today's tool has been imported.
        command = [sys.executable, "-P", "-m", __name__, plan.folder, run.folder, answer]
        subprocess.run(list(map(str, command)), cwd=copy, capture_output=True, check=False)
        if not answer.exists():
            return Regrading("unverifiable", ("regrading it crashed",), commit)
        return replace(msgspec.json.decode(answer.read_bytes(), type=Regrading), commit=commit)


def _in_the_copy(plan: Path, run: Path, answer: Path) -> None:
    root = Path.cwd()
    # Ahead of any installed copy of the project, which would be today's.
    sys.path[:0] = [str(root), str(root / "src")]
    try:
        standing = regrade(load_project(root), read_entry(plan), read_entry(run))  # type: ignore[arg-type]
    except TdrsError as error:
        standing = Regrading("unverifiable", (str(error),))
    answer.write_bytes(msgspec.json.encode(standing))


if __name__ == "__main__":
    _in_the_copy(*map(Path, sys.argv[1:]))
