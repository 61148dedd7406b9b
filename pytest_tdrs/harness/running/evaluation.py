"""Takes one pack through one arm to its cells."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.answers.envelope import REPLY_LIMIT, encodable
from pytest_tdrs.harness.arm import Arm
from pytest_tdrs.harness.corpus.folder import Corpus, Labelled, half_of
from pytest_tdrs.harness.recording.network import NetworkBlock
from pytest_tdrs.harness.recording.recorder import Mode
from pytest_tdrs.harness.running.redaction import redacted
from pytest_tdrs.harness.running.results import Result
from pytest_tdrs.harness.running.runner import Checked, Runner
from pytest_tdrs.harness.scoring.baseline import Baseline, load_baseline
from pytest_tdrs.harness.scoring.graders import Cells, grade
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.trust.arms.floors import FLOORS
from pytest_tdrs.trust.standard.flags import quote_fault
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.reading import Reading
from pytest_tdrs.trust.standard.recheck import recheck


class Evaluation:
    def __init__(
        self,
        project: Project,
        mode: Mode = "none",
        run_id: str | None = None,
        block: NetworkBlock | None = None,
    ) -> None:
        self.project = project
        self.settings = project.settings
        self.runner = Runner(project, mode, run_id, block)
        self.rulebook = self.runner.rulebook
        self.corpus = Corpus(project.corpus_folder(), self.rulebook)
        self.corpus_name = project.relative(self.corpus.folder)
        self.arms = {label: self.runner.registry.arm(label) for label in self._arms_asked()}
        """By the name that each was asked for."""
        split = self.settings.split
        self.requests = [r for r in self.corpus.paths if not split or half_of(r) == split]
        self._results: dict[tuple[Arm, str], Result | TdrsError] = {}
        self._floors: dict[str, dict[str, Result]] = {}

    @cached_property
    def baselines(self) -> dict[str, Baseline | None]:
        return {label: load_baseline(self.baseline_path(label)) for label in self.arms}

    def baseline_path(self, label: str) -> Path:
        stem = self.filed_under("baselines", label)
        return stem.with_name(f"{stem.name}.json")

    def filed_under(self, shelf: str, label: str) -> Path:
        """The place in `snapshots/` for this corpus folder, arm and model."""
        corpus = files.safe_name(self.corpus_name)
        return self.settings.snapshots / shelf / corpus / files.safe_name(self.arms[label].identity)

    def result(self, label: str, request: str) -> Result:
        """Read once, however many cells ask. Raises `TdrsError` when nothing was measured."""
        key = (self.arms[label], request)
        if key not in self._results:
            try:
                self._results[key] = self._measure(self.arms[label], self.corpus.labelled(request))
            except TdrsError as error:
                self._results[key] = error
        if isinstance(result := self._results[key], TdrsError):
            raise result.with_traceback(None)
        return result

    def floors(self, request: str) -> dict[str, Result]:
        if request not in self._floors:
            self._floors[request] = dict(self._measure_floors(self.corpus.labelled(request)))
        return self._floors[request]

    def graded(self, checked: Checked, labelled: Labelled) -> Cells:
        return grade(checked.reading, labelled.expected, labelled.pack, self.rulebook)

    def _arms_asked(self) -> tuple[str, ...]:
        has_model = self.settings.model or self.project.environ.get("TDRS_MODEL")
        return self.settings.arms or ("one_shot" if has_model else "reader",)

    def _measure(self, arm: Arm, labelled: Labelled) -> Result:
        checked = self.runner.read(arm, labelled.pack)
        reply = checked.reply
        repeats = [
            self.runner.read(arm, labelled.pack, f"repeat-{asking}")
            for asking in range(2, self.settings.repeat + 1)
        ]
        later_hits = {hit: None for repeat in repeats for hit in repeat.cap_hits}
        cells = self.graded(checked, labelled)
        result = Result(
            reading=checked.reading,
            cells=cells,
            quote_fault=self._quote_fault(checked.reading, cells, labelled.pack),
            cap_hits=(*checked.cap_hits, *(h for h in later_hits if h not in checked.cap_hits)),
            doubts=reply.doubts,
            guesses=reply.guesses,
            trail=reply.trail,
            calls=reply.calls,
            prompts=tuple(prompt.varying for prompt in arm.prompts(labelled.pack)),
            raw=encodable(reply.answer[:REPLY_LIMIT]) if isinstance(reply.answer, str) else None,
            repeats=tuple(self.graded(repeat, labelled) for repeat in repeats),
        )
        return redacted(result) if self.settings.confidential else result

    def _quote_fault(self, reading: Reading, cells: Cells, pack: Pack) -> str | None:
        if cells["operative_words"] != "wrong" or not (provision := reading.governing_provision):
            return None
        return quote_fault(reading.operative_words or "", provision, pack, self.rulebook)

    def _measure_floors(self, labelled: Labelled) -> Iterator[tuple[str, Result]]:
        pack, rulebook = labelled.pack, self.rulebook
        previous = None
        for name, floor in FLOORS.items():
            # Each floor refines the one before, so on most packs some give the same answer.
            if (answer := floor(pack, rulebook).answer) != previous:
                reading, previous = recheck(answer, pack, rulebook), answer
                cells = grade(reading, labelled.expected, pack, rulebook)
                result = Result(reading=reading, cells=cells)
            yield name, redacted(result) if self.settings.confidential else result
