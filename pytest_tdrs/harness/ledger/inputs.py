"""The files that a score is made from, and how they differ from those sealed."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arm import Arm
from pytest_tdrs.harness.corpus.key import key_files
from pytest_tdrs.harness.ledger.records import Files, composed
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.guards import with_members
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.settings.schema import ArmSettings

_LIMIT = 100 * files.MEGABYTE


def planned_files(evaluation: Evaluation) -> Files:
    """The packs, the key, and the project's own task, rulebook, prompts and arms."""
    corpus, rulebook = evaluation.corpus, evaluation.settings.rulebook
    paths = [*corpus.paths.values(), *key_files(corpus.folder), *([rulebook] if rulebook else [])]
    paths += [path for arm in _arms(evaluation) for path in _files_of(evaluation, arm)]
    for target in (evaluation.settings.task, *evaluation.settings.fields):
        paths += _source_of(target, evaluation.project)
    return _digests(evaluation.project, paths)


def cassette_files(evaluation: Evaluation) -> Files:
    place = evaluation.runner.recorder.path
    paths = (place(a.name, a.model, r) for a in _arms(evaluation) for r in evaluation.requests)
    return _digests(evaluation.project, filter(Path.exists, paths))


def changed(root: Path, sealed: Files) -> Iterator[TdrsError]:
    for name, digest in sealed.items():
        where = files.shown(root / name)
        try:
            if not (root / name).exists():
                yield TdrsError("it was sealed, and is missing", where=where)
            elif _digest(root / name) != digest:
                yield TdrsError("it has changed since it was sealed", where=where)
        except TdrsError as error:
            yield error


def added_or_dropped(root: Path, sealed: Files, now: Files) -> Iterator[TdrsError]:
    for name in sorted(sealed.keys() ^ now.keys()):
        if name in now:
            yield TdrsError("it is in use, and was not sealed", where=files.shown(root / name))
        elif (root / name).exists():
            yield TdrsError("it was sealed, and is no longer used", where=files.shown(root / name))


def name_in(project: Project, path: Path) -> str:
    if not path.is_relative_to(project.root):
        raise TdrsError(
            "it is outside the project, so nobody with the repository could check it",
            where=files.shown(path),
            advice="Move it into the project, or link to it from there.",
        )
    if composed(name := project.relative(path)) != name:
        advice = "Rename it with composed accents (NFC), which is how a record spells it."
        raise TdrsError("this name cannot be sealed", where=files.shown(path), advice=advice)
    return name


def _arms(evaluation: Evaluation) -> dict[Arm, None]:
    return {each: None for arm in evaluation.arms.values() for each in with_members(arm)}


def _files_of(evaluation: Evaluation, arm: Arm) -> Iterator[Path]:
    settings, kind = evaluation.settings, evaluation.runner.registry.kind_of(arm)
    given = settings.arm.get(arm.name, ArmSettings())
    if kind == "one_shot" and (prompt := given.prompt or settings.prompt):
        yield prompt
    elif kind == "answers":
        if given.answers is None:
            raise TdrsError(
                f"the arm {arm.name} is a path, which depends on the working directory",
                advice='Name it in the settings, as in [tool.tdrs.arm.NAME] answers = "FILE".',
            )
        yield given.answers
    elif kind == "call":
        yield from _source_of(given.call or arm.name, evaluation.project)


def _source_of(target: str, project: Project) -> Iterator[Path]:
    """The file of `module:object`, if it is the project's own."""
    module = target.partition(":")[0] if ":" in target else target.rpartition(".")[0]
    source = Path(getattr(sys.modules.get(module), "__file__", None) or "")
    ours = module.partition(".")[0] == "pytest_tdrs"
    if source.is_relative_to(project.root) and "site-packages" not in source.parts and not ours:
        yield source


def _digests(project: Project, paths: Iterable[Path]) -> Files:
    return {name_in(project, path): _digest(path) for path in paths}


def _digest(path: Path) -> str:
    return files.digest(files.read_text(path, limit=_LIMIT))
