"""Reads saved runs and baselines, and pairs their arms for comparison."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from pytest_tdrs import files, strict_json
from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.running.encoding import reading_decoder
from pytest_tdrs.harness.running.results import Problem, Run
from pytest_tdrs.harness.running.scopes import ranking_of, scope_of
from pytest_tdrs.harness.scoring.baseline import parse_baseline
from pytest_tdrs.harness.scoring.comparison import ArmCells
from pytest_tdrs.harness.scoring.ranking import Ranking
from pytest_tdrs.harness.scoring.statistics import counts, paired
from pytest_tdrs.harness.scoring.tally import whole_packs
from pytest_tdrs.harness.task import Task


class Saved(Struct, frozen=True):
    arms: dict[str, ArmCells]
    problems: list[Problem]
    ranking: Ranking | None = None


def load_run(path: Path, task: Task[Any]) -> Run:
    text, where = files.read_text(path, limit=1000 * files.MEGABYTE), files.shown(path)
    advice = "Give a file that `pytest --tdrs-json=FILE` wrote."
    hook = reading_decoder(task)
    run = strict_json.load_stored(text, Run, "run", where=where, advice=advice, dec_hook=hook)
    run.floor_of_record = run.floor_of_record or task.floor
    if not run.arms or run.floor_of_record not in run.floors:
        raise TdrsError("this is no run of this project's task", where=where, advice=advice)
    if run.ranking is None:
        _bring_up_to_date(run)
    return run


def _bring_up_to_date(run: Run) -> None:
    """A result from before arms were ranked has tests of packs that may have been picked."""
    for score in (*run.arms.values(), *run.floors.values()):
        score.scope = scope_of(score.wholes(), run.packs, run.split) if score.interval else None
    for score in run.arms.values():
        score.versus_floor = score.versus_floor and score.versus(run.floor)
        if score.baseline is not None:
            then = whole_packs(score.baseline, score.fields)
            score.versus_baseline = (paired if score.scope else counts)(score.wholes(), then)
    run.ranking = ranking_of(run.arms)


def load_saved(path: Path, task: Task[Any]) -> Saved:
    """A file from `--tdrs-json`, or a baseline."""
    text = files.read_text(path, limit=1000 * files.MEGABYTE)
    if _is_baseline(text):
        baseline = parse_baseline(text, files.shown(path), task)
        return Saved({baseline.arm: ArmCells.of_baseline(baseline, task.names)}, [])
    run = load_run(path, task)
    return Saved({label: _cells_of(run, label) for label in run.arms}, run.problems, run.ranking)


def pair_arms(before: Saved, after: Saved) -> list[tuple[str, str]]:
    """By the name asked for, or else by the arm's name. Two lone arms are always a pair."""
    same = [(label, label) for label in before.arms if label in after.arms]
    every = [(earlier, later) for earlier in before.arms for later in after.arms]
    namesakes = [(a, b) for a, b in every if a.partition("@")[0] == b.partition("@")[0]]
    if pairs := same or namesakes or (every if len(every) == 1 else []):
        return pairs
    raise TdrsError(
        f"the two have no arm in common ({', '.join(before.arms)}; {', '.join(after.arms)})",
        advice="Compare files that share an arm, or that have one arm each.",
    )


def named_arm(saved: Saved, label: str, path: Path) -> str:
    if label not in saved.arms:
        where, advice = files.shown(path), choose_from(label, saved.arms)
        raise TdrsError(f"it has no arm {label}", where=where, advice=advice)
    return label


def _is_baseline(text: str) -> bool:
    try:
        data = strict_json.loads(text)
    except ValueError:
        return False
    return isinstance(data, dict) and "arm" in data


def _cells_of(run: Run, label: str) -> ArmCells:
    score = run.arms[label]
    digests = {request: (p.text_digest, p.label_digest) for request, p in run.packs.items()}
    flipped = score.spread.flipped if score.spread else None
    return ArmCells(
        score.guards,
        digests,
        score.results,
        run.fields,
        flipped,
        score.scope,
        score.clusters,
        run.split,
        bool(run.problems),
    )
