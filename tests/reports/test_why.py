import pytest

from pytest_tdrs.harness.pack import PackRecord, Passage, Section
from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.harness.reports.why import reasons
from pytest_tdrs.harness.running.results import Result
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from tests.standard.sample import ANSWER, TASK, parsed


def why(field, change, text="", kind="DISTRIBUTIVE", set_aside=None, doubts=()):
    right, wrong = (recheck(ANSWER | each, parsed(), shipped_rulebook()) for each in ({}, change))
    pack = PackRecord(
        path="",
        text_digest="",
        label_digest="",
        expected=right,
        text=f"\n{text}",
        passages={"PRV-11": Passage("AMD-1", 1, 2, kind)},
        sections={"AMD-1": Section(1, set_aside)},
    )
    result = Result(reading=wrong, cells=dict.fromkeys(TASK.names, "right"), doubts=doubts)
    return " ".join(reasons(TASK.by_name[field], result, pack, TASK.explainer, str))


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
    said = why("governing_provision", {"governing_provision": "PRV-11"}, text)
    assert ("memo names it" in said) == named


@pytest.mark.parametrize(
    ("printed", "said"),
    [
        ({"set_aside": "a draft"}, "PRV-11 is not in force: AMD-1 is a draft."),
        ({"kind": "PURPOSE"}, "PRV-11 is PURPOSE, not DISTRIBUTIVE."),
        ({"kind": None}, "It chose PRV-11. By the key,"),
    ],
)
def test_why_the_provision_named_does_not_govern(printed, said):
    assert why("governing_provision", {"governing_provision": "PRV-11"}, **printed).startswith(said)


def test_an_arm_that_named_no_usable_provision_is_not_said_to_have_found_it():
    assert "found the right provision" in why("modality", {"modality": None})
    unnamed = why("modality", {"modality": None, "governing_provision": "INST-0"})
    assert unnamed.startswith("Its provision is undetermined")


def test_an_abstention_gives_only_the_doubts_that_bear_on_its_field():
    doubts = [Doubt("PRV-11", fact, "unclear", "words") for fact in ("modality", "covers_class")]
    doubts += [Doubt(f"PRV-{n}", "modality", "unclear", "words") for n in (11, 12, 13)]
    assert why("modality", {"modality": "UNDETERMINED"}, doubts=tuple(doubts)) == (
        "The arm abstained rather than guess."
        ' It was unsure whether PRV-11 says must or may (unclear): "words"'
        ' It was unsure whether PRV-12 says must or may (unclear): "words"'
        " It was unsure about PRV-13 too."
    )
