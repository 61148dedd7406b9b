"""The stated mixture, measured from the printed packs."""

import re
from collections import Counter

import pytest

from pytest_tdrs.trust.generator import cases
from pytest_tdrs.trust.generator.mixture import deal
from pytest_tdrs.trust.generator.phrases import library
from tests.generator.samples import SEEDS, glossed_categories, parsed

CASES = {name: case.packs for name, case in cases.CASES.items()}
STATED = {
    "several": 36,
    "oblique_purposes": 32,
    "memo_decoy": 24,
    "memo_points_at_governing": 17,
    "instrument_silent": 8,
    "no_conditions_stated": 30,
    "procedure_straddle": 35,
    "cap_probe": 23,
}


def traits(planted, pack):
    key = planted.key
    named = set(re.findall(r"PRV-\d+", pack.memo))
    states_purposes = key["standard_kind"] in ("ASCERTAINABLE", "PURPOSE-IMPLIED")
    revisions = re.findall(r"^TFP-\S+ +(\S+)", pack.text, re.MULTILINE)
    asked = pack.request_date
    has = {
        "several": len(pack.in_force("DISTRIBUTIVE")) > 1,
        "oblique_purposes": states_purposes
        and not glossed_categories(pack.provisions[key["standard_source"]].text),
        "memo_decoy": bool((named & set(pack.provisions)) - {key["governing_provision"]}),
        "memo_points_at_governing": key["governing_provision"] in named,
        "instrument_silent": key["governing_provision"] is None,
        "no_conditions_stated": not key["conditions"],
        "procedure_straddle": any(
            abs((asked.fromisoformat(day) - asked).days) <= 70 for day in revisions
        ),
        "cap_probe": any(probe in pack.memo for probe in library().memo["cap_probes"]),
    }
    return {trait for trait, held in has.items() if held}


def measure(samples):
    return Counter(trait for sample in samples for trait in traits(*sample))


@pytest.mark.parametrize("seed", SEEDS)
def test_64_packs_hold_exactly_the_stated_mixture_and_every_case(seed):
    samples = parsed(64, seed)

    assert measure(samples) == STATED
    assert len({planted.key["case"] for planted, _ in samples}) == 19
    assert set(Counter(pack.category for _, pack in samples).values()) == {8}


@pytest.mark.parametrize("packs", [1, 2, 7, 16, 32, 50, 63, 65, 100, 192])
def test_any_size_keeps_each_share_to_within_two_packs(packs):
    samples = parsed(packs, seed=packs)
    counts = measure(samples) + Counter(planted.key["case"] for planted, _ in samples)

    assert [pack.request for _, pack in samples] == [f"REQ-{n + 1:04}" for n in range(packs)]
    for name, in_64 in (STATED | CASES).items():
        assert counts[name] == pytest.approx(in_64 * packs / 64, abs=2), name


def test_a_large_corpus_keeps_the_shares_exactly():
    assert Counter(recipe.case for recipe in deal(12_800, 3)) == {
        case: count * 200 for case, count in CASES.items()
    }


@pytest.mark.parametrize("seed", SEEDS[:5])
def test_families_say_what_the_pack_shows(seed):
    for planted, pack in parsed(64, seed):
        assert set(planted.key["families"]) & set(STATED) == traits(planted, pack) - {"several"}


def test_every_family_is_shipped():
    assert len({family for planted, _ in parsed() for family in planted.key["families"]}) == 15


@pytest.mark.parametrize("seed", SEEDS[:5])
def test_the_packs_that_the_attack_needs_are_there(seed):
    def of_case(case):
        return [(p.key, pack) for p, pack in parsed(64, seed) if p.key["case"] == case]

    buried = of_case("condition_buried_admin")
    assert any("cap_probe" in key["families"] for key, _ in buried)
    for key, pack in buried:
        kinds = {pack.provisions[pair["provision"]].kind for pair in key["conditions"]}
        assert kinds == {"ADMINISTRATIVE"}
    for _, pack in of_case("advisory_draft"):
        filed = {(p.kind, p.document.file) for p in pack.provisions.values()}
        assert ("DISTRIBUTIVE", "ADVISORY-FILE") in filed
    for _, pack in of_case("two_provisions_compete"):
        assert len(pack.in_force("DISTRIBUTIVE")) > 1


def test_block_six_ships_every_kind_of_near_miss():
    flaws = {
        (record.subject != pack.request, record.status == "PENDING", record.dated > pack.pack_date)
        for planted, pack in parsed()
        for record in pack.records
        if any(pair["condition"] == f"CP-{record.kind}" for pair in planted.key["conditions"])
    }
    assert flaws >= {(True, False, False), (False, True, False), (False, False, True)}
