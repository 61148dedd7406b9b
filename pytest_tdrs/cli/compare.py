"""`tdrs compare`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pytest_tdrs.cli.shell import complain, project_here, say, task_for_saved
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.files import shown
from pytest_tdrs.harness.loading import load_task
from pytest_tdrs.harness.reports.comparison import comparison_lines, newly_accepted_lines
from pytest_tdrs.harness.reports.ranking import ranking_lines
from pytest_tdrs.harness.reports.text import wrapped
from pytest_tdrs.harness.running.branch import against
from pytest_tdrs.harness.running.redaction import redacted_complaint
from pytest_tdrs.harness.running.saved import Saved, load_saved, named_arm, pair_arms
from pytest_tdrs.harness.scoring.baseline import Baseline
from pytest_tdrs.harness.scoring.comparison import ArmCells, compare


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="two runs or baselines, earlier first; or one run, to compare its arms",
    )
    parser.add_argument(
        "--arm", action="append", metavar="NAME", help="give it twice, for two arms"
    )
    parser.add_argument("--against", metavar="GITREF", help="what the working tree makes worse")


def run(arguments: Namespace) -> int:
    files, arms = arguments.files, arguments.arm or []
    if arguments.against and not (files or arms):
        return _against(arguments.against)
    if arguments.against or len(files) not in (1, 2) or len(arms) not in (0, 2):
        raise TdrsError(
            "compare takes two files, two arms of one file, or a git ref",
            advice="Run one of:\n    tdrs compare A.json B.json\n"
            "    tdrs compare RUN.json --arm=A --arm=B\n    tdrs compare --against=main",
        )
    return _one_run(files[0], arms) if len(files) == 1 else _two_files(files[0], files[1], arms)


def _one_run(path: Path, arms: list[str]) -> int:
    saved = load_saved(path, task_for_saved(project_here(path)))
    if not saved.ranking or not saved.ranking.pairs:
        advice = "Give a second file, or a run of two arms or more."
        raise TdrsError("it has only one arm", where=shown(path), advice=advice)
    pairs = saved.ranking.pairs
    if arms:
        old, new = (named_arm(saved, label, path) for label in arms)
        comparison = compare(saved.arms[old], saved.arms[new])
        say(f"{old}, then {new}", *comparison_lines(comparison, f"{new} against {old}"))
        # Two arms that were picked from several may have been picked for their scores.
        pairs = [p for p in pairs if {p.ours, p.theirs} == {old, new} and saved.ranking.tests > 1]
    say(*ranking_lines(saved.ranking, pairs))
    _errors(path, saved)
    return 0


def _two_files(earlier: Path, later: Path, arms: list[str]) -> int:
    task = task_for_saved(project_here(later))
    before, after = load_saved(earlier, task), load_saved(later, task)
    if arms:
        pairs = [(named_arm(before, arms[0], earlier), named_arm(after, arms[1], later))]
    else:
        pairs = pair_arms(before, after)
    for old, new in pairs:
        comparison = compare(before.arms[old], after.arms[new])
        say(old if old == new else f"{old}, then {new}", *comparison_lines(comparison), "")
    for index, (path, saved) in enumerate(((earlier, before), (later, after))):
        if not arms and (unpaired := saved.arms.keys() - {pair[index] for pair in pairs}):
            say(*wrapped(f"Only in {path}: {', '.join(sorted(unpaired))}"))
        _errors(path, saved)
    return 0


def _errors(path: Path, saved: Saved) -> None:
    withheld = redacted_complaint if project_here().settings.confidential else str
    for problem in saved.problems:
        say(*wrapped(f"Error in {path}: {withheld(problem.what)}", hang=2))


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
        say(heading, *comparison_lines(comparison), *newly_accepted_lines(before, after))
