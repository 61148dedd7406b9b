"""The patterns of the reader and of the cap sweep, matched a word at a time without backtracking.

    a  a/b               a word with this tag, or with either: a spelling, a shape or a list
    <rule>  ( a | b )    another rule, alternatives (so are lines, unless indented)
    [ a ]  { a }         optional, repeated
    =mark                reads nothing, and says what the phrase means

A pattern is parsed, and a state built, only when a text first reaches it, and patterns share the
states of a rule or of a common ending.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cache, lru_cache, partial
from typing import TypeAlias

from msgspec import Struct

Marks = frozenset[str]
Tags = frozenset[str]
# The words that begin a part; its first state, unless it is one word; and whether it is optional.
_Part: TypeAlias = "tuple[Set[str], _State | None, bool]"
# The part that is under way, if any; the place after it; and the marks so far.
_Thread: TypeAlias = "tuple[_State | None, _Place, Marks]"

_LONGEST_PHRASE = 80  # In words. It keeps a scan linear, whatever a pattern repeats.
_NO_MARKS: Marks = frozenset()
_DEEPEST = 5  # Brackets within brackets.
_BRACKETED = r"[{(\[](?:[^][(){}]++|" * _DEEPEST + "(?!)" + r")*+[])}]" * _DEEPEST
_TOKEN = re.compile(rf"([^][(){{}}|\s]+|{_BRACKETED})\s*")
_ALTERNATIVE = re.compile(rf"(?=\S)(?:[^][(){{}}|]++|{_BRACKETED})++")
_NOTATION = re.compile(r"[][(){}|\s<=]")


class Piece(Struct, frozen=True):
    start: int
    end: int
    marks: Marks


class _Place:
    """A point in one alternative: the parts that could read the next word, and what it means to
    stop here. Both are worked out by `open`."""

    __slots__ = ("_rest", "grammar", "meaning", "moves")

    def __init__(self, grammar: "Grammar", rest: str) -> None:
        self.grammar, self._rest = grammar, rest
        self.moves: tuple[tuple[Set[str], _State | None, str, Marks], ...] = ()
        self.meaning: Marks | None = None

    def open(self) -> None:
        rest, marks = self._rest, _NO_MARKS
        while found := _TOKEN.match(rest):
            token, from_here, rest = found[1], rest, rest[found.end() :]
            if token[0] == "=":
                marks = marks | {token[1:]}
                continue
            first, state, optional = self.grammar.part(token)
            self.moves += ((first, state, from_here if token[0] == "{" else rest, marks),)
            if not optional:
                return
        self.meaning = marks


class _State:
    """Every way in which the words so far could go on, and what they mean if they stop here."""

    __slots__ = ("meaning", "threads")

    def __init__(self, threads: Sequence[_Thread]) -> None:
        self.threads = threads
        self.meaning: Marks | None = None
        for inner, place, marks in threads:
            inner_marks = inner.meaning if inner else _NO_MARKS
            if inner_marks is None:
                continue
            if not place.moves and place.meaning is None:
                place.open()
            if self.meaning is None and place.meaning is not None:
                self.meaning = marks | inner_marks | place.meaning


_state = lru_cache(maxsize=1 << 15)(_State)


@lru_cache(maxsize=1 << 17)
def _step(state: _State, tags: Tags) -> _State | None:
    threads: dict[_Thread, None] = {}
    for inner, place, so_far in state.threads:
        marks = so_far
        if inner:
            if further := _step(inner, tags):
                threads[further, place, marks] = None
            if inner.meaning is None:
                continue
            marks = marks | inner.meaning if inner.meaning else marks
        for first, start, rest, more in place.moves:
            if not first.isdisjoint(tags):
                after = place.grammar.place(rest)
                threads[start and _step(start, tags), after, marks | more if more else marks] = None
    return _state(tuple(threads)) if threads else None


class Grammar:
    def __init__(self, rules: Mapping[str, str], tags_of: Callable[[str], Tags]) -> None:
        self._rules = rules
        self._tags_of = tags_of
        self.part = cache(self._parse)
        self._rule = cache(lambda name: self.part(f"<{name}>"))
        self._whole = cache(self._group)
        self.place = cache(partial(_Place, self))

    def match(self, rule: str, words: Sequence[str], start: int) -> Piece | None:
        """The longest match from `start`. The earliest alternative wins a tie."""
        first, state, _ = self._rule(rule)
        if start >= len(words) or first.isdisjoint(self._tags_of(words[start])):
            return None
        found = None
        for end, word in enumerate(words[start : start + _LONGEST_PHRASE], start + 1):
            if (state := _step(state, self._tags_of(word))) is None:
                break
            if state.meaning is not None:
                found = Piece(start, end, state.meaning)
        return found

    def shortest(
        self, pattern: str, start: int, steps: Callable[[int], Iterable[tuple[int, Tags]]]
    ) -> int | None:
        """Where the shortest match ends, in a text that offers several steps from each place."""
        reached = {start: [self._whole(pattern)[1]]}
        while reached:
            at = min(reached)
            for state in filter(None, reached[at]):  # A step of no length adds to this list.
                if state.meaning is not None:
                    return at
                for end, tags in steps(at):
                    if (further := _step(state, tags)) and further not in reached.get(end, ()):
                        reached.setdefault(end, []).append(further)
            del reached[at]
        return None

    def _parse(self, token: str) -> _Part:
        if token[0] == "<":
            return self._group(self._rules[token[1:-1]].replace("\n ", " ").replace("\n", "|"))
        if token[0] not in "([{":
            return frozenset(token.split("/")), None, False
        inside = token[1:-1]
        is_one_part = not _NOTATION.search(inside) or (inside[0] == "<" and " " not in inside)
        first, state, optional = self.part(inside) if is_one_part else self._group(inside)
        return first, state, optional or token[0] != "("

    def _group(self, pattern: str) -> _Part:
        alternatives = map(str.rstrip, _ALTERNATIVE.findall(pattern))
        state = _State([(None, self.place(each), _NO_MARKS) for each in alternatives])
        firsts = [move[0] for _, place, _ in state.threads for move in place.moves]
        first = firsts[0] if len(firsts) == 1 else set().union(*firsts)
        return first, state, state.meaning is not None
