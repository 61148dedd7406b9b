"""What each standing sentence says about one request, as chances: only 0 and 1 are sure."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from pytest_tdrs.trust.instrument_reader.definitions import Definition, Definitions
from pytest_tdrs.trust.instrument_reader.outline import ArticleTree, sentences, unfinished_words
from pytest_tdrs.trust.instrument_reader.people import People
from pytest_tdrs.trust.instrument_reader.phases import Phases
from pytest_tdrs.trust.instrument_reader.words import finder, finder_of, has, listed, pattern
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.rungs import Rung

_MOST = 1_500  # Characters of a sentence, or of its sub-clauses. It keeps the work linear.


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
    source: float | None
    payee: float | None
    phase: float
    rung: Rung
    has_purpose: bool
    is_excepted: bool
    """Whether an exception names the request's category."""


class Instrument:
    def __init__(self, pack: Pack, rulebook: Rulebook) -> None:
        self.pack, self.outline, self.people = pack, ArticleTree(pack), People(pack, rulebook)
        self._phases = Phases(pack, self.people)
        self.sources = {name: finder_of(words) for name, words in rulebook.sources.items()}
        self._like_source = finder_of(listed(pack.source, "sources"))
        self.categories = {
            name: finder_of([*rulebook.categories.get(name, [name]), *listed(name, "categories")])
            for name in (*rulebook.categories, pack.category)
        }
        self._below: dict[str, list[str]] = defaultdict(list)
        for provision in self.outline.standing:
            text = provision.text[:_MOST]
            for parent in pack.parents(provision):
                self._below[parent.id] += [] if pattern("own_sentence").search(text) else [text]
        split = [(p, *entry) for p in self.outline.standing for entry in self._split(p)]
        self._definitions = Definitions(((p, whole) for p, _, whole, _ in split), self.people)
        self.sentences: dict[str, list[Sentence]] = defaultdict(list)
        """By provision, in tie order."""
        for entry in split:
            self.sentences[entry[0].id].append(self._read(*entry))

    def lead_in(self, provision: Provision) -> list[Sentence]:
        """The last sentence of each parent that has words, nearest first."""
        parents = reversed(self.outline.parents(provision))
        return [found[-1] for parent in parents if (found := self.sentences.get(parent.id))]

    def _split(self, provision: Provision) -> Iterator[tuple[str, str, float]]:
        """Each sentence, or each of its grants, alone and with the sub-clauses that finish it."""
        lead_in = unfinished_words(provision)
        for sentence in sentences(provision.text):
            *parts, last = pattern("next_grant").split(sentence)
            most = 0.9 if parts else 1.0  # A part of a sentence is never surely a whole grant.
            yield from ((part, part, most) for part in parts)
            is_open = not last.rstrip('"\u201d)').endswith(".") or "follow" in last
            is_open = is_open or (bool(lead_in) and f"{lead_in} " in sentence)
            is_open = is_open and (has(last.lower(), "interprets") or any(_verbs(last.lower())))
            below = " ".join(self._below.get(provision.id, [])[:20]) if is_open else ""
            yield last, f"{last} {below[:_MOST]}".strip(), most

    def _read(self, provision: Provision, printed: str, whole: str, most: float) -> Sentence:
        text = whole if len(whole) <= 2 * _MOST else f"{whole[: 2 * _MOST]} unless etcetera"
        spelled, definitions = self._definitions.spelled_out(text, provision)
        words = own = pattern("no_purpose").sub("to", spelled)
        if whole != printed:  # A sub-clause's phase is not that of the words that lead into it.
            own = self._definitions.spelled_out(printed[:_MOST], provision)[0]
        phase, timeless = self._phases.hold(own)[0], self._phases.hold(words)[1]
        phase = max(phase, 0.3) if pattern("several_phases").search(own) else phase
        excepted = " ".join(pattern("exception").findall(timeless))
        is_excepted = bool(self.categories[self.pack.category].search(excepted))
        payee, rest = self.people.reach(pattern("exception").sub(" unless ", timeless))
        points_back, verb = has(rest, "takes", "pronoun"), next(_verbs(timeless), None)
        paid = self.people.reach(timeless[verb.end() if verb else 0 :])[0]
        if payee and not points_back:  # One who is named before the verb is seldom the one paid.
            payee = max(0.4 * payee, min(payee, paid or 0))
        elif (
            not payee and has(rest, "pronoun") and (who := self.people.reach(words)[0]) is not None
        ):
            payee = max(0.15, who * (0.9 if payee is None else 0.3))  # "Until Nina is 25, pay her".
        if payee and re.search(rf"{self.people.requester}\b(?!')", excepted):
            payee = 0.1
        paid_from = pattern("no_source").sub(" ", rest)
        sources = {name for name, found in self.sources.items() if found.search(paid_from)}
        source = (
            1 if self.pack.source in sources else 0.3 * bool(self._like_source.search(paid_from))
        )
        categories = {name for name, found in self.categories.items() if found.search(paid_from)}
        has_purpose = bool(categories) or has(rest, "open_purpose")
        is_other = is_excepted or (categories and not has(rest, "open_purpose"))
        rung = Rung.OTHER_PURPOSES if is_other else Rung.NO_PURPOSES
        signs = (sources or has(rest, "money"), has_purpose, points_back or paid is not None)
        grants = min(self._grants(provision, printed[:_MOST].lower(), sum(map(bool, signs))), most)
        if whole == printed and provision.id in self._below and printed.endswith((":", "follows.")):
            grants *= 0.3  # Its sub-clauses make the grants.
        return Sentence(
            provision,
            printed,
            words,
            rest,
            definitions,
            [p for p in self.outline.cited(text, provision) if p is not provision],
            grants,
            source if sources else None,
            payee,
            phase,
            Rung.NAMES_CATEGORY if self.pack.category in categories else rung,
            has_purpose,
            is_excepted,
        )

    def _grants(self, provision: Provision, text: str, signs: int) -> float:
        """A grant has a verb of paying, after words that allow or command it.

        The more it has of a source, a purpose and a payee, the less its wording matters."""
        leads = (sentence.printed[-200:].lower() for sentence in self.lead_in(provision)[1::-1])
        lead = " ".join(words for words in leads if not words.endswith("."))
        weak = (0.03, 0.1, 0.5, 0.85)[signs]
        acts = has(text, "obliges", "allows") and not has(text, "negative", "housekeeping")
        best = 0.3 * weak * acts  # The verb may be one that no list holds.
        for verb in _verbs(text):
            before = f"{lead} {text[: verb.start()]}"[-300:]
            near = re.split('[:;"\u201c]', before)[-1][-150:]
            after = text[verb.end() : verb.end() + 120].partition(";")[0]
            chance = 1.0 if has(verb[0], "pays") else 0.5 * weak if has(verb[0], "holds") else weak
            if has(near + after, "housekeeping") or (signs < 3 and has(after[:40], "overheads")):
                chance *= weak if chance == 1 else 0.25
            is_command = has(before, "obliges", "allows") or text[: verb.start()] in ("", "to ")
            is_denied = pattern("denial").search(before.rpartition(";")[2]) or after[:4] == " no "
            best = max(best, chance * (0.05 if is_denied else 1 if is_command else 0.3))
        is_aside = has(text, "elsewhere") and not has(text, "overrides")
        return best * (1 if not is_aside else 0.5 if signs == 3 else 0.3)


def _verbs(text: str) -> Iterator[re.Match[str]]:
    """ "Shall be paid" pays, but "income not so paid" does not."""
    for verb in finder("pays", "may_pay", "holds").finditer(text):
        before = text[max(0, verb.start() - 40) : verb.start()]
        if not has(verb[0], "participles") or re.search(r"\b(?:be|is|are)\b", before):
            yield verb
