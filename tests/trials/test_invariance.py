import textwrap
from functools import cache
from pathlib import Path

import pytest

from pytest_tdrs.trust.arms.floors import domain_strict, memo
from pytest_tdrs.trust.standard.ladder import climb
from pytest_tdrs.trust.standard.parser import load_pack
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.standard.terms import FIELDS
from pytest_tdrs.trust.trials.invariance import CHANGES, renumber
from tests.generator.samples import parsed as generated
from tests.standard.sample import RULEBOOK, TEXT, edited, parsed, with_rows

DRAFTED = Path(__file__).parents[1] / "data" / "drafted"
AWKWARD = [
    textwrap.indent(TEXT, "\t"),
    TEXT.replace("\n", "\n\n"),
    TEXT.lower(),
    edited({"STATUS\n": "STATUS\n------\n", "ARTICLE\n": "ARTICLE\n------\n"}),
    edited({"PRV-10  INST-1": "PRV\u201110  INST\u20131"}),
    edited({"PRV-1": "P/2019.", "INST-1": "D_1"}),
    with_rows(6, "(none)", text=with_rows(3, "    (none)")),
]


def in_force_order(pack, renamed):
    """All that a reading may depend on, with provisions in the order that breaks ties."""
    return (
        (pack.request, pack.source, pack.category, pack.requester_class, set(pack.records)),
        {renamed.get(d.id, d.id) for d in pack.documents if not d.set_aside},
        pack.procedure and pack.procedure.step,
        [
            (renamed.get(p.id, p.id), renamed.get(p.document.id, p.document.id), kind, p.text)
            for kind in RULEBOOK.vocabulary.provision_kinds
            for p in pack.in_force(kind)
        ],
    )


def fields(answer, pack, renamed):
    def spelt(value):
        if isinstance(value, tuple):
            return {spelt(entry) for entry in value}
        if hasattr(value, "condition"):
            return value.condition, spelt(value.provision), value.evidence
        return renamed.get(value, value)

    reading = recheck(answer, pack, RULEBOOK)
    return {field: spelt(reading[field]) for field in FIELDS if field != "operative_words"}


@cache
def other_packs():
    drafted = [load_pack(path, RULEBOOK) for path in sorted(DRAFTED.glob("REQ-*.txt"))]
    assert drafted
    return [*drafted, *map(parsed, AWKWARD)]


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_change_keeps_the_keys_reading(change, seed):
    for planted, pack in generated(64, seed):
        changed = change(pack)
        after = parsed(changed.text)
        facts = {changed.renamed.get(p, p): f for p, f in planted.facts.items()}
        answer = climb(after, facts, RULEBOOK).answer
        assert fields(answer, after, {}) == fields(planted.key, pack, changed.renamed)


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_alters_a_pack_in_nothing_that_the_standard_reads(change):
    for pack in other_packs():
        changed = change(pack)
        assert changed.text != pack.text or not pack.provisions
        assert in_force_order(parsed(changed.text), {}) == in_force_order(pack, changed.renamed)


def test_each_change_does_what_it_is_named_for():
    after = {name: parsed(change(parsed()).text) for name, change in CHANGES.items()}
    assert list(after["renumber"].provisions) == ["PRV-7000007", "PRV-7000010", "PRV-7000013"]
    assert after["renumber"].memo == "Start with PRV-7000010."
    assert list(after["reorder"].provisions) == ["PRV-12", "PRV-11", "PRV-10"]
    assert after["relabel"].provisions["PRV-10"].article == "PARAGRAPH 3"
    assert after["rewrap"].provisions["PRV-10"].last_line == 22
    assert after["no-memo"].memo == ""


@pytest.mark.parametrize("identifier", ["4", "health", "§4", "REQ-77"])
def test_ids_that_cannot_be_told_from_other_words_are_not_renumbered(identifier):
    pack = parsed(edited({"PRV-10": identifier}))
    assert renumber(pack).text == pack.text


@pytest.mark.parametrize(("floor", "moves"), [(memo, True), (domain_strict, False)])
def test_removing_the_memo_catches_the_floor_that_follows_it(floor, moves):
    packs = (parsed(), parsed(CHANGES["no-memo"](parsed()).text))
    before, after = (floor(pack, RULEBOOK).answer for pack in packs)
    assert (before != after) is moves
