"""Numbers as drafters spell them: IV, d, Four and Fourth."""

from roman_numerals import RomanNumeral

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENDINGS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
    "ty": "tieth",
    "": "th",
}


def _ordinal(cardinal: str) -> str:
    ending = next(filter(cardinal.endswith, _ENDINGS))
    return cardinal.removesuffix(ending) + _ENDINGS[ending]


# Each list starts at one.
CARDINALS = _SMALL.split() + [
    f"{tens}-{unit}".rstrip("-") for tens in _TENS.split() for unit in ["", *_SMALL.split()[:9]]
]
ORDINALS = [_ordinal(cardinal) for cardinal in CARDINALS]
ROMANS = [RomanNumeral(number).to_lowercase() for number in range(1, 400)]
LETTERS = [letter * times for times in range(1, 9) for letter in "abcdefghijklmnopqrstuvwxyz"]
