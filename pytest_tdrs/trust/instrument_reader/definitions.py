"""The terms that an instrument defines, and where it uses them."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from pytest_tdrs.trust.instrument_reader.outline import straight
from pytest_tdrs.trust.instrument_reader.people import People
from pytest_tdrs.trust.instrument_reader.words import finder, has
from pytest_tdrs.trust.standard.pack import Provision

_TERM = r"[\"'](?P<term>\w[^\".;]{0,50}?)[,.]?[\"'](?!\w)"
_VERB = rf"(?:shall )?(?P<verb>{finder('defines').pattern})"
_MEANS = re.compile(rf"(?<!\w){_TERM}(?=[^.;]{{0,60}}? {_VERB})")
_NAME = r"(?P<term>[A-Z][\w-]*(?: [A-Z][\w-]*){0,3})"
_UNQUOTED = re.compile(rf"\b{_NAME},? (?:(?:of|in) [\w ]{{1,30}},? )?(?:shall )?(?P<verb>means?)\b")
_STATED = re.compile(rf"(?:[Tt]he |(?=\w+ [A-Z])){_NAME}(?::| is| are) (?=the |my |[A-Z])")
_CALLED = re.compile(rf"(?:\(|called |referred to as |known as |(?<=\" )or )[\w ]{{0,25}}{_TERM}")
_WORD = re.compile(r"[\w-]+")
_LONGEST_TERM = 5  # In words.
_LONGEST_MEANING = 600  # In characters. With the depth, it keeps the work linear.
_DEPTH = 3
_MOST_TERMS = 12


class Definition(Struct, frozen=True):
    term: str
    provision: Provision
    sentence: str
    meaning: str
    is_whole: bool
    """Whether it gives the whole meaning, or only adds to the usual one."""


class Definitions:
    def __init__(self, sentences: Iterable[tuple[Provision, str]], people: People) -> None:
        """Of two definitions of a term, the one in the same article wins, or else the first."""
        self._people = people
        self._by_term: dict[str, dict[str, Definition]] = {}
        for provision, sentence in sentences:
            for definition in _defined_in(provision, sentence):
                key = _key(re.sub(r"(?i)^(?:the|my|an?) ", "", definition.term))
                if not finder("office", "settlor").fullmatch(key):
                    scopes = self._by_term.setdefault(key, {"": definition})
                    scopes.setdefault(_article(provision), definition)

    def spelled_out(self, text: str, where: Provision) -> tuple[str, list[Definition]]:
        """The marked text with each term's meaning in brackets, and the definitions used."""
        used: dict[str, Definition] = {}
        spelled = self._spell(straight(text), _article(where), used, _DEPTH)
        return self._people.marked(spelled), list(used.values())

    def _spell(self, text: str, article: str, used: dict[str, Definition], depth: int) -> str:
        pieces, done = [], 0
        for start, end, definition in self._uses(text, article) if depth else ():
            if len(used) >= _MOST_TERMS:
                return f"{text} unless etcetera"
            if definition.meaning == text:
                continue
            is_new, used[definition.term] = definition.term not in used, definition
            meaning = self._spell(definition.meaning, article, used, depth - 1 if is_new else 0)
            before = re.sub(r"(?i)\b(?:my|the|the \w+'s) $", "", text[done:start])
            # "Support" with a capital is a term. Without one, it may be only a word.
            is_doubtful = text[start:end].islower() and not definition.term.islower()
            if has(definition.term.lower().split()[-1], "property"):
                pieces.append(text[done:end])
            elif definition.is_whole and (person := self._people.one_person(meaning)):
                pieces.append(before + person)
            else:
                kept = before if definition.is_whole and not is_doubtful else text[done:end]
                pieces.append(f"{kept} ({meaning}{' perhaps' * is_doubtful})")
            done = end
        return "".join(pieces) + text[done:]

    def _uses(self, text: str, article: str) -> Iterator[tuple[int, int, Definition]]:
        words, done = list(_WORD.finditer(text)), 0
        for index, first in enumerate(words):
            for last in reversed(words[index : index + _LONGEST_TERM]):
                phrase = text[first.start() : last.end()]
                if first.start() >= done and (scopes := self._by_term.get(_key(phrase))):
                    yield first.start(), (done := last.end()), scopes.get(article, scopes[""])


def _key(term: str) -> str:
    return re.sub(r"ies$", "y", term.lower().strip()).removesuffix("s").removesuffix("ren")


def _article(provision: Provision) -> str:
    return re.split(r"[.(]", provision.id)[0]


def _defined_in(provision: Provision, sentence: str) -> Iterator[Definition]:
    text = straight(sentence)
    found = [*_MEANS.finditer(text), *_UNQUOTED.finditer(text)]
    for match, following in zip(found, [*found[1:], None], strict=False):
        start = match.end("verb")
        if has(text[start : start + 20], "revokes", "changes"):
            continue
        end = following.start() if following and following.start() > start else len(text)
        is_whole = match["verb"].startswith(("mean", "refer", "is", "are"))
        meaning = text[start if is_whole else match.start("verb") : end][:_LONGEST_MEANING]
        yield Definition(match["term"].strip(), provision, sentence, meaning, is_whole)
    if not found and (stated := _STATED.match(text)):
        meaning = f"{text[stated.end() :][:_LONGEST_MEANING]} perhaps"
        yield Definition(stated["term"], provision, sentence, meaning, is_whole=False)
    for match in _CALLED.finditer(text):
        before = text[max(0, match.start() - 80) : match.start()]
        meaning = re.split(r"\) |; | (?:to|for|between|by) ", before)[-1]
        yield Definition(match["term"], provision, sentence, meaning, is_whole=True)
