"""Builds the run object from whatever was measured, wherever it was measured."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Any

from msgspec.structs import asdict, replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import Cells
from pytest_tdrs.harness.running import figures
from pytest_tdrs.harness.running.ahead import ReadAhead, concurrent_arms
from pytest_tdrs.harness.running.designs import compare_designs
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.harness.running.guards import guards_of, with_members
from pytest_tdrs.harness.running.redaction import redacted_pack
from pytest_tdrs.harness.running.results import (
    ArmScore,
    Problem,
    Result,
    Run,
    Score,
    Trial,
)
from pytest_tdrs.harness.running.scopes import ranking_of, scope_of
from pytest_tdrs.harness.scoring.baseline import Guards
from pytest_tdrs.harness.scoring.gates import GateResult
from pytest_tdrs.harness.scoring.statistics import Paired, counts, paired, rate_interval
from pytest_tdrs.harness.scoring.tally import Results, tally, tally_field, whole_packs

_Scorer = Callable[[dict[str, Result], dict[str, Cells], Sequence[str]], Score]


class Findings:
    """What a run has found so far, by arm and then by request."""

    def __init__(self) -> None:
        self.details: dict[str, dict[str, Result]] = defaultdict(dict)
        self.fields: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        """A cell counts as measured only when its own item has run."""
        self.trials: dict[str, list[Trial]] = defaultdict(list)
        self._problems: dict[str, Problem] = {}
        self._places: dict[str, set[str]] = defaultdict(set)

    def add_problem(self, problem: Problem) -> None:
        """The first place's advice and traceback stand for all, whichever worker came first."""
        known = self._problems.get(problem.cause, problem)
        self._problems[problem.cause] = min(known, problem, key=lambda each: each.places)
        self._places[problem.cause].update(problem.places)

    @property
    def problems(self) -> list[Problem]:
        return [
            replace(problem, places=tuple(sorted(self._places[cause])))
            for cause, problem in sorted(self._problems.items())
        ]


def measure_all(evaluation: Evaluation) -> Findings:
    """Every cell, with no test runner."""
    findings = Findings()
    at_once = [label for label in evaluation.arms if label in concurrent_arms(evaluation)]
    steps = {
        request: [partial(evaluation.result, label, request) for label in at_once]
        for request in (evaluation.requests if at_once else ())
    }
    with ReadAhead(evaluation, steps) as ahead:
        for request, label in product(evaluation.requests, evaluation.arms):
            ahead.wait_for(request)
            try:
                findings.details[label][request] = evaluation.result(label, request)
                findings.fields[label][request].update(evaluation.task.names)
            except TdrsError as error:
                findings.add_problem(Problem.of(error, evaluation.project.options()))
    return findings


def assemble(evaluation: Evaluation, findings: Findings, skipped: Collection[str] = ()) -> Run:
    """The run, with its gate still to be judged. It has every floor but the `skipped`."""
    for fault in evaluation.corpus.key_faults:
        findings.add_problem(Problem.of(fault))
    seen = {request for details in findings.details.values() for request in details}
    measured = [request for request in evaluation.requests if request in seen]
    packs = {r: pack_record(evaluation, r, measured=r in seen) for r in evaluation.requests}
    score_of = partial(_score, evaluation, packs, _clusters(evaluation, measured))
    wanted = [floor for floor in evaluation.task.floors if floor not in skipped]
    floors = dict(_floor_scores(evaluation, findings, wanted, measured, score_of))
    arms = {
        label: _arm_score(evaluation, findings, label, floors[evaluation.task.floor], score_of)
        for label in evaluation.arms
    }
    run = Run(
        gate=GateResult("not-evaluated", []),
        standard=evaluation.task.name,
        floor_of_record=evaluation.task.floor,
        options=evaluation.project.options(),
        corpus=evaluation.corpus_name,
        split=evaluation.settings.split,
        confidential=evaluation.settings.confidential,
        partial=_partial(evaluation, arms.values()),
        problems=findings.problems,
        unrecorded=sorted(evaluation.runner.recorder.unrecorded),
        arms=arms,
        floors=floors,
        packs=packs,
        ranking=ranking_of(arms),
    )
    kind_of = evaluation.runner.registry.kind_of
    kinds = {label: set(map(kind_of, with_members(arm))) for label, arm in evaluation.arms.items()}
    run.designs = compare_designs(run, evaluation.task, evaluation.weights, kinds)
    return run


