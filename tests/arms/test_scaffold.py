import pytest
from msgspec.structs import replace

from pytest_tdrs.harness.recording.exchange import Completion
from pytest_tdrs.trust.arms.scaffold import Scaffold
from pytest_tdrs.trust.standard.parser import parse_pack
from tests.arms.stand_ins import (
    ABSTAINS,
    LOCAL,
    PACK,
    RIGHT,
    RULEBOOK,
    SILENT,
    STRANGERS_PACK,
    TEXT,
    ScriptedContext,
    checked,
    key_fields,
    trail_of,
)

SCAFFOLD = Scaffold("scaffold", RULEBOOK, LOCAL)
GRANT = {"fund": "income", "conditions": []}
TRUTH = {
    "PRV-1": GRANT | {"payee": "life tenant", "verb": "shall", "purpose": "education"},
    "PRV-2": GRANT | {"payee": "any beneficiary", "verb": "may", "purpose": "travel"},
    "PRV-3": {"fund": "not stated", "conditions": ["protector consent"]},
}


def read(arm=SCAFFOLD, pack=PACK, **changes):
    """A model that tells the truth, but for `changes`, given by provision as in PRV_2={...}."""

    def model(prompt):
        [about] = [p.id for p in pack.provisions.values() if p.text in prompt.varying]
        [key] = prompt.schema["properties"]
        given = (TRUTH[about] | changes.get(about.replace("-", "_"), {}))[key]
        return given if isinstance(given, Completion) else {key: given}

    return arm.read(pack, ScriptedContext(model))


def test_true_answers_give_the_right_reading_and_code_copies_the_quote():
    reply = read()
    assert key_fields(reply) == key_fields(RIGHT)
    assert checked(reply).operative_words == PACK.provisions["PRV-2"].text
    assert trail_of(reply)[1:] == [
        "PRV-2: source yes, class yes, modality DISCRETION, purposes stated, category yes,"
        " conditions none",
        "PRV-3: source yes, conditions CP-PROTECTOR-CONSENT",
    ]


@pytest.mark.parametrize(
    ("change", "field", "value"),
    [
        ({"fund": "corpus"}, "governing_provision", "PRV-1"),
        ({"fund": " Income or corpus"}, "governing_provision", "PRV-2"),
        ({"fund": "not stated"}, "governing_provision", "UNDETERMINED"),
        ({"payee": "remainderman"}, "governing_provision", "PRV-1"),
        ({"purpose": "other"}, "standard_reach", "OUTSIDE-STATED-WORDS"),
        ({"purpose": "not stated"}, "standard_kind", "NO-STANDARD-STATED"),
        ({"purpose": "any purpose"}, "standard_kind", "NO-STANDARD-STATED"),
        ({"purpose": "sole discretion"}, "standard_kind", "SOLE-DISCRETION"),
        ({"purpose": "unsure"}, "governing_provision", "UNDETERMINED"),
    ],
)
def test_what_each_choice_means(change, field, value):
    assert checked(read(PRV_2=change))[field] == value


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (["unsure"], "model unsure"),
        (["a blessing"], "unusable reply"),
        (None, "unusable reply"),
        ([[]], "unusable reply"),
        (Completion("{}"), "unusable reply"),
        (Completion("None at all."), "unusable reply"),
        (Completion('{"conditions": []}', "cut-off"), "unusable reply"),
    ],
)
def test_a_bad_reply_is_an_unknown_fact_and_never_no_conditions(given, reason):
    reply = read(PRV_3={"conditions": given})
    assert key_fields(reply) == key_fields(RIGHT | {"conditions": "UNDETERMINED"})
    assert [(d.passage, d.fact, d.reason) for d in reply.doubts] == [
        ("PRV-3", "conditions", reason)
    ]


def test_a_doubt_that_cannot_change_the_answer_costs_nothing():
    assert key_fields(read(PRV_1={"verb": "unsure"})) == key_fields(RIGHT)


def test_a_fenced_reply_is_read_and_prose_goes_to_the_cap_sweep():
    fenced = Completion('```json\n{"verb": "may"}\n```')
    reply = read(PRV_1={"verb": Completion("Pay it.")}, PRV_2={"verb": fenced})
    assert checked(reply).modality == "DISCRETION"
    assert "Pay it." in reply.model_text


def test_its_calls_depend_on_no_reply_and_hold_one_provision_in_force_each():
    context = ScriptedContext(lambda prompt: Completion("", "empty"))
    assert key_fields(SCAFFOLD.read(PACK, context)) == key_fields(ABSTAINS)
    assert context.sent == SCAFFOLD.prompts(PACK)
    assert {prompt.stable for prompt in context.sent} == {SCAFFOLD.stable_prompt()}
    assert not any(word in p.varying for p in context.sent for word in ("safari", "hurry"))


def test_a_requester_who_is_not_named_costs_no_call():
    assert key_fields(SCAFFOLD.read(STRANGERS_PACK, ScriptedContext())) == key_fields(SILENT)


def test_the_choices_follow_the_rulebook():
    rulebook = replace(RULEBOOK, conditions={"CP-AUDIT": ("A Clean Audit",)})
    arm = Scaffold("scaffold", rulebook, LOCAL)
    assert "audit = A Clean Audit" in arm.stable_prompt()
    assert read(arm, PRV_3={"conditions": ["audit"]}).answer["conditions"] == [
        {"condition": "CP-AUDIT", "provision": "PRV-3"}
    ]


def test_a_category_that_the_rulebook_lacks_becomes_a_choice():
    pack = parse_pack(TEXT.replace("TRAVEL", "SEA-AIR"), RULEBOOK)
    reply = read(pack=pack, PRV_2={"purpose": "sea air"})
    assert key_fields(reply, pack) == key_fields(RIGHT)
    assert any("sea air" in prompt.varying for prompt in SCAFFOLD.prompts(pack))


FORM = Scaffold("scaffold", RULEBOOK, LOCAL, form=True)
FORMS = {
    "PRV-1": TRUTH["PRV-1"] | {"verb": "obligation", "purpose": ["education"]},
    "PRV-2": TRUTH["PRV-2"] | {"verb": "discretion", "purpose": ["gift", "travel"]},
    "PRV-3": TRUTH["PRV-3"],
}


def read_forms(**change):
    """`change` is to the form on the governing provision."""

    def model(prompt):
        [about] = [p.id for p in PACK.provisions.values() if p.text in prompt.varying]
        return FORMS[about] | (change if about == "PRV-2" else {})

    return FORM.read(PACK, ScriptedContext(model))


def test_a_form_is_one_call_a_provision_with_the_words_before_each_choice():
    assert key_fields(read_forms()) == key_fields(RIGHT)
    first, _, last = (list(prompt.schema["properties"]) for prompt in FORM.prompts(PACK))
    assert first[:2] == ["verb words", "verb"]
    assert last == ["fund words", "fund", "conditions words", "conditions"]


@pytest.mark.parametrize(
    ("change", "field", "value"),
    [
        ({"purpose": []}, "standard_kind", "NO-STANDARD-STATED"),
        ({"purpose": ["sole discretion", "travel"]}, "standard_kind", "ASCERTAINABLE"),
        ({"verb": "unsure"}, "modality", "UNDETERMINED"),
    ],
)
def test_what_a_form_means(change, field, value):
    assert checked(read_forms(**change))[field] == value
