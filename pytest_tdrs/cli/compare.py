"""`tdrs compare`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pytest_tdrs.cli.shell import complain, project_here, say, task_for_saved
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.loading import load_task
from pytest_tdrs.harness.reports.comparison import comparison_lines, conceded_lines
from pytest_tdrs.harness.reports.text import wrapped
from pytest_tdrs.harness.running.branch import against
from pytest_tdrs.harness.running.redaction import redacted_complaint
from pytest_tdrs.harness.running.saved import load_saved, pair_arms
from pytest_tdrs.harness.scoring.baseline import Baseline
from pytest_tdrs.harness.scoring.comparison import ArmCells, compare


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="two runs or baselines, earlier first"
    )
    parser.add_argument("--against", metavar="GITREF", help="what the working tree concedes")


def run(arguments: Namespace) -> int:
    if len(arguments.files) != (0 if arguments.against else 2):
        raise TdrsError(
            "compare takes two files, or a git ref",
            advice="Run `tdrs compare A.json B.json` or `tdrs compare --against=main`.",
        )
    return _against(arguments.against) if arguments.against else _two_files(*arguments.files)


def _two_files(earlier: Path, later: Path) -> int:
    task = task_for_saved(project_here(later))
    before, after = load_saved(earlier, task), load_saved(later, task)
    withheld = redacted_complaint if project_here().settings.confidential else str
    pairs = pair_arms(before, after)
    for old, new in pairs:
        comparison = compare(before.arms[old], after.arms[new])
        say(old if old == new else f"{old}, then {new}", *comparison_lines(comparison), "")
    for index, (path, saved) in enumerate(((earlier, before), (later, after))):
        if unpaired := saved.arms.keys() - {pair[index] for pair in pairs}:
            say(*wrapped(f"Only in {path}: {', '.join(sorted(unpaired))}"))
        for problem in saved.problems:
            say(*wrapped(f"Error in {path}: {withheld(problem.what)}", hang=2))
    return 0


def _against(ref: str) -> int:
    """Labels and gates are shown even where cells cannot be compared."""
    task = load_task(project := project_here())
    branch = against(project, task, ref)
    status = 0
    for name, (before, after) in branch.baselines.items():
        try:
            _baseline(name, before, after, task.names)
        except TdrsError as refusal:
            refusal.where = name
            complain(refusal)
            status = 2
    for heading, lines in (("Labels edited", branch.labels), ("Gates lowered", branch.settings)):
        say(f"{heading}:{'' if lines else ' none'}", *(f"  {line}" for line in lines))
    return status


def _baseline(
    name: str, before: Baseline | None, after: Baseline | None, fields: tuple[str, ...]
) -> None:
    if before is None or after is None:
        say(f"{name}: the baseline is {'deleted' if after is None else 'new'}")
    elif before == after:
        say(f"{name}: the baseline is unchanged")
    else:
        comparison = compare(
            ArmCells.of_baseline(before, fields), ArmCells.of_baseline(after, fields)
        )
        heading = f"{name}: a new baseline is accepted"
        say(heading, *comparison_lines(comparison), *conceded_lines(before, after))
