"""Other people's projects and tests: the plugin leaves them as they were."""

import gc
import sys

import pytest

from tests.plugin.scratch import Outcome

IMPORTED = """
import sys

def test_little_is_imported(pytestconfig):
    ours = {name.removeprefix("pytest_tdrs") for name in sys.modules if "pytest_tdrs" in name}
    assert ours == {"", ".plugin", ".plugin.hooks", ".plugin.options"}
    assert "msgspec" not in sys.modules
    assert "tdrs" not in str(pytestconfig.getini("markers"))
"""
LEFT_OPEN = """
class Log:
    def __del__(self, write=open("kept.log", "wb", buffering=0).write):
        write(b"written")

log = Log()
log.itself = log

def pytest_sessionfinish():
    cycle = [open("dropped.log", "w")]
    cycle.append(cycle)
"""
REWRITTEN = """
from pytest_tdrs.plugin import suite

def test_it():
    assert "@pytest_ar" in globals().keys() - vars(suite).keys()
"""


def plainly(pytester, *arguments):
    return Outcome(pytester.runpytest(*arguments), pytester.path / "none")


def test_an_unrelated_project_is_untouched(pytester):
    pytester.makepyprojecttoml("[project]\ndependencies = ['pytest-tdrs', 'pytest_tdrs==0.1']")
    pytester.makepyfile(test_it=IMPORTED)
    (pytester.path / ".env").write_bytes(b"NAME=caf\xe9")
    result = pytester.runpytest_subprocess("-q")
    result.assert_outcomes(passed=1)
    assert len(result.outlines) == 2
    assert not (pytester.path / ".tdrs").exists()


def test_a_run_restores_the_collectors_thresholds_and_the_finders(project):
    before = gc.get_threshold(), list(sys.meta_path)
    project.run().green()
    assert (gc.get_threshold(), sys.meta_path) == before


def test_what_a_conftest_leaves_open_is_still_finalised_and_warned_of(project):
    project.write("conftest.py", LEFT_OPEN)
    result = project.pytester.runpytest_subprocess("-W", "error")
    result.stderr.fnmatch_lines(["*PytestUnraisableExceptionWarning*dropped.log*"])
    assert result.ret != 0
    assert project.read("kept.log") == "written"


def test_only_the_users_asserts_are_rewritten(project):
    """pytest marks the whole of a plugin's package, if it is installed from a wheel."""
    project.write("conftest.py", "import pytest\npytest.register_assert_rewrite('pytest_tdrs')")
    project.write("test_it.py", REWRITTEN)
    project.pytester.runpytest_subprocess("test_it.py").assert_outcomes(passed=1)


def test_a_nested_project_does_not_inherit_the_corpus(project, monkeypatch):
    project.write("inner/pyproject.toml", "[tool.pytest]\nminversion = '9'\n# not [tool.tdrs]")
    project.write("inner/test_it.py", "def test_it(): pass")
    monkeypatch.chdir("inner")
    assert plainly(project.pytester).green().counts == {"passed": 1}


@pytest.mark.parametrize("option", ["--tdrs-strict", "--tdrs-min-cells=1", "--tdrs-arm=reader"])
def test_an_option_with_no_corpus_is_a_usage_error(pytester, option):
    pytester.makepyfile("def test_it(): pass")
    plainly(pytester, option).refused("needs a corpus")


def test_a_report_path_that_pytest_takes_for_the_root(project, tmp_path):
    (report := tmp_path / "run.json").touch()
    plainly(project.pytester, "--tdrs-json", str(report)).refused("--option=value")


def test_the_command_line_alone_is_enough(project):
    (project.root / "pyproject.toml").unlink()
    run = project.run("--tdrs-corpus=corpus", "--tdrs-arm=mine:read").green()
    assert run.json["arms"]["mine:read"]["whole"] == 3


def test_naming_only_other_tests_runs_no_eval(project):
    project.configure("strict = true\nmin_cells = 40")
    project.write("test_other.py", "def test_it(): pass")
    assert "scoreboard" not in plainly(project.pytester, "test_other.py").green().text


def test_users_own_snapshots_beside_ours(project):
    project.accept()
    ours = project.files("snapshots")
    project.write("test_own.py", "def test_it(snapshot): assert snapshot == 1")
    project.run("--snapshot-update").green("1 snapshot generated")
    project.run("--snapshot-update", "--snapshot-dirname=snapshots").refused("would share")
    assert project.files("snapshots") == ours
    project.run().green("1 snapshot passed")
    project.write("test_own.py", "def test_it(snapshot): assert snapshot == 22")
    project.run("--tdrs-accept").red("1 snapshot failed")


def test_users_own_vcr_tests_beside_ours(project, server):
    project.write(
        "test_own.py",
        f"""
import httpx, pytest

@pytest.fixture(scope="module")
def vcr_config():
    return {{"filter_headers": ["authorization"]}}

@pytest.mark.vcr
def test_call():
    body = {{"messages": [{{"content": "REQ-0001"}}]}}
    assert httpx.post("{server.base_url}/chat/completions", json=body).status_code == 200
""",
    )
    project.record().green()
    assert len(server.requests) == 4
    assert "test_own/test_call.yaml" in project.files("cassettes")
    server.close()
    assert "No pack uses" not in project.run("--block-network").green().text
