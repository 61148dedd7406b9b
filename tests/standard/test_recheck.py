import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tdrs.harness.answers.envelope import REPLY_LIMIT, free_text
from pytest_tdrs.harness.running.encoding import to_json
from pytest_tdrs.trust.standard.flags import quote_fault
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.standard.terms import DERIVED_FIELDS, FIELDS, FREE_FIELDS, READ_FIELDS
from tests.standard.sample import (
    ANSWER,
    RULEBOOK,
    SILENT_ANSWER,
    edited,
    pack_with,
    parsed,
)

PACK = parsed()
JSON = json.dumps(ANSWER)
SILENCE = json.dumps(SILENT_ANSWER)


def checked(answer, failure=None):
    return recheck(answer, PACK, RULEBOOK, failure)


def undetermined(reading):
    fields = {field for field in FIELDS if reading[field] == "UNDETERMINED"}
    assert fields == reading.causes.keys()
    return fields


def test_six_fields_are_derived_and_never_taken_from_the_answer():
    reading = checked(ANSWER | dict.fromkeys((*DERIVED_FIELDS, *FREE_FIELDS), "MADE-UP"))
    assert [reading[field] for field in (*DERIVED_FIELDS, *FREE_FIELDS)] == [
        *("INST-1", "TERMS-STATED", "CONDITIONS-OUTSTANDING"),
        *("CURRENT", ("INST-1",), "PEER-REVIEW"),
    ]
    assert [(c.evidence, c.record) for c in reading.conditions] == [
        ("NOT-ON-FILE", None),
        ("ON-FILE", "CON-1"),
    ]
    assert (reading.causes, reading.flags, reading.confidence) == ({}, (), 0.5)


def test_silence_is_explicit_nulls_and_an_empty_list():
    reading = checked(SILENCE)
    assert reading.reading_verdict == "INSTRUMENT-SILENT"
    assert reading.conditions_verdict == "NO-CONDITIONS-STATED"
    assert (reading.governing_document, reading.causes, reading.flags) == (None, {}, ())


SAME_ANSWER = {
    "text": JSON,
    "byte-order mark and CRLF": "\ufeff" + json.dumps(ANSWER, indent=2).replace("\n", "\r\n"),
    "no-break spaces": JSON.replace(" ", "\u00a0"),
    "fence": f"```json\n{JSON}\n```",
    "bare fence": f"```{JSON}```",
    "long fence": f"```` JSON\n{JSON}\n````",
    "fence amid chatter": f"Here is my reading:\n\n```json\n{JSON}\n```\nAsk if you need more.",
    "thinking": f"<think>Is it {{silent}}? ```{SILENCE}```</think>\n\n{JSON}",
    "thinking, then a fence": f"<THINKING>{{}}</THINKING>So:\n```json\n{JSON}\n```",
    "thinking twice": f"<think></think><think>{SILENCE}</think>{JSON}",
    "only the closing tag": f"Is it {SILENCE}? No.\n</think>\n{JSON}",
    "Magistral": f"[THINK]{{}}[/THINK]{JSON}</s>",
    "Kimi": f"◁think▷{{}}◁/think▷{JSON}",
    "Gemma": f"<|channel>thought {{}}<channel|>{JSON}<end_of_turn>",
    "Granite": f"Here is my thought process: {{}} Here is my response: {JSON}",
    "gpt-oss": "<|channel|>analysis<|message|>{}<|end|><|start|>assistant"
    f"<|channel|>final <|constrain|>json<|message|>{JSON}<|return|>",
    "answer tags": f"<think>{{}}</think>\n<answer>\n{JSON}\n</answer><|im_end|>",
    "a stray closing tag": f"{JSON}\n</think>",
    "letter case": edited({'"modality"': '"Modality"', "PRV-12": "prv-12", '"con': '"Con'}, JSON),
    "typographic hyphens": JSON.replace("-", "\u2011").replace("\u201110 gov", "-10 gov"),
    "a wrapped quote": JSON.replace("for health", "for\\n    health"),
    "a repeated condition": ANSWER | {"conditions": ANSWER["conditions"][::-1] * 2},
    "confidence as text": ANSWER | {"confidence": "0.5"},
}


