"""Plain words for the harness's names, for a reader who has never seen them."""

from collections.abc import Iterable
from itertools import groupby

from pytest_tdrs.harness.field import Field

_ROLES = {"derived": "Derived", "free": "Free to all"}
GATE = {
    "passed": "Its gate passed",
    "failed": "Its gate failed",
    "not-evaluated": "Its gate was not evaluated",
}

USAGE_HEADINGS = ("calls", "tokens", "cost", "projection")
"""The findings that are about money and time."""


def field_groups(fields: Iterable[Field]) -> list[tuple[str, int]]:
    """A heading for each run of fields that have one source, and its length."""
    headings = (_ROLES.get(field.role, "Read by the arm") for field in fields)
    return [(heading, len(list(run))) for heading, run in groupby(headings)]
