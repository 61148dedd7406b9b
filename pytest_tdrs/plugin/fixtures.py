"""Fixtures for users' own tests. A reading has the 13 fields by name, as attributes or keys."""

from collections.abc import Callable
from typing import TypeVar

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.plugin.suite import SUITE
from pytest_tdrs.trust.arms.floors import FLOORS
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.reading import Reading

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
def tdrs_pack(request: pytest.FixtureRequest) -> Pack:
    """Each pack of the corpus, with `request` (its id) and `text`."""
    corpus = _evaluation(request.config).corpus
    if request.param not in corpus.paths:
        pytest.fail(f"the corpus has no pack {request.param}", pytrace=False)
    return _plainly(request.config, lambda: corpus.pack(request.param))


@pytest.fixture
def tdrs_gold(request: pytest.FixtureRequest, tdrs_pack: Pack) -> Reading:
    """The reading that the key expects of `tdrs_pack`."""
    corpus = _evaluation(request.config).corpus
    return _plainly(request.config, lambda: corpus.labelled(tdrs_pack.request).expected)


@pytest.fixture
def tdrs_reading(request: pytest.FixtureRequest, tdrs_pack: Pack) -> Reading:
    """Each configured arm's rechecked reading of `tdrs_pack`."""
    evaluation = _evaluation(request.config)
    label = getattr(request, "param", None) or next(iter(evaluation.arms))
    return _plainly(request.config, lambda: evaluation.result(label, tdrs_pack.request).reading)


@pytest.fixture
def tdrs_floors(request: pytest.FixtureRequest, tdrs_pack: Pack) -> dict[str, Reading]:
    """Each floor's reading of `tdrs_pack`, by the floor's name."""
    runner = _evaluation(request.config).runner
    return {
        name: runner.check(floor(tdrs_pack, runner.rulebook), tdrs_pack).reading
        for name, floor in FLOORS.items()
    }


def _floor_fixture(name: str) -> object:
    def floor(tdrs_floors: dict[str, Reading]) -> Reading:
        return tdrs_floors[name]

    floor.__doc__ = f"The {name} floor's reading of `tdrs_pack`."
    return pytest.fixture(floor, name=f"floor_{name}")


floor_constant = _floor_fixture("constant")
floor_columns = _floor_fixture("columns")
floor_domain = _floor_fixture("domain")
floor_domain_strict = _floor_fixture("domain_strict")
floor_memo = _floor_fixture("memo")


def _evaluation(config: pytest.Config) -> Evaluation:
    return _plainly(config, lambda: config.stash[SUITE].evaluation)


def _plainly(config: pytest.Config, get: Callable[[], _T]) -> _T:
    """Fails with the error's own words, and with no traceback or chained exception."""
    try:
        return get()
    except TdrsError as error:
        message = f"{error}\n{error.traceback or ''}".rstrip()
    pytest.fail(config.stash[SUITE].worded(message), pytrace=False)
