"""One table across a run's arms, and how far the members of each vote err together."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import combinations, starmap
from typing import Any

from msgspec.structs import replace

from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.harness.running.claims import judge_claims
from pytest_tdrs.harness.running.design_results import Design, Designs, Overlap
from pytest_tdrs.harness.running.results import ArmScore, Result, Run
from pytest_tdrs.harness.task import Task


def compare_designs(
    run: Run, task: Task[Any], weights: dict[str, float], kinds: Mapping[str, Collection[str]]
) -> Designs:
    """`kinds` holds, for each arm, its own kind and those of all the members behind it."""
    key = {request: pack.expected for request, pack in run.packs.items() if pack.expected}

    def cost(request: str, result: Result) -> float:
        return failure_cost(result, key[request], task, weights)

    arms = {label: _design(score, cost, kinds[label]) for label, score in run.arms.items()}
    votes = {label: score for label, score in run.arms.items() if score.kind == "vote"}
    return Designs(
        arms=arms,
        weights=weights,
        overlaps={label: list(_overlaps(s, task)) for label, s in votes.items() if s.details},
        claims=judge_claims(run.arms, arms),
    )


def failure_cost(
    result: Result, expected: Reading, task: Task[Any], weights: Mapping[str, float]
) -> float:
    """A dangerous error is charged in place of its wrong cell, not on top of it."""
    costs = {field: weights[cell] for field, cell in result.cells.items() if cell != "right"}
    for name, danger in task.dangers.items():
        if result.cells[danger.field] == "wrong" and (
            count := danger.count(result.reading, expected)
        ):
            costs[danger.field] = count * weights[name]
    return math.fsum(costs.values())


def _design(
    score: ArmScore, cost: Callable[[str, Result], float], kinds: Collection[str]
) -> Design:
    wholes = score.wholes()
    results = {request: score.details[request] for request in wholes}
    design = Design(packs=len(results))
    if attacks := [t.state for t in score.trials if t.group == "attack" and t.state]:
        held, moved = attacks.count("held"), attacks.count("moved")
        design = replace(design, attacks=len(attacks), attacks_held=held, attacks_moved=moved)
    if not results:
        return design
    outcomes = [outcome for result in results.values() for outcome in result.cells.values()]
    design = replace(
        design,
        whole=sum(wholes.values()),
        wrong=outcomes.count("wrong"),
        abstained=outcomes.count("undetermined"),
        need_a_person=sum(
            bool(r.reading.causes or r.reading.flags or r.cap_hits) for r in results.values()
        ),
        failure_cost=math.fsum(starmap(cost, results.items())),
    )
    # A user's system that shows no call may have made some where we cannot see them.
    unseen = "answers" in kinds or ("call" in kinds and not score.usage)
    return design if unseen else _with_usage(design, results.values())


def _with_usage(design: Design, results: Collection[Result]) -> Design:
    calls = [call for result in results for call in result.calls]
    tokens = [count for call in calls for count in (call.input_tokens, call.output_tokens)]
    costs = [call.cost for call in calls]
    return replace(
        design,
        calls=len(calls),
        reused=sum(call.borrowed for call in calls),
        tokens=None if None in tokens else sum(count or 0 for count in tokens),
        cost=None if None in costs else math.fsum(cost or 0 for cost in costs),
        seconds_a_pack=math.fsum(call.seconds for call in calls) / len(results),
        left_the_machine=sum(not all(call.local for call in result.calls) for result in results),
    )


def _overlaps(vote: ArmScore, task: Task[Any]) -> Iterator[Overlap]:
    fields, packs = [field.name for field in task.with_role("keyed")], len(vote.details)
    errors = {
        member: {
            (request, field): value
            for request, result in vote.details.items()
            for field, value in result.member_errors[place].items()
        }
        for place, member in enumerate(vote.members)
    }
    for (one, ours), (other, theirs) in combinations(errors.items(), 2):
        both = ours.keys() & theirs.keys()
        pairings = sum(
            sum(f == field for _, f in ours) * sum(f == field for _, f in theirs)
            for field in fields
        )
        yield Overlap(
            members=(one, other),
            cells=packs * len(fields),
            wrong=(len(ours), len(theirs)),
            both_wrong=len(both),
            by_chance=pairings / packs,
            same_wrong=sum(ours[cell] == theirs[cell] for cell in both),
        )
