import pytest

from pytest_tdrs.reports.board.why import reasons
from pytest_tdrs.run.results import PackRecord, Result
from pytest_tdrs.standard.recheck import recheck
from pytest_tdrs.standard.rulebook import shipped_rulebook
from tests.standard.sample import ANSWER, parsed


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[8] FILE MEMO\nSee PRV-11.", True),
        ("  [8] FILE MEMO\n  See prv\N{NON-BREAKING HYPHEN}11.", True),
        ("[8] FILE MEMO\nSee PRV-110.", False),
        ("PRV-11\n[8] FILE MEMO\nNothing.", False),
    ],
)
def test_the_memo_is_blamed_only_for_a_provision_that_it_names(text, named):
    right, wrong = (
        recheck(ANSWER | change, parsed(), shipped_rulebook())
        for change in ({}, {"governing_provision": "PRV-11"})
    )
    pack = PackRecord(path="", text_digest="", label_digest="", expected=right, text=f"\n{text}")
    said = reasons("governing_provision", Result(reading=wrong, cells={}), pack)
    assert any("memo names it" in reason for reason in said) == named
