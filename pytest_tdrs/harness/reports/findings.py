"""The sentences that stand beside an arm's counts, in the terminal and in Markdown alike."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pytest_tdrs.harness.answers.envelope import OVERSIZED
from pytest_tdrs.harness.reports.text import counted, dollars, some_of
from pytest_tdrs.harness.running.results import (
    FLOOR_OF_RECORD,
    ArmScore,
    ConfidenceBand,
    Result,
    Run,
    Trial,
    Usage,
)
from pytest_tdrs.trust.standard import terms

FLATTERY_GAP = 0.15
"""A cell rate this far above the whole-pack rate is called out. It is not a setting."""
NEARLY = 0.05


def best_floor(run: Run, field: str, among: Mapping[str, object]) -> tuple[str, int]:
    """The floor with most right cells of a field on these packs. The floor of record wins ties."""
    names = sorted(run.floors, key=lambda name: name != FLOOR_OF_RECORD)
    counts = ((name, floor_right(run, name, field, among)) for name in names)
    return max(counts, key=lambda entry: entry[1])


def floor_right(run: Run, floor: str, field: str, among: Mapping[str, object]) -> int:
    results = run.floors[floor].results
    if len(among) == len(results):
        return run.floors[floor].fields[field].right
    return sum(results[request][field] == "right" for request in among)


def field_marks(run: Run, score: ArmScore, field: str) -> list[str]:
    if field in terms.FREE_FIELDS:
        return ["free"]
    among = measured_on(score, field)
    right = score.fields[field].right
    marks = ["floor wins"] if best_floor(run, field, among)[1] > right else []
    near = floor_right(run, "constant", field, among) >= right - NEARLY * len(among)
    return marks + ["constant"] * near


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


def _is_oversized(result: Result) -> bool:
    return any(cause.kind == OVERSIZED for cause in result.reading.causes.values())


def findings(score: ArmScore) -> Iterator[tuple[str, str]]:
    """Each finding, under a short heading."""
    if warning := cut_off(score):
        yield "cut off", warning
    if score.versus_floor:
        yield "floor", f"whole packs, against {FLOOR_OF_RECORD}: {score.versus_floor}"
    if (recall := score.condition_recall).out_of:
        yield "conditions", f"found {recall.count} of {recall.out_of}, in the packs that state any"
    if score.confidence:
        yield "confidence", "; ".join(map(_band, score.confidence))
    if score.causes:
        yield "undetermined", _histogram(score.causes) + " (cells)"
    if score.abstentions:
        yield "abstained on", _histogram(score.abstentions) + " (packs)"
    if guessed := sum(bool(result.guesses) for result in score.details.values()):
        yield "guessed", f"a fact in {counted(guessed, 'pack')}"
    yield "cap", _cap(score)
    yield from _steadiness(score)
    if score.usage:
        yield from _usage(score.usage, complete=not score.not_measured)
    for note in score.notes:
        yield "note", note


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
