"""A sentence that opens with "notwithstanding", and takes nothing away from other provisions."""

from pytest_tdrs.trust.arms.reader.acts import is_housekeeping
from pytest_tdrs.trust.arms.reader.any_order import end_of_sentence, holds_back, restriction_at
from pytest_tdrs.trust.arms.reader.pieces import ProvisionReader

DESPITE = frozenset({"notwithstanding", "despite", "contrary"})
_CONFINING = frozenset({".", ";", "after", "before", "for", "if", "once", "upon", "when", "where"})
_RELATIVE = frozenset({"that", "what", "which"})
_LONGEST = 30  # In words.


def after_despite(passage: ProvisionReader, start: int) -> int | None:
    """Where the sentence goes on after "notwithstanding Articles 3 and 5,".

    None if those words name a condition, which the rest might replace, or say more than "despite".
    """
    words = passage.words.all[start : start + _LONGEST]
    commas = (at for at in range(len(words) - 1) if words[at] == "," and words[at + 1] != "#")
    opening = words[: next(commas, 0)]
    if not opening or opening[-1 if opening[0] in ("any", "anything") else 0] not in DESPITE:
        return None
    for at, word in enumerate(opening):
        marks = passage.lexicon.acts.every_mark(word)
        is_a_main_verb = "modal" in marks and _RELATIVE.isdisjoint(opening[:at])
        is_a_main_verb &= opening[at - 1 : at + 1] not in (["this", "will"], ["my", "will"])
        if is_a_main_verb or word in _CONFINING or marks & {"listed", "period", "excepts"}:
            return None
    return start + len(opening) + 1


def only_adds(passage: ProvisionReader, start: int) -> bool:
    """Whether the rest of a sentence holds a payment back, or manages the trust."""
    if restriction_at(passage, start) or holds_back(passage, start):
        return True
    end = end_of_sentence(passage, start)
    if end is None:
        return False
    known = passage.piece_at(start, "restriction")
    if known and known.end == end:
        return True
    marks = {
        m for word in passage.words.all[start:end] for m in passage.lexicon.acts.every_mark(word)
    }
    return "listed" not in marks and is_housekeeping(passage, range(start, end))
