"""Dates as packs print them."""

import re
from datetime import date
from functools import lru_cache

from pytest_tdrs.errors import excerpt

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {"sept": 9} | {
    spelling: number
    for number, month in enumerate(_MONTHS.split(), start=1)
    for spelling in (month, month[:3])
}
_MONTH = rf"(?:{'|'.join(_MONTH_NUMBERS)})\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"

# The spellings that hold spaces, which a table row must not be split inside.
SPELT_OUT = rf"{_DAY} {_MONTH},? \d{{4}}|{_MONTH} {_DAY},? \d{{4}}"


@lru_cache(maxsize=4096)
def parse_date(text: str) -> date:
    """The one date that `text` can mean. Raises ValueError with the cause."""
    readings = set()
    for year, month, day in _readings(text):
        try:
            readings.add(date(year, month, day))
        except ValueError:
            continue
    if len(readings) > 1:
        first, second = sorted(readings)
        raise ValueError(f"the date {text} is ambiguous: it could be {first} or {second}")
    if not readings:
        raise ValueError(f"{excerpt(text)} is not a date with a day, a month and a four-digit year")
    return readings.pop()


def _readings(text: str) -> list[tuple[int, int, int]]:
    if found := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text):
        return [(int(found[1]), int(found[2]), int(found[3]))]
    if found := re.fullmatch(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})", text):
        first, second, year = map(int, found.groups())
        return [(year, first, second), (year, second, first)]
    for pattern in (
        rf"(?P<day>{_DAY})[ -](?P<month>{_MONTH}),?[ -](?P<year>\d{{4}})",
        rf"(?P<month>{_MONTH}) (?P<day>{_DAY}),? (?P<year>\d{{4}})",
    ):
        if found := re.fullmatch(pattern, text.lower()):
            month = _MONTH_NUMBERS[found["month"].rstrip(".")]
            return [(int(found["year"]), month, int(found["day"].rstrip("stndrh")))]
    return []
