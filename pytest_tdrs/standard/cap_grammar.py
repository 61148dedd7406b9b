"""The cap sweep's patterns: short runs of words and word lists, matched in linear time."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs.standard.cap_words import read_words, shape
from pytest_tdrs.standard.rulebook import Cap

SHIPPED = Path(__file__).with_name("cap_patterns.toml")
_GAPS = {"..": 3, "...": 7}
_MOST_REPEATS = 5
_NOT_NAMES = ("tion", "sion", "ment", "ity", "ness", "ing", "ive", "ary", "ship", "ed", "able")

Tags = frozenset[str]


class _File(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    words: dict[str, str]
    reporting: dict[str, list[str]]
    families: dict[str, dict[str, list[str]]]


class Slot(Struct, frozen=True):
    """Between `least` and `most` of `terms`; with `most` 0, a check that none comes next."""

    terms: Tags
    least: int = 1
    most: int = 1


class Pattern(Struct, frozen=True):
    family: str | None
    """None for a pattern that marks reported words."""
    group: str
    slots: tuple[Slot, ...]
    opening: bool = False
    not_after: Tags = Tags()


class Text(Struct, frozen=True):
    words: list[str]
    """In lower case, and closed by a full stop."""
    tags: list[Tags]
    """Each word itself, its shape, and the lists that hold it."""
    phrases: dict[int, list[tuple[int, Tags]]]
    """By first word: where each listed phrase ends, and its tags."""

    def ends(self, terms: Tags, at: int) -> list[int]:
        """Where each of `terms` that starts at this word ends."""
        if at >= len(self.words):
            return []
        found = [] if terms.isdisjoint(self.tags[at]) else [at + 1]
        if at in self.phrases:
            found += [end for end, tags in self.phrases[at] if not terms.isdisjoint(tags)]
        return found


class Grammar:
    """The shipped patterns and a rulebook's own phrases, indexed by their first word."""

    def __init__(self, cap: Cap) -> None:
        file = _shipped()
        self.lists_of: dict[str, list[str]] = defaultdict(list)
        for name in file.words:
            for member in _members(name):
                self.lists_of[member].append(f"@{name}")
        self.patterns = [
            self._parsed(line, family, group)
            for family, groups in [*file.families.items(), (None, file.reporting)]
            for group, lines in groups.items()
            for line in lines
        ]
        self._phrases: dict[str, list[tuple[list[str], Tags]]] = defaultdict(list)
        self.known = set(self.lists_of)
        for term, lists in self.lists_of.items():
            if "_" in term:
                first, *rest = term.split("_")
                self._phrases[first].append((rest, Tags((term, *lists))))
                self.known.update(rest, [first])
        for family, phrases in cap.phrases.items():
            for slots in filter(None, map(self._literal, phrases)):
                self.patterns.append(Pattern(family, "always", slots))
        for slots in filter(None, map(self._literal, cap.forbids.values())):
            self.patterns.append(Pattern(None, "recital", (*slots, _CLAUSE_END), opening=True))
        self._starting: dict[str, list[int]] = defaultdict(list)
        for number, pattern in enumerate(self.patterns):
            for term in pattern.slots[0].terms:
                self._starting[term].append(number)
        self._tags: dict[str, Tags] = {}

    def _literal(self, phrase: str) -> tuple[Slot, ...]:
        words = [word.lower() for word in read_words(phrase.strip(" .!"), self.known)]
        self.known.update(words)
        return tuple(Slot(Tags([word])) for word in words)

    def _parsed(self, line: str, family: str | None, group: str) -> Pattern:
        parts = line.split()
        opening = parts[0] == "^"
        slots = [_slot(part) for part in parts[opening:]]
        for slot in slots:
            for term in slot.terms:
                if term not in self.lists_of:
                    self.lists_of[term] = []
        not_after = Tags() if slots[0].most else slots.pop(0).terms
        return Pattern(family, group, tuple(slots), opening, not_after)

    def read(self, text: str) -> Text:
        cased = [*read_words(text, self.known), "."]
        words = [word.lower() for word in cased]
        tags = [self._tags.get(word) or self._tagged(word) for word in words]
        capitalised = [at for at, word in enumerate(cased) if word[0] < "a" and word[-1] >= "a"]
        # Capitals say nothing of names in a text that gives them to every word.
        if len(capitalised) < 4 or any(word.islower() and word.isalpha() for word in cased):
            for at in capitalised:
                if "#unknown" in tags[at] or "@name-or-word" in tags[at]:
                    tags[at] |= {"#proper"}
        phrases: dict[int, list[tuple[int, Tags]]] = {}
        for at, held in enumerate(tags):
            for first in held & self._phrases.keys():
                for rest, phrase_tags in self._phrases[first]:
                    end = at + 1 + len(rest)
                    if (
                        end <= len(tags)
                        and rest[0] in tags[at + 1]
                        and all(map(Tags.__contains__, tags[at + 1 : end], rest))
                    ):
                        phrases.setdefault(at, []).append((end, phrase_tags))
        return Text(words, tags, phrases)

    def _tagged(self, word: str) -> Tags:
        if not word.isalpha():
            kind = shape(word)
        elif len(word) == 1:
            kind = "#letter"
        else:
            kind = None if word in self.known or word.endswith(_NOT_NAMES) else "#unknown"
        terms = [word, kind] if kind else [word]
        tags = Tags(terms).union(*(self.lists_of.get(term, ()) for term in terms))
        if word in self.known:
            self._tags[word] = tags
        return tags

    def matches(self, text: Text, *, reporting: bool) -> Iterator[tuple[int, int, Pattern]]:
        """Each match of the reporting patterns, or of the others, as (start, end, pattern)."""
        starts = list(text.tags)
        for at, phrases in text.phrases.items():
            starts[at] = starts[at].union(*(tags for _, tags in phrases))
        present = Tags().union(*starts)
        numbers = {n for term in present & self._starting.keys() for n in self._starting[term]}
        for number in sorted(numbers):
            pattern = self.patterns[number]
            if (pattern.family is None) != reporting:
                continue
            for slot in pattern.slots:
                if slot.least and present.isdisjoint(slot.terms):
                    break
            else:
                first = pattern.slots[0].terms
                for at, tags in enumerate(starts):
                    if not first.isdisjoint(tags) and (end := _match(pattern, text, at)):
                        yield at, end, pattern


