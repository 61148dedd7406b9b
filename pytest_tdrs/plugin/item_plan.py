"""Which items each pack has. Workers build them from this, and the controller expects them."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct

from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.task_parts import Attack
from pytest_tdrs.plugin import options
from pytest_tdrs.plugin.suite import Suite


class PlannedItem(Struct, frozen=True):
    kind: Literal["cell", "pack", "cap", "snapshots", "attack", "invariance"]
    name: str
    label: str
    request: str
    fields: tuple[str, ...] = ()
    trial: Attack | str | None = None
    """The attack, or the name of the change."""


class ItemPlan:
    """Raises `TdrsError` at once for a bad selection."""

    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        chosen = self._chosen("field", suite.task.names)
        self._fields = tuple(name for name in suite.task.names if not chosen or name in chosen)
        self.cells_only = bool(chosen)
        self._whole = self._whole_in_baselines()
        self.requests = self._selected()
        self._attacks, self._changes = suite.attacks, suite.changes

    def items_of(self, request: str) -> Iterator[tuple[str, PlannedItem]]:
        """Each with its node id."""
        file = self._suite.node_id(self._suite.evaluation.corpus.paths[request].name)
        for label, whole in self._whole.items():
            for item in () if request in whole else self._for_arm(label, request):
                yield f"{file}::{item.name}[{label}]", item

    @cached_property
    def by_node_id(self) -> dict[str, PlannedItem]:
        return {
            nodeid: item for request in self.requests for nodeid, item in self.items_of(request)
        }

    def _for_arm(self, label: str, request: str) -> Iterator[PlannedItem]:
        if self._suite.settings.per_pack:
            yield PlannedItem(
                "cell" if self.cells_only else "pack", "cells", label, request, self._fields
            )
        else:
            yield from (PlannedItem("cell", name, label, request, (name,)) for name in self._fields)
            if self._suite.task.sweep and not self.cells_only:
                yield PlannedItem("cap", "cap", label, request)
            if not self.cells_only:
                yield PlannedItem("snapshots", "snapshots", label, request)
        for attack in self._attacks:
            if attack.request == request:
                yield PlannedItem(
                    "attack", f"attack-{attack.wording}", label, request, trial=attack
                )
        for change in self._changes:
            yield PlannedItem("invariance", f"invariance-{change}", label, request, trial=change)

    def _whole_in_baselines(self) -> dict[str, set[str]]:
        """The packs that `--tdrs-misses` leaves out, by arm."""
        evaluation, where = self._suite.evaluation, options.flag("misses")
        whole: dict[str, set[str]] = {label: set() for label in evaluation.arms}
        if not self._suite.config.getoption("tdrs_misses"):
            return whole
        for label, baseline in evaluation.baselines.items():
            if baseline is None:
                raise TdrsError(
                    f"{label} has no baseline, so its misses are not known",
                    where=where,
                    advice=f"Make one first: {self._suite.command('--tdrs-accept')}",
                )
            whole[label] = {
                request
                for request in evaluation.requests
                if not baseline.novelty(request, *evaluation.corpus.digests(request))
                and baseline.packs[request].whole
            }
        if all(len(packs) == len(evaluation.requests) for packs in whole.values()):
            advice = "Leave the option out, to run them all."
            raise TdrsError("the baseline has every pack whole", where=where, advice=advice)
        return whole

    def _selected(self) -> list[str]:
        corpus, requests = self._suite.evaluation.corpus, self._suite.evaluation.requests
        if families := self._chosen("family", corpus.families):
            members = {request for family in families for request in corpus.families[family]}
            requests = [request for request in requests if request in members]
        # `-k REQ-0004` would deselect every other pack's items, so they need not be built.
        if (keyword := self._suite.config.option.keyword.strip()) in corpus.paths:
            requests = [request for request in requests if keyword.lower() in request.lower()]
        return requests

    def _chosen(self, option: str, known: Collection[str]) -> list[str]:
        names = [name.lower() for name in self._suite.config.getoption(f"tdrs_{option}") or ()]
        for name in names:
            if name not in known:
                where, advice = options.flag(option), choose_from(name, known)
                raise TdrsError(f"unknown {option} {name}", where=where, advice=advice)
        return names
