"""Keeps a pack's items on one xdist worker, so that each arm reads it once."""

from collections.abc import Callable
from typing import Any

import pytest
from xdist.scheduler import LoadScopeScheduling


class PackScheduling(LoadScopeScheduling):  # type: ignore[misc]
    """Unlike `loadgroup`, this leaves node ids alone and needs nothing set on the workers."""

    def __init__(self, config: pytest.Config, log: Any, is_ours: Callable[[str], bool]) -> None:
        super().__init__(config, log)
        self._is_ours = is_ours

    def _split_scope(self, nodeid: str) -> str:
        return nodeid.partition("::")[0] if self._is_ours(nodeid) else nodeid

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
        workload.pop(scope, None)
        super().remove_node(node)
        return crashed
