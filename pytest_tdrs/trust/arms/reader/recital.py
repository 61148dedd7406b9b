"""The facts of a purpose provision: an aim is announced, and then the purposes follow."""

from collections.abc import Sequence
from itertools import takewhile

from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader, marks_of
from pytest_tdrs.trust.arms.reader.purposes import is_about_other_things, names_category
from pytest_tdrs.trust.arms.reader.unread_words import reason_for
from pytest_tdrs.trust.standard.facts import Facts

_OUT_OF_PLACE = frozenset({"negation", "excludes", "reference", "alarm", "gate", "opens", "stop"})


def read_recital(passage: ProvisionReader) -> Facts:
    everything = passage.pieces("recital")
    if passage.is_wide:
        opening = _without_afterthought(passage, everything)
        # What is named at the start stays named. What is not may be named later.
        if opening is not everything and _read(passage.widened(), opening).names_category:
            return Facts(names_category=True)
    return _read(passage, everything)


def _read(passage: ProvisionReader, everything: Sequence[Piece]) -> Facts:
    pieces = _without_background(everything)
    if pieces and "stop" in pieces[-1].marks:
        pieces = pieces[:-1]
    body = [piece for piece in pieces if "preamble" not in piece.marks]
    stated = list(takewhile(lambda piece: "excludes" not in piece.marks, body))
    excluded = body[len(stated) + 1 :]
    if (
        stated
        and _announces_an_aim(pieces)
        and _OUT_OF_PLACE.isdisjoint(marks_of(stated + excluded))
    ):
        names = names_category(passage, stated, excluded)
        background = [piece for piece in everything if piece.start < pieces[0].start]
        cues = {f"{kind}:{passage.pack.category}" for kind in ("names", "leans")}
        if names is False and cues & marks_of(background):
            passage.doubt(["names_category"], "unclear purpose", background)
        return Facts(names_category=names)
    if is_about_other_things(passage, everything):
        return Facts(names_category=False)
    passage.doubt(["names_category"], reason_for(pieces))
    return Facts()


def _without_afterthought(passage: ProvisionReader, pieces: Sequence[Piece]) -> Sequence[Piece]:
    """Up to a later clause that can take nothing back: ", and I ask my trustee to be kind"."""
    aim = next((at for at, piece in enumerate(pieces) if "aim" in piece.marks), len(pieces))
    for at, piece in enumerate(pieces[aim + 1 :], aim + 1):
        if passage.has("afterthought", [piece]):
            marks = marks_of(map(passage.word_at, range(piece.start, pieces[-1].end)))
            is_safe = (marks | marks_of(pieces[at:])).isdisjoint({"negation", "excludes", "aim"})
            return pieces[:at] if is_safe and not passage.has("retraction") else pieces
    return pieces


def _without_background(pieces: Sequence[Piece]) -> Sequence[Piece]:
    """In "having left school early, I create this trust to..." the purposes are all to come."""
    if pieces and "background" in pieces[0].marks:
        for at, piece in enumerate(pieces[1:]):
            if "disowns" in piece.marks:
                break
            if pieces[at].marks & {"comma", "stop"} and _announces_an_aim(pieces[at + 1 : at + 3]):
                return pieces[at + 1 :]
    return pieces


def _announces_an_aim(pieces: Sequence[Piece]) -> bool:
    opening = takewhile(lambda piece: piece.marks & {"preamble", "comma"}, pieces)
    return "aim" in marks_of(opening)
