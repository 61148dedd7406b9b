"""What a run must learn whatever becomes of its reports, from every worker."""

from typing import Any

import msgspec
import pytest

from pytest_tdrs.harness.recording.network import Unrecorded
from pytest_tdrs.harness.reports.text import printable
from pytest_tdrs.harness.reports.unrecorded import unrecorded_lines
from pytest_tdrs.plugin.adapters import xdist
from pytest_tdrs.plugin.adapters.pytest import CONTROLLER
from pytest_tdrs.plugin.messages import Failure
from pytest_tdrs.plugin.suite import Suite


class WorkerResults:
    def __init__(self, suite: Suite) -> None:
        self._suite = suite

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._suite.is_worker:
            content = msgspec.json.encode((self._suite.unrecorded, self._suite.failed))
            xdist.send_to_controller(session.config, content)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if sent := xdist.from_worker(node):
            kinds = tuple[list[Unrecorded], dict[str, Failure]]
            unrecorded, failed = msgspec.json.decode(sent, type=kinds)
            self._suite.unrecorded.update(unrecorded)
            self._suite.failed.update(failed)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        """With users' own tests alone there is no scoreboard to say it."""
        if not self._suite.config.pluginmanager.has_plugin(CONTROLLER):
            for line in unrecorded_lines(
                sorted(self._suite.unrecorded), self._suite.project.options()
            ):
                terminalreporter.write_line(printable(line))
