"""Replays a batch of packs before their items run.

It takes less CPU time than going back and forth between pytest's code and ours for each pack.
"""

from collections.abc import Generator
from contextlib import suppress

import pytest

from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.plugin import tuning
from pytest_tdrs.plugin.items import CellItem, EvalItem

_READINGS_A_BATCH = 64


class Batches:
    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        self._by_first_item: dict[pytest.Item, dict[tuple[str, str], None]] = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        batch: dict[tuple[str, str], None] = {}
        for item in session.items:
            if isinstance(item, CellItem):
                if len(batch) in (0, _READINGS_A_BATCH):
                    batch = self._by_first_item[item] = {}
                batch[item.label, item.request] = None
        outcome = yield
        if all(isinstance(item, EvalItem) for item in session.items):
            tuning.spare_what_is_built()
        return outcome

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> None:
        batch = self._by_first_item.pop(item, ())
        corpus = self._evaluation.corpus
        # The item that asks for a result meets its error again.
        for step in (corpus.pack, corpus.labelled, corpus.digests):
            for _, request in batch:
                with suppress(Exception):
                    step(request)
        for label, request in batch:
            with suppress(Exception):
                self._evaluation.result(label, request)
