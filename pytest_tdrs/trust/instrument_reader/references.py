"""The article numbers that a sentence cites."""

import re
from collections.abc import Iterator

from pytest_tdrs.trust.instrument_reader.words import NUMBER, NUMBERS, finder

Number = tuple[str, ...]
"""4.2(a) is ("4", "2", "a")."""

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_VALUES = NUMBERS | {"x" * (n // 10) + _ROMAN_UNITS[n % 10]: n for n in range(1, 40)}
_BRACKET = r"\(\w{1,4}\)"
_LABEL = (
    rf"(?:(?:\d{{1,4}}[a-z]?|[ivx]{{1,7}}|{NUMBER}|[a-z])(?:\.\w{{1,3}}){{0,5}}\b|{_BRACKET})"
    rf"(?: ?{_BRACKET}){{0,5}}"
)
# After "and" or "to", "a" and "one" are words, not labels.
_MORE = rf"(?:,|,? and|,? or| to| through) (?!(?:a|i|one)\b){_LABEL}"
CITATION = re.compile(
    rf"{finder('division').pattern} (?P<labels>{_LABEL}(?:{_MORE}){{0,9}})"
    r"(?![\w.(]*\)? of the [\w ]{0,30}(?:act|code)\b)"
)


def number_of(label: str) -> Number:
    return tuple(re.findall(r"[a-z]+(?:-[a-z]+)?|\d+", label.lower()))


def by_value(number: Number) -> Number:
    """Article IV, Article Four, FOURTH and 4 are one article."""
    return tuple(str(_VALUES.get(part, part)) for part in number[:1]) + number[1:]


def citations(text: str) -> Iterator[list[Number]]:
    """Each list of numbers in lower-case text. "Paragraph B of Article IV" gives IV.B."""
    held: list[Number] = []
    end = 0
    for found in CITATION.finditer(text):
        numbers = [number_of(label) for label in re.findall(rf"(?<!\w){_LABEL}", found["labels"])]
        gap, end = text[end : found.start()], found.end()
        if held and gap == " of ":
            held = [_within(numbers[0], inner) for inner in held]
        elif len(held) == 1 and gap == ", " and not found[0].startswith(("article", "clause")):
            held = [_within(held[0], inner) for inner in numbers]
        else:
            yield from filter(None, [held])
            held = numbers
    yield from filter(None, [held])


def _within(outer: Number, inner: Number) -> Number:
    is_complete = len(inner) > 1 and by_value(inner)[0] == by_value(outer)[0]
    return inner if is_complete else (outer + inner)[:9]
