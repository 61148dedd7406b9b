"""`scaffold`: the model answers closed questions on one provision, and code does the rest."""

from collections.abc import Iterator, Mapping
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
from pytest_tdrs.standard.facts import Doubt, Facts, Purposes
from pytest_tdrs.standard.pack import Pack, Provision
from pytest_tdrs.standard.rulebook import Rulebook

_TEMPLATE = Path(__file__).with_name("scaffold.txt")
_OUTPUT_CEILING = 40
_FACTS_FROM = {
    "fund": ("covers_source",),
    "payee": ("covers_class",),
    "verb": ("modality",),
    "purpose": ("purposes", "names_category"),
    "conditions": ("conditions",),
}


class Scaffold(Arm):
    def __init__(self, name: str, rulebook: Rulebook, model: Model) -> None:
        self.name = name
        self.model = model
        self._rulebook = rulebook
        self._questions = questions_from(rulebook)
        self._instructions = _instructions(self._questions, rulebook)

    def stable_prompt(self) -> str:
        return self._instructions

    def prompts(self, pack: Pack) -> list[Prompt]:
        return [self._prompt(p, question) for p, asked in self._agenda(pack) for question in asked]

    def read(self, pack: Pack, desk: Desk) -> Reply:
        facts, said = {}, []
        for provision, asked in self._agenda(pack):
            heard = {}
            for question in asked:
                completion = desk.tape.chat(self._prompt(provision, question))
                heard[question.key] = question.understood(filled_in(completion).get(question.key))
                said.append(completion.text)
            facts[provision.id] = _facts(provision, heard, pack)
        trail = tuple(Step(provision, _in_words(found)) for provision, found in facts.items())
        reply = ladder_reply(pack, facts, self._rulebook)
        return replace(reply, trail=trail, model_text=tuple(dict.fromkeys(said)))

    def _agenda(self, pack: Pack) -> Iterator[tuple[Provision, tuple[Question, ...]]]:
        """It depends on no reply, so that every call can be listed before any is made."""
        asked = self._questions.for_category(pack.category)
        if distributive := candidates(pack):
            others = pack.in_force(terms.ADMINISTRATIVE) + pack.in_force(terms.PURPOSE)
            yield from ((p, asked.about(p.kind)) for p in distributive + others)

    def _prompt(self, provision: Provision, question: Question) -> Prompt:
        # The question comes last, so that a server which has read the provision need not again.
        return Prompt(
            stable=self._instructions,
            varying=f"Provision: {provision.text}\n{question.text}",
            schema=question.schema,
            max_tokens=_OUTPUT_CEILING,
        )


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
