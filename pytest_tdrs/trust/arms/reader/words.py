"""A provision's text as words, and the forms under which the vocabulary may list a word."""

import re
from functools import lru_cache

_TOKEN = re.compile(
    r"""
      (?P<label> \( (?:[a-z]|[ivx]{2,4}|\d{1,2}) \) )
    | (?P<possessive> ['\u2019]s\b | (?<=s)['\u2019](?!\w) )
    | (?P<money> [$£€]\ ?\d+(?:[,.]\d+)* )
    | (?P<number> \d+(?:[,./]\d+)*(?:st|nd|rd|th)? )
    | (?P<comma> [:()\u2013\u2014] | --+ | (?<=\ )-(?=\ ) )
    | [^\W\d_]+
    | [^\s"'\u2018\u2019\u201c\u201d\u2010\u2011-]
    """,
    re.VERBOSE | re.IGNORECASE,
)
_STANDS_FOR = {"possessive": "'s", "money": "$", "number": "#", "comma": ","}
_SIGNS = {"/": "or", "&": "and", "%": "percent"}


class Words:
    """Lower-case words and punctuation. Hyphens, quotation marks and labels such as (a) go."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._found = [found for found in _TOKEN.finditer(text) if found.lastgroup != "label"]
        self.all = [
            _STANDS_FOR[found.lastgroup] if found.lastgroup else _spelt(found[0])
            for found in self._found
        ]

    def quote(self, start: int, end: int) -> str:
        """The provision's own characters for `all[start:end]`."""
        return self._text[self._found[start].start() : self._found[end - 1].end()]


@lru_cache(maxsize=8192)
def _spelt(word: str) -> str:
    word = word.lower()
    if len(word) > 6:
        word = word.replace("ize", "ise").replace("izing", "ising").replace("izat", "isat")
    return _SIGNS.get(word, word)


@lru_cache(maxsize=8192)
def tags_of(word: str) -> frozenset[str]:
    return frozenset(forms(word))


@lru_cache(maxsize=8192)
def forms(word: str) -> tuple[str, ...]:
    """Closest first: the word, its singular, then each verb (`pay~`) that it could inflect."""
    plain, stems = [word], []
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        plain.append(word[:-1])
        if word.endswith("ies"):
            plain.append(word[:-3] + "y")
        elif word.endswith(("ses", "xes", "hes", "oes")):
            plain.append(word[:-2])
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            stems += [stem + "e", stem]
            if stem[-1] == stem[-2]:
                stems.append(stem[:-1])
            elif stem.endswith("i"):
                stems.append(stem[:-1] + "y")
    return (*plain, *(f"{stem}~" for stem in plain + stems))
