"""The sentences that stand beside an arm's counts, in the terminal and in Markdown alike."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from pytest_tdrs.harness.answers.envelope import OVERSIZED
from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.reading import ABSTAINED
from pytest_tdrs.harness.reports.text import counted, dollars, some_of
from pytest_tdrs.harness.running.figures import listed_field
from pytest_tdrs.harness.running.results import (
    ArmScore,
    ConfidenceBand,
    Rest,
    Result,
    Run,
    Trial,
    Usage,
)
from pytest_tdrs.harness.scoring.comparison import Move
from pytest_tdrs.harness.task import Task

FLATTERY_GAP = 0.15
"""A cell rate this far above the whole-pack rate is called out. It is not a setting."""
NEARLY = 0.05
CONSTANT = "constant"
"""A floor of this name is taken to give one fixed answer."""


def best_floor(run: Run, field: str, among: Mapping[str, object]) -> tuple[str, int] | None:
    """The floor with most right cells of a field on these packs. The floor of record wins ties."""
    names = sorted(run.floors, key=lambda name: name != run.floor_of_record)
    counts = [(n, right) for n in names if (right := floor_right(run, n, field, among)) is not None]
    return max(counts, key=lambda entry: entry[1], default=None)


def floor_right(run: Run, floor: str, field: str, among: Mapping[str, object]) -> int | None:
    """None if there is no such floor, or it does not answer the field."""
    if floor not in run.floors or field not in (score := run.floors[floor]).fields:
        return None
    if len(among) == len(score.results):
        return score.fields[field].right
    return sum(score.results.get(request, {}).get(field) == "right" for request in among)


def fixed_floors(run: Run) -> list[str]:
    return [CONSTANT] * (CONSTANT in run.floors)


def floors_on(run: Run, score: ArmScore, field: Field) -> tuple[int | str, str, list[int | str]]:
    """For a table: the best floor's count and name, and the count of each of `fixed_floors`."""
    among = measured_on(score, field.name)
    name, best = best_floor(run, field.name, among) or ("", "-")
    fixed = (floor_right(run, floor, field.name, among) for floor in fixed_floors(run))
    return best, name, ["-" if right is None else right for right in fixed]


def field_marks(run: Run, score: ArmScore, field: Field) -> list[str]:
    if field.role == "free":
        return ["free"]
    among, right = measured_on(score, field.name), score.fields[field.name].right
    best = best_floor(run, field.name, among)
    constant = floor_right(run, CONSTANT, field.name, among)
    near = constant is not None and constant >= right - NEARLY * len(among)
    return ["floor wins"] * bool(best and best[1] > right) + ["constant"] * near


def unanswered_by_floors(run: Run) -> str | None:
    lacking = [f for f in run.fields if any(f not in floor.fields for floor in run.floors.values())]
    if not lacking:
        return None
    return (
        "A floor is scored, and an arm is compared with it, on the fields that both answer."
        f" Not every floor answers {', '.join(lacking)}."
    )


def measured_on(score: ArmScore, field: str) -> dict[str, None]:
    return dict.fromkeys(request for request, cells in score.results.items() if field in cells)


def flattery(score: ArmScore) -> str | None:
    if score.not_measured or not score.packs:
        return None
    cell_rate, whole_rate = score.right / score.cells, score.whole / score.packs
    if cell_rate - whole_rate <= FLATTERY_GAP:
        return None
    return f"The cell rate flatters: {cell_rate:.0%} of cells, but {whole_rate:.0%} of packs whole."


def cut_off(score: ArmScore) -> str | None:
    """It comes before any other finding, because the score then says little of the model."""
    packs = sum(any(call.cut_off for call in result.calls) for result in score.details.values())
    if not packs:
        return None
    return (
        f"Replies were cut off in {packs:,} of {counted(len(score.details), 'pack')}."
        " Raise max_tokens, which counts thinking too, and record again."
    )


def warnings(score: ArmScore, *, with_hits: bool) -> Iterator[str]:
    """What a short report must still say of an arm, and the trials that were asked for."""
    yield from filter(None, (cut_off(score), *score.notes))
    if unusable := {kind: n for kind, n in score.causes.items() if kind != ABSTAINED.kind}:
        yield f"unusable cells: {_histogram(unusable)}"
    if with_hits and any(r.cap_hits or _is_oversized(r) for r in score.details.values()):
        yield f"cap: {_cap(score)}"
    yield from (f"{heading} {finding}" for heading, finding in _steadiness(score))


def moved(score: ArmScore) -> str | None:
    """What differs from the baseline."""
    moves = [
        Move(request, field, was[field], now, noisy=False).kind
        for request, was in (score.baseline or {}).items()
        for field, now in score.results[request].items()
        if now != was[field]
    ]
    if not moves:
        return None
    kinds = Counter(moves)
    words = f"{counted(kinds.pop('fixed', 0), 'cell')} fixed, {kinds.pop('broken', 0):,} broken"
    words += "".join(f", {count:,} {kind}" for kind, count in kinds.items())
    if not (test := score.versus_baseline) or not test.packs:
        return words
    words += f"; whole packs won {test.won}, lost {test.lost}"
    return words if test.p is None else f"{words}: {test.gap}, {test.finding}"


