"""The digests and settings that say what a result is a result of."""

from collections.abc import Iterable, Iterator

from pytest_tdrs import files
from pytest_tdrs.harness.arm import Arm
from pytest_tdrs.harness.recording.providers.dialects import call_settings
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.results import Result
from pytest_tdrs.harness.scoring.baseline import Guards


def guards_of(evaluation: Evaluation, label: str, results: Iterable[Result] = ()) -> Guards:
    """With no results, the guards as they can be known before any call."""
    corpus, arm = evaluation.corpus, evaluation.arms[label]
    texts, labels = [], []
    for request in corpus.paths:
        text, key = corpus.digests(request)
        row = corpus.rows.get(request)
        texts.append(f"{request} {text}")
        labels.append(f"{request} {key} {row and row.case} {row and sorted(row.families)}")
    involved = list(with_members(arm))
    prompts = [prompt for each in involved if (prompt := each.stable_prompt())]
    served = {call.served_model for result in results for call in result.calls}
    return Guards(
        corpus=files.digest("\n".join(texts)),
        key=files.digest("\n".join(labels)),
        rulebook=evaluation.task.rules,
        graders=evaluation.task.version,
        prompt=files.digest("\n".join(prompts)) if prompts else None,
        model=arm.model.name if arm.model else None,
        call_settings=(call_settings(arm.model) if arm.model else {})
        | {m.identity: call_settings(m.model) if m.model else {} for m in involved[1:]},
        served_models=tuple(sorted(name for name in served if name)),
    )


def with_members(arm: Arm) -> Iterator[Arm]:
    yield arm
    for member in arm.members:
        yield from with_members(member)
