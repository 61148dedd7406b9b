"""Gathers every item's findings, and ends the run. Under xdist, only the controller does this."""

from collections.abc import Generator, Mapping
from typing import Any

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.reports.pins import STABLE_PART
from pytest_tdrs.harness.reports.saving import check_report_paths
from pytest_tdrs.harness.reports.scoreboard import scoreboard
from pytest_tdrs.harness.reports.text import printable, problem_in_words
from pytest_tdrs.harness.running.assemble import Findings
from pytest_tdrs.harness.running.gating import planned_gates
from pytest_tdrs.harness.running.results import Problem
from pytest_tdrs.plugin.adapters import xdist
from pytest_tdrs.plugin.adapters.pytest import before_the_counts, failures_reworded
from pytest_tdrs.plugin.exit_status import ENDED, ExitStatus
from pytest_tdrs.plugin.final_checks import FinalChecks
from pytest_tdrs.plugin.item_plan import ItemPlan, PlannedItem
from pytest_tdrs.plugin.items import EvalItem
from pytest_tdrs.plugin.messages import message_on
from pytest_tdrs.plugin.next_command import next_command
from pytest_tdrs.plugin.progress import Progress
from pytest_tdrs.plugin.suite import Suite


class Controller:
    def __init__(self, suite: Suite, plan: ItemPlan) -> None:
        self._suite = suite
        self._plan = plan
        self._config = suite.config
        evaluation = suite.evaluation
        self._gates = planned_gates(evaluation)
        check_report_paths(evaluation)
        if suite.mode != "none":
            from pytest_tdrs.harness.running.planning import refuse_recording_over_another_corpus

            _refuse_caps_that_cannot_hold(suite)
            refuse_recording_over_another_corpus(evaluation)
        self._findings = Findings()
        self._unfinished: dict[str, str] = {}
        """The arm of each selected cell item that has not been measured, by node id."""
        self._readings = 0
        """How many times an arm is to be given a pack, trials included."""
        self._read = 0
        self._progress = Progress(suite.config, evaluation.runner.meter)
        self._reported_failed: set[str] = set()
        self._failing_from: dict[str, list[str]] = {}
        """The node ids of the failed items, by the cause of their problem."""
        self._interrupted = False
        self._exit_status: ExitStatus | None = None

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._expect({i.nodeid: i.planned for i in session.items if isinstance(i, EvalItem)})

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        if not self._readings:
            planned = self._plan.by_node_id
            self._expect({nodeid: planned[nodeid] for nodeid in ids if nodeid in planned})

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        xdist.send_to_worker(node, self._suite.evaluation.runner.run_id)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        pack_of = {nodeid: item.request for nodeid, item in self._plan.by_node_id.items()}
        return xdist.scheduler(config, log, pack_of, self._plan.requests)

    @pytest.hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem: str) -> None:
        if item := self._plan.by_node_id.get(crashitem):
            what = "a worker died while it ran this pack"
            self._findings.add_problem(Problem("DeadWorker", what, places=(item.request,)))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            self._reported_failed.add(report.nodeid)
        if (sent := message_on(report, self._suite.task)) is None:
            return
        findings = self._findings
        if sent.done:
            findings.fields[sent.arm][sent.request].update(sent.done)
            self._unfinished.pop(report.nodeid, None)
        if sent.result:
            findings.details[sent.arm][sent.request] = sent.result
        if sent.trial:
            findings.trials[sent.arm].append(sent.trial)
        if sent.problem:
            findings.add_problem(sent.problem)
            nodeids = self._failing_from.setdefault(sent.problem.cause, [])
            nodeids += [report.nodeid] * report.failed
        if self._suite.mode != "none" and (sent.result or sent.trial):
            self._read += 1
            self._progress.show(self._read, max(self._read, self._readings))

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self._interrupted = excinfo.errisinstance(KeyboardInterrupt)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._reported_failed.add(report.nodeid)

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None]:
        """Innermost, so that failures of the whole run reach the JUnit file."""
        if self._interrupted and not session.exitstatus:
            # pytest can crash while it reports Ctrl-C, and then ends with the status unset.
            session.exitstatus = pytest.ExitCode.INTERRUPTED
        final_checks = FinalChecks(self._suite, self._findings, self._gates)
        stopped = session.exitstatus not in ENDED
        unfinished = set(self._unfinished.values())
        final_checks.close(unfinished, self._failing_from.keys(), stopped=stopped)
        self._exit_status = ExitStatus(self._suite, session, final_checks, self._reported_failed)
        self._exit_status.begin()
        yield
        self._exit_status.settle()

    @pytest.hookimpl(wrapper=True, tryfirst=True, specname="pytest_sessionfinish")
    def pytest_sessionfinish_last(self) -> Generator[None]:
        yield
        if self._exit_status:
            self._exit_status.announce()

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        if self._exit_status is None:
            return (yield)
        final_checks = self._exit_status.final_checks
        run = final_checks.run
        with failures_reworded(terminalreporter, self._each_cause_once(run.problems)):
            yield
        self._exit_status.settle()
        terminalreporter.write_sep("=", printable(f"{run.standard} scoreboard"))
        recorded = [f"Recording: {self._progress.spend()}."] * (self._suite.mode != "none")
        board = scoreboard(run, self._suite.task, in_detail=self._suite.settings.detail)
        for line in (*recorded, *board, *final_checks.remarks, *next_command(run, self._suite)):
            terminalreporter.write_line(printable(line))
        before_the_counts(terminalreporter, self._exit_status.announce)

    def pytest_unconfigure(self) -> None:
        """Plugins outlive the run, and each closing collection would walk all that they hold."""
        self._findings, self._exit_status = Findings(), None
        self._suite.evaluation.forget()

    def _each_cause_once(self, problems: list[Problem]) -> dict[str, str | None]:
        """One failure gives the words for all that share its cause."""
        texts: dict[str, str | None] = {}
        for problem in problems:
            if nodeids := self._failing_from.get(problem.cause):
                more = f"\n{len(nodeids):,} items fail for this one cause." * (len(nodeids) > 1)
                texts |= dict.fromkeys(nodeids) | {nodeids[0]: problem_in_words(problem) + more}
        return texts

    def _expect(self, items: Mapping[str, PlannedItem]) -> None:
        self._unfinished = {nodeid: item.label for nodeid, item in items.items() if item.fields}
        of_packs = (item for item in items.values() if item.request != STABLE_PART)
        self._readings = len({(item.request, item.label, item.trial) for item in of_packs})


def _refuse_caps_that_cannot_hold(suite: Suite) -> None:
    """Workers count their calls in the project's folder, which another machine does not share."""
    capped = suite.settings.budget is not None or suite.settings.max_calls is not None
    if capped and xdist.has_remote_workers(suite.config):
        raise TdrsError(
            "a budget or a call cap cannot be kept across machines",
            advice="Record on one machine, with -n in place of --tx.",
        )
