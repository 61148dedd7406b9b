"""A pack: one input of an eval."""

from msgspec import Struct, field

from pytest_tdrs import files
from pytest_tdrs.harness.reading import Reading

PACK_LIMIT = 2 * files.MEGABYTE


# Compared and hashed by identity, so that work on a pack can be cached on it.
class TextPack(Struct, frozen=True, eq=False, kw_only=True):
    """It carries no path, case or family, because arms receive it."""

    request: str
    """Its id, which is its file's name without `.txt`."""
    text: str
    account: str = ""
    """Whose it is, for `local_only_accounts`."""

    def __repr__(self) -> str:
        return f"<Pack {self.request}>"


class Passage(Struct, frozen=True):
    """A part of a pack that an answer can cite. Its words follow the line of its heading."""

    section: str = field(name="document")
    line: int
    last_line: int
    kind: str | None = None
    """None if the pack prints none, or the result is from before it was stored."""


class Section(Struct, frozen=True):
    line: int
    set_aside: str | None
    """Why its passages do not count, or None if they do."""


class Outline(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What reports show of a pack, beside its text."""

    asked: str | None = None
    passages: dict[str, Passage] = field(default_factory=dict, name="provisions")
    sections: dict[str, Section] = field(default_factory=dict, name="documents")
    line: int = 1
    """Where a failure points if it cites no passage."""


class PackRecord(Outline, frozen=True, kw_only=True, omit_defaults=True):
    """A pack in a result. The digests are always there; the rest only if it was measured."""

    path: str
    text_digest: str
    label_digest: str
    case: str | None = None
    families: tuple[str, ...] = ()
    expected: Reading | None = None
    text: str | None = None

    def words_of(self, passage: str) -> str | None:
        if not self.text or not (found := self.passages.get(passage)):
            return None
        return " ".join(" ".join(self.text.split("\n")[found.line : found.last_line]).split())
