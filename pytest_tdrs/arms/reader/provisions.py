"""Reads every provision in force, and withholds each fact that is in doubt."""

from msgspec.structs import replace

from pytest_tdrs.arms.reader.administration import read_administrative
from pytest_tdrs.arms.reader.grant import read_grant
from pytest_tdrs.arms.reader.leftovers import ALL_FACTS
from pytest_tdrs.arms.reader.lexicon import lexicon_of
from pytest_tdrs.arms.reader.pieces import Passage
from pytest_tdrs.arms.reader.recital import read_recital
from pytest_tdrs.standard import terms
from pytest_tdrs.standard.facts import Doubt, Facts
from pytest_tdrs.standard.pack import Pack
from pytest_tdrs.standard.rulebook import Rulebook

REVOKING_WORDS = "revoking words"


def read_provisions(pack: Pack, rulebook: Rulebook) -> dict[str, Facts]:
    lexicon = lexicon_of(rulebook)
    passages = [Passage(p, pack, lexicon) for p in pack.provisions.values() if p.in_force]
    override = next(filter(None, map(_override_in, passages)), None)
    facts = {}
    for passage in passages:
        read = _READERS.get(passage.provision.kind)
        recognised = read(passage) if read else Facts()
        doubts = passage.doubts
        if override:
            # The standard has no rule for such words, so anything may have been changed.
            doubts = {fact: replace(override, fact=fact) for fact in ALL_FACTS}
        facts[passage.provision.id] = replace(
            recognised, **dict.fromkeys(doubts), doubts=tuple(doubts.values())
        )
    return facts


def _override_in(passage: Passage) -> Doubt | None:
    """Words that revoke, override or redefine other provisions."""
    at = 0
    while at < len(passage.words.all):
        piece = passage.piece_at(at, "override")
        if piece and "revokes" in piece.marks:
            return Doubt(passage.provision.id, "", REVOKING_WORDS, passage.provision.text)
        at = piece.end if piece else at + 1
    return None


_READERS = {
    terms.DISTRIBUTIVE: read_grant,
    terms.ADMINISTRATIVE: read_administrative,
    terms.PURPOSE: read_recital,
}
