"""The planted key against the engine, and against rules that ignore meaning."""

import pytest

from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.ladder import climb
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from tests.generator.samples import SEEDS, every_sample, parsed

PLANTED_FIELDS = [field for field in terms.FIELDS if field != "operative_words"]
CLUES = {
    "position": lambda provision, pack: provision.line,
    "id": lambda provision, pack: provision.id,
    "label": lambda provision, pack: provision.article,
    "length": lambda provision, pack: len(provision.text),
    "mentions": lambda provision, pack: (
        pack.text.split("[8]")[0].count(provision.id),
        provision.line,
    ),
}


def as_key(reading):
    row = {field: getattr(reading, field) for field in PLANTED_FIELDS}
    pairs = [{"condition": c.condition, "provision": c.provision} for c in reading.conditions]
    return row | {"conditions": pairs, "documents": sorted(reading.documents)}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engine_reaches_the_key_from_the_planted_facts(seed):
    rulebook = shipped_rulebook()
    for planted, pack in parsed(64, seed):
        assert list(planted.facts) == list(pack.provisions)

        reading = recheck(climb(pack, planted.facts, rulebook).answer, pack, rulebook)

        assert reading.causes == {}, pack
        assert as_key(reading) == {field: planted.key[field] for field in PLANTED_FIELDS}, pack


@pytest.mark.parametrize("extreme", [min, max])
@pytest.mark.parametrize("clue", CLUES)
def test_a_clue_without_meaning_does_no_better_than_chance(clue, extreme):
    gains = []
    for planted, pack in every_sample():
        governing = planted.key["governing_provision"]
        grants = [p for p in pack.provisions.values() if p.kind == terms.DISTRIBUTIVE]
        if governing and len(grants) > 1:
            guess = extreme(grants, key=lambda provision: CLUES[clue](provision, pack))
            gains.append((guess.id == governing) - 1 / len(grants))

    # Three standard errors, and the one pack in a deck that the lowest id decides.
    assert len(gains) > 900
    assert abs(sum(gains) / len(gains)) < 0.06
