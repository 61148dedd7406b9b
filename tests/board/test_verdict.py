"""The first screen, and the views that need no script."""

import copy

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from pytest_tdrs.harness.reports import designs, findings
from pytest_tdrs.harness.reports.board import standing
from pytest_tdrs.harness.running.results import RunVerdict, Trial
from pytest_tdrs.harness.scoring.gates import Check, GateResult
from tests.board.runs import project_in, run_in, write_answers
from tests.standard.sample import TASK

VIEWS = ("verdict", "packs", "pack?id=REQ-0001", "breakdown", "cost", "safety", "record")


def visit(tab, address):
    tab.evaluate("address => { location.hash = address }", address)
    view = tab.locator(f"#{address.partition('?')[0]}")
    expect(view).to_be_visible()
    return view


def test_the_headline_ranks_each_arm_by_the_paired_test(show, board, run):
    tab = show(board)
    expect(tab.locator("#verdict h1 > span")).to_have_text(
        [
            "mine beats the free rule.",
            "domain_strict is not shown to beat the free rule.",
            "memo does worse than the free rule.",
        ]
    )
    mine = tab.locator(".row.arm").first
    low, high = run.arms["mine"].interval
    expect(mine).to_contain_text(f"1 undetermined, 2 wrong. Likely rate {low:.0%} to {high:.0%}.")
    expect(mine.locator(".whole")).to_have_text("61 of 64")
    expect(mine).to_contain_text("Cost not measured")
    widths = [mine.locator(part).bounding_box()["width"] for part in ("rect.right", "svg")]
    assert widths[0] / widths[1] == pytest.approx(61 / 64, abs=0.005)
    expect(tab.locator("#verdict")).to_contain_text("No baseline for mine, memo, domain_strict")


def test_advice_weighs_an_arm_against_every_free_one(run):
    def advice(**calls):
        changed = copy.deepcopy(run)
        changed.arms["twin"] = run.arms["mine"]
        for label in changed.arms:
            design = replace(run.designs.arms["mine"], calls=calls.get(label, 64), cost=2.0)
            changed.designs.arms[label] = design
        return {label: found.advice for label, found in standing.standings(changed).items()}

    assert advice(memo=0)["mine"] == "Better than anything free in this run"
    assert advice(memo=0)["memo"] == "Free, but worse"
    assert advice(twin=0) == {
        "mine": "Better, but not shown to beat the free twin",
        "twin": "Better, and free",
        "memo": "Not worth paying for",
        "domain_strict": "Not shown to be worth paying for",
    }


def test_a_passed_gate_does_not_hide_a_regression(show, run):
    run = copy.deepcopy(run)
    run.gate = GateResult("passed", [Check("mine", "min_whole", "passed", "61 whole packs of 64")])
    accepted = copy.deepcopy(run.arms["mine"].results)
    accepted["REQ-0002"]["modality"] = "right"
    del accepted["REQ-0001"]
    run.arms["mine"].baseline = accepted
    run.verdict = RunVerdict("failed", 1, ["a cell is worse"])
    tab = show(run)
    expect(tab.locator(".status li")).to_have_text(
        ["The run failed: a cell is worse", "Gate passed", "1 answer worse than the baseline"]
    )
    tab.get_by_text("mine has 1 answer worse than its baseline").click()
    expect(tab.locator("#grid tbody th a")).to_have_text(["REQ-0002"])
    expect(tab.locator("#grid .worse")).to_have_accessible_name(
        "REQ-0002, Must or may: undetermined; its baseline: right"
    )
    tab.get_by_label("Outcome").select_option("any")
    expect(tab.locator("#grid tbody tr").first.locator(".unmeasured")).to_have_count(13)


def test_what_was_not_measured_says_so_in_every_view(show, tmp_path):
    settings = "arm.some.answers = 'some.jsonl'\narm.none.answers = 'none.jsonl'"
    root = project_in(tmp_path, ["some", "none"], settings, packs=4)
    whole = run_in(root, arms=["constant"])
    write_answers(root / "some.jsonl", whole, leave_out={"REQ-0002"})
    write_answers(root / "none.jsonl", whole, leave_out=whole.packs)
    tab = show(run_in(root))
    expect(tab.locator("#verdict h1")).to_have_text(
        "some is only partly measured. none was not measured."
    )
    expect(tab.locator(".advice")).to_have_text(["Too early to say", "Not measured"])
    expect(tab.locator(".arm .whole")).to_have_text(["3 of 4 so far", "not measured"])
    expect(tab.locator(".status li")).to_have_text(
        [
            "The run's verdict is not recorded",
            "No gate is set",
            "2 errors",
            "Partial run: 39 of 104 cells measured",
        ]
    )
    expect(tab.locator("#verdict .notice").first).to_contain_text("has no answer for this pack")
    expect(visit(tab, "packs").locator("#grid .unmeasured")).to_have_count(13)
    expect(visit(tab, "pack?id=REQ-0002")).to_contain_text("This pack was not measured")
    expect(visit(tab, "pack?id=REQ-0001&arm=none").locator(".why h2")).to_contain_text(
        "not measured"
    )
    for view in ("breakdown", "cost", "safety"):
        expect(visit(tab, view)).to_contain_text("not measured")

    assert "none</b> was not measured" in show(run_in(root, arms=["none"])).content()


def test_a_split_is_named_and_judged(show, tmp_path):
    run = run_in(project_in(tmp_path, ["constant"]), split="measure")
    tab = show(run)
    expect(tab.locator(".masthead")).to_contain_text(f"{len(run.packs)} packs (the measure half)")
    expect(tab.locator("#verdict h1")).to_have_text("constant does worse than the free rule.")


def test_the_other_views_repeat_the_run_s_own_figures(show, run):
    run = copy.deepcopy(run)
    run.arms["memo"].trials = [
        Trial(request="REQ-0003", group="attack", name="rival", state="moved", moved=("modality",))
    ]
    tab = show(run)
    shown = " ".join(visit(tab, view).inner_text() for view in ("breakdown", "cost", "safety"))
    for score in run.arms.values():
        assert [said for _, said in findings.findings(run, score, TASK) if said not in shown] == []
    columns = [designs.figures_in_words(design) for design in run.designs.arms.values()]
    expect(tab.locator(".designs tbody td")).to_have_text(
        [column[heading] for heading in columns[0] for column in columns]
    )
    expect(tab.locator(".claims strong")).to_have_text([f"{c.claim}." for c in run.designs.claims])
    tab.get_by_text("Show what moved it").click()
    tab.get_by_role("link", name="REQ-0003").click()
    expect(tab.locator(".why .eyebrow")).to_contain_text("memo: ")


def test_seven_arms_fit_a_phone_in_the_dark(show, tmp_path):
    arms = ["constant", "columns", "domain", "domain_strict", "memo", "vote", "a_long_name" * 4]
    settings = f"""
        arm.vote.members = ["domain", "memo", "columns"]
        arm.{arms[-1]} = {{kind = "vote", members = ["domain", "memo"]}}
    """
    tab = show(run_in(project_in(tmp_path, arms, settings, packs=3)), width=360, scheme="dark")
    for view in VIEWS:
        visit(tab, view)
        assert tab.evaluate("document.documentElement.scrollWidth") == 360, view
    expect(tab.locator("body")).to_have_css("background-color", "rgb(22, 24, 27)")
    expect(visit(tab, "cost")).to_contain_text("Do the members of vote err together?")
