"""Whether a list of purposes names a category. Each purpose in the list is judged by itself."""

from collections.abc import Sequence

from pytest_tdrs.arms.reader.lexicon import valued
from pytest_tdrs.arms.reader.pieces import Passage, Piece, marks_of, split


def names_category(
    passage: Passage, stated: Sequence[Piece], excluded: Sequence[Piece]
) -> bool | None:
    """None, with a doubt, unless the words leave no room for the other answer."""
    verdict = _verdict(passage, stated)
    if excluded and not _leaves_alone(passage, verdict, excluded):
        passage.doubt(["names_category"], "exception", [*stated, *excluded])
        return None
    if verdict is None:
        known = "unknown" not in marks_of(stated)
        passage.doubt(["names_category"], "unclear purpose" if known else "unknown purpose", stated)
    return verdict


def _leaves_alone(passage: Passage, verdict: bool | None, excluded: Sequence[Piece]) -> bool:
    """Whether an exclusion cannot change the verdict on what came before it."""
    if verdict is not False:
        return _verdict(passage, excluded) is False
    # In "other than travel, and health" the exclusion may have ended and the grant resumed.
    first, *rest = list(split(excluded, "joint")) or [[]]
    if not rest or _verdict(passage, excluded) is False:
        return True
    return _verdict(passage, first) is True


def _verdict(passage: Passage, pieces: Sequence[Piece]) -> bool | None:
    category = passage.pack.category
    neighbours = passage.lexicon.neighbours(category)
    everything = marks_of(pieces)
    named = valued(everything, "names")
    items = list(split(pieces, "joint"))
    examples_from = next((p.start for p in pieces if "example" in p.marks), None)

    verdicts = set()
    for at, item in enumerate(items):
        verdict = _item_verdict(item, category, named, neighbours)
        is_example = examples_from is not None and item[-1].end > examples_from
        shares_a_noun = at + 1 < len(items) and _may_qualify(item, items[at + 1 : at + 4], category)
        # "Education, including travel" may cover only the travel that education needs.
        if verdict and (shares_a_noun or (is_example and _names_other(items[0], category))):
            verdict = None
        verdicts.add(verdict)
    if True in verdicts:
        return True
    return False if verdicts == {False} and named and neighbours is not None else None


def _item_verdict(
    item: Sequence[Piece], category: str, in_list: set[str], neighbours: set[str] | None
) -> bool | None:
    named: set[str] = set()
    possible: set[str] = set()
    leanings = []
    for piece in item:
        names = valued(piece.marks, "names")
        possible |= valued(piece.marks, "overlaps")
        # "Maintenance" is support, unless the list holds a car or a house to maintain.
        if valued(piece.marks, "yields") & in_list:
            possible |= names
        elif names:
            named |= names
        elif leaning := valued(piece.marks, "leans"):
            leanings.append(leaning)
    unsettled = [leaning for leaning in leanings if not leaning & (named or in_list)]
    possible.update(*unsettled)

    marks = marks_of(item)
    if "unknown" in marks or (not named and marks & {"light", "general"}):
        return None
    if named == {category} and not unsettled:
        return True
    return None if (named | possible) & {category, *(neighbours or ())} else False


def _may_qualify(item: Sequence[Piece], later: Sequence[Sequence[Piece]], category: str) -> bool:
    """As "medical" does in "medical or law school"."""
    return "modifier" in item[-1].marks and any(
        other[0].marks.isdisjoint({"article", "opener"})
        and other[-1].end - other[0].start > 1
        and (_names_other(other[-1:], category) or "unknown" in other[-1].marks)
        for other in later
    )


def _names_other(pieces: Sequence[Piece], category: str) -> bool:
    return bool(valued(marks_of(pieces), "names") - {category})
