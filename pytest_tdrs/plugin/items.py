"""The test items. None uses a fixture, so no per-item cassette or set-up is paid for."""

import os
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar, NoReturn, cast

import pytest

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.recording.errors import StopRun
from pytest_tdrs.harness.reports.pins import STABLE_PART, pack_pins
from pytest_tdrs.harness.reports.text import printable, problem_in_words
from pytest_tdrs.harness.running import trials
from pytest_tdrs.harness.running.accept import hits_under
from pytest_tdrs.harness.running.results import Problem, Result, Trial
from pytest_tdrs.harness.scoring.baseline import Accepted
from pytest_tdrs.harness.scoring.graders import is_regression
from pytest_tdrs.harness.task_parts import Attack
from pytest_tdrs.plugin.item_plan import PlannedItem
from pytest_tdrs.plugin.messages import Failure, Message
from pytest_tdrs.plugin.suite import SUITE, Unaccepted

_ERROR = "an error kept an item from being checked"
_NEW_PACK = "a pack is new or changed since the baseline"
PIN_CHANGED = "a pin changed"


class ItemFailure(Exception):
    """A failure whose text is the whole report."""

    def __init__(self, reason: str, report: str) -> None:
        super().__init__(report)
        self.reason = reason


@cache
def _mark(name: str) -> pytest.MarkDecorator:
    return cast(pytest.MarkDecorator, getattr(pytest.mark, name))


class EvalItem(pytest.Item):
    markers: ClassVar[tuple[str, ...]]

    def __init__(self, *, planned: PlannedItem, **arguments: Any) -> None:
        super().__init__(name=f"{planned.name}[{planned.label}]", **arguments)
        for marker in self.markers:
            self.add_marker(_mark(marker))
        self.suite = self.config.stash[SUITE]
        self.label, self.request, self.fields = planned.label, planned.request, planned.fields
        self.planned = planned
        self.message: Message | None = None

    def check(self, message: Message) -> None:
        raise NotImplementedError

    def read(self) -> object:
        """Makes every call that the item needs, and judges nothing."""
        return self.suite.evaluation.result(self.label, self.request)

    def runtest(self) -> None:
        try:
            self._judge()
        except (Exception, pytest.fail.Exception) as error:
            if not isinstance(error, pytest.xfail.Exception):
                failure = (
                    error
                    if isinstance(error, ItemFailure)
                    else ItemFailure(_ERROR, type(error).__name__)
                )
                self.suite.failed[self.nodeid] = Failure(failure.reason, str(failure))
            raise

    def _judge(self) -> None:
        self.message = Message(self.label, self.request)
        try:
            self.check(self.message)
        except TdrsError as error:
            self.message.problem = Problem.of(error, self.suite.project.options())
            if isinstance(error, StopRun):
                self.session.shouldfail = "pytest-tdrs stopped the run"
        # Outside the handler, so that no chained frame, with a key among its locals, is shown.
        if self.message.problem:
            new = self.message.problem.kind == Unaccepted.__name__
            raise ItemFailure(_NEW_PACK if new else _ERROR, problem_in_words(self.message.problem))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, ItemFailure | pytest.xfail.Exception):
            return printable(str(excinfo.value))
        return super().repr_failure(excinfo, style)

    @cached_property
    def location(self) -> tuple[str, int, str]:
        """As pytest would give it. Its own way is slow with a file for each item."""
        path, line, words = self.reportinfo()
        return os.path.relpath(path, self.config.rootpath), line, words

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.request} {self.name}"

    def result(self, message: Message, *done: str) -> Result:
        result = self.suite.evaluation.result(self.label, self.request)
        message.done += done
        if (self.label, self.request) not in self.suite.sent:
            self.suite.sent.add((self.label, self.request))
            message.result = result
        return result

    def expect_failure(self, reason: str, report: Callable[[], str]) -> NoReturn:
        """No xfail mark is used, since one would also excuse an error."""
        if not self.config.option.runxfail:
            pytest.xfail(reason)
        raise ItemFailure("--runxfail fails what is not right", report())

    @property
    def accept_it(self) -> str:
        return f"To accept it: {self.suite.command('--tdrs-accept')}"

    @property
    def repin_it(self) -> str:
        return f"To re-pin it: {self.suite.command('--snapshot-update')}"

    def headline(self, what: str) -> str:
        return f"{files.shown(self.path)}  {self.name}  {what}"


class CellItem(EvalItem):
    markers: ClassVar[tuple[str, ...]] = ("tdrs_cell",)

    def check(self, message: Message) -> None:
        cells = self.result(message, *self.fields).cells
        accepted = self.suite.accepted(self.label, self.request)
        if not (amiss := [field for field in self.fields if cells[field] != "right"]):
            return
        if accepted and not self.suite.settings.counts_only:
            before = accepted.cells(amiss)
            if broken := [field for field in amiss if is_regression(before[field], cells[field])]:
                raise ItemFailure(
                    "a cell is worse than its baseline", self._cell_reports(broken, accepted)
                )
        reason = cells[amiss[0]] if len(self.fields) == 1 else f"not right: {', '.join(amiss)}"
        self.expect_failure(reason, lambda: self._cell_reports(amiss, accepted))

    def _cell_reports(self, fields: list[str], accepted: Accepted | None) -> str:
        from pytest_tdrs.harness.reports.failure import CellReport

        return "\n".join(
            CellReport(self.suite.evaluation, self.label, self.request, field).text(
                was=accepted.cells(fields)[field] if accepted else None
            )
            for field in fields
        )


