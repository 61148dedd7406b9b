"""The figures that stand beside an arm's counts, so that none of them stands alone."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, get_origin

from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.harness.recording.spend import prices
from pytest_tdrs.harness.running.results import ConfidenceBand, Result, Share, Spread, Usage
from pytest_tdrs.harness.scoring.graders import is_whole
from pytest_tdrs.harness.scoring.tally import Results, tally
from pytest_tdrs.harness.task import Task

_CONFIDENCE_BANDS = (0.5, 0.8, 0.95)


def listed_field(task: Task[Any]) -> str | None:
    """The field whose entries `recall` counts."""
    lists = (f.name for f in task.with_role("keyed") if get_origin(f.type) in (list, tuple))
    return next(lists, None)


def recall(field: str | None, results: Iterable[tuple[Result, Reading]]) -> Share:
    """From each result and its key. A right cell has them all, however it spells them."""
    found = stated = 0
    for result, key in results:
        if field and isinstance(expected := key[field], tuple):
            got = expected if result.cells[field] == "right" else result.reading[field]
            stated += len(expected)
            found += sum(entry in got for entry in expected) if isinstance(got, tuple) else 0
    return Share(found, stated)


def confidence_bands(results: Collection[Result]) -> list[ConfidenceBand]:
    bands: dict[int, list[tuple[float, bool]]] = {}
    for result in results:
        if (stated := result.reading.confidence) is not None:
            band = sum(stated >= edge for edge in _CONFIDENCE_BANDS)
            bands.setdefault(band, []).append((stated, is_whole(result.cells)))
    return [
        ConfidenceBand(
            math.fsum(stated for stated, _ in band) / len(band),
            Share(sum(whole for _, whole in band), len(band)),
        )
        for _, band in sorted(bands.items())
    ]


def causes(details: Mapping[str, Result], measured: Results) -> dict[str, int]:
    return _ranked(
        [
            cause.kind
            for request, cells in measured.items()
            for field, cause in details[request].reading.causes.items()
            if field in cells
        ]
    )


def abstentions(results: Collection[Result]) -> dict[str, int]:
    return _ranked([why for r in results for why in {doubt.reason for doubt in r.doubts}])


def spread(details: Mapping[str, Result]) -> Spread | None:
    askings = {
        r: (result.cells, *result.repeats) for r, result in details.items() if result.repeats
    }
    if not askings:
        return None
    rounds = zip(*askings.values(), strict=True)
    tallies = [
        tally(dict(zip(askings, cells, strict=True)), askings, len(cells[0])) for cells in rounds
    ]
    rights, wholes = [t.right for t in tallies], [t.whole for t in tallies]
    flipped = {
        request: fields
        for request, (first, *later) in askings.items()
        if (fields := tuple(f for f in first if any(cells[f] != first[f] for cells in later)))
    }
    return Spread(len(tallies), (min(rights), max(rights)), (min(wholes), max(wholes)), flipped)


def usage(
    results: Collection[Result], packs_gained: int, project_onto: Sequence[str]
) -> Usage | None:
    calls = [call for result in results for call in result.calls]
    if not calls:
        return None
    seconds = sorted(call.seconds for call in calls)
    tokens_in = _total([call.input_tokens for call in calls])
    tokens_out = _total([call.output_tokens for call in calls])
    cached = _total([call.cached_tokens for call in calls])
    costs = [call.cost for call in calls if call.cost is not None]
    cost = math.fsum(costs) if len(costs) == len(calls) else None
    projected = {
        name: prices.project(tokens_in, cached or 0, tokens_out, len(calls), name)
        for name in project_onto
        if tokens_in and tokens_out
    }
    return Usage(
        calls=len(calls),
        live=sum(call.live for call in calls),
        reused=sum(call.borrowed for call in calls),
        input_tokens=tokens_in,
        cached_tokens=cached,
        output_tokens=tokens_out,
        median_seconds=(seconds[len(seconds) // 2] + seconds[~(len(seconds) // 2)]) / 2,
        p95_seconds=seconds[math.ceil(0.95 * len(seconds)) - 1],
        cost=cost,
        cost_per_pack_gained=cost / packs_gained if cost is not None and packs_gained > 0 else None,
        projected=projected,
        prices_date=prices.prices_date() if projected else None,
    )


def _total(counts: list[int | None]) -> int | None:
    return None if None in counts else sum(count or 0 for count in counts)


def _ranked(names: list[str]) -> dict[str, int]:
    return dict(Counter(sorted(names)).most_common())
