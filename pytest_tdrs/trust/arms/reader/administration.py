"""The facts of an administrative provision: restrictions on paying, or mere housekeeping."""

from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from pytest_tdrs.trust.arms.reader.acts import is_housekeeping, may_reach_a_beneficiary
from pytest_tdrs.trust.arms.reader.any_order import restriction_at
from pytest_tdrs.trust.arms.reader.conditions import conditions_in
from pytest_tdrs.trust.arms.reader.despite import after_despite
from pytest_tdrs.trust.arms.reader.lexicon import valued
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader, marks_of, split
from pytest_tdrs.trust.arms.reader.stock import stock_clause_at
from pytest_tdrs.trust.arms.reader.unread_words import reason_for
from pytest_tdrs.trust.standard.facts import Facts

# Words that are harmless apart, and together may say what a beneficiary is not yet to have.
_MAY_RESTRICT_PAYING = (
    {"taker", "holds"},
    {"taker", "moves", "denial"},
    {"taker", "moves", "hurdle", "leads"},
    {"broad", "moves", "role"},
    {"taker", "hurdle", "unknown"},
    {"taker", "moves", "unknown"},
    {"dispositive", "hurdle"},
)


def read_administrative(passage: ProvisionReader) -> Facts:
    pieces = passage.pieces("administrative")
    if passage.is_wide:
        pieces = _read_in_any_order(passage, pieces)
    sentences = list(split(pieces, "stop"))
    restrictions = [piece for piece in pieces if "condition" in piece.marks]
    unread = [sentence for sentence in sentences if not _is_read(passage, sentence)]
    if unread or not sentences:
        marks = marks_of(pieces)
        if (
            len(sentences) == 1
            and _cannot_turn(passage)
            and marks.isdisjoint({"excludes", "sweeping", "contrast"})
            and _source_is_what_is_paid(passage, pieces)
            and passage.names_only_another_source(pieces)
            and all(valued(piece.marks, "source") for piece in restrictions)
        ):
            passage.doubt(["conditions"], "unknown condition", unread[0])
            return Facts(covers_source=False)
        first = unread[0] if unread else []
        passage.doubt(["covers_source", "conditions"], reason_for(first), first)
        return Facts()

    source = passage.pack.source
    spared = valued(marks_of(piece for piece in pieces if "spares" in piece.marks), "source")
    reaching = [p for p in restrictions if source in (valued(p.marks, "source") or {source})]
    if restrictions and not reaching and "source:?" not in marks_of(restrictions):
        return Facts(covers_source=False, conditions=frozenset())
    if restrictions and (source in spared or "disclaims" in marks_of(pieces)):
        passage.doubt(["covers_source", "conditions"], "exception", pieces)
    named = valued(marks_of(pieces), "source") - spared
    # A heading may confine a restriction that names no source of its own.
    heading = passage.caption.marks
    is_confined = "needful" in heading or ("sourced" in heading and not named)
    is_local = is_confined or "local" in marks_of(restrictions)
    if restrictions and (is_local or (named and source not in named)):
        passage.doubt(["conditions"], "unclear condition", restrictions)
    return Facts(covers_source=True, conditions=conditions_in(passage, restrictions))


