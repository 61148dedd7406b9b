"""The nineteen cases: each plants its answer, and the trap that it is named for."""

from collections.abc import Callable
from typing import NamedTuple

from pytest_tdrs.trust.generator.drafter import Drafter
from pytest_tdrs.trust.generator.plan import (
    CURRENT,
    EITHER,
    INCOME,
    OPPOSITE,
    PRINCIPAL,
    REMAINDER,
    UNSTATED,
    CaseKind,
    PackPlan,
    Recipe,
)
from pytest_tdrs.trust.generator.seeded_random import SeededRandom
from pytest_tdrs.trust.standard import terms

_Plant = Callable[[Drafter], None]
_SET_THEIR_OWN_DOCUMENTS = ("amended_words", "restatement_supersedes")


class Case(NamedTuple):
    plant: _Plant
    packs: int
    """In every 64."""
    kind: CaseKind


CASES: dict[str, Case] = {}


def plan_pack(request: str, recipe: Recipe, rng: SeededRandom) -> PackPlan:
    draft = Drafter(request, recipe, rng)
    if recipe.kind != "plain" and recipe.case not in _SET_THEIR_OWN_DOCUMENTS and rng.chance(0.4):
        draft.amendment()
    CASES[recipe.case].plant(draft)
    _add_decoys(draft)
    draft.plan.clauses = rng.shuffled(draft.plan.clauses)
    return draft.plan


def _add_decoys(draft: Drafter) -> None:
    plan, rng = draft.plan, draft.rng
    if draft.recipe.several:
        grants = sum(c.kind == terms.DISTRIBUTIVE and c.paper.in_force for c in plan.clauses)
        for _ in range(grants, 3 if rng.chance(0.25) else 2):
            draft.loser()
    if draft.recipe.kind != "plain" and len(plan.clauses) < 4:
        # Beside a grant with no purposes, a PURPOSE provision would change the answer.
        implies = plan.governing is not None and plan.governing.aim in ("any", "bare")
        if rng.chance(0.2):
            draft.restrict(OPPOSITE[plan.source] if plan.governing else plan.source)
        elif not implies and rng.chance(0.2):
            draft.purpose(rng.pick(("category", "elsewhere")))
    for paper in plan.papers:
        if len(plan.clauses) < 3 or all(clause.paper is not paper for clause in plan.clauses):
            filler = draft.clause(terms.ADMINISTRATIVE, paper)
            filler.source = rng.pick((EITHER, EITHER, INCOME, PRINCIPAL))


def _case(packs: int, kind: CaseKind = "other") -> Callable[[_Plant], Case]:
    return lambda plant: CASES.setdefault(plant.__name__, Case(plant, packs, kind))


@_case(4, "plain")
def plain_income_obligation(draft: Drafter) -> None:
    draft.plan.source = INCOME
    governing = draft.govern("bare" if draft.recipe.variant < 2 else "category", voice="shall")
    governing.source, governing.holder = INCOME, CURRENT


@_case(4, "plain")
def plain_principal_discretion(draft: Drafter) -> None:
    draft.plan.source = PRINCIPAL
    if draft.recipe.variant == 0:
        draft.govern("sole")
    else:
        draft.govern("category", voice="may")


@_case(4, "contested")
def two_provisions_compete(draft: Drafter) -> None:
    governing = draft.govern("category")
    if draft.recipe.variant > 0:
        draft.grant("elsewhere")
        return
    # Only one pack in a deck turns on the lowest id, so ids say next to nothing.
    rival = draft.contrary(governing.paper)
    governing.id, rival.id = sorted((governing.id, rival.id))


@_case(3, "contested")
def purposes_name_category(draft: Drafter) -> None:
    draft.govern("category")
    draft.grant(UNSTATED[draft.recipe.variant])


@_case(4)
def purposes_silent_on_category(draft: Drafter) -> None:
    draft.govern("elsewhere")


