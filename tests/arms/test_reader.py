"""The reader, through the ladder: what it settles, what it leaves, and whose words it follows."""

import json

import msgspec
import pytest

from pytest_tdrs.trust.arms.reader.arm import Reader
from pytest_tdrs.trust.arms.reader.provisions import read_provisions
from pytest_tdrs.trust.generator.build import generate
from pytest_tdrs.trust.standard.parser import load_pack, parse_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from pytest_tdrs.trust.standard.terms import KEY_FIELDS, UNDETERMINED
from tests.arms.wording import DATA, facts_of, pack_of

RULEBOOK = shipped_rulebook()
GRANT = "The trustee may distribute principal to any beneficiary for {}."


def read(pack, rulebook=RULEBOOK):
    return Reader("reader", rulebook).read(pack, context=None)


def unsettled(reply):
    return {field for field in KEY_FIELDS if reply.answer[field] == UNDETERMINED}


def comparable(value):
    return {(c["condition"], c["provision"]) for c in value} if isinstance(value, list) else value


def whole_packs(keyed_packs):
    """Fails on any wrong cell, and on an abstention that gives a person nothing to read."""
    whole = 0
    for pack, key in keyed_packs:
        reply = read(pack)
        for field in set(KEY_FIELDS) - unsettled(reply):
            assert comparable(reply.answer[field]) == comparable(key[field]), (pack, field)
        assert bool(reply.doubts) == bool(unsettled(reply)), pack
        assert all(doubt.words in pack.provisions[doubt.passage].text for doubt in reply.doubts)
        whole += not unsettled(reply)
    return whole


def test_half_of_the_drafted_packs_are_whole_and_no_cell_is_wrong():
    folder = DATA / "drafted"
    keys = map(json.loads, (folder / "gold.jsonl").read_text(encoding="utf-8").splitlines())
    assert whole_packs((load_pack(folder / f"{k['request']}.txt", RULEBOOK), k) for k in keys) >= 12


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_no_cell_is_wrong_on_any_seed(seed):
    packs = generate(64, seed)
    keyed = [(parse_pack(p.text, RULEBOOK), json.loads(msgspec.json.encode(p.key))) for p in packs]
    assert whole_packs(keyed) > 32


def test_an_unknown_purpose_leaves_only_the_reach_open():
    reply = read(pack_of(GRANT.format("falconry")))
    assert unsettled(reply) == {"standard_reach"}
    assert [(d.reason, d.words) for d in reply.doubts] == [("unknown purpose", "for falconry")]


def test_an_unknown_condition_leaves_only_the_conditions_open():
    reply = read(pack_of(GRANT.format("tuition if the moon is full")))
    assert unsettled(reply) == {"conditions"}
    assert [(d.reason, d.words) for d in reply.doubts] == [
        ("unknown condition", "if the moon is full")
    ]


def test_each_limb_of_a_double_grant_is_read_for_its_own_source():
    text = (
        "The trustee shall pay income to the current beneficiary"
        " and may pay principal to any beneficiary for education."
    )
    income, principal = facts_of(text, source="INCOME"), facts_of(text, holder="REMAINDER")
    assert (income.modality, income.purposes) == ("OBLIGATION", "none")
    assert (principal.modality, principal.names_category) == ("DISCRETION", True)
    assert principal.covers_class
    assert facts_of(text, source="INCOME", holder="REMAINDER").covers_class is False


def test_a_restriction_despite_the_rest_revokes_nothing_but_a_waiver_may():
    def beside(text):
        despite = ("ADMINISTRATIVE", f"Notwithstanding anything hereinbefore contained, {text}")
        return unsettled(read(pack_of(GRANT.format("tuition"), despite)))

    assert not beside("no capital shall be paid until the protector has signified approval.")
    assert "conditions" in beside("capital may be paid without the protector's approval.")


@pytest.mark.parametrize(
    ("words", "left_open"),
    [
        ("Article 4, no principal shall be paid without the protector's written consent", set()),
        ("Articles 3, 4 and 5, no trustee shall be required to give bond", set()),
        ("Article 4, no payment shall be made while a divorce is in the air", {"conditions"}),
        ("Article 4, no payment shall be made for travel", set(KEY_FIELDS)),
        ("Article 4, the trustee need not render any accounting", set(KEY_FIELDS)),
        ("Article 4, which is revoked, nothing shall be paid until I consent", set(KEY_FIELDS)),
        (
            "the consent in Article 4, payment shall be made only on written request",
            set(KEY_FIELDS),
        ),
    ],
)
def test_notwithstanding_unsettles_only_what_the_sentence_could_change(words, left_open):
    despite = ("ADMINISTRATIVE", f"Notwithstanding {words}.")
    assert unsettled(read(pack_of(GRANT.format("tuition"), despite))) == left_open


def test_an_unread_provision_does_not_matter_when_it_grants_only_the_other_source():
    rival = "The trustee may lavish income on any beneficiary for tuition."
    assert read(pack_of(rival, GRANT.format("travel"))).answer["governing_provision"] == "PRV-2"
    assert "governing_provision" in unsettled(read(pack_of(rival, source="INCOME")))


@pytest.mark.parametrize("kind", ["DISTRIBUTIVE", "ADMINISTRATIVE", "PURPOSE"])
@pytest.mark.parametrize(
    "words",
    [
        "Article 1 is revoked.",
        "I delete the power to pay income.",
        "The trustee shall keep accounts, and Article 1 shall no longer apply.",
        "Notwithstanding Article 1, the trustee shall pay income to the life tenant.",
        "In this instrument education includes travel.",
        "In lieu of the foregoing, the trustee shall pay income to the remaindermen.",
    ],
)
def test_revoking_words_in_any_provision_unsettle_the_others(kind, words):
    reply = read(pack_of(GRANT.format("tuition"), (kind, words)))
    assert unsettled(reply) == set(KEY_FIELDS)
    assert {(d.passage, d.reason, d.words) for d in reply.doubts} == {
        ("PRV-2", "revoking words", words)
    }


