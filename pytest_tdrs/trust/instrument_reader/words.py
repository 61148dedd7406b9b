"""The lists and the patterns in words.toml, compiled."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

TABLES = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def listed(name: str, table: str = "lists") -> list[str]:
    return [" ".join(phrase.split()) for phrase in TABLES[table].get(name, "").split(",") if phrase]


def finder_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """Finds any of the phrases in lower-case text."""
    longest_first = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
    either = "|".join(re.escape(phrase.lower()).replace(r"\*", r"\w*") for phrase in longest_first)
    return re.compile(rf"(?<![\w-])(?:{either or '(?!)'})(?![\w-])")


@cache
def finder(*names: str) -> re.Pattern[str]:
    return finder_of(phrase for name in names for phrase in listed(name))


def has(text: str, *names: str) -> bool:
    return finder(*names).search(text) is not None


@cache
def pattern(name: str) -> re.Pattern[str]:
    text = TABLES["patterns"][name].replace("\n", "")
    return re.compile(re.sub(r"\{([a-z_]+)\}", lambda found: finder(found[1]).pattern, text))


NUMBERS = {word: n for name in ("units", "ordinals") for n, word in enumerate(listed(name), 1)}
_ENDINGS = {"": 0} | {gap + word: n for word, n in NUMBERS.items() if n < 10 for gap in "- "}
for _tens, _word in enumerate(listed("tens"), 2):
    NUMBERS |= {_word + ending: 10 * _tens + n for ending, n in _ENDINGS.items()}
NUMBER = "|".join(sorted(NUMBERS, key=len, reverse=True))
