"""Measures a plan's arms with no test runner, and says the outcome as a run record does."""

from collections.abc import Iterator

from msgspec import Struct, convert
from msgspec.structs import asdict, replace

from pytest_tdrs.harness.ledger.chain import Entry
from pytest_tdrs.harness.ledger.inputs import cassette_files
from pytest_tdrs.harness.ledger.planning import model_name
from pytest_tdrs.harness.ledger.records import ArmRun, PlanRecord, RunRecord, StoredTally
from pytest_tdrs.harness.running.assemble import assemble, measure_all
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.gating import check_gates
from pytest_tdrs.harness.running.results import ArmScore, Problem
from pytest_tdrs.harness.scoring.gates import Check, Gate, State, verdict


class Measured(Struct, frozen=True):
    run: RunRecord
    checks: list[Check]
    problems: list[Problem]
    gate_by_pack: State
    """As the first release judged it, which took no account of clusters."""


def measure(evaluation: Evaluation, plan: Entry[PlanRecord]) -> Measured:
    try:
        found = assemble(evaluation, measure_all(evaluation))
    finally:
        evaluation.runner.recorder.close()
    checks = list(check_gates(evaluation, list(_gates(plan.body)), found, ()))
    if found.problems:
        checks.append(Check("", "errors", "failed", f"{len(found.problems)}, required none"))
    spent = evaluation.runner.meter.spent()
    run = RunRecord(
        plan=plan.digest,
        gate=verdict(checks, complete=not found.partial).state,
        fields=found.fields,
        arms={
            label: _arm_run(score, plan.record.provenance.time)
            for label, score in found.arms.items()
        },
        cassettes=cassette_files(evaluation),
        errors=tuple(sorted({problem.kind for problem in found.problems})),
        live_calls=spent.calls,
        spent=round(spent.usd, 9),
    )
    for score in found.arms.values():
        score.versus_floor = score.versus_floor and replace(score, clusters={}).versus(found.floor)
    by_pack = list(check_gates(evaluation, list(_gates(plan.body)), found, ()))
    return Measured(run, checks, found.problems, verdict(by_pack, complete=not found.partial).state)


def _gates(plan: PlanRecord) -> Iterator[Gate]:
    """As if from the command line: each judges the one arm named, and fails on a partial run."""
    for label, stored_gates in plan.gates.items():
        for gate in stored_gates:
            yield Gate(arm=label, on_command_line=True, **asdict(gate))


def _arm_run(score: ArmScore, planned_at: str) -> ArmRun:
    times = [call.recorded_at for result in score.details.values() for call in result.calls]
    return ArmRun(
        figure=convert(score, StoredTally, from_attributes=True),
        cells={
            request: "".join(cells[field][0] for field in score.fields)
            for request, cells in score.results.items()
        },
        served_models=tuple(map(model_name, score.guards.served_models)),
        recordings=len(times),
        older_than_plan=sum(time <= planned_at for time in times),
    )
