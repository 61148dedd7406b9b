"""The end of a run: judge it as a whole, then write the baselines, pins and reports asked for."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Set
from contextlib import contextmanager
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.reports.pins import ALL_PACKS, STABLE_PART, abstention_pin, pack_pins
from pytest_tdrs.harness.reports.saving import save_reports, saves_a_report
from pytest_tdrs.harness.reports.text import counted, printable, problem_in_words, wrapped
from pytest_tdrs.harness.running.accept import baseline_from, what_is_accepted
from pytest_tdrs.harness.running.assemble import Findings, assemble
from pytest_tdrs.harness.running.gating import check_gates, escapes_its_gates
from pytest_tdrs.harness.running.results import Problem
from pytest_tdrs.harness.running.unused import unused_cassettes
from pytest_tdrs.harness.scoring.baseline import baseline_text
from pytest_tdrs.harness.scoring.gates import Check, Gate, verdict
from pytest_tdrs.harness.settings.schema import Settings
from pytest_tdrs.plugin.suite import Suite, Unaccepted


class FinalChecks:
    def __init__(self, suite: Suite, findings: Findings, gates: list[Gate]) -> None:
        self._suite = suite
        self._evaluation = suite.evaluation
        self._findings = findings
        self._gates = gates
        self.run = assemble(self._evaluation, findings, self._floors_unused())
        self.failures: dict[str, str] = {}
        """What fails the run though no item failed, by a short name."""
        self.remarks: list[str] = []

    def close(self, unfinished: Collection[str], shown: Set[str], *, stopped: bool) -> None:
        """`shown` has the cause of each problem that an item has reported."""
        run = self.run
        if stopped and not run.partial:
            run.partial = "it was stopped before its end"
        checks = list(check_gates(self._evaluation, self._gates, run, unfinished))
        if self._suite.settings.strict:
            checks += [Check(arm, "strict", "failed", why) for arm, why in self._shortfalls()]
        if checks and (errors := self._errors()):
            checks.append(Check("", "errors", "failed", f"{errors}, required none"))
        run.gate = verdict(checks, complete=not (run.partial or escapes_its_gates(run, checks)))
        if run.gate.state == "failed":
            failed = (str(check) for check in checks if check.state == "failed")
            self.failures["gate"] = "\n".join(failed)
        self._note_problems(shown)
        if run.partial and not (stopped or unfinished) and self._is_a_try():
            from pytest_tdrs.harness.running.planning import rest_of

            run.rest = rest_of(run, self._evaluation)
        if not run.partial and (unused := unused_cassettes(self._evaluation)):
            found = f"{counted(len(unused), 'cassette')}, such as {files.shown(unused[0])}"
            self.remarks += wrapped(f"No pack uses {found}.")
            self.remarks.append(
                f"To remove them: tdrs plan --prune{self._suite.project.options('--')}"
            )
        with self._failing_as("accept" if self._suite.accepting else "snapshots"):
            if self._suite.repinning:
                self._write_baselines_and_pins()
            elif not run.partial:
                self._check_pins()

    def save_reports(self) -> None:
        with self._failing_as("reports"):
            save_reports(self.run, self._suite.task, self._suite.project)

    def _floors_unused(self) -> set[str]:
        """Those that no report shows and no gate names.

        A user's floor or field can fail the run, and the verdict must not turn on a report's flag.
        """
        settings, task = self._suite.settings, self._suite.task
        one_pack = len(set[str]().union(*self._findings.details.values())) == 1
        users_code = settings.fields or settings.task != Settings().task
        if users_code or one_pack or settings.detail or saves_a_report(settings):
            return set()
        return task.floors.keys() - {task.floor, *(gate.rival for gate in self._gates)}

    @contextmanager
    def _failing_as(self, name: str) -> Iterator[None]:
        try:
            yield
        except TdrsError as error:
            self.failures[name] = problem_in_words(Problem.of(error, self.run.options))

    def _note_problems(self, shown: Set[str]) -> None:
        if faults := self._evaluation.corpus.key_faults:
            self.failures["key"] = "\n".join(map(str, faults))
        shown = shown | {Problem.of(fault).cause for fault in faults}
        if unshown := [problem for problem in self.run.problems if problem.cause not in shown]:
            self.failures["errors"] = "\n".join(map(problem_in_words, unshown))

    def _is_a_try(self) -> bool:
        """Planning reads every other pack, which a quick look at a few should not wait for."""
        chosen = (self._suite.config.getoption(f"tdrs_{name}") for name in ("misses", "family"))
        return self._suite.mode != "none" or bool(self.run.split) or any(chosen)

    def _errors(self) -> str | None:
        count = sum(problem.kind != Unaccepted.__name__ for problem in self.run.problems)
        return counted(count, "error") if count else None

    def _shortfalls(self) -> Iterator[tuple[str, str]]:
        if self.run.partial:
            yield "", f"the run is partial ({self.run.partial})"
        for label, baseline in self._evaluation.baselines.items():
            if not self.run.partial and (missing := self._items_not_run(label)):
                yield label, f"the run is partial ({missing} cap, snapshot or trial items not run)"
            if self._suite.accepting:
                continue
            if baseline is None:
                yield label, "there is no baseline. To make one, add --tdrs-accept"
            elif gone := baseline.packs.keys() - self._evaluation.corpus.paths.keys():
                yield label, f"{min(gone)} has left the corpus. To accept that, add --tdrs-accept"

    def _items_not_run(self, label: str) -> int:
        done = self._findings.fields[label]
        checks = {"cap", "snapshots"} if self._suite.task.sweep else {"snapshots"}
        missing = sum(len(checks - done[request]) for request in self.run.packs)
        missing += bool(self.run.arms[label].stable_prompt and not done[STABLE_PART])
        tried = {(trial.request, trial.variant) for trial in self.run.arms[label].trials}
        return missing + self._suite.trials_an_arm() - len(tried)

    def _write_baselines_and_pins(self) -> None:
        """Together, so that a full disk leaves all as they were."""
        contents: dict[Path, bytes] = {}
        remarks = list(self._accept(contents)) if self._suite.accepting else []
        try:
            changed = sum(self._repin(label, contents) for label in self.run.arms)
            files.write_all(contents)
        except TdrsError as error:
            error.advice = f"No baseline or pin was changed. {error.advice or ''}".rstrip()
            raise
        self.remarks += [*remarks, f"Re-pinned {counted(changed, 'snapshot')}."]
        if self._suite.accepting:
            for score in self.run.arms.values():
                score.baseline = score.baseline or {}

    def _check_pins(self) -> None:
        if not self.run.problems:  # Or an item may have named the damaged file already.
            for label in self.run.arms:
                self._suite.snapshots.check_readable(label)
        if not self._suite.settings.counts_only:
            self._check_abstentions()

    def _accept(self, contents: dict[Path, bytes]) -> Iterator[str]:
        failed = "its gate failed" if self.run.gate.state == "failed" else None
        errors = self._errors() and f"it has {self._errors()}"
        partial = self.run.partial and f"it is partial ({self.run.partial})"
        if reason := errors or partial or failed:
            raise TdrsError(
                f"--tdrs-accept refused this run, because {reason}. Nothing was changed."
            )
        for label, score in self.run.arms.items():
            old = self._evaluation.baselines[label]
            new = baseline_from(self._evaluation, self.run, label)
            path = self._evaluation.baseline_path(label)
            contents[path] = baseline_text(new)
            yield from wrapped(f"Accepted {label} as {files.shown(path)}")
            for line in what_is_accepted(score, old, new):
                yield from wrapped(line, "  ", hang=4)

    def _repin(self, label: str, contents: dict[Path, bytes]) -> int:
        self._suite.snapshots.check_readable(label)
        score, done = self.run.arms[label], self._findings.fields[label]
        everything = self._suite.accepting
        pins: dict[str, dict[str, str]] = defaultdict(dict)
        for request, result in score.details.items():
            if everything or "snapshots" in done[request]:
                for file, text in pack_pins(result, self._suite.task).items():
                    pins[file][request] = text
        if score.stable_prompt and (everything or done[STABLE_PART]):
            pins["prompts"][STABLE_PART] = printable(score.stable_prompt)
        if not self.run.partial and self._pins_abstentions(label):
            pins["abstentions"][ALL_PACKS] = abstention_pin(score.abstentions)
        keep = None if self.run.partial else {*self.run.packs, STABLE_PART, ALL_PACKS}
        updates = [self._suite.snapshots.update(label, f, texts, keep) for f, texts in pins.items()]
        for _, to_write in updates:
            contents |= to_write
        return sum(changed for changed, _ in updates)

    def _pins_abstentions(self, label: str) -> bool:
        return bool(self.run.arms[label].abstentions) or self._suite.snapshots.exists(
            label, "abstentions"
        )

    def _check_abstentions(self) -> None:
        """The histogram is of all packs, which no one worker sees, so it cannot be an item."""
        for label, score in self.run.arms.items():
            baseline = self._evaluation.baselines[label]
            same_packs = baseline and baseline.guards.corpus == score.guards.corpus
            if same_packs and self._pins_abstentions(label):
                pin = abstention_pin(score.abstentions)
                if diff := self._suite.snapshots.difference(label, "abstentions", ALL_PACKS, pin):
                    self.failures[f"abstentions[{label}]"] = (
                        f"Why {label} abstains has changed.\n{diff}\n"
                        f"To re-pin it: {self._suite.command('--snapshot-update')}"
                    )