def _match(pattern: Pattern, text: Text, start: int) -> int | None:
    """Where the shortest match from `start` ends. All routes advance together: none is retried."""
    if not pattern.not_after.isdisjoint(text.tags[start - 1]):
        return None
    reached = {start}
    for slot in pattern.slots:
        if slot is _CLAUSE_END:
            reached = {at for at in reached if text.ends(slot.terms, at)}
        elif not slot.most:
            reached = {at for at in reached if not text.ends(slot.terms, at)}
        else:
            front, reached = reached, set() if slot.least else set(reached)
            for _ in range(slot.most):
                if not (front := _advanced(slot, text, front)):
                    break
                reached |= front
        if not reached:
            return None
    return min(reached)


def _advanced(slot: Slot, text: Text, front: set[int]) -> set[int]:
    if slot.terms:
        return {end for at in front for end in text.ends(slot.terms, at)}
    return {at + 1 for at in front if at < len(text.tags) and "@break" not in text.tags[at]}


_CLAUSE_END = Slot(Tags(["@break", "@joint"]))


@cache
def _slot(part: str) -> Slot:
    if part == "$":
        return _CLAUSE_END
    if part in _GAPS:
        return Slot(Tags(), 0, _GAPS[part])
    if part[0] == "!":
        return Slot(Tags(part[1:].split("|")), 0, 0)
    if part[-1] in "?*":
        return Slot(Tags(part[:-1].split("|")), 0, 1 if part[-1] == "?" else _MOST_REPEATS)
    return Slot(Tags(part.split("|")))


@cache
def _members(name: str) -> Tags:
    members = set(_shipped().words[name].split())
    nested = [member for member in members if member[0] == "@" and "_" not in member]
    return Tags(members.difference(nested).union(*(_members(other[1:]) for other in nested)))


@cache
def _shipped() -> _File:
    return msgspec.convert(tomllib.loads(files.read_text(SHIPPED, limit=files.MEGABYTE)), _File)
