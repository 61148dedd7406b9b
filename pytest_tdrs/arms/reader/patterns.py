"""Matches the vocabulary's patterns against words, one step a word and with no backtracking.

    word  a/b  pay~      one word (or its plural), either word, any regular form of a verb
    <rule>  ( a | b )    another rule, alternatives (so are lines, unless indented)
    [ a ]  { a }         optional, repeated
    =mark                reads nothing, and says what the phrase means

The longest match wins, then the earliest alternative. States are built when a text first reaches
them, and a rule's states are shared by every pattern that uses the rule.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from pytest_tdrs.arms.reader.words import forms

Marks = frozenset[str]
_Part: TypeAlias = "str | frozenset[str] | _Group"  # A mark, a word's spellings, or a group.
# The group that is under way, if any; the parts that follow it; and the marks so far.
_Thread: TypeAlias = "tuple[_State | None, tuple[_Part, ...], Marks]"

_LONGEST_PHRASE = 80  # In words. It keeps a scan linear, whatever a pattern repeats.
_NO_MARKS: Marks = frozenset()


class _State:
    """Every way in which the words so far could go on, and what they mean if they stop here."""

    def __init__(self, threads: Sequence[_Thread]) -> None:
        self.threads = threads
        self.meaning: Marks | None = None
        for inner, parts, marks in threads:
            inner_marks = inner.meaning if inner else _NO_MARKS
            if inner_marks is None:
                continue
            for part in parts:
                if type(part) is frozenset or (type(part) is _Group and not part.optional):
                    break
            else:
                self.meaning = marks.union(inner_marks, [p for p in parts if type(p) is str])
                return


class _Group(_State):
    """Alternatives, and the state in which none has yet begun."""

    def __init__(self, options: list[list[_Part]], bracket: str) -> None:
        self.threads = [(None, tuple(option), _NO_MARKS) for option in options if option]
        self.repeats = bracket == "{"
        self.optional = bracket != "("
        self.first: set[str] = set()
        for _, parts, _ in self.threads:
            for part in parts:
                if type(part) is frozenset:
                    self.first |= part
                    break
                if type(part) is _Group:
                    self.first |= part.first
                    if not part.optional:
                        break
            else:
                self.optional = True


_state = lru_cache(maxsize=1 << 15)(_State)


@lru_cache(maxsize=1 << 17)
def _step(state: _State, word: str) -> _State | None:
    threads: list[_Thread] = []
    for inner, parts, marks in state.threads:
        if inner is None:
            threads += _begin(parts, marks, word)
            continue
        if further := _step(inner, word):
            threads.append((further, parts, marks))
        if inner.meaning is not None:
            threads += _begin(parts, marks | inner.meaning, word)
    return _state(tuple(dict.fromkeys(threads))) if threads else None


def _begin(parts: tuple[_Part, ...], marks: Marks, word: str) -> Iterator[_Thread]:
    """The ways in which the word could be the first that these parts read."""
    spellings = forms(word)
    for at, part in enumerate(parts):
        if isinstance(part, frozenset):
            if not part.isdisjoint(spellings):
                yield None, parts[at + 1 :], marks
            return
        if isinstance(part, str):
            marks = marks | {part}
            continue
        if not part.first.isdisjoint(spellings):
            yield _step(part, word), parts[at if part.repeats else at + 1 :], marks
        if not part.optional:
            return


class Grammar:
    def __init__(self, rules: Mapping[str, str]) -> None:
        self._rules = rules
        self._groups: dict[str, _Group] = {}
        self._parts: dict[str, _Part] = {}

    def match(self, rule: str, words: Sequence[str], start: int) -> tuple[int, Marks] | None:
        """Where the rule's longest match from `start` ends, and its marks."""
        state: _State | None = self._groups.get(rule) or self._rule(rule)
        found = None
        for end, word in enumerate(words[start : start + _LONGEST_PHRASE], start + 1):
            if (state := _step(state, word)) is None:
                break
            if state.meaning is not None:
                found = end, state.meaning
        return found

    def _rule(self, name: str) -> _Group:
        if name not in self._groups:
            pattern = self._rules[name].replace("\n ", " ").replace("\n", "|")
            for sign in "()[]{}|":
                pattern = pattern.replace(sign, f" {sign} ")
            self._groups[name] = self._group(iter(pattern.split()), "(")
        return self._groups[name]

    def _group(self, tokens: Iterator[str], bracket: str) -> _Group:
        option: list[_Part] = []
        options = [option]
        for token in tokens:
            if part := self._parts.get(token):
                option.append(part)
            elif token == "|":
                options.append(option := [])
            elif token in ")]}":
                break
            elif token in "([{":
                option.append(self._group(tokens, token))
            else:
                option.append(self._parts.setdefault(token, self._part(token)))
        return _Group(options, bracket)

    def _part(self, token: str) -> _Part:
        if token[0] == "<":
            return self._rule(token[1:-1])
        return token[1:] if token[0] == "=" else frozenset(token.split("/"))
