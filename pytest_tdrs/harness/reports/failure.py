"""Why one cell is not right, as a test report with no traceback."""

from collections.abc import Iterator

from pytest_tdrs import files
from pytest_tdrs.harness.reading import Outcome, value_in_words
from pytest_tdrs.harness.reports.cells import root_of
from pytest_tdrs.harness.reports.marks import Finder
from pytest_tdrs.harness.reports.text import clipped, printable, wrapped
from pytest_tdrs.harness.reports.why import reasons
from pytest_tdrs.harness.running.assemble import pack_record
from pytest_tdrs.harness.running.evaluation import Evaluation


class CellReport:
    def __init__(self, evaluation: Evaluation, label: str, request: str, field: str) -> None:
        self._evaluation = evaluation
        self._label, self._request, self._field = label, request, field
        self._record = pack_record(evaluation, request, measured=True)
        assert self._record.expected
        self._expected = self._record.expected
        self._result = evaluation.result(label, request)
        self._finder = Finder(self._record, evaluation.task.explainer)
        self._places = self._finder.places(field, self._expected)

    def text(self, was: Outcome | None) -> str:
        outcome = self._result.cells[self._field]
        history = f" (was {was})" if was and was != outcome else ""
        lines = [f"{self._place()}  {self._field} [{self._label}]  {outcome}{history}"]
        for name, words in self._rows():
            lines += wrapped(words, f"  {name:<10}")
        return printable("\n".join(lines))

    def _place(self) -> str:
        line = self._places[0].line if self._places else self._record.line
        return f"{files.shown(self._evaluation.corpus.paths[self._request])}:{line}"

    def _rows(self) -> Iterator[tuple[str, str]]:
        task = self._evaluation.task
        root = root_of(field := task.by_name[self._field], self._result)
        own = root == self._field
        if own and self._record.asked:
            yield "asked", self._record.asked
        if (expected := self._expected[self._field]) is not None or field.role != "unkeyed":
            yield "expected", self._value(expected, in_full=own)
        yield "got", self._value(getattr(self._result.reading, self._field), in_full=own)
        why = reasons(field, self._result, self._record, task.explainer, value_in_words)
        yield "why", " ".join(why)
        if not own:
            return
        if self._record.text and field.role == "keyed":
            yield from (("read", words) for words in self._deciding_words())
        for step in self._result.trail:
            yield "trail", f"{step.who}: {step.what}"
        shown = dict.fromkeys([task.floor, [*task.floors][-1], next(iter(task.floors))])
        floors = self._evaluation.floors(self._request, shown)
        yield "floors", ", ".join(f"{name} {floors[name].cells[self._field]}" for name in shown)

    def _deciding_words(self) -> Iterator[str]:
        for place in self._places:
            if place.passage and place.passage != self._expected[self._field]:
                marked = " ".join(self._finder.text[start:end] for start, end in place.words)
                words = marked or self._record.words_of(place.passage) or ""
                yield f"{place.passage}  {clipped(words, 300 if marked else 190)}"

    def _value(self, value: object, *, in_full: bool) -> str:
        if in_full and isinstance(value, str) and (words := self._record.words_of(value)):
            return f"{value}  {clipped(words, 190)}"
        return clipped(value_in_words(value), 400)
