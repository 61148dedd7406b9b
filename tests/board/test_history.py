"""The ledger's history on the page."""

import re

import pytest
from playwright.sync_api import expect

from pytest_tdrs.cli.main import main
from tests.board.runs import project_in, run_in

PLAN = ("seal", "plan", "--operator=Risk", "--max-calls=0", "--allow-host=127.0.0.1")


@pytest.fixture
def root(tmp_path, monkeypatch):
    """Three runs under one key, of which the first is retired, then one under another."""
    root = project_in(tmp_path / "project", ["domain"], "gates.domain.min_cells = 1", packs=2)
    monkeypatch.chdir(root)
    retire = ("retire", "2", "--operator=Risk", "--reason=<b>A label</b> was wrong")
    for words in (PLAN, *[("seal", "run")] * 3, retire):
        assert main(words) == 0
    key = root / "corpus/gold.jsonl"
    key.write_text(key.read_text().replace("restatement_supersedes", "another_case"))
    for words in (PLAN, ("seal", "run")):
        assert main(words) == 0
    return root


def test_runs_are_grouped_and_a_retired_one_keeps_its_figure(show, root):
    run = run_in(root)
    tab = show(run, "#record", ledger=root / "snapshots/ledger")
    expect(tab.locator("#this-run")).to_contain_text("Not sealed.")
    expect(tab.locator("#this-run")).to_contain_text("Another run that is there, 0007-run, had the")
    groups = tab.locator(".sealed")
    expect(groups).to_have_count(2)
    retired = groups.first.locator(".retired")
    expect(retired).to_contain_text("Retired: <b>A label</b> was wrong")
    expect(retired).to_contain_text(f"domain: {run.arms['domain'].whole} of 2 whole")
    expect(tab.locator(".change")).to_have_count(1)
    expect(groups.first.locator("tbody tr").last).to_contain_text("+0 whole and +0 right")

    other = show(run_in(root, arms=["memo"]), "#record", ledger=root / "snapshots/ledger")
    expect(other.locator("#this-run")).not_to_contain_text(re.compile("Another run|passed|Signed"))


def test_a_broken_ledger_is_shown_and_loses_nothing_else(show, root):
    (root / "snapshots/ledger/0003-run/record.json").write_text("{}")
    tab = show(run_in(root), ledger=root / "snapshots/ledger")
    expect(tab.locator(".arm")).to_have_count(1)
    tab.get_by_role("link", name="The ledger is broken").click()
    expect(tab.locator("#record .notice")).to_contain_text("0003-run/record.json")
    expect(tab.locator(".sealed")).to_have_count(0)
