"""xdist's channels between controller and workers, and its scheduler."""

from collections.abc import Collection, Mapping
from typing import Any

import pytest

_KEY = "tdrs"


def is_worker(config: pytest.Config) -> bool:
    return hasattr(config, "workerinput")


def send_to_worker(node: Any, text: str) -> None:
    node.workerinput[_KEY] = text


def from_controller(config: pytest.Config) -> str | None:
    sent: str | None = getattr(config, "workerinput", {}).get(_KEY)
    return sent


def send_to_controller(config: pytest.Config, content: bytes) -> None:
    """It arrives when the worker ends."""
    vars(config)["workeroutput"][_KEY] = content


def from_worker(node: Any) -> bytes | None:
    sent: bytes | None = getattr(node, "workeroutput", {}).get(_KEY)
    return sent


def has_remote_workers(config: pytest.Config) -> bool:
    """A worker is written as in "2*popen//chdir=DIR"."""
    workers = config.getoption("tx", None) or ()
    return any("popen" not in spec.rpartition("*")[2].split("//") for spec in workers)


def scheduler(
    config: pytest.Config, log: Any, pack_of: Mapping[str, str], packs: Collection[str]
) -> Any:
    """Keeps a pack's items on one worker, so that each arm reads it once. `pack_of` is by node id.

    Unlike `loadgroup`, this leaves node ids alone and needs nothing set on the workers.
    """
    if (mode := config.getoption("dist")) == "each":
        return None
    from xdist.scheduler import LoadFileScheduling, LoadGroupScheduling, LoadScopeScheduling

    users_choice = {
        "loadscope": LoadScopeScheduling,
        "loadfile": LoadFileScheduling,
        "loadgroup": LoadGroupScheduling,
    }.get(mode)

    class PackScheduling(LoadScopeScheduling):  # type: ignore[misc]
        def _split_scope(self, nodeid: str) -> str:
            if nodeid in pack_of:
                return pack_of[nodeid]
            if users_choice:
                return str(users_choice._split_scope(self, nodeid))
            # A user's test of `tdrs_reading` goes to the worker that reads its pack anyway.
            return max((pack for pack in packs if pack in nodeid), key=len, default=nodeid)

        def remove_node(self, node: Any) -> str | None:
            crashed = _give_up(self.assigned_work[node], pack_of)
            super().remove_node(node)
            return crashed

    return PackScheduling(config, log)


def _give_up(workload: dict[str, dict[str, bool]], ours: Collection[str]) -> str | None:
    """Drops the pack that killed a worker, which would otherwise kill each new one in turn."""
    for tests in workload.values():
        if crashed := next((test for test, done in tests.items() if not done), None):
            tests.update(dict.fromkeys(tests if crashed in ours else [crashed], True))
            return crashed
    return None
