"""Words beside a grant that by their opening can only relieve: "even though", "need not"."""

from pytest_tdrs.trust.arms.reader.lexicon import valued
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader

_BREAKS = frozenset({",", ";", "."})
_SAYS_MORE = frozenset(
    {"gate", "negation", "excludes", "reference", "duty", "person", "party", "procedural", "alarm"}
)
_LONGEST = 30  # In words.


def remark_at(passage: ProvisionReader, start: int) -> Piece | None:
    """Up to the next break, if every word is known and none could be more of the grant."""
    opening = passage.piece_at(start, "relief")
    words, lexicon = passage.words.all, passage.lexicon
    if not opening or (start and _BREAKS.isdisjoint(words[start - 1 : start + 1])):
        return None
    at, marks = opening.end, {"aside", *opening.marks}
    while at < len(words) and words[at] not in _BREAKS:
        if mention := passage.piece_at(at, "in-a-remark"):
            at, marks = mention.end, marks | mention.marks
            continue
        found = lexicon.words.marks(words[at])
        if "unknown" in found and "unknown" in lexicon.housekeeping.marks(words[at]):
            return None
        found |= lexicon.circumstances.every_mark(words[at]) - {"needful", "listed"}
        if found & _SAYS_MORE or valued(found, "names") or passage.piece_at(at, "ends-a-remark"):
            return None
        if at - start > _LONGEST:
            return None
        at += 1
    return Piece(start, at, frozenset(marks)) if at > opening.end else None