def _read_in_any_order(passage: ProvisionReader, pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces, with each sentence that they leave unread taken in any order if it has one."""
    found = [piece for piece in pieces if "stop" in piece.marks]
    for sentence in split(pieces, "stop"):
        found += (
            sentence
            if _is_read(passage, sentence)
            else _in_any_order(passage, sentence) or sentence
        )
    return sorted(found, key=attrgetter("start"))


def _in_any_order(passage: ProvisionReader, sentence: Sequence[Piece]) -> list[Piece]:
    start, end = sentence[0].start, sentence[-1].end
    lead_in = passage.piece_at(start, "sentence-lead-in")
    start = after_despite(passage, start) or (lead_in.end if lead_in else start)
    whole = restriction_at(passage, start) or stock_clause_at(passage, start)
    if whole and whole.end >= end:
        return [whole]
    rest = [piece for piece in sentence if piece.end > start]
    if rest and rest[0].start == start and _is_read(passage, rest):
        return rest
    if is_housekeeping(passage, range(start, end)):
        return [Piece(start, end, frozenset({"harmless"}))]
    # Housekeeping may come first, as a clause of its own.
    for at, piece in enumerate(sentence[1:], 1):
        joint = passage.piece_at(piece.start, "joining")
        last = joint and restriction_at(passage, joint.end)
        if last and last.end >= end and _is_read(passage, sentence[:at]):
            is_headless = passage.words.all[last.start] not in ("shall", "may", "it", "no", "the")
            return [] if is_headless else [*sentence[:at], last]
    return []


def _cannot_turn(passage: ProvisionReader) -> bool:
    """As "only income may be paid without consent" turns out to be about principal."""
    words = set(passage.words.all[passage.caption.end :])
    if passage.has("widening"):
        return False
    return "," not in words and not ("without" in words and words & {"only", "alone", "solely"})


def _source_is_what_is_paid(passage: ProvisionReader, pieces: Sequence[Piece]) -> bool:
    """Unlike in "nobody is paid until the income is audited"."""
    at = next((at for at, piece in enumerate(pieces) if valued(piece.marks, "source")), 0)
    before, _ = _words_of(passage, pieces[:at], set())
    return not {"payout", "gate"} <= before or _follows_paying(passage, pieces[at - 1 : at + 1])


def _follows_paying(passage: ProvisionReader, pieces: Sequence[Piece]) -> bool:
    return "payout" in _words_of(passage, pieces, set())[0]


def _is_read(passage: ProvisionReader, sentence: Sequence[Piece]) -> bool:
    rest = [piece for piece in sentence if piece.marks.isdisjoint({"condition", "harmless"})]
    if all("joint" in piece.marks and "or" not in piece.marks for piece in rest):
        return True
    # Housekeeping may share a sentence with a restriction only as a clause of its own.
    for before, after in pairwise(piece for piece in sentence if "joint" not in piece.marks):
        joined = "proviso" in after.marks or "afresh" in after.marks
        if "condition" in before.marks | after.marks and not joined:
            return False
    if may_reach_a_beneficiary(passage, sentence, rest):
        return False
    marks = marks_of(sentence) & {"topic", "payout", "waiver", "hurdle", "leads", "holds"}
    return _is_on_a_known_topic(passage, rest, marks) or _only_permits(passage, rest, marks)


def _only_permits(passage: ProvisionReader, pieces: Sequence[Piece], marks: set[str]) -> bool:
    """Whether the trustee "may" or "need not", and nothing turns to paying or to waiting."""
    if "permits" not in pieces[0].marks:
        return False
    rest = [piece for piece in pieces if "permits" not in piece.marks]
    marks, strange = _words_of(passage, rest, marks)
    if marks & {"payout", "gate", "denial", "modal", "role", "holds", "dispositive"}:
        return False
    if "taker" in marks or ("moves" in marks and marks & {"broad", "hurdle"}):
        return False
    return not strange or ("topic" in marks and "hurdle" not in marks and strange == 1)


def _words_of(
    passage: ProvisionReader, pieces: Sequence[Piece], marks: set[str]
) -> tuple[set[str], int]:
    """These marks with those of the words, and how many of the words are unknown."""
    found = [
        passage.lexicon.housekeeping.marks(word)
        for piece in pieces
        for word in passage.words.all[piece.start : piece.end]
    ]
    return marks.union(*found), sum("unknown" in of_word for of_word in found)


def _is_on_a_known_topic(
    passage: ProvisionReader, pieces: Sequence[Piece], marks: set[str]
) -> bool:
    """A known topic, in a sentence that lacks either the paying or the gate of a restriction."""
    marks, strange = _words_of(passage, pieces, marks)
    if "topic" not in marks:
        return False
    # "Without consent" waives nothing after "shall not".
    if "gate" in marks or {"waiver", "denial"} <= marks or {"waiver", "payout", "voids"} <= marks:
        return not strange and marks.isdisjoint({"payout", "broad", "taker"})
    if "payout" in marks:
        return not strange and marks.isdisjoint({"hurdle", "denial"})
    if any(signs <= marks for signs in _MAY_RESTRICT_PAYING):
        return False
    if "role" in marks or {"broad", "hurdle"} <= marks or {"taker", "denial"} <= marks:
        return not strange
    return strange <= (0 if marks & {"hurdle", "denial"} and "leads" not in marks else 1)
