"""Whole instruments: who is paid and when, what an amendment does, and when the reader settles."""

import random

import pytest

from pytest_tdrs.trust.arms.reader.arm import Reader
from pytest_tdrs.trust.instrument_reader.ranking import candidates, in_context
from pytest_tdrs.trust.instrument_reader.sentences import Instrument
from pytest_tdrs.trust.instrument_reader.support import leans_on
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.standard.terms import KEY_FIELDS, UNDETERMINED
from tests.articles.instruments import RULEBOOK, SAMPLE, keyed_texts, pack_of, text_of

GRANT = "The Trustee may pay principal to my grandchildren for their education."


def read(pack):
    reply = Reader("reader", RULEBOOK).read(pack, context=None)
    assert all(doubt.words in pack.provisions[doubt.passage].text for doubt in reply.doubts)
    assert recheck(reply.answer, pack, RULEBOOK).flags == ()
    return reply


def ranked(pack):
    return [grant.sentence.provision.id for grant in candidates(Instrument(pack, RULEBOOK))]


def last_grant(articles, **request):
    return list(in_context(Instrument(pack_of(articles, **request), RULEBOOK)))[-1]


def test_on_the_tuning_instruments_no_cell_is_wrong_and_no_article_is_missed():
    settled = 0
    for text, key in keyed_texts():
        pack = parse_pack(text, RULEBOOK)
        answer = read(pack).answer
        assert all(answer[field] in (key[field], UNDETERMINED) for field in KEY_FIELDS), key
        assert key["governing_provision"] in (None, *ranked(pack)), key
        settled += answer["governing_provision"] != UNDETERMINED
    assert settled >= 4


@pytest.mark.parametrize(
    ("payee", "reached"),
    [
        ("my children", ["P-3"]),
        ("any grandchild of mine", ["P-4"]),
        ("the Settlor\u2019s issue", ["P-3", "P-4"]),
        ("my husband and my son Colin", ["P-2", "P-3"]),
        ("the children of COLIN ORRELL", ["P-4"]),
        ("Colin's stepson", ["P-5"]),
        ("my descendants other than Nina", ["P-3"]),
        ("the remainder beneficiaries", ["P-3", "P-4"]),
        ("the Young Ones", ["P-4", "P-5"]),
        ("the Heir's children", ["P-4"]),
    ],
)
def test_a_payee_phrase_reaches_these_people_alone(payee, reached):
    articles = {
        "T/1": '"Young Ones" means Sam and my grandchildren. "The Heir" means my son Colin.',
        "T/2": f"The Trustee may pay principal to {payee}.",
    }
    everyone = [f"P-{n}" for n in range(2, 6)]
    assert [p for p in everyone if last_grant(articles, requester=p).payee == 1] == reached


@pytest.mark.parametrize(
    ("phase", "holds"),
    [
        ("During my lifetime", 0),
        ("After my death", 1),
        ("After the death of my husband", 0),
        ("While Hugh is living", 1),
        ("Upon the death of the survivor of me and my husband", 0),
        ("Until she attains the age of twenty-one (21) years", 1),
        ("Until she reaches age 20", 0),
        ("When she has reached 25", 0),
        ("After my death and while she is under 18", 0),
        ("Until she reaches the age of twenty five", 1),
        ("If she shall not have attained the age of 25", 1),
        ("Until the Termination Date", 1),
    ],
)
def test_a_phase_holds_or_not_on_the_request_date(phase, holds):
    articles = {"T/1": f"{phase}:", "T/1(a)": "The Trustee may pay principal to Nina."}
    assert last_grant(articles).phase == holds


@pytest.mark.parametrize(
    ("amendment", "gone"),
    [
        ("I revoke Article 4.", ["T/IV", "T/IV.A", "T/IV.B"]),
        ("Paragraph B of Article Four is deleted. Article V is confirmed.", ["T/IV.B"]),
        ("Articles IV.A and V shall cease to have effect.", ["T/IV.A", "T/V"]),
        ('Article V is amended to read: "Article IV.A is subject to the words here."', ["T/V"]),
        ("The last sentence of Article V is deleted.", []),
        ('In Article V, "education" is replaced by "travel".', []),
        ("Article IV is amended by adding a paragraph C.", []),
        ("I revoke sub-clause B of Clause 4.", ["T/IV.B"]),
        ("Article V is amended by deleting it.", ["T/V"]),
        ("Article V is amended by replacing $5,000 with $9,000.", []),
        ("The power of sale in Article V is revoked.", []),
        ("Article V is not revoked.", []),
        ("Despite Article V, the Trustee may replace a car.", []),
        ("I revoke clause 5 of my Codicil of 4 May 2010.", []),
    ],
)
def test_an_amendment_takes_away_only_what_it_revokes_whole(amendment, gone):
    articles = dict.fromkeys(["T/IV", "T/IV.A", "T/IV.B", "T/V"], GRANT) | {"A/1": amendment}
    standing = {p.id for p in Instrument(pack_of(articles), RULEBOOK).outline.standing}
    assert [name for name in articles if name not in standing] == gone


