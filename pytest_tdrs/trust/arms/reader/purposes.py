"""Whether a list of purposes names a category. Each purpose in the list is judged by itself."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import attrgetter

from pytest_tdrs.trust.arms.reader.lexicon import valued
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader, marks_of, split

_Pieces = Sequence[Piece]


def names_category(passage: ProvisionReader, stated: _Pieces, excluded: _Pieces) -> bool | None:
    """None, with a doubt, unless the words leave no room for the other answer."""
    judge = _Judge(passage)
    verdict = judge.verdict(stated)
    if excluded and not judge.is_unmoved_by(excluded, verdict):
        passage.doubt(["names_category"], "exception", [*stated, *excluded])
        return None
    if verdict is None:
        unsettled = [p for part in _lists(stated) if judge.verdict(part) is None for p in part]
        reason = "unknown purpose" if "unknown" in marks_of(unsettled) else "unclear purpose"
        passage.doubt(["names_category"], reason, unsettled)
    return verdict


def is_about_other_things(passage: ProvisionReader, pieces: _Pieces) -> bool:
    """However its words fit together, a provision cannot name a category that none suggests."""
    category = passage.pack.category
    neighbours = passage.lexicon.neighbours(category)
    marks = marks_of(pieces)
    suggested = valued(marks, "names", "leans", "overlaps", "touches")
    return (
        neighbours is not None
        and bool(valued(marks, "names"))
        and suggested.isdisjoint({category, *neighbours})
        and marks.isdisjoint({"unknown", "general", "reference", "alarm", "any-purpose", "loose"})
        and "needful" not in passage.caption.marks
        and sum("light" in piece.marks for piece in pieces) <= 1
    )


def _lists(pieces: _Pieces) -> Iterator[_Pieces]:
    """A second "or for" begins a list whose words do not colour those of the first."""
    start = 0
    for at, (joint, opener) in enumerate(pairwise(pieces), 1):
        if "opener" in opener.marks and joint.marks & {"and", "or"}:
            yield pieces[start : at - 1]
            start = at
    yield pieces[start:]


def _items(pieces: _Pieces) -> Iterator[_Pieces]:
    """The purposes of a list. The "or" of "a new or used car" does not part two."""
    held: list[Piece] = []
    for item in split(pieces, "joint"):
        held += item
        if len(item) < 2 or "article" not in item[-2].marks or item[-1].marks != {"plain"}:
            yield held
            held = []
    if held:
        yield held


def _may_describe_the_payee(item: _Pieces, pieces: _Pieces) -> bool:
    """As the last words of "for a car to the life tenant, a professor" do."""
    at = bisect_left(pieces, item[0].start, key=attrgetter("start"))
    before = pieces[max(at - 2, 0) : at]
    if len(before) < 2 or "payee" not in before[0].marks or "opener" in item[0].marks:
        return False
    if "comma" not in before[1].marks:
        return "to" in before[0].marks and "pronoun" in item[0].marks
    return "to" in before[0].marks or "article" in item[0].marks or item[-1] is pieces[-1]


def _any_of(verdicts: set[bool | None]) -> bool | None:
    return True if True in verdicts else False if verdicts == {False} else None


class _Judge:
    def __init__(self, passage: ProvisionReader) -> None:
        self._passage = passage
        self._category = passage.pack.category
        self._neighbours = passage.lexicon.neighbours(self._category)

    def verdict(self, pieces: _Pieces) -> bool | None:
        return _any_of({self._of_list(part) for part in _lists(pieces) if part})

    def is_unmoved_by(self, excluded: _Pieces, verdict: bool | None) -> bool:
        if self.verdict(excluded) is False:
            return True
        # In "other than travel, and health" the exclusion may have ended and the grant resumed.
        may_resume = marks_of(excluded) & {"and", "opener"} or any(
            "comma" in piece.marks and "joint" in following.marks
            for piece, following in pairwise(excluded)
        )
        first = next(split(excluded, "joint"), [])
        return verdict is False and (not may_resume or self.verdict(first) is True)

    def _of_list(self, pieces: _Pieces) -> bool | None:
        marks = marks_of(pieces)
        named = valued(marks, "names")
        if not named:
            agreed = _agreed_leaning(pieces)
            return self._given(agreed, valued(marks, "overlaps")) if agreed else None
        items = list(_items(pieces))
        examples_from = next((p.start for p in pieces if "example" in p.marks), pieces[-1].end)
        has_other_head = valued(marks_of(items[0]), "names") - {self._category}
        verdicts = set()
        may_be_reversed = False
        for at, item in enumerate(items):
            verdict = self._of_item(item, named)
            # "Education, including travel" may cover only the travel that education needs.
            is_example = has_other_head and item[-1].end > examples_from
            if verdict and (is_example or self._may_qualify(item, items[at + 1 : at + 4])):
                verdict = None
            if verdict and _may_describe_the_payee(item, pieces):
                verdict = None
            verdicts.add(None if may_be_reversed else verdict)
            # Strange words may turn the rest of the list: "travel unconnected with health or...".
            may_be_reversed |= "unknown" in marks_of(item) and len(item) > 2
        return _any_of(verdicts)

    def _of_item(self, item: _Pieces, in_list: set[str]) -> bool | None:
        named: set[str] = set()
        possible: set[str] = set()
        leanings: list[set[str]] = []
        faint: list[set[str]] = []
        for piece in item:
            names = valued(piece.marks, "names")
            # "Maintenance" is support, unless the list holds a car or a house to maintain.
            if valued(piece.marks, "yields") & in_list:
                possible |= names
                continue
            possible |= valued(piece.marks, "overlaps")
            named |= names
            if not names and (leaning := valued(piece.marks, "leans")):
                (faint if piece.marks & {"plain", "light"} else leanings).append(leaning)
        if not named:
            leanings += faint
        marks = marks_of(item)
        is_vague = not named and not leanings and marks & {"light", "fund"}
        if "unknown" in marks or is_vague or (not named and "general" in marks):
            return None
        # "Support" is living costs, but "the support of a cause" need not be.
        naming = [piece for piece in item if valued(piece.marks, "names")]
        if naming and marks & {"light", "fund"} and all("alone" in p.marks for p in naming):
            return self._given(set(), possible.union(named, *leanings))
        if unmatched := [leaning for leaning in leanings if not leaning & (named or in_list)]:
            return self._given(set(), possible.union(named, *unmatched))
        return self._given(named, possible)

    def _given(self, named: set[str], possible: set[str]) -> bool | None:
        if named == {self._category}:
            return True
        if self._neighbours is None or (named | possible) & {self._category, *self._neighbours}:
            return None
        return False

    def _may_qualify(self, item: _Pieces, later: Sequence[_Pieces]) -> bool:
        """As "medical" does in "medical or law school"."""
        return "modifier" in item[-1].marks and any(
            "article" not in other[0].marks
            and other[-1].end - other[0].start > 1
            and (
                "head" in self._passage.word_at(other[-1].end - 1).marks
                or "unknown" in other[-1].marks
            )
            and valued(other[-1].marks, "names") != {self._category}
            for other in later
        )


def _agreed_leaning(pieces: _Pieces) -> set[str]:
    """Two words that lean the same way name a category, if one of them is a telling word."""
    leanings = [leaning for piece in pieces if (leaning := valued(piece.marks, "leans"))]
    marks = marks_of(pieces)
    if len(leanings) < 2 or "telling" not in marks or marks & {"unknown", "general"}:
        return set()
    agreed = set.intersection(*leanings)
    return agreed if len(agreed) == 1 else set()
