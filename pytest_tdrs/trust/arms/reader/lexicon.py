"""The reader's vocabulary files, joined with the words of one rulebook."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from pytest_tdrs.trust.arms.reader.words import Words, forms, tags_of
from pytest_tdrs.trust.patterns import Grammar, Marks
from pytest_tdrs.trust.standard.rulebook import Rulebook, shipped_rulebook

UNKNOWN: Marks = frozenset({"unknown"})
_NEVER = "-"  # No word is a hyphen, so this pattern matches nothing.
_VOCABULARY = Path(__file__).with_name("vocabulary")


class _VocabularyFile(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    rules: dict[str, str] = {}
    """Patterns, by name."""
    words: dict[str, str] = {}
    """Single words, by the mark that they carry."""


@cache
def _vocabulary(name: str) -> _VocabularyFile:
    return msgspec.toml.decode((_VOCABULARY / f"{name}.toml").read_bytes(), type=_VocabularyFile)


class WordList:
    def __init__(self, *names: str) -> None:
        self._marks: dict[str, Marks] = {}
        for name in names:
            for mark, words in _vocabulary(name).words.items():
                marks = frozenset({mark})
                listed = dict.fromkeys(words.split(), marks)
                for word in listed.keys() & self._marks.keys():
                    listed[word] = self._marks[word] | marks
                self._marks |= listed

    def marks(self, word: str) -> Marks:
        for form in forms(word):
            if form in self._marks:
                return self._marks[form] | self._marks.get(f"{form}~", frozenset())
        return UNKNOWN

    def has_verb(self, word: str) -> bool:
        return f"{word}~" in self._marks

    def every_mark(self, word: str) -> set[str]:
        """The marks of all the word's forms, and not only of the closest."""
        return {mark for form in forms(word) for mark in self._marks.get(form, ())}


def valued(marks: Iterable[str], *kinds: str) -> set[str]:
    """The values of marks such as `source:INCOME`."""
    pairs = (mark.split(":", 1) for mark in marks if ":" in mark)
    return {value for kind, value in pairs if kind in kinds}


class Lexicon:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.words = WordList("categories", "general")
        shipped = shipped_rulebook()
        self.has_own_conditions = rulebook.conditions != shipped.conditions
        self._rules = {
            "own-source": _alternatives(rulebook.sources, "source"),
            "own-class": _alternatives(_added(rulebook.classes, shipped.classes), "class"),
            "own-modal": _alternatives(_added(rulebook.modalities, shipped.modalities), "modal"),
            "own-condition": _alternatives(rulebook.conditions, "needs"),
        }
        for name in ("grants", "conditions", "idioms", "administration"):
            self._rules |= _vocabulary(name).rules
        self._own_categories = _added(rulebook.categories, shipped.categories)
        for name in rulebook.categories.keys() - shipped.categories.keys():
            self._own_categories[name] = (name, *rulebook.categories[name])
        self.grammar = lru_cache(maxsize=16)(self._grammar)

    @cached_property
    def housekeeping(self) -> WordList:
        return WordList("administration")

    @cached_property
    def acts(self) -> WordList:
        return WordList("administration", "acts")

    @cached_property
    def circumstances(self) -> WordList:
        return WordList("circumstances")

    def all_marks(self, word: str) -> Marks:
        """What a word may mean, in a purpose or in a condition."""
        return self.words.marks(word) | self.circumstances.every_mark(word)

    def knows(self, category: str) -> bool:
        return category in self.rulebook.categories or category in shipped_rulebook().categories

    def _grammar(self, unlisted: str | None, is_wide: bool) -> Grammar:
        """`unlisted` is a header's category that only its own name can name."""
        categories = self._own_categories | ({unlisted: (unlisted,)} if unlisted else {})
        lines = [
            f"{_literal(gloss)} =names:{_mark(name)} "
            + " ".join(f"=overlaps:{other}" for other in sorted(self._suggested_by([gloss])))
            for name, glosses in categories.items()
            for gloss in glosses
        ]
        rules = self._rules | {"own-category": "\n".join(lines) or _NEVER}
        # A wide rule adds alternatives to the rule of the same name.
        for path in sorted(_VOCABULARY.glob("wide/*.toml")) if is_wide else ():
            for rule, more in _vocabulary(f"wide/{path.stem}").rules.items():
                rules[rule] = f"{rules.get(rule, '')}\n{more}"
        return Grammar(rules, tags_of)

    def neighbours(self, category: str) -> set[str] | None:
        """The categories whose words may also name this one. None if any may."""
        if not self.knows(category):
            return None
        glosses = self._own_categories.get(category, ())
        suggested = self._suggested_by(glosses)
        if category in shipped_rulebook().categories:
            return suggested - {category}
        return suggested | {"SUPPORT"} if suggested else None

    def _suggested_by(self, glosses: Iterable[str]) -> set[str]:
        marks = {mark for word in Words(" ".join(glosses)).all for mark in self.words.marks(word)}
        return valued(marks, "names", "overlaps")


@lru_cache(maxsize=4)
def lexicon_of(rulebook: Rulebook) -> Lexicon:
    return Lexicon(rulebook)


_Glossary = Mapping[str, tuple[str, ...]]


def _added(glossary: _Glossary, shipped: _Glossary) -> dict[str, tuple[str, ...]]:
    return {
        name: added
        for name, glosses in glossary.items()
        if (added := tuple(gloss for gloss in glosses if gloss not in shipped.get(name, ())))
    }


def _alternatives(glossary: _Glossary, kind: str) -> str:
    lines = [f"{_literal(g)} ={kind}:{_mark(name)}" for name in glossary for g in glossary[name]]
    return "\n".join(lines) or _NEVER


def _literal(gloss: str) -> str:
    """A pattern for a user's words, none of which may act as notation."""
    words = Words(gloss).all
    if len(words) > 1 and words[0] in ("a", "an", "the"):
        del words[0]
    return " ".join(_NEVER if word in "[]{}|<=" else word for word in words) or _NEVER


def _mark(name: str) -> str:
    """A name that cannot be a mark is dropped, which leaves its fact unknown."""
    return "?" if any(sign in "()[]{}|" or sign.isspace() for sign in name) else name
