"""Stock clauses, told by their main verbs: "shall be a good discharge", "shall not be liable"."""

from pytest_tdrs.trust.arms.reader.any_order import end_of_sentence
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader

_FINITE = frozenset({"shall", "may", "will", "can", "cannot", "should", "is", "are"})
_RELATIVE = frozenset({"who", "which", "that", "as"})
_STRANGE_WORDS = 3


def stock_clause_at(passage: ProvisionReader, start: int) -> Piece | None:
    """The rest of the sentence, if each main verb is a stock one and no word could gate it."""
    end = end_of_sentence(passage, start)
    if end is None:
        return None
    words = passage.words.all
    at, is_stock, strange, has_joined = start, False, 0, False
    while at < end:
        if predicate := passage.piece_at(at, "stock-predicate"):
            at, is_stock, has_joined = predicate.end, True, False
            continue
        if aside := passage.piece_at(at, "stock-aside"):
            at = aside.end
            continue
        is_main_verb = words[at] in _FINITE and words[at - 1] not in _RELATIVE
        marks = passage.lexicon.housekeeping.marks(words[at])
        # "..., no payment being due to a bankrupt" is a second clause without a main verb.
        goes_on = is_stock and has_joined and ("denial" in marks or "payout" in marks)
        if is_main_verb or passage.piece_at(at, "stock-spoiler"):
            return None
        if goes_on and (words[at - 1] in (",", "and") or "denial" in marks):
            return None
        has_joined |= words[at] in (",", "and")
        strange += "unknown" in marks
        at += 1
    is_read = is_stock and strange <= _STRANGE_WORDS
    return Piece(start, end, frozenset({"harmless"})) if is_read else None
