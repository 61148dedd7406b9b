"""Why one cell is not right, as a test report with no traceback."""

from collections.abc import Iterator

from pytest_tdrs import files
from pytest_tdrs.harness.reports.cells import root_of
from pytest_tdrs.harness.reports.text import clipped, printable, value_in_words, wrapped
from pytest_tdrs.harness.reports.why import reasons
from pytest_tdrs.harness.running.assemble import pack_record
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.results import FLOOR_OF_RECORD
from pytest_tdrs.harness.scoring.graders import Outcome

_READ_IN_THE_PROVISION = ("modality", "standard_kind", "standard_reach")


class CellReport:
    def __init__(self, evaluation: Evaluation, label: str, request: str, field: str) -> None:
        self._evaluation = evaluation
        self._label, self._request, self._field = label, request, field
        self._confidential = evaluation.settings.confidential
        self._pack = evaluation.corpus.pack(request)
        self._record = pack_record(evaluation, request, measured=True)
        assert self._record.expected
        self._expected = self._record.expected
        self._result = evaluation.result(label, request)

    def text(self, was: Outcome | None) -> str:
        outcome = self._result.cells[self._field]
        history = f" (was {was})" if was and was != outcome else ""
        lines = [f"{self._place()}  {self._field} [{self._label}]  {outcome}{history}"]
        for name, words in self._rows():
            lines += wrapped(words, f"  {name:<10}")
        return printable("\n".join(lines))

    def _place(self) -> str:
        provision = self._pack.provisions.get(self._expected.governing_provision or "")
        line = provision.line if provision else self._pack.block_lines[2]
        return f"{files.shown(self._evaluation.corpus.paths[self._request])}:{line}"

    def _rows(self) -> Iterator[tuple[str, str]]:
        root = root_of(self._field, self._result)
        own = root == self._field
        if own and self._record.asked:
            yield "asked", self._record.asked
        yield "expected", self._value(getattr(self._expected, self._field), in_full=own)
        yield "got", self._value(getattr(self._result.reading, self._field), in_full=own)
        if not own:
            yield "why", f"It follows from {root}, which is {self._result.cells[root]}."
            return
        yield "why", " ".join(reasons(self._field, self._result, self._record, value_in_words))
        governing = self._expected.governing_provision
        if governing and self._field in _READ_IN_THE_PROVISION and not self._confidential:
            yield "read", self._value(governing, in_full=True)
        for step in self._result.trail:
            yield "trail", f"{step.who}: {step.what}"
        floors = self._evaluation.floors(self._request)
        shown = (FLOOR_OF_RECORD, "memo", "constant")
        yield "floors", ", ".join(f"{name} {floors[name].cells[self._field]}" for name in shown)

    def _value(self, value: object, *, in_full: bool) -> str:
        provision = self._pack.provisions.get(value) if isinstance(value, str) else None
        if provision and in_full and not self._confidential:
            return f"{provision.id}  {clipped(provision.text, 190)}"
        return clipped(value_in_words(value), 400)
