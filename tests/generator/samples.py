"""Generated packs, parsed once for all the tests that read them."""

import re
from functools import cache

from pytest_tdrs.trust.generator.build import DEFAULT_SEED, generate
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook

SEEDS = (DEFAULT_SEED, *range(-1, 23))
_FUNCTION_WORDS = {"the", "and", "for", "into", "with", "out", "this"}


@cache
def parsed(packs=64, seed=DEFAULT_SEED):
    return [
        (planted, parse_pack(planted.text, shipped_rulebook(), where=planted.request))
        for planted in generate(packs, seed)
    ]


def every_sample():
    return [sample for seed in SEEDS for sample in parsed(64, seed)]


def stems(text):
    """Content words, cut short so that "doctor" and "doctors" count as one."""
    words = set(re.findall("[a-z]{3,}", text.lower())) - _FUNCTION_WORDS
    return {word[:5] for word in words}


def glossed_categories(text):
    """The categories whose name, or one of whose glosses, the text uses."""
    return {
        name
        for name, glosses in shipped_rulebook().categories.items()
        if re.search(rf"\b({'|'.join([name.replace('-', ' '), *glosses])})\b", text, re.IGNORECASE)
    }
