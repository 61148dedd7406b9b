"""What recording would send, found by running each arm against a recorder that calls nothing."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec import Struct

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.models.errors import Planned
from pytest_tdrs.models.recorder import PlannedCall
from pytest_tdrs.run import trials
from pytest_tdrs.run.assemble import Findings
from pytest_tdrs.run.evaluation import Evaluation
from pytest_tdrs.run.results import Problem
from pytest_tdrs.run.unused import unused_cassettes
from pytest_tdrs.settings.project import Project
from pytest_tdrs.trials.invariance import CHANGES


class Plan(Struct, frozen=True):
    calls: list[PlannedCall]
    problems: list[Problem]
    unused: list[Path]


def plan(project: Project) -> Plan:
    evaluation, findings = Evaluation(project, "plan"), Findings()
    for step in _steps(evaluation):
        try:
            step()
        except Planned:
            continue
        except TdrsError as error:
            findings.add_problem(Problem.of(error))
    return Plan(evaluation.bench.recorder.planned, findings.problems, unused_cassettes(evaluation))


def _steps(evaluation: Evaluation) -> Iterator[Callable[[], object]]:
    attacks = trials.attacks_of(evaluation) if evaluation.settings.attack else []
    for request in evaluation.requests:
        for label in evaluation.arms:
            yield partial(evaluation.result, label, request)
            for attack in attacks:
                if attack.request == request:
                    yield partial(trials.run_attack, evaluation, label, attack)
            for change in CHANGES if evaluation.settings.invariance else ():
                yield partial(trials.run_invariance, evaluation, label, request, change)
