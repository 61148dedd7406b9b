"""Which facts of a grant are put in doubt by the words that were not accounted for."""

from collections.abc import Sequence
from itertools import pairwise

from pytest_tdrs.arms.reader.clauses import Clauses
from pytest_tdrs.arms.reader.lexicon import valued
from pytest_tdrs.arms.reader.pieces import Passage, Piece, marks_of, split

ALL_FACTS = ("covers_source", "covers_class", "modality", "purposes", "names_category", "conditions")
_REASONS = {
    "reference": "cross-reference",
    "duty": "second grant",
    "negation": "negation",
    "excludes": "exception",
    "gate": "unknown condition",
    "person": "unknown payee",
}
_MORE_THAN_A_CONDITION = frozenset(
    {"duty", "modal", "verb", "command", "actor", "source", "fund", "reference", "excludes", "sole"}
)


def reason_for(pieces: Sequence[Piece]) -> str:
    marks = marks_of(pieces)
    return next((reason for mark, reason in _REASONS.items() if mark in marks), "unknown wording")


def doubt_leftovers(passage: Passage, clauses: Clauses) -> None:
    if not _is_a_grant(clauses):
        unread = clauses.run_of("leftover")
        if not unread or clauses.having("verb"):
            passage.doubt(ALL_FACTS, "unknown wording")
        else:
            reason = reason_for(clauses.pieces)
            passage.doubt(ALL_FACTS, "unknown verb" if reason == "unknown wording" else reason)
    for run in clauses.run_of("leftover"):
        passage.doubt(ALL_FACTS, reason_for(run), run)
    stated = bool(clauses.run_of("purpose"))
    for run in clauses.run_of("condition"):
        passage.doubt(_open_to(run, passage.pack.category, stated), "unknown condition", run)
    for run in clauses.run_of("purpose") + clauses.run_of("exclusion"):
        if _may_hide_a_condition(passage, run):
            passage.doubt(["conditions"], "unknown condition", run)


def _is_a_grant(clauses: Clauses) -> bool:
    """Whether the frame has a subject that suits its verb, and its parts in a sensible order."""
    verbs = clauses.having("verb")
    if len(verbs) != 1:
        return False
    verb = verbs[0]
    before = marks_of(piece for piece in clauses.frame if piece.start < verb.start)
    actors = len(clauses.having("actor"))
    if before & {"stop", "command"}:
        return False
    subjects = marks_of(
        piece
        for piece in clauses.frame
        if piece.start < verb.start and piece.marks.isdisjoint({"drawn", "to", "condition"})
    )
    if "passive" in verb.marks:
        return actors == 0
    if "takes" in verb.marks:
        return actors == 0 and "payee" in subjects
    return actors == 1 and "actor" in subjects and subjects.isdisjoint({"payee", "source"})


def _open_to(run: Sequence[Piece], category: str, stated: bool) -> Sequence[str]:
    """The facts that an unrecognised condition could change."""
    marks = marks_of(run[1:])
    if marks & _MORE_THAN_A_CONDITION:
        return ALL_FACTS
    facts = ["conditions"]
    if valued(marks, "class") or marks & {"person", "party"}:
        facts.append("covers_class")
    touched = valued(marks, "names") | valued(marks, "leans") | valued(marks, "overlaps")
    if not stated or category in touched or marks & {"opener", "general", "any-purpose"}:
        facts += ["purposes", "names_category"]
    return facts


def _may_hide_a_condition(passage: Passage, run: Sequence[Piece]) -> bool:
    """As in "tuition vetted by the dean" or "rent of any beneficiary residing abroad"."""
    words = passage.words.all
    for piece, following in pairwise(run):
        is_person = "payee" in piece.marks and "possessive" not in piece.marks
        if is_person and words[following.start].endswith(("ed", "ing")):
            if following.marks.isdisjoint({"example", "joint"}):
                return True
    for item in split(run[1:], "joint"):
        marks = marks_of(item)
        if "unknown" in marks and "clause" in marks:
            return True
    return any(
        "unknown" in piece.marks
        and ("comma" in before.marks or words[piece.start].endswith("ed"))
        and words[piece.start].endswith(("ed", "ing", "ly"))
        for before, piece in pairwise(run)
    )
