"""Matches the vocabulary's patterns against words, one step a word and with no backtracking.

    word  a/b  pay~      one word (or its plural), either word, any regular form of a verb
    <rule>  ( a | b )    another rule, alternatives (a new line also parts them)
    [ a ]  { a }         optional, repeated
    =mark                reads nothing, and says what the phrase means

The longest match wins, then the earliest alternative.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TypeAlias

from pytest_tdrs.arms.reader.words import forms

Marks = frozenset[str]
_Part: TypeAlias = "str | frozenset[str] | _Choice"  # A mark, a word's spellings, or a group.
_Thread = tuple[tuple[_Part, ...], Marks]  # What is left to match, and the marks so far.

LONGEST_PHRASE = 80
"""In words. It keeps a scan linear, whatever a pattern repeats."""
_NO_MARKS: Marks = frozenset()
_SPACED = str.maketrans({sign: f" {sign} " for sign in "()[]{}|"} | {"\n": " | "})


class _Choice:
    def __init__(self, options: list[tuple[_Part, ...]], bracket: str) -> None:
        self.options = options
        self.repeats = bracket == "{"
        self.optional = bracket != "("
        self.first: set[str] = set()
        for option in options:
            for part in option:
                if isinstance(part, frozenset):
                    self.first |= part
                    break
                if isinstance(part, _Choice):
                    self.first |= part.first
                    if not part.optional:
                        break
            else:
                self.optional = True


def _advance(parts: tuple[_Part, ...], marks: Marks, word: str) -> Iterator[_Thread]:
    spellings = forms(word)
    for at, part in enumerate(parts):
        if isinstance(part, frozenset):
            if not part.isdisjoint(spellings):
                yield parts[at + 1 :], marks
            return
        if isinstance(part, str):
            marks |= {part}
            continue
        if not part.first.isdisjoint(spellings):
            rest = parts[at:] if part.repeats else parts[at + 1 :]
            for inner, more in _inside(part, word):
                yield inner + rest, marks | more
        if not part.optional:
            return


@lru_cache(maxsize=1 << 15)
def _inside(choice: _Choice, word: str) -> list[_Thread]:
    return [thread for option in choice.options for thread in _advance(option, _NO_MARKS, word)]


class _State:
    """Every way in which the words so far could go on. Built when first reached."""

    def __init__(self, threads: tuple[_Thread, ...]) -> None:
        self.threads = threads

    @cached_property
    def meaning(self) -> Marks | None:
        for parts, marks in self.threads:
            for part in parts:
                if isinstance(part, frozenset) or (isinstance(part, _Choice) and not part.optional):
                    break
            else:
                return marks.union(part for part in parts if isinstance(part, str))
        return None


_state = lru_cache(maxsize=1 << 14)(_State)


@lru_cache(maxsize=1 << 16)
def _step(state: _State, word: str) -> _State | None:
    threads = [thread for parts, marks in state.threads for thread in _advance(parts, marks, word)]
    return _state(tuple(dict.fromkeys(threads))) if threads else None


class Grammar:
    def __init__(self, rules: Mapping[str, str]) -> None:
        self._rules = rules
        self._parts: dict[str, _Part] = {}
        self._starts: dict[str, _State] = {}

    def match(self, rule: str, words: Sequence[str], start: int) -> tuple[int, Marks] | None:
        """Where the rule's longest match from `start` ends, and its marks."""
        if rule not in self._starts:
            self._starts[rule] = _State((((self._part(f"<{rule}>"),), _NO_MARKS),))
        state, found = self._starts[rule], None
        for at in range(start, min(len(words), start + LONGEST_PHRASE)):
            if (following := _step(state, words[at])) is None:
                break
            state = following
            if state.meaning is not None:
                found = at + 1, state.meaning
        return found

    def _part(self, token: str) -> _Part:
        part: _Part
        if token[0] == "<":
            part = self._group(iter(self._rules[token[1:-1]].translate(_SPACED).split()), "(")
        else:
            part = token[1:] if token[0] == "=" else frozenset(token.split("/"))
        self._parts[token] = part
        return part

    def _group(self, tokens: Iterator[str], bracket: str) -> _Choice:
        options: list[list[_Part]] = [[]]
        for token in tokens:
            if token in self._parts:
                options[-1].append(self._parts[token])
            elif token == "|":
                options.append([])
            elif token in ")]}":
                break
            else:
                options[-1].append(
                    self._group(tokens, token) if token in "([{" else self._part(token)
                )
        return _Choice([tuple(option) for option in options if option], bracket)
