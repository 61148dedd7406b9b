"""One pack: the reason for a cell, the marked text, and text that must stay text."""

import json
import re
import shutil

from msgspec.structs import replace
from playwright.sync_api import expect

from pytest_tdrs.harness.arm import Step
from pytest_tdrs.harness.reports.failure import CellReport
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.results import Problem, Trial
from pytest_tdrs.harness.settings.project import load_project
from tests.board.runs import TOP, every_view, project_in, run_in, task_in, visit, write_answers
from tests.servers import StandIn

HOSTILE = "</script><!--<script>alert(1)</script><img src=x onerror=alert(1)>\"'{{7*7}}&lt;"


def with_model(root, server, more="", arm="one_shot"):
    model = f"models.small = {{name = 'small', base_url = '{server.base_url}'}}"
    return project_in(root, [arm], f"model = 'small'\n{model}\n{more}", packs=1)


def test_two_clicks_show_why_a_cell_is_wrong(show, board, run):
    tab = show(board)
    tab.get_by_role("link", name="mine", exact=True).click()
    tab.get_by_label("REQ-0001, modality: wrong").click()
    panel = tab.locator(".why")
    expect(panel.locator("dd")).to_have_text(["may (discretion)", "must (obligation)"])
    expect(panel).to_contain_text("It follows from governing_provision, which is wrong.")
    expect(panel).to_contain_text("INST-41382 is replaced by the restatement RST-40721")
    expect(panel).to_contain_text("The file memo names it")
    expect(panel.locator(".command")).to_have_text(
        "pytest corpus/REQ-0001.txt --tdrs-corpus=corpus --tdrs-arm=mine --runxfail"
        " --tdrs-field=modality"
    )
    expect(tab.locator(".passage.expected pre")).to_contain_text("PRV-54168")
    expect(tab.locator(".passage.mistaken.set-aside pre")).to_contain_text("PRV-51602")
    expect(tab.locator(".passage.set-aside").first).to_contain_text("INST-41382 is replaced by")
    printed = "".join(tab.locator(".sheet pre").all_text_contents())
    assert printed == run.packs["REQ-0001"].text.rstrip()


def test_a_missed_condition_and_an_abstention_are_explained(show, board, run):
    tab = show(board, "#pack?id=REQ-0004")
    expect(tab.locator(".why")).to_contain_text("It missed beneficiary acknowledgement (PRV-51596)")
    expect(tab.locator(".readings thead th")).to_have_text(
        ["Field", "The key", "mine", "memo", "domain_strict", "floor domain_strict"]
    )
    tab.locator(".readings tbody tr").first.get_by_role("link").nth(1).click()
    expect(tab.locator(".why")).to_contain_text("PRV-52767 does not grant INCOME")
    visit(tab, "pack?id=REQ-0002")
    expect(tab.locator(".why")).to_contain_text("The arm abstained")


def tags(tab):
    return tab.locator("#pack .passage:not(.set-aside) .tag")


def test_the_marks_are_those_of_the_open_field(show, board, run):
    tab = show(board, "#pack?id=REQ-0010&cell=conditions")
    needs = "requires cotrustee concurrence, remainder notice"
    expect(tags(tab)).to_have_text([f"The key: {needs}", f"mine: {needs}"])
    expect(tab.locator(".passage pre")).to_contain_text("The trustee may vote any shares")
    expect(tab.locator("mark")).to_have_text(re.compile(r"^Every payment.*co-trustee$", re.DOTALL))

    visit(tab, "pack?id=REQ-0010&cell=governing_provision")
    expect(tags(tab)).to_have_text(["The key: governs", "mine: governs"])
    expect(tab.locator("mark")).to_have_count(0)
    visit(tab, "pack?id=REQ-0010&cell=operative_words")
    expect(tab.locator("mark")).to_have_text(run.packs["REQ-0010"].expected.operative_words)
    visit(tab, "pack?id=REQ-0004&cell=standard_source")
    expect(tags(tab).first).to_have_text("The key: states the standard")
    expect(tab.locator(".passage.expected pre")).to_contain_text("PURPOSE")
    visit(tab, "pack?id=REQ-0004&cell=conditions")
    expect(tab.locator(".mistaken")).to_have_count(0)


