"""What each standing sentence says about one request, as chances: only 0 and 1 are sure."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from pytest_tdrs.trust.articles.definitions import Definition, Definitions
from pytest_tdrs.trust.articles.outline import Outline, sentences
from pytest_tdrs.trust.articles.people import People
from pytest_tdrs.trust.articles.phases import Phases
from pytest_tdrs.trust.articles.words import finder, finder_of, has, listed
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook

_MOST = 1_500  # Characters of a sentence, or of its sub-clauses. It keeps the work linear.
_EXCEPTION = re.compile(
    finder("excepts").pattern
    + r"(?:(?!, (?:the|to|for|@0's trustee)\b| may | shall )[^;.)]){0,150}"
)
_NO_SOURCE = re.compile(
    r"(?<=income) (?:of|from) (?:the|this|@0's)[\w ]{0,12} (?:fund|estate)|income beneficiar"
    r"|\b(?:add|added|accumulat\w+) [^,;]{0,60}?to (?:the )?(?:principal|capital|corpus)"
    r"|(?:if|extent) (?:that )?(?:the )?(?:net )?income (?:is|be|proves)"
    r"|hold the [\w ]{0,12}(?:fund|estate|residue)(?=.{0,60}income)"
    r"|principal (?:residence|home)|in addition to (?:the )?(?:net )?income"
)
_DENIAL = re.compile(
    r"(?:^ ?|, )no(?:thing)?\b(?! (?:more|less|later))|no (?:right|power)"
    r"|(?:shall|may|must) n(?:ot|ever)(?!.*\b(?:may|shall)\b)"
)
_OWN_SENTENCE = re.compile(r"^[^,;]{0,40}\b(?:shall|may|means|includes)\b|Trustees? (?:shall|may)")
_SEVERAL_PHASES = re.compile(
    r";.|(?:or|and) (?:after|upon|on|thereafter)\b(?<!from and after)(?<!on or after)"
)
_NO_PURPOSE = re.compile(r"for (?:the benefit of|(?:his|her|their|@\d+'s) benefit)")


class Sentence(Struct, frozen=True):
    provision: Provision
    printed: str
    words: str
    """In lower case, with its sub-clauses and its terms' meanings, and with marks for people."""
    rest: str
    """Its words without the phases and the people."""
    definitions: list[Definition]
    cites: list[Provision]
    grants: float
    sources: set[str]
    payee: float | None
    phase: float
    categories: set[str]
    is_excepted: bool
    """Whether an exception names the request's category."""


class Instrument:
    def __init__(self, pack: Pack, rulebook: Rulebook) -> None:
        self.pack, self.outline, self.people = pack, Outline(pack), People(pack, rulebook)
        self._phases = Phases(pack, self.people)
        self.sources = {name: finder_of(words) for name, words in rulebook.sources.items()}
        self.categories = {
            name: finder_of([*rulebook.categories.get(name, [name]), *listed(name, "categories")])
            for name in (*rulebook.categories, pack.category)
        }
        self._below: dict[str, list[str]] = defaultdict(list)
        for provision in self.outline.standing:
            text = provision.text[:_MOST]
            for parent in () if _OWN_SENTENCE.search(text) else pack.parents(provision):
                self._below[parent.id].append(text)
        split = [(p, *pair) for p in self.outline.standing for pair in self._split(p)]
        self._definitions = Definitions(((p, whole) for p, _, whole in split), self.people)
        self.sentences: dict[str, list[Sentence]] = defaultdict(list)
        """By provision, in tie order."""
        for provision, printed, whole in split:
            self.sentences[provision.id].append(self._read(provision, printed, whole))

    def __iter__(self) -> Iterator[Sentence]:
        return (sentence for found in self.sentences.values() for sentence in found)

    def lead_in(self, provision: Provision) -> list[Sentence]:
        """The last sentence of each parent that has words, nearest first."""
        parents = reversed(self.outline.parents(provision))
        return [found[-1] for parent in parents if (found := self.sentences.get(parent.id))]

    def _split(self, provision: Provision) -> Iterator[tuple[str, str]]:
        """Each sentence, alone and with the sub-clauses that finish it."""
        for sentence in sentences(provision.text):
            is_open = not sentence.rstrip('"\u201d)').endswith(".")
            is_open = is_open and has(sentence.lower(), "pays", "may_pay", "interprets")
            below = " ".join(self._below[provision.id][:20]) if is_open else ""
            yield sentence, f"{sentence} {below[:_MOST]}".strip()

    def _read(self, provision: Provision, printed: str, whole: str) -> Sentence:
        text = whole if len(whole) <= 2 * _MOST else f"{whole[: 2 * _MOST]} unless etcetera"
        spelled, definitions = self._definitions.spelled_out(text, provision)
        words = _NO_PURPOSE.sub("to", spelled)
        # The phase of one sub-clause is not that of the words that lead into it.
        own = (
            self._definitions.spelled_out(printed[:_MOST], provision)[0]
            if whole != printed
            else words
        )
        phase, timeless = self._phases.hold(own)[0], self._phases.hold(words)[1]
        if _SEVERAL_PHASES.search(own):
            phase = max(phase, 0.3)
        excepted = " ".join(_EXCEPTION.findall(timeless))
        payee, rest = self.people.reach(_EXCEPTION.sub(" unless ", timeless))
        if not payee and has(rest, "pronoun"):
            earlier = self.people.reach(words)[0]  # "Until Nina is 25, pay her".
            if earlier is not None:
                payee = max(0.15, earlier * (0.9 if payee is None else 0.3))
        if payee and re.search(rf"{self.people.requester}\b(?!')", excepted):
            payee = 0.1
        paid_from = _NO_SOURCE.sub(" ", rest)
        sources = {name for name, found in self.sources.items() if found.search(paid_from)}
        return Sentence(
            provision,
            printed,
            words,
            rest,
            definitions,
            [p for p in self.outline.cited(text, provision) if p is not provision],
            self._grants(provision, printed[:_MOST].lower(), payee, 0.7 if sources else 0.4),
            sources,
            payee,
            phase,
            {name for name, found in self.categories.items() if found.search(paid_from)},
            is_excepted=bool(self.categories[self.pack.category].search(excepted)),
        )

    def _grants(self, provision: Provision, text: str, payee: float | None, weak: float) -> float:
        """A grant has a verb of paying, after words that allow or command it.

        `weak` is the chance for a verb such as "use", which is often about something else."""
        leads = (sentence.printed[-200:].lower() for sentence in self.lead_in(provision)[1::-1])
        lead = " ".join(words for words in leads if not words.endswith("."))
        # The verb may be one that no list holds.
        best = 0.15 if payee and has(text, "obliges", "allows") else 0.0
        for verb in finder("pays", "may_pay", "holds").finditer(text):
            before = f"{lead} {text[: verb.start()]}"[-300:].rpartition(";")[2]
            chance = 1.0 if has(verb[0], "pays") else 0.2 if has(verb[0], "holds") else weak
            is_command = has(before, "obliges", "allows") or text[: verb.start()] in ("", "to ")
            chance *= 1.0 if is_command else 0.15
            is_denied = _DENIAL.search(before) or text.startswith(" no ", verb.end())
            chance *= 0.1 if is_denied else 1.0
            clause = before[-60:] + text[verb.start() : verb.start() + 120].partition(";")[0]
            if has(clause, "housekeeping"):
                chance *= 0.7 if payee == 1 else 0.3
            best = max(best, chance)
        return best
