"""The cap sweep's word lists and patterns, loaded, and a text tagged with them."""

from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from pytest_tdrs.trust.cap.matching import Pattern, Patterns, Text, choices
from pytest_tdrs.trust.cap.words import read_words, shape
from pytest_tdrs.trust.patterns import Tags
from pytest_tdrs.trust.standard.rulebook import Cap

SHIPPED = Path(__file__).with_name("patterns.toml")
_NOT_NAMES = ("tion", "sion", "ment", "ity", "ness", "ing", "ive", "ary", "ship", "ed", "able")
_FORMAL = ("tion", "sion", "ment", "ance", "ence", "ity", "ify", "ise", "ize", "ical", "ory")
_ENDINGS = [(ending, "") for ending in ("", "s", "es", "d", "ed", "ing", "ly")]
_ENDINGS += [("ing", "e"), ("ies", "y"), ("ied", "y")]


class _PatternFile(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    words: dict[str, str]
    topics: dict[str, str]
    reporting: dict[str, list[str]]
    families: dict[str, dict[str, list[str]]]


class CapGrammar:
    """The shipped word lists and patterns, with a rulebook's own phrases."""

    def __init__(self, cap: Cap) -> None:
        file = _shipped()
        breaches = [
            Pattern(line, family, guard)
            for family, guards in file.families.items()
            if family in cap.forbids
            for guard, lines in guards.items()
            for line in lines
        ]
        reporting = [
            Pattern(line, None, scope) for scope, lines in file.reporting.items() for line in lines
        ]
        self.topics = [family for family in file.topics if family in cap.forbids]
        parts = {part for pattern in breaches + reporting for part in pattern.parts}
        self.known = set[str]().union(*map(_members, file.words), *map(choices, parts))
        self._phrases: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        for phrase in [term for term in self.known if "_" in term]:
            first, *rest = phrase.split("_")
            self.known.update([first], rest)
            self._phrases[first].append((phrase, rest))
        for family, own in cap.phrases.items():
            lines = filter(None, map(self._literal, own))
            breaches += [Pattern(line, family, "phrase") for line in lines]
        for line in filter(None, map(self._literal, cap.forbids.values())):
            reporting.append(Pattern(f"^ {line} $", None, "recital"))
        self.breaches, self.reporting = Patterns(breaches), Patterns(reporting)
        self._tags = lru_cache(maxsize=20_000)(self._tags_of)
        self._phrases_from = lru_cache(maxsize=20_000)(self._phrases_opening)

    def _literal(self, phrase: str) -> str:
        words = [word.lower() for word in read_words(phrase.strip(" .!"), self.known)]
        self.known.update(words)
        return " ".join(map(_escaped, words))

    def read(self, text: str) -> Text:
        cased = [*read_words(text, self.known), "."]
        words = [word.lower() for word in cased]
        tags = [*map(self._tags, words)]
        capitalised = [
            at for at, word in enumerate(cased) if word[0].isupper() and word[-1].islower()
        ]
        # Capitals say nothing of names in a text that gives them to every word.
        if len(capitalised) < 4 or any(word.islower() and word.isalpha() for word in cased):
            for at in capitalised:
                if not tags[at].isdisjoint(("#unknown", "@name-or-word")):
                    tags[at] |= {"#proper"}
        steps = [[step] for step in enumerate(tags, 1)] + [[]]
        starts = tags.copy()
        for at in range(len(tags) - 1):
            seconds, candidates = self._phrases_from(tags[at])
            if seconds.isdisjoint(tags[at + 1]):
                continue
            for phrase, rest in candidates:
                end = at + 1 + len(rest)
                if rest[0] not in tags[at + 1] or end > len(tags):
                    continue
                if all(map(Tags.__contains__, tags[at + 1 : end], rest)):
                    steps[at].append((end, self._tags(phrase)))
                    starts[at] |= self._tags(phrase)
        return Text(words, tags, steps, starts)

    def _phrases_opening(self, first: Tags) -> tuple[Tags, list[tuple[str, list[str]]]]:
        """The words that can come second, and each phrase with its words after the first."""
        found = [phrase for tag in first for phrase in self._phrases.get(tag, ())]
        return Tags([rest[0] for _, rest in found]), found

    def _tags_of(self, term: str) -> Tags:
        if "_" in term:
            kind = None
        elif not term.isalpha():
            kind = shape(term)
        elif len(term) == 1:
            kind = "#letter"
        else:
            kind = None if term in self.known or term.endswith(_NOT_NAMES) else "#unknown"
        lists = [name for t in (term, kind) if t and t in self.known for name in _lists_holding(t)]
        if term.isalpha() and len(term) > 1 and not _is_plain(term):
            lists.append("#unneeded")
        if "_" not in term and "@break" not in lists:
            lists.append("#in-clause")
        # No pattern spells out an unknown id or number, so all of one shape can share their tags.
        spellings = [term, _escaped(term)] if term in self.known or term.isalpha() else []
        return Tags([*spellings, kind or term, *lists])


def _escaped(word: str) -> str:
    """A tag for a word of a user's phrase, which may be a sign of the notation."""
    return word if word.isalpha() else f"%{word.encode().hex()}"


def _is_plain(word: str) -> bool:
    stems = [word.removesuffix(ending) + stem for ending, stem in _ENDINGS if word.endswith(ending)]
    if not _members("plain").isdisjoint(stems):
        return True
    return word not in _members("loaded") and any(stem.endswith(_FORMAL) for stem in stems)


@lru_cache(maxsize=20_000)
def _lists_holding(term: str) -> list[str]:
    return [name for name, held in _lists().items() if term in held]


@cache
def _lists() -> dict[str, Tags]:
    return {f"@{name}": _members(name) for name in _shipped().words}


@cache
def _members(name: str) -> Tags:
    members = set(_shipped().words[name].split())
    nested = [member for member in members if member[0] == "@" and "_" not in member]
    return Tags(members.difference(nested).union(*(_members(other[1:]) for other in nested)))


@cache
def _shipped() -> _PatternFile:
    file = msgspec.toml.decode(SHIPPED.read_bytes(), type=_PatternFile)
    file.words.update({f"topic-{family}": words for family, words in file.topics.items()})
    return file
