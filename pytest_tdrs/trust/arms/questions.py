"""The closed questions that `scaffold` asks, with choices drawn from the rulebook."""

from collections.abc import Iterable, Mapping
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from pytest_tdrs.harness.answers.schema import Schema, one_of
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.rulebook import Rulebook

UNSURE = "unsure"
# What some choices stand for. Lower case keeps them apart from any name in a rulebook.
ANYONE = "any beneficiary"
ANY_PURPOSE = "any purpose"
SOLE_DISCRETION = "sole discretion"

_Choices = dict[str, frozenset[str]]
_NOT_STATED: _Choices = {"not stated": frozenset()}


class Question(Struct, frozen=True):
    key: str
    text: str
    choices: _Choices
    """What each choice stands for."""
    several: bool = False
    words_first: bool = False
    """Whether the model copies the words that decide it, before it chooses."""

    @property
    def fields(self) -> dict[str, Schema]:
        choice = one_of([*self.choices, UNSURE])
        chosen: Schema = {"type": "array", "items": choice} if self.several else choice
        if not self.words_first:
            return {self.key: chosen}
        # Without a bound, a small model may repeat one choice until it is cut off.
        bound = {"maxItems": len(self.choices)} if self.several else {}
        return {f"{self.key} words": {"type": "string"}, self.key: chosen | bound}

    def understood(self, given: object) -> frozenset[str] | str:
        """What the chosen words stand for, or why there is no telling."""
        chosen = given if isinstance(given, list) and self.several else [given]
        words = [word.strip().lower() if isinstance(word, str) else "" for word in chosen]
        if UNSURE in words:
            return "model unsure"
        if not all(word in self.choices for word in words):
            return "unusable reply"
        return frozenset(name for word in words for name in self.choices[word])


class Questions(Struct, frozen=True):
    fund: Question
    payee: Question
    verb: Question
    purpose: Question
    conditions: Question

    def for_category(self, category: str) -> "Questions":
        """One purpose is enough, if it is the request's. The rulebook need not list it."""
        text = f"(Of several purposes, prefer {spoken(category)}.) {self.purpose.text}"
        choices = {**self.purpose.choices, spoken(category): frozenset({category})}
        return replace(self, purpose=replace(self.purpose, text=text, choices=choices))

    def about(self, kind: str) -> tuple[Question, ...]:
        """Only what the ladder uses of each kind of provision."""
        return {
            terms.DISTRIBUTIVE: (self.fund, self.payee, self.verb, self.purpose, self.conditions),
            terms.ADMINISTRATIVE: (self.fund, self.conditions),
            terms.PURPOSE: (self.purpose,),
        }.get(kind, ())


def questions_from(rulebook: Rulebook) -> Questions:
    """Only the conditions take a list: a small model, given a list, tends to recite the choices."""
    funds = _by_words(rulebook.sources)
    either = {
        f"{one} or {other}": funds[one] | funds[other]
        for one, other in combinations(funds, 2)
        if funds[one] != funds[other]
    }
    purposes = _by_name([*rulebook.categories, "other", ANY_PURPOSE, SOLE_DISCRETION])
    return Questions(
        Question("fund", "Which fund is paid out?", funds | either | _NOT_STATED),
        Question("payee", "Who is paid?", _by_words(rulebook.classes) | _by_name([ANYONE])),
        Question("verb", "Is it shall or may?", _by_words(rulebook.modalities)),
        Question("purpose", "What is the payment for?", purposes | _NOT_STATED),
        Question(
            "conditions",
            "What must happen first?",
            _by_name(rulebook.condition_names),
            several=True,
        ),
    )


def as_a_form(asked: Questions, rulebook: Rulebook) -> Questions:
    """The same questions, to be answered in one reply, each after the words that decide it."""
    return replace(
        asked,
        verb=replace(asked.verb, words_first=True, choices=_by_name(rulebook.modalities)),
        fund=replace(asked.fund, words_first=True),
        purpose=replace(asked.purpose, words_first=True, several=True),
        conditions=replace(asked.conditions, words_first=True),
    )


def spoken(name: str) -> str:
    return name.removeprefix("CP-").lower().replace("-", " ")


def _by_name(names: Iterable[str]) -> _Choices:
    return {spoken(name): frozenset({name}) for name in names}


def _by_words(glossary: Mapping[str, tuple[str, ...]]) -> _Choices:
    return {
        phrase.strip().lower(): frozenset({name})
        for name, phrases in glossary.items()
        for phrase in phrases or (spoken(name),)
    }
