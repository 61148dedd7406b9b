"""What recording would send, found by running each arm against a recorder that calls nothing."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.recording.errors import Planned
from pytest_tdrs.harness.recording.recorder import PlannedCall
from pytest_tdrs.harness.running import trials
from pytest_tdrs.harness.running.assemble import Findings
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.results import Problem
from pytest_tdrs.harness.running.unused import unused_cassettes
from pytest_tdrs.harness.settings.project import Project


class RecordingPlan(Struct, frozen=True):
    calls: list[PlannedCall]
    problems: list[Problem]
    unused: list[Path]


def plan(project: Project) -> RecordingPlan:
    evaluation, findings = Evaluation(project, "plan"), Findings()
    for step in _steps(evaluation):
        try:
            step()
        except Planned:
            continue
        except TdrsError as error:
            findings.add_problem(Problem.of(error, project.options()))
    return RecordingPlan(
        evaluation.runner.recorder.planned, findings.problems, unused_cassettes(evaluation)
    )


def refuse_recording_over_another_corpus(evaluation: Evaluation) -> None:
    """Cassettes are filed by request id, which two corpora may give to different packs."""
    project, corpus = evaluation.project, evaluation.corpus
    usual = project.written.corpus
    if not (usual and project.runs_another_corpus) or "cassettes" in project.overridden:
        return
    recorded = {path.stem for path in project.settings.cassettes.glob("*/*/*.yaml")}
    shared = {r for r in recorded & corpus.paths.keys() if (usual / corpus.paths[r].name).exists()}
    for call in plan(project).calls if shared else ():
        if call.reason == "stale" and call.request in shared:
            raise TdrsError(
                f"{files.shown(usual)} has a {call.request} too, and recording this one would"
                " replace its cassette",
                where=files.shown(corpus.paths[call.request]),
                advice="Give this corpus its own folder of recordings, with --tdrs-cassettes=DIR.",
            )


def _steps(evaluation: Evaluation) -> Iterator[Callable[[], object]]:
    attacks = trials.attacks_of(evaluation)
    for request in evaluation.requests:
        for label in evaluation.arms:
            yield partial(evaluation.result, label, request)
            for attack in attacks:
                if attack.request == request:
                    yield partial(trials.run_attack, evaluation, label, attack)
            for change in trials.changes_of(evaluation):
                yield partial(trials.run_invariance, evaluation, label, request, change)
