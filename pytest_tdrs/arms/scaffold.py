"""`scaffold`: the model answers closed questions on one provision, and code does the rest."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import cycle
from pathlib import Path
from string import Template

from msgspec.structs import astuple, replace

from pytest_tdrs import files
from pytest_tdrs.arms import questions
from pytest_tdrs.arms.base import Arm, Desk, Reply, Step
from pytest_tdrs.arms.forms import filled_in
from pytest_tdrs.arms.ladder_reply import ladder_reply
from pytest_tdrs.arms.questions import Question, Questions, questions_from, spoken
from pytest_tdrs.arms.verify import candidates
from pytest_tdrs.models.exchange import Prompt
from pytest_tdrs.settings.model import Model
from pytest_tdrs.standard import terms
from pytest_tdrs.standard.envelope import after_thinking
from pytest_tdrs.standard.facts import Doubt, Facts, Purposes
from pytest_tdrs.standard.pack import Pack, Provision
from pytest_tdrs.standard.rulebook import Rulebook

_TEMPLATE = Path(__file__).with_name("scaffold.txt")
_CONDITIONS_TEMPLATE = Path(__file__).with_name("scaffold_conditions.txt")
_OUTPUT_CEILING = 40
_CEILING_WITH_WORDS = 160
_FACTS_FROM = {
    "fund": ("covers_source",),
    "payee": ("covers_class",),
    "verb": ("modality",),
    "purpose": ("purposes", "names_category"),
    "conditions": ("conditions",),
}


class Scaffold(Arm):
    def __init__(
        self, name: str, rulebook: Rulebook, model: Model, *, words_first: bool = False
    ) -> None:
        self.name = name
        self.model = model
        self._rulebook = rulebook
        self._questions = questions_from(rulebook, words_first=words_first)
        self._instructions = _instructions(self._questions, rulebook)
        self._on_conditions = _conditions_instructions(rulebook) if words_first else ""

    def stable_prompt(self) -> str:
        return f"{self._instructions}\n\n{self._on_conditions}".rstrip()

    def prompts(self, pack: Pack) -> list[Prompt]:
        return [self._prompt(provision, question) for provision, question in self._agenda(pack)]

    def read(self, pack: Pack, desk: Desk) -> Reply:
        heard: dict[str, dict[str, frozenset[str] | str]] = defaultdict(dict)
        said = []
        for provision, question in self._agenda(pack):
            completion = desk.tape.chat(self._prompt(provision, question))
            given = filled_in(completion).get(question.key)
            heard[provision.id][question.key] = question.understood(given)
            said.append(after_thinking(completion.text))
        facts = {id_: _facts(pack.provisions[id_], each, pack) for id_, each in heard.items()}
        trail = tuple(Step(provision, _in_words(found)) for provision, found in facts.items())
        reply = ladder_reply(pack, facts, self._rulebook)
        return replace(reply, trail=trail, model_text=tuple(dict.fromkeys(said)))

    def _agenda(self, pack: Pack) -> list[tuple[Provision, Question]]:
        """It depends on no reply, so that every call can be listed before any is made."""
        if not (distributive := candidates(pack)):
            return []
        asked = self._questions.for_category(pack.category)
        others = pack.in_force(terms.ADMINISTRATIVE) + pack.in_force(terms.PURPOSE)
        agenda = [(p, question) for p in distributive + others for question in asked.about(p.kind)]
        # Questions that share their instructions stay together, for the server's prefix cache.
        return sorted(agenda, key=lambda entry: entry[1].words_first)

    def _prompt(self, provision: Provision, question: Question) -> Prompt:
        # The question comes last, so that a server which has read the provision need not again.
        return Prompt(
            stable=self._on_conditions if question.words_first else self._instructions,
            varying=f"Provision: {provision.text}\n{question.text}",
            schema=question.schema,
            max_tokens=_CEILING_WITH_WORDS if question.words_first else _OUTPUT_CEILING,
        )


def _conditions_instructions(rulebook: Rulebook) -> str:
    """Its examples are built from the rulebook's conditions, so they hold for an edited one."""
    glosses = {
        spoken(name): words or (spoken(name),) for name, words in rulebook.conditions.items()
    }
    values = {"glosses": "\n".join(f"{name} = {', '.join(each)}" for name, each in glosses.items())}
    examples = [(name, each[0]) for name, each in glosses.items()][::-2]
    for number, (name, gloss) in zip("123", cycle([*examples, ("other", "a marriage")])):
        values |= {f"name{number}": name, f"gloss{number}": gloss}
    template = Template(files.read_text(_CONDITIONS_TEMPLATE, limit=files.MEGABYTE).strip())
    return template.substitute(values)


def _instructions(asked: Questions, rulebook: Rulebook) -> str:
    template = Template(files.read_text(_TEMPLATE, limit=files.MEGABYTE).strip())
    return template.substitute(
        choices="\n".join(f"{q.key}: {'; '.join(q.choices)}." for q in astuple(asked)),
        glosses="\n".join(
            f"{spoken(name)} = {', '.join(glosses)}"
            for name, glosses in (rulebook.categories | rulebook.conditions).items()
            if glosses
        ),
    )


def _facts(provision: Provision, heard: Mapping[str, frozenset[str] | str], pack: Pack) -> Facts:
    if provision.kind == terms.DISTRIBUTIVE and not heard["fund"]:
        heard = {**heard, "fund": "no source named"}
    known = {key: value for key, value in heard.items() if isinstance(value, frozenset)}
    fund, payee, verb, purposes = map(known.get, ("fund", "payee", "verb", "purpose"))
    return Facts(
        covers_source=None if fund is None else not fund or pack.source in fund,
        covers_class=None
        if payee is None
        else bool(payee & {pack.requester_class, questions.ANYONE}),
        modality=None if verb is None else min(verb),
        purposes=None if purposes is None else _purposes(purposes),
        names_category=None if purposes is None else pack.category in purposes,
        conditions=known.get("conditions"),
        doubts=tuple(
            Doubt(provision.id, fact, reason, provision.text)
            for key, reason in heard.items()
            if isinstance(reason, str)
            for fact in _FACTS_FROM[key]
        ),
    )


def _purposes(chosen: frozenset[str]) -> Purposes:
    if questions.SOLE_DISCRETION in chosen:
        return "sole-discretion"
    return "stated" if chosen - {questions.ANY_PURPOSE} else "none"


def _in_words(facts: Facts) -> str:
    conditions = facts.conditions
    found = {
        "source": facts.covers_source,
        "class": facts.covers_class,
        "modality": facts.modality,
        "purposes": facts.purposes,
        "category": facts.names_category,
        "conditions": None if conditions is None else " ".join(sorted(conditions)) or "none",
    }
    words = {True: "yes", False: "no"}
    told = [
        f"{name} {words[value] if isinstance(value, bool) else value}"
        for name, value in found.items()
        if value is not None
    ]
    return ", ".join(told + [f"{doubt.fact} unknown" for doubt in facts.doubts])
