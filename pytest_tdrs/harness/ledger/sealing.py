"""Seals a run after its preflight, and the decisions about a run."""

import time
from datetime import UTC, date, datetime

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.ledger import inputs
from pytest_tdrs.harness.ledger.chain import Chain, Entry
from pytest_tdrs.harness.ledger.measuring import Measured, measure
from pytest_tdrs.harness.ledger.planning import check_hosts, differences_from_plan, evaluation_of
from pytest_tdrs.harness.ledger.records import Adoption, Body, PlanRecord, Retirement, RunRecord
from pytest_tdrs.harness.ledger.regrading import first_few
from pytest_tdrs.harness.ledger.verifying import regrading_of
from pytest_tdrs.harness.ledger.writer import Writer
from pytest_tdrs.harness.recording.cassettes.cassette import now
from pytest_tdrs.harness.recording.recorder import Mode


def seal_run(writer: Writer, mode: Mode) -> tuple[Entry[Body], Measured]:
    """Under the last plan. Once past the preflight, a run is sealed whatever it finds."""
    project = writer.project
    if not (plans := writer.chain.all(PlanRecord)):
        raise TdrsError("the ledger has no plan", advice="Seal one first: tdrs seal plan")
    plan = plans[-1]
    _refuse(list(differences_from_plan(project, plan.body)), plan, "nothing was called or sealed")
    evaluation = evaluation_of(
        project,
        mode,
        arms=tuple(plan.body.gates),
        allowed_hosts=plan.body.limits.allowed_hosts,
        **_left_to_spend(writer.chain, plan),
    )
    if mode != "none":
        check_hosts(evaluation, plan.body)
        # Times are in whole seconds, and a recording from the plan's own second counts as older.
        if now() == plan.record.provenance.time:
            time.sleep(1)
    measured = measure(evaluation, plan)
    _refuse(list(inputs.changed(project.root, plan.body.files)), plan, "the run was not sealed")
    return writer.append(measured.run), measured


def adopt(writer: Writer, name: str, operator: str, reason: str, until: date) -> Entry[Body]:
    run = writer.chain.named(RunRecord, name)
    adoption = Adoption(run.digest, operator, reason, until)
    if objection := writer.chain.objection(adoption):
        raise TdrsError(objection)
    if until < datetime.now(UTC).date():
        raise TdrsError(f"{until} has passed", advice="Give the adoption's last day with --until.")
    if (regrading := regrading_of(writer.project, writer.chain, run)).status != "measured":
        raise TdrsError(
            f"{run.id} is {regrading.status}, so it cannot be adopted",
            advice="To see why: tdrs verify",
        )
    return writer.append(adoption)


def retire(writer: Writer, name: str, operator: str, reason: str) -> Entry[Body]:
    return writer.append(Retirement(writer.chain.named(RunRecord, name).digest, operator, reason))


def _left_to_spend(chain: Chain, plan: Entry[PlanRecord]) -> dict[str, float | None]:
    """The cap is the plan's, so its earlier runs count against it."""
    earlier = [run.body for run in chain.all(RunRecord) if run.body.plan == plan.digest]
    budget, calls = plan.body.limits.budget, plan.body.limits.max_calls
    return {
        "budget": budget and max(0, round(budget - sum(run.spent for run in earlier), 9)),
        "max_calls": calls and max(0, calls - sum(run.live_calls for run in earlier)),
    }


def _refuse(faults: list[TdrsError], plan: Entry[PlanRecord], outcome: str) -> None:
    if faults:
        lines = first_few([f"{fault.where}: {fault.what}" for fault in faults])
        raise TdrsError(
            f"the project differs from {plan.id}, so {outcome}",
            advice="\n  ".join([*lines, "Undo that, or seal a new plan: tdrs seal plan"]),
        )
