"""What may open an article: `ARTICLE IV`, `Section 4.2`, `(a)`, `FIRST:`, `Schedule A`."""

import re

from msgspec import Struct

from pytest_tdrs.dates import SPELT_OUT
from pytest_tdrs.trust.importing.numerals import CARDINALS, LETTERS, ORDINALS, ROMANS

KEYWORD = r"(?:article|section|clause|paragraph|item|part|art\.|sec\.|§)"
DASH = "[-\u2013\u2014]"
_WORD = "|".join(word.replace("-", "[- ]") for word in [*ORDINALS[::-1], *CARDINALS[::-1]])
_ORDINAL = "|".join(word.replace("-", "[- ]") for word in ORDINALS[::-1])
_PART = r"\d{1,3}(?-i:[A-Z]\b)?"
_DIGITS = rf"{_PART}(?:\.{_PART}){{0,5}}"
_STOP = rf"(?:[.:]?\s*{DASH}+(?!\d)|[.:](?!\d|[A-Z]\b))"
_FORMS = {
    "keyword": rf"(?P<keyword>{KEYWORD})(?:\s+(?:the (?={_ORDINAL}))?|(?=\d))"
    rf"(?P<number>{_DIGITS}|[ivxl]+\.\d\d?|{_WORD}|[ivxlc]+|[a-z])"
    rf"(?:{_STOP}|(?=\s|$|\(a\)))\s*(?-i:(?=[^a-z\s,;(]|\([a1i]\)|$))",
    "ordinal": rf"(?P<number>{_ORDINAL})(?:ly| article| clause)?(?:{_STOP}(?=\s|$)|$)",
    "bracket": r"\((?P<number>\d{1,3}|[a-z]{1,5})\)(?=\s|$)",
    "half bracket": r"(?P<number>\d{1,3}|[a-z]{1,4})\)(?=\s|$)",
    "dotted": rf"(?=\d+[A-Z]?\.\d)(?P<number>{_DIGITS})(?:{_STOP})?(?=\s|$|\(a\))"
    r"(?! ?%| per ?cent)",
    "stop": r"(?P<number>\d{1,3}[A-Z]?|[ivxl]+|[a-z])\."
    rf"(?:{DASH}(?=\(1\)|$)|(?=\s|$|\([a1]\)|(?-i:[A-Z][A-Za-z])))",
    "bare": rf"(?!{SPELT_OUT})(?P<number>\d{{1,2}}(?-i:[A-Z])?)(?=\s+(?-i:[A-Z]))",
}
_PATTERNS = {form: re.compile(pattern, re.IGNORECASE) for form, pattern in _FORMS.items()}
_SERIES = {"word": CARDINALS, "ordinal": ORDINALS, "roman": ROMANS, "letter": LETTERS}
_SCHEDULE = re.compile(
    rf"(?:the )?(?:(?P<before>{_ORDINAL}) )?(?P<keyword>schedule|exhibit|appendix|annex(?:ure)?)"
    rf"(?: [\"\u201c]?(?P<after>\d+|[ivx]+|[a-z]|{_WORD})\b[\"\u201d]?)?"
    rf"(?:{_STOP}|\s+(?-i:(?=[A-Z(]|of |to |above ))|$)",
    re.IGNORECASE,
)
TESTIMONIUM = re.compile(
    r"(?i:in (?:witness|testimony)\b|as witness\b|(?:signed|executed),? (?:and delivered |sealed )?"
    r"(?:as a deed|and delivered)|signatures?$|execution$|attestation$)"
    r"|(?:SIGNED|EXECUTED|DATED|Signed|Executed|Dated)\b(?! (?:cop|counterp|receipt))|/s/|_{5}"
    r"|.{0,60} ha(?:s|ve) (?:signed|executed) this |.{0,60}[(\[](?i:seal)[)\]]$"
)


class Numeral(Struct, frozen=True):
    style: tuple[str, str, int]
    """The keyword or punctuation, the kind of numeral, and the count of dotted parts."""
    numbers: tuple[float, ...]
    """An article put in later, such as 4A, is a little more than 4."""


class Label(Struct, frozen=True):
    form: str
    number: str
    printed: str
    rest: str
    numerals: tuple[Numeral, ...]
    """More than one for `(i)`, which is the first numeral and the ninth letter."""

    @property
    def is_bracketed(self) -> bool:
        return self.form.endswith("bracket")


def label_of(text: str) -> Label | None:
    for form, pattern in _PATTERNS.items():
        if found := pattern.match(text):
            number = found["number"].replace(" ", "-").removesuffix(".0")
            mark = found.groupdict().get("keyword", form).lower()
            if numerals := _numerals(number, mark):
                printed = found[0].rstrip(" \t.:-\u2013\u2014")
                return Label(form, number, printed, text[found.end() :].strip(), numerals)
    return None


def _numerals(number: str, mark: str) -> tuple[Numeral, ...]:
    article, dot, section = number.lower().partition(".")
    if dot and article in ROMANS:  # Word's own Section IV.2.
        number = f"{ROMANS.index(article) + 1}.{section}"
    if number[0].isdigit():
        numbers = tuple(
            int(digits) + (LETTERS.index(letter) + 1 if letter else 0) / 32
            for digits, letter in re.findall(r"(\d+)([a-z]?)", number.lower())
        )
        style = (mark if len(numbers) == 1 else "dotted", "digits", len(numbers))
        return (Numeral(style, numbers),)
    return tuple(
        Numeral(
            (mark, kind.upper() if number.isupper() and kind in {"roman", "letter"} else kind, 1),
            (series.index(number.lower()) + 1,),
        )
        for kind, series in _SERIES.items()
        if number.lower() in series
    )


def schedule_of(text: str) -> tuple[str, str] | None:
    """Its name, such as SCHEDULE-A, and the rest of its heading."""
    found = _SCHEDULE.match(text)
    if not found or not text[0].isupper() or len(text) > 120:
        return None
    if re.search(r"\b(?:is|shall|may|lists|sets)\b", text):
        return None
    number = (found["before"] or found["after"] or "").lower()
    if number in ORDINALS:
        number = str(ORDINALS.index(number) + 1)
    name = "-".join(f"{found['keyword']} {number}".upper().split())
    return name, text[found.end() :].strip()


def is_heading(text: str) -> bool:
    """Whether a line may open an article."""
    return bool(label_of(text) or schedule_of(text) or TESTIMONIUM.match(text))
