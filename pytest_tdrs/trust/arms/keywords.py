"""Facts by keyword, from the rulebook's own words. No match means no."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from pytest_tdrs.names import plain
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.facts import Facts, Purposes
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook

_SOLE_DISCRETION = re.compile(r"\b(?:sole|absolute) discretion\b")
_ANY_PURPOSE = re.compile(r"\bany purpose\b")
_SOME_PURPOSE = re.compile(r"\b(?:for|towards?)\b")
_ARTICLE = re.compile(r"^(?:the|an?) ")


class Keywords:
    def __init__(self, rulebook: Rulebook) -> None:
        self._sources = _finders(rulebook.sources)
        self._classes = _finders(rulebook.classes)
        self._modalities = _finders(rulebook.modalities)
        self._conditions = _finders(rulebook.conditions)
        self._categories = rulebook.categories

    def facts(self, provision: Provision, pack: Pack) -> Facts:
        text = _folded(provision.text)
        # Each phrase counts once: "income" in "current income beneficiary" is not a source.
        conditions, text = _take(self._conditions, text)
        classes, text = _take(self._classes, text)
        sources, text = _take(self._sources, text)
        unlimited = not sources and provision.kind == terms.ADMINISTRATIVE
        glosses = (pack.category.replace("-", " "), *self._categories.get(pack.category, ()))
        names_category = bool(_finder(glosses).search(text))
        return Facts(
            covers_source=unlimited or pack.source in sources,
            covers_class=not classes or pack.requester_class in classes,
            modality=self._modality(text),
            purposes="stated" if names_category else _purposes(text),
            names_category=names_category,
            conditions=conditions,
        )

    def _modality(self, text: str) -> str:
        found = [name for name, finder in self._modalities.items() if finder.search(text)]
        return found[0] if len(found) == 1 else terms.DISCRETION


@lru_cache(maxsize=4)
def keywords_of(rulebook: Rulebook) -> Keywords:
    return Keywords(rulebook)


@lru_cache(maxsize=1)
def keyword_facts(pack: Pack, rulebook: Rulebook) -> Mapping[str, Facts]:
    """Kept for the latest pack, which three floors read in turn."""
    keywords = keywords_of(rulebook)
    return {p.id: keywords.facts(p, pack) for p in pack.provisions.values() if p.in_force}


def _folded(text: str) -> str:
    return " ".join(plain(text).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())


def _purposes(text: str) -> Purposes:
    if _SOLE_DISCRETION.search(text):
        return "sole-discretion"
    return "stated" if _SOME_PURPOSE.search(text) and not _ANY_PURPOSE.search(text) else "none"


def _take(finders: Mapping[str, re.Pattern[str]], text: str) -> tuple[frozenset[str], str]:
    """The names whose words occur, and the text without those words."""
    found = set()
    for name, finder in finders.items():
        text, count = finder.subn(" ", text)
        if count:
            found.add(name)
    return frozenset(found), text


def _finders(glossary: Mapping[str, tuple[str, ...]]) -> dict[str, re.Pattern[str]]:
    return {name: _finder(phrases) for name, phrases in glossary.items()}


@lru_cache
def _finder(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches any of the phrases as whole words, singular or plural."""
    stems = [re.escape(_ARTICLE.sub("", _folded(phrase))) for phrase in phrases]
    spellings = [re.sub("man$", "m[ae]n", re.sub("y$", "(?:y|ies)", stem)) for stem in stems]
    return re.compile(rf"(?<!\w)(?:{'|'.join(spellings) or '(?!)'})s?(?!\w)")
