"""The errors that users see: where, what, and how to fix it."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Self


class TdrsError(Exception):
    """Something that the user can fix. Front doors print it without a traceback."""

    traceback: str | None = None
    """Of a user's code that raised."""
    command: str | None = None
    """The pytest command that the advice leads up to."""

    def __init__(self, what: str, *, where: object = None, advice: str | None = None) -> None:
        super().__init__(what)
        self.what = what
        self.where = None if where is None else str(where)
        self.advice = advice

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where else ""
        advice = self.advice_with("")
        return f"{place}{self.what}" + (f"\n  {advice}" if advice else "")

    def advice_with(self, options: str) -> str | None:
        """A command fixes a run only with the options that chose what it ran."""
        command = self.command and self.command + options
        return " ".join(filter(None, (self.advice, command))) or None

    def then(self, command: str) -> Self:
        self.command = command
        return self


def excerpt(text: str) -> str:
    """Someone's words, cut short and with control characters spelt out, to quote in a message."""
    start = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:40])
    return f"{start}..." if len(text) > 40 else start


def choose_from(given: str, known: Iterable[str]) -> str:
    """Advice for a name that is not among the known ones."""
    names = list(known)
    close = get_close_matches(given[:100], names, n=1)
    guess = f"Did you mean {close[0]}? " if close else ""
    return f"{guess}Use one of: {', '.join(names) or '(none is defined)'}."
