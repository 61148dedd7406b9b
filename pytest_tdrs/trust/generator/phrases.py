"""The phrase library, typed."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

Phrases = tuple[str, ...]


class Category(Struct, frozen=True):
    apart: Phrases
    needs: Phrases
    plain: Phrases
    oblique: Phrases


class Library(Struct, frozen=True):
    grant: dict[str, Phrases]
    modals: dict[str, Phrases]
    sources: dict[str, Phrases]
    holders: dict[str, Phrases]
    conditions: dict[str, Phrases]
    administration: dict[str, Phrases]
    purpose: dict[str, Phrases]
    request: dict[str, Phrases]
    memo: dict[str, Phrases]
    categories: dict[str, Category]


@cache
def library() -> Library:
    return msgspec.toml.decode(Path(__file__).with_name("phrases.toml").read_bytes(), type=Library)
