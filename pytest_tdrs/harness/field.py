"""A field: one graded question about every pack."""

import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, get_args

from pytest_tdrs.harness.reading import Reading

Role = Literal["keyed", "unkeyed", "derived", "free"]
# These name other parts of a reading, other columns of a key, or other test items.
_TAKEN = (
    *("request", "causes", "flags", "cover_note", "confidence"),
    *("format", "case", "families", "reviewed_by", "prefilled_by"),
    *("cap", "cells", "snapshots"),
)


def check_types(given: object, **wanted: Any) -> None:
    """Most users run no type checker, and a wrong argument would fail far from its cause."""
    for name, kind in wanted.items():
        if not isinstance(value := getattr(given, name), kind):
            usual = (get_args(kind) or [kind])[0].__name__
            raise TypeError(f"`{name}` takes a value of type {usual}, not {value!r:.60}")


@dataclass(frozen=True)
class Field:
    name: str
    question: str
    """For the prompt, for whoever labels, and for the reports."""
    type: Any = str
    """`str`, `int`, `float`, `Decimal`, `bool`, `date`, a `Literal` or a `list`; and `| None`."""
    _: KW_ONLY
    compare_as: Callable[[Any], object] | None = None
    """Two values agree if this makes them equal, as `str.casefold` or `set` might."""
    grade: Callable[[Reading, Reading, Any], bool | str] | None = None
    """In place of comparing. From reading, key and pack: True, or else False or why not."""
    role: Role = "keyed"
    """Arms give a keyed field, which the key holds, and an unkeyed one, which `grade` judges.

    The task's recheck works out a derived field from the others, and a free one from the pack.
    """
    follows: tuple[str, ...] = ()
    """The fields whose misses explain a miss of this one."""
    private: bool = True
    """Whether `confidential` withholds its values."""

    def __post_init__(self) -> None:
        check_types(self, name=str, question=str, follows=tuple | list)
        if self.role not in get_args(Role):
            raise ValueError(f"the role of {self.name} is not one of {', '.join(get_args(Role))}")
        if not re.fullmatch("[a-z][a-z0-9_]*", self.name):
            raise ValueError(f"name the field {self.name!r} in small letters, digits and _")
        if self.name in _TAKEN:
            raise ValueError(f"{self.name} already means something: give the field another name")
        if self.role == "unkeyed" and self.grade is None:
            raise ValueError(f"the key does not hold {self.name}, so give it a grade function")

    def agree(self, one: object, other: object) -> bool:
        if self.compare_as is None or one is None or other is None:
            return one == other
        return self.compare_as(one) == self.compare_as(other)
