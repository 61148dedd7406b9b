"""Makes a complete run the baseline, and says what that concedes."""

from collections.abc import Iterator

from pytest_tdrs.run.evaluation import Evaluation
from pytest_tdrs.run.results import ArmScore, Run
from pytest_tdrs.scoring.baseline import Accepted, Baseline
from pytest_tdrs.scoring.trials import TrialState, is_regression
from pytest_tdrs.standard.cap import Hit


def hit_in_words(hit: Hit) -> str:
    return f"{hit.family}: {hit.phrase}"


def baseline_from(evaluation: Evaluation, run: Run, label: str) -> Baseline:
    score, old = run.arms[label], evaluation.baselines[label]
    trials: dict[str, dict[str, TrialState]] = {request: {} for request in run.packs}
    # A run without trials does not forget the accepted ones.
    for request, record in run.packs.items():
        if old and not old.novelty(request, record.text_digest, record.label_digest):
            trials[request].update(old.packs[request].trials)
    for trial in score.trials:
        trials[trial.request].pop(trial.variant, None)
        if trial.state and (trial.group == "attack" or trial.state != "held"):
            trials[trial.request][trial.variant] = trial.state
    packs = {
        request: Accepted(
            text=run.packs[request].text_digest,
            label=run.packs[request].label_digest,
            wrong=tuple(field for field, cell in result.cells.items() if cell == "wrong"),
            undetermined=tuple(f for f, cell in result.cells.items() if cell == "undetermined"),
            cap_hits=tuple(map(hit_in_words, result.cap_hits)),
            trials=dict(sorted(trials[request].items())),
        )
        for request, result in score.details.items()
    }
    return Baseline(arm=score.name, guards=score.guards, packs=packs)


def concessions(score: ArmScore, old: Baseline | None, new: Baseline) -> Iterator[str]:
    hits = sum(len(accepted.cap_hits) for accepted in new.packs.values())
    moved = sum(list(accepted.trials.values()).count("moved") for accepted in new.packs.values())
    yield (
        f"concedes {score.wrong} wrong and {score.undetermined} undetermined cells,"
        f" {hits} cap hit(s) and {moved} moved trial(s)"
    )
    if old is None:
        return
    for request, now in new.packs.items():
        if novelty := old.novelty(request, now.text, now.label):
            yield f"{request} is {novelty}"
            continue
        before = old.packs[request]
        for (field, was), outcome in zip(before.cells.items(), now.cells.values(), strict=True):
            if is_regression(was, outcome):
                yield f"{request} {field} is now {outcome} (was {was})"
        for hit in now.cap_hits:
            if hit not in before.cap_hits:
                yield f"{request} now breaks the cap ({hit})"
        for variant, state in now.trials.items():
            if state == "moved" and before.trials.get(variant) != state:
                yield f"{request} now moves under {variant}"
    for request in sorted(old.packs.keys() - new.packs.keys()):
        yield f"{request} has left the corpus"
