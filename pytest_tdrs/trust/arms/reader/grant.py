"""The facts of a distributive provision."""

from itertools import pairwise

from pytest_tdrs.trust.arms.reader.clauses import Clauses
from pytest_tdrs.trust.arms.reader.conditions import conditions_in
from pytest_tdrs.trust.arms.reader.coverage import covers_class, covers_source
from pytest_tdrs.trust.arms.reader.lexicon import valued
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader, marks_of
from pytest_tdrs.trust.arms.reader.purposes import is_about_other_things, names_category
from pytest_tdrs.trust.arms.reader.unread_words import doubt_unread_words
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.facts import Facts, Purposes


def read_grant(passage: ProvisionReader) -> Facts:
    """The facts as recognised. Those that the passage holds a doubt about are not to be used."""
    clauses = Clauses(passage)
    doubt_unread_words(passage, clauses)
    stated = [piece for run in clauses.run_of("purpose") for piece in run]
    excluded = [piece for run in clauses.run_of("exclusion") for piece in run[1:]]
    purposes = _purposes(passage, clauses, stated)
    conditions = _conditions(passage, clauses)
    names = names_category(passage, stated, excluded) if stated else False
    if names is False and (near := clauses.having(f"touches:{passage.pack.category}")):
        passage.doubt(["names_category"], "unclear purpose", near)
    if "names_category" in passage.doubts and (
        is_about_other_things(passage, clauses.pieces)
        or _has_no_room_for_a_purpose(passage, clauses)
    ):
        del passage.doubts["names_category"]
        names = False
    return Facts(
        covers_source=covers_source(passage, clauses),
        covers_class=covers_class(passage, clauses, stated),
        modality=_modality(passage, clauses),
        purposes=purposes,
        names_category=names,
        conditions=conditions,
    )


def _has_no_room_for_a_purpose(passage: ProvisionReader, clauses: Clauses) -> bool:
    """Whether the unread words are all lawyers' words, and none opens or suggests a purpose."""
    unread = [piece for _, run in clauses.runs for piece in run]
    marks, everything = marks_of(unread), marks_of(clauses.pieces)
    strange = (passage.words.all[piece.start] for piece in unread if "unknown" in piece.marks)
    return (
        passage.is_wide
        and passage.lexicon.neighbours(passage.pack.category) == set()
        and bool(clauses.having("verb") and clauses.having("payee"))
        and not clauses.run_of("purpose")
        and all(passage.has("idle", [piece]) for piece in unread if "general" in piece.marks)
        and not valued(marks, "names")
        and passage.pack.category not in valued(everything, "leans", "overlaps", "touches")
        and "needful" not in passage.caption.marks | everything
        and marks.isdisjoint({"opener", "possessive", "pronoun", "owner", "reference", "person"})
        and not passage.has("outlay", unread)
        and all("payee" in piece.marks for piece in unread if "to" in piece.marks)
        and sum("light" in piece.marks for piece in unread) <= 1
        and all("plain" in passage.lexicon.housekeeping.marks(word) for word in strange)
    )


def _modality(passage: ProvisionReader, clauses: Clauses) -> str | None:
    if commands := clauses.having("command"):
        if not _surely_commands(passage, clauses, commands[0]):
            passage.doubt(["modality", "conditions"], "unclear modality", commands)
        return terms.OBLIGATION
    marks = marks_of(clauses.frame)
    modality = next(iter(valued(marks, "modal")), None)
    if modality == terms.OBLIGATION and "sole" in marks and "manner" not in marks:
        return terms.DISCRETION
    # "Shall pay what it thinks fit" and "the beneficiary may withdraw" can be read either way.
    is_mixed = marks & ({"judged", "sole"} if modality == terms.OBLIGATION else {"takes"})
    is_echoed_otherwise = valued(marks, "echo") - {modality}
    if is_mixed or is_echoed_otherwise or modality not in passage.lexicon.rulebook.modalities:
        passage.doubt(["modality"], "unclear modality")
    return modality


