"""A line for each pack recorded: how far, how much, how long."""

import time

import pytest

from pytest_tdrs.harness.recording.spend.meter import Meter
from pytest_tdrs.harness.reports.text import counted, dollars
from pytest_tdrs.plugin.adapters.pytest import terminal, write_between_items


class Progress:
    def __init__(self, config: pytest.Config, meter: Meter) -> None:
        self._config = config
        self._meter = meter
        self._since = time.monotonic()
        self._calls = 0
        self._recorded = 0

    def show(self, done: int, total: int) -> None:
        """Silent unless a call has been made since the last line."""
        reporter = terminal(self._config)
        if reporter is None or self._meter.spent().calls == self._calls:
            return
        self._calls = self._meter.spent().calls
        self._recorded += 1
        left = (time.monotonic() - self._since) / self._recorded * (total - done)
        clock = f"{left / 60:.0f} min" if left >= 90 else f"{left:.0f} s"
        line = f"recording {done} of {total}: {self.spend()}, about {clock} left"
        write_between_items(reporter, line)

    def spend(self) -> str:
        spent = self._meter.spent()
        unpriced = f" ({spent.unpriced} with no known price)" if spent.unpriced else ""
        reused = f", {counted(spent.reused, 'earlier call')} reused" if spent.reused else ""
        return f"{counted(spent.calls, 'live call')}{unpriced}, {dollars(spent.usd)} spent{reused}"
