"""Which sets of packs may be tested: those that nobody picked for their outcome."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from pytest_tdrs.harness.corpus.folder import half_of
from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.running.results import Score
from pytest_tdrs.harness.scoring.ranking import Ranking, rank


def scope_of(
    measured: Collection[str], packs: Mapping[str, PackRecord], split: str | None
) -> str | None:
    """The name of the corpus, half or family that was measured whole, if one was."""
    if len(measured) == len(packs):
        return f"the {split} half" if split else "the corpus"
    if len(measured) < 2:
        return None
    sets: dict[str, set[str]] = defaultdict(set)
    for request, record in packs.items():
        if not split:
            sets[f"the {half_of(request)} half"].add(request)
        for family in filter(None, (record.case, *record.families)):
            sets[f"the family {family}" + f" in the {split} half" * bool(split)].add(request)
    wanted = set(measured)
    return next((name for name, members in sets.items() if members == wanted), None)


def ranking_of(arms: Mapping[str, Score]) -> Ranking:
    wholes = {label: score.wholes() for label, score in arms.items()}
    widest = max((set(wholes[a]) for a in arms if arms[a].scope), key=len, default=set())
    return rank(wholes, widest, next(iter(arms.values())).clusters)
