"""Has the selected packs recorded ahead of their items, which then run one by one as ever."""

from collections import defaultdict
from collections.abc import Generator
from contextlib import ExitStack
from itertools import takewhile

import pytest

from pytest_tdrs.harness.running.ahead import ReadAhead, Step
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.plugin.items import EvalItem


class Concurrency:
    def __init__(self, evaluation: Evaluation, labels: set[str]) -> None:
        self._evaluation = evaluation
        self._labels = labels
        self._stack = ExitStack()
        self._ahead = ReadAhead(evaluation, {})
        self._covered: set[pytest.Item] = set()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self) -> Generator[None, object, object]:
        with self._stack:
            return (yield)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> None:
        if isinstance(item, EvalItem):
            if item not in self._covered:
                self._start_at(item)
            self._ahead.wait_for(item.request)

    def _start_at(self, first: EvalItem) -> None:
        """Only as far as a user's next test, which must not run under an arm's stubs."""
        rest = first.session.items[first.session.items.index(first) :]
        steps: dict[str, list[Step]] = defaultdict(list)
        for item in takewhile(lambda item: isinstance(item, EvalItem), rest):
            assert isinstance(item, EvalItem)
            self._covered.add(item)
            may_skip = item.get_closest_marker("skip") or item.get_closest_marker("skipif")
            if item.label in self._labels and not may_skip:
                steps[item.request].append(item.read)
        self._ahead = self._stack.enter_context(ReadAhead(self._evaluation, steps))
