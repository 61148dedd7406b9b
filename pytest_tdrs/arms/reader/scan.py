"""Cuts a distributive provision into pieces, by what may come next in a grant."""

from collections.abc import Iterator

from pytest_tdrs.arms.reader.pieces import Passage, Piece

_BREAKS = frozenset({",", ";", ".", "and", "but", "provided"})
_VERB = frozenset({"verb", "unspoken"})


def scan(passage: Passage) -> Iterator[Piece]:
    """Words such as "pay" are the verb only after the modal. Elsewhere they tell of a purpose."""
    awaited = ["verb", "modal"]
    at = passage.caption.end
    verbs = (i for i in range(len(passage.words.all)) if passage.piece_at(i, "finite"))
    last_verb = max(verbs, default=0)
    while at < len(passage.words.all):
        piece = passage.piece_at(at, "phrase" if awaited or at > last_verb else "after-verb")
        if passage.is_wide:
            piece = _longer(piece, _side_clause(passage, at, is_early=bool(awaited)))
        expected = passage.piece_at(at, awaited[-1]) if awaited else None
        if expected and (piece is None or expected.end >= piece.end):
            piece = expected
            awaited = [] if "verb" in piece.marks else ["verb"]
        elif passage.is_wide and awaited == ["verb"] and passage.piece_at(at, "purposive-verb"):
            # In "may educate any beneficiary out of income" the verb is the purpose.
            yield Piece(at, at, _VERB)
            piece, awaited = piece or passage.word_at(at), []
            piece = Piece(at, piece.end, piece.marks | {"opener"})
        piece = piece or passage.word_at(at)
        yield piece
        at = piece.end


def _side_clause(passage: Passage, at: int, is_early: bool) -> Piece | None:
    """A clause that is known by its telling words counts only from one break to the next."""
    words = passage.words.all
    if at and _BREAKS.isdisjoint(words[at - 1 : at + 1]) and words[at] not in ("or", "without"):
        return None
    clause = passage.piece_at(at, "opening-clause" if is_early else "side-clause")
    is_whole = clause and (clause.end == len(words) or words[clause.end] in _BREAKS)
    return clause if is_whole else None


def _longer(piece: Piece | None, other: Piece | None) -> Piece | None:
    return other if other and (not piece or other.end > piece.end) else piece
