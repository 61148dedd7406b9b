"""What an item tells the controller. It rides on the item's report, so a dead worker loses none."""

from typing import Any

import msgspec
import pytest
from msgspec import Struct

from pytest_tdrs.harness.running.encoding import reading_decoder, to_plain
from pytest_tdrs.harness.running.results import Problem, Result, Trial
from pytest_tdrs.harness.task import Task


class Failure(Struct, frozen=True):
    """A failed item, noted before any mark or plugin can change its report."""

    reason: str
    """The same for all items that fail in one way."""
    report: str


class Dispatch(Struct, omit_defaults=True):
    arm: str
    request: str
    done: tuple[str, ...] = ()
    """The fields that the item measured, or `cap` or `snapshots`."""
    result: Result | None = None
    """Sent with the first item of each arm and pack."""
    trial: Trial | None = None
    problem: Problem | None = None

    def attach_to(self, report: pytest.TestReport) -> None:
        vars(report)["tdrs"] = to_plain(self)


def dispatch_on(report: pytest.TestReport, task: Task[Any]) -> Dispatch | None:
    sent = vars(report).get("tdrs")
    return None if sent is None else msgspec.convert(sent, Dispatch, dec_hook=reading_decoder(task))
