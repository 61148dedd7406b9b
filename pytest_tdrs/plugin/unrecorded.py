"""Gathers what arms reached without a cassette, from every worker and for users' tests too."""

from typing import Any

import msgspec
import pytest

from pytest_tdrs.models.network import Unrecorded
from pytest_tdrs.plugin.suite import Suite
from pytest_tdrs.reports.unrecorded import unrecorded_lines

_OUTPUT = "tdrs_unrecorded"


class UnrecordedCalls:
    def __init__(self, suite: Suite) -> None:
        self._suite = suite

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if (output := vars(session.config).get("workeroutput")) is not None:
            output[_OUTPUT] = msgspec.json.encode(self._suite.unrecorded)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        sent = getattr(node, "workeroutput", {}).get(_OUTPUT, b"[]")
        self._suite.unrecorded.update(msgspec.json.decode(sent, type=list[Unrecorded]))

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if not self._suite.config.pluginmanager.has_plugin("tdrs-controller"):
            for line in unrecorded_lines(sorted(self._suite.unrecorded)):
                terminalreporter.write_line(self._suite.worded(line))
