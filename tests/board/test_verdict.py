"""The first screen, and the views that need no script."""

import copy
import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from pytest_tdrs.harness.reports import designs, findings
from pytest_tdrs.harness.reports.board import standing
from pytest_tdrs.harness.running.results import RunVerdict
from pytest_tdrs.harness.running.scopes import ranking_of
from pytest_tdrs.harness.scoring.gates import Check, GateResult
from tests.board.runs import project_in, run_in, visit, write_answers
from tests.standard.sample import TASK


def test_the_first_screen_ranks_the_arms_and_says_whether_the_lead_is_real(show, board, run):
    tab = show(board)
    headline = "mine leads at 61 of 64 packs whole, and beats the free rule."
    expect(tab.locator("#verdict h1")).to_have_text(headline)
    expect(tab.locator(".finding")).to_contain_text("Its lead over domain_strict is real")
    expect(tab.locator(".arm h3")).to_have_text(["mine", "domain_strict", "memo"])
    expect(tab.locator(".arm .rank")).to_have_text(["1", "2", "3"])
    expect(tab.locator(".arm").last).to_be_in_viewport(ratio=1)
    mine = tab.locator(".row.arm").first
    low, high = run.arms["mine"].interval
    expect(mine).to_contain_text(f"1 undetermined, 2 wrong. Likely rate {low:.0%} to {high:.0%}.")
    expect(mine.locator(".whole")).to_have_text("61 of 64")
    expect(mine).to_contain_text("Cost not measured")
    widths = [mine.locator(part).bounding_box()["width"] for part in ("rect.right", "svg")]
    assert widths[0] / widths[1] == pytest.approx(61 / 64, abs=0.005)
    expect(tab.locator("#verdict")).to_contain_text("No baseline for mine, memo, domain_strict")


@pytest.mark.parametrize(
    ("arms", "headline", "finding"),
    [
        (["memo", "domain"], "but is not shown to beat the free rule.", "may be luck."),
        (["domain", "twin"], "domain is level with twin", "No arm leads."),
    ],
)
def test_a_lead_that_is_small_or_none_is_not_called_real(show, tmp_path, arms, headline, finding):
    twin = "arm.twin = {kind = 'vote', members = ['domain', 'domain_strict']}"
    tab = show(run_in(project_in(tmp_path, arms, twin, packs=6)))
    expect(tab.locator("#verdict h1")).to_contain_text(headline)
    expect(tab.locator(".finding")).to_contain_text(finding)
    expect(tab.locator(".arm .rank")).to_have_text(["1=", "1="])


def test_advice_weighs_an_arm_against_every_free_one(run):
    def advice(**calls):
        changed = copy.deepcopy(run)
        changed.arms["twin"] = run.arms["mine"]
        changed.ranking = ranking_of(changed.arms)
        for label in changed.arms:
            design = replace(run.designs.arms["mine"], calls=calls.get(label, 64), cost=2.0)
            changed.designs.arms[label] = design
        return {label: found.advice for label, found in standing.standings(changed).items()}

    assert advice(memo=0)["mine"] == "Better than anything free in this run"
    assert advice(memo=0)["memo"] == "Worse than the free rule"
    assert advice(twin=0) == {
        "mine": "Not shown to beat twin, which is free",
        "twin": "Beats the free rule",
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
    expect(tab.locator("#state")).to_have_text("The run failed. A cell is worse.")
    expect(tab.locator(".status li")).to_have_text(["1 answer worse than the baseline"])
    tab.get_by_text("mine has 1 answer worse than its baseline").click()
    expect(tab.locator("#grid tbody th a")).to_have_text(["REQ-0002"])
    expect(tab.locator("#grid .worse")).to_have_accessible_name(
        "REQ-0002, modality: undetermined; its baseline: right"
    )
    tab.locator("#grid .worse").click()
    expect(tab.locator(".why dl")).to_contain_text("its baseline: rightanswer not recorded")
    tab.go_back()
    tab.get_by_label("Outcome").select_option("any")
    expect(tab.locator("#grid tbody tr").first.locator(".unmeasured")).to_have_count(13)


def test_what_was_not_measured_says_so_in_every_view(show, tmp_path):
    settings = "arm.some.answers = 'some.jsonl'\narm.none.answers = 'none.jsonl'"
    root = project_in(tmp_path, ["some", "none"], settings, packs=4)
    whole = run_in(root, arms=["constant"])
    write_answers(root / "some.jsonl", whole, leave_out={"REQ-0002"})
    write_answers(root / "none.jsonl", whole, leave_out=whole.packs)
    tab = show(run_in(root))
    expect(tab.locator("#verdict h1")).to_have_text("Too little was measured to rank the arms.")
    expect(tab.locator(".finding")).to_have_text(
        "some is only partly measured. none was not measured."
    )
    expect(tab.locator("#verdict .lede")).to_contain_text("this run reached 3 of the 4")
    expect(tab.locator(".advice")).to_have_text(["Too early to say", "Not measured"])
    expect(tab.locator(".arm .whole")).to_have_text(["3 of 4 so far", "not measured"])
    expect(tab.locator(".status li")).to_have_text(["2 errors"])
    expect(tab.locator("#verdict .notice").first).to_contain_text("has no answer for this pack")
    expect(visit(tab, "packs").locator("#grid .unmeasured")).to_have_count(13)
    expect(visit(tab, "pack?id=REQ-0002")).to_contain_text("This pack was not measured")
    visit(tab, "pack?id=REQ-0001&arm=none")
    expect(tab.locator(".why dl")).to_contain_text("none: not measured")
    expect(visit(tab, "packs?against=floor+memo")).to_contain_text("not tested")
    assert not re.search(r"\bp [=<]|Likely rate \d", tab.locator("main").text_content())
    for view in ("breakdown", "cost", "safety"):
        expect(visit(tab, view)).to_contain_text("not measured")

    assert "none was not measured" in show(run_in(root, arms=["none"])).content()


def test_a_split_is_named_and_judged(show, tmp_path):
    run = run_in(project_in(tmp_path, ["constant"]), split="measure")
    tab = show(run)
    expect(tab.locator(".masthead")).to_contain_text(f"{len(run.packs)} packs (the measure half)")
    expect(tab.locator("#verdict h1")).to_have_text("constant does worse than the free rule.")


def test_the_other_views_repeat_the_run_s_own_figures(show, board, run):
    tab = show(board)
    shown = " ".join(visit(tab, view).inner_text() for view in ("breakdown", "cost", "safety"))
    for score in run.arms.values():
        found = (said for _, said in findings.findings(run, score, TASK))
        assert [said for said in found if said.lower() not in shown.lower()] == []
    expect(tab.locator(".weakest dd").first).to_contain_text("modality (62 of 64)")
    rights = [str(run.arms[label].fields["conditions"].right) for label in run.ranking.ranks]
    expect(tab.locator("table.fields tbody tr").nth(5).locator(".gauge")).to_have_text(rights)
    columns = [designs.figures_in_words(design) for design in run.designs.arms.values()]
    expect(tab.locator(".designs tbody td")).to_have_text(
        [column[heading] for heading in columns[0] for column in columns]
    )


def test_a_field_has_the_name_that_the_terminal_gives_it(show, either):
    run, task = either
    tab, names = show(run, task=task), list(task.names)
    visit(tab, f"pack?id={next(iter(run.packs))}")
    for place in ("#grid .fields th span", "#pack .readings tbody th", "[name=field] option + *"):
        expect(tab.locator(place)).to_have_text(names)
    expect(tab.locator("table.fields tbody th")).to_contain_text(names)
