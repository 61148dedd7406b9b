"""Keeps a pack's items on one xdist worker, so that each arm reads it once."""

from typing import Any

import pytest
from xdist.scheduler import LoadFileScheduling, LoadGroupScheduling, LoadScopeScheduling

from pytest_tdrs.plugin.item_plan import ItemPlan

_USERS_CHOICE = {
    "loadscope": LoadScopeScheduling,
    "loadfile": LoadFileScheduling,
    "loadgroup": LoadGroupScheduling,
}


class PackScheduling(LoadScopeScheduling):  # type: ignore[misc]
    """Unlike `loadgroup`, this leaves node ids alone and needs nothing set on the workers."""

    def __init__(self, config: pytest.Config, log: Any, plan: ItemPlan) -> None:
        super().__init__(config, log)
        self._planned = plan.by_node_id
        self._known = plan.requests
        self._grouping = _USERS_CHOICE.get(config.getoption("dist"))

    def _split_scope(self, nodeid: str) -> str:
        if item := self._planned.get(nodeid):
            return item.request
        if self._grouping:
            return str(self._grouping._split_scope(self, nodeid))
        # A user's test of `tdrs_reading` goes to the worker that reads its pack anyway.
        named = (request for request in self._known if request in nodeid)
        return max(named, key=len, default=nodeid)

    def remove_node(self, node: Any) -> str | None:
        """Drop the pack that killed a worker, which would otherwise kill each new one in turn."""
        workload = self.assigned_work[node]
        pending = (
            (scope, test)
            for scope in workload
            for test, done in workload[scope].items()
            if not done
        )
        scope, crashed = next(pending, (None, None))
        if crashed:
            rest = workload[scope].items()
            ours = crashed in self._planned
            workload[scope] = {test: done or ours or test == crashed for test, done in rest}
        super().remove_node(node)
        return crashed
