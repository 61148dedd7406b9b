"""Gates, on the command line and in the settings."""

import re

import pytest

from tests.plugin.scratch import FIRST, SECOND


def test_gates_hold_at_their_exact_count(project):
    project.spoil(SECOND)
    run = project.run("--tdrs-min-cells=38", "--tdrs-min-whole=66%", "--tdrs-max-wrong=1")
    assert run.green("Gate: passed (3 of 3 checks)").gate == "passed"


def test_a_failed_gate_gives_actual_and_required(project):
    project.spoil(SECOND)
    run = project.run("--tdrs-min-cells=39", "--tdrs-min-whole=67%", "--tdrs-max-wrong=2%").red(
        "38 right cells of 39, required at least 39",
        "2 whole packs of 3, required at least 3 (67%)",
        "1 wrong cells of 39, required at most 0 (2%)",
    )
    assert (run.gate, run.failed) == ("failed", ["corpus::gate"])


def test_a_gate_on_the_command_line_is_for_each_arm(project):
    run = project.run("--tdrs-arm=mine", "--tdrs-arm=constant", "--tdrs-min-whole=3").red()
    states = {check["arm"]: check["state"] for check in run.json["gate"]["checks"]}
    assert states == {"mine": "passed", "constant": "failed"}


def test_gates_by_field_and_family(project):
    project.configure(
        "[tool.tdrs.gates.mine]\nfields.modality.max_wrong = 0\nfields.conditions.max_wrong = 0\n"
        "families.Amended_Words.min_whole = '100%'\nfamilies.discretion.min_cells = 13"
    )
    project.spoil(SECOND)
    checks = project.run().red().json["gate"]["checks"]
    assert {check["title"]: check["state"] for check in checks} == {
        "fields.modality.max_wrong": "failed",
        "fields.conditions.max_wrong": "passed",
        "families.amended_words.min_whole": "failed",
        "families.discretion.min_cells": "passed",
    }


def test_a_passed_gate_excuses_no_regression(project):
    project.accept()
    project.spoil(SECOND)
    project.run("--tdrs-min-cells=1").red("wrong (was right)")


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("mine]\nfields.condition.max_wrong = 0", "Did you mean conditions?"),
        ("mine]\nfamilies.hrad.min_whole = 1", "unknown family, hrad"),
        ("mine]\nmin_cell = 1", "unknown setting min_cell"),
        ("mien]\nmin_cells = 1", "unknown arm mien"),
        ("'one_shot@smal']\nmin_cells = 1", "no model is named smal"),
        ("'mine@small']\nmin_cells = 1", "the arm mine takes no model"),
    ],
)
def test_a_gate_that_could_never_apply_is_an_error(project, table, said):
    project.configure(f"models.small.name = 'small-1'\n[tool.tdrs.gates.{table}")
    project.run().refused(said)
    assert project.reads() == []


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--tdrs-arm=constant"], "that arm was not run"),
        (["--tdrs-corpus=other"], "the gate is set for another corpus"),
    ],
)
def test_an_idle_gate_is_not_evaluated_and_fails_strict(project, arguments, why):
    project.fill(3, "other")
    project.configure("gates.mine.min_cells = 40")
    assert project.accept(*arguments).says(why).gate == "not-evaluated"
    project.run(*arguments, "--tdrs-strict").red(why)


def test_a_gate_for_another_model_is_not_evaluated(project, server, monkeypatch):
    project.use_model(server, "gates.'one_shot@small'.min_cells = 40")
    project.record().red("39 right cells of 39, required at least 40")
    monkeypatch.setenv("TDRS_MODEL", "other")
    monkeypatch.setenv("TDRS_BASE_URL", server.base_url)
    assert project.record().green("the gate names another model").gate == "not-evaluated"


