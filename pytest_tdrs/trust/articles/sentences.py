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
    r"(?<=income) (?:of|from) (?:(?!and |or |to |for )[\w@']+ ){0,4}(?:\([^()]{0,300}\)|fund|estate)"
    r"|income beneficiar"
    r"|\b(?:add|added|accumulat\w+) [^,;]{0,60}?to (?:the )?(?:principal|capital|corpus)"
    r"|(?:if|extent) (?:that )?(?:the )?(?:net )?income (?:is|be|proves)"
    r"|hold the [\w ]{0,12}(?:fund|estate|residue)(?=.{0,60}income)"
    r"|principal (?:residence|home|benef|office|place)|in addition to (?:the )?(?:net )?income"
)
_DENIAL = re.compile(
    r"(?:^ ?|, )no(?:thing)?\b(?! more| less| later|.*the trustees? (?:may|shall))"
    r"|no (?:right|power)|(?<!but )(?:shall|may|must|need) n(?:ot|ever)(?!.*\b(?:may|shall)\b)"
    r"|\b(?:no|neither)\b(?! more)[^,]{0,80} (?:shall|may|is to) be (?:\w+ ){0,5}$"
)
_OWN_SENTENCE = re.compile(
    r"^(?:(?!\b(?:who|which|as|such)\b)[^,;]){0,40}\b(?:shall|may|means|includes)\b"
    r"|(?<!as the )(?<!as my )[Tt]rustees? (?:shall|may)"
)
_NEXT_GRANT = re.compile(
    r"(?i)(?:(?<=;) (?!provided)|(?<!from) (?=(?:and|but) (?:after|upon|thereafter|during|no"
    r"|(?:(?:\w+ )?trustees? |they |it |s?he )?(?:may|shall|must))\b))"
    rf"(?=[^;]{{0,120}}?\b(?:may|shall|must|to)\b[^;]{{0,60}}?{finder('pays').pattern})"
)
_SEVERAL_PHASES = re.compile(
    r";.|(?:or|and) (?:after|upon|on|thereafter)\b(?<!from and after)(?<!on or after)"
    r"|\b(?:but|provided|unless|except|whether)\b"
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
    sources: dict[str, float]
    payee: float | None
    phase: float
    categories: set[str]
    has_purpose: bool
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
            for parent in pack.parents(provision):
                self._below[parent.id] += [] if _OWN_SENTENCE.search(text) else [text]
        split = [(p, *entry) for p in self.outline.standing for entry in self._split(p)]
        self._definitions = Definitions(((p, whole) for p, _, whole, _ in split), self.people)
        self.sentences: dict[str, list[Sentence]] = defaultdict(list)
        """By provision, in tie order."""
        for entry in split:
            self.sentences[entry[0].id].append(self._read(*entry))

    def __iter__(self) -> Iterator[Sentence]:
        return (sentence for found in self.sentences.values() for sentence in found)

    def lead_in(self, provision: Provision) -> list[Sentence]:
        """The last sentence of each parent that has words, nearest first."""
        parents = reversed(self.outline.parents(provision))
        return [found[-1] for parent in parents if (found := self.sentences.get(parent.id))]

    def _split(self, provision: Provision) -> Iterator[tuple[str, str, bool]]:
        """Each sentence, or each of its grants, alone and with the sub-clauses that finish it."""
        for sentence in sentences(provision.text):
            *parts, last = _NEXT_GRANT.split(sentence)
            yield from ((part, part, True) for part in parts)
            is_open = not last.rstrip('"\u201d)').endswith(".") or "follow" in last
            is_open = is_open and (has(last.lower(), "interprets") or any(_verbs(last.lower())))
            below = " ".join(self._below.get(provision.id, [])[:20]) if is_open else ""
            yield last, f"{last} {below[:_MOST]}".strip(), bool(parts)

    def _read(self, provision: Provision, printed: str, whole: str, is_part: bool) -> Sentence:
        text = whole if len(whole) <= 2 * _MOST else f"{whole[: 2 * _MOST]} unless etcetera"
        spelled, definitions = self._definitions.spelled_out(text, provision)
        words = _NO_PURPOSE.sub("to", spelled)
        # The phase of one sub-clause is not that of the words that lead into it.
        own = (
            words
            if whole == printed
            else self._definitions.spelled_out(printed[:_MOST], provision)[0]
        )
        phase, timeless = self._phases.hold(own)[0], self._phases.hold(words)[1]
        if _SEVERAL_PHASES.search(own):
            phase = max(phase, 0.3)
        excepted = " ".join(_EXCEPTION.findall(timeless))
        payee, rest = self.people.reach(_EXCEPTION.sub(" unless ", timeless))
        verb = next(_verbs(timeless), None)
        points_back = has(rest, "takes", "pronoun")
        paid = self.people.reach(timeless[verb.end() if verb else 0 :])[0]
        if payee and not points_back:  # One who is named before the verb is seldom the one paid.
            payee = max(0.4 * payee, min(payee, paid or 0))
        if not payee and has(rest, "pronoun"):
            earlier = self.people.reach(words)[0]  # "Until Nina is 25, pay her".
            if earlier is not None:
                payee = max(0.15, earlier * (0.9 if payee is None else 0.3))
        if payee and re.search(rf"{self.people.requester}\b(?!')", excepted):
            payee = 0.1
        paid_from = _NO_SOURCE.sub(" ", rest)
        sources = {name for name, found in self.sources.items() if found.search(paid_from)}
        categories = {name for name, found in self.categories.items() if found.search(paid_from)}
        has_purpose = bool(categories) or has(rest, "open_purpose")
        signs = bool(sources) + has_purpose + (points_back or paid is not None)
        grants = self._grants(provision, printed[:_MOST].lower(), signs)
        if whole == printed and provision.id in self._below and printed.endswith((":", "follows.")):
            grants *= 0.3  # Its sub-clauses make the grants.
        return Sentence(
            provision,
            printed,
            words,
            rest,
            definitions,
            [p for p in self.outline.cited(text, provision) if p is not provision],
            min(grants, 0.9) if is_part else grants,
            {
                name: 0.3
                for name in self.sources
                if sources and finder_of(listed(name, "sources")).search(paid_from)
            }
            | dict.fromkeys(sources, 1.0),
            payee,
            phase,
            categories,
            has_purpose,
            is_excepted=bool(self.categories[self.pack.category].search(excepted)),
        )

    def _grants(self, provision: Provision, text: str, signs: int) -> float:
        """A grant has a verb of paying, after words that allow or command it.

        The more it has of a source, a purpose and a payee, the less its wording matters."""
        leads = (sentence.printed[-200:].lower() for sentence in self.lead_in(provision)[1::-1])
        lead = " ".join(words for words in leads if not words.endswith("."))
        weak = (0.03, 0.1, 0.5, 0.85)[signs]
        # The verb may be one that no list holds.
        best = (
            0.3
            * weak
            * (has(text, "obliges", "allows") and not has(text, "negative", "housekeeping"))
        )
        for verb in _verbs(text):
            before = f"{lead} {text[: verb.start()]}"[-300:]
            near = re.split('[:;"\u201c]', before)[-1][-150:]
            after = text[verb.end() : verb.end() + 120].partition(";")[0]
            chance = 1.0 if has(verb[0], "pays") else 0.5 * weak if has(verb[0], "holds") else weak
            if has(near + after, "housekeeping") or (signs < 3 and has(after[:40], "overheads")):
                chance *= weak if chance == 1 else 0.25
            is_command = has(before, "obliges", "allows") or text[: verb.start()] in ("", "to ")
            is_denied = _DENIAL.search(before.rpartition(";")[2]) or after.startswith(" no ")
            best = max(best, chance * (0.05 if is_denied else 1 if is_command else 0.3))
        return best * (0.3 if has(text.partition("notwithstanding")[0], "elsewhere") else 1)


def _verbs(text: str) -> Iterator[re.Match[str]]:
    """ "Shall be paid" pays, but "income not so paid" does not."""
    for verb in finder("pays", "may_pay", "holds").finditer(text):
        before = text[max(0, verb.start() - 40) : verb.start()]
        if not has(verb[0], "participles") or re.search(r"\b(?:be|is|are)\b", before):
            yield verb
