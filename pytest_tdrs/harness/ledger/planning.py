"""Draws up a plan from the settings, and finds where a project departs from one."""

import dataclasses
from collections import ChainMap
from collections.abc import Iterator, MutableMapping
from pathlib import PureWindowsPath
from typing import cast, get_args

import msgspec
from msgspec.structs import replace

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.ledger import inputs
from pytest_tdrs.harness.ledger.records import (
    ArmGuards,
    Limits,
    Overridable,
    PlanRecord,
    StoredGate,
    StoredGuards,
    composed,
)
from pytest_tdrs.harness.recording.network import HostRules, host_of
from pytest_tdrs.harness.recording.recorder import Mode
from pytest_tdrs.harness.running.assemble import Findings, assemble
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.gating import check_gates, planned_gates
from pytest_tdrs.harness.running.guards import guards_of, with_members
from pytest_tdrs.harness.settings.project import Project

IGNORED_VARIABLES = ("TDRS_MODEL", "TDRS_BASE_URL")
"""An auditor has the settings, but not the operator's environment."""


def evaluation_of(project: Project, mode: Mode = "none", **settings: object) -> Evaluation:
    """Of the whole corpus, asked once, with the settings' models and no baseline."""
    whole = {"split": None, "repeat": 1, "project_prices": ()}
    environ = ChainMap(
        dict.fromkeys(IGNORED_VARIABLES, ""), cast(MutableMapping[str, str], project.environ)
    )
    project = dataclasses.replace(
        project, settings=replace(project.settings, **whole, **settings), environ=environ
    )
    evaluation = Evaluation(project, mode)
    evaluation.baselines = dict.fromkeys(evaluation.arms)
    return evaluation


def make_plan(project: Project, operator: str) -> PlanRecord:
    """Raises `TdrsError` for a plan that is incomplete, or that no run could follow."""
    evaluation = evaluation_of(project)
    for fault in evaluation.corpus.faults():
        raise fault
    inputs.name_in(project, project.settings.cassettes)
    plan = PlanRecord(
        operator=operator,
        guards=guards_now(evaluation),
        files=inputs.planned_files(evaluation),
        gates=_gates(evaluation),
        limits=_limits(evaluation),
        overridden=tuple(name for name in get_args(Overridable) if name in project.overridden),
    )
    if lacks := list(_lacks(evaluation, plan)):
        raise TdrsError("the plan is incomplete, so it was not sealed", advice="\n  ".join(lacks))
    if plan.limits.max_calls != 0:
        check_hosts(evaluation, plan)
    return plan


def differences_from_plan(project: Project, plan: PlanRecord) -> Iterator[TdrsError]:
    """Files first: if one has changed, it may be the code of an arm, which is then not run."""
    if faults := list(inputs.changed(project.root, plan.files)):
        yield from faults
        return
    given = {"arms": tuple(plan.gates)} | msgspec.structs.asdict(plan.limits)
    evaluation = evaluation_of(project, "none", **{name: given[name] for name in plan.overridden})
    inputs.name_in(project, project.settings.cassettes)
    yield from inputs.added_or_dropped(project.root, plan.files, inputs.planned_files(evaluation))
    sealed = {"guards": plan.guards, "gates": plan.gates, "limits": plan.limits}
    now = {
        "guards": guards_now(evaluation),
        "gates": _gates(evaluation),
        "limits": _limits(evaluation),
    }
    for name in differing(sealed, now):
        yield TdrsError(f"{name} is not as planned", where=project.where)


def check_hosts(evaluation: Evaluation, plan: PlanRecord) -> None:
    """A member may be elsewhere, since a router passes it over. Each call is checked again."""
    for label, arm in evaluation.arms.items():
        if arm.model and not HostRules(plan.limits.allowed_hosts).allows(arm.model, ""):
            raise TdrsError(
                f"{label} would call {host_of(arm.model.base_url) or 'a model with no base_url'},"
                " which the plan does not allow",
                where=evaluation.project.where,
                advice="Use a model on an allowed host, or seal a plan that allows this one.",
            )


