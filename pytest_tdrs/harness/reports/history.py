"""Sealed plans and runs, for a terminal."""

from collections.abc import Iterator

from pytest_tdrs.harness.ledger.history import Group, SealedRun
from pytest_tdrs.harness.ledger.records import PlanRecord, StoredGate
from pytest_tdrs.harness.reports.text import counted, dollars, wrapped


def history_lines(groups: list[Group]) -> Iterator[str]:
    for number, group in enumerate(groups, start=1):
        guards = group.guards
        yield (
            f"Group {number}: corpus {guards.corpus:.8}, key {guards.key:.8},"
            f" rulebook {guards.rulebook:.8}, graders {guards.graders}"
        )
        for label, arm in guards.arms.items():
            served = ", ".join(group.served_models[label])
            parts = {
                "model": arm.model,
                "served as": served != arm.model and served,
                "prompt": arm.prompt and arm.prompt[:8],
                "setup": arm.setup[:8],
            }
            described = ", ".join(f"{name} {value}" for name, value in parts.items() if value)
            yield from wrapped(described, f"  {label}: ", hang=4)
        for run in group.runs:
            yield from ("", *run_lines(run))
        yield ""
    if len(groups) > 1:
        yield "Runs in different groups measure different things, and are not compared."
    yield "These are the figures as sealed. To check them: tdrs verify"


def run_lines(run: SealedRun, status: str | None = None) -> Iterator[str]:
    signed = "signed" if run.signed else "unsigned"
    yield "  ".join(filter(None, (run.id, status, f"gate {run.gate}", signed, run.time)))
    width = max(map(len, run.arms))
    for label, figure in run.arms.items():
        line = (
            f"  {label:<{width}}  {figure.whole}/{figure.packs} whole, {figure.right} right,"
            f" {figure.wrong} wrong, {figure.undetermined} undetermined"
        )
        if figure.not_measured:
            line += f", {figure.not_measured} not measured"
        if change := run.changes.get(label):
            line += f" ({change.whole:+} whole, {change.right:+} right)"
        yield line
    if run.older_than_plan:
        yield f"  It used recordings older than {run.plan}: the score could be known beforehand."
    if adoption := run.adoption:
        decision = f"Adopted by {adoption.operator} until {adoption.until} ({adoption.state})"
        yield from wrapped(f"{decision}: {adoption.reason}", "  ", hang=4)
    if run.retired:
        yield from wrapped(f"Retired: {run.retired}", "  ", hang=4)


def plan_lines(plan: PlanRecord) -> Iterator[str]:
    for label, bars in plan.gates.items():
        model = plan.guards.arms[label].model
        title = f"  {label} ({model}): " if model else f"  {label}: "
        yield from wrapped(", ".join(map(_gate_in_words, bars)), title, hang=4)
    limits = plan.limits
    caps = [dollars(limits.budget)] if limits.budget is not None else []
    caps += [counted(limits.max_calls, "call")] if limits.max_calls is not None else []
    hosts = ", ".join(limits.allowed_hosts) or "no host"
    yield from wrapped(f"At most {' and '.join(caps)}, to {hosts}.", "  ")


def _gate_in_words(gate: StoredGate) -> str:
    threshold = None if gate.rule == "beat_floor" else str(gate.threshold)
    return " ".join(filter(None, (gate.field or gate.family, gate.rule, threshold)))
