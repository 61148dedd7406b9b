"""What the working tree makes worse than a git ref: baselines, labels and settings."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import Struct

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.git import GitRefused, check_out, run_git
from pytest_tdrs.harness.corpus.key import Row, read_key
from pytest_tdrs.harness.corpus.labels import comparable
from pytest_tdrs.harness.scoring import gates
from pytest_tdrs.harness.scoring.baseline import Baseline, load_baseline
from pytest_tdrs.harness.settings.project import Project, load_project
from pytest_tdrs.harness.settings.schema import Gates, Settings
from pytest_tdrs.harness.task import Task


class Branch(Struct, frozen=True):
    baselines: dict[str, tuple[Baseline | None, Baseline | None]]
    """At the ref and now, by the file's path under `baselines/`."""
    labels: list[str]
    settings: list[str]


def against(project: Project, task: Task[Any], ref: str) -> Branch:
    with TemporaryDirectory() as scratch:
        then = _project_at(ref, project.root, Path(scratch))
        old, new = _baselines(then, task), _baselines(project, task)
        old_rows, new_rows = _rows(then, task), _rows(project, task)
        return Branch(
            baselines={name: (old.get(name), new.get(name)) for name in sorted(old | new)},
            labels=list(_edited_labels(task, old_rows, new_rows)),
            settings=[
                *_loosened_settings(then, project),
                *_lowered_gates(
                    then.settings, project.settings, list(new_rows.values()), len(task.fields)
                ),
            ],
        )


def _project_at(ref: str, root: Path, scratch: Path) -> Project:
    try:
        commit = run_git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
        return load_project(check_out(root, commit, scratch))
    except GitRefused as refusal:
        raise TdrsError(
            f"git cannot read that ref: {refusal.what}",
            advice="Name a branch, tag or commit that this clone has. A CI clone may be shallow.",
        ) from None


def _baselines(project: Project, task: Task[Any]) -> dict[str, Baseline | None]:
    folder = project.settings.snapshots / "baselines"
    return {f"{p.parent.name}/{p.stem}": load_baseline(p, task) for p in folder.glob("*/*.json")}


def _rows(project: Project, task: Task[Any]) -> dict[str, Row]:
    rows = read_key(project.settings.corpus, task) if project.settings.corpus else ()
    return {row.request.upper(): row for row in rows if isinstance(row, Row)}


def _edited_labels(task: Task[Any], old: dict[str, Row], new: dict[str, Row]) -> Iterator[str]:
    for request, was in old.items():
        if (now := new.get(request)) is None:
            yield f"{was.request} has left the key"
            continue
        label = comparable(task, now)
        edited = [f for f, value in comparable(task, was).items() if value != label[f]]
        if (was.case, set(was.families)) != (now.case, set(now.families)):
            edited.append("case or families")
        if edited:
            yield f"{now.request} is relabelled: {', '.join(edited)}"


def _loosened_settings(then: Project, project: Project) -> Iterator[str]:
    was, now = then.settings, project.settings
    if was.corpus and now.corpus and then.relative(was.corpus) != project.relative(now.corpus):
        yield f"the corpus is now {project.relative(now.corpus)}, not {then.relative(was.corpus)}"
    if was.task != now.task:
        yield f"the task is now {now.task}, not {was.task}"
    yield from (f"the field {f} is no longer graded" for f in was.fields if f not in now.fields)
    yield from (f"the arm {arm} is no longer run" for arm in was.arms if arm not in now.arms)
    for name in ("strict", "attack", "invariance"):
        if getattr(was, name) and not getattr(now, name):
            yield f"{name} is turned off"
    for name in ("counts_only", "split"):
        if getattr(now, name) and not getattr(was, name):
            yield f"{name} is turned on"


def _lowered_gates(was: Settings, now: Settings, rows: list[Row], fields: int) -> Iterator[str]:
    current = _gates(now)
    for name, old in _gates(was).items():
        if (new := current.get(name)) is None:
            yield f"the gate {name} is removed"
            continue
        packs = sum(not old.family or old.family in (row.case, *row.families) for row in rows)
        out_of = packs * (1 if old.field or old.rule == "min_whole" else fields)
        before, after = gates.required(old, out_of), gates.required(new, out_of)
        if old.rival:
            if gates.margin_of(new) > gates.margin_of(old):
                yield f"the margin of {name} is widened from {old.threshold} to {new.threshold}"
        elif after > before if old.rule == "max_wrong" else after < before:
            yield f"the gate {name} is lowered from {old.threshold} to {new.threshold}"


def _gates(settings: Settings) -> dict[str, gates.Gate]:
    tables: dict[str, Gates] = {"every arm's": settings, **settings.gates}
    return {f"{arm} {g.title}": g for arm in tables for g in gates.gates_in(arm, tables[arm])}
