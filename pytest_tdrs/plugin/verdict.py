"""Why a run ends with the exit status that it does."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

import pytest

from pytest_tdrs.harness.reports.text import counted
from pytest_tdrs.harness.running.results import Run, RunVerdict
from pytest_tdrs.plugin.messages import Failure

_OF_THE_RUN = {
    "gate": "the gate failed",
    "key": "the key has a fault",
    "errors": "an error kept a pack from being checked",
    "accept": "--tdrs-accept changed nothing",
    "snapshots": "the pins could not be checked or written",
    "abstentions": "why an arm abstains has changed",
    "reports": "a report could not be written",
    "hidden": "a mark or a plugin kept failed items from being reported as such",
}
_OF_THE_STATUS = {
    pytest.ExitCode.INTERRUPTED: "the run was interrupted",
    pytest.ExitCode.NO_TESTS_COLLECTED: "no test was selected",
    pytest.ExitCode.MAX_WARNINGS_ERROR: "there are more warnings than pytest allows",
}


def verdict_on(
    run: Run, status: int, items: Iterable[Failure], of_the_run: Collection[str], others: int
) -> RunVerdict:
    """`of_the_run` names what failed though no item did. `others` counts failures not ours."""
    if status == pytest.ExitCode.OK:
        return RunVerdict("passed", 0, list(_why_passed(run)))
    counts = Counter(failure.reason for failure in items)
    reasons = [f"{reason} ({counted(count, 'item')})" for reason, count in counts.most_common()]
    named = dict.fromkeys(name.partition("[")[0] for name in of_the_run)
    reasons += [_OF_THE_RUN[name] for name in named if name in _OF_THE_RUN]
    reasons += [f"pytest has {counted(others, 'other failure')}"] * bool(others)
    reasons += [why for code, why in _OF_THE_STATUS.items() if code == status]
    return RunVerdict("failed", int(status), reasons or ["pytest or another plugin failed the run"])


def _why_passed(run: Run) -> Iterator[str]:
    unbased = sum(score.baseline is None for score in run.arms.values())
    if not any(score.measured for score in run.arms.values()):
        yield "no cell was measured"
    elif not unbased:
        yield "no item failed against its baseline"
    else:
        yield f"no item failed, but there is no baseline for {counted(unbased, 'arm')}"
    if run.gate.state == "passed":
        yield "the gate passed"
    else:
        yield "the gate was not evaluated" if run.gate.checks else "no gate is set"
    if run.partial:
        yield "the run is partial"
    if run.unrecorded:
        yield "it was not a replay"
