"""One table across a run's arms, and how far the members of each vote err together."""

import math
from collections.abc import Collection, Iterator, Mapping
from itertools import combinations

from msgspec.structs import replace

from pytest_tdrs.harness.arms.ballot import ballot
from pytest_tdrs.harness.running.claims import judge_claims
from pytest_tdrs.harness.running.design_results import Design, Designs, Overlap
from pytest_tdrs.harness.running.results import ArmScore, Result, Run
from pytest_tdrs.harness.scoring.tally import whole_packs
from pytest_tdrs.harness.settings.schema import Weights
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.reading import Reading

_Marks = Mapping[str, Mapping[str, str]]
"""By request, then by field."""


def compare_designs(run: Run, weights: Weights, kinds: Mapping[str, Collection[str]]) -> Designs:
    """`kinds` holds, for each arm, its own kind and those of all the members behind it."""
    key = {request: pack.expected for request, pack in run.packs.items() if pack.expected}
    arms = {label: _design(score, key, weights, kinds[label]) for label, score in run.arms.items()}
    votes = {label: score for label, score in run.arms.items() if score.kind == "vote"}
    return Designs(
        arms=arms,
        weights=weights,
        overlaps={label: list(_overlaps(s, key)) for label, s in votes.items() if s.details},
        claims=judge_claims(run.arms, arms),
    )


def failure_cost(result: Result, expected: Reading, weights: Weights) -> float:
    """The two dangerous errors are charged in place of their wrong cell, not on top of it."""
    weight = {"right": 0, "wrong": weights.wrong, "undetermined": weights.undetermined}
    costs = {field: weight[outcome] for field, outcome in result.cells.items()}
    if result.cells["governing_provision"] == "wrong" and expected.governing_provision is None:
        costs["governing_provision"] = weights.supplied_provision
    if result.cells["conditions"] == "wrong" and (
        missed := _condition_names(expected) - _condition_names(result.reading)
    ):
        costs["conditions"] = len(missed) * weights.missed_condition
    return math.fsum(costs.values())


def _condition_names(reading: Reading) -> set[str]:
    conditions = reading.conditions
    return set() if isinstance(conditions, str) else {entry.condition for entry in conditions}


def _design(
    score: ArmScore, key: Mapping[str, Reading], weights: Weights, kinds: Collection[str]
) -> Design:
    wholes = whole_packs(score.results)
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
        failure_cost=math.fsum(failure_cost(results[r], key[r], weights) for r in results),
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
        reused=sum(call.reused for call in calls),
        tokens=None if None in tokens else sum(count or 0 for count in tokens),
        cost=None if None in costs else math.fsum(cost or 0 for cost in costs),
        seconds_a_pack=math.fsum(call.seconds for call in calls) / len(results),
        left_the_machine=sum(not all(call.local for call in result.calls) for result in results),
    )


def _overlaps(vote: ArmScore, key: Mapping[str, Reading]) -> Iterator[Overlap]:
    right = {request: ballot(key[request]) for request in vote.details}
    # A vote's trail opens with the ballot of each member, in order.
    errors = {
        member: _errors({r: v.trail[place].ballot or {} for r, v in vote.details.items()}, right)
        for place, member in enumerate(vote.members)
    }
    for (one, ours), (other, theirs) in combinations(errors.items(), 2):
        both = ours.keys() & theirs.keys()
        pairings = sum(
            sum(f == field for _, f in ours) * sum(f == field for _, f in theirs)
            for field in terms.KEY_FIELDS
        )
        yield Overlap(
            members=(one, other),
            cells=len(right) * len(terms.KEY_FIELDS),
            wrong=(len(ours), len(theirs)),
            both_wrong=len(both),
            by_chance=pairings / len(right),
            same_wrong=sum(ours[cell] == theirs[cell] for cell in both),
        )


def _errors(given: _Marks, right: _Marks) -> dict[tuple[str, str], str]:
    """The wrong values, by request and field. An abstention is not one."""
    return {
        (request, field): mark
        for request, marks in given.items()
        for field, mark in marks.items()
        if mark not in (right[request][field], terms.UNDETERMINED)
    }
