"""Whether a grant is of the source asked for, and to the requester's class."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from pytest_tdrs.trust.arms.reader.clauses import Clauses
from pytest_tdrs.trust.arms.reader.lexicon import valued
from pytest_tdrs.trust.arms.reader.pieces import (
    Piece,
    ProvisionReader,
    is_joined_to_the_unknown,
    marks_of,
    split,
)
from pytest_tdrs.trust.arms.reader.unread_words import may_say_more

_ANY_CLASS: frozenset[str] = frozenset()
_UNPLACED = frozenset("?")
_AFTER_A_SOURCE = frozenset(
    {"payee", "opener", "aside", "stop", "modal", "verb", "condition", "opens", "to", "on", "into"}
)
_SOON = 8  # In pieces.


def covers_source(passage: ProvisionReader, clauses: Clauses) -> bool:
    if "covers_source" in passage.doubts and _grants_only_another_source(passage, clauses):
        del passage.doubts["covers_source"]
        return False
    wanted = passage.pack.source
    granted = [piece for piece in clauses.having("source") if "refused" not in piece.marks]
    sources = valued(marks_of(granted), "source")
    refused = valued(marks_of(clauses.having("refused")), "source")
    commanded = valued(marks_of(clauses.having("command")), "source")
    if len(granted) != 1 or "?" in sources or sources & refused or wanted in commanded - sources:
        passage.doubt(["covers_source"], "unclear source", granted)
    for exclusion in clauses.run_of("exclusion"):
        if "fund" in marks_of(exclusion):
            passage.doubt(["covers_source"], "exception", exclusion)
    if wanted not in sources and (run := _runs_on_to("fund", passage, clauses)):
        passage.doubt(["covers_source"], "unclear source", run)
    for _, run in clauses.runs if wanted not in sources else ():
        if passage.has("second-resort", run):
            passage.doubt(["covers_source"], "unclear source", run)
    for run in clauses.run_of("condition") if wanted not in sources else ():
        if "unknown" in marks_of(run) and "from" in passage.words.all[run[0].start : run[-1].end]:
            passage.doubt(["covers_source"], "unclear source", run)
    return wanted in sources


def _runs_on_to(mark: str, passage: ProvisionReader, clauses: Clauses) -> Sequence[Piece]:
    """Purposes that may add a source or a payee: "for rent, any shortfall from the rest"."""
    for run in clauses.run_of("purpose"):
        later = marks_of(dropwhile(lambda piece: "joint" not in piece.marks, run))
        if {mark, "clause"} <= later:
            return run
        if (mark in marks_of(run) or "unknown" in later) and may_say_more(passage, run):
            return run
    return ()


def _grants_only_another_source(passage: ProvisionReader, clauses: Clauses) -> bool:
    """The source must stand where a granted one does, unlike in "what the capital earns"."""
    pieces = clauses.pieces
    return (
        _is_one_plain_statement(clauses)
        and not clauses.having("refused")
        and not any("with" in run[0].marks for run in clauses.run_of("unread"))
        and passage.names_only_another_source(pieces)
        and not passage.has("second-resort")
        and all(_stands_alone(pieces, at) for at, p in enumerate(pieces) if "source" in p.marks)
    )


def _stands_alone(pieces: Sequence[Piece], at: int) -> bool:
    """Unlike the source in "the harvest from capital" or "the income-bearing stock"."""
    before = marks_of(pieces[max(at - 1, 0) : at])
    after = marks_of([piece for piece in pieces[at + 1 : at + 3] if "comma" not in piece.marks][:1])
    is_led_in = (
        at == 0
        or before & {"verb", "payee", "aside", "comma", "condition", "modal"}
        or "modal" in pieces[at - 2].marks
        or ("drawn" in pieces[at].marks and valued(before, "names"))
    )
    is_followed = after & _AFTER_A_SOURCE and not {"aside", "bare"} <= after
    has_an_object = "article" in marks_of(pieces[at + 1 : at + 2])
    return bool(is_led_in and (not after or is_followed or has_an_object))


def _is_one_plain_statement(clauses: Clauses) -> bool:
    """Whether unread words can hide neither a second grant nor a reversal of this one."""
    unread = marks_of(p for role, run in clauses.runs if role != "exclusion" for p in run)
    goes_on = any(
        "stop" in piece.marks and following.marks.isdisjoint({"condition", "aside", "opens"})
        for piece, following in pairwise(clauses.pieces)
    )
    return not goes_on and unread.isdisjoint({"negation", "excludes", "duty", "reference"})


def covers_class(passage: ProvisionReader, clauses: Clauses, stated: Sequence[Piece]) -> bool:
    wanted = passage.pack.requester_class
    candidates = [*clauses.frame, *stated, *(run[0] for run in clauses.run_of("condition"))]
    payees = [p for p in candidates if "payee" in p.marks and "refused" not in p.marks]
    payees.sort(key=lambda piece: piece.start)
    named = {frozenset(valued(p.marks, "class")) for p in payees if "again" not in p.marks}
    classes = next(iter(named)) if named else _implied_class(clauses, payees, stated)
    if classes == _UNPLACED and not named and _is_about_the_asker(passage, clauses, stated):
        classes = frozenset({wanted})
    refused = valued(marks_of(clauses.having("refused")), "class")
    covers = (not classes or wanted in classes) and wanted not in refused

    is_in_strange_words = "unknown" in marks_of(stated) and not clauses.having("payee")
    if "classed" in passage.caption.marks and not classes:
        passage.doubt(["covers_class"], "unknown payee", [passage.caption])
    elif len(named) > 1 or classes & refused or ("?" in classes and wanted not in classes):
        passage.doubt(["covers_class"], "unknown payee", payees)
    elif run := _widening(passage, clauses, covers):
        passage.doubt(["covers_class"], "unknown payee", run)
    elif not covers and classes and _is_the_only_payee(clauses, payees):
        passage.doubts.pop("covers_class", None)
    elif narrowing := _narrowing(passage, clauses):
        passage.doubt(["covers_class", "conditions"], "unknown payee", narrowing)
    elif is_in_strange_words and ("conditions" in passage.doubts or not payees):
        passage.doubt(["covers_class"], "unknown payee", stated)
    return covers


def _is_about_the_asker(
    passage: ProvisionReader, clauses: Clauses, stated: Sequence[Piece]
) -> bool:
    """After "at the life tenant's request" the payee is she or anyone, and either reaches her."""
    classed = [piece for piece in clauses.pieces if valued(piece.marks, "class")]
    marks = marks_of(stated)
    return (
        valued(marks_of(classed), "class") == {passage.pack.requester_class}
        and all(piece.marks & {"needs:CP-WRITTEN-REQUEST", "concerns"} for piece in classed)
        and not clauses.run_of("unread")
        and "unknown" not in marks
        and ("person" not in marks or valued(marks, "names") <= {"GIFT", "TRAVEL"})
    )


def _widening(passage: ProvisionReader, clauses: Clauses, covers: bool) -> Sequence[Piece]:
    """Words outside the frame that may add a payee, or show that a class is not the payee."""
    for _, run in clauses.runs:
        has_a_class = valued(marks_of(run), "class")
        if (has_a_class or not covers) and passage.has("second-payee", run):
            return run
    return () if covers else _runs_on_to("person", passage, clauses)


def _narrowing(passage: ProvisionReader, clauses: Clauses) -> Sequence[Piece]:
    """Words outside the frame that may choose among the payees: "except those who take last"."""
    for role, run in clauses.runs:
        if "standing" in marks_of(run):
            return run
        if role == "exclusion" and _may_leave_out_a_payee(run):
            return run
        for at, piece in enumerate(run):
            # "To the life tenant's heirs" pays someone else, unlike "to the life tenant's rent".
            telling = "to" if "possessive" in piece.marks else "anyone"
            if role == "purpose" and telling in piece.marks and _describes(passage, run[at + 1 :]):
                return run
    return ()


def _may_leave_out_a_payee(exclusion: Sequence[Piece]) -> bool:
    """It is surely of purposes if it begins by naming one, and never speaks of beneficiaries."""
    first = marks_of(next(split(exclusion[1:], "joint"), []))
    marks = marks_of(exclusion[1:])
    return (
        not valued(first, "names")
        or bool(valued(marks, "class") or marks & {"anyone", "unknown", "pointer"})
        or ("person" in marks and "names:GIFT" not in first)
    )


def _describes(passage: ProvisionReader, following: Sequence[Piece]) -> bool:
    """Whether what follows a payee tells of the payee, as against going on with the purpose."""
    item = list(takewhile(lambda piece: "joint" not in piece.marks, following[:_SOON]))
    marks = marks_of(item)
    if not item or passage.words.all[item[0].start] in ("to", "for") or "aside" in item[0].marks:
        return False
    return not valued(marks, "names", "leans")


def _implied_class(
    clauses: Clauses, payees: Sequence[Piece], stated: Sequence[Piece]
) -> frozenset[str]:
    """The class meant by "the beneficiary", "that beneficiary", "her" or no words at all."""
    everything = marks_of(piece for piece in clauses.pieces if "refused" not in piece.marks)
    references = [*payees, *(piece for piece in stated if "pronoun" in piece.marks)]
    start = min((piece.start for piece in references), default=0)
    earlier = marks_of(piece for piece in clauses.frame if piece.start < start)
    if mentioned := valued(everything, "class"):
        is_sure = len(mentioned) == 1 and mentioned == valued(earlier, "class")
        return frozenset(mentioned) if is_sure else _UNPLACED
    refers_back = "that" in marks_of(payees) or (not payees and "pronoun" in marks_of(stated))
    names_someone = not payees and marks_of(stated) & {"person", "to"}
    if "bystander" in everything or names_someone or (refers_back and "anyone" not in earlier):
        return _UNPLACED
    return _ANY_CLASS


def _is_the_only_payee(clauses: Clauses, payees: Sequence[Piece]) -> bool:
    unread = marks_of(piece for run in clauses.run_of("unread") for piece in run)
    unread |= marks_of(piece for run in clauses.run_of("condition") for piece in run[1:])
    return (
        any("to" in payee.marks and "possessive" not in payee.marks for payee in payees)
        and _is_one_plain_statement(clauses)
        and unread.isdisjoint({"person", "payee", "party", "gate"})
        and not any(
            "payee" in piece.marks and is_joined_to_the_unknown(clauses.pieces, at)
            for at, piece in enumerate(clauses.pieces)
        )
    )
