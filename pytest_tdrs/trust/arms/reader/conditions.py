"""The conditions that recognised pieces state."""

from collections.abc import Iterable

from pytest_tdrs.trust.arms.reader.lexicon import valued
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader
from pytest_tdrs.trust.standard.terms import OTHER_CONDITION


def conditions_in(passage: ProvisionReader, pieces: Iterable[Piece]) -> frozenset[str]:
    found: set[str] = set()
    for piece in pieces:
        found |= valued(piece.marks, "needs")
        if not _surely_applies(passage, piece):
            passage.doubt(["conditions"], "unclear condition", [piece])
    return frozenset(found)


def _surely_applies(passage: ProvisionReader, piece: Piece) -> bool:
    pack, lexicon = passage.pack, passage.lexicon
    needs = valued(piece.marks, "needs")
    # A user's own condition may be what this one paraphrases, and only a listed condition
    # survives the loss of its "except".
    if OTHER_CONDITION in needs and (lexicon.has_own_conditions or "no-except" in piece.marks):
        return False
    sources, classes = valued(piece.marks, "source"), valued(piece.marks, "class")
    return (
        bool(needs)
        and needs <= set(lexicon.rulebook.condition_names)
        and (not sources or pack.source in sources)
        and (not classes or pack.requester_class in classes)
    )
