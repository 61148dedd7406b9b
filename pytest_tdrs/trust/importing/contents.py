"""Finds a table of contents. Its entries are known by coming again, as headings."""

import re
from collections.abc import Callable
from itertools import accumulate

from pytest_tdrs.trust.importing.extract import ExtractedLine
from pytest_tdrs.trust.importing.labels import is_heading, label_of

_TITLE = re.compile(r"(?:table of )?contents(?: \(?continued\)?)?:?|index", re.IGNORECASE)
_COLUMNS = re.compile(r"(?:(?:article|clause|section|heading|title|page|no\.?)\s*)+", re.IGNORECASE)
_PAGE = re.compile(r"(?P<leader>[._\u2026][ ._\u2026]{2,}|\t|\s)(?:\d{1,2}-)?(?:\d{1,3}|[ivx]+)$")
_LONGEST = 200
_LATEST = 200  # The last line at which one may start.


def without_contents(lines: list[ExtractedLine], notices: list[str]) -> list[ExtractedLine]:
    letters = [_letters(line.text) for line in lines]
    whole, ends = "".join(letters), list(accumulate(map(len, letters)))

    def comes_again(title: str, index: int) -> bool:
        return whole.find(_letters(title), ends[index]) >= 0

    for start, line in enumerate(lines[:_LATEST]):
        titled = bool(_TITLE.fullmatch(line.text))
        if titled or _has_leader(line.text):
            end = _end(lines, comes_again, start + titled, titled=titled)
            if end - start >= 3:
                notices.append(f"Left out a table of contents ({end - start} lines).")
                return lines[:start] + lines[end:]
    return lines


def _end(
    lines: list[ExtractedLine], comes_again: Callable[[str, int], bool], start: int, *, titled: bool
) -> int:
    last_paged = last_labelled = start
    first_label = None
    recurring = 0
    for index in range(start, len(lines)):
        text = lines[index].text
        if _COLUMNS.fullmatch(text) or _TITLE.fullmatch(text):
            continue
        label = label_of(text)
        if len(text) > _LONGEST or (label and label.numerals == first_label):
            break
        first_label = first_label or (label.numerals if label and label.form != "bracket" else None)
        page = _PAGE.search(text) if not label or label.rest else None
        recurs = comes_again(text[: page.start()] if page else text, index)
        recurring += recurs
        # An entry may be out of date, or be a heading that the file does not print.
        if not recurs and not (_has_leader(text) and (titled or recurring)):
            break
        last_paged = index + 1 if page else last_paged
        last_labelled = index + 1 if is_heading(text) else last_labelled
    end = last_paged if last_paged > start + 1 else last_labelled
    return end if recurring > (end - start) / 2 else start


def _has_leader(text: str) -> bool:
    page = _PAGE.search(text) if len(text) <= _LONGEST else None
    return bool(page and page["leader"] != " ")


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
