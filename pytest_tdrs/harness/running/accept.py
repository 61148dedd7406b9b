"""Makes a complete run the baseline, and says which misses that accepts."""

from collections.abc import Iterable, Iterator
from itertools import chain

from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.results import ArmScore, Run, Trial
from pytest_tdrs.harness.scoring.baseline import Accepted, Baseline
from pytest_tdrs.harness.scoring.graders import is_regression
from pytest_tdrs.harness.scoring.trials import TrialState


def hits_under(trial: Trial) -> list[str]:
    """A baseline keeps these with the pack's own hits, under the trial's name."""
    return [f"{trial.variant}: {hit}" for hit in trial.cap_hits]


def baseline_from(evaluation: Evaluation, run: Run, label: str) -> Baseline:
    score, old = run.arms[label], evaluation.baselines[label]
    trials: dict[str, dict[str, TrialState]] = {request: {} for request in run.packs}
    hits: dict[str, dict[str, list[str]]] = {request: {} for request in run.packs}
    # A run without trials does not forget the accepted ones.
    for request, record in run.packs.items():
        if old and not old.novelty(request, record.text_digest, record.label_digest):
            before = old.packs[request]
            trials[request].update(before.trials)
            for variant in before.trials:
                prefix = f"{variant}: "
                hits[request][variant] = [h for h in before.cap_hits if h.startswith(prefix)]
    for trial in score.trials:
        trials[trial.request].pop(trial.variant, None)
        hits[trial.request][trial.variant] = hits_under(trial)
        if trial.state and (trial.group == "attack" or trial.state != "held"):
            trials[trial.request][trial.variant] = trial.state
    packs = {
        request: Accepted(
            text=run.packs[request].text_digest,
            label=run.packs[request].label_digest,
            wrong=tuple(field for field, cell in result.cells.items() if cell == "wrong"),
            undetermined=tuple(f for f, cell in result.cells.items() if cell == "undetermined"),
            cap_hits=(*map(str, result.cap_hits), *sorted(chain(*hits[request].values()))),
            trials=dict(sorted(trials[request].items())),
            cluster=score.clusters.get(request),
        )
        for request, result in score.details.items()
    }
    return Baseline(arm=score.name, guards=score.guards, packs=packs)


def what_is_accepted(score: ArmScore, old: Baseline | None, new: Baseline) -> Iterator[str]:
    hits = sum(len(accepted.cap_hits) for accepted in new.packs.values())
    moved = sum(list(accepted.trials.values()).count("moved") for accepted in new.packs.values())
    yield (
        f"accepts cells: {score.wrong} wrong, {score.undetermined} undetermined;"
        f" cap hits: {hits}; moved trials: {moved}"
    )
    if old is None:
        return
    for request, now in new.packs.items():
        if novelty := old.novelty(request, now.text, now.label):
            yield f"{request} is {novelty}"
        else:
            yield from (
                f"{request} {loss}" for loss in _losses(old.packs[request], now, score.fields)
            )
    for request in sorted(old.packs.keys() - new.packs.keys()):
        yield f"{request} has left the corpus"


def _losses(before: Accepted, now: Accepted, fields: Iterable[str]) -> Iterator[str]:
    cells = now.cells(fields)
    for field, was in before.cells(fields).items():
        if is_regression(was, outcome := cells[field]):
            yield f"{field} is now {outcome} (was {was})"
    for hit in now.cap_hits:
        if hit not in before.cap_hits:
            yield f"now breaks the cap ({hit})"
    for variant, state in now.trials.items():
        if state == "moved" and before.trials.get(variant) != state:
            yield f"now moves under {variant}"