@pytest.mark.parametrize("target", ["Article 2", "clause 1 of the First Amendment"])
def test_new_words_may_be_replaced_in_turn(target):
    first, second = (f'I replace {old} with this: "{GRANT}"' for old in ("Article 2", target))
    assert ranked(pack_of({"T/2": GRANT, "A/1": first, "B/1": second})) == ["B/1"]


BOILERPLATE = {
    "T/5": "The Trustee has these powers:",
    "T/5(a)": "to hire advisers, and to pay their fees out of income or principal;",
    "T/5(b)": "to lend principal to any beneficiary for education; and",
    "T/5(c)": "to settle any claim against the trust estate.",
    "T/6": "The Trustee shall send Nina a report of what was paid out.",
    "T/7": "The purpose of this trust is to provide for Nina's education.",
    "T/8": "The Trustee may pay income to the Principal Beneficiary, Nina.",
}


@pytest.mark.parametrize(
    "words",
    [
        "The Trustee may pay principal to Nina for travel.",
        "The Trustee may, but need not, distribute capital to my issue.",
        "My Trustees may draw upon the capital for behoof of Nina.",
        "The Trustee may use corpus to pay Nina's Term Costs.",
        "The Trustee may pay income to my issue under 18 and may pay capital to them at any age.",
        "The Trustee may pay principal to the Objects.",
    ],
)
def test_a_grant_outranks_boilerplate_that_shares_its_words(words):
    terms = {"T/1": 'The Objects are my issue. "Corpus" means all that the Trustee holds.'}
    assert ranked(pack_of(terms | BOILERPLATE | {"T/9": words}))[0] == "T/9"


def test_a_grant_that_overrides_wins_a_tie_from_far_away():
    articles = {f"T/{n}": GRANT for n in range(1, 5)} | {"T/9": f"Despite Article 1: {GRANT}"}
    assert ranked(pack_of(articles)) == ["T/9", "T/1", "T/2"]


def test_an_article_leans_on_its_terms_its_lead_in_and_what_cites_it():
    pack = parse_pack(SAMPLE.read_text(encoding="utf-8"), RULEBOOK)
    found = leans_on(Instrument(pack, RULEBOOK), pack.provisions["AMD-1/1"])
    assert [(one.provision, one.how) for one in found] == [
        ("TRUST/1", "defines Study Costs"),
        ("TRUST/3", "leads into it"),
        ("TRUST/4", "cites it"),
    ]


def test_words_after_a_list_do_not_cut_the_list_off_from_its_grant():
    lead_in = "The Trustee may pay principal to my grandchildren for:\n\n    as it thinks fit."
    rival = "The Trustee shall pay principal to Nina for her education."
    pack = pack_of({"T/1": lead_in, "T/1(a)": "health; and", "T/1(b)": "education,", "T/2": rival})
    assert read(pack).answer["governing_provision"] in ("T/1", UNDETERMINED)
    assert ranked(pack)[0] == "T/1"
    found = leans_on(Instrument(pack, RULEBOOK), pack.provisions["T/1"])
    assert [one.provision for one in found if one.how == "continues it"] == ["T/1(a)", "T/1(b)"]


@pytest.mark.parametrize(
    ("relation", "governing"),
    [
        ("daughter", "T/1"),
        ("the settlor\u2019s daughter", "T/1"),
        ("daughter of the settlor", "T/1"),
        ("daughter of Colin", UNDETERMINED),
        ("Colin's daughter", UNDETERMINED),
    ],
)
def test_kin_of_someone_with_no_id_is_not_taken_for_the_settlors(relation, governing):
    text = text_of({"T/1": GRANT.replace("grand", "")}).replace("daughter of P-3", relation)
    assert read(parse_pack(text, RULEBOOK)).answer["governing_provision"] == governing


