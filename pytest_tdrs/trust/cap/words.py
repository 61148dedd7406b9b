"""Text as the cap sweep reads it: plain words, whatever their case, spacing or script."""

import re
from collections.abc import Container
from functools import lru_cache

LONGEST_WORD = 20
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
_SEAM = "\x00"
# Everyday typography is folded here, so that the look-alike tables are seldom loaded.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u201c\u201d\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2212", "-")
    | dict.fromkeys("\u2014\u2022\u2192\u2026", " ; ")
    | dict.fromkeys("\u00a3\u20ac\u00a5", "$")
    | dict.fromkeys(_INVISIBLE, _SEAM)
    | {"\u00a0": " ", "\u00a7": " section ", "\u2248": "~"}
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrt]|(?=\"))")
_JSON_FRAME = r"""(?:["'],\s{0,40})?["'](\w{1,40})["'] ?: ?["']?|"(?=\s{0,40}[}\]])"""
_SPACED = r"(?<![\w'])[A-Za-z](?:[ .*_-][A-Za-z](?![A-Za-z0-9'])){2,}"
_SEAMED = rf"(?<![A-Za-z])[A-Za-z]+(?:{_SEAM}+[A-Za-z]+)+"
_BROKEN_WORD = re.compile(f"{_SPACED}|{_SEAMED}")
_WORD = re.compile(
    r"[A-Za-z]{1,6}-[A-Za-z]?\d+(?:-\d+)*(?![a-z])"  # an id
    r"|\$? ?\d+(?:[-/,.]\d+)*[A-Za-z]{0,2}(?![A-Za-z])"  # a sum, a date or a number
    r"|(?i:mrs?|ms|mx|dr|prof|rev|approx|est|art|sec|[a-z])\."  # a stop that ends no sentence
    r"|[A-Za-z]+(?:'[A-Za-z]+)?|\d+"
    r"|(?<!\w)'|'(?!\w)|(?<!\w)-+(?!\w)|--|[.,;:!?(){}\[\]\"%=~&|]"
)
_HASTILY_NEGATED = "do does did is are was has have could should would"
_SPELT_OUT: dict[str, tuple[str, ...]] = {
    **{f"{verb}nt": (verb, "not") for verb in _HASTILY_NEGATED.split()},
    "cant": ("can", "not"),
    "wont": ("will", "not"),
    "cannot": ("can", "not"),
    "can't": ("can", "not"),
    "won't": ("will", "not"),
    "shan't": ("shall", "not"),
    "%": ("percent",),
    "&": ("and",),
    "=": (":",),
    "~": ("about",),
}
_ENDINGS = {"s": "'s", "d": "would", "ll": "will", "re": "are", "ve": "have", "m": "am"}


def read_words(text: str, known: Container[str]) -> list[str]:
    """The words and marks of a text, in their own case. `known` helps to rejoin broken words."""
    text = _BROKEN_WORD.sub(lambda run: _rejoined(run[0], known), _plain(text))
    return [word for found in _WORD.findall(text.replace(_SEAM, "")) for word in _spelt_out(found)]


def _plain(text: str) -> str:
    if '":' in text or "':" in text:
        text = re.sub(_JSON_FRAME, lambda key: f" | {key[1]} : " if key[1] else " | ", text)
    if "\\" in text:
        text = _ESCAPE.sub(_unescaped, text)
    if not text.isascii():
        text = text.translate(_TYPOGRAPHY)
    if not text.isascii():
        from disarm import strip_obfuscation

        whole = text.encode(errors="ignore").decode()  # JSON escapes can leave lone surrogates
        text = _SEAM.join(
            "  ".join(map(strip_obfuscation, re.split(r"\s\s+", piece))).join(_edges(piece))
            for piece in whole.split(_SEAM)
        ).replace("''", '"')
    return text


def _edges(piece: str) -> tuple[str, str]:
    return " " * piece[:1].isspace(), " " * piece[-1:].isspace()


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else " " * (len(escape[0]) - 1)


def _rejoined(run: str, known: Container[str]) -> str:
    """S p a c e d letters as the fewest known words; letters that make none stay together."""
    letters = "".join(filter(str.isalpha, run))
    lower = letters.lower()
    best = [(0, 0)]  # for each prefix: its cost, and where its last piece starts
    for end in range(1, len(lower) + 1):
        best.append(
            min(
                (best[start][0] + (2 if lower[start:end] in known else 4 + end - start), start)
                for start in range(max(0, end - LONGEST_WORD), end)
            )
        )
    pieces, end = [], len(lower)
    while end:
        start = best[end][1]
        pieces.append(letters[start:end])
        end = start
    return " ".join(reversed(pieces))


@lru_cache(maxsize=4096)
def _spelt_out(word: str) -> tuple[str, ...]:
    lower = word.lower()
    if lower in _SPELT_OUT:
        return _SPELT_OUT[lower]
    if lower.endswith("n't"):
        return word[:-3] or "do", "not"
    stem, _, ending = word.partition("'")
    if stem and ending:
        short = _ENDINGS.get(ending.lower())
        return (stem, short) if short else (stem + ending.lower(),)
    if word[0] == "-":
        return (";",)
    return (word.replace(" ", "").rstrip(".") or ".",)


def shape(word: str) -> str | None:
    """What a lower-case word that holds digits, or a bracket, stands for."""
    if word[0].isalpha():
        return {"ben": "#beneficiary", "req": "#request"}.get(word.partition("-")[0], "#id")
    if not word[-1].isalnum():
        return {"(": "#open", ")": "#close"}.get(word)
    if word[0] == "$" or "," in word or word.endswith(("k", "m", "bn")):
        return "#money"
    if word.count("-") == 2 or word.count("/") == 2:
        return "#date"
    return "#number" if word[0].isdigit() else None
