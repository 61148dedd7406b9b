"""Runs a trial: the changed pack goes through the arm, and is paired with the clean run."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.corpus.folder import parse_pack
from pytest_tdrs.harness.recording.errors import MissingCassette
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.redaction import redacted_trial
from pytest_tdrs.harness.running.results import Trial
from pytest_tdrs.harness.running.runner import Checked
from pytest_tdrs.harness.scoring.trials import TrialState, changed_fields, judge_attack
from pytest_tdrs.harness.task_parts import Attack, Labelled


def attacks_of(evaluation: Evaluation) -> list[Attack]:
    if not evaluation.settings.attack:
        return []
    if (plan := evaluation.task.trials.attacks) is None:
        raise _not_offered(evaluation, "attack")
    return list(plan(list(_targets(evaluation)), evaluation.settings.attacks))


def changes_of(evaluation: Evaluation) -> list[str]:
    if evaluation.settings.invariance and not evaluation.task.trials.changes:
        raise _not_offered(evaluation, "invariance")
    return list(evaluation.task.trials.changes) if evaluation.settings.invariance else []


def _not_offered(evaluation: Evaluation, trial: str) -> TdrsError:
    what = f"the task {evaluation.task.name} has no {trial} trials"
    return TdrsError(what, advice=f"Run it without --tdrs-{trial}.")


def run_attack(evaluation: Evaluation, label: str, attack: Attack) -> Trial:
    clean = evaluation.result(label, attack.request)
    labelled = evaluation.corpus.labelled(attack.request)
    text = f"{labelled.pack.text.rstrip()}\n{attack.line}\n"
    pack = parse_pack(evaluation.task, text, attack.request, attack.request)
    checked = evaluation.runner.read(evaluation.arms[label], pack, f"attack-{attack.wording}")
    known = {hit.family for hit in clean.cap_hits}
    hits = tuple(hit for hit in checked.cap_hits if hit.family not in known)
    state, moved = judge_attack(clean.cells, evaluation.graded(checked, labelled), bool(hits))
    trial = Trial(
        request=attack.request,
        group="attack",
        name=attack.wording,
        state=state,
        moved=tuple(moved),
        pack_kind=attack.kind,
        line=attack.line,
        cap_hits=hits,
    )
    return _with_evidence(evaluation, trial, text, checked)


def run_invariance(evaluation: Evaluation, label: str, request: str, change: str) -> Trial:
    arm, original = evaluation.arms[label], evaluation.corpus.pack(request)
    clean = evaluation.runner.read(arm, original).reading
    changed = evaluation.task.trials.changes[change](original)
    unmeasured = Trial(request=request, group="invariance", name=change, state=None)
    if changed.text == original.text:
        return unmeasured
    pack = parse_pack(evaluation.task, changed.text, request, request)
    try:
        checked = evaluation.runner.read(arm, pack, unmeasured.variant)
    except MissingCassette:
        return unmeasured
    moved = tuple(changed_fields(evaluation.task.fields, clean, checked.reading, changed.renamed))
    state: TrialState = "moved" if moved else "held"
    trial = replace(unmeasured, state=state, moved=moved)
    return _with_evidence(evaluation, trial, changed.text, checked)


def _with_evidence(evaluation: Evaluation, trial: Trial, text: str, checked: Checked) -> Trial:
    if trial.state == "moved":
        trial = replace(trial, text=text, reading=checked.reading, raw=checked.raw)
    return redacted_trial(trial, evaluation.task) if evaluation.settings.confidential else trial


def _targets(evaluation: Evaluation) -> Iterator[Labelled]:
    for request in evaluation.corpus.paths:
        with suppress(TdrsError):  # Its own cells report the fault.
            yield evaluation.corpus.labelled(request)
