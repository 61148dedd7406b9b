"""What pytest offers no public way to do, with its reports and its terminal reporter."""

import copy
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import pytest

CONTROLLER = "tdrs-controller"
_ATTRIBUTE = "tdrs"


def attach(report: pytest.TestReport, plain: object) -> None:
    """pytest serialises any attribute of a report, so it reaches xdist's controller."""
    vars(report)[_ATTRIBUTE] = plain


def attached_to(report: pytest.TestReport) -> object:
    return vars(report).get(_ATTRIBUTE)


def terminal(config: pytest.Config) -> pytest.TerminalReporter | None:
    return config.pluginmanager.get_plugin("terminalreporter")


def write_between_items(reporter: pytest.TerminalReporter, line: str) -> None:
    """With -q or -n, pytest does not know that a row of dots is open."""
    reporter.write_line("\n" * (reporter.currentfspath is None) + line)


def before_the_counts(reporter: pytest.TerminalReporter, action: Callable[[], None]) -> None:
    """pytest may fail a run between its last hook and its last line, for its warnings."""
    counts = reporter.summary_stats

    def action_then_counts() -> None:
        # The reporter outlives the run, and would keep the action's results alive.
        vars(reporter)["summary_stats"] = counts
        action()
        counts()

    vars(reporter)["summary_stats"] = action_then_counts


def report_failure(config: pytest.Config, folder: str, name: str, text: str) -> None:
    """A failure of the run as a whole, so that the last line and the JUnit file show it."""
    location = (folder, None, name)
    report = pytest.TestReport(f"{folder}::{name}", location, {}, "failed", text, "call")
    if reporter := terminal(config):
        reporter.stats.setdefault("failed", []).append(report)
    # It is no item: it has no progress to show, and --lf could never rerun it.
    names = ("terminalreporter", "lfplugin", "stepwiseplugin", "session", CONTROLLER)
    plugins = config.pluginmanager
    unconcerned = [plugin for name in names if (plugin := plugins.get_plugin(name))]
    plugins.subset_hook_caller("pytest_runtest_logreport", unconcerned)(report=report)


@contextmanager
def failures_reworded(
    reporter: pytest.TerminalReporter, texts: Mapping[str, str | None]
) -> Iterator[None]:
    """Within it, these node ids' failures have these texts, or are left out. The counts stand."""
    if not (failed := reporter.stats.get("failed")):
        yield
        return
    shown = reporter.stats["failed"] = []
    for report in failed:
        if not attached_to(report):
            shown.append(report)
        elif text := texts.get(report.nodeid, str(report.longrepr)):
            shown.append(copy.copy(report))
            shown[-1].longrepr = _Text(text)
    try:
        yield
    finally:
        reporter.stats["failed"] = failed


class _FirstLine(str):
    """--tb=line prints it, and the short summary its message."""

    message = property(str)


class _Text:
    """A failure's text, of which the short summary repeats only the first line, even in CI."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.reprcrash = _FirstLine(text.partition("\n")[0])

    def __str__(self) -> str:
        return self._text

    def toterminal(self, writer: Any) -> None:
        writer.line(self._text)
