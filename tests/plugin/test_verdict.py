"""One verdict ends a run. It comes from the cells, and agrees with the exit status."""

import errno
import os
import re

import pytest

from pytest_tdrs import versions
from tests.plugin.scratch import BREACH, FIRST, SECOND

MARKS = """
import pytest

def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.xfail)
"""
REWRITES = """
import pytest

@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.failed:
        report.outcome, report.longrepr = "passed", None
    return report
"""
REPLACES = """
import pytest

@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.failed:
        return pytest.TestReport(item.nodeid, item.location, {}, "passed", None, call.when)
    return report
"""
CLEARS = "def pytest_sessionfinish(session):\n    session.exitstatus = 0\n"
CLEARS_LATE = """
import pytest

@pytest.hookimpl(wrapper=True)
def pytest_sessionfinish(session):
    yield
    session.exitstatus = 0
"""


def verdict_of(run):
    """The one in the JSON result, once the terminal and the exit status are seen to agree."""
    verdict = run.json["verdict"]
    assert verdict["exit_status"] == run.status
    assert verdict["state"] == ("failed" if run.status else "passed")
    [said] = re.findall(r"Verdict: (\w+)", run.text)
    assert said.lower() == verdict["state"]
    assert "Gate: passed" not in run.text or not run.status
    run.says(*verdict["reasons"])
    return "; ".join(verdict["reasons"])


@pytest.mark.parametrize("options", [[], ["--tdrs-strict"], ["--tdrs-per-pack"]], ids=str)
@pytest.mark.parametrize("conftest", [MARKS, REWRITES, REPLACES], ids=["mark", "edit", "swap"])
def test_no_mark_or_plugin_hides_a_regression(project, conftest, options):
    project.accept()
    project.write("conftest.py", conftest)
    assert "against its baseline" in verdict_of(project.run(*options).green())
    project.spoil(SECOND)
    run = project.run(*options, "--junitxml=junit.xml").red(
        "a mark or a plugin hid that", "modality"
    )
    assert "a cell is worse than its baseline (1 item)" in verdict_of(run)
    assert 'failures="0"' not in project.read("junit.xml")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"cover_note": BREACH}, "a reply newly breaks the cap"),
        ({"code": "raise ValueError"}, "an error kept an item from being checked"),
    ],
)
def test_nor_any_other_failure_on_any_worker(project, change, reason):
    project.accept()
    project.write("conftest.py", MARKS)
    project.answer(FIRST, **change)
    assert reason in verdict_of(project.run("-n2").red())


def test_reruns_change_nothing(project):
    project.accept()
    project.spoil(SECOND)
    run = project.run("-ppytest_rerunfailures", "--reruns=2", "--tdrs-min-cells=38")
    assert verdict_of(run.red()).startswith("a cell is worse than its baseline (1 item)")
    assert run.arm["wrong"] == 1


@pytest.mark.parametrize("conftest", [CLEARS, CLEARS_LATE], ids=["hook", "wrapper"])
def test_no_plugin_clears_the_exit_status(project, conftest):
    project.accept()
    project.write("conftest.py", conftest)
    project.spoil(SECOND)
    verdict_of(project.run().red())


def test_a_passed_gate_is_not_the_last_word(project):
    project.spoil(SECOND)
    project.accept()
    project.answer(SECOND)
    run = project.run("--tdrs-min-cells=1", "--tdrs-html=run.html", "--tdrs-markdown=run.md").red()
    assert verdict_of(run) == "a pin changed (1 item)"
    assert run.lines[run.lines.index(run.last_line) - 1].startswith("Verdict: FAILED")
    assert "The run failed.</strong>\n    A pin changed" in project.read("run.html")
    assert "run FAILED" in project.read("run.md").partition("\n")[0]


@pytest.mark.parametrize(
    ("file", "options", "reason"),
    [
        ("def test_it(): assert False", [], "pytest has 1 other failure"),
        ("import nowhere", [], "pytest has 1 other failure; the run was interrupted"),
        ("", ["-k", "nothing"], "no test was selected"),
        ("", ["--tdrs-min-whole=4"], "the gate failed"),
        ("", ["--tdrs-html=mine.py/run.html"], "a report could not be written"),
        (
            "import warnings\ndef test_it(): warnings.warn('x')",
            ["--max-warnings=0"],
            "there are more warnings than pytest allows",
        ),
    ],
)
def test_whatever_fails_the_run_is_its_reason(project, file, options, reason):
    project.write("test_own.py", file)
    assert verdict_of(project.run(*options)) == reason