def _partial(evaluation: Evaluation, arms: Iterable[ArmScore]) -> str | None:
    in_corpus = len(evaluation.corpus.paths) * len(evaluation.task.fields) * len(evaluation.arms)
    measured = sum(arm.measured for arm in arms)
    return f"{measured} of {in_corpus} cells measured" if measured < in_corpus else None


def _clusters(evaluation: Evaluation, measured: Iterable[str]) -> dict[str, str]:
    """Named for a pack, because an account's own name may be confidential."""
    sharing = defaultdict(list)
    for request in measured:
        if account := evaluation.corpus.pack(request).account:
            sharing[account].append(request)
    return {request: each[0] for each in sharing.values() if len(each) > 1 for request in each}


def _score(
    evaluation: Evaluation,
    packs: Mapping[str, PackRecord],
    clusters: dict[str, str],
    details: dict[str, Result],
    results: dict[str, Cells],
    fields: Sequence[str],
) -> Score:
    requests = dict.fromkeys(evaluation.requests)
    wholes = whole_packs(results, fields)
    return Score(
        **asdict(tally(results, requests, len(fields))),
        results=results,
        fields={field: tally_field(results, requests, field) for field in fields},
        slices={
            name: tally(results, [r for r in members if r in requests], len(fields))
            for name, members in evaluation.corpus.families.items()
        },
        interval=rate_interval(wholes, clusters) if wholes else None,
        details=details,
        scope=scope_of(wholes, packs, evaluation.settings.split) if wholes else None,
        clusters=clusters,
    )


def _floor_scores(
    evaluation: Evaluation,
    findings: Findings,
    floors: Collection[str],
    requests: Iterable[str],
    score_of: _Scorer,
) -> Iterator[tuple[str, Score]]:
    """A floor is scored on the fields that it answers, so a new field costs it no pack."""
    read, names = {}, evaluation.task.names
    for request in requests:
        try:
            read[request] = evaluation.floors(request, floors)
        except TdrsError as error:
            findings.add_problem(Problem.of(error))
    for floor in floors:
        details = {request: results[floor] for request, results in read.items()}
        if not (fields := evaluation.answered_by(floor)) and len(read) == len(evaluation.requests):
            what = f"the floor {floor} answers no field of any pack, so anything would beat it"
            advice = f"Have it return a dict with some of: {', '.join(names)}."
            findings.add_problem(Problem.of(TdrsError(what, advice=advice)))
        fields = fields or list(names)
        cells = {r: {name: found.cells[name] for name in fields} for r, found in details.items()}
        yield floor, score_of(details, cells, fields)


def _arm_score(
    evaluation: Evaluation, findings: Findings, label: str, floor: Score, score_of: _Scorer
) -> ArmScore:
    arm, corpus = evaluation.arms[label], evaluation.corpus
    found, fields = findings.details[label], findings.fields[label]
    details = {request: found[request] for request in evaluation.requests if request in found}
    results = {
        request: {field: cell for field, cell in result.cells.items() if field in fields[request]}
        for request, result in details.items()
        if fields.get(request)
    }
    score = score_of(details, results, evaluation.task.names)
    wholes = score.wholes()
    versus = score.versus(floor) if wholes else None
    complete = len(wholes) == len(evaluation.requests)
    guards = guards_of(evaluation, label, details.values())
    accepted = _accepted_cells(evaluation, label, results)
    listed = figures.listed_field(evaluation.task)
    return ArmScore(
        **asdict(score),
        name=arm.name,
        kind=evaluation.runner.registry.kind_of(arm),
        members=tuple(member.identity for member in arm.members),
        guards=guards,
        stable_prompt=arm.stable_prompt(),
        versus_floor=versus,
        recall=figures.recall(
            listed if listed and not _is_withheld(evaluation, listed) else None,
            ((found, corpus.labelled(r).expected) for r, found in details.items()),
        ),
        confidence=figures.confidence_bands(details.values()),
        causes=figures.causes(details, results),
        abstentions=figures.abstentions(details.values()),
        usage=figures.usage(
            details.values(),
            packs_gained=versus.won - versus.lost if versus and complete else 0,
            project_onto=evaluation.settings.project_prices if complete else (),
        ),
        spread=figures.spread(details),
        trials=sorted(findings.trials[label], key=lambda t: (t.group, t.request, t.name)),
        baseline=accepted,
        versus_baseline=_versus_baseline(evaluation, label, score, accepted),
        notes=list(_notes(evaluation, label, guards)),
    )


