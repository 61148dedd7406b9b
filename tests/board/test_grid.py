"""The grid: filters, differences, the address and the keyboard."""

import re

from msgspec.structs import replace
from playwright.sync_api import expect

from pytest_tdrs.harness.reports.board.page import page
from pytest_tdrs.harness.scoring.graders import is_regression
from tests.standard.sample import TASK


def rows(tab):
    return tab.locator("#grid tbody th a")


def test_each_outcome_has_a_sign_of_its_own(show, board, run):
    tab, score = show(board, "#packs"), run.arms["mine"]
    signs = "".join(tab.locator("#grid .cell").all_text_contents())
    assert [*map(signs.count, "✓✕?")] == [score.right, score.wrong, score.undetermined]


def test_filters_combine_and_the_address_keeps_them(show, board, run):
    tab = show(board, "#packs")
    tab.get_by_label("Arm").select_option("memo")
    tab.locator("[name=family]").select_option("memo_decoy")
    tab.locator("[name=field]").select_option("modality")
    tab.get_by_label("Outcome").select_option("wrong")
    wanted = [
        request
        for request, cells in run.arms["memo"].results.items()
        if cells["modality"] == "wrong" and "memo_decoy" in run.packs[request].families
    ]
    expect(rows(tab)).to_have_text(wanted)
    tab.reload()
    expect(rows(tab)).to_have_text(wanted)
    expect(tab.get_by_role("status")).to_have_text(f"{len(wanted)} of 64 packs.")

    case = run.packs[wanted[0]].case
    tab.locator("[name=case]").select_option(case)
    expect(rows(tab)).to_have_text([r for r in wanted if run.packs[r].case == case])
    tab.get_by_label("Pack id").fill(f" {wanted[0].lower()}")
    expect(rows(tab)).to_have_text(wanted[:1])
    tab.get_by_label("Pack id").fill(".*")
    tab.get_by_text("Clear the filters").click()
    expect(rows(tab)).to_have_count(64)


def test_a_difference_follows_the_regression_rule(show, board, run):
    tab = show(board, "#packs?arm=mine&against=floor+domain")
    ours, theirs = run.arms["mine"], run.floors["domain"]
    pairs = [(theirs.results[r][f], now) for r, c in ours.results.items() for f, now in c.items()]
    worse = sum(is_regression(*pair) for pair in pairs)
    expect(tab.locator("#grid .worse")).to_have_count(worse)
    expect(tab.locator("#grid .better")).to_have_count(sum(is_regression(b, a) for a, b in pairs))
    expect(tab.locator("#comparison")).to_contain_text(str(ours.versus(theirs)))
    expect(tab.locator("#comparison")).to_contain_text(f"{worse} cells worse")
    tab.get_by_label("Compared with").select_option("its baseline")
    expect(tab.locator("#comparison")).to_contain_text("mine has no baseline")


def test_a_comparison_lists_the_packs_won_and_lost_and_opens_both_readings(show, either):
    run, task = either
    [test] = [p.paired for p in run.ranking.pairs if p.theirs in ("domain_strict", "patterns")]
    other = "domain_strict" if task is TASK else "patterns"
    ours, theirs = run.arms["mine"].wholes(), run.arms[other].wholes()
    tab = show(run, f"#packs?arm={other}&against=mine", task=task)
    expect(tab.locator("#comparison")).to_contain_text(f"won {test.lost}, lost {test.won}")
    for words, count, side in (("won", test.lost, theirs), ("lost", test.won, ours)):
        tab.get_by_role("link", name=re.compile(f"^{count} packs? {words}")).click()
        expect(rows(tab)).to_have_text([r for r in ours if ours[r] != theirs[r] and side[r]])

    request = rows(tab).first.text_content()
    rows(tab).first.click()
    field = next(f for f, cell in run.arms[other].results[request].items() if cell != "right")
    expect(tab.locator(".why h2")).to_contain_text(field)
    outcome = run.arms[other].results[request][field]
    expect(tab.locator(".why dt")).to_have_text(["The key", f"{other}: {outcome}", "mine: right"])
    said = [task.explainer.plainly(run.arms[a].details[request].reading[field]) for a in run.arms]
    assert tab.locator(".why dd").last.text_content() == said[[*run.arms].index("mine")]


