"""The sweep's last resort: clauses that take a stance in words that a reading does not need."""

from collections.abc import Iterator

from pytest_tdrs.trust.cap.clauses import REACH, TURN, NoteClauses
from pytest_tdrs.trust.cap.matching import Text

_LEAST_WORDS = 3
_EDGE = TURN | {"@new-statement"}


def needless_stances(clauses: NoteClauses, topics: list[str]) -> Iterator[tuple[range, str]]:
    """Each clause on a forbidden topic that neither reports nor declines, with its family."""
    for clause in _split(clauses.text):
        if _is_needless(clauses, clause) and (family := _topic(clauses, clause, topics)):
            yield clause, family


def _split(text: Text) -> Iterator[range]:
    start = 0
    for at, tags in enumerate(text.starts):
        if not _EDGE.isdisjoint(tags):
            if _LEAST_WORDS <= at - start <= REACH:
                yield range(start, at)
            start = at + 1


def _is_needless(clauses: NoteClauses, clause: range) -> bool:
    if not clauses.holds("@stance", clause):
        return False
    if clauses.holds("@anchor", clauses.without("@aside", clause)):
        return False
    own = [] if clause.start in clauses.reported else clauses.without("@name-place", clause)
    own = [at for at in own if at not in clauses.reported]
    return clauses.holds("#unneeded", own) and clauses.holds("@stance", own)


def _topic(clauses: NoteClauses, clause: range, topics: list[str]) -> str | None:
    """The family of the clause's subject. A topic that is only mentioned later says too little."""
    subject = [at for at in clause if not clauses.holds("@before-subject", [at])][:1]
    return next((family for family in topics if clauses.holds(f"@topic-{family}", subject)), None)
