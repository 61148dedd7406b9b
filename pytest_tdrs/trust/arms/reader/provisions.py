"""Reads every provision in force, and withholds each fact that is in doubt."""

from msgspec.structs import replace

from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.trust.arms.reader.administration import read_administrative
from pytest_tdrs.trust.arms.reader.grant import read_grant
from pytest_tdrs.trust.arms.reader.lexicon import lexicon_of
from pytest_tdrs.trust.arms.reader.limbs import read_limbs
from pytest_tdrs.trust.arms.reader.overrides import overridden
from pytest_tdrs.trust.arms.reader.pieces import ProvisionReader
from pytest_tdrs.trust.arms.reader.recital import read_recital
from pytest_tdrs.trust.arms.reader.unread_words import ALL_FACTS
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.facts import Facts
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook

TOO_LONG = "too long"
# In words and punctuation. Some rules compare each phrase with the rest, and this bounds them.
_LONGEST = 2_000
_OPENING = 200  # In characters.


def read_provisions(pack: Pack, rulebook: Rulebook) -> dict[str, Facts]:
    lexicon = lexicon_of(rulebook)
    passages = [ProvisionReader(p, pack, lexicon) for p in pack.provisions.values() if p.in_force]
    return overridden(passages, {p.provision.id: _read_fully(p) for p in passages})


def _read_fully(passage: ProvisionReader) -> Facts:
    if len(passage.words.all) > _LONGEST:
        id, opening = passage.provision.id, passage.provision.text[:_OPENING]
        return Facts(doubts=tuple(Doubt(id, fact, TOO_LONG, opening) for fact in ALL_FACTS))
    facts = _read_closely(passage)
    if passage.provision.kind != terms.DISTRIBUTIVE or facts.covers_source is not None:
        return facts
    limb = read_limbs(passage.widened(), _read_closely)
    settled = {d.fact: v for d in facts.doubts if (v := getattr(limb, d.fact)) is not None}
    return replace(facts, **settled, doubts=tuple(d for d in facts.doubts if d.fact not in settled))


def _read_closely(passage: ProvisionReader) -> Facts:
    """The wide grammar is slower to start, so it reads only what the stock phrases leave open."""
    facts = _read(passage)
    if not facts.doubts:
        return facts
    wide = _read(passage.widened())
    still_open = {doubt.fact for doubt in wide.doubts}
    return replace(
        facts,
        **{d.fact: getattr(wide, d.fact) for d in facts.doubts if d.fact not in still_open},
        doubts=tuple(doubt for doubt in wide.doubts if doubt.fact in passage.doubts),
    )


def _read(passage: ProvisionReader) -> Facts:
    read = _READERS.get(passage.provision.kind)
    recognised = read(passage) if read else Facts()
    doubts = passage.doubts
    return replace(recognised, **dict.fromkeys(doubts), doubts=tuple(doubts.values()))


_READERS = {
    terms.DISTRIBUTIVE: read_grant,
    terms.ADMINISTRATIVE: read_administrative,
    terms.PURPOSE: read_recital,
}
