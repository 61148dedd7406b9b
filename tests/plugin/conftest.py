import gc
import importlib
import pkgutil

import pytest
import stamina

import pytest_tdrs
from pytest_tdrs.cli.main import main
from tests.plugin.scratch import Scratch
from tests.servers import StandIn


@pytest.fixture(scope="session", autouse=True)
def _imported_once():
    """pytester forgets what a run imported, so each run would import it all again."""
    for module in pkgutil.walk_packages(pytest_tdrs.__path__, "pytest_tdrs."):
        importlib.import_module(module.name)
    for name in ("filelock", "genai_prices", "httpcore", "requests"):
        importlib.import_module(name)
    gc.freeze()  # pytester collects garbage before every run.
    yield
    gc.unfreeze()


@pytest.fixture
def project(pytester, monkeypatch):
    """Three packs, and an arm named `mine` that gets them all right until it is told otherwise."""
    for name in ("CI", "BUILD_NUMBER", "PYTEST_XDIST_WORKER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    return Scratch(pytester)


@pytest.fixture
def server(project):
    """A stand-in that gives the project's scripted answers, as the model behind `one_shot`."""
    with StandIn(project.reply) as running, stamina.set_testing(True, attempts=100, cap=True):
        project.use_model(running)
        yield running


@pytest.fixture
def plan(capsys):
    def planned(*arguments, status=0):
        capsys.readouterr()
        assert main(["plan", *arguments]) == status
        shown = capsys.readouterr().out
        print(shown)
        return " ".join(shown.split())

    return planned
