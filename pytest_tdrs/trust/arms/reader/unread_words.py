"""Which facts of a grant are put in doubt by the words that were not accounted for."""

from collections.abc import Sequence
from itertools import pairwise

from pytest_tdrs.trust.arms.reader.clauses import Clauses
from pytest_tdrs.trust.arms.reader.lexicon import valued
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader, marks_of, split
from pytest_tdrs.trust.patterns import Marks

ALL_FACTS = (
    "covers_source",
    "covers_class",
    "modality",
    "purposes",
    "names_category",
    "conditions",
)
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


def doubt_unread_words(passage: ProvisionReader, clauses: Clauses) -> None:
    if not _is_a_grant(clauses):
        unread = clauses.run_of("unread")
        if not unread or clauses.having("verb"):
            passage.doubt(ALL_FACTS, "unknown wording")
        else:
            reason = reason_for(clauses.pieces)
            passage.doubt(ALL_FACTS, "unknown verb" if reason == "unknown wording" else reason)
    for run in clauses.run_of("unread"):
        passage.doubt(ALL_FACTS, reason_for(run), run)
    for piece, following in pairwise(clauses.pieces):
        # Such a condition is known only word by word, so it may go on or have run too far.
        if "loose" in piece.marks and following.marks.isdisjoint(
            {"comma", "stop", "proviso", "actor"}
        ):
            passage.doubt(ALL_FACTS, "unknown condition", [piece, following])
    stated = bool(clauses.run_of("purpose"))
    for run in clauses.run_of("condition"):
        passage.doubt(_open_to(run, passage.pack.category, stated), "unknown condition", run)
    for run in clauses.run_of("purpose") + clauses.run_of("exclusion"):
        if may_say_more(passage, run):
            passage.doubt(["conditions"], "unknown condition", run)


def _is_a_grant(clauses: Clauses) -> bool:
    """Whether the frame has a subject that suits its verb, and its parts in a sensible order."""
    modals, verbs = clauses.having("modal"), clauses.having("verb")
    if not modals or not verbs:
        return False
    modal, verb = modals[0], verbs[0]
    before = marks_of(piece for piece in clauses.frame if piece.start < verb.start)
    actors = len(clauses.having("actor"))
    if "stop" in before or any(
        modal.start < run[0].start < verb.start for run in clauses.run_of("purpose")
    ):
        return False
    subjects = marks_of(
        piece
        for piece in clauses.frame
        if piece.start < verb.start and piece.marks.isdisjoint({"drawn", "to", "condition"})
    )
    if "unspoken" in verb.marks and "drawn" not in marks_of(clauses.having("source")):
        return False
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
    touched = valued(marks, "names", "leans", "overlaps")
    if not stated or category in touched or marks & {"opener", "general", "any-purpose"}:
        facts += ["purposes", "names_category"]
    return facts


def may_say_more(passage: ProvisionReader, run: Sequence[Piece]) -> bool:
    """Whether a list of purposes may run on into something else, such as a condition."""
    words = passage.words.all
    # "The rent of any beneficiary residing abroad".
    if any(
        "payee" in piece.marks
        and "possessive" not in piece.marks
        and words[following.start].endswith(("ed", "ing"))
        and following.marks.isdisjoint({"joint", "plain"})
        for piece, following in pairwise(run)
    ):
        return True
    if any(words[p.start] == "who" and "person" not in before.marks for before, p in pairwise(run)):
        return True
    # A list ends with "and" or "or". What follows a last, lone comma may be something else.
    joints = [piece for piece in run if "joint" in piece.marks]
    if joints and "comma" in joints[-1].marks:
        tail = marks_of(piece for piece in run if piece.start > joints[-1].start)
        if "unknown" in tail or not valued(tail, "names", "leans"):
            return True
    named = valued(marks_of(run), "names")
    return any(_has_a_rider(item, words, named) for item in split(run, "joint"))


def _has_a_rider(item: Sequence[Piece], words: Sequence[str], named: set[str]) -> bool:
    """Whether a purpose ends in a phrase that is not plainly more of it: "tuition on marriage"."""
    last = item[-1]
    if len(item) > 2 and "unknown" in last.marks and words[last.start].endswith(("ed", "ing")):
        return True
    starts = [at for at, piece in enumerate(item) if piece.marks & {"clause", "into"}]
    so_far = valued(marks_of(item[: starts[0]]), "names") if starts else set()
    for start, end in pairwise([*starts, len(item)]):
        phrase = marks_of(item[start + 1 : end])
        if start and "unknown" in item[start - 1].marks and words[item[start].start] == "by":
            return True
        if _is_needless(item[start].marks, phrase, so_far, named):
            return True
        so_far = so_far or valued(phrase, "names")
    return False


def _is_needless(link: Marks, phrase: set[str], so_far: set[str], named: set[str]) -> bool:
    """`so_far` is what the purpose has named before this phrase, and `named` what the list does."""
    if so_far and "on" in link and phrase.isdisjoint({"article", "pronoun", "possessive"}):
        return True
    cues = valued(phrase, "names", "leans")
    if cues & (so_far or named):
        return False
    is_strange = not phrase.isdisjoint({"unknown", "person", "general"})
    if not so_far:
        return is_strange and "clause" in link
    return is_strange or bool(cues) or ("light" in phrase and "clause" in link)