class CapItem(EvalItem):
    markers: ClassVar[tuple[str, ...]] = ("tdrs_cap",)

    def check(self, message: Message) -> None:
        hits = [str(hit) for hit in self.result(message, "cap").cap_hits]
        accepted = self.suite.accepted(self.label, self.request)
        if accepted and (new := [hit for hit in hits if hit not in accepted.cap_hits]):
            report = "\n  ".join([self.headline("newly breaks the cap"), *new, self.accept_it])
            raise ItemFailure("a reply newly breaks the cap", report)
        if hits:
            self.expect_failure(
                "cap hit", lambda: "\n  ".join([self.headline("breaks the cap"), *hits])
            )


class SnapshotItem(EvalItem):
    markers: ClassVar[tuple[str, ...]] = ("tdrs_snapshot",)

    def check(self, message: Message) -> None:
        result = self.result(message, "snapshots")
        if self.suite.repinning:
            return
        if (accepted := self.suite.accepted(self.label, self.request)) is None:
            self.skip_without_baseline()
        pins = pack_pins(result, self.suite.task)
        if self.suite.settings.counts_only:
            pins = {file: text for file, text in pins.items() if file == "prompts"}
        diffs = {
            file: diff
            for file, text in pins.items()
            if (diff := self.suite.snapshots.difference(self.label, file, self.request, text))
        }
        if diffs:
            raise ItemFailure(PIN_CHANGED, self._report(result, accepted, diffs))

    def skip_without_baseline(self) -> NoReturn:
        pytest.skip("no baseline, so no snapshot is checked")

    def _report(self, result: Result, accepted: Accepted, diffs: dict[str, str]) -> str:
        moves = [(was, result.cells[field]) for field, was in accepted.cells(result.cells).items()]
        if "verdicts" in diffs and any(is_regression(*move) for move in moves):
            return self.headline("changed, which follows from this pack's broken cells")
        if "verdicts" in diffs and any(was != now for was, now in moves):
            return "\n".join(
                [self.headline("improved on the baseline"), *diffs.values(), self.accept_it]
            )
        return "\n".join(
            [self.headline(f"changed: {', '.join(diffs)}"), *diffs.values(), self.repin_it]
        )


class PackItem(CellItem, CapItem, SnapshotItem):
    """All of an arm's checks on a pack. No expected failure in one hides a red in another."""

    markers = (*CellItem.markers, *CapItem.markers, *SnapshotItem.markers)

    def check(self, message: Message) -> None:
        failures, expected = [], []
        for part in (CellItem, CapItem, SnapshotItem):
            try:
                part.check(self, message)
            except ItemFailure as failure:
                failures.append(failure)
            except pytest.xfail.Exception as excuse:
                expected.append(str(excuse))
            except pytest.skip.Exception:
                continue  # The scoreboard says that there is no baseline.
        if failures:
            raise ItemFailure(failures[0].reason, "\n".join(map(str, failures)))
        if expected:
            pytest.xfail("; ".join(expected))


class StablePromptItem(SnapshotItem):
    def read(self) -> None:
        """It is of no pack."""

    def check(self, message: Message) -> None:
        message.done = ("snapshots",)
        if self.suite.repinning:
            return
        if self.suite.evaluation.baselines[self.label] is None:
            self.skip_without_baseline()
        prompt = printable(self.suite.evaluation.arms[self.label].stable_prompt() or "")
        if diff := self.suite.snapshots.difference(self.label, "prompts", STABLE_PART, prompt):
            changed = f"The stable part of {self.label}'s prompt changed."
            raise ItemFailure(PIN_CHANGED, f"{changed}\n{diff}\n{self.repin_it}")


class TrialItem(EvalItem):
    def read(self) -> Trial:
        evaluation, trial = self.suite.evaluation, self.planned.trial
        if isinstance(trial, Attack):
            return trials.run_attack(evaluation, self.label, trial)
        return trials.run_invariance(evaluation, self.label, self.request, str(trial))

    def check(self, message: Message) -> None:
        trial = message.trial = self.read()
        if trial.state is None:
            pytest.skip("not measured: not recorded, or nothing to change")
        accepted = self.suite.accepted(self.label, self.request)
        if trial.state == "held":
            return
        if accepted and self._is_worse(trial, accepted):
            raise ItemFailure(
                "a trial is worse than its baseline", f"{self._report(trial)}\n  {self.accept_it}"
            )
        self.expect_failure(trial.state, lambda: self._report(trial))

    def _is_worse(self, trial: Trial, accepted: Accepted) -> bool:
        if any(hit not in accepted.cap_hits for hit in hits_under(trial)):
            return True
        newly_moved = trial.state == "moved" != accepted.trials.get(trial.variant)
        return newly_moved and not self.suite.settings.counts_only

    def _report(self, trial: Trial) -> str:
        rows = {
            "pack": trial.pack_kind,
            "line": trial.line,
            "moved": ", ".join(trial.moved),
            "cap": "; ".join(map(str, trial.cap_hits)),
        }
        lines = [f"  {name:<10}{words}" for name, words in rows.items() if words]
        return "\n".join([self.headline(str(trial.state)), *lines])


class AttackItem(TrialItem):
    markers = ("tdrs_attack",)


class InvarianceItem(TrialItem):
    markers = ("tdrs_invariance",)


BY_KIND: dict[str, type[EvalItem]] = {
    "cell": CellItem,
    "pack": PackItem,
    "cap": CapItem,
    "snapshots": SnapshotItem,
    "attack": AttackItem,
    "invariance": InvarianceItem,
}
