"""Fixtures for users' own tests. A reading has its fields by name, as attributes or keys."""

from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import TypeVar

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers.recheck import reading_of
from pytest_tdrs.harness.arms.floor import Floor
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.harness.reports.text import problem_in_words
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.results import Problem
from pytest_tdrs.plugin.suite import SUITE, Suite

_T = TypeVar("_T")


@pytest.hookimpl(trylast=True)
def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    chosen = {
        name.strip()
        for mark in metafunc.definition.iter_markers("parametrize")
        for names in (*mark.args[:1], mark.kwargs.get("argnames", ()))
        for name in (names.split(",") if isinstance(names, str) else names)
    }
    wanted = {"tdrs_pack", "tdrs_reading"}.intersection(metafunc.fixturenames) - chosen
    if not wanted:
        return
    evaluation = _evaluation(metafunc.config)
    if "tdrs_pack" in wanted:
        metafunc.parametrize("tdrs_pack", evaluation.requests, indirect=True)
    if "tdrs_reading" in wanted and len(evaluation.arms) > 1:
        metafunc.parametrize("tdrs_reading", list(evaluation.arms), indirect=True)


@pytest.fixture
def tdrs_pack(request: pytest.FixtureRequest) -> TextPack:
    """Each pack of the corpus, with `request` (its id) and `text`."""
    corpus = _evaluation(request.config).corpus
    if request.param not in corpus.paths:
        pytest.fail(f"the corpus has no pack {request.param}", pytrace=False)
    return _plainly(request.config, lambda: corpus.pack(request.param))


@pytest.fixture
def tdrs_gold(request: pytest.FixtureRequest, tdrs_pack: TextPack) -> Reading:
    """The reading that the key expects of `tdrs_pack`."""
    corpus = _evaluation(request.config).corpus
    return _plainly(request.config, lambda: corpus.labelled(tdrs_pack.request).expected)


@pytest.fixture
def tdrs_reading(request: pytest.FixtureRequest, tdrs_pack: TextPack) -> Reading:
    """Each configured arm's rechecked reading of `tdrs_pack`."""
    evaluation = _evaluation(request.config)
    label = getattr(request, "param", None) or next(iter(evaluation.arms))
    return _plainly(request.config, lambda: evaluation.result(label, tdrs_pack.request).reading)


@pytest.fixture
def tdrs_floors(request: pytest.FixtureRequest, tdrs_pack: TextPack) -> dict[str, Reading]:
    """Each floor's reading of `tdrs_pack`, by the floor's name."""
    evaluation = _evaluation(request.config)
    task, project = evaluation.task, evaluation.project
    return _plainly(
        request.config,
        lambda: {
            name: reading_of(task, Floor(name, task, project).read(tdrs_pack), tdrs_pack)
            for name in task.floors
        },
    )


def of_floors(suite: Suite) -> ModuleType:
    """A plugin with a fixture for each of the task's floors."""
    plugin = ModuleType("floor_fixtures")
    with suppress(TdrsError):  # Whatever needs the task reports it.
        vars(plugin).update({f"floor_{name}": _floor_fixture(name) for name in suite.task.floors})
    return plugin


def _floor_fixture(name: str) -> object:
    def floor(tdrs_floors: dict[str, Reading]) -> Reading:
        return tdrs_floors[name]

    floor.__doc__ = f"The {name} floor's reading of `tdrs_pack`."
    return pytest.fixture(floor, name=f"floor_{name}")


def _evaluation(config: pytest.Config) -> Evaluation:
    return _plainly(config, lambda: config.stash[SUITE].evaluation)


def _plainly(config: pytest.Config, get: Callable[[], _T]) -> _T:
    """Fails with the error's own words, and with no traceback or chained exception."""
    try:
        return get()
    except TdrsError as error:
        message = problem_in_words(Problem.of(error, config.stash[SUITE].project.options()))
    pytest.fail(message, pytrace=False)