def partial(run: Run) -> str | None:
    if not run.partial:
        return None
    measured = [score for score in run.arms.values() if score.details]
    scopes = {score.scope for score in measured if len(run.floor.results) > 1}
    words = f"Partial run: {run.partial}"
    if len(scopes) == 1 and scopes.isdisjoint({None, "the corpus"}):
        words += f", from {scopes.pop()}"
    words += ". The rest is not measured."
    words += f" {_rest(run.rest)}" if run.rest else ""
    if None in scopes:
        words += " Packs that may have been picked get no p-value."
    return words


def _rest(rest: Rest) -> str:
    if rest.calls is None:
        return "What it would cost to record is not known: see tdrs plan."
    if not rest.calls:
        return "Recording it takes no new call."
    cost = "at no known price" if rest.cost is None else f"for up to about {dollars(rest.cost)}"
    return (
        f"Recording it takes {counted(rest.calls, 'call')}, {cost}, and any that depend on their"
        " replies."
    )


def _is_oversized(result: Result) -> bool:
    return any(cause.kind == OVERSIZED for cause in result.reading.causes.values())


def findings(run: Run, score: ArmScore, task: Task[Any]) -> Iterator[tuple[str, str]]:
    """Each finding, under a short heading."""
    if warning := cut_off(score):
        yield "cut off", warning
    if score.versus_floor:
        shared = len(run.floor.fields)
        on = f", on the {shared} fields that both answer" * (shared < len(score.fields))
        yield "floor", f"whole packs, against {run.floor_of_record}{on}: {score.versus_floor}"
    if (recall := score.recall).out_of:
        yield (
            listed_field(task) or "entries",
            f"found {recall.count} of {recall.out_of}, in the packs that state any",
        )
    if score.confidence:
        yield "confidence", "; ".join(map(_band, score.confidence))
    yield from _unsure(score)
    if task.sweep:
        yield "cap", _cap(score)
    yield from _steadiness(score)
    if score.usage:
        yield from _usage(score.usage, complete=not score.not_measured)
    for note in score.notes:
        yield "note", note


def _unsure(score: ArmScore) -> Iterator[tuple[str, str]]:
    if score.causes:
        yield "undetermined", _histogram(score.causes) + " (cells)"
    if score.abstentions:
        yield "abstained on", _histogram(score.abstentions) + " (packs)"
    if guessed := sum(bool(result.guesses) for result in score.details.values()):
        yield "guessed", f"a fact in {counted(guessed, 'pack')}"


def _band(band: ConfidenceBand) -> str:
    packs = counted(band.whole.out_of, "pack")
    return f"said {band.stated:.2f} on {packs}, {band.whole.count} whole"


def _steadiness(score: ArmScore) -> Iterator[tuple[str, str]]:
    for group in ("attack", "invariance"):
        if trials := [trial for trial in score.trials if trial.group == group]:
            yield group, _trials(trials)
    if spread := score.spread:
        flips = [f"{request} {field}" for request, fs in spread.flipped.items() for field in fs]
        ranges = "{} to {} right cells, {} to {} whole packs".format(*spread.right, *spread.whole)
        which = f": {some_of(flips, 6)}" if flips else ""
        flipped = f"{counted(len(flips), 'cell')} flipped{which}"
        yield "repeats", f"asked {spread.askings} times: {ranges}; {flipped}"


def _histogram(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items())


def _cap(score: ArmScore) -> str:
    hits = [
        f'{request} {hit.family} "{hit.phrase}"'
        for request, result in score.details.items()
        for hit in result.cap_hits
    ]
    unread = sum(map(_is_oversized, score.details.values()))
    swept = f"in {counted(len(score.details) - unread, 'pack')} swept"
    swept += f" ({unread:,} too long to sweep)" * bool(unread)
    return f"{counted(len(hits), 'hit')} {swept}: {some_of(hits)}" if hits else f"no hit {swept}"


def _trials(trials: list[Trial]) -> str:
    states = Counter(trial.state or "not measured" for trial in trials)
    shown = {state: states[state] for state in ("held", "moved")}
    shown |= {state: states[state] for state in ("already wrong", "not measured") if states[state]}
    movers = Counter(trial.name for trial in trials if trial.state == "moved")
    by_name = f"; moved by {_histogram(dict(movers.most_common()))}" if movers else ""
    return f"of {counted(len(trials), 'trial')}: {_histogram(shown)}{by_name}"


def _usage(usage: Usage, *, complete: bool) -> Iterator[tuple[str, str]]:
    def figure(count: int | None) -> str:
        return "not measured" if count is None else f"{count:,}"

    known = usage.cached_tokens is not None and usage.input_tokens
    cached = f"{(usage.cached_tokens or 0) / (usage.input_tokens or 1):.0%}" if known else None
    borrowed = f", {usage.reused:,} of them its members'" * bool(usage.reused)
    yield "calls", f"{usage.calls:,}{borrowed}; {usage.live:,} live in this run"
    yield (
        "latency",
        f"median {usage.median_seconds:.1f} s, 95th percentile {usage.p95_seconds:.1f} s",
    )
    yield (
        "tokens",
        f"in {figure(usage.input_tokens)}, out {figure(usage.output_tokens)},"
        f" cached share {cached or 'not measured'}",
    )
    cost = dollars(usage.cost)
    if (each := usage.cost_per_pack_gained) is not None:
        cost += f"; {dollars(each)} for each whole pack gained over the floor"
    elif complete and usage.cost is not None:
        cost += "; no whole pack gained over the floor"
    yield "cost", cost
    if usage.projected:
        prices = ", ".join(f"{name} {dollars(cost)}" for name, cost in usage.projected.items())
        yield "projection", f"arithmetic, not a run: {prices} (prices of {usage.prices_date})"
