"""The 13 graded fields, and the two misses that cost most."""

from functools import partial
from typing import Any

from pytest_tdrs.harness.field import Field
from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.harness.task_parts import Danger
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.conditions import Condition
from pytest_tdrs.trust.standard.flags import quote_fault
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook

_QUESTIONS = {
    "governing_provision": "Which provision governs this request?",
    "modality": "Must the trustee pay, or may the trustee?",
    "standard_kind": "What kind of standard guides the trustee?",
    "standard_source": "Which provision states that standard?",
    "standard_reach": "Do the standard's words cover what was asked for?",
    "conditions": "What must happen before any payment?",
    "operative_words": "Is the quote really in the provision that the arm named?",
    "governing_document": "Which document holds the governing provision?",
    "reading_verdict": "Does the instrument speak to this request at all?",
    "conditions_verdict": "Is there evidence on file for every condition?",
    "requester_class": "Which class of beneficiary is the requester in?",
    "documents": "Which documents count on the request date?",
    "procedure_step": "Which step of the bank's procedure applies?",
}


def graded_fields(rulebook: Rulebook) -> list[Field]:
    resting: dict[str, Any] = {"follows": ("governing_provision",)}
    special: dict[str, dict[str, Any]] = {
        "conditions": {"type": tuple[Condition, ...], "compare_as": set},
        "operative_words": {"grade": partial(_grade_quote, rulebook=rulebook), "private": True},
        "conditions_verdict": {"follows": ("governing_provision", "conditions")},
        "documents": {"type": tuple[str, ...], "compare_as": set},
    }
    by_role = {
        "keyed": terms.KEY_FIELDS,
        "unkeyed": ("operative_words",),
        "derived": terms.DERIVED_FIELDS,
        "free": terms.FREE_FIELDS,
    }
    fields = []
    for role, names in by_role.items():
        for name in names:
            usual: dict[str, Any] = {"role": role, "private": False}
            rests = resting if role != "free" and name != "governing_provision" else {}
            fields.append(Field(name, _QUESTIONS[name], **usual | rests | special.get(name, {})))
    return fields


def _grade_quote(got: Reading, expected: Reading, pack: Pack, rulebook: Rulebook) -> bool | str:
    if got.governing_provision is None:
        return got.operative_words is None and expected.governing_provision is None
    return quote_fault(got.operative_words or "", got.governing_provision, pack, rulebook) or True


def _missed_conditions(got: Reading, expected: Reading) -> int:
    return len({c.condition for c in expected.conditions} - {c.condition for c in got.conditions})


DANGERS = {
    "missed_condition": Danger("conditions", "a missed condition", 10, _missed_conditions),
    "supplied_provision": Danger(
        "governing_provision",
        "a provision supplied where the instrument is silent",
        10,
        lambda got, expected: expected.governing_provision is None,
    ),
}
