"""Replays a batch of packs before their items run.

One step for every pack, and then the next, takes less CPU time than every step for each pack.
"""

from contextlib import suppress

import pytest

from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.runner import PACKS_KEPT
from pytest_tdrs.plugin.items import CellItem


class Batches:
    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        self._by_first_item: dict[pytest.Item, dict[tuple[str, str], None]] = {}

    def pytest_runtestloop(self, session: pytest.Session) -> None:
        batch: dict[tuple[str, str], None] = {}
        for item in session.items:
            if isinstance(item, CellItem):
                if len(batch) in (0, PACKS_KEPT):
                    batch = self._by_first_item[item] = {}
                batch[item.label, item.request] = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> None:
        if batch := self._by_first_item.pop(item, None):
            for step in self._evaluation.steps_to_a_result():
                for label, request in batch:
                    # The item that asks for this result meets its error again.
                    with suppress(Exception):
                        step(label, request)