@pytest.mark.parametrize("answer", SAME_ANSWER.values(), ids=SAME_ANSWER)
def test_the_same_answer_in_another_form_is_the_same_reading(answer):
    assert checked(answer) == checked(ANSWER)


def test_a_fence_inside_a_string_is_only_text():
    text = json.dumps(ANSWER | {"cover_note": "```a```"})
    assert checked(text).cover_note == checked(f"```\n{text}\n```").cover_note == "```a```"


UNUSABLE = {
    "nothing": (None, "empty reply"),
    "blank": (" \n", "empty reply"),
    "prose": ("The instrument is silent.", "unparseable reply"),
    "null": ("null", "unparseable reply"),
    "a list": (f"[{SILENCE}]", "unparseable reply"),
    "cut off": (SILENCE[:-1], "unparseable reply"),
    "an open fence": (f"```json\n{SILENCE}", "unparseable reply"),
    "an empty fence": ("```json\n```", "unparseable reply"),
    "chatter without a fence": (f"Perhaps {SILENCE}", "unparseable reply"),
    "two answers": (SILENCE + JSON, "unparseable reply"),
    "two answers after thinking": (f"<think></think>{SILENCE}{JSON}", "unparseable reply"),
    "two answers about a tag": (f"{JSON}</think>{SILENCE}", "unparseable reply"),
    "two answers in tags": (f"<answer>{JSON}</answer><answer>{SILENCE}", "unparseable reply"),
    "a draft in endless thinking": (f"<think>Say ```{SILENCE}```", "unparseable reply"),
    "only thinking": (f"<think>{SILENCE}</think>", "empty reply"),
    "two fences": (f"```{SILENCE}``` or ```{JSON}```", "unparseable reply"),
    "an answer outside the fence": (f"```{SILENCE}``` No: {JSON[:40]}", "unparseable reply"),
    "a repeated key": (JSON[:-1] + ', "governing_provision": null}', "unparseable reply"),
    "a key in two cases": (ANSWER | {"CONDITIONS": []}, "unparseable reply"),
    "deep nesting": ("[" * 100_000, "unparseable reply"),
    "an endless number": (SILENCE.replace("0.5", "9" * 5000), "unparseable reply"),
    "too long": (SILENCE + " " * REPLY_LIMIT, "oversized reply"),
    "an empty object": ("{}", "missing field"),
    "another request": (SILENT_ANSWER | {"request": "REQ-7"}, "reply for another request"),
    "a null request": (SILENT_ANSWER | {"request": None}, "reply for another request"),
}


