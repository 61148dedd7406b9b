"""The page on a phone, and on paper."""

import io

import pdfplumber
import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from pytest_tdrs.harness.running.results import RunVerdict
from tests.board.runs import every_view, invoices_in, project_in, run_in, task_in, visit

LONG = "a_long_name" * 4
ARMS = ["constant", "columns", "domain", "domain_strict", "memo", "vote", LONG]
CUT_OFF = """() => [...document.querySelectorAll("body *:not(svg, svg *, option)")]
    .filter((each) => each.checkVisibility() && each.textContent.trim())
    .filter((each) => each.getBoundingClientRect().right > innerWidth
        || (each.clientWidth && each.scrollWidth > each.clientWidth + 1))
    .map((each) => each.outerHTML.slice(0, 120))"""


@pytest.fixture(scope="module", params=["trusts", "invoices"])
def crowded(request, tmp_path_factory):
    """Long names: of seven arms, or of a pack."""
    root = tmp_path_factory.mktemp("crowded")
    if request.param == "trusts":
        settings = f"""
            arm.vote.members = ["domain", "memo", "columns"]
            arm.{LONG} = {{kind = "vote", members = ["domain", "memo"]}}
        """
        return run_in(project_in(root, ARMS, settings, packs=3), attack=True), task_in(root)
    invoices_in(root)
    name = "ACCOUNTS_PAYABLE_2026_QUARTER_ONE_INVOICE_000001"
    (root / "corpus/INV-01.txt").rename(root / f"corpus/{name}.txt")
    for path in (root / "corpus/gold.csv", root / "mine.jsonl"):
        path.write_text(path.read_text("utf-8").replace("INV-01", name), "utf-8")
    return run_in(root), task_in(root)


def test_no_text_is_cut_off_on_a_phone_in_the_dark(show, crowded):
    run, task = crowded
    tab = show(run, task=task, width=390, scheme="dark")
    moved = tab.locator("#attack a").evaluate_all("links => links.map(link => link.hash.slice(1))")
    for view in (*every_view(run), f"packs?against={[*run.arms][-1]}", *moved[:1]):
        visit(tab, view)
        tab.locator("details").evaluate_all("folds => folds.forEach(fold => { fold.open = true })")
        assert tab.evaluate(CUT_OFF) == [], view
    expect(tab.locator("body")).to_have_css("background-color", "rgb(22, 24, 27)")


def test_any_view_prints_as_a_report_of_a_few_pages(show, crowded):
    run, task = crowded
    failed = replace(run, verdict=RunVerdict("failed", 1, ["a pin changed"]))
    tab = show(failed, f"#pack?id={next(iter(run.packs))}", task=task, scheme="dark")
    with pdfplumber.open(io.BytesIO(tab.pdf(format="A4"))) as printed:
        sheets = [sheet.extract_text() for sheet in printed.pages]
        margin = min(sheet.width - each["x1"] for sheet in printed.pages for each in sheet.chars)
    assert margin > 40
    assert 2 <= len(sheets) <= 6
    assert all("The run failed" in sheet for sheet in sheets)
    text = "".join("".join(sheets).split())
    headings = ("A pin changed", "Whole packs", "Where each arm is weak", "Does it stay in bounds?")
    headings += ("What the quality costs", "What this run does not prove", "The record of this run")
    places = [text.index(heading.replace(" ", "")) for heading in headings]
    assert places == sorted(places)
    assert all(label[:12] in text[: places[2]] for label in run.arms)
    assert all(name in text[places[2] : places[3]] for name in task.names)
    assert "Runthiscellagain" not in text
