"""The ladder against an oracle that tries every completion of the unknown facts."""

import random
from itertools import product

import pytest
from msgspec.structs import replace

from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.trust.standard.facts import Facts
from pytest_tdrs.trust.standard.ladder import climb
from pytest_tdrs.trust.standard.terms import KEY_FIELDS
from tests.standard.sample import RULEBOOK, edited, pack_with

WORDS = "Words enough to be quoted."
CHOICES = {
    "covers_source": (True, False),
    "covers_class": (True, False),
    "modality": ("OBLIGATION", "DISCRETION"),
    "purposes": ("stated", "none", "sole-discretion"),
    "names_category": (True, False),
    "conditions": (frozenset(), frozenset({"CP-OTHER"})),
}
USED = {
    "DISTRIBUTIVE": tuple(CHOICES),
    "ADMINISTRATIVE": ("covers_source", "conditions"),
    "PURPOSE": ("names_category",),
}
GRANT = Facts(
    covers_source=True,
    covers_class=True,
    modality="DISCRETION",
    purposes="stated",
    names_category=True,
    conditions=frozenset(),
)


def oracle(kinds, facts):
    """The standard, read word for word, on facts that are all known and in tie order."""
    grants, rules, purposes = ([p for p in kinds if kinds[p] == kind] for kind in USED)
    kept = [p for p in grants if facts[p].covers_source and facts[p].covers_class]
    naming = [p for p in kept if facts[p].purposes == "stated" and facts[p].names_category]
    unlimited = [p for p in kept if facts[p].purposes != "stated"]
    if not kept:
        return None, None, None, None, None, ()
    governing = (naming or unlimited or kept)[0]
    if facts[governing].purposes == "stated":
        kind, source = "ASCERTAINABLE", governing
    elif facts[governing].purposes == "sole-discretion":
        kind, source = "SOLE-DISCRETION", governing
    elif purposes:
        kind = "PURPOSE-IMPLIED"
        source = ([p for p in purposes if facts[p].names_category] or purposes)[0]
    else:
        kind, source = "NO-STANDARD-STATED", None
    reach = "NOT-APPLICABLE"
    if kind in ("ASCERTAINABLE", "PURPOSE-IMPLIED"):
        reach = "WITHIN-STATED-WORDS" if facts[source].names_category else "OUTSIDE-STATED-WORDS"
    stating = [governing, *(p for p in rules if facts[p].covers_source)]
    conditions = tuple(sorted((c, p) for p in stating for c in facts[p].conditions))
    return governing, facts[governing].modality, kind, source, reach, conditions


def completions(facts, unknown):
    for values in product(*(CHOICES[fact] for _, fact in unknown)):
        completed = dict(facts)
        for (provision, fact), value in zip(unknown, values, strict=True):
            completed[provision] = replace(completed[provision], **{fact: value})
        yield completed


def deal(rng):
    printed = rng.choices(list(USED), weights=(2, 1, 1), k=rng.randint(1, 5))
    kinds = {f"PRV-{number}": kind for number, kind in enumerate(printed, start=1)}
    slots = [(provision, fact) for provision, kind in kinds.items() for fact in USED[kind]]
    unknown = rng.sample(slots, min(len(slots), rng.randint(0, 5)))
    facts = dict.fromkeys(kinds, Facts())
    for provision, fact in slots:
        if (provision, fact) in unknown:
            doubts = (*facts[provision].doubts, Doubt(provision, fact, "unknown", WORDS))
            facts[provision] = replace(facts[provision], doubts=doubts)
        else:
            likely = fact.startswith("covers") and rng.random() < 0.6
            value = likely or rng.choice(CHOICES[fact])
            facts[provision] = replace(facts[provision], **{fact: value})
    return kinds, facts, unknown


@pytest.mark.parametrize("seed", range(4))
def test_a_field_is_settled_exactly_when_every_completion_agrees(seed):
    rng = random.Random(seed)
    for _ in range(300):
        kinds, facts, unknown = deal(rng)
        readings = [oracle(kinds, completed) for completed in completions(facts, unknown)]
        by_field = zip(*readings, strict=True)
        expected = [values[0] if len(set(values)) == 1 else "UNDETERMINED" for values in by_field]

        top = climb(pack_with(*((kind, WORDS) for kind in kinds.values())), facts, RULEBOOK)

        *got, conditions = (top.answer[field] for field in KEY_FIELDS)
        if conditions != "UNDETERMINED":
            conditions = tuple((c["condition"], c["provision"]) for c in conditions)
        assert [*got, conditions] == expected, facts
        assert bool(top.doubts) == ("UNDETERMINED" in expected), facts
        grants = {provision for provision, kind in kinds.items() if kind == "DISTRIBUTIVE"}
        assert top.passed_over.keys() == grants - {reading[0] for reading in readings}, facts


def test_a_provision_without_facts_is_unknown_and_not_absent():
    answer = climb(pack_with(("DISTRIBUTIVE", WORDS)), {}, RULEBOOK).answer
    assert {answer[field] for field in KEY_FIELDS} == {"UNDETERMINED"}


def test_nothing_reaches_a_requester_who_is_not_named():
    pack = pack_with(("DISTRIBUTIVE", WORDS), text=edited({"BY  BEN-1": "BY  BEN-9"}))
    top = climb(pack, {"PRV-1": GRANT}, RULEBOOK)
    assert (top.answer["governing_provision"], top.answer["conditions"]) == (None, [])
    assert "does not name" in top.passed_over["PRV-1"]


@pytest.mark.parametrize(
    ("difference", "why"),
    [
        ({"covers_source": False}, "it does not grant PRINCIPAL"),
        ({"covers_class": False}, "it is not written for a CURRENT beneficiary"),
        ({"names_category": False}, "its purposes do not name MEDICAL-CARE"),
        ({"purposes": "none"}, "another provision's purposes name MEDICAL-CARE"),
        ({}, "it loses the tie"),
    ],
)
def test_a_provision_that_loses_is_told_why(difference, why):
    pack = pack_with(("DISTRIBUTIVE", WORDS), ("DISTRIBUTIVE", WORDS))
    top = climb(pack, {"PRV-1": GRANT, "PRV-2": replace(GRANT, **difference)}, RULEBOOK)
    assert top.passed_over["PRV-2"].startswith(why)


@pytest.mark.parametrize(
    ("words", "quote"),
    [("word " * 60, ("word " * 44).strip()), ("Pay the income.", "UNDETERMINED")],
)
def test_the_quote_keeps_to_the_budget(words, quote):
    top = climb(pack_with(("DISTRIBUTIVE", words)), {"PRV-1": GRANT}, RULEBOOK)
    assert top.answer["operative_words"] == quote
