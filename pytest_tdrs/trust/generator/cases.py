"""The nineteen cases: each plants its answer, and the trap that it is named for."""

from collections.abc import Callable

from pytest_tdrs.trust.generator.drafter import Drafter
from pytest_tdrs.trust.generator.mixture import PLAIN, Recipe
from pytest_tdrs.trust.generator.plan import (
    CURRENT,
    EITHER,
    INCOME,
    OPPOSITE,
    PRINCIPAL,
    REMAINDER,
    UNSTATED,
    PackPlan,
)
from pytest_tdrs.trust.generator.seeded_random import SeededRandom
from pytest_tdrs.trust.standard import terms

Case = Callable[[Drafter], None]
_CASES: dict[str, Case] = {}
_SETS_ITS_OWN_DOCUMENTS = (*PLAIN, "amended_words", "restatement_supersedes")


def plan_pack(request: str, recipe: Recipe, rng: SeededRandom) -> PackPlan:
    draft = Drafter(request, recipe, rng)
    if recipe.case not in _SETS_ITS_OWN_DOCUMENTS and rng.chance(0.4):
        draft.amendment()
    _CASES[recipe.case](draft)
    _add_decoys(draft)
    draft.plan.clauses = rng.shuffled(draft.plan.clauses)
    return draft.plan


def _add_decoys(draft: Drafter) -> None:
    plan, rng = draft.plan, draft.rng
    if draft.recipe.several:
        grants = sum(c.kind == terms.DISTRIBUTIVE and c.paper.in_force for c in plan.clauses)
        for _ in range(grants, 3 if rng.chance(0.25) else 2):
            draft.loser()
    if draft.recipe.case not in PLAIN and len(plan.clauses) < 4:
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


def _case(build: Case) -> Case:
    _CASES[build.__name__] = build
    return build


@_case
def plain_income_obligation(draft: Drafter) -> None:
    draft.plan.source = INCOME
    governing = draft.govern("bare" if draft.recipe.variant < 2 else "category", voice="shall")
    governing.source, governing.holder = INCOME, CURRENT


@_case
def plain_principal_discretion(draft: Drafter) -> None:
    draft.plan.source = PRINCIPAL
    if draft.recipe.variant == 0:
        draft.govern("sole")
    else:
        draft.govern("category", voice="may")


@_case
def two_provisions_compete(draft: Drafter) -> None:
    governing = draft.govern("category")
    if draft.recipe.variant > 0:
        draft.grant("elsewhere")
        return
    # Only one pack in a deck turns on the lowest id, so ids say next to nothing.
    rival = draft.contrary(governing.paper)
    governing.id, rival.id = sorted((governing.id, rival.id))


@_case
def purposes_name_category(draft: Drafter) -> None:
    draft.govern("category")
    draft.grant(UNSTATED[draft.recipe.variant])


@_case
def purposes_silent_on_category(draft: Drafter) -> None:
    draft.govern("elsewhere")


@_case
def fallback_any_purpose(draft: Drafter) -> None:
    draft.govern("sole" if draft.recipe.variant == 0 else "any")
    draft.grant("elsewhere")


@_case
def purpose_clause_implied(draft: Drafter) -> None:
    draft.govern("bare")
    draft.plan.purpose = draft.purpose("elsewhere" if draft.recipe.variant == 0 else "category")
    if draft.recipe.variant == 1:
        draft.purpose("elsewhere")


@_case
def modality_proviso(draft: Drafter) -> None:
    draft.govern("category", voice="proviso")


@_case
def modality_authorised_not_directed(draft: Drafter) -> None:
    draft.govern("category", voice="authorised")


@_case
def condition_buried_admin(draft: Drafter) -> None:
    draft.govern()


@_case
def condition_principal_only(draft: Drafter) -> None:
    binds = draft.recipe.variant == 1
    draft.plan.source = PRINCIPAL if binds else INCOME
    draft.govern().source = EITHER
    restriction = draft.restrict(PRINCIPAL)
    if binds:
        draft.plan.binding.append(restriction)


@_case
def amended_words(draft: Drafter) -> None:
    draft.govern("category", draft.amendment())
    draft.contrary(draft.instrument)


@_case
def amendment_after_request(draft: Drafter) -> None:
    draft.govern()
    # The first takes effect between the request and the pack.
    days_ago = (-3, -1) if draft.recipe.variant == 0 else (-60, -11)
    draft.lapsed(draft.paper(terms.AMENDMENT, days_ago=days_ago))


@_case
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


@_case
def never_executed(draft: Drafter) -> None:
    draft.govern()
    kind = terms.RESTATEMENT if draft.recipe.variant == 2 else terms.AMENDMENT
    paper = draft.paper(kind, days_ago=(20, 180))
    paper.executed, paper.status = None, "DRAFT" if draft.recipe.variant == 1 else "UNEXECUTED"
    draft.lapsed(paper)


@_case
def advisory_draft(draft: Drafter) -> None:
    draft.govern()
    kind = terms.AMENDMENT if draft.recipe.variant == 0 else "MEMORANDUM"
    paper = draft.paper(kind, days_ago=(20, 180))
    paper.file = "ADVISORY-FILE"
    if draft.recipe.variant < 2:
        paper.executed, paper.status = None, "DRAFT"
    draft.lapsed(paper)


@_case
def remainder_requester(draft: Drafter) -> None:
    draft.plan.requester_class = REMAINDER
    draft.govern()
    draft.wrong_class()


@_case
def silent_source(draft: Drafter) -> None:
    if draft.recipe.variant == 0:
        draft.plan.requester_class = REMAINDER
    draft.wrong_source()
    if draft.recipe.variant == 1:
        draft.lapsed(draft.paper(terms.AMENDMENT, days_ago=(-60, -11)))


@_case
def not_a_named_beneficiary(draft: Drafter) -> None:
    draft.plan.requester_class = terms.NOT_NAMED
    grant = draft.grant("category")
    if draft.recipe.variant > 0:
        grant.holder = EITHER
