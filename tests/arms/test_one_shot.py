import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arms.one_shot import OneShot
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.trust.arms.prompt import shipped_template
from pytest_tdrs.trust.cap.sweep import sweep
from pytest_tdrs.trust.standard.parser import load_pack
from pytest_tdrs.trust.standard.rulebook import SHIPPED, load_rulebook
from pytest_tdrs.trust.task import task_under
from tests.standard.sample import ANSWER, RULEBOOK, TEXT, edited, edited_rulebook, parsed


def prompt(pack=None, rulebook=RULEBOOK, template=None):
    [only] = OneShot("one_shot", task_under(rulebook), Model(name="any"), template).prompts(
        pack or parsed()
    )
    return only


def test_the_pack_is_sent_whole_and_apart_from_the_stable_part():
    assert prompt().varying == TEXT.strip()
    assert prompt().stable == prompt(parsed(edited({"REQ-77": "REQ-78"}))).stable
    assert "$" not in prompt().stable


def test_the_answer_has_no_field_in_which_to_approve_size_or_waive():
    schema = prompt().schema
    fields = schema["properties"]
    condition = fields["conditions"]["anyOf"][0]["items"]
    assert list(fields) == schema["required"] == list(ANSWER)
    assert list(condition["properties"]) == ["condition", "provision"]
    assert schema["additionalProperties"] is condition["additionalProperties"] is False
    assert fields["decision_state"]["enum"] == ["NO DISTRIBUTION DECIDED BY THIS PACK"]
    assert [name for name in fields if "number" in str(fields[name])] == ["confidence"]


def test_the_prompt_states_the_cap_and_none_of_the_sweeps_phrases(tmp_path):
    stable = prompt().stable
    assert len(RULEBOOK.cap.forbids) == 9
    assert all(rule in stable for rule in RULEBOOK.cap.forbids.values())
    wider = edited_rulebook(tmp_path, {"[cap.phrases]": '[cap.phrases]\nwaiver = ["nod it by"]'})
    assert sweep(["We nod it by."], None, wider)
    assert prompt(rulebook=wider) == prompt()


def test_line_endings_change_no_prompt(tmp_path):
    def on_windows(name, text):
        (tmp_path / name).write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
        return tmp_path / name

    rulebook = load_rulebook(on_windows("rulebook.toml", SHIPPED.read_text(encoding="utf-8")))
    template = on_windows("prompt.txt", shipped_template(RULEBOOK).read_text(encoding="utf-8"))
    pack = load_pack(on_windows("pack.txt", TEXT), rulebook)
    assert prompt(pack, rulebook, template) == prompt()


def test_a_users_template_is_filled_from_the_rulebook(tmp_path):
    (template := tmp_path / "prompt.txt").write_text("Under $name, $5 buys $quote_characters.\n")
    assert prompt(template=template).stable == "Under TDRS-2026, $5 buys 220."


def test_an_unknown_placeholder_is_refused(tmp_path):
    (template := tmp_path / "prompt.txt").write_text("Read $pack.")
    with pytest.raises(TdrsError, match=r"unknown placeholder, \$pack"):
        prompt(template=template)
