"""The facts of a purpose provision: an aim is announced, and then the purposes follow."""

from collections.abc import Sequence
from itertools import takewhile

from pytest_tdrs.arms.reader.leftovers import reason_for
from pytest_tdrs.arms.reader.pieces import Passage, Piece, marks_of
from pytest_tdrs.arms.reader.purposes import names_category
from pytest_tdrs.standard.facts import Facts

_OUT_OF_PLACE = frozenset({"negation", "excludes", "reference", "alarm", "gate", "opens", "stop"})


def read_recital(passage: Passage) -> Facts:
    pieces = passage.pieces("recital")
    if pieces and "stop" in pieces[-1].marks:
        pieces.pop()
    body = [piece for piece in pieces if "preamble" not in piece.marks]
    stated = list(takewhile(lambda piece: "excludes" not in piece.marks, body))
    excluded = body[len(stated) + 1 :]
    if (
        stated
        and _announces_an_aim(pieces)
        and _OUT_OF_PLACE.isdisjoint(marks_of(stated + excluded))
    ):
        return Facts(names_category=names_category(passage, stated, excluded))
    passage.doubt(["names_category"], reason_for(pieces))
    return Facts()


def _announces_an_aim(pieces: Sequence[Piece]) -> bool:
    opening = takewhile(lambda piece: piece.marks & {"preamble", "comma"}, pieces)
    return "aim" in marks_of(opening)