def _is_withheld(evaluation: Evaluation, field: str) -> bool:
    return evaluation.settings.confidential and evaluation.task.by_name[field].private


def _accepted_cells(
    evaluation: Evaluation, label: str, results: Mapping[str, Cells]
) -> dict[str, Cells] | None:
    if (baseline := evaluation.baselines[label]) is None:
        return None
    return {
        request: baseline.packs[request].cells(evaluation.task.names)
        for request in results
        if not baseline.novelty(request, *evaluation.corpus.digests(request))
    }


def _versus_baseline(
    evaluation: Evaluation, label: str, score: Score, accepted: Results | None
) -> Paired | None:
    """A corpus that has lost packs since may have been cut down to the ones that failed."""
    if accepted is None or (baseline := evaluation.baselines[label]) is None:
        return None
    now, then = score.wholes(), whole_packs(accepted, score.fields)
    task, guards = evaluation.task, baseline.guards
    same_rules = (guards.rulebook, guards.graders) == (task.rules, task.version)
    if score.scope and same_rules and baseline.packs.keys() <= evaluation.corpus.paths.keys():
        return paired(now, then, score.clusters)
    return counts(now, then)


def _notes(evaluation: Evaluation, label: str, guards: Guards) -> Iterator[str]:
    model, baseline = evaluation.arms[label].model, evaluation.baselines[label]
    if model and model.name not in (named.name for named in evaluation.settings.models.values()):
        yield (
            f"{model.name} comes from the environment. CI will not use this model until the"
            " settings name it under [tool.tdrs.models]."
        )
    if len(guards.served_models) > 1 and not evaluation.arms[label].members:
        yield f"More than one model answered: {', '.join(guards.served_models)}."
    if baseline is None:
        return
    if (baseline.guards.rulebook, baseline.guards.graders) != (guards.rulebook, guards.graders):
        yield (
            "The baseline was accepted under other rules, fields or graders, so a cell may have"
            " moved though the arm has not. Accept a new one."
        )
    before, now = baseline.guards.served_models, guards.served_models
    if before and set(now) - set(before):
        yield f"The model as served changed from {', '.join(before)} to {', '.join(now)}."
    if gone := [request for request in baseline.packs if request not in evaluation.corpus.paths]:
        yield f"The baseline has {len(gone)} pack(s) that the corpus has lost, such as {gone[0]}."


def pack_record(evaluation: Evaluation, request: str, *, measured: bool) -> PackRecord:
    corpus = evaluation.corpus
    row = corpus.rows.get(request)
    text_digest, label_digest = corpus.digests(request)
    found: dict[str, Any] = {}
    if measured:
        labelled = corpus.labelled(request)
        found = asdict(evaluation.task.explainer.outline(labelled.pack))
        found |= {"expected": labelled.expected, "text": labelled.pack.text}
    record = PackRecord(
        path=f"{evaluation.corpus_name}/{corpus.paths[request].name}",
        text_digest=text_digest,
        label_digest=label_digest,
        case=row.case if row else None,
        families=row.families if row else (),
        **found,
    )
    return redacted_pack(record, evaluation.task) if evaluation.settings.confidential else record
