"""Words that revoke, override or redefine other provisions. The standard has no rule for them."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.trust.arms.reader.any_order import restriction_at
from pytest_tdrs.trust.arms.reader.despite import DESPITE, after_despite, only_adds
from pytest_tdrs.trust.arms.reader.pieces import ProvisionReader
from pytest_tdrs.trust.arms.reader.unread_words import ALL_FACTS
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.facts import Facts
from pytest_tdrs.trust.standard.pack import Provision

REVOKING_WORDS = "revoking words"
_MOST_QUOTED = 2_000  # In characters. Every provision's doubts repeat them.


def overridden(passages: Sequence[ProvisionReader], facts: dict[str, Facts]) -> dict[str, Facts]:
    """The facts, less those that such words could have changed."""
    reaching = [(p, _marks_in(p.widened())) for p in passages if "revokes" in _marks_in(p)]
    revocations, definitions, replacements = (
        [passage.provision for passage, marks in reaching if mark in marks]
        for mark in ("revokes", "defines", "replaces")
    )
    if revocations:
        return {id: _withheld(facts[id], ALL_FACTS, revocations[0]) for id in facts}
    # The first reaches every provision but itself, and the second reaches the first.
    for definition in definitions[:2]:
        facts = _redefined(facts, definition)
    if not replacements:
        return facts
    has_recital = any(p.provision.kind == terms.PURPOSE for p in passages)
    left = {}
    for provision in (passage.provision for passage in passages):
        known = facts[provision.id]
        if other := next((p for p in replacements if p is not provision), None):
            known = _withheld(known, _lost_if_struck(provision, known), other)
        if has_recital and known.purposes == "none":
            known = _withheld(known, ["purposes"], replacements[0])
        left[provision.id] = known
    return left


def _redefined(facts: dict[str, Facts], cause: Provision) -> dict[str, Facts]:
    """A purpose that one provision defines may mean the same in any other."""
    return {
        id: _withheld(known, ["names_category"], cause)
        if id != cause.id and known.names_category is False and known.purposes in ("stated", None)
        else known
        for id, known in facts.items()
    }


def _lost_if_struck(provision: Provision, facts: Facts) -> list[str]:
    """New wording stands whole, and may have taken the place of any other provision."""
    if provision.kind == terms.PURPOSE:
        return ["names_category"]
    return [] if facts.covers_source is False else ["covers_source"]


def _withheld(facts: Facts, names: Iterable[str], cause: Provision) -> Facts:
    words = cause.text[:_MOST_QUOTED]
    doubts = {name: Doubt(cause.id, name, REVOKING_WORDS, words) for name in names}
    kept = [doubt for doubt in facts.doubts if doubt.fact not in doubts]
    return replace(facts, **dict.fromkeys(doubts), doubts=(*doubts.values(), *kept))


def _marks_in(passage: ProvisionReader) -> set[str]:
    words, at, marks, excused = passage.words.all, 0, set[str](), range(0)
    is_administrative = passage.is_wide and passage.provision.kind == terms.ADMINISTRATIVE
    while at < len(words):
        if is_administrative and (at == passage.caption.end or words[at - 1] in (".", ";")):
            rest = after_despite(passage, at)
            excused = range(at, rest) if rest and only_adds(passage, rest) else excused
        piece = passage.piece_at(at, "override")
        # A restriction adds a condition, despite whatever else is said, and takes nothing away.
        if piece and not ("despite" in piece.marks and restriction_at(passage, piece.end)):
            is_excused = at in excused and DESPITE.intersection(words[at : piece.end])
            marks |= set() if is_excused else piece.marks
        at = piece.end if piece else at + 1
    return marks
