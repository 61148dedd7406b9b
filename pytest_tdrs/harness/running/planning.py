"""What recording would send, found by running each arm against a recorder that calls nothing."""

import dataclasses
import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from io import StringIO
from itertools import product
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.recording.errors import Planned
from pytest_tdrs.harness.recording.recorder import PlannedCall
from pytest_tdrs.harness.running import trials
from pytest_tdrs.harness.running.assemble import Findings
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.results import Problem, Rest, Run
from pytest_tdrs.harness.running.unused import unused_cassettes
from pytest_tdrs.harness.settings.project import Project


class RecordingPlan(Struct, frozen=True):
    calls: list[PlannedCall]
    problems: list[Problem]
    unused: list[Path]


def plan(project: Project) -> RecordingPlan:
    evaluation = Evaluation(project, "plan")
    problems = _try(evaluation, product(evaluation.requests, evaluation.arms))
    return RecordingPlan(evaluation.runner.recorder.planned, problems, unused_cassettes(evaluation))


def rest_of(run: Run, ran: Evaluation) -> Rest | None:
    """Of the arms that call a model. None if no arm does."""
    labels = [label for label, score in run.arms.items() if score.usage or ran.arms[label].model]
    if not labels:
        return None
    if run.unrecorded:  # A connection that is open already could be used unseen.
        return Rest(None, None)
    project = dataclasses.replace(ran.project, settings=replace(ran.settings, split=None))
    try:
        # What an arm prints could hold a key, and no item is there to have it scrubbed.
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            evaluation = Evaluation(project, "plan", task=ran.task)
            every = product(evaluation.requests, labels)
            problems = _try(evaluation, ((r, a) for r, a in every if r not in run.arms[a].details))
    except TdrsError:
        return Rest(None, None)
    if problems:
        return Rest(None, None)
    costs = [call.cost for call in evaluation.runner.recorder.planned if not call.reused]
    return Rest(len(costs), None if None in costs else math.fsum(cost or 0 for cost in costs))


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


def _try(evaluation: Evaluation, readings: Iterable[tuple[str, str]]) -> list[Problem]:
    """Each is a request and an arm."""
    findings = Findings()
    for step in _steps(evaluation, readings):
        try:
            step()
        except Planned:
            continue
        except TdrsError as error:
            findings.add_problem(Problem.of(error, evaluation.project.options()))
    return findings.problems


def _steps(
    evaluation: Evaluation, readings: Iterable[tuple[str, str]]
) -> Iterator[Callable[[], object]]:
    attacks = trials.attacks_of(evaluation)
    for request, label in readings:
        yield partial(evaluation.result, label, request)
        for attack in attacks:
            if attack.request == request:
                yield partial(trials.run_attack, evaluation, label, attack)
        for change in trials.changes_of(evaluation):
            yield partial(trials.run_invariance, evaluation, label, request, change)
