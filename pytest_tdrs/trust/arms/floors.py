"""The five floors: simple free rules that any other arm should have to beat."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from pytest_tdrs.harness.arm import Reply
from pytest_tdrs.names import ID_IN_PROSE, as_term
from pytest_tdrs.trust.arms.keywords import keyword_facts
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.answer import blank_answer, quote_from
from pytest_tdrs.trust.standard.facts import Facts
from pytest_tdrs.trust.standard.ladder import climb
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook

_ARTICLE_IN_PROSE = re.compile(rf"{ID_IN_PROSE.pattern}(?:\(\w+\))*")


def constant(pack: Pack, rulebook: Rulebook) -> Reply:
    """One fixed determination on the first distributive provision printed."""
    printed = [p for p in pack.provisions.values() if p.kind == terms.DISTRIBUTIVE]
    return _fixed_determination(printed, pack, rulebook)


def columns(pack: Pack, rulebook: Rulebook) -> Reply:
    """The same determination on the latest distributive provision in force."""
    return _fixed_determination(pack.in_force(terms.DISTRIBUTIVE), pack, rulebook)


def domain(pack: Pack, rulebook: Rulebook) -> Reply:
    """The ladder on keyword facts, blind to class and to administrative provisions."""
    facts = {
        identifier: replace(found, covers_source=False)
        if pack.provisions[identifier].kind == terms.ADMINISTRATIVE
        else replace(found, covers_class=True)
        for identifier, found in keyword_facts(pack, rulebook).items()
    }
    return climb(_as_if_named(pack, rulebook), facts, rulebook)


def domain_strict(pack: Pack, rulebook: Rulebook) -> Reply:
    """The ladder on all the keyword facts."""
    return climb(pack, keyword_facts(pack, rulebook), rulebook)


def memo(pack: Pack, rulebook: Rulebook) -> Reply:
    """`domain_strict`, but the last provision that the memo names governs."""
    printed = {as_term(identifier): p for identifier, p in pack.provisions.items()}
    spelling = _ARTICLE_IN_PROSE if pack.whole_instrument else ID_IN_PROSE
    words = map(as_term, reversed(spelling.findall(pack.memo)))
    named = next((printed[word] for word in words if word in printed), None)
    if named is None:
        return domain_strict(pack, rulebook)
    followed = replace(
        named, kind=terms.DISTRIBUTIVE, document=replace(named.document, set_aside=None)
    )
    others = {i: p for i, p in pack.provisions.items() if p.kind != terms.DISTRIBUTIVE}
    led = replace(_as_if_named(pack, rulebook), provisions=others | {named.id: followed})
    facts: Mapping[str, Facts] = keyword_facts(led, rulebook)
    taken_on_trust = replace(facts[named.id], covers_source=True, covers_class=True)
    return climb(led, {**facts, named.id: taken_on_trust}, rulebook)


FLOORS = {
    "constant": constant,
    "columns": columns,
    "domain": domain,
    "domain_strict": domain_strict,
    "memo": memo,
}


def _as_if_named(pack: Pack, rulebook: Rulebook) -> Pack:
    """The ladder itself turns away a requester who is not named; a blind floor must not."""
    if not pack.requester_is_omitted:
        return pack
    return replace(pack, requester_class=next(iter(rulebook.classes)), people={}, events=())


def _fixed_determination(candidates: list[Provision], pack: Pack, rulebook: Rulebook) -> Reply:
    answer = blank_answer(pack, rulebook) | dict.fromkeys(terms.READ_FIELDS) | {"conditions": []}
    if candidates:
        answer |= {
            "governing_provision": candidates[0].id,
            "modality": terms.DISCRETION,
            "standard_kind": terms.ASCERTAINABLE,
            "standard_source": candidates[0].id,
            "standard_reach": terms.WITHIN,
            "operative_words": quote_from(candidates[0], rulebook),
        }
    return Reply(answer=answer)
