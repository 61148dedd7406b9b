"""The notation of the cap's patterns, and how one is matched against a text's words."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

_GAPS = {"..": 3, "...": 7}
_MOST_REPEATS = 5
_WINDOW = 64
_LONGEST_MATCH = 32

Tags = frozenset[str]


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
    needs: tuple[Tags, ...]
    """The choices that a text must hold for a match to be worth trying."""
    opening: bool = False
    not_after: Tags = Tags()


class Text(Struct, frozen=True):
    words: list[str]
    """In lower case, and closed by a full stop."""
    tags: list[Tags]
    """Each word itself, its shape, and the lists that hold it."""
    phrases: dict[int, list[tuple[int, Tags]]]
    """By first word: where each listed phrase ends, and its tags."""
    starts: list[Tags]
    """The tags of each word and of the phrases that it starts."""

    def ends(self, terms: Tags, at: int) -> list[int]:
        """Where each of `terms` that starts at this word ends."""
        if at >= len(self.words):
            return []
        found = [] if terms.isdisjoint(self.tags[at]) else [at + 1]
        if at in self.phrases:
            found += [end for end, tags in self.phrases[at] if not terms.isdisjoint(tags)]
        return found


CLAUSE_END = Slot(Tags(["@break", "@joint"]))


def parse_pattern(line: str, family: str | None, group: str) -> Pattern:
    parts = line.replace("\n    |", "|").split()  # a long choice may wrap
    opening = parts[0] == "^"
    slots = [*map(_slot, parts[opening:])]
    not_after = Tags() if slots[0].most else slots.pop(0).terms
    needs = tuple([slot.terms for slot in slots if slot.least])
    return Pattern(family, group, tuple(slots), needs, opening, not_after)


@cache
def _slot(part: str) -> Slot:
    if part == "$":
        return CLAUSE_END
    if part in _GAPS:
        return Slot(Tags(), 0, _GAPS[part])
    if part[0] == "!":
        return Slot(Tags(part[1:].split("|")), 0, 0)
    if part[-1] in "?*":
        return Slot(Tags(part[:-1].split("|")), 0, 1 if part[-1] == "?" else _MOST_REPEATS)
    return Slot(Tags(part.split("|")))


class Patterns:
    """Patterns, filed under one of the choices that they need, so that a text tries few."""

    def __init__(self, patterns: list[Pattern]) -> None:
        self._patterns = patterns
        self._needing: dict[str, list[int]] = defaultdict(list)
        for number, pattern in enumerate(patterns):
            # A choice without lists in it is the likeliest to be absent.
            for term in max(pattern.needs, key=min):
                self._needing[term].append(number)

    def matches(self, text: Text) -> Iterator[tuple[int, int, Pattern]]:
        """Each match as (start, end, pattern)."""
        # Overlapping windows keep the choice sharp in a long text, where every word occurs.
        for low in range(0, len(text.starts), _WINDOW):
            window = text.starts[low : low + _WINDOW]
            present = Tags().union(*text.starts[low : low + _WINDOW + _LONGEST_MATCH])
            numbers = {n for term in present for n in self._needing.get(term, ())}
            for pattern in map(self._patterns.__getitem__, sorted(numbers)):
                if any(map(present.isdisjoint, pattern.needs)):
                    continue
                first = pattern.slots[0].terms
                for at, tags in enumerate(window, low):
                    if not first.isdisjoint(tags) and (end := _match(pattern, text, at)):
                        yield at, end, pattern


def _match(pattern: Pattern, text: Text, start: int) -> int | None:
    """Where the shortest match from `start` ends. All routes advance together: none is retried."""
    if not pattern.not_after.isdisjoint(text.tags[start - 1]):  # wraps to the closing stop
        return None
    reached = {start}
    for slot in pattern.slots:
        if slot is CLAUSE_END:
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
