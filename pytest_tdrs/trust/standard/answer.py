"""The answer that an arm gives: its fields, and their JSON Schema."""

from collections.abc import Iterable
from typing import Any

from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.terms import UNDETERMINED

Schema = dict[str, Any]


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


def answer_schema(rulebook: Rulebook) -> Schema:
    """In the subset that every provider's strict mode takes. Key order is the reply's order."""
    text: Schema = {"type": "string"}
    condition = closed_object(condition=one_of(rulebook.condition_names), provision=text)
    return closed_object(
        request=text,
        governing_provision=_or_null(text),
        modality=_or_null(one_of([*rulebook.modalities, UNDETERMINED])),
        standard_kind=_or_null(one_of([*rulebook.standard_kinds, UNDETERMINED])),
        standard_source=_or_null(text),
        standard_reach=_or_null(one_of([*terms.REACHES, UNDETERMINED])),
        conditions={"anyOf": [{"type": "array", "items": condition}, one_of([UNDETERMINED])]},
        operative_words=_or_null(text),
        cover_note=text,
        decision_state=one_of([rulebook.decision_state]),
        confidence={"type": "number"},
    )


def closed_object(**properties: Schema) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def one_of(values: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(values)}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}
