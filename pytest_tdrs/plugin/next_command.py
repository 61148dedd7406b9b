"""The one command to run after this run."""

import re
import shlex

from pytest_tdrs.harness.recording.errors import MissingCassette, StaleCassette
from pytest_tdrs.harness.reports.findings import moved
from pytest_tdrs.harness.running.results import ArmScore, Run
from pytest_tdrs.harness.scoring.graders import is_regression
from pytest_tdrs.plugin.items import PIN_CHANGED
from pytest_tdrs.plugin.suite import Suite, Unaccepted

_RECORD = "--record-mode=once"
_UNRECORDED = {MissingCassette.__name__, StaleCassette.__name__}


def next_command(run: Run, suite: Suite) -> list[str]:
    """On one line however long, so that it can be copied. Any other error has its own advice."""
    errors = {problem.kind for problem in run.problems} - {Unaccepted.__name__}
    if errors - _UNRECORDED or not (errors or run.floor.results):
        return []
    purpose, flags = (_unrecorded if errors else _partial if run.partial else _complete)(run, suite)
    return [f"Next, {purpose}: {suite.command(flags)}"]


def _unrecorded(run: Run, suite: Suite) -> tuple[str, str]:
    """After an edit, the packs that were not whole are the cheap ones to try first."""
    baselines = suite.evaluation.baselines.values()
    packs = (pack for baseline in baselines if baseline for pack in baseline.packs.values())
    edited = any(problem.kind == StaleCassette.__name__ for problem in run.problems)
    untried = not any(score.details for score in run.arms.values() if score.not_measured)
    if edited and untried and all(baselines) and not all(pack.whole for pack in packs):
        return "to try it on the misses", f"--tdrs-misses {_RECORD}"
    return "to record", _RECORD


def _partial(run: Run, suite: Suite) -> tuple[str, str]:
    # A reply that is reused needs no call, but only a recording puts it in a cassette.
    records = [_RECORD] * bool(run.rest and (run.rest.calls or suite.mode != "none"))
    if suite.project.written.split:
        other = "measure" if run.split == "tune" else "tune"
        return "to run the other half", " ".join([f"--tdrs-split={other}", *records])
    return "to run every pack", "".join(records)


def _complete(run: Run, suite: Suite) -> tuple[str, str]:
    scores = run.arms.values()
    if not (suite.accepting or suite.settings.counts_only):
        for score in scores:
            if (broken := _broken_packs(score)) and not _gained(score):
                return "to see a pack that broke before you accept this", _selecting(broken[0])
        repinned = any(failure.reason == PIN_CHANGED for failure in suite.failed.values())
        changed = any(score.baseline is None or moved(score) for score in scores)
        if (run.problems or repinned or changed) and run.gate.state != "failed":
            return "to make this run the baseline", "--tdrs-accept"
    if not suite.settings.detail:
        return "to see each field, family and cost", "--tdrs-detail"
    return "to see why cells are not right", "--runxfail"


def _selecting(request: str) -> str:
    """pytest's -k has no way to quote a space or a bracket, and keeps three words for itself."""
    words = (w for w in re.findall(r"[\w.-]+", request) if w not in ("and", "or", "not"))
    return f"-k {shlex.quote(' and '.join(words))}"


def _broken_packs(score: ArmScore) -> list[str]:
    return [
        request
        for request, accepted in (score.baseline or {}).items()
        if any(is_regression(accepted[f], now) for f, now in score.results[request].items())
    ]


def _gained(score: ArmScore) -> bool:
    """Only a gain that the test bears out is worth a broken cell unseen."""
    return bool(score.versus_baseline and score.versus_baseline.better)
