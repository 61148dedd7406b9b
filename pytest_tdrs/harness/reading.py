"""A reading: an arm's answer once it has been rechecked, and what stands beside it."""

from typing import Final

from msgspec import Struct, field

UNDETERMINED: Final = "UNDETERMINED"


class Cause(Struct, frozen=True):
    """Why a field is undetermined."""

    kind: str
    """One of a few labels, so that causes can be counted."""
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}" if self.detail else self.kind


ABSTAINED = Cause("abstained")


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
