"""Seeded draws that are the same on every Python version."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from pytest_tdrs import files

T = TypeVar("T")


class SeededRandom:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, *seed: object) -> None:
        self._random = Random(int(files.digest("/".join(map(str, seed))), 16)).random
        self._drawn: set[str] = set()

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def between(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def fresh(self, options: Sequence[str]) -> str:
        """An option that this has not yet drawn, while there is one."""
        drawn = self.pick([option for option in options if option not in self._drawn] or options)
        self._drawn.add(drawn)
        return drawn

    def identifier(self, prefix: str, digits: int) -> str:
        """The prefix and random digits, never the same twice."""
        while (drawn := f"{prefix}{self.between(0, 10**digits - 1):0{digits}}") in self._drawn:
            pass
        self._drawn.add(drawn)
        return drawn
