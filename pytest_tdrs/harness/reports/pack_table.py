"""One pack's cells for each arm: expected, got, and the floors."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import value_in_words
from pytest_tdrs.harness.reports.text import arm_title, clipped, wrapped
from pytest_tdrs.harness.running.results import Result, Run
from pytest_tdrs.harness.task import Task

_COLUMN = 24
_SIGNS = {"right": "+", "wrong": "x", "undetermined": "?", None: "-"}


def pack_table(run: Run, task: Task[Any], request: str) -> Iterator[str]:
    record = run.packs[request]
    case = f" ({record.case})" if record.case else ""
    yield from wrapped(f"{record.path}{case}")
    yield from wrapped(record.asked or "")
    for label, score in run.arms.items():
        if result := score.details.get(request):
            yield from ("", *wrapped(arm_title(label, score)))
            yield f"  {'':<20}{'expected':<{_COLUMN}}   {'got':<{_COLUMN}} floors"
            for field in score.results.get(request, ()):
                yield from _cell(run, request, field, result)
            for heading, words in _remarks(result, record, task):
                yield from wrapped(words, f"  {heading:<10}")
            if task.sweep:
                yield from wrapped(
                    "; ".join(map(str, result.cap_hits)) or "no hit", f"  {'cap':<10}"
                )
    yield ""
    free = ", ".join(field.name for field in task.with_role("free"))
    yield from wrapped(
        f"+ right, x wrong, ? undetermined. Floors, in order: {', '.join(run.floors)}."
        + f" Free to every arm: {free}." * bool(free)
    )


def _cell(run: Run, request: str, field: str, result: Result) -> Iterator[str]:
    expected, got = (
        _lines(getattr(r, field)) for r in (run.packs[request].expected, result.reading)
    )
    floors = "".join(_SIGNS[f.results.get(request, {}).get(field)] for f in run.floors.values())
    name, sign = field, _SIGNS[result.cells[field]]
    for wanted, given in zip_longest(expected, got, fillvalue=""):
        yield f"  {name:<19} {wanted:<{_COLUMN}} {sign:1} {given:<{_COLUMN}} {floors}".rstrip()
        name = sign = floors = ""


def _lines(value: object) -> list[str]:
    if value and isinstance(value, tuple):
        return [line for entry in value for line in _entry_lines(entry)]
    return [clipped(value_in_words(value), _COLUMN)]


def _entry_lines(entry: object) -> list[str]:
    return textwrap.wrap(clipped(value_in_words((entry,)), 200), _COLUMN, subsequent_indent=" ")


def _remarks(result: Result, pack: PackRecord, task: Task[Any]) -> Iterator[tuple[str, str]]:
    for cause in dict.fromkeys(result.reading.causes.values()):
        yield "cause", task.explainer.unusable(cause, pack)
    for doubt in result.doubts:
        yield "doubt", f'{doubt.passage}, {doubt.reason}: "{clipped(doubt.words, 120)}"'
    for guess in result.guesses:
        yield "guessed", f'{guess.passage}, {guess.fact}: "{clipped(guess.words, 120)}"'
    for flag in result.reading.flags:
        yield "flag", flag
    for step in result.trail:
        yield "trail", f"{step.who}: {step.what}"
