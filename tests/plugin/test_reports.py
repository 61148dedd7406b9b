"""The scoreboard, the JSON file and JUnit."""

from xml.etree import ElementTree

import pytest

from pytest_tdrs.harness.running.saved import load_run
from tests.plugin.scratch import BREACH, FIRST, SECOND
from tests.standard.sample import TASK

LONG_ARM = "a_package_with_a_long_name_for_reading_trust_requests:read"


@pytest.mark.parametrize("selection", [[], ["-k", FIRST], ["--tdrs-field=modality"]])
def test_the_scoreboard_fits_80_columns(project, selection):
    project.write(LONG_ARM.replace(":read", ".py"), "from mine import read")
    project.answer(FIRST, cover_note=BREACH, modality="x" * 200, confidence=0.9)
    arms = [f"--tdrs-arm={arm}" for arm in (LONG_ARM, "reader", "memo", "domain", "constant")]
    run = project.run(
        *arms, *selection, "--tdrs-attack", "--tdrs-beat-floor", "--tdrs-repeat=2", "--tdrs-detail"
    )
    start = next(number for number, line in enumerate(run.lines) if " scoreboard " in line)
    assert [line for line in run.lines[start:] if len(line) > 80 and line[:5] != "Next,"] == []


def test_no_flattering_figure_stands_alone(project):
    project.answer(FIRST, conditions="UNDETERMINED", confidence=0.99)
    project.spoil(SECOND, confidence=0.99)
    project.run("--tdrs-detail").green(
        "The cell rate flatters: 92% of cells, but 33% of packs whole.",
        "mine 1/3 6%-79% 36 1 2",
        "conditions 2 0 1 3 domain_strict 2 * =",
        "said 0.99 on 2 packs, 0 whole",
        "found 1 of 1, in the packs that state any",
        "obligation 1/2 0/2",
    )


def test_the_json_reads_back_with_floors_apart_from_arms(project):
    project.run("--tdrs-arm=domain_strict").green()
    run = load_run(project.root / "run.json", TASK)
    assert list(run.arms) == ["domain_strict"]
    assert list(run.floors) == ["constant", "columns", "domain", "domain_strict", "memo"]
    assert run.arms["domain_strict"].results == run.floors["domain_strict"].results


def test_a_report_that_cannot_be_written_is_red(project):
    project.run("--tdrs-markdown=mine.py/run.md").red("cannot write it")


def test_junit_has_every_cell_and_the_gate(project):
    project.spoil(FIRST)
    project.accept()
    project.spoil(SECOND)
    project.run("--junitxml=junit.xml", "--tdrs-min-whole=3").red()
    suite = ElementTree.parse(project.root / "junit.xml").find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "skipped")] == ["46", "3", "1"]
    failures = {c.get("name"): text for c in suite if (text := c.findtext("failure"))}
    assert "wrong (was right)" in failures["modality[mine]"]
    assert "1 whole packs of 3, required at least 3" in failures["gate"]


@pytest.mark.parametrize(
    "option", ["-q", "--no-summary", "--tb=line", "--tb=no", "-pno:cacheprovider"]
)
def test_the_last_line_says_failed_however_pytest_reports(project, option):
    project.accept()
    project.spoil(SECOND)
    run = project.run(option, "--tdrs-min-whole=3").red()
    assert "3 failed" in run.last_line
    assert "message=" not in run.text


@pytest.mark.parametrize(
    "path",
    [
        "corpus",
        "",
        f"corpus/{FIRST}.txt",
        "corpus/../corpus/gold.jsonl",
        "pyproject.toml",
        "mine.py",
        "snapshots/baselines/corpus/mine.json",
        "run.json",
    ],
)
def test_a_report_replaces_no_input_and_no_other_report(project, path):
    project.accept()
    (project.root / "run.json").unlink()
    before = project.files()
    project.run(f"--tdrs-markdown={path}").refused("the markdown report would replace")
    assert project.files() == before


def test_a_report_replaces_its_earlier_self(project):
    project.write("snapshots/summary.txt", "old")
    project.run("--tdrs-markdown=snapshots/summary.txt").green()
    assert "Whole packs" in project.read("snapshots/summary.txt")
