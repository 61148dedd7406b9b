"""Finds the cap's patterns in a tagged text. README.md says what they add to the notation."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, partial

from msgspec import Struct

from pytest_tdrs.trust.patterns import Grammar, Tags

CLAUSE_EDGE = Tags(["@break", "@joint"])
_GAPS = {"..": 3, "...": 7}
_MOST_REPEATS = 5
_WINDOW = 64
_LONGEST_MATCH = 32
_GRAMMAR = Grammar({}, Tags)


class Text(Struct, frozen=True):
    words: list[str]
    """In lower case, and closed by a full stop."""
    tags: list[Tags]
    """Each word itself, its shape, and the lists that hold it."""
    steps: list[list[tuple[int, Tags]]]
    """From each place: the end and the tags of its word, and of each listed phrase."""
    starts: list[Tags]
    """The tags of each word and of the phrases that it starts."""

    def ends(self, tag: str, at: int) -> list[int]:
        return [end for end, tags in self.steps[at] if tag in tags]


@cache
def choices(part: str) -> Tags:
    return Tags(part.strip("![]{}").split("/"))


class Pattern:
    def __init__(self, line: str, family: str | None, group: str) -> None:
        """`family` is None for a pattern that marks reported words."""
        self.family, self.group = family, group
        parts = line.replace("\n    /", "/").split()  # a long choice may wrap
        self.opening = parts[0] == "^"
        self.parts = parts[self.opening :]
        self._not_after = choices(self.parts.pop(0)) if self.parts[0][0] == "!" else Tags()
        self.first = choices(self.parts[0])
        self.needs = [choices(p) for p in self.parts[:_LONGEST_MATCH] if p[0] not in "![{$."]

    def match(self, text: Text, start: int) -> int | None:
        """Where the shortest match from `start` ends."""
        if not self._not_after.isdisjoint(text.tags[start - 1]):  # wraps to the closing stop
            return None
        pattern, unwanted = self._expanded
        if unwanted or "$" in self.parts:
            return _GRAMMAR.shortest(pattern, start, partial(_steps_and_checks, text, unwanted))
        return _GRAMMAR.shortest(pattern, start, text.steps.__getitem__)

    @cached_property
    def _expanded(self) -> tuple[str, dict[str, Tags]]:
        """The pattern with its gaps and repeats written out, and each "!" under a tag."""
        parts, unwanted = [], {}
        for number, part in enumerate(self.parts):
            if part[0] == "!":
                unwanted[f"!{number}"] = choices(part)
                parts.append(f"!{number}")
            elif part[0] == "{":
                parts += [f"[{part[1:-1]}]"] * _MOST_REPEATS
            else:
                parts += ["[#in-clause]"] * _GAPS.get(part, 0) or [part]
        return " ".join(parts), unwanted


def _steps_and_checks(text: Text, unwanted: dict[str, Tags], at: int) -> list[tuple[int, Tags]]:
    """Each "!" and "$" that holds at a place is a step of no length."""
    ahead = text.starts[at] if at < len(text.words) else Tags()
    holding = [tag for tag, terms in unwanted.items() if terms.isdisjoint(ahead)]
    if not CLAUSE_EDGE.isdisjoint(ahead):
        holding.append("$")
    return [(at, Tags(holding)), *text.steps[at]]


class Patterns:
    """Patterns, filed under one of the choices that they need, so that a text tries few."""

    def __init__(self, patterns: list[Pattern]) -> None:
        self._needing: dict[str, list[Pattern]] = defaultdict(list)
        self._order = {pattern: number for number, pattern in enumerate(patterns)}
        for pattern in patterns:
            # A choice without lists in it is the likeliest to be absent.
            for term in max(pattern.needs, key=min):
                self._needing[term].append(pattern)

    def matches(self, text: Text) -> Iterator[tuple[int, int, Pattern]]:
        """Each match as (start, end, pattern)."""
        # Overlapping windows keep the choice sharp in a long text, where every word occurs.
        for low in range(0, len(text.starts), _WINDOW):
            window = text.starts[low : low + _WINDOW]
            present = Tags().union(*text.starts[low : low + _WINDOW + _LONGEST_MATCH])
            filed = set[Pattern]().union(*filter(None, map(self._needing.get, present)))
            possible = [
                pattern
                for pattern in filed
                if not present.isdisjoint(pattern.first)
                and not any(map(present.isdisjoint, pattern.needs))
            ]
            for pattern in sorted(possible, key=self._order.__getitem__):
                for at, tags in enumerate(window, low):
                    if not pattern.first.isdisjoint(tags) and (end := pattern.match(text, at)):
                        yield at, end, pattern
