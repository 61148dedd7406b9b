"""Registers the plugin's parts, once a corpus is configured."""

from pathlib import Path

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.settings.project import Project, load_project
from pytest_tdrs.plugin import options, tuning
from pytest_tdrs.plugin.adapters.pytest import CONTROLLER
from pytest_tdrs.versions import check_versions

_MARKERS = {
    "tdrs_cell": "one graded field of one pack, for one arm",
    "tdrs_snapshot": "the pinned verdicts, prompt and sweep",
    "tdrs_cap": "the sweep of one reply for what no output may do",
    "tdrs_attack": "one line injected into one pack",
    "tdrs_invariance": "one meaningless change to one pack",
}
# These only say where things are, so they do not ask for the eval to be run.
_PASSIVE = {"corpus", "arm", "cassettes"}


def activate(config: pytest.Config, root: Path) -> None:
    try:
        project = load_project(root, options.as_settings(config))
        if project.settings.corpus:
            check_versions()
            _register(config, project, project.settings.corpus)
        elif given := options.given(config):
            raise TdrsError(
                f"{options.flag(next(iter(given)))} needs a corpus, and {project.where} sets none",
                advice="Give --tdrs-corpus=DIR, or set corpus under [tool.tdrs]. Write options as"
                " --option=value: pytest may take a bare path for the project's root.",
            )
    except TdrsError as error:
        from pytest_tdrs.harness.reports.text import printable

        raise pytest.UsageError(printable(str(error))) from None


def _register(config: pytest.Config, project: Project, corpus: Path) -> None:
    for name, meaning in _MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}.")

    from pytest_tdrs.plugin import fixtures
    from pytest_tdrs.plugin.adapters.syrupy import SharedFolderCheck
    from pytest_tdrs.plugin.captured import CapturedText
    from pytest_tdrs.plugin.suite import SUITE, Suite
    from pytest_tdrs.plugin.worker_results import WorkerResults

    suite = config.stash[SUITE] = Suite(config, project)
    config.add_cleanup(suite.close)
    config.pluginmanager.register(fixtures, "tdrs-fixtures")
    config.pluginmanager.register(fixtures.of_floors(suite), "tdrs-floor-fixtures")
    config.pluginmanager.register(SharedFolderCheck(project.settings.snapshots), "tdrs-syrupy")
    config.pluginmanager.register(WorkerResults(suite), "tdrs-worker-results")
    config.pluginmanager.register(CapturedText(project), "tdrs-captured-text")
    if config.args_source != pytest.Config.ArgsSource.ARGS and not _collects(config, corpus):
        config.args.append(str(corpus))
    wanted = _collects(config, corpus) or options.given(config).keys() - _PASSIVE
    if not wanted or config.option.help or config.option.markers:
        return

    from pytest_tdrs.plugin.collection import Collection

    config.pluginmanager.register(collection := Collection(suite), "tdrs-collection")
    if not suite.is_worker and not suite.is_dry_run:
        from pytest_tdrs.harness.running.ahead import concurrent_arms, replays_in_batches
        from pytest_tdrs.plugin.controller import Controller

        config.pluginmanager.register(Controller(suite, collection.plan), CONTROLLER)
        if labels := concurrent_arms(suite.evaluation):
            from pytest_tdrs.plugin.concurrency import Concurrency

            config.pluginmanager.register(Concurrency(suite.evaluation, labels), "tdrs-concurrency")
        elif replays_in_batches(suite.evaluation):
            from pytest_tdrs.plugin.batches import Batches

            config.pluginmanager.register(Batches(suite.evaluation), "tdrs-batches")
    config.pluginmanager.register(tuning, "tdrs-tuning")
    tuning.spare_what_is_loaded()


def _collects(config: pytest.Config, corpus: Path) -> bool:
    start, real = config.invocation_params.dir, corpus.resolve()
    paths = [start / arg.partition("::")[0] for arg in config.args]
    above = {folder.resolve() for folder in (corpus, *corpus.parents)}
    return any(path.resolve() in above or path.parent.resolve() == real for path in paths)
