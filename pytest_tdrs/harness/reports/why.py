"""Why a cell is not right, in the terminal and on the board alike."""

import re
from collections.abc import Callable, Iterator

from pytest_tdrs.harness.reading import ABSTAINED, Doubt
from pytest_tdrs.harness.reports.text import clipped
from pytest_tdrs.harness.running.results import PackRecord, Result
from pytest_tdrs.names import ID_IN_PROSE, as_term
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.reading import Reading

_MEMO_STARTS = re.compile(r"^[^\S\n]*\[8\]", re.MULTILINE)


def reasons(
    field: str, result: Result, pack: PackRecord, worded: Callable[[object], str]
) -> Iterator[str]:
    """`worded` gives a value as the report around these sentences does."""
    reading, expected = result.reading, pack.expected
    assert expected
    if cause := reading.causes.get(field):
        yield (
            "The arm abstained rather than guess."
            if cause == ABSTAINED
            else f"That answer could not be used ({cause})."
        )
        for doubt in result.doubts:
            yield f"It was unsure of {_in_words(doubt)}"
        return
    if field == "governing_provision":
        yield _provision(reading.governing_provision, expected, pack)
        if _memo_names(reading.governing_provision, pack.text or ""):
            yield "The file memo names it, but a memo decides nothing."
    elif field == "conditions":
        got, wanted = set(reading.conditions), set(expected.conditions)
        for verb, odd in (("missed", wanted - got), ("added", got - wanted)):
            if odd:
                yield f"It {verb} {', '.join(sorted(worded((each,)) for each in odd))}."
    else:
        yield _other(field, result, expected.governing_provision)
    for guess in result.guesses:
        yield f"It guessed at {_in_words(guess)}"


def _in_words(doubt: Doubt) -> str:
    return f'{doubt.passage} ({doubt.reason}): "{clipped(doubt.words, 200)}".'


def _provision(chosen: str | None, expected: Reading, pack: PackRecord) -> str:
    governing = expected.governing_provision
    if chosen is None:
        return f"It says that the instrument is silent, but {governing} governs."
    printed = pack.provisions[chosen]
    if why := pack.documents[printed.document].set_aside:
        return f"{chosen} is not in force: {printed.document} is {why}."
    if printed.kind not in (None, terms.DISTRIBUTIVE):
        return f"{chosen} is {printed.kind}, not {terms.DISTRIBUTIVE}."
    if expected.requester_class == terms.NOT_NAMED:
        return "The instrument does not name the requester, so no provision reaches them."
    if governing is None:
        return "No provision in force grants this source to this requester, yet it supplied one."
    return f"{chosen} is in force, but {governing} governs this request."


def _memo_names(provision: str | None, text: str) -> bool:
    memo = "".join(_MEMO_STARTS.split(text, maxsplit=1)[1:])
    return bool(provision and as_term(provision) in map(as_term, ID_IN_PROSE.findall(memo)))


def _other(field: str, result: Result, governing: str | None) -> str:
    chosen = result.reading.governing_provision
    if field == "operative_words" and chosen:
        fault = result.quote_fault or f"the quote is not a sound one from {chosen}"
        return f"{fault[0].upper()}{fault[1:]}."
    if field not in terms.READ_FIELDS:
        return "Code worked this out from the pack, and the key disagrees. Check the key."
    if governing is None:
        return "The instrument is silent, so this should have been left empty."
    if chosen != governing:
        return f"Its provision is undetermined, and this does not fit {governing}, which governs."
    return f"It found the right provision, {governing}, but misread it."
