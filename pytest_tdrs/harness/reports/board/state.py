"""How the run itself stands: its verdict, and whether the ledger holds its like."""

from collections.abc import Iterator

from pytest_tdrs.harness.ledger.history import Group
from pytest_tdrs.harness.running.results import Run


def state_of(run: Run) -> tuple[str, str]:
    """A style and a title. The style is `passed` only if nothing qualifies the pass."""
    if run.verdict is None:
        if run.gate.state == "failed" or run.problems:
            fault = "it has errors" if run.problems else "its gate failed"
            return "failed", f"The run's verdict is not recorded, but {fault}"
        return "qualified", "The run's verdict is not recorded"
    if run.verdict.state == "failed":
        return "failed", "The run failed"
    if run.partial:
        return "partial", "Only part of the run was made, and that part passed"
    if run.unrecorded:
        return "qualified", "The run passed, but was not a replay"
    if run.gate.state != "passed" and not any(score.baseline for score in run.arms.values()):
        return "qualified", "The run passed, but no score could have failed it"
    return "passed", "The run passed"


def sealed_alike(run: Run, history: list[Group]) -> Iterator[str]:
    """Standing sealed runs with this run's packs, key, rules, prompts and outcomes."""
    guards = next(iter(run.arms.values())).guards
    shared = (guards.corpus, guards.key, guards.rulebook, guards.graders)
    prompts = {label: score.guards.prompt for label, score in run.arms.items()}
    cells = {
        label: {r: "".join(o[0] for o in found.values()) for r, found in score.results.items()}
        for label, score in run.arms.items()
    }
    for group in history:
        then = group.guards
        if shared == (then.corpus, then.key, then.rulebook, then.graders) and prompts == {
            label: arm.prompt for label, arm in then.arms.items()
        }:
            yield from (each.id for each in group.runs if each.cells == cells and not each.retired)
