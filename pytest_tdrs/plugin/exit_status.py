"""The exit status of a run, and the one verdict that goes with it."""

from collections.abc import Set

import pytest

from pytest_tdrs.harness.recording.errors import StopRun
from pytest_tdrs.harness.reports.scoreboard import verdict_lines
from pytest_tdrs.harness.reports.text import counted, printable
from pytest_tdrs.harness.running.results import RunVerdict
from pytest_tdrs.plugin.adapters.pytest import report_failure, terminal
from pytest_tdrs.plugin.final_checks import FinalChecks
from pytest_tdrs.plugin.suite import Suite
from pytest_tdrs.plugin.verdict import verdict_on

ENDED = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)
_MOST_SHOWN = 20


class ExitStatus:
    def __init__(
        self,
        suite: Suite,
        session: pytest.Session,
        final_checks: FinalChecks,
        reported_failed: Set[str],
    ) -> None:
        self.final_checks = final_checks
        self._suite = suite
        self._session = session
        self._reported_failed = reported_failed
        self._stopped_by_a_failure = False
        self._announced: RunVerdict | None = None

    def begin(self) -> None:
        """Saves the reports, and gives pytest a failure for each that no item has shown."""
        session, failures = self._session, self.final_checks.failures
        problems = self.final_checks.run.problems
        if hidden := [
            f for id_, f in self._suite.failed.items() if id_ not in self._reported_failed
        ]:
            reports = list(dict.fromkeys(failure.report for failure in hidden))
            lead = f"{counted(len(hidden), 'item')} failed, and a mark or a plugin hid that."
            failures["hidden"] = "\n".join([lead, *reports[:_MOST_SHOWN]])
        interrupted = session.exitstatus == pytest.ExitCode.INTERRUPTED
        if interrupted and not failures and not session.testsfailed:
            failures["interrupted"] = "The run was interrupted before its end."
        # xdist reports any stop as an interruption, where a serial run has simply failed.
        at_maxfail = 0 < (session.config.option.maxfail or 0) <= session.testsfailed
        by_us = at_maxfail or any(problem.kind == StopRun.__name__ for problem in problems)
        self._stopped_by_a_failure = interrupted and by_us
        self.settle()
        for name, text in failures.items():
            report_failure(session.config, self._suite.corpus_id, name, printable(text))

    def settle(self) -> None:
        """Other plugins may change the status to the last. None may clear a failure of ours."""
        session, final_checks = self._session, self.final_checks
        while True:
            failed = (final_checks.failures or self._suite.failed) and session.exitstatus in ENDED
            if failed or self._stopped_by_a_failure:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
            others = len(self._reported_failed - self._suite.failed.keys())
            items = self._suite.failed.values()
            verdict = verdict_on(
                final_checks.run, session.exitstatus, items, final_checks.failures, others
            )
            if verdict == final_checks.run.verdict:
                return
            final_checks.run.verdict = verdict
            final_checks.save_reports()

    def announce(self) -> None:
        self.settle()
        reporter = terminal(self._session.config)
        if reporter and (verdict := self.final_checks.run.verdict) and verdict != self._announced:
            self._announced = verdict
            for line in verdict_lines(verdict):
                reporter.write_line(line, bold=True)
