"""What a file's reader hands on, whatever the file's format."""

from msgspec import Struct


class ExtractedLine(Struct, frozen=True):
    text: str
    new_paragraph: bool = True
    """Whether the file says so, or white space sets the line apart."""
    footnotes: tuple[str, ...] = ()
    indent: float = 0
    after_short_line: bool = False


class Extract(Struct):
    lines: list[ExtractedLine] = []
    notices: list[str] = []
    """What was left out or is in doubt, for a person to check."""


def footnote_mark(number: object) -> str:
    """Bare, a mark would turn $500 into $5001."""
    return f"[note {number}]"
