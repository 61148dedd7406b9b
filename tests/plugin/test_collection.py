"""Node ids, markers, selection, and finding the corpus from wherever pytest is started."""

import pytest

from tests.plugin.scratch import FIRST, SECOND

MODALITY = "corpus/REQ-0002.txt::modality[mine]"


@pytest.fixture
def regressed(project):
    """Only a run that finds the baseline and the gate sees both faults."""
    project.configure("gates.mine.min_cells = 39")
    project.accept()
    project.spoil(SECOND)
    return project


def sees_both_faults(run):
    return run.red("wrong (was right)", "38 right cells of 39").counts == {
        "failed": 3,
        "passed": 43,
    }


def test_collecting_calls_writes_and_gates_nothing(project):
    run = project.run("--collect-only", "-q", "--tdrs-accept", "--tdrs-min-cells=40").green()
    assert MODALITY in run.lines
    assert sum("::" in line for line in run.lines) == 45
    assert (project.reads(), run.json, project.files("snapshots")) == ([], None, {})


@pytest.mark.parametrize("option", ["--setup-plan", "--fixtures", "--cache-show", "--markers"])
def test_nor_do_pytests_other_listings(project, option):
    assert project.run(option, "--tdrs-min-cells=40").green().json is None


@pytest.mark.parametrize(
    ("marker", "items"), [("cell", 39), ("cap", 3), ("snapshot", 3), ("attack", 12)]
)
def test_markers(project, marker, items):
    run = project.run("--co", "-q", "--strict-markers", "--tdrs-attack", "-m", f"tdrs_{marker}")
    assert sum("::" in line for line in run.green().lines) == items


def test_one_pack_shows_its_cells_as_a_table(project):
    project.spoil(SECOND)
    run = project.run("-k", SECOND).green(
        "corpus/REQ-0002.txt (amended_words)", "modality OBLIGATION x DISCRETION xxxxx"
    )
    assert project.reads() == [SECOND]
    assert sum(run.counts.values()) == 15


def test_a_field_is_selected_exactly(project):
    run = project.run("--tdrs-field=conditions", "--tdrs-family=amended_words").green()
    assert run.arm["results"] == {SECOND: {"conditions": "right"}}


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("--tdrs-field=condition", "Did you mean conditions?"),
        ("--tdrs-family=soft", "unknown family soft"),
        ("--tdrs-arm=raeder", "Did you mean reader?"),
        ("--tdrs-arm=one_shot", "has no model"),
        ("--tdrs-min-cells=many", "the command line: min-cells is not a count"),
        ("--tdrs-repeat=0", "repeat"),
    ],
)
def test_a_bad_option_is_a_usage_error(project, option, said):
    project.run(option).refused(said)


def test_from_a_subfolder(regressed, monkeypatch):
    monkeypatch.chdir(regressed.pytester.mkdir("docs"))
    assert sees_both_faults(regressed.run())
    regressed.run(f"../{MODALITY}").red("wrong (was right)")
    monkeypatch.chdir("../corpus")
    assert sees_both_faults(regressed.run())


def test_beside_testpaths_that_leave_the_corpus_out(regressed):
    regressed.write("tests/test_other.py", "def test_it(): pass")
    regressed.write("pytest.ini", "[pytest]\ntestpaths = tests")
    assert regressed.run().red("38 right cells of 39").counts["passed"] == 44


def test_through_a_symbolic_link(regressed, tmp_path):
    (link := tmp_path / "link").symlink_to(regressed.root)
    (tmp_path / "packs").symlink_to(regressed.root / "corpus")
    assert sees_both_faults(regressed.run(link / "corpus"))
    assert sees_both_faults(regressed.run(f"--tdrs-corpus={link}/corpus"))
    assert sees_both_faults(regressed.run(link, "--tdrs-corpus=corpus"))
    assert sees_both_faults(regressed.run(f"--tdrs-corpus={tmp_path}/packs"))
    (regressed.root / "alias").symlink_to("corpus")
    assert sees_both_faults(regressed.run())


def test_a_corpus_outside_the_root(project, tmp_path):
    outside = (project.root / "corpus").rename(tmp_path / "packs")
    project.configure(corpus=outside)
    project.accept()
    project.spoil(SECOND)
    assert project.run().red("wrong (was right)").failed[0].endswith("REQ-0002.txt::modality[mine]")


SAME_PLACE = """
import pytest

def pytest_runtest_setup(item):
    assert item.location == pytest.Item.location.func(item)
"""


@pytest.mark.parametrize("outside", [False, True])
def test_an_items_location_is_the_one_that_pytest_would_give(project, tmp_path, outside):
    if outside:
        project.configure(corpus=(project.root / "corpus").rename(tmp_path / "packs"))
    project.write("same_place.py", SAME_PLACE)
    project.pytester.syspathinsert()
    assert project.run("-psame_place").green().counts["passed"] == 42


def test_cassettes_are_passed_by_and_a_test_beside_them_is_not(project, server):
    project.run("--record-mode=once").green()
    project.write("cassettes/one_shot/test_beside.py", "def test_it(): pass")
    project.write("conftest.py", "def pytest_collect_file(file_path): print('met', file_path.name)")
    run = project.run("--collect-only", "-s").says("test_beside.py")
    assert "met test_beside.py" in run.text
    assert ".yaml" not in run.text


def test_each_corpus_has_its_own_baseline(project):
    project.fill(3, "other")
    project.accept()
    project.spoil(FIRST)
    project.run("--tdrs-corpus=other").green("No baseline for mine")


@pytest.mark.parametrize("folder", ["build/packs", ".packs"])
def test_a_corpus_in_a_folder_that_pytest_passes_by(project, folder):
    project.fill(3, folder)
    project.configure(corpus=folder)
    project.write("test_other.py", "def test_it(): pass")
    project.write("build/test_stray.py", "def test_it(): assert False")
    run = project.run().green()
    assert (run.arm["right"], run.counts["passed"]) == (39, 43)


def test_a_quoted_email_in_a_memo_is_not_run_as_a_doctest(project):
    pack = "corpus/REQ-0001.txt"
    project.write(pack, project.read(pack) + "\n>>> Please call me about this.\n")
    assert project.run(pack).green().counts == {"passed": 14, "skipped": 1}
