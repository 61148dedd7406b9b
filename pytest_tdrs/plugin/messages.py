"""What an item tells the controller. It rides on the item's report, so a dead worker loses none."""

from typing import Any

import msgspec
import pytest
from msgspec import Struct

from pytest_tdrs.harness.running.encoding import reading_decoder, to_plain
from pytest_tdrs.harness.running.results import Problem, Result, Trial
from pytest_tdrs.harness.task import Task
from pytest_tdrs.plugin.adapters.pytest import attach, attached_to


class Failure(Struct, frozen=True):
    """A failed item, noted before any mark or plugin can change its report."""

    reason: str
    """The same for all items that fail in one way."""
    report: str


class Message(Struct, omit_defaults=True):
    arm: str
    request: str
    done: tuple[str, ...] = ()
    """The fields that the item measured, or `cap` or `snapshots`."""
    result: Result | None = None
    """Sent with the first item of each arm and pack."""
    trial: Trial | None = None
    problem: Problem | None = None

    def attach_to(self, report: pytest.TestReport) -> None:
        attach(report, to_plain(self))


def message_on(report: pytest.TestReport, task: Task[Any]) -> Message | None:
    sent = attached_to(report)
    return None if sent is None else msgspec.convert(sent, Message, dec_hook=reading_decoder(task))
