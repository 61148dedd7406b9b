"""Sorts the pieces of a distributive provision into the parts of one grant."""

from typing import Literal

from pytest_tdrs.trust.arms.reader.lexicon import valued
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader, marks_of
from pytest_tdrs.trust.arms.reader.scan import scan

_Role = Literal["purpose", "exclusion", "condition", "unread"]

_FRAME = frozenset(
    {"actor", "modal", "verb", "source", "aside", "condition", "command", "refused", "stop"}
)
_OUT_OF_PLACE = frozenset(
    {"negation", "gate", "duty", "reference", "revokes", "party", "alarm", "source", "excludes"}
)
_SOON = 4  # In pieces.
_LONGEST_FILLER = 12  # In pieces.


class Clauses:
    """The frame holds the recognised phrases. Each run of other words gets a role by its place."""

    def __init__(self, passage: ProvisionReader) -> None:
        self._passage = passage
        self.pieces = list(scan(passage))
        self.frame: list[Piece] = []
        self.runs: list[tuple[_Role, list[Piece]]] = []
        self._seen: set[str] = set()
        self._joints: set[str] = set()
        self._run: list[Piece] = []
        self._roles: set[_Role] = set()
        for piece in self.pieces:
            self._take(piece)
        self._close()

    def having(self, mark: str) -> list[Piece]:
        return [piece for piece in self.frame if mark in piece.marks]

    def run_of(self, role: _Role) -> list[list[Piece]]:
        return [run for its_role, run in self.runs if its_role == role]

    def _take(self, piece: Piece) -> None:
        marks = piece.marks
        if self._run and "opens" in self._run[0].marks:
            # An unknown condition runs to the full stop, or to a comma if the verb is to come.
            if "stop" not in marks and ("verb" in self._seen or "comma" not in marks):
                self._run.append(piece)
                return
            self._close()
        if _may_follow_filler(piece, self._passage):
            self._drop_filler()
        if self._run and marks & {"bare", "payee", "joint"} and "condition" not in marks:
            self._run.append(piece)
        elif "joint" in marks:
            self._joints |= marks
        elif marks & _FRAME or ("payee" in marks and marks.isdisjoint({"possessive", "opener"})):
            self._close()
            self.frame.append(piece)
            self._seen |= marks
            self._joints = set()
        else:
            if marks & {"opens", "excludes"}:
                self._close()
            self._run.append(piece)

    def _drop_filler(self) -> None:
        """Words of time, manner and amount that stand between two phrases join the frame."""
        run = self._run
        if not self._passage.is_wide or not run or len(run) > _LONGEST_FILLER:
            return
        start, end = run[0].start, run[-1].end
        found = self._passage.grammar.match("idle-words", self._passage.words.all[start:end], 0)
        if found and found.end == end - start:
            self.frame.append(Piece(start, end, found.marks | {"aside"}))
            self._run, self._joints = [], set()

    def _close(self) -> None:
        self._drop_filler()
        run, self._run = self._run, []
        while run and "joint" in run[-1].marks:
            run.pop()
        if run:
            role = self._role(run)
            self.runs.append((role, run))
            self._roles.add(role)
            self._joints = set()

    def _role(self, run: list[Piece]) -> _Role:
        first, stated = run[0].marks, "purpose" in self._roles
        if "opens" in first:
            return "condition"
        if "excludes" in first:
            is_plain = len(run) > 1 and _OUT_OF_PLACE.isdisjoint(marks_of(run[1:]))
            # "No payment shall be made for a year" excludes no purpose.
            if "forbids" in first and not valued(marks_of(run[1:]), "names"):
                return "unread"
            return "exclusion" if stated and is_plain else "unread"
        is_too_late = (
            self._seen & {"stop", "proviso"}
            or "exclusion" in self._roles
            or (stated and "cap" in self._seen)
        )
        if is_too_late or "owner" in first or marks_of(run) & _OUT_OF_PLACE:
            return "unread"
        return "purpose" if self._opens_a_purpose(run) or self._needs_no_opener(run) else "unread"

    def _opens_a_purpose(self, run: list[Piece]) -> bool:
        first = run[0].marks
        if "to" in first and len(run) > 1 and "payee" in self._seen | marks_of(run):
            # "To" and then a verb, as against a second payee.
            is_payee = run[1].marks & {"article", "person", "pronoun"}
            if not is_payee and self._joints.isdisjoint({"and", "or"}):
                return True
        return bool(
            "opener" in first
            or ("spends" in self._seen and first & {"on", "into"})
            or ("applies" in self._seen and "into" in first and _is_a_thing_to_buy(run[1:]))
            or ("helps" in self._seen and "with" in first)
        )

    def _needs_no_opener(self, run: list[Piece]) -> bool:
        """More of a list, or known words as the thing paid: "pay the tuition from income"."""
        first, marks = run[0].marks, marks_of(run)
        before = self.frame[-1].marks if self.frame else frozenset()
        is_joined = not self._joints.isdisjoint({"and", "or"})
        if "condition" in before:
            return False
        if "purpose" in self._roles:
            return is_joined
        is_strange = "unknown" in marks and not self._passage.has("outlay", run[:_SOON])
        if is_joined or is_strange or not valued(marks, "names"):
            return False
        is_an_outlay = "universal" in first and self._passage.has("outlay", run[:_SOON])
        is_an_object = not self._joints and first & {"article", "pronoun"}
        if "payee" in before and not (is_an_object or is_an_outlay):
            return False
        has_an_object = "source" in self._seen and "drawn" not in self._seen
        return bool(first & {"as", "to"}) or not (has_an_object or "clause" in first)


def _may_follow_filler(piece: Piece, passage: ProvisionReader) -> bool:
    """A word just before a payee may be part of it, as in "the next life tenant"."""
    if "payee" in piece.marks and "opener" not in piece.marks:
        return "to" in piece.marks and passage.words.all[piece.start] != "of"
    return bool(piece.marks & {"source", "aside", "opener", "comma"})


def _is_a_thing_to_buy(run: list[Piece]) -> bool:
    """As after "in" in "in the repair of a house", unlike "in her college years"."""
    marks = marks_of(run)
    is_owned = marks_of(run[:1]) & {"payee", "pronoun"}
    return bool(valued(marks, "names")) and "general" not in marks and not is_owned
