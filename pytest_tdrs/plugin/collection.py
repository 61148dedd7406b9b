"""Turns the corpus into test items, and puts what each found on its report."""

from collections.abc import Collection as Names
from collections.abc import Generator, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.reports.pins import STABLE_PART
from pytest_tdrs.plugin import items, options
from pytest_tdrs.plugin.suite import Suite
from pytest_tdrs.trust.standard import terms


class Collection:
    """Raises `TdrsError` at once for a bad corpus, arm, baseline or selection."""

    def __init__(self, suite: Suite) -> None:
        self.evaluation = evaluation = suite.evaluation
        self._suite = suite
        self._config = config = suite.config
        corpus = evaluation.corpus
        if corpus.key_faults and not corpus.rows:
            raise corpus.key_faults[0]
        self.baselines = evaluation.baselines
        chosen = _chosen(config, "field", terms.FIELDS)
        self.fields = tuple(field for field in terms.FIELDS if not chosen or field in chosen)
        self.cells_only = bool(chosen)
        self._requests = {corpus.paths[request].name: request for request in self._selected()}
        self.attacks = suite.attacks
        self._names = {path.name for path in (*corpus.paths.values(), corpus.key_file)}
        self._met_as: Path | None = None
        self._way_in = {corpus.folder, *corpus.folder.parents}
        self._entered: set[Path] = set()

    def _selected(self) -> list[str]:
        corpus, requests = self.evaluation.corpus, self.evaluation.requests
        if families := _chosen(self._config, "family", corpus.families):
            members = {request for family in families for request in corpus.families[family]}
            requests = [request for request in requests if request in members]
        # `-k REQ-0004` would deselect every other pack's items, so they need not be built.
        if (keyword := self._config.option.keyword.strip()) in corpus.paths:
            requests = [request for request in requests if keyword.lower() in request.lower()]
        return requests

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Reach a corpus under `build/` or `.data/`, which pytest passes by, and nothing beside."""
        folder = self.evaluation.corpus.folder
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
        if isinstance(item, items.EvalItem) and item.dispatch:
            item.dispatch.attach_to(report)
            item.dispatch = None
        return report


class _CorpusFile(pytest.File):
    def __init__(self, *, collection: Collection, request: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.collection = collection
        self.request = request

    def item(self, kind: type[items.EvalItem], name: str, label: str, **more: Any) -> pytest.Item:
        name = f"{name}[{label}]"
        # Left to itself, pytest builds an id whose brackets --lf and --stepwise cannot match.
        nodeid = f"{self.nodeid}::{name}"
        return kind.from_parent(
            self, name=name, nodeid=nodeid, label=label, request=self.request, **more
        )


class KeyFile(_CorpusFile):
    """Holds what is pinned once for all packs."""

    def collect(self) -> Iterator[pytest.Item]:
        for label, arm in self.collection.evaluation.arms.items():
            if arm.stable_prompt() and not self.collection.cells_only:
                yield self.item(items.StablePromptItem, "stable_prompt", label)


class PackFile(_CorpusFile):
    def collect(self) -> Iterator[pytest.Item]:
        collection = self.collection
        for label in collection.evaluation.arms:
            yield from self._checks(label)
            if collection.attacks or collection.evaluation.settings.invariance:
                yield from self._trials(label)

    def _checks(self, label: str) -> Iterator[pytest.Item]:
        collection = self.collection
        if collection.evaluation.settings.per_pack:
            kind = items.CellItem if collection.cells_only else items.PackItem
            yield self.item(kind, "cells", label, fields=collection.fields)
            return
        for field in collection.fields:
            yield self.item(items.CellItem, field, label, fields=(field,))
        if not collection.cells_only:
            yield self.item(items.CapItem, "cap", label)
            yield self.item(items.SnapshotItem, "snapshots", label)

    def _trials(self, label: str) -> Iterator[pytest.Item]:
        from pytest_tdrs.harness.running import trials
        from pytest_tdrs.trust.trials.invariance import CHANGES

        evaluation = self.collection.evaluation
        for attack in self.collection.attacks:
            if attack.request == self.request:
                run = partial(trials.run_attack, evaluation, label, attack)
                yield self.item(items.AttackItem, f"attack-{attack.wording}", label, run=run)
        for change in CHANGES if evaluation.settings.invariance else ():
            run = partial(trials.run_invariance, evaluation, label, self.request, change)
            yield self.item(items.InvarianceItem, f"invariance-{change}", label, run=run)


def _chosen(config: pytest.Config, option: str, known: Names[str]) -> list[str]:
    names = [name.lower() for name in config.getoption(f"tdrs_{option}") or ()]
    for name in names:
        if name not in known:
            raise TdrsError(
                f"unknown {option} {name}",
                where=options.flag(option),
                advice=choose_from(name, known),
            )
    return names
