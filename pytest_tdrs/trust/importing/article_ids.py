"""Each article's number as a pack gives it, which starts with its parent's: `4.2(a)`, `IV.B`."""

from collections import Counter
from itertools import pairwise

from pytest_tdrs.trust.importing.labels import Label
from pytest_tdrs.trust.importing.outline import Start

PREAMBLE = "PREAMBLE"


def numbers_of(starts: list[Start], notices: list[str]) -> list[str]:
    # Article IV is 4 where its sections are 4.1 and 4.2.
    in_digits = any(
        above.position == start.position[:-1] and start.label.number[0].isdigit()
        for above, start in pairwise(starts)
        if above.position and start.label
    )
    # Clauses that count on from one part to the next are cited by their own numbers alone.
    parts = [(above, start) for above, start in pairwise(starts) if _is_part(above)]
    counts_on = any(start.position[:1] > (1,) for _, start in parts)
    taken = Counter([PREAMBLE])
    numbers = []
    path: list[tuple[Start, str]] = []
    for start in starts:
        del path[start.depth :]
        number = start.name
        if label := start.label:
            annex = path[0][1] if path and path[0][0].name else ""
            above = path[-1][1] if path else ""
            in_a_part = path and _is_part(path[-1][0]) and not label.is_bracketed
            if len(start.position) > 1 or (in_a_part and counts_on):
                above = annex
            number = _number(start, label, above, in_digits=in_digits)
        taken[number.upper()] += 1
        if (count := taken[number.upper()]) > 1:
            notices += [f"{number} comes again, and is there {number}-{count}."] * bool(label)
            number = f"{number}-{count}"
        path.append((start, number))
        numbers.append(number)
    return numbers


def _is_part(start: Start) -> bool:
    return start.label is not None and start.label.printed.lower().startswith("part")


def _number(start: Start, label: Label, above: str, *, in_digits: bool) -> str:
    if label.is_bracketed and above:
        return f"{above}({label.number})"
    own = label.number if label.number.islower() else label.number.upper()
    if _is_part(start):
        own = f"PART-{own}"
    elif in_digits and not above and not own[0].isdigit():
        own = f"{start.position[0]:.0f}"
    return f"{above}.{own}" if above else own
