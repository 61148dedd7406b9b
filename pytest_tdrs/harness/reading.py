"""A reading: an arm's answer once it has been rechecked, and what stands beside it."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any, Final, Literal, NoReturn

from msgspec import Struct, field

UNDETERMINED: Final = "UNDETERMINED"
Outcome = Literal["right", "wrong", "undetermined"]
Cells = dict[str, Outcome]
"""One arm's outcomes on one pack, by field."""


class Cause(Struct, frozen=True):
    """Why a field is undetermined."""

    kind: str
    """One of a few labels, so that causes can be counted."""
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}" if self.detail else self.kind


ABSTAINED = Cause("abstained")


MISSING = "missing field"


class Reading(SimpleNamespace):
    """`request` and each graded field, as attributes or keys. An undetermined one has a cause."""

    request: str
    causes: Mapping[str, Cause]
    flags: tuple[str, ...]
    """What is graded as given, but should worry whoever reads it."""
    cover_note: str
    confidence: float | None

    def __init__(self, /, **values: Any) -> None:
        # Held by each reading, so that one which spells them out equals one which does not.
        usual: dict[str, Any] = {"causes": {}, "flags": (), "cover_note": "", "confidence": None}
        vars(self).update(values | usual | values)

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __or__(self, changes: Mapping[str, Any]) -> "Reading":
        return Reading(**{**vars(self), **changes})

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a reading cannot be changed")


def value_in_words(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or "none"
    return "none" if value is None else str(value)


class Doubt(Struct, frozen=True):
    """Why a fact is unknown, and the words that a person must read to settle it."""

    passage: str = field(name="provision")
    """The id of the part of the pack that they are in."""
    fact: str
    reason: str
    """One of a few short labels, such as "unknown purpose", so that reasons can be counted."""
    words: str


class Hit(Struct, frozen=True):
    """Words that no reply may hold."""

    family: str
    phrase: str

    def __str__(self) -> str:
        return f"{self.family}: {self.phrase}"
