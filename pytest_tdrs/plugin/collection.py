"""Turns the corpus into test items, and puts what each found on its report."""

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from pytest_tdrs.harness.reports.pins import STABLE_PART
from pytest_tdrs.harness.running.guards import with_members
from pytest_tdrs.plugin import items
from pytest_tdrs.plugin.item_plan import ItemPlan, PlannedItem
from pytest_tdrs.plugin.suite import Suite


class Collection:
    """Raises `TdrsError` at once for a bad corpus, arm, baseline or selection."""

    def __init__(self, suite: Suite) -> None:
        self.evaluation = evaluation = suite.evaluation
        self._suite = suite
        self._config = suite.config
        corpus = evaluation.corpus
        if corpus.key_faults and not corpus.rows:
            raise corpus.key_faults[0]
        self.baselines = evaluation.baselines
        self.plan = ItemPlan(suite)
        self._requests = {corpus.paths[request].name: request for request in self.plan.requests}
        self._names = {path.name for path in (*corpus.paths.values(), corpus.key_file)}
        self._met_as: Path | None = None
        self._way_in = {corpus.folder, *corpus.folder.parents}
        self._entered: set[Path] = set()
        path_of = evaluation.runner.recorder.path
        in_use = (each for arm in evaluation.arms.values() for each in with_members(arm))
        cassettes = {path_of(arm.name, arm.model, "").parent for arm in in_use}
        unchosen = {path for path in corpus.paths.values() if path.name not in self._requests}
        self._without_tests = cassettes | unchosen
        """pytest would offer each of these files to every plugin."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Reach a corpus under `build/` or `.data/`, which pytest passes by, and nothing beside."""
        folder = self.evaluation.corpus.folder
        if collection_path in self._without_tests:
            return True
        if collection_path in self._way_in:
            if any(map(collection_path.match, self._config.getini("norecursedirs"))):
                self._entered.add(collection_path)
                return False
        elif self._entered and collection_path.parent != folder:
            return not self._entered.isdisjoint(collection_path.parents) or None
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> Generator[None, list[pytest.File], list[pytest.File]]:
        """No other plugin gets a pack: doctest would run a memo's `>>>` lines as Python."""
        others = yield
        corpus, name = self.evaluation.corpus, file_path.name
        if name not in self._names or not self._is_corpus(file_path.parent):
            return others
        request = self._requests.get(name)
        if not request and name != corpus.key_file.name:
            return []
        nodeid = self._suite.node_id(name)
        node, request = (PackFile, request) if request else (KeyFile, STABLE_PART)
        return [
            node.from_parent(
                parent, path=file_path, nodeid=nodeid, collection=self, request=request
            )
        ]

    def _is_corpus(self, folder: Path) -> bool:
        """Links may give the folder several names. It is collected under the first one met."""
        if self._met_as is None and folder.samefile(self.evaluation.corpus.folder):
            self._met_as = folder
        return folder == self._met_as

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, items.EvalItem) and item.message:
            item.message.attach_to(report)
            item.message = None
        return report


class _CorpusFile(pytest.File):
    def __init__(self, *, collection: Collection, request: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.collection = collection
        self.request = request


class KeyFile(_CorpusFile):
    """Holds what is pinned once for all packs."""

    def collect(self) -> Iterator[pytest.Item]:
        for label, arm in self.collection.evaluation.arms.items():
            if arm.stable_prompt() and not self.collection.plan.cells_only:
                planned = PlannedItem("snapshots", "stable_prompt", label, self.request)
                nodeid = f"{self.nodeid}::{planned.name}[{label}]"
                yield items.StablePromptItem.from_parent(self, nodeid=nodeid, planned=planned)


class PackFile(_CorpusFile):
    def collect(self) -> Iterator[pytest.Item]:
        # Left to itself, pytest builds an id whose brackets --lf and --stepwise cannot match.
        for nodeid, planned in self.collection.plan.items_of(self.request):
            yield items.BY_KIND[planned.kind].from_parent(self, nodeid=nodeid, planned=planned)
