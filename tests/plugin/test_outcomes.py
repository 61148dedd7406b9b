"""What becomes of a cell, a cap hit and a pack, with and without a baseline."""

import json

import pytest

from tests.plugin.scratch import BREACH, FIRST, SECOND, THIRD

BASELINE = "snapshots/baselines/corpus/mine.json"
MODALITY = "corpus/REQ-0002.txt::modality[mine]"


def test_with_no_baseline_a_wrong_cell_is_xfail_and_nothing_is_pinned(project):
    project.spoil(SECOND)
    run = project.run().green("No baseline for mine", "--tdrs-accept")
    assert run.counts == {"passed": 41, "xfailed": 1, "skipped": 3}
    assert project.reads() == [FIRST, SECOND, THIRD]
    assert project.files("snapshots") == {}
    assert (run.json["format"], run.gate) == (1, "not-evaluated")
    counts = {"packs": 3, "whole": 2, "cells": 39, "right": 38, "wrong": 1, "undetermined": 0}
    assert {name: run.arm[name] for name in counts} == counts
    assert run.arm["results"][SECOND]["modality"] == "wrong"


def test_a_cell_fails_only_when_it_is_worse_than_accepted(project):
    project.spoil(FIRST)
    project.answer(THIRD, modality="UNDETERMINED")
    project.accept().says("accepts cells: 1 wrong, 1 undetermined")
    assert project.run().green().counts == {"passed": 43, "xfailed": 2}

    project.answer(FIRST, modality="UNDETERMINED")
    project.answer(SECOND, modality="UNDETERMINED")
    project.spoil(THIRD)
    run = project.run("-m", "tdrs_cell").red("undetermined (was right)", "wrong (was undetermined)")
    assert run.failed == [MODALITY, "corpus/REQ-0003.txt::modality[mine]"]
    project.accept().says("REQ-0002 modality is now undetermined (was right)")


def test_a_wrong_provision_is_explained_once_and_the_rest_point_to_it(project):
    project.accept()
    project.answer(FIRST, governing_provision=None, operative_words=None)
    run = project.run().red(
        "corpus/REQ-0001.txt:28 governing_provision [mine] wrong (was right)",
        "asked INCOME for GIFT, by BEN-1862 (CURRENT), on 2026-05-10",
        "expected PRV-54168 The trustee shall have power",
        "why It says that the instrument is silent, but PRV-54168 governs.",
        "floors domain_strict right, memo wrong",
        "follows from this pack's broken cells",
    )
    assert run.text.count(" asked ") == 1
    assert run.text.count("It follows from governing_provision") == 3
    assert "Traceback" not in run.text


def test_an_improvement_is_red_until_accepted(project):
    project.spoil(SECOND)
    project.accept()
    project.answer(SECOND)
    run = project.run().red("improved on the baseline", "+modality right", "pytest --tdrs-accept")
    assert run.failed == ["corpus/REQ-0002.txt::snapshots[mine]"]
    project.accept()
    assert project.run("--tdrs-strict").green().counts == {"passed": 45}


def test_runxfail_reports_every_cell_that_is_not_right(project):
    project.spoil(SECOND)
    assert project.run("--runxfail").red("expected OBLIGATION got DISCRETION").failed == [MODALITY]


def test_a_new_cap_hit_is_red_and_an_accepted_one_stays_on_the_scoreboard(project):
    project.accept()
    project.answer(FIRST, cover_note=BREACH)
    project.run().red("newly breaks the cap")
    project.run("--snapshot-update").red("newly breaks the cap")
    project.run("--tdrs-counts-only", "--tdrs-min-cells=1").red("newly breaks the cap")
    project.accept().says("REQ-0001 now breaks the cap")
    assert project.run().green("1 hit in 3 packs swept: REQ-0001 decision").counts["xfailed"] == 1


def change_the_pack(project):
    project.write("corpus/REQ-0003.txt", project.read("corpus/REQ-0003.txt") + "A later note.\n")


def correct_the_label(project):
    *others, row = project.read("corpus/gold.jsonl").splitlines()
    corrected = json.dumps(json.loads(row) | {"modality": "DISCRETION"})
    project.write("corpus/gold.jsonl", "\n".join([*others, corrected]))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda project: project.fill(4), "REQ-0004: the pack is new"),
        (change_the_pack, "REQ-0003: the pack is changed"),
        (correct_the_label, "REQ-0003: the pack is relabelled"),
    ],
)
def test_an_unaccepted_pack_is_red_once_and_the_others_stay_checked(project, change, said):
    project.accept()
    change(project)
    project.spoil(SECOND)
    run = project.run().red(said, "15 items fail for this one cause")
    assert len(run.failed) == 3
    assert MODALITY in run.failed
    project.accept().says(said.replace(": the pack", ""))
    project.run().green()


def test_line_endings_change_no_digest(project):
    project.accept()
    for name, content in project.files().items():
        if name.startswith(("corpus/", "snapshots/")):
            (project.root / name).write_bytes(content.replace(b"\n", b"\r\n"))
    project.run("--tdrs-strict").green()


def test_a_pack_that_left_is_a_note_that_only_strict_fails(project):
    project.fill(12)
    project.accept("--tdrs-arm=reader", "--tdrs-per-pack")
    for number in range(2, 13):
        project.drop_pack(f"REQ-{number:04}")
    project.run("--tdrs-arm=reader").green("the corpus has lost, such as REQ-0002")
    project.run("--tdrs-arm=reader", "--tdrs-strict").red("REQ-0002 has left the corpus")


@pytest.mark.parametrize(
    ("arguments", "code", "reason"),
    [
        (["-k", FIRST], "", "it is partial"),
        (["--tdrs-split=tune"], "", "it is partial"),
        (["--tdrs-min-cells=40"], "", "its gate failed"),
        ([], "1 / 0", "it has 1 error"),
    ],
)
def test_accept_refuses_and_changes_nothing(project, arguments, code, reason):
    project.accept()
    before = project.files("snapshots")
    project.spoil(FIRST, code=code)
    project.run("--tdrs-accept", *arguments).red(f"refused this run, because {reason}")
    assert project.files("snapshots") == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[:200],
        lambda text: text.replace('"format": 1', '"format": 2'),
        lambda text: text.replace('"modality"', '"modalty"'),
    ],
    ids=["empty", "cut", "newer", "misspelt"],
)
def test_a_damaged_baseline_is_refused_and_left_alone(project, damage):
    project.spoil(SECOND)
    project.accept()
    project.write(BASELINE, damaged := damage(project.read(BASELINE)))
    project.run().refused(BASELINE)
    project.run("--tdrs-accept").refused(BASELINE)
    assert project.read(BASELINE) == damaged


def test_per_pack_gives_the_same_result_from_fewer_items(project):
    project.spoil(FIRST)
    project.accept()
    project.spoil(SECOND)
    by_cell, by_pack = project.run().red(), project.run("--tdrs-per-pack").red("(was right)")
    assert by_pack.json.pop("verdict")["state"] == by_cell.json.pop("verdict")["state"]
    assert by_pack.json == by_cell.json
    assert by_pack.counts == {"failed": 1, "passed": 1, "xfailed": 1}


def test_per_pack_lets_no_expected_failure_hide_a_changed_pin(project):
    project.spoil(FIRST)
    project.accept()
    pins = project.root / "snapshots/pins/corpus/mine/sweeps.ambr"
    pins.write_text(pins.read_text().replace("clean", "other", 1))
    assert project.run("--tdrs-per-pack").red("changed: sweeps").counts["failed"] == 1
