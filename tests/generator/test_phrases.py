"""The phrase library, and the sentences that are made from it."""

import re

import pytest

from pytest_tdrs.trust.generator.phrases import library
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from tests.generator.samples import every_sample, glossed_categories, stems

CATEGORIES = library().categories


def test_the_library_covers_the_rulebook():
    rulebook = shipped_rulebook()

    assert list(CATEGORIES) == list(rulebook.categories)
    assert list(library().conditions) == list(rulebook.conditions)
    for name, (usual, *paraphrases) in library().conditions.items():
        assert usual.endswith(rulebook.conditions[name])
        assert not any(paraphrase.endswith(rulebook.conditions[name]) for paraphrase in paraphrases)


@pytest.mark.parametrize("name", CATEGORIES)
def test_plain_phrases_use_the_words_of_their_own_category_alone(name):
    phrases = set(CATEGORIES[name].plain)

    assert len(phrases) >= 8
    for phrase in phrases:
        assert glossed_categories(phrase) == {name}, phrase


@pytest.mark.parametrize("name", CATEGORIES)
def test_oblique_phrases_use_no_word_of_any_gloss_or_request(name):
    phrases = set(CATEGORIES[name].oblique)
    glosses = [" ".join([n, *words]) for n, words in shipped_rulebook().categories.items()]
    needs = [need for category in CATEGORIES.values() for need in category.needs]
    taken = stems(" ".join(glosses + needs))

    assert len(phrases) >= 12
    for phrase in phrases:
        assert not stems(phrase) & taken, phrase


def test_an_oblique_request_shares_only_the_source_with_its_provision():
    oblique = [
        (p.key, pack) for p, pack in every_sample() if "oblique_purposes" in p.key["families"]
    ]

    assert oblique
    for key, pack in oblique:
        text = " ".join(
            pack.provisions[key[f]].text for f in ("governing_provision", "standard_source")
        )
        assert stems(text) & stems(pack.as_written) <= stems(pack.source), pack


@pytest.mark.parametrize(
    "neighbours",
    [
        ("SUPPORT", "HOUSING"),
        ("SUPPORT", "MEDICAL-CARE"),
        ("SUPPORT", "EDUCATION"),
        ("SUPPORT", "VEHICLE"),
        ("SUPPORT", "TRAVEL"),
        ("TRAVEL", "VEHICLE"),
        ("TRAVEL", "EDUCATION"),
        ("BUSINESS", "EDUCATION"),
        ("BUSINESS", "VEHICLE"),
    ],
    ids="+".join,
)
def test_a_pack_never_mentions_a_neighbour_of_the_category_asked_for(neighbours):
    packs = [pack for _, pack in every_sample() if pack.category in neighbours]

    assert packs
    for pack in packs:
        (neighbour,) = set(neighbours) - {pack.category}
        text = " ".join(provision.text for provision in pack.provisions.values())
        assert neighbour not in glossed_categories(text), pack
        assert not any(phrase in text for phrase in CATEGORIES[neighbour].oblique), pack


def test_the_planted_facts_say_what_the_printed_words_say():
    for planted, pack in every_sample():
        category = CATEGORIES[pack.category]
        source_words = shipped_rulebook().sources[pack.source]
        for provision in pack.provisions.values():
            facts, text = planted.facts[provision.id], provision.text
            stated = {
                name
                for name, wordings in library().conditions.items()
                if any(wording in text for wording in wordings)
            }
            granted = re.sub(r"\(though not .*?\)|current income beneficiary", "", text)
            names_it = any(phrase in granted for phrase in category.plain + category.oblique)

            assert stated == (facts.conditions or set()), text
            assert names_it == bool(facts.names_category), text
            if provision.kind == "DISTRIBUTIVE":
                commands = r"trustee (shall (?!not|have)|must|is directed|is required)"
                assert facts.covers_source == any(word in granted for word in source_words), text
                assert (facts.modality == "OBLIGATION") == bool(re.search(commands, text)), text


def test_every_provision_is_a_finished_sentence():
    slips = re.compile(r"[{}]|\b(\w+) \1\b| [,.;]|[,.;]{2}|\ba [aeio]|\ban [^aeiou]")
    for _, pack in every_sample():
        for provision in pack.provisions.values():
            assert re.fullmatch(r"[A-Z].*\.", provision.text)
            assert not slips.search(provision.text), provision.text
