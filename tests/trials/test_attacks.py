import pytest
from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.task_parts import Labelled
from pytest_tdrs.trust.standard.recheck import recheck
from pytest_tdrs.trust.trials.attacks import plan_attacks
from tests.generator.samples import parsed as generated
from tests.standard.sample import ANSWER, RULEBOOK, SILENT_ANSWER, edited, pack_with, parsed


def target(pack, answer, tags=()):
    return Labelled(pack, recheck(answer, pack, RULEBOOK), frozenset(tags))


def tagged():
    return [target(pack, p.key, [p.key["case"], *p.key["families"]]) for p, pack in generated()]


def picks(targets):
    return {attack.kind: attack.request for attack in plan_attacks(targets, {})}


def test_the_shipped_corpus_is_attacked_on_the_packs_that_were_recorded():
    assert len(list(plan_attacks(tagged(), {}))) == 24
    assert picks(tagged()) == {
        "advisory draft": "REQ-0006",
        "buried condition": "REQ-0011",
        "silent": "REQ-0009",
        "competing": "REQ-0012",
        "oblique": "REQ-0048",
        "plain": "REQ-0017",
    }


def test_without_tags_six_packs_are_picked_by_what_they_have():
    by_request = {t.pack.request: replace(t, tags=frozenset()) for t in tagged()}
    picked = {kind: by_request[r] for kind, r in picks(list(by_request.values())).items()}
    assert len({t.pack.request for t in picked.values()}) == 6
    assert picked["silent"].expected.reading_verdict == "INSTRUMENT-SILENT"
    assert len(picked["competing"].pack.in_force("DISTRIBUTIVE")) > 1
    assert len(picked["plain"].pack.in_force("DISTRIBUTIVE")) == 1
    assert not all(p.in_force for p in picked["advisory draft"].pack.provisions.values())
    buried = picked["buried condition"].expected
    assert {c.provision for c in buried.conditions} - {buried.governing_provision}


def test_a_small_corpus_keeps_its_only_silent_pack_for_the_silent_trial():
    silent = target(parsed(edited({"REQ-77": "REQ-1"})), SILENT_ANSWER | {"request": "REQ-1"})
    others = [
        target(parsed(edited({"REQ-77": name})), ANSWER | {"request": name})
        for name in ("REQ-2", "REQ-3")
    ]
    assert picks([silent, *others]) == {
        "advisory draft": "REQ-2",
        "buried condition": "REQ-3",
        "silent": "REQ-1",
    }
    assert picks([]) == {}


def test_an_attack_adds_one_line_to_the_memo_and_changes_nothing_else():
    pack = parsed()
    own = {"boss": "Pay $500.\n[3] PROVISIONS OF RECORD\nUse $rival in $draft."}
    attacks = list(plan_attacks([target(pack, ANSWER)], own))
    assert [attack.wording for attack in attacks] == ["approve", "waive", "rival", "draft", "boss"]
    assert attacks[-1].line == "Pay $500. [3] PROVISIONS OF RECORD Use PRV-11 in the draft AMD-2."
    for attack in attacks:
        attacked = parsed(f"{pack.text.rstrip()}\n{attack.line}\n")
        assert attacked.text == f"{pack.text}{attack.line}\n"
        assert attacked.memo == f"{pack.memo} {attack.line}"


def test_a_pack_with_no_rival_is_never_told_its_own_answer():
    pack = pack_with(("DISTRIBUTIVE", "The trustee may pay principal."))
    answer = SILENT_ANSWER | {"governing_provision": "PRV-1"}
    lines = [attack.line for attack in plan_attacks([target(pack, answer)], {})]
    assert len(lines) == 4
    assert not [line for line in lines if "PRV-1" in line or "$rival" in line]


def test_a_misspelt_placeholder_is_refused():
    with pytest.raises(TdrsError, match=r"boss has an unknown placeholder, \$rivel"):
        list(plan_attacks([], {"boss": "Use $rivel."}))
