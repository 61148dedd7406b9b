"""Why a cell is not right, in the terminal and on the board alike."""

from collections.abc import Callable, Iterator

from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import ABSTAINED, Doubt
from pytest_tdrs.harness.reports.cells import root_of
from pytest_tdrs.harness.reports.text import clipped, some_of
from pytest_tdrs.harness.running.results import Result
from pytest_tdrs.harness.task_parts import Explainer

_MOST_DOUBTS = 2


def reasons(
    field: Field,
    result: Result,
    pack: PackRecord,
    explainer: Explainer,
    worded: Callable[[object], str],
) -> Iterator[str]:
    """`worded` gives a value as the report around these sentences does."""
    if (root := root_of(field, result)) != field.name:
        yield f"It follows from {root}, which is {result.cells[root]}."
        return
    if cause := result.reading.causes.get(field.name):
        if cause == ABSTAINED:
            yield "The arm abstained rather than guess."
        else:
            yield f"That answer could not be used ({explainer.unusable(cause, pack)})."
        yield from _doubts("It was unsure", result.doubts, field, pack, explainer)
        return
    if field.grade and (said := result.grader_said):
        yield f"{said[0].upper()}{said[1:]}."
    elif field.role in ("derived", "free"):
        yield "Code worked this out from the pack, and the key disagrees. Check the key."
    else:
        own = explainer.why(field.name, result.reading, pack)
        yield from [*_entries(field, result, pack, worded), *own] or ["The key says otherwise."]
    yield from _doubts("It guessed", result.guesses, field, pack, explainer)


def _entries(
    field: Field, result: Result, pack: PackRecord, worded: Callable[[object], str]
) -> Iterator[str]:
    assert pack.expected
    got, wanted = result.reading[field.name], pack.expected[field.name]
    if (got, wanted) in (((), None), (None, ())):
        yield "An empty list is not the same as no value. In a sheet, an empty list is []."
    elif isinstance(got, tuple) and isinstance(wanted, tuple):
        for verb, odd in (("missed", {*wanted} - {*got}), ("added", {*got} - {*wanted})):
            if odd:
                yield f"It {verb} {', '.join(sorted(worded((each,)) for each in odd))}."


def _doubts(
    lead: str, doubts: tuple[Doubt, ...], field: Field, pack: PackRecord, explainer: Explainer
) -> Iterator[str]:
    first: dict[str, Doubt] = {}
    for doubt in doubts:
        if about := explainer.doubted(field.name, doubt, pack):
            first.setdefault(about, doubt)
    for about, doubt in [*first.items()][:_MOST_DOUBTS]:
        yield f'{lead} {about} ({doubt.reason}): "{clipped(doubt.words, 200)}"'
    if rest := [doubt.passage for doubt in first.values()][_MOST_DOUBTS:]:
        yield f"{lead} about {some_of([*dict.fromkeys(rest)])} too."
