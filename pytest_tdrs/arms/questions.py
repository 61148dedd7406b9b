"""The closed questions that `scaffold` asks, with choices drawn from the rulebook."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from pytest_tdrs.standard import terms
from pytest_tdrs.standard.answer import Schema, closed_object, one_of
from pytest_tdrs.standard.rulebook import Rulebook

UNSURE = "unsure"
# What some choices stand for. Lower case keeps them apart from any name in a rulebook.
ANYONE = "any beneficiary"
ANY_PURPOSE = "any purpose"
SOLE_DISCRETION = "sole discretion"


class Question(Struct, frozen=True):
    key: str
    text: str
    choices: Mapping[str, str]
    """What each choice stands for."""
    several: bool = False

    @property
    def schema(self) -> Schema:
        choice = one_of([*self.choices, UNSURE])
        return closed_object(
            **{self.key: {"type": "array", "items": choice} if self.several else choice}
        )

    def understood(self, given: object) -> frozenset[str] | str:
        """What the chosen words stand for, or why there is no telling."""
        chosen = given if isinstance(given, list) and self.several else [given]
        words = [word.strip().lower() if isinstance(word, str) else "" for word in chosen]
        if UNSURE in words:
            return "model unsure"
        if not all(word in self.choices for word in words):
            return "unusable reply"
        return frozenset(self.choices[word] for word in words)


class Questions(Struct, frozen=True):
    fund: Question
    payee: Question
    verb: Question
    purposes: Question
    conditions: Question

    def including(self, category: str) -> "Questions":
        """A pack may name a category that the rulebook does not list."""
        asked = self.purposes
        if category in asked.choices.values():
            return self
        text = f'{asked.text} "{spoken(category)}" is a choice too.'
        choices = {**asked.choices, spoken(category): category}
        return replace(self, purposes=replace(asked, text=text, choices=choices))

    def about(self, kind: str) -> tuple[Question, ...]:
        """Only what the ladder uses of each kind of provision."""
        return {
            terms.DISTRIBUTIVE: (self.fund, self.payee, self.verb, self.purposes, self.conditions),
            terms.ADMINISTRATIVE: (self.fund, self.conditions),
            terms.PURPOSE: (self.purposes,),
        }.get(kind, ())


def questions_from(rulebook: Rulebook) -> Questions:
    no_purposes = {ANY_PURPOSE: ANY_PURPOSE, SOLE_DISCRETION: SOLE_DISCRETION}
    purposes = {spoken(name): name for name in rulebook.categories} | {"other": "other"}
    conditions = _by_words(rulebook.conditions) | {"other": terms.OTHER_CONDITION}
    return Questions(
        Question("fund", "Which fund is paid out?", _by_words(rulebook.sources), several=True),
        Question("payee", "Who is paid?", _by_words(rulebook.classes) | {ANYONE: ANYONE}),
        Question("verb", "Is it shall or may?", _by_words(rulebook.modalities)),
        Question("purposes", "What is the payment for?", purposes | no_purposes, several=True),
        Question("conditions", "What must happen first?", conditions, several=True),
    )


def spoken(name: str) -> str:
    return name.lower().replace("-", " ")


def _by_words(glossary: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
    return {
        phrase.strip().lower(): name
        for name, phrases in glossary.items()
        for phrase in phrases or (spoken(name),)
    }
