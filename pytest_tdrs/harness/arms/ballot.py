"""A reading's key fields, as a step of a trail."""

from pytest_tdrs.harness.arm import Step
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.reading import Reading


def ballot(reading: Reading) -> dict[str, str]:
    """Two readings agree on a field exactly when their marks for it are equal."""
    return {field: _mark(reading[field]) for field in terms.KEY_FIELDS}


def ballot_step(who: str, reading: Reading) -> Step:
    marks = ballot(reading)
    return Step(who, " | ".join(marks.values()), marks)


def _mark(value: object) -> str:
    if isinstance(value, tuple):
        value = ", ".join(f"{entry.condition} ({entry.provision})" for entry in value)
    return str(value or "none")