def test_a_name_with_an_apostrophe_is_one_name():
    text = text_of({"T/1": GRANT.replace("my grandchildren", "Nina Orrell")})
    pack = parse_pack(text.replace("Orrell", "O\u2019Rell"), RULEBOOK)
    assert read(pack).answer["governing_provision"] == "T/1"


def test_a_plain_grant_is_settled_whole():
    answer = read(pack_of({"T/1": GRANT, "T/2": "The Trustee may sell any land."})).answer
    expected = ["T/1", "DISCRETION", "ASCERTAINABLE", "T/1", "WITHIN-STATED-WORDS", []]
    assert [answer[field] for field in KEY_FIELDS] == expected


@pytest.mark.parametrize(
    ("words", "field"),
    [
        ("Nothing shall be paid to Nina.", "governing_provision"),
        ("Nina is to be treated as having died before me.", "governing_provision"),
        ("Colin's line takes no benefit here.", "governing_provision"),
        ("No principal shall be paid while my husband is living.", "governing_provision"),
        ("Principal is to be kept intact until my husband's death.", "governing_provision"),
        ("Article 1 applies after the death of my husband.", "governing_provision"),
        ('"Grandchildren" means those born before 2005.', "governing_provision"),
        ("References to grandchildren are to those born in wedlock.", "governing_provision"),
        ("The Trustee shall not pay for a college of music.", "governing_provision"),
        ("Despite all else, the Trustee shall find Nina's tuition.", "governing_provision"),
        ("If a grandchild asks, the Trustee must make that payment.", "modality"),
        ("Every payment of principal needs the Protector's blessing.", "conditions"),
        ("The Protector countersigns each cheque.", "conditions"),
        ("A grandchild has to show a school report each term.", "conditions"),
    ],
)
def test_words_elsewhere_that_could_change_a_field_are_left_to_a_person(words, field):
    reply = read(pack_of({"T/1": GRANT, "T/2": words}))
    assert reply.answer[field] == UNDETERMINED
    assert reply.doubts


@pytest.mark.parametrize(
    "amendment",
    [
        "I revoke the gift to the young.",
        "In Article 1, 'may' is to be read as 'shall'.",
        "Article 1 is spent.",
    ],
)
def test_an_amendment_that_is_not_understood_settles_nothing(amendment):
    reply = read(pack_of({"T/1": GRANT, "A/1": amendment}))
    assert {reply.answer[field] for field in KEY_FIELDS} == {UNDETERMINED}
    assert amendment in [doubt.words for doubt in reply.doubts]


@pytest.mark.parametrize(
    "words",
    [
        "may pay principal to my husband for education and to my grandchildren for travel",
        "may pay income to my grandchildren and principal to my husband",
        "may pay to Nina income for education and principal for travel",
        "may pay principal to my grandchildren for travel to school",
        "may pay principal to my grandsons for education",
        "may pay principal to Nina for education and may pay income to Hugh after his death",
        "may pay principal to Nina for education if enrolled and she is 18",
        "may pay principal to Nina for education while she is not under 25",
    ],
)
def test_known_words_that_could_be_read_two_ways_settle_nothing(words):
    reply = read(pack_of({"T/1": f"The Trustee {words}."}))
    assert {reply.answer[field] for field in KEY_FIELDS} == {UNDETERMINED}


@pytest.mark.parametrize(
    ("payee", "modality"), [("Nina", "OBLIGATION"), ("one or more of my issue", UNDETERMINED)]
)
def test_shall_commands_only_if_it_leaves_no_choice(payee, modality):
    reply = read(pack_of({"T/1": f"The Trustee shall pay principal to {payee} for education."}))
    assert (reply.answer["governing_provision"], reply.answer["modality"]) == ("T/1", modality)


def test_a_doubt_names_the_words_that_were_not_read():
    words = GRANT.replace("for their", "born in wedlock for their")
    assert [doubt.words for doubt in read(pack_of({"T/1": words})).doubts] == ["born in wedlock"]


def test_shuffled_words_never_break_the_reader():
    chance = random.Random(7)
    texts = {text for text, _ in keyed_texts()}
    words = sorted({word for text in texts for word in text.split() if "[" not in word})
    words += ["@4", "\u0130", '"', "(", "Article 1", "means", "revoke", "Nina"] * 30
    for _ in range(60):
        ids = ("T/1", "T/1(a)", "T/-", "T/2", "A/1", "B/1")
        pack = pack_of({name: f"The {' '.join(chance.choices(words, k=30))}" for name in ids})
        assert read(pack).answer["governing_provision"] in (UNDETERMINED, *ranked(pack))