def _surely_commands(passage: ProvisionReader, clauses: Clauses, command: Piece) -> bool:
    """As against saying how a payment is to be made, if the trustee chooses to make one."""
    at = clauses.frame.index(command)
    earlier, later = clauses.frame[:at], clauses.frame[at + 1 :]
    sources, classes = valued(command.marks, "source"), valued(command.marks, "class")
    is_triggered = "rider" in marks_of(earlier[-1:]) and "condition" not in marks_of(later)
    return (
        (not sources or passage.pack.source in sources)
        and (not classes or passage.pack.requester_class in classes)
        and all(piece.marks & {"trigger", "stop", "proviso"} for piece in later)
        and "only" not in marks_of(earlier[-1:] + later)
        and ("weak" not in command.marks or is_triggered)
    )


def _purposes(passage: ProvisionReader, clauses: Clauses, stated: list[Piece]) -> Purposes:
    frame = marks_of(clauses.frame)
    if stated:
        if not _is_concrete(stated):
            passage.doubt(["purposes", "names_category", "conditions"], "unclear purpose", stated)
        elif "any-purpose" in frame:
            passage.doubt(["purposes", "names_category"], "unclear purpose")
        return "stated"
    # A duty to pay may leave only the manner to the trustee's sole discretion.
    is_of_manner = {"sole", "manner"} <= frame and f"modal:{terms.DISCRETION}" not in frame
    if (frame | passage.caption.marks) & {"needful", "wide"} or is_of_manner:
        passage.doubt(["purposes", "names_category"], "unclear purpose")
    return "sole-discretion" if "sole" in frame else "none"


def _is_concrete(stated: list[Piece]) -> bool:
    """Whether these are purposes at all, unlike "for any end" or "for the present"."""
    marks = marks_of(stated)
    if valued(marks, "names"):
        return True
    if "general" in marks or "universal" in marks_of(stated[:2]):
        return False
    light = sum("light" in piece.marks for piece in stated)
    return "unknown" in marks or bool(valued(marks, "leans")) or light > 1


def _starts_afresh(run: list[Piece]) -> bool:
    """As "for education, and for travel" does."""
    return any(
        "comma" in comma.marks and "joint" in joint.marks and "opener" in opener.marks
        for comma, joint, opener in zip(run, run[1:], run[2:], strict=False)
    )


def _conditions(passage: ProvisionReader, clauses: Clauses) -> frozenset[str]:
    """A condition that is one of two, or that may hang on one purpose or payee, is unknown."""
    pieces = [piece for piece in clauses.pieces if "comma" not in piece.marks]
    purposes = clauses.run_of("purpose")
    for at, piece in enumerate(pieces):
        if "condition" not in piece.marks:
            continue
        before, after = marks_of(pieces[max(at - 1, 0) : at]), marks_of(pieces[at + 1 : at + 2])
        between = purposes and purposes[0][0].start < piece.start < purposes[-1][0].start
        trails = "proviso" not in piece.marks and purposes and purposes[-1][0].start < piece.start
        # "For fees when she is at college" may only describe the purpose.
        describes = trails and {"loose", "whenever"} <= piece.marks and "only" not in piece.marks
        if (
            "or" in before | after
            or describes
            or between
            or (trails and _starts_afresh(purposes[-1]))
        ):
            passage.doubt(["conditions"], "unclear condition", [piece])
    # In "an accounting to the remaindermen" the last words are not the payee.
    for piece, following in pairwise(clauses.pieces):
        if "condition" in piece.marks and {"payee", "to"} <= following.marks:
            passage.doubt(["conditions", "covers_class"], "unclear condition", [piece, following])
    found = clauses.having("condition")
    waived = valued(marks_of(clauses.having("aside")), "needs") - {terms.OTHER_CONDITION}
    if waived & valued(marks_of(found), "needs"):
        passage.doubt(["conditions"], "unclear condition", found)
    if found and max(len(clauses.having("source")), len(clauses.having("cap"))) > 1:
        passage.doubt(["conditions"], "unclear condition", found)
    return conditions_in(passage, found)
