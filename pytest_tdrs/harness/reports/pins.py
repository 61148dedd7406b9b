"""What the snapshots pin, as text that reads well in a diff."""

from collections.abc import Mapping
from typing import Any

from pytest_tdrs.harness.reading import value_in_words
from pytest_tdrs.harness.reports.text import printable
from pytest_tdrs.harness.running.results import Result
from pytest_tdrs.harness.task import Task

STABLE_PART = "(stable part)"
ALL_PACKS = "(all packs)"


def pack_pins(result: Result, task: Task[Any]) -> dict[str, str]:
    """By the name of the snapshot file."""
    verdicts = [
        f"{field:<20} {outcome:<14}{value_in_words(getattr(result.reading, field))}"
        for field, outcome in result.cells.items()
    ]
    verdicts += [f"abstains on {d.passage}: {d.reason} ({d.fact})" for d in result.doubts]
    pins = {"verdicts": "\n".join(verdicts)}
    if task.sweep:
        pins["sweeps"] = "\n".join(map(str, result.cap_hits)) or "clean"
    if result.prompts:
        pins["prompts"] = "\n\n-- next call --\n\n".join(result.prompts)
    return {name: printable(text) for name, text in pins.items()}


def abstention_pin(abstentions: Mapping[str, int]) -> str:
    return "\n".join(f"{packs:>5}  {reason}" for reason, packs in abstentions.items()) or "none"
