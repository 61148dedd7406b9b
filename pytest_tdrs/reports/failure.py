"""Why one cell is not right, as a test report with no traceback."""

from collections.abc import Iterator

from pytest_tdrs import files
from pytest_tdrs.reports.cells import root_of
from pytest_tdrs.reports.text import clipped, printable, value_in_words, wrapped
from pytest_tdrs.run.assemble import asked_in_words
from pytest_tdrs.run.evaluation import Evaluation
from pytest_tdrs.run.redaction import redacted_reading
from pytest_tdrs.run.results import FLOOR_OF_RECORD
from pytest_tdrs.scoring.graders import Outcome
from pytest_tdrs.standard import terms
from pytest_tdrs.standard.pack import Provision


class CellReport:
    def __init__(self, evaluation: Evaluation, label: str, request: str, field: str) -> None:
        labelled = evaluation.corpus.labelled(request)
        self._evaluation = evaluation
        self._label, self._request, self._field = label, request, field
        self._confidential = evaluation.settings.confidential
        self._pack = labelled.pack
        self._expected = labelled.expected
        if self._confidential:
            self._expected = redacted_reading(self._expected)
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
        if own and not self._confidential:
            yield "asked", asked_in_words(self._pack)
        yield "expected", self._value(getattr(self._expected, self._field), in_full=own)
        yield "got", self._value(getattr(self._result.reading, self._field), in_full=own)
        if not own:
            yield "why", f"It follows from {root}, which is {self._result.cells[root]}."
            return
        if reasons := list(self._reasons()):
            yield "why", " ".join(reasons)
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

    def _reasons(self) -> Iterator[str]:
        reading = self._result.reading
        if cause := reading.causes.get(self._field):
            yield f"{str(cause)[0].upper()}{str(cause)[1:]}."
            for doubt in self._result.doubts:
                yield f'{doubt.provision}, {doubt.reason}: "{clipped(doubt.words, 120)}".'
            return
        if self._field == "governing_provision":
            yield from self._provision_reasons()
        elif self._field == "conditions":
            got, wanted = set(reading.conditions), set(self._expected.conditions)
            for verb, odd in (("Missed", wanted - got), ("Added", got - wanted)):
                if odd:
                    yield f"{verb} {value_in_words(tuple(sorted(odd, key=str)))}."
        elif self._field == "operative_words":
            faults = [flag for flag in reading.flags if flag.startswith("the quote")]
            yield f"T{faults[0][1:]}." if faults else "A silent instrument has no quote."
        elif governing := self._pack.provisions.get(self._expected.governing_provision or ""):
            yield f"Read {self._value(governing.id, in_full=True)}"
        for guess in self._result.guesses:
            yield f"It guessed {guess.fact} of {guess.provision}."

    def _provision_reasons(self) -> Iterator[str]:
        chosen = self._pack.provisions.get(self._result.reading.governing_provision or "")
        if chosen is None:
            yield "It reports silence where a provision governs."
            return
        yield self._against(chosen)
        if chosen.id in self._pack.memo:
            yield "The memo names it."

    def _against(self, chosen: Provision) -> str:
        if why := chosen.document.set_aside:
            return f"{chosen.id} is in {chosen.document.id}, {why}."
        if chosen.kind != terms.DISTRIBUTIVE:
            return f"{chosen.id} is {chosen.kind}, not {terms.DISTRIBUTIVE}."
        if self._pack.requester_class == terms.NOT_NAMED:
            return "Block 4 does not name the requester, so no provision reaches them."
        if self._expected.governing_provision is None:
            return "No provision in force grants this source to this class: it supplied one."
        return f"{chosen.id} is in force, but lower on the ladder."