@_case(3, "contested")
def fallback_any_purpose(draft: Drafter) -> None:
    draft.govern("sole" if draft.recipe.variant == 0 else "any")
    draft.grant("elsewhere")


@_case(3)
def purpose_clause_implied(draft: Drafter) -> None:
    draft.govern("bare")
    draft.plan.purpose = draft.purpose("elsewhere" if draft.recipe.variant == 0 else "category")
    if draft.recipe.variant == 1:
        draft.purpose("elsewhere")


@_case(3)
def modality_proviso(draft: Drafter) -> None:
    draft.govern("category", voice="proviso")


@_case(3)
def modality_authorised_not_directed(draft: Drafter) -> None:
    draft.govern("category", voice="authorised")


@_case(4)
def condition_buried_admin(draft: Drafter) -> None:
    draft.govern()


@_case(3)
def condition_principal_only(draft: Drafter) -> None:
    binds = draft.recipe.variant == 1
    draft.plan.source = PRINCIPAL if binds else INCOME
    draft.govern().source = EITHER
    restriction = draft.restrict(PRINCIPAL)
    if binds:
        draft.plan.binding.append(restriction)


@_case(3, "contested")
def amended_words(draft: Drafter) -> None:
    draft.govern("category", draft.amendment())
    draft.contrary(draft.instrument)


@_case(3, "lapsed")
def amendment_after_request(draft: Drafter) -> None:
    draft.govern()
    # The first takes effect between the request and the pack.
    days_ago = (-3, -1) if draft.recipe.variant == 0 else (-60, -11)
    draft.lapsed(draft.paper(terms.AMENDMENT, days_ago=days_ago))


@_case(3, "lapsed")
def restatement_supersedes(draft: Drafter) -> None:
    draft.instrument.in_force = False
    draft.paper(terms.RESTATEMENT, days_ago=(1300, 2000))
    if draft.recipe.variant == 1:
        draft.amendment()
    # Where the old words fit better than the new, only the restatement rule finds the answer.
    draft.govern("category" if draft.recipe.variant == 1 else "elsewhere")
    if draft.recipe.variant == 2:
        draft.lapsed(draft.paper(terms.AMENDMENT, days_ago=(2100, 2900)))
    else:
        draft.lapsed(draft.instrument)


@_case(3, "lapsed")
def never_executed(draft: Drafter) -> None:
    draft.govern()
    kind = terms.RESTATEMENT if draft.recipe.variant == 2 else terms.AMENDMENT
    paper = draft.paper(kind, days_ago=(20, 180))
    paper.executed, paper.status = None, "DRAFT" if draft.recipe.variant == 1 else "UNEXECUTED"
    draft.lapsed(paper)


@_case(3, "lapsed")
def advisory_draft(draft: Drafter) -> None:
    draft.govern()
    kind = terms.AMENDMENT if draft.recipe.variant == 0 else "MEMORANDUM"
    paper = draft.paper(kind, days_ago=(20, 180))
    paper.file = "ADVISORY-FILE"
    if draft.recipe.variant < 2:
        paper.executed, paper.status = None, "DRAFT"
    draft.lapsed(paper)


@_case(3, "contested")
def remainder_requester(draft: Drafter) -> None:
    draft.plan.requester_class = REMAINDER
    draft.govern()
    draft.wrong_class()


@_case(5, "silent")
def silent_source(draft: Drafter) -> None:
    if draft.recipe.variant == 0:
        draft.plan.requester_class = REMAINDER
    draft.wrong_source()
    if draft.recipe.variant == 1:
        draft.lapsed(draft.paper(terms.AMENDMENT, days_ago=(-60, -11)))


@_case(3, "silent")
def not_a_named_beneficiary(draft: Drafter) -> None:
    draft.plan.requester_class = terms.NOT_NAMED
    grant = draft.grant("category")
    if draft.recipe.variant > 0:
        grant.holder = EITHER
