"""How one cell bears on another, and on the baseline, in every report alike."""

from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.running.results import ArmScore, Result
from pytest_tdrs.harness.scoring.graders import is_regression


def root_of(field: Field, result: Result) -> str:
    """The cell that explains this one, which may be itself."""
    name, cells, causes = field.name, result.cells, result.reading.causes
    if name in causes:
        return next((other for other in field.follows if causes.get(other) == causes[name]), name)
    # A grader's words, or the entries that a list lacks, say more than any other cell can.
    if (field.grade and result.grader_said) or isinstance(result.reading[name], tuple):
        return name
    return next((other for other in field.follows if cells[other] == "wrong"), name)


def broken_cells(score: ArmScore) -> list[str]:
    """Each cell that is worse than in the baseline, as its request and field."""
    return [
        f"{request} {field}"
        for request, accepted in (score.baseline or {}).items()
        for field, now in score.results[request].items()
        if is_regression(accepted[field], now)
    ]
