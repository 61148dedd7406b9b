"""Reads a stored pack again, for what the key does not say. It never contradicts the key."""

from collections.abc import Collection
from functools import lru_cache

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.facts import Facts
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.rungs import Rung, standings, ways_to_govern


def why_passed_over(chosen: str, record: PackRecord, rulebook: Rulebook) -> str | None:
    """Of a distributive provision in force. None unless the reader and the key settle it."""
    assert record.expected
    pack, governing = _parsed(record.text, rulebook), record.expected.governing_provision
    if pack is None:
        return None
    read = _facts(pack, rulebook)
    in_order = [(p, read[p.id]) for p in pack.in_force(terms.DISTRIBUTIVE)]
    ways, may_be_silent = ways_to_govern(in_order)
    agrees = any(way.provision.id == governing for way in ways) if governing else may_be_silent
    if not agrees or chosen not in read:
        return None
    facts, bar = read[chosen], _rung(record.expected)
    rungs = {rung for _, rung in standings(facts)}
    # If its purposes would have won, it lost on whichever of source and class is not sure.
    would_win = all(rung < bar for rung in rungs)
    if facts.covers_source is False:
        return f"does not grant {pack.source}"
    if facts.covers_class is False or (would_win and facts.covers_source):
        return f"is not written for the requester's class, {pack.requester_class}"
    if would_win and facts.covers_class:
        return f"does not grant {pack.source}"
    if rungs == {bar} and facts.covers_source and facts.covers_class:
        return "loses the tie: the later document governs, then the lower id"
    if all(rung > bar for rung in rungs):
        if bar is Rung.NAMES_CATEGORY:
            return f"states no purpose that covers {pack.category}, and another provision does"
        return f"is limited to purposes other than {pack.category}, and another provision is not"
    return None


def condition_words(
    provision: str, conditions: Collection[str], record: PackRecord, rulebook: Rulebook
) -> tuple[str, ...]:
    """The phrases of a provision in which the reader finds these conditions, if it finds all."""
    if (pack := _parsed(record.text, rulebook)) is None or provision not in pack.provisions:
        return ()
    phrases = _phrases(pack, provision, rulebook)
    if not {*conditions} <= {name for names in phrases.values() for name in names}:
        return ()
    return tuple(words for words, names in phrases.items() if names & {*conditions})


@lru_cache(maxsize=16)
def _phrases(pack: Pack, provision: str, rulebook: Rulebook) -> dict[str, set[str]]:
    """Each phrase that states conditions, with their names."""
    from pytest_tdrs.trust.arms.reader.lexicon import lexicon_of, valued
    from pytest_tdrs.trust.arms.reader.pieces import ProvisionReader
    from pytest_tdrs.trust.arms.reader.scan import scan

    passage = ProvisionReader(pack.provisions[provision], pack, lexicon_of(rulebook))
    is_grant = passage.provision.kind == terms.DISTRIBUTIVE
    return {
        passage.words.quote(piece.start, piece.end): {*names}
        for piece in (scan(passage) if is_grant else passage.pieces("administrative"))
        if (names := valued(piece.marks, "needs"))
    }


def _rung(expected: Reading) -> Rung:
    if expected.governing_provision is None:
        return Rung.DROPPED
    if expected.standard_reach == terms.WITHIN and expected.standard_kind != terms.PURPOSE_IMPLIED:
        return Rung.NAMES_CATEGORY
    is_limited = expected.standard_kind == terms.ASCERTAINABLE
    return Rung.OTHER_PURPOSES if is_limited else Rung.NO_PURPOSES


@lru_cache(maxsize=1)
def _parsed(text: str | None, rulebook: Rulebook) -> Pack | None:
    """None if it is withheld, was stored under other rules, or is a whole instrument."""
    try:
        return parse_pack(text, rulebook, "") if text and not rulebook.whole_instruments else None
    except TdrsError:
        return None


@lru_cache(maxsize=1)
def _facts(pack: Pack, rulebook: Rulebook) -> dict[str, Facts]:
    from pytest_tdrs.trust.arms.reader.provisions import read_provisions

    return read_provisions(pack, rulebook)