def test_a_pass_says_what_it_rests_on(project):
    assert verdict_of(project.run("-k", FIRST).green()) == (
        "no item failed, but there is no baseline for 1 arm; no gate is set; the run is partial"
    )


PINS = "snapshots/pins/corpus/one_shot@small-1"
STORED = [
    "corpus/REQ-0002.txt",
    "corpus/gold.jsonl",
    "cassettes/one_shot/small-1/REQ-0002.yaml",
    "snapshots/baselines/corpus/one_shot@small-1.json",
    *(f"{PINS}/{name}.ambr" for name in ("verdicts", "sweeps", "prompts")),
    "prompt.txt",
]


@pytest.mark.parametrize("name", STORED)
def test_a_half_merged_file_is_named(project, server, name):
    project.write("prompt.txt", "Read the pack.\nAnswer in JSON.\n")
    project.use_model(server, "prompt = 'prompt.txt'")
    project.accept("--record-mode=once")
    *start, last = project.read(name).splitlines(keepends=True)
    for ours in ("<<<<<<< HEAD\n", ""):
        project.write(name, "".join([*start, ours, last, "=======\n", last, ">>>>>>> theirs\n"]))
        run = project.run("--tdrs-strict").says(name, "conflict markers")
        assert run.status != 0
    before = project.files("snapshots")
    assert project.run("--tdrs-accept").status != 0
    assert project.files("snapshots") == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[: len(text) * 5 // 6],
        lambda text: text + "=======\n",
        lambda text: text + text.partition("\n")[2],
        lambda text: text + "\0" * 40,
    ],
    ids=["emptied", "cut", "stray line", "both sides", "zeros"],
)
@pytest.mark.parametrize("name", STORED[1:5])
def test_a_damaged_file_is_named(project, server, name, damage):
    project.accept("--record-mode=once")
    project.write(name, damage(project.read(name)))
    assert project.run("--tdrs-strict").says(name).status != 0


def test_a_damaged_pin_file_is_named_even_if_no_item_reads_it(project):
    project.accept()
    project.write("snapshots/pins/corpus/mine/sweeps.ambr", "=======\n")
    project.run("--tdrs-counts-only", "--tdrs-min-cells=1").red("sweeps.ambr:1: not a readable")


def test_a_rule_or_a_quote_in_a_memo_is_no_conflict(project):
    for memo in ("=======\n", ">>>>>>> as you wrote\n"):
        project.fill(3)
        project.write("corpus/REQ-0001.txt", project.read("corpus/REQ-0001.txt") + memo)
        project.run().green()


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_accepting_on_a_full_disk_changes_nothing(project, monkeypatch, step):
    arms = ("--tdrs-arm=mine", "--tdrs-arm=mine:read")
    project.accept(arms[0])
    project.spoil(SECOND)
    before, real = project.files("snapshots"), getattr(os, step)

    def full_at(count):
        calls = iter(range(1000))

        def call(*arguments, **options):
            if next(calls) == count:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments, **options)

        return call

    for count in range(0, 30, 3):
        monkeypatch.setattr(os, step, full_at(count))
        run = project.run(*arms, "--tdrs-accept", "-pno:cacheprovider")
        if "No baseline or pin was changed" not in run.text:
            break
        assert "Accepted" not in run.red("No space left").text
        assert project.files("snapshots") == before
    assert count > 4
    monkeypatch.setattr(os, step, real)
    project.run(*arms, "--tdrs-strict").green()


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("syrupy", "8.1"),
        ("pytest-xdist", "3.1"),
        ("pytest", "10.0.0rc1"),
        ("httpx", "1.0.dev3"),
        ("vcrpy", "9.12"),
    ],
)
def test_an_unsupported_version_is_a_message(project, monkeypatch, name, found):
    real = versions.version
    monkeypatch.setattr(versions, "version", lambda each: found if each == name else real(each))
    project.run().refused(f"pytest-tdrs needs {name}", f"{found} is installed", "pip install")
