"""Keeps a pack's items on one xdist worker, so that each arm reads it once."""

import re
from collections.abc import Mapping
from typing import Any

import pytest
from xdist.scheduler import LoadFileScheduling, LoadGroupScheduling, LoadScopeScheduling

_USERS_CHOICE = {
    "loadscope": LoadScopeScheduling,
    "loadfile": LoadFileScheduling,
    "loadgroup": LoadGroupScheduling,
}


class PackScheduling(LoadScopeScheduling):  # type: ignore[misc]
    """Unlike `loadgroup`, this leaves node ids alone and needs nothing set on the workers."""

    def __init__(self, config: pytest.Config, log: Any, requests: Mapping[str, str]) -> None:
        """`requests` is by the node id of each pack's file."""
        super().__init__(config, log)
        self._requests = requests
        self._known = set(requests.values())
        self._grouping = _USERS_CHOICE.get(config.getoption("dist"))

    def _split_scope(self, nodeid: str) -> str:
        if request := self._requests.get(nodeid.partition("::")[0]):
            return request
        if self._grouping:
            return str(self._grouping._split_scope(self, nodeid))
        # A user's test of `tdrs_reading` goes to the worker that reads its pack anyway.
        named = re.findall(r"\w+-[0-9]+", nodeid.partition("[")[2])
        return next((request for request in named if request in self._known), nodeid)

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
            ours = crashed.partition("::")[0] in self._requests
            workload[scope] = {test: done or ours or test == crashed for test, done in rest}
        super().remove_node(node)
        return crashed
