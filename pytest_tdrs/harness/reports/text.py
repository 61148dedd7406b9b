"""Small pieces of wording that the text reports share."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from pytest_tdrs.harness.running.results import ArmScore, Problem

WIDTH = 80
# Controls, and the marks that reorder text on screen.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Packs and models write what they like. A terminal must show it, not obey it."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def wrapped(text: str, lead: str = "", hang: int | None = None) -> list[str]:
    indent = " " * (len(lead) if hang is None else hang)
    return textwrap.wrap(
        printable(text),
        WIDTH,
        initial_indent=lead,
        subsequent_indent=indent,
        break_on_hyphens=False,
    )


def clipped(text: str, width: int) -> str:
    """The two ends of a long text, on one line."""
    text = printable(" ".join(text.split()))
    if len(text) <= width:
        return text
    head = (width - 3) // 2
    return f"{text[: width - 3 - head]}...{text[-head:]}"


def table(headings: Sequence[str], columns: Sequence[Sequence[str]]) -> Iterator[str]:
    """Columns that do not fit go on in another table, so that no name is cut."""
    margin = max(map(len, headings))
    rows: list[str] = []
    for name, *cells in columns:
        width = max(map(len, (name, *cells))) + 2
        if rows and len(rows[0]) + width > WIDTH:
            yield from (*rows, "")
            rows = []
        if margin + width > WIDTH:
            yield from wrapped(name)
            name, width = "", WIDTH - margin
        starts = rows or [heading.ljust(margin) for heading in headings]
        rows = [row + cell.rjust(width) for row, cell in zip(starts, (name, *cells), strict=True)]
    yield from (*rows, "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some_of(names: Sequence[str], most: int = 3) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def dollars(amount: float | None) -> str:
    if amount is None:
        return "not measured"
    return f"${amount:,.4f}" if 0 < amount < 1 else f"${amount:,.2f}"


def arm_title(label: str, score: ArmScore) -> str:
    return f"{label} ({score.guards.model})" if score.guards.model else label


def problem_in_words(problem: Problem) -> str:
    place = f"{problem.places[0]}: " if problem.places else ""
    lines = [place + problem.what]
    if len(problem.places) > 1:
        names = some_of([place.rpartition("/")[2] for place in problem.places])
        lines += wrapped(f"The same in {len(problem.places):,} places: {names}", "  ")
    if problem.advice:
        lines.append(f"  {problem.advice}")
    if problem.traceback:
        lines.append(problem.traceback)
    return printable("\n".join(lines))
