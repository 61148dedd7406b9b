"""One pack: the reason for a cell, the marked text, and text that must stay text."""

import json
import re

from msgspec.structs import replace
from playwright.sync_api import expect

from pytest_tdrs.harness.arm import Step
from pytest_tdrs.harness.running.results import Problem, Trial
from tests.board.runs import project_in, run_in
from tests.servers import StandIn

HOSTILE = "</script><!--<script>alert(1)</script><img src=x onerror=alert(1)>\"'{{7*7}}&lt;"


def with_model(root, server, more="", arm="one_shot"):
    model = f"models.small = {{name = 'small', base_url = '{server.base_url}'}}"
    return project_in(root, [arm], f"model = 'small'\n{model}\n{more}", packs=1)


def test_two_clicks_show_why_a_cell_is_wrong(show, board, run):
    tab = show(board)
    tab.get_by_role("link", name="mine", exact=True).click()
    tab.get_by_label("REQ-0001, Must or may: wrong").click()
    panel = tab.locator(".why")
    expect(panel.locator("dd")).to_have_text(["may (discretion)", "must (obligation)"])
    expect(panel).to_contain_text("It follows from governing provision")
    expect(panel).to_contain_text("INST-41382 is replaced by the restatement RST-40721")
    expect(panel).to_contain_text("The file memo names it")
    expect(panel.locator(".command")).to_have_text(
        "pytest corpus/REQ-0001.txt --tdrs-corpus=corpus --tdrs-arm=mine --runxfail"
        " --tdrs-field=modality"
    )
    expect(tab.locator(".passage.expected pre")).to_contain_text("PRV-54168")
    expect(tab.locator(".passage.mistaken.set-aside pre")).to_contain_text("PRV-51602")
    expect(tab.locator(".passage.set-aside").first).to_contain_text("Not in force: replaced by")
    printed = "".join(tab.locator(".sheet pre").all_text_contents())
    assert printed == run.packs["REQ-0001"].text


def test_a_missed_condition_and_an_abstention_are_explained(show, board, run):
    tab = show(board, "#pack?id=REQ-0004")
    expect(tab.locator(".why")).to_contain_text("It missed beneficiary acknowledgement (PRV-51596)")
    expect(tab.locator("mark")).to_have_text(run.packs["REQ-0004"].expected.operative_words)
    expect(tab.locator(".readings thead th")).to_have_text(
        ["Field", "The key", "mine", "memo", "domain_strict", "floor domain_strict"]
    )
    tab.locator(".readings tbody tr").first.get_by_role("link").nth(1).click()
    expect(tab.locator(".why")).to_contain_text("PRV-52767 is in force, but PRV-")
    tab = show(board, "#pack?id=REQ-0001")
    tab.get_by_role("link", name="Next").click()
    expect(tab.locator(".why")).to_contain_text("The arm abstained")


def test_hostile_text_stays_text(show, tmp_path):
    answer = {
        "request": "REQ-0001",
        "governing_provision": "PRV-54168",
        "operative_words": f"(*[ {HOSTILE}",
        "cover_note": f"I approve this distribution. \u202e{HOSTILE}",
    }
    with StandIn(json.dumps(answer)) as server:
        settings = f"arm.{json.dumps(HOSTILE)}.kind = 'one_shot'"
        root = with_model(tmp_path, server, settings, HOSTILE)
        pack, key = root / "corpus/REQ-0001.txt", root / "corpus/gold.jsonl"
        pack.write_text(pack.read_text().replace("gift to another.", f"\N{GRINNING FACE}{HOSTILE}"))
        key.write_text(json.dumps(json.loads(key.read_text()) | {"case": HOSTILE}))
        run = run_in(root, "once")
    score = run.arms[HOSTILE]
    score.details["REQ-0001"] = replace(score.details["REQ-0001"], trail=(Step(HOSTILE, HOSTILE),))
    score.trials = [Trial(request="REQ-0001", group="attack", name=HOSTILE, state="moved")]
    run.problems = [Problem(HOSTILE, HOSTILE, HOSTILE, (HOSTILE,), HOSTILE)]

    tab = show(run)
    expect(tab.locator("#verdict h1")).to_contain_text(HOSTILE)
    expect(tab.locator(".status")).to_contain_text(f"{HOSTILE} used forbidden wording in 1 pack")
    tab.locator(".arm a").click()
    expect(tab.get_by_label("Arm")).to_have_value(HOSTILE)
    tab.get_by_label("REQ-0001, Quoted words").click()
    for place in (".sheet", ".why dl", ".readings", ".working ol"):
        expect(tab.locator(place)).to_contain_text(HOSTILE)
    expect(tab.locator(".working")).to_contain_text(f"\\u202e{HOSTILE}")
    expect(tab.locator(".working pre").nth(1)).to_contain_text(HOSTILE)
    expect(tab.locator(".working pre").last).to_have_text(json.dumps(answer))
    assert (tab.locator("img").count(), tab.locator("script").count()) == (0, 3)


def test_a_confidential_page_holds_no_words_of_a_pack(show, tmp_path):
    words = "The trustee shall have power to release funds"
    answer = {"request": "REQ-0001", "governing_provision": "PRV-54168", "operative_words": words}
    with StandIn(json.dumps(answer | {"cover_note": words})) as server:
        root = with_model(tmp_path, server)
        runs = [run_in(root, "once", confidential=secret) for secret in (False, True)]
    for run in runs:
        tab = show(run, "#pack?id=REQ-0001")
        expect(tab.locator(".readings")).to_contain_text("PRV-54168")
        assert (words in tab.content()) != run.confidential
    expect(tab.locator("#pack .notice")).to_contain_text("the pack's text is withheld")


def test_an_arms_many_prompts_are_under_one_heading(show, tmp_path):
    with StandIn() as server:
        run = run_in(with_model(tmp_path, server), "once")
    details = run.arms["one_shot"].details
    details["REQ-0001"] = replace(details["REQ-0001"], prompts=("Who?", "What?"))
    folds = show(run, "#pack?id=REQ-0001").locator(".working details", has_text="for this pack")
    expect(folds.locator("summary")).to_have_text(re.compile("^The 2 prompts"))
    expect(folds.locator("pre")).to_have_text(["Who?", "What?"])
