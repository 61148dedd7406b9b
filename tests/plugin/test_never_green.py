"""Each way in which a run could measure less than the corpus and still pass."""

import pytest

from tests.plugin.scratch import FIRST, SECOND, THIRD

GATED = "gates.mine.min_cells = 1"
MARKING = """
import pytest

def pytest_collection_modifyitems(items):
    for item in items:
        if "{}" in item.nodeid:
            item.add_marker(pytest.mark.{})
"""


@pytest.mark.parametrize(
    ("narrowing", "measured"),
    [
        (["-k", FIRST], 13),
        (["-k", "not modality"], 36),
        (["--deselect=corpus/REQ-0002.txt::modality[mine]"], 38),
        (["--ignore=corpus/REQ-0002.txt"], 26),
        (["corpus/REQ-0002.txt::modality[mine]"], 1),
        (["-m", "tdrs_cap"], 0),
        (["--tdrs-field=conditions"], 3),
        (["--tdrs-field=conditions", "--tdrs-per-pack"], 3),
        (["--tdrs-family=obligation"], 26),
    ],
)
def test_a_narrowed_run_passes_no_gate(project, narrowing, measured):
    project.configure(GATED)
    run = project.run(*narrowing).green(f"Partial run: {measured} of 39 cells measured")
    assert run.gate == "not-evaluated"
    assert (run.arm["cells"], run.arm["right"]) == (39, measured)
    assert (run.arm["wrong"], run.arm["not_measured"]) == (0, 39 - measured)
    assert project.run(*narrowing, "--tdrs-max-wrong=0").red().gate == "failed"


def test_a_filter_left_in_the_environment(project, monkeypatch):
    project.accept()
    monkeypatch.setenv("PYTEST_ADDOPTS", f"-k {FIRST}")
    project.run("--tdrs-strict").red("the run is partial (13 of 39 cells measured)")


def test_a_filter_that_matches_nothing(project):
    assert project.run("-k", "nothing").status == 5
    project.run("-k", "nothing", "--tdrs-max-wrong=0").red("0 of 39 cells measured")


def test_a_gate_when_only_other_tests_are_named(project):
    project.write("test_other.py", "def test_it(): pass")
    project.run("test_other.py", "--tdrs-max-wrong=0").red("0 of 39 cells measured")


@pytest.mark.parametrize("left_out", ["cap", "snapshot", "attack", "invariance"])
def test_strict_needs_every_kind_of_item(project, left_out):
    trials = [f"--tdrs-{left_out}"] if left_out in ("attack", "invariance") else []
    project.accept()
    project.run(*trials, "--tdrs-strict", "-m", f"not tdrs_{left_out}").red("items not run")


def test_stopping_at_the_first_failure_then_rerunning_it(project):
    project.configure(GATED)
    project.accept()
    project.spoil(FIRST)
    assert project.run("-x").red().gate == "failed"
    project.answer(FIRST)
    assert project.run("--lf").green("1 of 39 cells measured").gate == "not-evaluated"
    project.spoil(FIRST)
    project.run("-x")
    project.answer(FIRST)
    project.run("--lf", "--tdrs-strict").red("partial")


def test_a_skipped_cell_fails_even_a_gate_in_the_settings(project):
    project.configure(GATED)
    project.write("conftest.py", MARKING.format("REQ-0002.txt::modality", "skip"))
    assert project.run().red("38 of 39 cells measured").gate == "failed"


def test_an_xfail_mark_excuses_no_error(project):
    project.write("conftest.py", MARKING.format("REQ", "xfail"))
    project.answer(SECOND, code="1 / 0")
    project.run().red("raised ZeroDivisionError")


def test_an_empty_or_missing_corpus(project):
    for request in (FIRST, SECOND, THIRD):
        project.drop_pack(request)
    project.run().refused("the corpus has no packs")
    project.configure(corpus="nowhere")
    project.run().refused("nowhere: there is no such folder")


def test_a_pack_with_no_key_row(project):
    project.drop_row(SECOND)
    run = project.run().red("corpus/REQ-0002.txt:1: the key has no row for this pack")
    assert (len(run.failed), run.arm["packs"], run.arm["not_measured"]) == (1, 3, 13)


def test_a_key_row_with_no_pack(project):
    (project.root / "corpus/REQ-0002.txt").unlink()
    project.run().red("gold.jsonl:2: REQ-0002 has a key row but no pack")
    assert project.run("--tdrs-min-cells=1").red().gate == "failed"


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("REQ-0002.txt", "[3] PROVISIONS", "PROVISIONS", "corpus/REQ-0002.txt:"),
        ("gold.jsonl", "PRV-53797", "PRV-1", "corpus/gold.jsonl:2"),
        ("gold.jsonl", '"REQ-0002",', '"REQ-0002"', "corpus/gold.jsonl:2"),
    ],
)
def test_a_broken_pack_or_row_is_red_and_the_rest_is_measured(project, name, old, new, said):
    project.edit(f"corpus/{name}", old, new)
    run = project.run().red(said)
    assert run.arm["right"] == 26
    assert "Traceback" not in run.text


def test_a_collection_error(project):
    project.configure(GATED)
    project.write("test_broken.py", "import nowhere")
    assert project.run().red(status=2).gate == "failed"


@pytest.mark.parametrize("gate", [[], ["--tdrs-min-cells=1"], ["--tdrs-accept"]])
def test_ctrl_c(project, gate):
    project.answer(THIRD, code="raise KeyboardInterrupt")
    run = project.run(*gate).red("26 of 39 cells measured", status=2)
    assert run.gate != "passed"
    assert project.files("snapshots") == {}


def test_a_deleted_baseline(project):
    project.accept()
    (project.root / "snapshots/baselines/corpus/mine.json").unlink()
    project.run("--tdrs-strict").red("there is no baseline")


def test_the_halves_cover_the_corpus_and_neither_passes_a_gate(project):
    project.fill(6)
    project.configure(GATED)
    tune, measure = (project.run(f"--tdrs-split={half}").green() for half in ("tune", "measure"))
    assert sorted([*tune.arm["results"], *measure.arm["results"]]) == list(project.right)
    assert tune.arm["results"]
    assert measure.arm["results"]
    assert tune.gate == measure.gate == "not-evaluated"
    project.run("--tdrs-split=tune", "--tdrs-min-cells=1").red("partial")