def guards_now(evaluation: Evaluation) -> StoredGuards:
    each = {label: guards_of(evaluation, label) for label in evaluation.arms}
    arms = {
        label: ArmGuards(
            kind=evaluation.runner.registry.kind_of(evaluation.arms[label]),
            model=guards.model and model_name(guards.model),
            prompt=guards.prompt,
            setup=_digest(guards.model, guards.call_settings, _arm_settings(evaluation, label)),
        )
        for label, guards in each.items()
    }
    shared = next(iter(each.values()))
    return StoredGuards(shared.corpus, shared.key, shared.rulebook, shared.graders, arms)


def model_name(name: str) -> str:
    """Some servers name a model by the path of its weights."""
    path = PureWindowsPath(name)
    return path.name if path.anchor else name


def differing(sealed: object, now: object) -> list[str]:
    """The dotted name of each part that is not the same in both."""
    sealed, now = composed(msgspec.to_builtins([sealed, now]))
    if not (isinstance(sealed, dict) and isinstance(now, dict)):
        return [] if sealed == now else [""]
    return [
        f"{name}.{part}" if part else name
        for name in sorted(sealed | now)
        for part in differing(sealed.get(name), now.get(name))
    ]


def _arm_settings(evaluation: Evaluation, label: str) -> list[object]:
    """What else in the settings decides who reads a pack."""
    wiring: list[object] = [sorted(evaluation.settings.local_only_accounts)]
    for arm in with_members(evaluation.arms[label]):
        given = evaluation.settings.arm.get(arm.name)
        kind = evaluation.runner.registry.kind_of(arm)
        wiring.append([arm.name, kind, given and given.call, given and given.max_cost])
    return wiring


def _gates(evaluation: Evaluation) -> dict[str, tuple[StoredGate, ...]]:
    """Judging an empty run shows which arms each of the settings' gates would judge."""
    empty = assemble(evaluation, Findings())
    stored: dict[str, list[StoredGate]] = {label: [] for label in evaluation.arms}
    for gate in planned_gates(evaluation):
        for check in check_gates(evaluation, [gate], empty, ()):
            if check.arm in stored and gate.rival:
                raise TdrsError(
                    f"the ledger cannot seal the gate {gate.title}, which is set for {check.arm}",
                    where=evaluation.project.where,
                    advice="Records have no such gate. Give it to pytest: --tdrs-no-worse-than=ARM",
                )
            if check.arm in stored:
                stored[check.arm].append(msgspec.convert(gate, StoredGate, from_attributes=True))
    return {label: tuple(sorted(set(found), key=repr)) for label, found in stored.items()}


def _limits(evaluation: Evaluation) -> Limits:
    settings = evaluation.settings
    arms = [each for arm in evaluation.arms.values() for each in with_members(arm)]
    prices: dict[str, object] = {arm.model.name: arm.model.price for arm in arms if arm.model}
    if "call" in map(evaluation.runner.registry.kind_of, arms):
        # A user's arm may call any model that has a price.
        used = {arm.model for arm in arms}
        others = (item for item in settings.models.items() if item[1] not in used)
        prices |= {f"{alias}={model.name}": model.price for alias, model in others if model.price}
    return Limits(
        budget=settings.budget,
        max_calls=settings.max_calls,
        allowed_hosts=tuple(sorted(set(settings.allowed_hosts or ()))),
        prices=_digest(prices),
    )


def _lacks(evaluation: Evaluation, plan: PlanRecord) -> Iterator[str]:
    if not plan.operator.strip():
        yield "It names no operator. Give --operator NAME."
    for label, stored in plan.gates.items():
        names = [label, *(gate.family for gate in stored)]
        if composed(names) != names:
            yield f"Spell {label} and its gates with composed accents (NFC), as a record does."
        if not stored:
            yield f'{label} has no gate. Set one under [tool.tdrs.gates."{label}"].'
    if plan.limits.budget is None and plan.limits.max_calls is None:
        yield "It has no spend cap. Give --budget USD or --max-calls N (0 allows replay alone)."
    arms = (each for arm in evaluation.arms.values() for each in with_members(arm))
    may_call = any(
        arm.model
        or (evaluation.runner.registry.kind_of(arm) == "call" and plan.limits.max_calls != 0)
        for arm in arms
    )
    if may_call and evaluation.settings.allowed_hosts is None:
        yield "It has no allowed hosts. Give --allow-host HOST, or set allowed_hosts."


def _digest(*parts: object) -> str:
    return files.digest(msgspec.json.encode(parts, order="sorted"))
