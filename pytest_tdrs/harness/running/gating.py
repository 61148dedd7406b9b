"""Which gates apply to a run, and what becomes of each when the run is not whole."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.results import ArmScore, Run, Score
from pytest_tdrs.harness.scoring import gates
from pytest_tdrs.harness.scoring.gates import Check, Gate


def planned_gates(evaluation: Evaluation) -> list[Gate]:
    """Raises `TdrsError` for a gate that names something that does not exist."""
    settings, overridden = evaluation.settings, evaluation.project.overridden
    planned = [
        replace(gate, on_command_line=gate.rule in overridden)
        for label in evaluation.arms
        for gate in gates.gates_in(label, settings)
        if label not in _rivals(evaluation, gate)
    ]
    if rival := settings.no_worse_than:
        _check_rival(evaluation, rival, judged=any(gate.rival for gate in planned))
    for arm, table in settings.gates.items():
        evaluation.runner.registry.check_name(arm)
        _check_names(evaluation, arm, "field", table.fields, evaluation.task.names)
        if not evaluation.project.runs_another_corpus:
            families = [family.lower() for family in table.families]
            _check_names(evaluation, arm, "family", families, evaluation.corpus.families)
        if table.no_worse_than:
            _check_rival(evaluation, table.no_worse_than, judged=table.no_worse_than != arm)
        planned += gates.gates_in(arm, table)
    if settings.counts_only:
        _require_minimums(evaluation, planned)
    return planned


def check_gates(
    evaluation: Evaluation, planned: list[Gate], run: Run, unfinished: Collection[str]
) -> Iterator[Check]:
    """`unfinished` names the arms with a selected cell that was not measured."""
    settings = evaluation.settings
    excused: gates.State = "failed" if settings.strict else "not-evaluated"
    for gate in planned:
        labels = _arms_under(evaluation, gate)
        if not labels:
            yield Check(gate.arm, gate.title, excused, _why_idle(evaluation, gate))
        for label in labels:
            score = run.arms[label]
            rivals = [name for name in _rivals(evaluation, gate) if name != label]
            unmeasured = any(s.not_measured for s in (score, *(_score(run, r) for r in rivals)))
            if unmeasured or run.split or (gate.on_command_line and run.partial):
                # Under counts_only nothing else judges the scores, so no gate may be excused.
                stopped = any(name in unfinished for name in (label, *rivals))
                fails = gate.on_command_line or stopped or settings.counts_only
                why = f"not evaluated on a partial run ({run.partial})"
                yield Check(label, gate.title, "failed" if fails else excused, why)
            elif not gate.rival:
                yield _check(label, gate, score)
            elif rivals:
                for rival in rivals:
                    versus = score.versus(_score(run, rival))
                    yield gates.check_no_worse(label, replace(gate, rival=rival), versus)
            else:
                why = f"not evaluated, because {gate.rival} was not run beside it"
                yield Check(label, gate.title, "failed" if settings.counts_only else excused, why)


def escapes_its_gates(run: Run, checks: list[Check]) -> bool:
    """Whether an arm ran with none of its gates evaluated. Other arms' passes cannot cover that."""
    idle = {check.arm.partition("@")[0] for check in checks if check.state == "not-evaluated"}
    judged = {check.arm for check in checks if check.state != "not-evaluated"}
    return any(score.name in idle and label not in judged for label, score in run.arms.items())


def _check(label: str, gate: Gate, score: ArmScore) -> Check:
    if gate.rule == "beat_floor":
        assert score.versus_floor
        return gates.check_beat_floor(label, gate, score.versus_floor)
    if gate.field:
        return gates.check_count(label, gate, score.fields[gate.field])
    return gates.check_count(label, gate, score.slices[gate.family] if gate.family else score)


def _arms_under(evaluation: Evaluation, gate: Gate) -> list[str]:
    if evaluation.project.runs_another_corpus and not gate.on_command_line:
        return []
    if gate.arm not in evaluation.settings.gates or gate.on_command_line:
        return [gate.arm]
    return _arms_named(evaluation, gate.arm)


def _rivals(evaluation: Evaluation, gate: Gate) -> list[str]:
    """A floor that a gate names is scored beside the run, so it need not be among the arms."""
    if gate.rival is None:
        return []
    if gate.rival in evaluation.arms or gate.rival in evaluation.task.floors:
        return [gate.rival]
    return _arms_named(evaluation, gate.rival)


def _score(run: Run, label: str) -> Score:
    return run.arms.get(label) or run.floors[label]


def _check_rival(evaluation: Evaluation, rival: str, *, judged: bool) -> None:
    """`judged` says whether the gate is on any arm but the rival itself."""
    evaluation.runner.registry.check_name(rival)
    asked = "no_worse_than" in evaluation.project.overridden
    gate = Gate(arm="", rule="no_worse_than", rival=rival)
    if asked and rival == evaluation.settings.no_worse_than and not _rivals(evaluation, gate):
        advice = f"Run both, as in --tdrs-arm={next(iter(evaluation.arms))} --tdrs-arm={rival}"
        raise TdrsError(f"the gate no_worse_than names {rival}, which is not run", advice=advice)
    if not judged and (asked or "arms" not in evaluation.project.overridden):
        raise TdrsError(
            f"the gate no_worse_than would compare {rival} with itself alone",
            advice="Name another arm, or run one beside it.",
        )


def _arms_named(evaluation: Evaluation, asked: str) -> list[str]:
    name, _, alias = asked.partition("@")
    model = evaluation.project.named_model(alias).name if alias else None
    return [
        label
        for label, arm in evaluation.arms.items()
        if arm.name == name and (model is None or (arm.model and arm.model.name == model))
    ]


def _why_idle(evaluation: Evaluation, gate: Gate) -> str:
    if evaluation.project.runs_another_corpus:
        return "not evaluated, because the gate is set for another corpus"
    if gate.arm.partition("@")[0] in (arm.name for arm in evaluation.arms.values()):
        return "not evaluated, because the gate names another model than the one run"
    return "not evaluated, because that arm was not run"


def _check_names(
    evaluation: Evaluation, arm: str, noun: str, names: Collection[str], known: Collection[str]
) -> None:
    for name in names:
        if name not in known:
            raise TdrsError(
                f"the gate for {arm} names an unknown {noun}, {name}",
                where=evaluation.project.where,
                advice=choose_from(name, known),
            )


def _require_minimums(evaluation: Evaluation, planned: list[Gate]) -> None:
    """Without one, an arm that abstained on everything would pass a counts-only run."""
    minimums = [
        gate
        for gate in planned
        if gate.rule == "beat_floor" or (gate.rule.startswith("min") and gates.required(gate, 1))
    ]
    guarded = {label for gate in minimums for label in _arms_under(evaluation, gate)}
    if unguarded := [label for label in evaluation.arms if label not in guarded]:
        raise TdrsError(
            f"--tdrs-counts-only needs a minimum gate, and {unguarded[0]} has none above zero",
            advice="Add --tdrs-min-cells=N or --tdrs-min-whole=N.",
        )
