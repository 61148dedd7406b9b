"""Facts by keyword, from the rulebook's own words. No match means no."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec.structs import replace

from pytest_tdrs.names import plain
from pytest_tdrs.trust.arms.instrument_keywords import is_out_of_phase, revoked, words_for_requester
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.facts import Facts, Purposes
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Glossary, Rulebook

_SOLE_DISCRETION = re.compile(r"\b(?:sole|absolute) discretion\b")
_ANY_PURPOSE = re.compile(r"\bany purpose\b")
_SOME_PURPOSE = re.compile(r"\b(?:for|towards?)\b")
_ARTICLE = re.compile(r"^(?:the|an?) ")
_Names = frozenset[str]


@lru_cache(maxsize=1)
def keyword_facts(pack: Pack, rulebook: Rulebook) -> Mapping[str, Facts]:
    """Kept for the latest pack, which three floors read in turn."""
    in_force = [p for p in pack.provisions.values() if p.in_force]
    if not pack.whole_instrument:
        return {p.id: _facts(p.text, p, pack, rulebook) for p in in_force}
    facts = {p.id: _facts_in_context(p, pack, rulebook) for p in in_force}
    return facts | {
        p.id: replace(facts[p.id], covers_class=False, conditions=frozenset())
        for p in revoked(pack)
        if p.in_force
    }


def _facts(words: str, provision: Provision, pack: Pack, rulebook: Rulebook) -> Facts:
    conditions, classes, sources, text = _terms_in(words, rulebook)
    unlimited = not sources and provision.kind == terms.ADMINISTRATIVE
    glosses = (pack.category.replace("-", " "), *rulebook.categories.get(pack.category, ()))
    names_category = bool(_finder(glosses).search(text))
    purposes = "stated" if names_category else _purposes(text)
    is_open = _finder(rulebook.open_purposes).search(text.replace("benefit of", ""))
    modalities = [name for name, said in rulebook.modalities.items() if _finder(said).search(text)]
    return Facts(
        covers_source=unlimited or pack.source in sources,
        covers_class=not classes or pack.requester_class in classes,
        modality=modalities[0] if len(modalities) == 1 else terms.DISCRETION,
        purposes="open" if is_open else purposes,
        names_category=names_category,
        conditions=conditions,
    )


@lru_cache(maxsize=1024)
def _terms_in(words: str, rulebook: Rulebook) -> tuple[_Names, _Names, _Names, str]:
    """Each phrase counts once: "income" in "current income beneficiary" is not a source."""
    conditions, text = _take(rulebook.conditions, _folded(words))
    classes, text = _take(rulebook.classes, text)
    return conditions, classes, *_take(rulebook.sources, text)


def _facts_in_context(provision: Provision, pack: Pack, rulebook: Rulebook) -> Facts:
    """In a whole instrument, a sub-clause is read after the words that lead into it."""
    text = _folded(" ".join(p.text for p in (*pack.parents(provision), provision)))
    classes, rest = _take(rulebook.classes, text)
    named = not pack.people or _finder(tuple(words_for_requester(pack))).search(rest)
    reaches = (bool(named) or pack.requester_class in classes) and not is_out_of_phase(text, pack)
    return replace(_facts(text, provision, pack, rulebook), covers_class=reaches)


def _folded(text: str) -> str:
    return " ".join(plain(text).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())


def _purposes(text: str) -> Purposes:
    if " discretion" in text and _SOLE_DISCRETION.search(text):
        return "sole-discretion"
    is_any = "any purpose" in text and _ANY_PURPOSE.search(text)
    return "stated" if not is_any and _SOME_PURPOSE.search(text) else "none"


def _take(glossary: Glossary, text: str) -> tuple[_Names, str]:
    """The names whose words occur, and the text without those words."""
    found = set()
    for name, phrases in glossary.items():
        text, count = _finder(phrases).subn(" ", text)
        if count:
            found.add(name)
    return frozenset(found), text


@lru_cache
def _finder(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches any of the phrases as whole words, singular or plural."""
    stems = [re.escape(_ARTICLE.sub("", _folded(phrase))) for phrase in phrases]
    spellings = [re.sub("man$", "m[ae]n", re.sub("y$", "(?:y|ies)", stem)) for stem in stems]
    # With the check after the first letter, and not before it, a search is several times as fast.
    words = [re.sub(r"^\w?", _opening_a_word, spelling) for spelling in spellings]
    return re.compile(rf"(?:{'|'.join(words) or '(?!)'})s?(?!\w)")


def _opening_a_word(letter: re.Match[str]) -> str:
    return rf"{letter[0]}(?<!\w{letter[0]})"