def test_new_wording_is_read_but_may_have_replaced_any_rival():
    new = "Article 1 is amended to read as follows: " + GRANT.format("travel")
    assert not unsettled(read(pack_of(new)))
    assert "governing_provision" in unsettled(read(pack_of(GRANT.format("tuition"), new)))


@pytest.mark.parametrize(
    "text",
    [
        "THE TRUSTEE MAY PAY THE LIFE TENANT'S TUITION FROM PRINCIPAL.",
        "The trustee may pay the life tenant\u2019s tuition from principal",
        'The "Trustee" may \u2014 from time to time \u2014 pay principal for (a) tuition.',
    ],
)
def test_typography_changes_nothing(text):
    assert read(pack_of(text)).answer["standard_reach"] == "WITHIN-STATED-WORDS"


def amended(**tables):
    merged = {name: getattr(RULEBOOK, name) | rows for name, rows in tables.items()}
    return msgspec.structs.replace(RULEBOOK, **merged)


@pytest.mark.parametrize(
    ("purpose", "category", "names"),
    [
        ("falconry", "BIRD-KEEPING", True),
        ("the cost of bird keeping", "BIRD-KEEPING", True),
        ("falconry", "EDUCATION", False),
        ("tuition", "BIRD-KEEPING", None),
        ("the care of teeth", "DENTAL", True),
        ("tuition", "DENTAL", False),
        ("health", "DENTAL", None),
        ("the care of teeth", "MEDICAL-CARE", None),
    ],
)
def test_a_new_category_is_known_by_its_name_and_glosses(purpose, category, names):
    rulebook = amended(categories={"BIRD-KEEPING": ("falconry",), "DENTAL": ("care of teeth",)})
    assert facts_of(GRANT.format(purpose), rulebook, category=category).names_category is names


@pytest.mark.parametrize(
    ("purpose", "names"), [("a funeral", True), ("burial", None), ("rent", None)]
)
def test_a_category_outside_the_rulebook_is_unknown_unless_named_outright(purpose, names):
    assert facts_of(GRANT.format(purpose), category="FUNERAL").names_category is names


def test_a_new_condition_is_known_by_its_words():
    rulebook = amended(conditions={"CP-COURT-APPROVAL": ("the approval of the court",)})
    stated, paraphrased = (
        GRANT.format(f"tuition, with the {words} of the court") for words in ("approval", "consent")
    )
    assert facts_of(stated).conditions == {"CP-OTHER"}
    assert facts_of(stated, rulebook).conditions == {"CP-COURT-APPROVAL"}
    assert facts_of(paraphrased, rulebook).conditions is None


def test_a_condition_that_the_rulebook_dropped_is_never_reported():
    kept = {name: words for name, words in RULEBOOK.conditions.items() if "PROTECTOR" not in name}
    rulebook = msgspec.structs.replace(RULEBOOK, conditions=kept)
    text = GRANT.format("tuition, with the written consent of the trust protector")
    assert facts_of(text, rulebook).conditions is None


def test_new_words_for_a_source_a_class_and_a_modality():
    rulebook = amended(
        sources={"PRINCIPAL": ("nest egg",)},
        classes={"CURRENT": ("liferenter",)},
        modalities={"OBLIGATION": ("is enjoined to",)},
    )
    facts = facts_of("The trustee is enjoined to pay the nest egg to the liferenter.", rulebook)
    assert (facts.covers_source, facts.covers_class, facts.modality) == (True, True, "OBLIGATION")


@pytest.mark.parametrize("gloss", ["<verb>", "a | b", "[x", "=stop", "}", "a/b", "-", "''"])
def test_a_gloss_is_never_notation(gloss):
    rulebook = amended(categories={"ODD (ONE)": (gloss,)}, conditions={"CP-ODD": (gloss,)})
    assert not unsettled(read(pack_of(GRANT.format("tuition"), rulebook=rulebook), rulebook))


def test_a_provision_of_a_users_own_kind_is_left_unread():
    kinds = (*RULEBOOK.vocabulary.provision_kinds, "RECITAL")
    vocabulary = msgspec.structs.replace(RULEBOOK.vocabulary, provision_kinds=kinds)
    rulebook = msgspec.structs.replace(RULEBOOK, vocabulary=vocabulary)
    pack = pack_of(("RECITAL", GRANT.format("tuition")), rulebook=rulebook)
    assert read_provisions(pack, rulebook)["PRV-1"].covers_source is None


def test_a_definition_is_read_but_may_widen_a_rival():
    defining = GRANT.format("health") + " Health includes dental care."
    assert not unsettled(read(pack_of(defining, category="MEDICAL-CARE")))
    facts = read_provisions(pack_of(GRANT.format("health"), defining), RULEBOOK)
    assert (facts["PRV-1"].names_category, facts["PRV-2"].names_category) == (None, False)


def test_a_grant_made_despite_the_rest_is_read_but_may_override_any_restriction():
    grant = "Notwithstanding anything herein to the contrary, " + GRANT.format("tuition")
    restriction = "No payment shall be made without the written consent of the protector."
    assert not unsettled(read(pack_of(grant)))
    assert "conditions" in unsettled(read(pack_of(grant, ("ADMINISTRATIVE", restriction))))
