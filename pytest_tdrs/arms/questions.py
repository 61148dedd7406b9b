"""The closed questions that `scaffold` asks, with choices drawn from the rulebook."""

from collections.abc import Iterable, Mapping
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from pytest_tdrs.standard import terms
from pytest_tdrs.standard.answer import Schema, one_of
from pytest_tdrs.standard.rulebook import Rulebook

UNSURE = "unsure"
# What some choices stand for. Lower case keeps them apart from any name in a rulebook.
ANYONE = "any beneficiary"
ANY_PURPOSE = "any purpose"
SOLE_DISCRETION = "sole discretion"
_WAITS = "needs an act first"

_Choices = dict[str, frozenset[str]]
_NOT_STATED: _Choices = {"not stated": frozenset()}


class Question(Struct, frozen=True):
    key: str
    text: str
    choices: _Choices
    """What each choice stands for."""
    several: bool = False
    first: dict[str, Schema] = {}
    """What the model writes before it chooses, so that its choice follows from it."""

    @property
    def fields(self) -> dict[str, Schema]:
        choice = one_of([*self.choices, UNSURE])
        chosen = {"type": "array", "items": choice} if self.several else choice
        return self.first | {self.key: chosen}

    def understood(self, reply: Mapping[str, object]) -> frozenset[str] | str:
        """What the chosen words stand for, or why there is no telling."""
        given = reply.get(self.key)
        if _WAITS in self.first and reply.get(_WAITS) == ("no" if given else "yes"):
            return "model contradicts itself"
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

    def words_first(question: Question) -> Question:
        return replace(question, first={f"{question.key} words": {"type": "string"}})

    return replace(
        asked,
        verb=words_first(replace(asked.verb, choices=_by_name(rulebook.modalities))),
        fund=words_first(asked.fund),
        purpose=words_first(replace(asked.purpose, several=True)),
        # Asked for the words here, a small model copies some and then finds a condition in them.
        conditions=replace(asked.conditions, first={_WAITS: one_of(["yes", "no"])}),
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
