"""What the snapshots pin, as text that reads well in a diff."""

from collections.abc import Mapping

from pytest_tdrs.harness.reports.text import printable, value_in_words
from pytest_tdrs.harness.running.accept import hit_in_words
from pytest_tdrs.harness.running.results import Result

STABLE_PART = "(stable part)"
ALL_PACKS = "(all packs)"


def pack_pins(result: Result) -> dict[str, str]:
    """By the name of the snapshot file."""
    verdicts = [
        f"{field:<21}{outcome:<14}{value_in_words(getattr(result.reading, field))}"
        for field, outcome in result.cells.items()
    ]
    verdicts += [f"abstains on {d.passage}: {d.reason} ({d.fact})" for d in result.doubts]
    pins = {
        "verdicts": "\n".join(verdicts),
        "sweeps": "\n".join(map(hit_in_words, result.cap_hits)) or "clean",
    }
    if result.prompts:
        pins["prompts"] = "\n\n-- next call --\n\n".join(result.prompts)
    return {name: printable(text) for name, text in pins.items()}


def abstention_pin(abstentions: Mapping[str, int]) -> str:
    return "\n".join(f"{packs:>5}  {reason}" for reason, packs in abstentions.items()) or "none"
