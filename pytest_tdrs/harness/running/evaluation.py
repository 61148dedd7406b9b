"""Takes one pack through one arm to its cells."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.answers.recheck import keys_of, reading_of
from pytest_tdrs.harness.arm import Arm
from pytest_tdrs.harness.arms.floor import Floor
from pytest_tdrs.harness.arms.vote import Vote
from pytest_tdrs.harness.corpus.folder import Corpus, half_of
from pytest_tdrs.harness.reading import Cells
from pytest_tdrs.harness.recording.network import NetworkBlock
from pytest_tdrs.harness.recording.recorder import Mode
from pytest_tdrs.harness.running.redaction import redacted
from pytest_tdrs.harness.running.results import Result
from pytest_tdrs.harness.running.runner import Checked, Runner
from pytest_tdrs.harness.scoring.baseline import Baseline, load_baseline
from pytest_tdrs.harness.scoring.graders import errors_among, grade
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.harness.task import Task
from pytest_tdrs.harness.task_parts import Labelled


class Evaluation:
    def __init__(
        self,
        project: Project,
        mode: Mode = "none",
        run_id: str | None = None,
        block: NetworkBlock | None = None,
        task: Task[Any] | None = None,
    ) -> None:
        self.project = project
        self.settings = project.settings
        self.runner = Runner(project, mode, run_id, block, task)
        self.task = self.runner.task
        self.corpus = Corpus(project.corpus_folder(), self.task)
        self.corpus_name = project.relative(self.corpus.folder)
        self.arms = {label: self.runner.registry.arm(label) for label in self._arms_asked()}
        """By the name that each was asked for."""
        split = self.settings.split
        self.requests = [r for r in self.corpus.paths if not split or half_of(r) == split]
        self.weights = _weights(project, self.task)
        self._floor_arms = [Floor(name, self.task, project) for name in self.task.floors]
        self._results: dict[tuple[Arm, str], Result | TdrsError] = {}
        self._omitted = {name: {f.name for f in self.task.asked} for name in self.task.floors}
        """The fields that each floor has so far given for no pack."""

    @cached_property
    def baselines(self) -> dict[str, Baseline | None]:
        return {label: load_baseline(self.baseline_path(label), self.task) for label in self.arms}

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

    def steps_to_a_result(self) -> list[Callable[[str, str], object]]:
        """Each takes an arm's label and a request, and keeps what it finds for the next."""
        corpus, reply = self.corpus, self.runner.reply
        return [
            lambda label, request: corpus.pack(request),
            lambda label, request: (corpus.labelled(request), corpus.digests(request)),
            lambda label, request: reply(self.arms[label], corpus.labelled(request).pack),
            self.result,
        ]

    def floors(self, request: str, names: Collection[str]) -> dict[str, Result]:
        chosen = (floor for floor in self._floor_arms if floor.name in names)
        return dict(self._measure_floors(chosen, self.corpus.labelled(request)))

    def answered_by(self, floor: str) -> list[str]:
        """The fields that it has given for any pack, and those that rest on them alone."""
        omitted = set(self._omitted[floor])
        if len(omitted) == len(self.task.asked):
            return []
        for field in self.task.with_role("derived"):
            if omitted.intersection(field.follows or omitted):
                omitted.add(field.name)
        return [name for name in self.task.names if name not in omitted]

    def graded(self, checked: Checked, labelled: Labelled) -> Cells:
        return grade(self.task.fields, checked.reading, labelled)[0]

    def forget(self) -> None:
        self._results.clear()
        self.corpus.forget()

    def _arms_asked(self) -> tuple[str, ...]:
        has_model = self.settings.model or self.project.environ.get("TDRS_MODEL")
        return self.settings.arms or (
            "one_shot" if has_model else self.task.default_arm or self.task.floor,
        )

    def _measure(self, arm: Arm, labelled: Labelled) -> Result:
        checked = self.runner.read(arm, labelled.pack)
        reply = checked.reply
        repeats = [
            self.runner.read(arm, labelled.pack, f"repeat-{asking}", is_repeat=True)
            for asking in range(2, self.settings.repeat + 1)
        ]
        later_hits = {hit: None for repeat in repeats for hit in repeat.cap_hits}
        cells, said = grade(self.task.fields, checked.reading, labelled)
        result = Result(
            reading=checked.reading,
            cells=cells,
            grader_said=said,
            cap_hits=(*checked.cap_hits, *(h for h in later_hits if h not in checked.cap_hits)),
            doubts=reply.doubts,
            guesses=reply.guesses,
            trail=reply.trail,
            calls=reply.calls,
            prompts=tuple(prompt.varying for prompt in arm.prompts(labelled.pack)),
            raw=checked.raw,
            repeats=tuple(self.graded(repeat, labelled) for repeat in repeats),
            member_errors=self._errors_of(arm.members, labelled) if isinstance(arm, Vote) else (),
        )
        return self._fit_to_show(result)

    def _errors_of(self, members: Iterable[Arm], labelled: Labelled) -> tuple[dict[str, int], ...]:
        readings = [self.runner.read(member, labelled.pack).reading for member in members]
        return errors_among(self.task.with_role("keyed"), readings, labelled)

    def _measure_floors(
        self, floors: Iterable[Floor], labelled: Labelled
    ) -> Iterator[tuple[str, Result]]:
        previous = None
        for floor in floors:
            # One floor may refine the one before, and on most packs give the same answer.
            if (reply := floor.read(labelled.pack)).answer != previous or previous is None:
                reading, previous = reading_of(self.task, reply, labelled.pack), reply.answer
                result = Result(
                    reading=reading, cells=grade(self.task.fields, reading, labelled)[0]
                )
            if self._omitted[floor.name]:
                self._omitted[floor.name] -= keys_of(reply)
            yield floor.name, self._fit_to_show(result)

    def _fit_to_show(self, result: Result) -> Result:
        return redacted(result, self.task) if self.settings.confidential else result


def _weights(project: Project, task: Task[Any]) -> dict[str, float]:
    """What each kind of failure costs, in units of one abstention."""
    usual = {"undetermined": 1, "wrong": 3} | {n: each.weight for n, each in task.dangers.items()}
    for name in project.settings.weights.keys() - usual.keys():
        what = f"unknown setting {name} in [tool.tdrs.weights]"
        raise TdrsError(what, where=project.where, advice=choose_from(name, usual))
    return usual | project.settings.weights
