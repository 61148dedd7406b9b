"""The lists in words.toml, as patterns."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

TABLES = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def listed(name: str, table: str = "lists") -> list[str]:
    return [" ".join(phrase.split()) for phrase in TABLES[table].get(name, "").split(",") if phrase]


@lru_cache(maxsize=256)
def _finder(phrases: frozenset[str]) -> re.Pattern[str]:
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    either = "|".join(re.escape(phrase.lower()).replace(r"\*", r"\w*") for phrase in longest_first)
    return re.compile(rf"(?<![\w-])(?:{either or '(?!)'})(?![\w-])")


def finder_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Finds any of the phrases in lower-case text."""
    return _finder(frozenset(phrases))


@cache
def finder(*names: str) -> re.Pattern[str]:
    return finder_of(phrase for name in names for phrase in listed(name))


def has(text: str, *names: str) -> bool:
    return finder(*names).search(text) is not None


def _numbers() -> dict[str, int]:
    values = {word: n for name in ("units", "ordinals") for n, word in enumerate(listed(name), 1)}
    for tens, word in enumerate(listed("tens"), 2):
        small = {unit: 10 * tens + n for unit, n in values.items() if n < 10}
        values |= {word: 10 * tens} | {
            word + gap + unit: small[unit] for unit in small for gap in "- "
        }
    return values


NUMBERS = _numbers()
NUMBER = "|".join(sorted(NUMBERS, key=len, reverse=True))
