"""How one cell bears on another, and on the baseline, in every report alike."""

from pytest_tdrs.harness.running.results import ArmScore, Result
from pytest_tdrs.harness.scoring.trials import is_regression
from pytest_tdrs.trust.standard import terms

_FOLLOW_THE_PROVISION = {*terms.READ_FIELDS, *terms.DERIVED_FIELDS} - {"governing_provision"}


def root_of(field: str, result: Result) -> str:
    """The cell that explains this one, which may be itself."""
    cells = result.cells
    # A quote is judged against the provision named, so a bad one is a fault of its own.
    named = result.reading.governing_provision is not None
    if field == "operative_words" and cells[field] == "wrong" and named:
        return field
    # Naming no usable provision explains a cell left open, but not a wrong one.
    if field in _FOLLOW_THE_PROVISION and cells["governing_provision"] in ("wrong", cells[field]):
        return "governing_provision"
    follows = field == "conditions_verdict" and cells["conditions"] != "right"
    return "conditions" if follows else field


def broken_cells(score: ArmScore) -> list[str]:
    """Each cell that is worse than in the baseline, as its request and field."""
    return [
        f"{request} {field}"
        for request, accepted in (score.baseline or {}).items()
        for field, now in score.results[request].items()
        if is_regression(accepted[field], now)
    ]
