"""Labelled wording, much of it meant to mislead, and seeded corruptions of it."""

import random
import re
import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from pytest_tdrs.trust import patterns
from pytest_tdrs.trust.arms import reader
from tests.arms.wording import READINGS, facts_of, labelled

KINDS = ("DISTRIBUTIVE", "ADMINISTRATIVE", "PURPOSE")


@pytest.mark.parametrize(
    ("name", "least_share"),
    [
        ("purposes", 0.75),
        ("grants", 0.65),
        ("administrative", 0.65),
        ("boilerplate", 0.6),
        ("recitals", 0.7),
    ],
)
def test_nothing_is_misread_and_most_surely_governs(name, least_share):
    wrong, settled = [], []
    for labels, text in labelled(name):
        readings = list(READINGS[name](labels, text))
        wrong += [(text, asked, got) for asked, got, right in readings if got not in (None, right)]
        settled.append(all(got == right for _, got, right in readings))
    assert wrong == []
    assert sum(settled) >= least_share * len(settled)


def surely_governs(facts):
    governs = facts.covers_source and facts.covers_class
    return not facts.doubts and governs and (facts.names_category or facts.purposes != "stated")


@cache
def plain_grants():
    return [text for _, text in labelled("grants") if surely_governs(facts_of(text))]


@pytest.mark.parametrize("intruder", ["zorble", "hardly", "under Article 9", "unless"])
def test_an_extra_word_anywhere_in_a_grant_is_noticed(intruder):
    chance = random.Random(intruder)
    for text in plain_grants():
        words = text.split()
        words.insert(chance.randrange(len(words)), intruder)
        changed = facts_of(" ".join(words))
        # A strange purpose may join a list that names the category anyway.
        is_another_purpose = intruder == "zorble" and changed.names_category
        # Or it may be one more word of a condition that is CP-OTHER whatever it says.
        is_absorbed = is_another_purpose or changed.conditions == {"CP-OTHER"}
        assert changed.doubts or (is_absorbed and changed == facts_of(text)), words


def test_a_list_with_a_strange_word_never_rules_a_category_out():
    chance = random.Random(2026)
    for _, purpose in labelled("purposes"):
        words = purpose.split()
        words.insert(chance.randint(0, 1), "zorble")
        text = f"The trustee may pay principal to any beneficiary for {' '.join(words)}."
        assert facts_of(text, category="VEHICLE").names_category is not False, text


def test_shuffled_wording_never_crashes_and_every_unknown_has_its_words():
    chance = random.Random(2026)
    texts = [text.split() for name in READINGS for _, text in labelled(name)]
    for _ in range(400):
        one, other = chance.sample(texts, 2)
        text = " ".join(one[: chance.randint(1, len(one))] + other[chance.randrange(len(other)) :])
        kind = chance.choice(KINDS)
        facts = facts_of((kind, text))
        assert all(
            doubt.words in text and getattr(facts, doubt.fact) is None for doubt in facts.doubts
        )
        if kind == "DISTRIBUTIVE":
            unknown = {fact for fact in facts.__struct_fields__ if getattr(facts, fact) is None}
            assert unknown == {doubt.fact for doubt in facts.doubts}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "unit", ["tuition, ", "written ", "income or ", "if the protector consents "]
)
def test_work_grows_in_step_with_length(kind, unit):
    def steps(repeats):
        before = patterns._step.cache_info().hits
        facts_of((kind, f"The trustee may pay principal for {unit * repeats}."))
        return patterns._step.cache_info().hits - before

    steps(200)
    assert steps(600) < 4 * steps(200)


def test_every_rule_is_well_formed_and_used():
    rules = defaultdict(str)
    for path in Path(reader.__file__).with_name("vocabulary").rglob("*.toml"):
        for name, pattern in tomllib.loads(path.read_text("utf-8")).get("rules", {}).items():
            rules[name] += f"{pattern}\n"
    everything = "\n".join(rules.values())
    own = {name for name in re.findall("<(.*?)>", everything) if name not in rules}
    assert own == {"own-category", "own-class", "own-condition", "own-modal", "own-source"}
    for pattern in rules.values():
        # Rules are parsed late, so brackets that are too deep would otherwise go unnoticed.
        tokens = (patterns._TOKEN.findall(each) for each in patterns._ALTERNATIVE.findall(pattern))
        assert "".join("|".join(map("".join, tokens)).split()) == "".join(pattern.split())
        for line in pattern.replace("\n ", " ").splitlines():
            assert all(line.count(left) == line.count(right) for left, right in ("()", "[]", "{}"))
            assert not any(joined in line for joined in ("/<", ">/", "/(", ")/", "/[", "]/")), line
    unused = {name for name in rules if f"<{name}>" not in everything}
    source = "".join(path.read_text("utf-8") for path in Path(reader.__file__).parent.glob("*.py"))
    assert {name for name in unused if f'"{name}"' not in source} == set()
