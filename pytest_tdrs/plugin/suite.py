"""What one pytest process knows of the eval: its evaluation, and how outcomes are to be judged."""

import os
import re
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.loading import load_task
from pytest_tdrs.harness.recording.network import NetworkBlock, Unrecorded
from pytest_tdrs.harness.recording.recorder import Mode
from pytest_tdrs.harness.running import trials
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.scoring.baseline import Accepted
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.task import Task
from pytest_tdrs.harness.task_parts import Attack
from pytest_tdrs.plugin.adapters import xdist
from pytest_tdrs.plugin.messages import Failure
from pytest_tdrs.plugin.snapshots import Snapshots

_DRY_RUNS = ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test", "cacheshow")
_MODES: dict[str | None, Mode] = {
    None: "none",
    "none": "none",
    "once": "once",
    "new_episodes": "once",
    "rewrite": "rewrite",
    "all": "rewrite",
}


class Suite:
    def __init__(self, config: pytest.Config, project: Project) -> None:
        self.config = config
        self.project = project
        self.settings = project.settings
        self.is_worker = xdist.is_worker(config)
        self.is_dry_run = any(config.getoption(name, False) for name in _DRY_RUNS)
        self.accepting = bool(config.getoption("tdrs_accept"))
        self.repinning = self.accepting or bool(config.getoption("update_snapshots", False))
        self.sent: set[tuple[str, str]] = set()
        """The arms and packs whose results this process has sent to the controller."""
        self.failed: dict[str, Failure] = {}
        """By node id."""
        self._from_workers: set[Unrecorded] = set()
        self.mode = _MODES[config.getoption("record_mode", None)]
        if config.getoption("disable_recording", False):
            self.mode = "none"

    @cached_property
    def task(self) -> Task[Any]:
        return load_task(self.project)

    @cached_property
    def evaluation(self) -> Evaluation:
        run_id = xdist.from_controller(self.config)
        return Evaluation(self.project, self.mode, run_id, self._block(), self.task)

    @property
    def unrecorded(self) -> set[Unrecorded]:
        started = "evaluation" in vars(self)
        return self.evaluation.runner.recorder.unrecorded if started else self._from_workers

    def _block(self) -> NetworkBlock | None:
        """pytest-recording blocks from a fixture, and our items have none."""
        if not self.config.getoption("block_network", False):
            return None
        allowed = tuple(filter(None, (self.config.getoption("allowed_hosts") or "").split(",")))
        for pattern in allowed:
            try:
                re.compile(pattern)
            except re.error as error:
                what = f"{pattern} is not a regular expression: {error}"
                advice = r"Write it as in .*\.example\.com"
                raise TdrsError(what, where="--allowed-hosts", advice=advice) from None
        return NetworkBlock(allowed, bool(self.config.getoption("allow_private_ips", False)))

    @cached_property
    def snapshots(self) -> Snapshots:
        return Snapshots(self.evaluation)

    @cached_property
    def attacks(self) -> list[Attack]:
        return trials.attacks_of(self.evaluation)

    @cached_property
    def changes(self) -> list[str]:
        return trials.changes_of(self.evaluation)

    @cached_property
    def corpus_id(self) -> str:
        """pytest's own id for a folder outside its root would depend on the arguments."""
        return Path(os.path.relpath(self.evaluation.corpus.folder, self.config.rootpath)).as_posix()

    def node_id(self, file: str) -> str:
        return f"{self.corpus_id}/{file}".removeprefix("./")

    def command(self, flags: str) -> str:
        return f"pytest {flags}".rstrip() + self.project.options()

    def trials_an_arm(self) -> int:
        return len(self.attacks) + len(self.changes) * len(self.evaluation.requests)

    def accepted(self, label: str, request: str) -> Accepted | None:
        """What the baseline holds this pack to. Raises if the baseline does not know the pack."""
        baseline = self.evaluation.baselines[label]
        if baseline is None or self.accepting:
            return None
        if novelty := baseline.novelty(request, *self.evaluation.corpus.digests(request)):
            raise Unaccepted(
                f"the pack is {novelty} since the baseline was accepted",
                where=request,
                advice="If that is meant, accept it and commit what is written:",
            ).then("pytest --tdrs-accept")
        return baseline.packs[request]

    def close(self) -> None:
        if "evaluation" in vars(self):
            self.evaluation.runner.recorder.close()


class Unaccepted(TdrsError):
    """It fails the run, though the pack's cells were measured."""


SUITE = pytest.StashKey[Suite]()
