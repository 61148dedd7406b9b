"""Cassettes that no pack uses."""

from pathlib import Path

from pytest_tdrs.files import safe_name
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.guards import with_members


def unused_cassettes(evaluation: Evaluation) -> list[Path]:
    """Those of this run's arms whose pack the corpus lacks. Other folders may be anybody's."""
    if evaluation.project.runs_another_corpus:
        return []
    recorder = evaluation.runner.recorder
    arms = {each for arm in evaluation.arms.values() for each in with_members(arm)}
    folders = {recorder.path(arm.name, arm.model, "any").parent for arm in arms}
    stems = {safe_name(request).upper() for request in evaluation.corpus.paths}
    return sorted(
        path
        for folder in folders
        for path in folder.glob("*.yaml")
        if stems.isdisjoint((path.stem.upper(), path.stem.upper().rpartition(".")[0]))
    )
