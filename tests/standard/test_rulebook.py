import runpy
from pathlib import Path

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arms.one_shot import OneShot
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.trust.arms.floors import domain_strict
from pytest_tdrs.trust.standard.answer import answer_schema
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.standard.rulebook import SHIPPED, load_rulebook
from pytest_tdrs.trust.task import task_under
from tests.standard.sample import RULEBOOK, edited, edited_rulebook, pack_with, parsed

DOCS = Path(__file__).parents[2] / "docs"
OWN_RULES = {
    '"INSTRUMENT-FILE"': '"DEED-BOX"',
    "[categories]\n": '[categories]\n"Pet care" = ["kennel", "vétérinaire"]\n',
    "[conditions]\n": '[conditions]\ncp-tax-clearance = ["the auditor\u2019s  clearance"]\n',
}
OWN_PACK = edited(
    {"INSTRUMENT-FILE": "DEED-BOX", "MEDICAL-CARE": "PET-CARE", "WRITTEN-REQUEST": "TAX-CLEARANCE"}
)


@pytest.fixture
def own(tmp_path):
    return edited_rulebook(tmp_path, OWN_RULES)


def test_the_prompt_and_the_schema_follow_a_users_rulebook(own):
    [prompt] = OneShot("one_shot", task_under(own), Model(name="any"), None).prompts(
        parsed(OWN_PACK, own)
    )
    for words in ("DEED-BOX or ACCOUNT-FILE", "PET-CARE (kennel, ", "CP-TAX-CLEARANCE (the aud"):
        assert words in prompt.stable
    assert "INSTRUMENT-FILE" not in prompt.stable
    assert "CP-TAX-CLEARANCE" in str(prompt.schema)
    assert "CP-TAX-CLEARANCE" not in str(answer_schema(RULEBOOK))


def test_the_floors_and_the_recheck_follow_a_users_rulebook(own):
    pack = pack_with(
        ("DISTRIBUTIVE", "The trustee may pay principal for any purpose."),
        ("DISTRIBUTIVE", "The trustee may pay principal for kennels on the auditor's clearance."),
        text=OWN_PACK,
        rulebook=own,
    )
    answer = domain_strict(pack, own).answer
    reading = recheck(answer, pack, own)
    assert (reading.governing_provision, reading.standard_reach) == ("PRV-2", "WITHIN-STATED-WORDS")
    assert [(c.condition, c.record) for c in reading.conditions] == [("CP-TAX-CLEARANCE", "CON-1")]
    assert recheck(answer, pack, RULEBOOK).conditions == "UNDETERMINED"


def test_a_pack_must_declare_the_scope_of_the_rulebook_in_use(own):
    with pytest.raises(TdrsError, match="DECLARED SCOPE disagrees"):
        parsed(rulebook=own)


def test_the_digest_follows_the_content_and_not_how_it_was_saved(own, tmp_path):
    path = tmp_path / "saved.toml"
    text = "# Ours.\n" + SHIPPED.read_text(encoding="utf-8").replace(" = ", "\u00a0= ")
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_rulebook(path).digest == RULEBOOK.digest != own.digest


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = ", "line 3"),
        ("format = 1", "format = 2", "in format 2"),
        ("format = 1", "", "missing required field `format`"),
        ("[budgets]", "[budget]", "unknown field `budget`"),
        ("= 220", '= "220"', "`budgets.quote_characters`"),
        ("= 220", "= 0", "`budgets.quote_characters`"),
        ("= 220", "= " + "[" * 2000, "not a rulebook"),
        ('["car"]', '[" "]', "`categories"),
        ("VEHICLE =", "gift =", "'GIFT' appears twice"),
        ('["ADVISORY-FILE"]', '["account-file"]', "ACCOUNT-FILE is both in and out of scope"),
        ("OBLIGATION =", "DUTY =", "modalities lacks OBLIGATION"),
        ("REMAINDER =", "NOT-NAMED =", "NOT-NAMED already means something"),
        ("CP-WRITTEN-REQUEST =", "WRITTEN-REQUEST =", "lacks the CP- prefix"),
        ("$categories", "$categorys", "Did you mean categories?"),
        ("[cap.phrases]", '[cap.phrases]\nwaver = ["x"]', "Did you mean waiver?"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_rulebook_is_refused_with_the_cause(tmp_path, old, new, cause):
    with pytest.raises(TdrsError) as raised:
        edited_rulebook(tmp_path, {old: new})
    assert raised.value.where.endswith("rulebook.toml")
    assert cause in str(raised.value)


@pytest.mark.parametrize("name", ["standard.md", "standard-2027.md"])
def test_the_docs_page_is_current(name):
    rendered = runpy.run_path(str(DOCS / "render_standard.py"))["render"](name)
    page = (DOCS / "reference" / name).read_text(encoding="utf-8")
    assert page == rendered, "Run: python docs/render_standard.py"
