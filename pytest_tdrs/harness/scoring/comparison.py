"""What moved between two results of an arm, on the packs that are the same in both."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.reading import Cells, Outcome
from pytest_tdrs.harness.scoring.baseline import Baseline, Guards
from pytest_tdrs.harness.scoring.graders import is_regression
from pytest_tdrs.harness.scoring.statistics import Paired, counts, paired
from pytest_tdrs.harness.scoring.tally import whole_packs

_MAY_DIFFER = {
    "corpus": "the corpus",
    "key": "the key",
    "prompt": "the prompt",
    "model": "the model",
    "call_settings": "the call settings",
    "served_models": "the model as served",
}


class ArmCells(Struct, frozen=True):
    """One arm's result, from a run or from a baseline."""

    guards: Guards
    digests: dict[str, tuple[str, str]]
    """Of each pack's text and label."""
    results: dict[str, Cells]
    fields: tuple[str, ...]
    flipped: dict[str, tuple[str, ...]] | None = None
    """The cells that changed when the same input was asked again. None if it was asked once."""
    scope: str | None = "the corpus"
    clusters: dict[str, str] = {}
    split: str | None = None
    had_errors: bool = False

    @classmethod
    def of_baseline(cls, baseline: Baseline, fields: tuple[str, ...]) -> "ArmCells":
        packs = baseline.packs.items()
        digests = {request: (pack.text, pack.label) for request, pack in packs}
        results = {request: pack.cells(fields) for request, pack in packs}
        clusters = {request: pack.cluster for request, pack in packs if pack.cluster}
        return cls(baseline.guards, digests, results, fields, clusters=clusters)


class Move(Struct, frozen=True):
    request: str
    field: str
    was: Outcome
    now: Outcome
    noisy: bool
    """It also flips on the same input, so its move says nothing about the change."""

    @property
    def kind(self) -> str:
        if is_regression(self.was, self.now):
            return "broken"
        return "fixed" if self.now == "right" else "no longer wrong"


class Comparison(Struct, frozen=True):
    used: int
    left_out: dict[str, int]
    """Packs, by the reason for which they cannot be compared."""
    moves: list[Move]
    whole: Paired
    """The later result against the earlier."""
    differences: list[str]
    repeated: bool


def compare(before: ArmCells, after: ArmCells) -> Comparison:
    """Raises `TdrsError` if the two were not judged by the same rules."""
    for guard, name in (("rulebook", "rulebooks or fields"), ("graders", "graders' versions")):
        was, now = getattr(before.guards, guard), getattr(after.guards, guard)
        if was != now:
            raise TdrsError(
                f"cannot compare: the {name} differ ({str(was)[:12]} and {str(now)[:12]})",
                advice="A cell has another meaning under other rules. Rerun one under the other's.",
            )
    requests = sorted(before.digests.keys() | after.digests.keys())
    reasons = {request: _why_left_out(request, before, after) for request in requests}
    used = [request for request, reason in reasons.items() if reason is None]
    earlier, later = (
        whole_packs({r: side.results[r] for r in used}, side.fields) for side in (before, after)
    )
    clusters = max(after.clusters, before.clusters, key=len)
    # A corpus that has lost packs since may have been cut down to the ones that failed.
    cut_down = "only in the earlier" in reasons.values() and not after.split
    testable = before.scope and after.scope and not cut_down
    return Comparison(
        used=len(used),
        left_out=dict(Counter(reason for reason in reasons.values() if reason)),
        moves=[move for request in used for move in _moves(request, before, after)],
        whole=paired(later, earlier, clusters) if testable else counts(later, earlier),
        differences=list(_differences(before.guards, after.guards)),
        repeated=before.flipped is not None or after.flipped is not None,
    )


def _why_left_out(request: str, before: ArmCells, after: ArmCells) -> str | None:
    was, now = before.digests.get(request), after.digests.get(request)
    if was is None or now is None:
        return "only in the later" if was is None else "only in the earlier"
    if was != now:
        return "with changed text" if was[0] != now[0] else "relabelled"
    measured = before.results.get(request, {}).keys() & after.results.get(request, {}).keys()
    if measured:
        return None
    lacking = (side for side in (before, after) if not side.results.get(request))
    return "not measured" if any(side.had_errors for side in lacking) else "not run"


def _moves(request: str, before: ArmCells, after: ArmCells) -> Iterator[Move]:
    noisy = {field for side in (before, after) for field in (side.flipped or {}).get(request, ())}
    for field, was in before.results[request].items():
        if (now := after.results[request].get(field, was)) != was:
            yield Move(request, field, was, now, field in noisy)


def _differences(before: Guards, after: Guards) -> Iterator[str]:
    for guard, name in _MAY_DIFFER.items():
        was, now = getattr(before, guard), getattr(after, guard)
        if was == now:
            continue
        if guard == "call_settings":
            changed = (key for key in was | now if was.get(key) != now.get(key))
            yield f"{name} ({', '.join(changed)})"
        elif guard == "served_models":
            yield f"{name} ({', '.join(was) or 'none'}, then {', '.join(now) or 'none'})"
        else:
            yield f"{name} ({was or 'none'}, then {now or 'none'})" if guard == "model" else name