def test_what_the_address_names_and_the_run_lacks_gets_a_message(show, either):
    run, task = either
    tab, pack = show(run, task=task), next(iter(run.packs))
    for address, kind, name in (
        ("packs?arm=__proto__", "arm", "__proto__"),
        (f"pack?id={pack}&arm=gone", "arm", "gone"),
        ("packs?against=left", "arm", "left"),
        ("packs?field=%", "field", "%"),
        (f"pack?id={pack}&cell=<b>", "field", "<b>"),
        ("packs?case=gone", "case", "gone"),
        ("packs?family=gone", "family", "gone"),
        ("packs?outcome=good", "outcome", "good"),
        ("pack?id=gone", "pack", "gone"),
        ("gone", "view", "gone"),
    ):
        tab.evaluate("address => { location.hash = address }", address)
        expect(tab.locator(".view:visible")).to_contain_text(f"has no {kind} named “{name}”")
    tab.locator("#missing").get_by_role("link", name="mine").click()
    expect(rows(tab)).to_have_count(len(run.packs))


def test_next_keeps_the_field_and_back_keeps_the_scroll(show, either):
    run, task = either
    tab, field, names = show(run, "#packs?arm=mine", task=task), task.names[2], [*run.packs]
    tab.set_viewport_size({"width": 1280, "height": 300})
    cell = tab.get_by_label(f"{names[-2]}, {field}:")
    cell.scroll_into_view_if_needed()
    scrolled = tab.evaluate("scrollY")
    assert scrolled > 300
    for leave in (tab.go_back, tab.get_by_role("link", name="All packs").click):
        cell.click()
        expect(tab.locator("#pack h1")).to_have_text(names[-2])
        assert tab.evaluate("scrollY") == 0
        leave()
        expect(cell).to_be_focused()
        assert tab.evaluate("scrollY") == scrolled
    cell.click()
    for step, request in (("Next", names[-1]), ("Previous", names[-2]), ("Previous", names[-3])):
        tab.get_by_role("link", name=step).click()
        expect(tab.locator("#pack h1")).to_have_text(request)
        expect(tab.locator(".why h2")).to_contain_text(field)


def test_the_keyboard_reaches_a_cell_and_comes_back_to_it(show, board):
    tab = show(board, "#packs?outcome=wrong")
    tab.get_by_label("Pack id").focus()
    for key in ("Tab", "ArrowDown", "End", *["ArrowLeft"] * 7, "Enter"):
        tab.keyboard.press(key)
    expect(tab.locator("#pack h1")).to_have_text("REQ-0004")
    expect(tab.locator(".why h2")).to_contain_text("conditions")
    tab.keyboard.press("Escape")
    expect(tab.locator(":focus")).to_have_accessible_name("REQ-0004, conditions: wrong")
    expect(tab).to_have_url(re.compile("outcome=wrong"))
    expect(tab.locator("#grid [tabindex='0']")).to_have_count(1)


def test_640_packs_fit_in_5_mb_and_are_drawn_a_hundred_at_first(show, run, tmp_path):
    # The copies lie further apart than gzip looks back, so they take the room of new packs.
    def tenfold(by_request):
        return {f"{r}-{copy}": value for copy in range(10) for r, value in by_request.items()}

    def grown(scores):
        return {
            name: replace(score, results=tenfold(score.results), details=tenfold(score.details))
            for name, score in scores.items()
        }

    large = replace(run, packs=tenfold(run.packs), arms=grown(run.arms), floors=grown(run.floors))
    html = page(large, TASK, tmp_path / "ledger")
    assert len(html.encode()) < 5_000_000
    tab = show(html, "#packs?family=memo_points_at_governing")
    expect(tab.get_by_role("status")).to_have_text("170 of 640 packs.")
    expect(rows(tab)).to_have_count(100)
    tab.locator("#grid-more a").click()
    expect(rows(tab)).to_have_count(170)
    last = rows(tab).last.text_content().removesuffix("-9")
    rows(tab).last.click()
    expect(tab.locator(".sheet")).to_contain_text(f"TRUST DISTRIBUTION REQUEST {last}")
