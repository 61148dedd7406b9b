"""The facts of a distributive provision."""

from itertools import pairwise

from pytest_tdrs.arms.reader.clauses import Clauses
from pytest_tdrs.arms.reader.conditions import conditions_in
from pytest_tdrs.arms.reader.leftovers import doubt_leftovers
from pytest_tdrs.arms.reader.lexicon import valued
from pytest_tdrs.arms.reader.pieces import Passage, Piece, is_joined_to_the_unknown, marks_of
from pytest_tdrs.arms.reader.purposes import names_category
from pytest_tdrs.standard import terms
from pytest_tdrs.standard.facts import Facts, Purposes


def read_grant(passage: Passage) -> Facts:
    """The facts as recognised. Those that the passage holds a doubt about are not to be used."""
    clauses = Clauses(passage)
    doubt_leftovers(passage, clauses)
    stated = [piece for run in clauses.run_of("purpose") for piece in run]
    excluded = [piece for run in clauses.run_of("exclusion") for piece in run[1:]]
    purposes = _purposes(passage, clauses, stated)
    return Facts(
        covers_source=_covers_source(passage, clauses),
        covers_class=_covers_class(passage, clauses, stated),
        modality=_modality(passage, clauses),
        purposes=purposes,
        names_category=names_category(passage, stated, excluded) if stated else False,
        conditions=_conditions(passage, clauses),
    )


def _is_one_plain_statement(clauses: Clauses) -> bool:
    """Whether unread words can hide neither a second grant nor a reversal of this one."""
    unread = marks_of(p for role, run in clauses.runs if role != "exclusion" for p in run)
    inner_stop = any(
        "stop" in piece.marks and following.marks.isdisjoint({"condition", "aside", "opens"})
        for piece, following in pairwise(clauses.pieces)
    )
    return not inner_stop and unread.isdisjoint({"negation", "excludes", "duty", "reference"})


def _covers_source(passage: Passage, clauses: Clauses) -> bool:
    if (
        "covers_source" in passage.doubts
        and _is_one_plain_statement(clauses)
        and not clauses.having("refused")
        and passage.names_only_another_source(clauses.pieces)
    ):
        del passage.doubts["covers_source"]
        return False
    granted = [piece for piece in clauses.having("source") if "refused" not in piece.marks]
    refused = valued(marks_of(clauses.having("refused")), "source")
    sources = valued(marks_of(granted), "source")
    if len(granted) != 1 or "?" in sources or sources & refused:
        passage.doubt(["covers_source"], "unclear source", granted)
    elif passage.pack.source not in sources | refused:
        # "And may have recourse to principal" would be a leftover, but a proviso may name it too.
        if passage.pack.source in valued(marks_of(clauses.having("command")), "source"):
            passage.doubt(["covers_source"], "second grant", clauses.having("command"))
    return passage.pack.source in sources


def _covers_class(passage: Passage, clauses: Clauses, stated: list[Piece]) -> bool:
    wanted = passage.pack.requester_class
    payees = [p for p in clauses.frame + stated if "payee" in p.marks and "refused" not in p.marks]
    payees += [run[0] for run in clauses.run_of("condition") if "payee" in run[0].marks]
    payees.sort(key=lambda piece: piece.start)
    named = {frozenset(valued(p.marks, "class")) for p in payees if "again" not in p.marks}
    refused = valued(marks_of(clauses.having("refused")), "class")
    if not named:
        named = {_implied_payee(clauses, payees, stated)}
    classes = next(iter(named))
    covers = (not classes or wanted in classes) and wanted not in refused
    if len(named) > 1 or classes & refused or ("?" in classes and wanted not in classes):
        passage.doubt(["covers_class"], "unknown payee", payees)
    elif not covers and classes and _is_the_only_payee(clauses, payees):
        passage.doubts.pop("covers_class", None)
    elif "unknown" in marks_of(stated) and not clauses.having("payee"):
        if "conditions" in passage.doubts or not payees:
            passage.doubt(["covers_class"], "unknown payee", stated)
    return covers


def _implied_payee(clauses: Clauses, payees: list[Piece], stated: list[Piece]) -> frozenset[str]:
    """The class meant by "that beneficiary", "her" or no words at all. Empty means any."""
    elsewhere = marks_of(piece for piece in clauses.pieces if "refused" not in piece.marks)
    mentioned = valued(elsewhere, "class")
    refers_back = bool(payees) or "pronoun" in marks_of(stated)
    if mentioned:
        earlier = [p for p in clauses.frame if p.marks & {"condition", "aside"}]
        opening = valued(marks_of(earlier[:1]), "class")
        return frozenset(mentioned if refers_back and mentioned == opening else "?")
    if "bystander" in elsewhere or (not payees and marks_of(stated) & {"person", "to", "pronoun"}):
        return frozenset("?")
    return frozenset()


