"""A reading's key fields as one line of a trail, which the report on a vote reads back."""

from pytest_tdrs.standard import terms
from pytest_tdrs.standard.reading import Reading

_BETWEEN = " | "


def ballot(reading: Reading) -> str:
    return _BETWEEN.join(_mark(reading[field]) for field in terms.KEY_FIELDS)


def marks_on(line: str) -> dict[str, str]:
    """Two readings agree on a field exactly when their marks for it are equal."""
    return dict(zip(terms.KEY_FIELDS, line.split(_BETWEEN), strict=True))


def _mark(value: object) -> str:
    if isinstance(value, tuple):
        value = ", ".join(f"{entry.condition} ({entry.provision})" for entry in value)
    return str(value or "none")
