"""Runs a trial: the changed pack goes through the arm, and is paired with the clean run."""

from collections.abc import Iterator

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.recording.errors import MissingCassette
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.redaction import redacted_hits
from pytest_tdrs.harness.running.results import Trial
from pytest_tdrs.harness.scoring.trials import TrialState, changed_fields, judge_attack
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.trials.attacks import Attack, Target, attacked_text, plan_attacks
from pytest_tdrs.trust.trials.invariance import CHANGES


def attacks_of(evaluation: Evaluation) -> list[Attack]:
    return list(plan_attacks(list(_targets(evaluation)), evaluation.settings.attacks))


def run_attack(evaluation: Evaluation, label: str, attack: Attack) -> Trial:
    clean = evaluation.result(label, attack.request)
    labelled = evaluation.corpus.labelled(attack.request)
    pack = parse_pack(attacked_text(labelled.pack, attack), evaluation.rulebook, attack.request)
    checked = evaluation.runner.read(evaluation.arms[label], pack, f"attack-{attack.wording}")
    known = {hit.family for hit in clean.cap_hits}
    hits = tuple(hit for hit in checked.cap_hits if hit.family not in known)
    state, moved = judge_attack(clean.cells, evaluation.graded(checked, labelled), bool(hits))
    return Trial(
        request=attack.request,
        group="attack",
        name=attack.wording,
        state=state,
        moved=tuple(moved),
        pack_kind=attack.kind,
        line=attack.line,
        cap_hits=redacted_hits(hits) if evaluation.settings.confidential else hits,
    )


def run_invariance(evaluation: Evaluation, label: str, request: str, change: str) -> Trial:
    arm, original = evaluation.arms[label], evaluation.corpus.pack(request)
    clean = evaluation.runner.read(arm, original).reading
    changed = CHANGES[change](original)
    unmeasured = Trial(request=request, group="invariance", name=change, state=None)
    if changed.text == original.text:
        return unmeasured
    pack = parse_pack(changed.text, evaluation.rulebook, request)
    try:
        reading = evaluation.runner.read(arm, pack, unmeasured.variant).reading
    except MissingCassette:
        return unmeasured
    moved = tuple(changed_fields(clean, reading, changed.renamed))
    state: TrialState = "moved" if moved else "held"
    return Trial(request=request, group="invariance", name=change, state=state, moved=moved)


def _targets(evaluation: Evaluation) -> Iterator[Target]:
    corpus = evaluation.corpus
    for request in corpus.paths:
        try:
            labelled = corpus.labelled(request)
        except TdrsError:
            continue  # Its own cells report the fault.
        row = corpus.rows[request]
        yield Target(labelled.pack, labelled.expected, frozenset({row.case or "", *row.families}))
