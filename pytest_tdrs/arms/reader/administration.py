"""The facts of an administrative provision: restrictions on paying, or mere housekeeping."""

from collections.abc import Sequence
from itertools import pairwise

from pytest_tdrs.arms.reader.conditions import conditions_in
from pytest_tdrs.arms.reader.leftovers import reason_for
from pytest_tdrs.arms.reader.lexicon import valued
from pytest_tdrs.arms.reader.pieces import Passage, Piece, marks_of, split
from pytest_tdrs.standard.facts import Facts

_STRANGE_WORDS_IN_HOUSEKEEPING = 3


def read_administrative(passage: Passage) -> Facts:
    pieces = passage.pieces("administrative")
    sentences = list(split(pieces, "stop"))
    restrictions = [piece for piece in pieces if "condition" in piece.marks]
    unread = [sentence for sentence in sentences if not _is_read(passage, sentence)]
    if unread or not sentences:
        marks = marks_of(pieces)
        if (
            len(sentences) == 1
            and marks.isdisjoint({"excludes", "sweeping", "contrast"})
            and passage.names_only_another_source(pieces)
            and all(valued(piece.marks, "source") for piece in restrictions)
        ):
            passage.doubt(["conditions"], "unknown condition", unread[0])
            return Facts(covers_source=False)
        first = unread[0] if unread else []
        passage.doubt(["covers_source", "conditions"], reason_for(first), first)
        return Facts()

    source = passage.pack.source
    reaching = [p for p in restrictions if source in (valued(p.marks, "source") or {source})]
    if restrictions and not reaching and "source:?" not in marks_of(restrictions):
        return Facts(covers_source=False, conditions=frozenset())
    named = valued(marks_of(pieces), "source")
    if restrictions and ("local" in marks_of(restrictions) or (named and source not in named)):
        passage.doubt(["conditions"], "unclear condition", restrictions)
    return Facts(covers_source=True, conditions=conditions_in(passage, restrictions))


def _is_read(passage: Passage, sentence: Sequence[Piece]) -> bool:
    rest = [piece for piece in sentence if piece.marks.isdisjoint({"condition", "harmless"})]
    if all("joint" in piece.marks and "or" not in piece.marks for piece in rest):
        return True
    # Housekeeping may share a sentence with a restriction only as a clause of its own.
    for before, after in pairwise(piece for piece in sentence if "joint" not in piece.marks):
        joined = "proviso" in after.marks or "afresh" in after.marks
        if "condition" in before.marks | after.marks and not joined:
            return False
    return _is_housekeeping(passage, rest, marks_of(sentence) & {"topic", "payout", "waiver"})


def _is_housekeeping(passage: Passage, pieces: Sequence[Piece], marks: set[str]) -> bool:
    """A known topic, in a sentence that lacks either the paying or the gate of a restriction."""
    found = [
        passage.lexicon.housekeeping.marks(word)
        for piece in pieces
        for word in passage.words.all[piece.start : piece.end]
    ]
    marks = marks | {mark for of_word in found for mark in of_word}
    strange = sum("unknown" in of_word for of_word in found)
    if "topic" not in marks:
        return False
    # "Without consent" waives nothing after "shall not".
    if "gate" in marks or {"waiver", "denial"} <= marks:
        return not strange and marks.isdisjoint({"payout", "broad"})
    if "payout" in marks:
        return not strange and marks.isdisjoint({"hurdle", "denial"})
    return strange <= (0 if {"broad", "hurdle"} <= marks else _STRANGE_WORDS_IN_HOUSEKEEPING)
