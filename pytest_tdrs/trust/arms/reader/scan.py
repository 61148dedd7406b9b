"""Cuts a distributive provision into pieces, by what may come next in a grant."""

from collections.abc import Iterator

from pytest_tdrs.trust.arms.reader.any_order import condition_at, precondition_at, restriction_at
from pytest_tdrs.trust.arms.reader.lexicon import valued
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader
from pytest_tdrs.trust.arms.reader.remarks import remark_at

_BREAKS = frozenset({",", ";", ".", "and", "but", "provided"})
_MORE_THAN_A_REASON = frozenset({"duty", "gate", "reference", "negation", "alarm", "procedural"})
_ENDS: tuple[list[str], ...] = ([], ["."], [";"], [","])
_VERB = frozenset({"verb", "unspoken"})


def scan(passage: ProvisionReader) -> Iterator[Piece]:
    """Words such as "pay" are the verb only after the modal. Elsewhere they tell of a purpose."""
    awaited = ["verb", "modal"]
    at = passage.caption.end
    verbs = (i for i in range(len(passage.words.all)) if passage.piece_at(i, "finite"))
    last_verb = max(verbs, default=0)
    while at < len(passage.words.all):
        piece = passage.piece_at(at, "phrase" if awaited or at > last_verb else "after-verb")
        if passage.is_wide:
            piece = _longer(piece, _side_clause(passage, at, is_early=bool(awaited)))
            piece = _longer(piece, _in_any_order(passage, at, piece, is_early=bool(awaited)))
            piece = _longer(piece, remark_at(passage, at))
            piece = (at == passage.caption.end and _reason(passage, at)) or piece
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


def _side_clause(passage: ProvisionReader, at: int, is_early: bool) -> Piece | None:
    """A clause that is known by its telling words counts only from one break to the next."""
    words = passage.words.all
    if at and _BREAKS.isdisjoint(words[at - 1 : at + 1]) and words[at] not in ("or", "without"):
        return None
    clause = passage.piece_at(at, "opening-clause" if is_early else "side-clause")
    is_whole = clause and (clause.end == len(words) or words[clause.end] in _BREAKS)
    return clause if is_whole else None


def _in_any_order(
    passage: ProvisionReader, at: int, known: Piece | None, is_early: bool
) -> Piece | None:
    """A condition, or a clause after the grant, that the phrases do not take to its end."""
    words = passage.words.all
    is_condition = known and known.marks & {"opens", "condition"}
    if known and not is_condition and words[known.end : known.end + 1] in _ENDS:
        return None
    joint = passage.piece_at(at, "joining")
    if not is_early and (joint or words[at - 1] in (".", ";")):
        start = joint.end if joint else at
        if clause := restriction_at(passage, start) or precondition_at(passage, start):
            return Piece(at, clause.end, clause.marks)
    return condition_at(passage, at, is_first=at == passage.caption.end)


def _reason(passage: ProvisionReader, start: int) -> Piece | None:
    """In "because I never saw the sea, the trustee may..." the grant is all to come."""
    words = passage.words.all
    opening = passage.piece_at(start, "reason")
    if not opening or "," not in words[opening.end :]:
        return None
    end = words.index(",", opening.end)
    marks = {mark for word in words[opening.end : end] for mark in passage.lexicon.all_marks(word)}
    if marks & _MORE_THAN_A_REASON or not passage.piece_at(end + 1, "grantor-or-payer"):
        return None
    hints = {f"touches:{cue}" for cue in valued(marks, "names", "leans", "overlaps")}
    return Piece(start, end, frozenset({"aside", "needful", "bystander", *hints}))


def _longer(piece: Piece | None, other: Piece | None) -> Piece | None:
    return other if other and (not piece or other.end > piece.end) else piece