def _is_the_only_payee(clauses: Clauses, payees: list[Piece]) -> bool:
    unread = marks_of(p for role, run in clauses.runs if role == "leftover" for p in run)
    others = marks_of(p for role, run in clauses.runs if role == "condition" for p in run[1:])
    return (
        any("to" in piece.marks for piece in payees)
        and _is_one_plain_statement(clauses)
        and (unread | others).isdisjoint({"person", "payee", "party", "gate"})
        and not any(
            "payee" in piece.marks and is_joined_to_the_unknown(clauses.pieces, at)
            for at, piece in enumerate(clauses.pieces)
        )
    )


def _modality(passage: Passage, clauses: Clauses) -> str | None:
    marks = marks_of(clauses.frame)
    modality = next(iter(valued(marks, "modal")), None)
    if commands := clauses.having("command"):
        ordered = marks_of(commands)
        sources, classes = valued(ordered, "source"), valued(ordered, "class")
        later = [piece for piece in clauses.frame if piece.start > commands[0].start]
        terms_of_payment = [p for p in later if p.marks.isdisjoint({"trigger", "stop", "proviso"})]
        later_conditions = "condition" in marks_of(later)
        is_triggered = {"trigger", "rider"} <= clauses.frame[-len(later) - 2].marks
        if (
            (sources and passage.pack.source not in sources)
            or (classes and passage.pack.requester_class not in classes)
            or terms_of_payment
            or "only" in marks_of(later)
            or ("weak" in ordered and (later_conditions or not is_triggered))
        ):
            passage.doubt(["modality", "conditions"], "unclear modality", commands)
        return terms.OBLIGATION
    if modality == terms.OBLIGATION and "sole" in marks and "manner" not in marks:
        return terms.DISCRETION
    judged = modality == terms.OBLIGATION and marks & {"judged", "sole"}
    withdraws = "takes" in marks and modality != terms.OBLIGATION
    if judged or withdraws or modality not in passage.lexicon.rulebook.modalities:
        passage.doubt(["modality"], "unclear modality")
    return modality


def _purposes(passage: Passage, clauses: Clauses, stated: list[Piece]) -> Purposes:
    frame, marks = marks_of(clauses.frame), marks_of(stated)
    if stated:
        concrete = valued(marks, "names") or (
            "general" not in marks and (marks & {"unknown", "light"} or valued(marks, "leans"))
        )
        if "any-purpose" in frame or not concrete:
            passage.doubt(["purposes", "names_category"], "unclear purpose", stated)
        if not concrete:
            passage.doubt(["conditions"], "unclear purpose", stated)
        return "stated"
    if frame & {"needful", "wide"} or {"sole", "manner"} <= frame:
        passage.doubt(["purposes", "names_category"], "unclear purpose")
    return "sole-discretion" if "sole" in frame else "none"


def _starts_afresh(run: list[Piece]) -> bool:
    """As "for education, and for travel" does."""
    return any(
        "comma" in comma.marks and "joint" in joint.marks and "opener" in opener.marks
        for comma, joint, opener in zip(run, run[1:], run[2:], strict=False)
    )


def _conditions(passage: Passage, clauses: Clauses) -> frozenset[str]:
    """A condition that is one of two, or that may hang on one purpose or payee, is unknown."""
    pieces = [piece for piece in clauses.pieces if "comma" not in piece.marks]
    purposes = clauses.run_of("purpose")
    for at, piece in enumerate(pieces):
        if "condition" not in piece.marks:
            continue
        before, after = marks_of(pieces[max(at - 1, 0) : at]), marks_of(pieces[at + 1 : at + 2])
        between = purposes and purposes[0][0].start < piece.start < purposes[-1][0].start
        trails = "proviso" not in piece.marks and purposes and purposes[-1][0].start < piece.start
        if "or" in before | after or between or (trails and _starts_afresh(purposes[-1])):
            passage.doubt(["conditions"], "unclear condition", [piece])
    found = clauses.having("condition")
    if found and len(clauses.having("source")) > 1:
        passage.doubt(["conditions"], "unclear condition", found)
    return conditions_in(passage, found)
