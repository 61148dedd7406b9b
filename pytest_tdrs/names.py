"""Ids and names, which mean the same however a word processor has spelt them."""

import re
import unicodedata
from functools import lru_cache

_DASHES = "\u2010-\u2015\u2212"
_INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufeff"
_DASH = re.compile(f"[{_DASHES}]")
_UNSEEN = re.compile(f"[{_INVISIBLE}]")

ID_IN_PROSE = re.compile(rf"\w+(?:[-./{_DASHES}{_INVISIBLE}]+\w+)*")


def plain(text: str) -> str:
    """With ordinary letters, spaces and hyphens, and without invisible marks."""
    if text.isascii():
        return text
    return _DASH.sub("-", _UNSEEN.sub("", unicodedata.normalize("NFKC", text)))


@lru_cache(maxsize=1024)
def as_term(text: str) -> str:
    """The form in which ids and vocabulary are compared."""
    return plain(text).strip().upper()


def as_name(text: str) -> str:
    """A name from an open list, so that "Medical care" is MEDICAL-CARE."""
    return "-".join(as_term(text).split())
