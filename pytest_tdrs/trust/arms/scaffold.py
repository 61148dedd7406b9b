"""`scaffold`: the model answers closed questions on one provision, and code does the rest."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from string import Template

from msgspec.structs import astuple, replace

from pytest_tdrs import files
from pytest_tdrs.harness.answers.envelope import after_thinking
from pytest_tdrs.harness.answers.schema import closed_object
from pytest_tdrs.harness.arm import Arm, ArmContext, Reply, Step
from pytest_tdrs.harness.arms.forms import filled_in
from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.harness.recording.exchange import Prompt
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.trust.arms import questions
from pytest_tdrs.trust.arms.questions import Question, Questions, as_a_form, questions_from, spoken
from pytest_tdrs.trust.arms.verify import candidates
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.editions import require_sorted_provisions
from pytest_tdrs.trust.standard.facts import Facts, Purposes
from pytest_tdrs.trust.standard.ladder import climb
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook

_SINGLY = Path(__file__).with_name("scaffold.txt")
_FORM = Path(__file__).with_name("scaffold_form.txt")
_OUTPUT_CEILING = 40
_FORM_CEILING = 256
_FACTS_FROM = {
    "fund": ("covers_source",),
    "payee": ("covers_class",),
    "verb": ("modality",),
    "purpose": ("purposes", "names_category"),
    "conditions": ("conditions",),
}


class Scaffold(Arm):
    def __init__(self, name: str, rulebook: Rulebook, model: Model, *, form: bool = False) -> None:
        require_sorted_provisions(rulebook, name)
        self.name = name
        self.model = model
        self._rulebook = rulebook
        self._form = form
        asked = questions_from(rulebook)
        self._questions = as_a_form(asked, rulebook) if form else asked
        self._instructions = _instructions(_FORM if form else _SINGLY, self._questions, rulebook)

    def stable_prompt(self) -> str:
        return self._instructions

    def prompts(self, pack: Pack) -> list[Prompt]:
        return [self._prompt(provision, asked) for provision, asked in self._agenda(pack)]

    def read(self, pack: Pack, context: ArmContext) -> Reply:
        heard: dict[str, dict[str, frozenset[str] | str]] = defaultdict(dict)
        said = []
        for provision, asked in self._agenda(pack):
            completion = context.session.chat(self._prompt(provision, asked))
            given = filled_in(completion)
            heard[provision.id] |= {q.key: q.understood(given.get(q.key)) for q in asked}
            said.append(after_thinking(completion.text))
        facts = {id_: _facts(pack.provisions[id_], each, pack) for id_, each in heard.items()}
        trail = tuple(Step(provision, _in_words(found)) for provision, found in facts.items())
        reply = climb(pack, facts, self._rulebook)
        return replace(reply, trail=trail, model_text=tuple(dict.fromkeys(said)))

    def _agenda(self, pack: Pack) -> Iterator[tuple[Provision, Sequence[Question]]]:
        """The questions of each call. They depend on no reply, so a plan can list them all."""
        if not (distributive := candidates(pack)):
            return
        every = self._questions.for_category(pack.category)
        others = pack.in_force(terms.ADMINISTRATIVE) + pack.in_force(terms.PURPOSE)
        for provision in distributive + others:
            asked = every.about(provision.kind)
            if self._form:
                yield provision, sorted(asked, key=lambda question: question.key != "verb")
            else:
                yield from ((provision, [question]) for question in asked)

    def _prompt(self, provision: Provision, asked: Sequence[Question]) -> Prompt:
        # A question comes last, so that a server which has read the provision need not again.
        question = "" if self._form else f"\n{asked[0].text}"
        return Prompt(
            stable=self._instructions,
            varying=f"Provision: {provision.text}{question}",
            schema=closed_object(**{name: f for each in asked for name, f in each.fields.items()}),
            max_tokens=_FORM_CEILING if self._form else _OUTPUT_CEILING,
        )


def _instructions(template: Path, asked: Questions, rulebook: Rulebook) -> str:
    def glosses(glossary: Mapping[str, tuple[str, ...]]) -> str:
        return "\n".join(f"{spoken(n)} = {', '.join(each)}" for n, each in glossary.items() if each)

    return Template(files.read_text(template, limit=files.MEGABYTE).strip()).substitute(
        choices="\n".join(f"{q.key}: {'; '.join(q.choices)}." for q in astuple(asked)),
        glosses=glosses(rulebook.categories | rulebook.conditions),
        purposes=glosses(rulebook.categories),
        conditions=glosses(rulebook.conditions),
        payees="; ".join(asked.payee.choices),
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
    if chosen - {questions.ANY_PURPOSE, questions.SOLE_DISCRETION}:
        return "stated"
    return "sole-discretion" if questions.SOLE_DISCRETION in chosen else "none"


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
