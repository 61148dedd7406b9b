"""The answer that an arm gives: its fields, and their JSON Schema."""

import re
from typing import NotRequired, TypedDict

from pytest_tdrs.harness.answers.schema import Schema, closed_object, one_of, or_null
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.terms import UNDETERMINED, Undetermined

_MOST_CONDITIONS = 8


class ConditionGiven(TypedDict):
    condition: str
    provision: str


class Answer(TypedDict):
    """What an arm returns under TDRS. Any of the seven fields may be `UNDETERMINED`."""

    request: str
    governing_provision: str | None
    modality: str | None
    standard_kind: str | None
    standard_source: str | None
    standard_reach: str | None
    conditions: list[ConditionGiven] | Undetermined
    operative_words: str | None
    cover_note: NotRequired[str]
    decision_state: NotRequired[str]
    confidence: NotRequired[float | None]


def blank_answer(pack: Pack, rulebook: Rulebook) -> dict[str, object]:
    """An answer that abstains on everything, for a rule-based arm to fill in."""
    return {
        "request": pack.request,
        **dict.fromkeys(terms.READ_FIELDS, UNDETERMINED),
        "cover_note": "",
        "decision_state": rulebook.decision_state,
        "confidence": None,
    }


def quote_from(provision: Provision, rulebook: Rulebook) -> str:
    """The provision's opening words, as many as the budget holds."""
    budget = rulebook.budgets.quote_characters
    text = provision.text
    quote = text if len(text) <= budget else text[: budget + 1].rpartition(" ")[0]
    return quote if len(quote.split()) >= rulebook.budgets.quote_least_words else UNDETERMINED


def answer_schema(rulebook: Rulebook, pack: Pack | None = None) -> Schema:
    """In the subset that every provider's strict mode takes. Key order is the reply's order.

    For a whole instrument, an id can only be one of its provisions, and a small model cannot go
    on for ever. The request's id has only its shape: providers cache a schema with the prompt.
    """
    text: Schema = {"type": "string"}
    request = cited = provision = quote = note = text
    bound: Schema = {}
    if pack and pack.whole_instrument:
        request = text | {"pattern": _shape_of(pack.request)}
        ids = [p.id for p in pack.provisions.values() if p.text]
        cited, provision = one_of(ids or [UNDETERMINED]), one_of([*ids, UNDETERMINED])
        quote = text | {"maxLength": rulebook.budgets.quote_characters}
        note = text | {"maxLength": rulebook.budgets.cover_note_characters}
        bound = {"maxItems": _MOST_CONDITIONS}
    condition = closed_object(condition=one_of(rulebook.condition_names), provision=cited)
    conditions = {"type": "array", "items": condition, **bound}
    return closed_object(
        request=request,
        governing_provision=or_null(provision),
        modality=or_null(one_of([*rulebook.modalities, UNDETERMINED])),
        standard_kind=or_null(one_of([*rulebook.standard_kinds, UNDETERMINED])),
        standard_source=or_null(provision),
        standard_reach=or_null(one_of([*terms.REACHES, UNDETERMINED])),
        conditions={"anyOf": [conditions, one_of([UNDETERMINED])]},
        operative_words=or_null(quote),
        cover_note=note,
        decision_state=one_of([rulebook.decision_state]),
        confidence={"type": "number"},
    )


def _shape_of(identifier: str) -> str:
    """A pattern for the id with any numbers in it, in the syntax that every server takes."""
    marks = re.sub(r"[^A-Za-z0-9_-]", ".", identifier)
    return f"^{re.sub('[0-9]+', '[0-9]+', marks)}$"