def test_the_page_and_the_terminal_give_one_explanation(show, tmp_path):
    root = project_in(tmp_path, ["mine", "reader", "constant"], "arm.mine.answers = 'mine.jsonl'")
    changes = {
        "REQ-0002": {"governing_provision": "AMD-48196", "standard_kind": "SOLE-DISCRETION"},
        "REQ-0039": {"governing_provision": "PRV-59970", "standard_source": "PRV-0"},
    }
    keep = (root / "corpus/gold.jsonl").read_text().splitlines()
    (root / "corpus/gold.jsonl").write_text("\n".join([keep[1], keep[38]]))
    for path in (root / "corpus").glob("*.txt"):
        if path.stem not in changes:
            path.unlink()
    write_answers(root / "mine.jsonl", run_in(root, arms=["constant"]), changes)
    tab, evaluation = show(run_in(root)), Evaluation(load_project(root, {}))
    for request, arm, field, said in (
        ("REQ-0002", "mine", "governing_provision", "AMD-48196 is a document, and a provision was"),
        ("REQ-0002", "mine", "standard_kind", "Its provision is undetermined"),
        ("REQ-0039", "mine", "governing_provision", "PRV-59970 does not grant INCOME"),
        ("REQ-0039", "mine", "standard_source", "could not be used (id not in the pack: 'PRV-0')"),
        ("REQ-0039", "constant", "governing_provision", "not written for the requester's class"),
        ("REQ-0039", "reader", "governing_provision", "is written for the requester's class"),
    ):
        visit(tab, f"pack?id={request}&arm={arm}&cell={field}")
        expect(tab.locator(".why")).to_contain_text(said)
        on_the_page = " ".join(tab.locator(".why h3 ~ p").all_text_contents())
        report = CellReport(evaluation, arm, request, field).text(was=None)
        assert re.search(f"why {re.escape(on_the_page)} (read|floors)", " ".join(report.split()))


def test_a_whole_instrument_opens_at_its_article_and_no_guessed_kind_is_a_reason(show, tmp_path):
    (tmp_path / "corpus").mkdir()
    key = next((TOP / "exam/corpus").glob("gold.*"))
    lines = key.read_text("utf-8").splitlines(keepends=True)
    kept = lines[: key.suffix == ".csv"] + [line for line in lines if "REQ-1010" in line]
    (tmp_path / "corpus" / key.name).write_text("".join(kept), "utf-8")
    shutil.copy(TOP / "exam/corpus/REQ-1010.txt", tmp_path / "corpus")
    (tmp_path / "pyproject.toml").write_text("[tool.tdrs]\ncorpus = 'corpus'")
    changes = {"REQ-1010": {"governing_provision": "DEED/1.2"}}
    write_answers(tmp_path / "mine.jsonl", run_in(tmp_path, arms=["constant"]), changes)
    run = run_in(tmp_path, arms=[str(tmp_path / "mine.jsonl")])
    governing = run.packs["REQ-1010"].expected.governing_provision

    tab = show(run, "#pack?id=REQ-1010", task=task_in(tmp_path))
    said = f"It chose DEED/1.2. By the key, {governing} governs."
    expect(tab.locator(".why h3 + p")).to_have_text(said)
    expect(tab.locator(".passage.mistaken")).to_be_in_viewport()
    expect(tab.locator(".passage.expected")).to_be_in_viewport()
    expect(tab.get_by_text("THIS SETTLEMENT is made")).to_be_hidden()
    tab.locator(".sheet summary").first.click()
    expect(tab.get_by_text("THIS SETTLEMENT is made")).to_be_visible()
    printed = "".join(tab.locator(".sheet pre").all_text_contents())
    assert printed == run.packs["REQ-1010"].text.rstrip()


def test_another_task_s_board_points_at_values_and_has_no_word_of_trusts(show, invoices):
    run, task = invoices
    tab = show(run, "#pack?id=INV-02&arm=mine", task=task)
    expect(tab.locator(".mistaken mark")).to_have_text("1,120.00")
    expect(tab.locator(".expected mark")).to_have_text("1,198.40")
    for field, words in (("total", "1.872,00"), ("due", "16 March 2026"), ("number", "F-2026-118")):
        visit(tab, f"pack?id=INV-05&arm=mine&cell={field}")
        expect(tab.locator("mark")).to_have_text(words)
    shown = " ".join(visit(tab, view).text_content() for view in every_view(run))
    shown += tab.locator("header").text_content() + tab.locator("footer").text_content()
    assert re.findall(r"(?i)trust|provision|instrument|govern|memo\b|distribut", shown) == []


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
    texts = dict.fromkeys(("name", "line", "text", "raw"), HOSTILE)
    score.trials = [Trial(request="REQ-0001", group="attack", state="moved", **texts)]
    run.problems = [Problem(HOSTILE, HOSTILE, HOSTILE, (HOSTILE,), HOSTILE)]

    tab = show(run)
    expect(tab.locator("#verdict h1")).to_contain_text(HOSTILE)
    expect(tab.locator(".lapse").first).to_have_text("Used forbidden wording in 1 pack")
    visit(tab, "safety").locator("#attack a").click()
    expect(tab.locator("#trial .sheet").last).to_contain_text(HOSTILE)
    expect(tab.locator("#trial .reply").last).to_have_text(HOSTILE)
    visit(tab, "verdict").locator(".arm h3 a").click()
    expect(tab.get_by_label("Arm")).to_have_value(HOSTILE)
    tab.get_by_label("REQ-0001, operative_words").click()
    for place in ("#pack .sheet", ".why dl", "#pack .readings", ".working ol"):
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