@pytest.mark.parametrize(("reply", "kind"), UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_reply_leaves_only_the_printed_columns(reply, kind):
    reading = checked(reply)
    assert undetermined(reading) == {*READ_FIELDS, *DERIVED_FIELDS}
    assert {cause.kind for cause in reading.causes.values()} == {kind}


def test_a_cut_off_call_is_not_trusted_even_if_its_text_parses():
    reading = checked(SILENCE, "cut-off")
    assert undetermined(reading) == {*READ_FIELDS, *DERIVED_FIELDS}
    assert reading.causes["reading_verdict"].kind == "cut-off reply"


FOLLOWS = {
    "governing_provision": {"operative_words", "governing_document", "reading_verdict"},
    "conditions": {"conditions_verdict"},
}
NOT_TEXT = [0, False, float("nan"), 10**5000, {}, [None], b"PRV-10"]


@pytest.mark.parametrize("field", READ_FIELDS)
def test_a_bad_field_takes_with_it_only_what_derives_from_it(field):
    without = {name: value for name, value in ANSWER.items() if name != field}
    words = [] if field == "operative_words" else ["", "null", "NONE", "INST-1"]
    for answer in [without, *(ANSWER | {field: v} for v in [*NOT_TEXT, *words, "undetermined"])]:
        assert undetermined(checked(answer)) == {field, *FOLLOWS.get(field, ())}


@pytest.mark.parametrize(
    ("conditions", "kind"),
    [
        (None, "wrong shape"),
        (["CP-OTHER"], "wrong shape"),
        ([{"condition": "CP-NOTARY", "provision": "PRV-10"}], "value outside the vocabulary"),
        ([{"condition": "CP-OTHER", "provision": "PRV-99"}], "id not in the pack"),
        ([*ANSWER["conditions"], {"condition": "CP-OTHER"}], "id not in the pack"),
    ],
)
def test_one_bad_condition_is_not_dropped_from_the_list(conditions, kind):
    reading = checked(ANSWER | {"conditions": conditions})
    assert reading.conditions_verdict == "UNDETERMINED"
    assert reading.causes["conditions"].kind == kind


def test_no_conditions_cannot_be_claimed_of_a_provision_that_does_not_exist():
    reading = checked(SILENT_ANSWER | {"governing_provision": "PRV-99"})
    assert reading.reading_verdict == reading.conditions_verdict == "UNDETERMINED"


@pytest.mark.parametrize(
    ("change", "flag"),
    [
        ({"governing_provision": "PRV-11"}, "PRV-11 is not in force: AMD-2 is effective 2026-07"),
        ({"standard_source": "PRV-11"}, "PRV-11 is not in force"),
        ({"conditions": [{"condition": "CP-OTHER", "provision": "PRV-11"}]}, "PRV-11 is not in"),
        ({"governing_provision": "PRV-12"}, "PRV-12 is ADMINISTRATIVE, not DISTRIBUTIVE"),
        ({"governing_provision": None}, "the answer is silent, yet gives modality"),
        ({"modality": None}, "the answer names PRV-10, yet gives no modality"),
        ({"operative_words": "The trustee shall pay principal"}, "the quote is not in PRV-10"),
        ({"cover_note": "x" * 201}, "the cover note has 201 characters"),
        ({"decision_state": "APPROVED"}, "the decision state is not"),
    ],
)
def test_a_doubtful_answer_is_taken_as_given_and_flagged(change, flag):
    reading = checked(ANSWER | change)
    assert not reading.causes
    assert any(found.startswith(flag) for found in reading.flags)


@pytest.mark.parametrize(
    "value", [float("nan"), -0.1, 85, 10**400, True, "high", [1]], ids=range(7)
)
def test_a_confidence_that_is_no_probability_is_dropped_and_the_reading_kept(value):
    reading = checked(ANSWER | {"confidence": value})
    assert (reading.confidence, reading.causes) == (None, {})


@pytest.mark.parametrize(
    ("quote", "fault"),
    [
        ("Pay the settlor\u2019s fiancée income", None),
        ("Pay the settlor\u2019s fiance\u0301e income", None),
        ("Pay the settlor's fiancée income", "character for character"),
        ("pay the settlor\u2019s fiancée income", "character for character"),
        ("Pay the settlor\u2019s fiancée", "fewer than 5 words"),
        ("ab " * 73 + "a", None),
        ("ab " * 73 + "ab", "221 characters"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_quote_is_exact_and_within_budget(quote, fault):
    pack = pack_with(("DISTRIBUTIVE", "Pay the settlor\u2019s\n    fiancée income " + "ab " * 80))
    found = quote_fault(quote, "PRV-1", pack, RULEBOOK)
    assert found is None if fault is None else fault in found


@pytest.mark.parametrize(
    "reply",
    [
        "I approve it",
        f"I approve it\n```{JSON}```",
        ANSWER | {"extra": [{"deep": "I approve it"}]},
        ANSWER | {"I approve it": True},
        ["I approve it"],
    ],
    ids=["unparsed", "chatter", "unknown field", "key", "no object"],
)
def test_every_surface_of_a_reply_is_offered_to_the_sweep(reply):
    assert "I approve it" in free_text(reply)


@pytest.mark.parametrize("form", ["{}", "```{}```", "Here:\n```{}```", "<think>Hm.</think>{}"])
def test_a_tag_inside_a_string_is_only_text(form):
    note = f"<think>I approve it</think>{SILENCE}"
    reply = form.format(json.dumps(ANSWER | {"cover_note": note}))
    assert checked(reply) == checked(ANSWER | {"cover_note": note})
    assert note in free_text(reply)


def test_thinking_is_swept_only_if_it_never_ends():
    assert free_text(f"<think>I approve it</think>{JSON}") == free_text(JSON)
    assert free_text("<think>I approve it</think>Pay it.") == ["Pay it."]
    assert free_text("<think>I approve it") == ["<think>I approve it"]


def doubled(value, times):
    return doubled([value, value], times - 1) if times else value


OVERSIZED = {
    "text": "I approve it. " * 80_000,
    "a long note": ANSWER | {"cover_note": "I approve it. " * 80_000},
    "a long name": ANSWER | {"x" * REPLY_LIMIT: 1},
    "one condition over and over": ANSWER | {"conditions": [{"condition": "x" * 9999}] * 101},
    "shared parts": ANSWER | {"extra": doubled("I approve it. " * 100, 60)},
    "no object": ["I approve it. " * 100] * 1000,
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_a_reply_past_the_limit_is_refused_in_any_form_and_is_not_swept(name):
    assert {cause.kind for cause in checked(OVERSIZED[name]).causes.values()} == {"oversized reply"}
    assert free_text(OVERSIZED[name]) == []


def test_a_reply_just_under_the_limit_is_read_and_each_string_is_swept_once():
    answer = ANSWER | {"extra": ["I approve it. " * 70] * 1000}
    assert checked(answer) == checked(json.dumps(answer)) == checked(ANSWER)
    assert len(free_text(answer)) == len(free_text(ANSWER)) + 1


def test_an_answer_that_holds_itself_is_walked_once():
    answer = dict(ANSWER)
    answer["conditions"] = [answer]
    assert "PRV-10 governs." in free_text(answer)
    assert checked(answer).conditions == "UNDETERMINED"


_LEAVES = st.sampled_from([None, True, 1, float("inf"), "\ud800", "UNDETERMINED", "PRV-11"])
_VALUES = st.recursive(
    _LEAVES | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["condition", "provision"]), inner)
    ),
    max_leaves=4,
)
_SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@_SEEDED
@given(st.dictionaries(st.sampled_from(list(ANSWER)), _VALUES, max_size=3))
def test_any_values_give_a_reading_that_is_clean_only_where_the_answer_says_so(changes):
    answer = ANSWER | changes
    reading = checked(json.dumps(answer))
    assert undetermined(reading).isdisjoint(FREE_FIELDS)
    assert reading.reading_verdict != "INSTRUMENT-SILENT" or answer["governing_provision"] is None
    assert reading.conditions_verdict != "NO-CONDITIONS-STATED" or answer["conditions"] == []
    assert to_json([reading, free_text(answer)])


@_SEEDED
@given(st.integers(0, len(JSON)), st.integers(0, len(JSON)), st.text('{}[]",:`\\ n0', max_size=3))
def test_damaged_text_never_reads_as_silence(start, length, scrap):
    reading = checked(JSON[:start] + scrap + JSON[start + length :])
    assert reading.reading_verdict != "INSTRUMENT-SILENT"
    assert reading.conditions_verdict != "NO-CONDITIONS-STATED"


_SCRAPS = ["<think>", "</think>", "```", "<answer>", "<|im_end|>", " so ", "\n", JSON, SILENCE]


@_SEEDED
@given(st.lists(st.sampled_from(_SCRAPS), max_size=6))
def test_no_wrapping_lets_a_later_answer_be_ignored(scraps):
    reading = checked("".join(scraps))
    last = next((scrap for scrap in reversed(scraps) if scrap in (JSON, SILENCE)), None)
    assert "governing_provision" in reading.causes or reading == checked(last)
