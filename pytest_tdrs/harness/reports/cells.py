"""How one cell bears on another, and on the baseline, in every report alike."""

from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.running.results import ArmScore, Result
from pytest_tdrs.harness.scoring.graders import is_regression


def root_of(field: Field, result: Result) -> str:
    """The cell that explains this one, which may be itself."""
    cells = result.cells
    if field.grade and result.grader_said and cells[field.name] == "wrong":
        return field.name
    # A field that is left open explains another that is, but not a wrong one.
    explains = ("wrong", cells[field.name])
    return next((name for name in field.follows if cells[name] in explains), field.name)


def broken_cells(score: ArmScore) -> list[str]:
    """Each cell that is worse than in the baseline, as its request and field."""
    return [
        f"{request} {field}"
        for request, accepted in (score.baseline or {}).items()
        for field, now in score.results[request].items()
        if is_regression(accepted[field], now)
    ]
