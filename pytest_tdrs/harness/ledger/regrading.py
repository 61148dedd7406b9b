"""Checks one sealed run against one copy of the project: its files, then its cells."""

import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.git import check_out, without_git_variables
from pytest_tdrs.harness.ledger import inputs, provenance
from pytest_tdrs.harness.ledger.chain import Entry, read_entry
from pytest_tdrs.harness.ledger.measuring import Measured, measure
from pytest_tdrs.harness.ledger.planning import differing, evaluation_of, guards_now
from pytest_tdrs.harness.ledger.records import PlanRecord, RunRecord, StoredGuards, StoredTally
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.settings.project import Project, load_project

Status = Literal["measured", "retired", "undetermined", "unverifiable"]
_MOST_SHOWN = 10


class Regrading(Struct, frozen=True):
    status: Status
    reasons: tuple[str, ...] = ()
    commit: str | None = None
    """Where it was checked, if not in the working tree."""


def regrade(project: Project, plan: Entry[PlanRecord], run: Entry[RunRecord]) -> Regrading:
    try:
        if faults := list(inputs.changed(project.root, plan.body.files | run.body.cassettes)):
            return _unverifiable(faults)
        if not run.body.complete:
            errors = ", ".join(run.body.errors)
            return Regrading("undetermined", (f"It did not measure every cell ({errors}).",))
        hosts = plan.body.limits.allowed_hosts
        evaluation = evaluation_of(project, arms=tuple(plan.body.gates), allowed_hosts=hosts)
        guards = guards_now(evaluation)
        if faults := list(_changes_in_use(evaluation, plan.body, run.body, guards)):
            return _unverifiable(faults)
        disagreements = list(_disagreements(run, measure(evaluation, plan)))
    except TdrsError as error:
        return _unverifiable([error])
    sealed_by = run.record.provenance
    if sealed_by.code == provenance.tool_code():
        names = differing(plan.body.guards, guards)
        disagreements += [f"the plan's guards.{name} is not that of its files" for name in names]
        faults = [TdrsError(what, where=files.shown(run.path)) for what in disagreements]
        return _unverifiable(faults) if faults else Regrading("measured")
    if not disagreements:
        return Regrading("measured")
    versions = (
        f"Its files are as sealed, but the tool's version differs: it was sealed by"
        f" {sealed_by.version} (code {sealed_by.code:.12}), and this is"
        f" {provenance.tool_version()} (code {provenance.tool_code():.12})."
        " Verify it with the release that sealed it."
    )
    return Regrading("undetermined", (versions, *disagreements))


def first_few(reasons: Sequence[str]) -> list[str]:
    more = len(reasons) - _MOST_SHOWN
    return [*reasons[:_MOST_SHOWN], *([f"and {more:,} more"] if more > 0 else [])]


def _changes_in_use(
    evaluation: Evaluation, plan: PlanRecord, run: RunRecord, guards: StoredGuards
) -> Iterator[TdrsError]:
    project = evaluation.project
    # Of the guards, these come from the settings alone. The tool's version may change the rest.
    arms = (
        {label: replace(arm, prompt=None) for label, arm in each.arms.items()}
        for each in (plan.guards, guards)
    )
    for name in differing(*arms):
        yield TdrsError(f"guards.arms.{name} is not as planned", where=project.where)
    in_use = inputs.planned_files(evaluation) | inputs.cassette_files(evaluation)
    yield from inputs.added_or_dropped(project.root, plan.files | run.cassettes, in_use)


def _disagreements(run: Entry[RunRecord], measured: Measured) -> Iterator[str]:
    sealed, now = run.body, measured.run
    for label, old in sealed.arms.items():
        new = now.arms[label]
        if requests := differing(old.cells, new.cells):
            yield (
                f"{label} regrades differently, first at {requests[0]}:"
                f" sealed {_in_words(old.figure)}, now {_in_words(new.figure)}"
            )
        elif parts := differing(old, new):
            yield f"{label} regrades to the same cells, but not the same {', '.join(parts)}"
    if sealed.fields != now.fields:
        yield "the graded fields are not those sealed"
    is_older = run.record.provenance.code != provenance.tool_code()
    if sealed.gate != now.gate and not (is_older and sealed.gate == measured.gate_by_pack):
        yield f"its gate is sealed as {sealed.gate}, and regrades as {now.gate}"
    for problem in measured.problems:
        yield f"regrading met an error: {problem.what}"


def _in_words(figure: StoredTally) -> str:
    return f"{figure.whole} whole and {figure.right} right"


def _unverifiable(faults: Iterable[TdrsError]) -> Regrading:
    reasons = (f"{fault.where}: {fault.what}" if fault.where else fault.what for fault in faults)
    return Regrading("unverifiable", tuple(reasons))


def regrade_at(
    commit: str, root: Path, plan: Entry[PlanRecord], run: Entry[RunRecord]
) -> Regrading | None:
    """In a copy of the project as it was at a commit. None if this clone lacks that.

    It takes a process of its own, since that commit's arms have the same module names as today's.
    """
    with TemporaryDirectory() as scratch:
        try:
            copy = check_out(root, commit, Path(scratch), without_git_variables())
        except TdrsError:
            return None
        if not copy.is_dir():
            return None
        answer = Path(scratch, "regrading.json")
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
        regrading = regrade(load_project(root), read_entry(plan), read_entry(run))  # type: ignore[arg-type]
    except TdrsError as error:
        regrading = Regrading("unverifiable", (str(error),))
    answer.write_bytes(msgspec.json.encode(regrading))


if __name__ == "__main__":
    _in_the_copy(*map(Path, sys.argv[1:]))
