"""The run as CSV: a row for each cell of each arm."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any

from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.reading import value_in_words
from pytest_tdrs.harness.reports.cells import root_of
from pytest_tdrs.harness.reports.why import reasons
from pytest_tdrs.harness.running.results import Result, Run
from pytest_tdrs.harness.task import Task


def cell_rows(run: Run, task: Task[Any]) -> Iterator[dict[str, object]]:
    for label, score in run.arms.items():
        for request, pack in run.packs.items():
            accepted = (score.baseline or {}).get(request, {})
            for field in task.fields:
                outcome = score.results.get(request, {}).get(name := field.name)
                result = score.details[request] if outcome else None
                yield {
                    "arm": label,
                    "request": request,
                    "field": name,
                    "expected": _value(pack.expected[name]) if pack.expected else "",
                    "got": _value(result.reading[name]) if result else "",
                    "outcome": outcome or "not measured",
                    "cause": _cause(run, task, request, field, result) if result else "",
                    "baseline": accepted.get(name, ""),
                    "case": pack.case or "",
                    "families": " ".join(pack.families),
                }


def _value(value: object) -> object:
    return value if isinstance(value, int | float | Decimal | date) else value_in_words(value)


def _cause(run: Run, task: Task[Any], request: str, field: Field, result: Result) -> str:
    if result.cells[field.name] == "right":
        return ""
    if cause := result.reading.causes.get(field.name):
        return str(cause)
    if (root := root_of(field, result)) != field.name:
        return f"follows from {root}"
    if run.confidential:  # A task's own explanation may quote the pack.
        return ""
    return " ".join(reasons(field, result, run.packs[request], task.explainer, value_in_words))
