import json

import pytest
from markdown_it import MarkdownIt

from pytest_tdrs.trust.generator.build import write_corpus


@pytest.fixture
def summary(pytester):
    write_corpus(pytester.path / "corpus", packs=8)

    def run(*options):
        pytester.runpytest("--tdrs-corpus=corpus", "--tdrs-markdown=out.md", *options)
        return (pytester.path / "out.md").read_text()

    return run


def test_it_leads_with_the_gate_and_has_the_counts_of_the_json(summary, pytester):
    text = summary("--tdrs-arm=memo", "--tdrs-min-cells=104", "--tdrs-json=out.json")
    arm = json.loads((pytester.path / "out.json").read_text())["arms"]["memo"]
    assert text.startswith("## TDRS-2026: run FAILED, gate FAILED\n")
    assert f"{arm['right']} right cells of 104, required at least 104" in text
    assert f"| memo | {arm['whole']} of 8 |" in text
    assert "| floor domain_strict |" in text


def test_a_partial_run_says_so_in_its_heading(summary):
    text = summary("--tdrs-arm=memo", "-k", "REQ-0001")
    assert text.startswith("## TDRS-2026: run passed, gate not evaluated, partial run\n")
    assert "13 of 104 cells measured" in text


def test_users_text_stays_text(summary, pytester):
    hostile = "<img src=x> [a](b) | **c** https://example.invalid @someone"
    key = pytester.path / "corpus" / "gold.jsonl"
    rows = [json.loads(line) | {"case": hostile} for line in key.read_text().splitlines()]
    key.write_text("\n".join(map(json.dumps, rows)))
    page = MarkdownIt().enable("table").render(summary("--tdrs-arm=memo"))
    cell = "&lt;img src=x&gt; [a](b) | **c** https:\u200b//example.invalid @\u200bsomeone"
    assert f"<td>{cell}</td>" in page
