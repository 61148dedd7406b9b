"""Prints each cause once, however many items it turned red."""

import copy
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

import pytest

from pytest_tdrs.harness.task import Task
from pytest_tdrs.plugin.dispatch import dispatch_on


class _Report:
    """A failure's text, of which the short summary repeats only the first line, even in CI."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.reprcrash = SimpleNamespace(message=text.partition("\n")[0])

    def __str__(self) -> str:
        return self._text

    def toterminal(self, terminal: Any) -> None:
        terminal.line(self._text)


@contextmanager
def each_cause_once(
    reporter: pytest.TerminalReporter, causes: dict[str, str], task: Task[Any]
) -> Iterator[None]:
    """Within it, one failure gives the words for all that share its cause. The counts stand."""
    failed = reporter.stats.get("failed")
    if not failed:
        yield
        return
    reporter.stats["failed"] = list(_representatives(failed, causes, task))
    try:
        yield
    finally:
        reporter.stats["failed"] = failed


def _representatives(reports: list[Any], causes: dict[str, str], task: Task[Any]) -> Iterator[Any]:
    dispatches = [dispatch_on(report, task) for report in reports]
    counts = Counter(sent.problem.cause for sent in dispatches if sent and sent.problem)
    for report, sent in zip(reports, dispatches, strict=True):
        if sent is None:
            yield report
            continue
        text = str(report.longrepr)
        if sent.problem:
            if not (count := counts.pop(sent.problem.cause, 0)):
                continue
            text = causes[sent.problem.cause]
            text += f"\n{count:,} items fail for this one cause." if count > 1 else ""
        shown = copy.copy(report)
        shown.longrepr = _Report(text)
        yield shown