def test_another_arms_pass_does_not_cover_a_model_with_no_gate(project, server, monkeypatch):
    gates = "gates.mine.min_whole = 3\ngates.'one_shot@small'.min_whole = 3"
    project.use_model(server, gates)
    monkeypatch.setenv("TDRS_MODEL", "other")
    monkeypatch.setenv("TDRS_BASE_URL", server.base_url)
    both = ["--tdrs-arm=mine", "--tdrs-arm=one_shot"]
    assert project.record(*both).green("Gate: not evaluated").gate == "not-evaluated"
    assert project.run(*both, "--tdrs-min-cells=1").green().gate == "passed"
    assert project.run("--tdrs-arm=mine").green().gate == "passed"


def test_beating_the_floor_needs_significance(project):
    project.run("--tdrs-beat-floor").red("3 against 1: won 2, lost 0, p = 0.5, no evidence")
    project.fill(20)
    project.run("--tdrs-beat-floor", "--tdrs-per-pack").green("significantly better")
    project.run("--tdrs-beat-floor", "--tdrs-per-pack", "--tdrs-arm=constant").red()


def test_counts_only_lets_the_gates_alone_judge(project):
    project.accept()
    project.spoil(FIRST)
    project.run("--tdrs-counts-only", "--tdrs-min-cells=38").green()
    project.run("--tdrs-counts-only", "--tdrs-min-cells=39").red()


@pytest.mark.parametrize(
    "gate", ["--tdrs-max-wrong=0", "--tdrs-min-cells=0", "--tdrs-min-whole=0%"]
)
def test_counts_only_needs_a_real_minimum(project, gate):
    project.run("--tdrs-counts-only", gate).refused("needs a minimum gate")


def test_counts_only_cannot_pass_with_nothing_judged(project):
    project.configure("gates.mine.min_cells = 39")
    project.accept()
    project.spoil(FIRST)
    project.run("--tdrs-counts-only", "-k", FIRST).red("not evaluated on a partial run")


def test_no_worse_than_needs_evidence_and_not_merely_none_against(project):
    twin = ["--tdrs-per-pack", "--tdrs-arm=mine", "--tdrs-arm=mine:read"]
    gate = "--tdrs-no-worse-than=mine:read"
    project.run(*twin, gate).red("3 against 3 whole packs", "required above -5")
    project.fill(20)
    run = project.run(*twin, gate, "--tdrs-margin=15%").green()
    assert [(c["arm"], c["title"]) for c in run.json["gate"]["checks"]] == [
        ("mine", "no_worse_than mine:read")
    ]
    project.run(*twin, gate, "--tdrs-margin=13%").red("a gap in rate of -13.9% at the low end")


def test_no_worse_than_in_the_settings(project):
    project.fill(20)
    more = "per_pack = true\ngates.{} = {{ no_worse_than = '{}', margin = '0%' }}"
    project.configure(more.format("mine", "memo"))
    assert project.run().green().gate == "passed"
    project.configure(more.format("memo", "mine"), arms=["mine", "memo"])
    project.run().red("memo no_worse_than mine:")
    assert project.run("--tdrs-arm=memo").green("mine was not run").gate == "not-evaluated"
    assert project.run("-k", "memo").green("partial run").gate == "not-evaluated"
    project.run("--tdrs-arm=memo", "--tdrs-strict").red("mine was not run")


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("--tdrs-no-worse-than=mien", "unknown arm mien"),
        ("--tdrs-no-worse-than=mine", "with itself alone"),
        ("--tdrs-no-worse-than=reader", "reader, which is not run"),
        ("--tdrs-margin=5%", "a margin needs no_worse_than"),
        ("--tdrs-margin=5", 'Write it as in "5%"'),
    ],
)
def test_a_comparison_that_could_never_be_made_is_an_error(project, option, said):
    project.run(option).refused(said)


def test_packs_of_one_account_are_one_piece_of_evidence(project):
    project.fill(20)
    for number, path in enumerate(sorted(project.root.glob("corpus/*.txt"))):
        path.write_text(re.sub(r"TRA-26-\d+", f"TRA-26-000{number % 4}", path.read_text()))
    run = project.run("--tdrs-beat-floor", "--tdrs-per-pack").red("p = 0.12")
    assert run.arm["versus_floor"]["clusters"] == 4
    assert run.arm["clusters"]["REQ-0006"] == SECOND
