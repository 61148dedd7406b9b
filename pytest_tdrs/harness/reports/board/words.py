"""Plain words for the harness's names, for a reader who has never seen them."""

from collections.abc import Iterable
from itertools import groupby

from pytest_tdrs.harness.field import Field

FIELD_MARKS = {
    "free": "free to every arm",
    "floor wins": "a free rule does better",
    "constant": "a fixed answer comes close",
}

_ROLES = {"derived": "Derived", "free": "Free to all"}
GATE = {"passed": "Gate passed", "failed": "Gate failed", "not-evaluated": "Gate not evaluated"}

GUARDS = {
    "corpus": "Packs",
    "key": "Key",
    "rulebook": "Rules",
    "graders": "Graders' version",
    "prompt": "Prompt",
    "model": "Model asked for",
    "call_settings": "Call settings",
    "served_models": "Model that answered",
}

USAGE_HEADINGS = ("calls", "tokens", "cost", "projection")
"""The findings that are about money and time."""


def field_groups(fields: Iterable[Field]) -> list[tuple[str, int]]:
    """A heading for each run of fields that have one source, and its length."""
    headings = (_ROLES.get(field.role, "Read by the arm") for field in fields)
    return [(heading, len(list(run))) for heading, run in groupby(headings)]
