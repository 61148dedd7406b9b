"""Why a cell is not right, from the run object alone."""

import re
from collections.abc import Iterator

from pytest_tdrs.reports.board.words import plainly
from pytest_tdrs.run.results import PackRecord, Result
from pytest_tdrs.standard import terms
from pytest_tdrs.standard.names import ID_IN_PROSE, as_term
from pytest_tdrs.standard.reading import ABSTAINED, Reading

_MEMO_STARTS = re.compile(r"^[^\S\n]*\[8\]", re.MULTILINE)


def reasons(field: str, result: Result, pack: PackRecord) -> Iterator[str]:
    reading, expected = result.reading, pack.expected
    assert expected
    if cause := reading.causes.get(field):
        yield (
            "The arm abstained rather than guess."
            if cause == ABSTAINED
            else f"That answer could not be used ({cause})."
        )
        for doubt in result.doubts:
            yield f"It was unsure of {doubt.provision} ({doubt.reason}): “{doubt.words}”"
        return
    if field == "governing_provision":
        yield from _provision(reading, expected, pack.text or "")
    elif field == "conditions":
        yield from _conditions(reading, expected)
    elif field == "operative_words":
        faults = [f"T{flag[1:]}." for flag in reading.flags if flag.startswith("the quote")]
        yield from faults or ["A silent instrument has no quote."]
    elif field not in terms.READ_FIELDS:
        yield "Code worked this out from the pack, and the key disagrees. Check the key."
    elif expected.governing_provision:
        yield f"It found the right provision, {expected.governing_provision}, but misread it."
    else:
        yield "The instrument is silent, so this should have been left empty."
    for guess in result.guesses:
        yield f"It guessed at {guess.provision} ({guess.reason}): “{guess.words}”"


def _conditions(reading: Reading, expected: Reading) -> Iterator[str]:
    got, wanted = set(reading.conditions), set(expected.conditions)
    for verb, odd in (("missed", wanted - got), ("added", got - wanted)):
        if odd:
            yield f"It {verb} {', '.join(sorted(map(plainly, odd)))}."


def _provision(reading: Reading, expected: Reading, text: str) -> Iterator[str]:
    chosen, governing = reading.governing_provision, expected.governing_provision
    if chosen is None:
        yield f"It says that the instrument is silent, but {governing} governs."
    elif flagged := [f"{flag}." for flag in reading.flags if flag.startswith(f"{chosen} ")]:
        yield from flagged
    elif governing is None:
        yield "No provision in force grants this source to this requester, yet it supplied one."
    else:
        yield f"{chosen} is in force, but the rules put {governing} before it."
    memo = "".join(_MEMO_STARTS.split(text, maxsplit=1)[1:])
    if chosen and as_term(chosen) in map(as_term, ID_IN_PROSE.findall(memo)):
        yield "The file memo names it, but a memo decides nothing."
