"""Pins of verdicts, prompts, sweeps and abstentions."""

import random
import re

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.plugin.adapters.syrupy import pins_as_bytes, read_pins
from tests.plugin.scratch import FIRST, SECOND, THIRD
from tests.standard.sample import TASK

VERDICTS = "snapshots/pins/corpus/mine/verdicts.ambr"


def test_one_wrong_answer_for_another_changes_the_snapshot_alone(project):
    project.answer(FIRST, modality=None)
    project.accept()
    project.spoil(FIRST)
    run = project.run().red("-modality wrong none", "+modality wrong OBLIGATION")
    assert run.failed == ["corpus/REQ-0001.txt::snapshots[mine]"]
    project.run("--snapshot-update").green("Re-pinned 1 snapshot.")
    project.run().green()


def test_re_pinning_accepts_no_regression(project):
    project.accept()
    project.spoil(FIRST)
    project.run("--snapshot-update").red("wrong (was right)")
    project.run().red("wrong (was right)")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["-k", FIRST], ""),
        (["--tdrs-arm=memo"], ""),
        (["--tdrs-split=tune"], ""),
        (["--tdrs-field=modality"], ""),
        (["-m", "tdrs_cell"], ""),
        ([], "1 / 0"),
        (["-x"], "1 / 0"),
        ([], "raise KeyboardInterrupt"),
    ],
)
def test_no_narrowed_stopped_or_crashed_run_loses_a_pin(project, arguments, code):
    project.accept("--tdrs-arm=mine", "--tdrs-arm=memo")
    before = project.files("snapshots")
    project.answer(SECOND, code=code)
    project.run("--snapshot-update", *arguments).says("Re-pinned 0 snapshots")
    assert project.files("snapshots") == before


def test_a_complete_run_drops_the_pins_of_a_pack_that_left(project):
    project.accept()
    project.drop_pack(THIRD)
    project.run("--snapshot-update").green()
    assert SECOND in project.read(VERDICTS)
    assert THIRD not in project.read(VERDICTS)


def test_a_deleted_snapshot_is_one_error(project):
    project.accept()
    (project.root / VERDICTS).unlink()
    assert len(project.run().red("a snapshot is missing", "3 items fail").failed) == 1
    project.run("--snapshot-update").green()
    project.run().green()


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b"# serializer version: 9\n"])
def test_a_damaged_snapshot_is_red_and_nothing_is_written_over(project, content):
    project.accept()
    (project.root / VERDICTS).write_bytes(content)
    before = project.files("snapshots")
    project.run().red(f"{VERDICTS}:1: ")
    project.spoil(FIRST)
    project.run("--tdrs-accept").red(f"{VERDICTS}:1: ")
    assert project.files("snapshots") == before


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("# name: A\n  x\n# ---\n\nstray\n", ":6: .*no part of a pin"),
        ("# name: A\n  x\ny\n# ---\n", ":4: .*no part of a pin"),
        ("# name: A\n  x\n# name: B\n  y\n# ---\n", ":4: .*no part of a pin"),
        ("# name: A\n  x\n# ---\n# name: A\n  y\n# ---\n", ":5: .*pinned twice"),
        ("# name: A\n  x\n", ":3: .*cut short"),
    ],
)
def test_the_damaged_line_is_named(tmp_path, rest, said):
    (path := tmp_path / "pins.ambr").write_text(f"# serializer version: 1\n{rest}")
    with pytest.raises(TdrsError, match=said):
        read_pins(path)


@pytest.mark.parametrize("seed", range(5))
def test_pins_are_read_as_syrupy_wrote_them(tmp_path, seed):
    pick, path = random.Random(seed), tmp_path / "pins.ambr"
    lines = ["", "  ", "  x ", "# ---", "# name: B", "é\\n", "words"]
    pins = {
        f"REQ {number}": "\n".join([*pick.choices(lines, k=pick.randrange(6)), "end"])
        for number in range(40)
    }
    path.write_bytes(pins_as_bytes(pins, path))
    assert read_pins(path) == pins


def test_pins_whose_line_ends_an_editor_has_trimmed(project, server):
    project.run("--record-mode=once", "--tdrs-accept").green()
    [path] = project.root.glob("snapshots/pins/*/*/prompts.ambr")
    text = path.read_text()
    assert "\n  \n" in text
    path.write_text(re.sub(" +\n", "\n", text), newline="\r\n")
    project.run().green()


def test_one_edit_to_the_prompt_is_one_diff_and_one_stale_cause(project, server):
    project.write("prompt.txt", TASK.prompt)
    project.use_model(server, "prompt = 'prompt.txt'")
    project.accept("--record-mode=once")
    project.write("prompt.txt", "Take your time.\n" + project.read("prompt.txt"))
    run = project.run().red("the cassette is stale", "45 items fail", "+Take your time.")
    assert len(run.failed) == 2
    assert len(server.requests) == 3
    assert project.record().red().failed == ["corpus/gold.jsonl::stable_prompt[one_shot]"]
    project.run("--snapshot-update").green("Re-pinned 1 snapshot.")
    assert (
        project.read("snapshots/pins/corpus/one_shot@small-1/prompts.ambr").count("Take your") == 1
    )


def test_why_the_reader_abstains_is_pinned(project):
    pin = "snapshots/pins/corpus/reader/abstentions.ambr"
    project.configure(arms=["reader"])
    project.edit("corpus/REQ-0001.txt", "shall have power to", "shall frobnicate so as to")
    assert project.accept().arm["abstentions"]
    project.run().green()
    project.edit(pin, "    1  ", "    7  ")
    project.run().red("Why reader abstains has changed")
    (project.root / pin).unlink()
    project.run().red("a snapshot is missing")
