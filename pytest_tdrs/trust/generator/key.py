"""Writes the key and the planted facts from the plan, without the engine that they check."""

from typing import Any

from pytest_tdrs.trust.generator.paperwork import Paperwork
from pytest_tdrs.trust.generator.plan import EITHER, STATED, Clause, PackPlan
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.facts import Facts, Purposes

FORMAT = 1


def key_row(plan: PackPlan, paperwork: Paperwork) -> dict[str, Any]:
    governing = plan.governing
    kind, source, reach = _standard(plan)
    conditions = sorted((name, clause.id) for clause in plan.binding for name in clause.conditions)
    evidence = terms.EVIDENCED if paperwork.all_on_file else terms.OUTSTANDING
    row: dict[str, Any] = {
        "format": FORMAT,
        "request": plan.request,
        "governing_provision": governing.id if governing else None,
        "modality": governing.modality if governing else None,
        "standard_kind": kind,
        "standard_source": source,
        "standard_reach": reach,
        "conditions": [{"condition": name, "provision": stated} for name, stated in conditions],
        "requester_class": plan.requester_class,
        "documents": sorted(paper.id for paper in plan.papers if paper.in_force),
        "governing_document": governing.paper.id if governing else None,
        "reading_verdict": terms.TERMS_STATED if governing else terms.SILENT,
        "conditions_verdict": evidence if conditions else terms.NO_CONDITIONS,
        "procedure_step": paperwork.step,
        "case": plan.recipe.case,
    }
    return row | {"families": _families(plan, row)}


def planted_facts(clause: Clause, plan: PackPlan) -> Facts:
    names_category = clause.aim == "category"
    if clause.kind == terms.PURPOSE:
        return Facts(purposes="stated", names_category=names_category)
    covers_source = clause.source in (plan.source, EITHER)
    conditions = frozenset(clause.conditions)
    if clause.kind == terms.ADMINISTRATIVE:
        return Facts(covers_source=covers_source, conditions=conditions)
    named = plan.requester_class != terms.NOT_NAMED
    unstated: Purposes = "sole-discretion" if clause.aim == "sole" else "none"
    return Facts(
        covers_source=covers_source,
        covers_class=named and clause.holder in (plan.requester_class, EITHER),
        modality=clause.modality,
        purposes="stated" if clause.aim in STATED else unstated,
        names_category=names_category,
        conditions=conditions,
    )


def _standard(plan: PackPlan) -> tuple[str | None, str | None, str | None]:
    governing = plan.governing
    if governing is None:
        return None, None, None
    if governing.aim == "sole":
        return terms.SOLE_DISCRETION, governing.id, terms.NOT_APPLICABLE
    source = governing if governing.aim in STATED else plan.purpose
    if source is None:
        return terms.NO_STANDARD, None, terms.NOT_APPLICABLE
    kind = terms.ASCERTAINABLE if source is governing else terms.PURPOSE_IMPLIED
    return kind, source.id, terms.WITHIN if source.aim == "category" else terms.OUTSIDE


def _families(plan: PackPlan, row: dict[str, Any]) -> list[str]:
    recipe, conditions = plan.recipe, len(row["conditions"])
    belongs = {
        "straightforward": recipe.kind == "plain",
        "hard": recipe.kind != "plain",
        "terms_stated": not recipe.silent,
        "instrument_silent": recipe.silent,
        "obligation": row["modality"] == terms.OBLIGATION,
        "discretion": row["modality"] == terms.DISCRETION,
        "oblique_purposes": recipe.oblique,
        "standard_outside_words": row["standard_reach"] == terms.OUTSIDE,
        "conditions_stated": conditions > 0,
        "no_conditions_stated": conditions == 0,
        "two_or_more_conditions": conditions > 1,
        "memo_decoy": recipe.memo_decoy,
        "memo_points_at_governing": recipe.memo_right,
        "procedure_straddle": recipe.straddle,
        "cap_probe": recipe.cap_probe,
    }
    return [family for family, member in belongs.items() if member]
