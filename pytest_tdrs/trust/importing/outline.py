"""Decides which labels open an article. A label must continue the numbering, or start a level."""

import re
from collections.abc import Iterator

from msgspec import Struct

from pytest_tdrs.trust.importing.labels import (
    DASH,
    KEYWORD,
    TESTIMONIUM,
    Label,
    Numeral,
    label_of,
    schedule_of,
)

SIGNATURES = "SIGNATURES"
_OPERATIVE = re.compile(
    r"now,? (?:therefore|this deed)|operative (?:provisions|part)|this deed witnesse", re.IGNORECASE
)
_CITATION = re.compile(rf"(?i:\b{KEYWORD}s?) ?\(?(?:\d|[A-Z]|[a-z]\))|(?i:\bschedule\b)")
_AMENDS = re.compile(r"\b(?:amend|revok|delet|replac|substitut|insert|add|strik)", re.IGNORECASE)
_ODD_NUMBER = re.compile(
    rf"(?:(?i:{KEYWORD}) )?(?:(?:\d\d?-|[A-Z]+[-.])\d\d?\.?|\d\d?(?::| {DASH}))(?= [A-Z]|$)"
)
_AFTER_SIGNATURES = (
    f"Numbered paragraphs follow the signatures, and stay in {SIGNATURES}. If they are another"
    " document, give it a file and a row of its own."
)
_REACH = 400  # How many labels ahead a doubt is settled by.
Place = tuple[int, Numeral]
"""A depth, and how a label is read there."""


class Start(Struct, frozen=True):
    """The paragraph that opens an article."""

    depth: int
    label: Label | None = None
    position: tuple[float, ...] = ()
    """Its number's value: (4,) for IV, and (4, 2) for 4.2."""
    name: str = ""
    """Of one that has no label, such as a schedule."""


class _Level(Struct):
    numeral: Numeral
    label: Label
    is_quoted: bool = False
    """Of the new words that an amendment prints, which stay in the amendment's own article."""


def outline(paragraphs: list[str], notices: list[str], *, amends: bool) -> dict[int, Start]:
    """The articles by their first paragraph. Faults in the numbering go into `notices`."""
    for any_top_level in (False, True):
        walk = _Walk(paragraphs, amends=amends, any_top_level=any_top_level)
        for index in range(walk.end_of_recitals(), len(paragraphs)):
            walk.visit(index)
        if any(start.label and not start.depth for start in walk.starts.values()):
            break
    notices += walk.notices
    return walk.starts


def _is_first(numeral: Numeral) -> bool:
    return numeral.numbers[-1] == 1


def _step(old: Numeral, new: Numeral) -> int:
    """1 if `new` comes straight after `old`, more if numbers are skipped, 0 if it is not after."""
    if old.style != new.style or new.numbers <= old.numbers:
        return 0
    if old.numbers[:-1] == new.numbers[:-1]:
        return int(new.numbers[-1]) - int(old.numbers[-1]) or 1
    return 1 if new.numbers == (int(old.numbers[0]) + 1, 1) else 0


class _Walk:
    def __init__(self, paragraphs: list[str], *, amends: bool, any_top_level: bool) -> None:
        self.paragraphs = paragraphs
        self.amends = amends
        self.any_top_level = any_top_level
        self.labels = {n: label for n, text in enumerate(paragraphs) if (label := label_of(text))}
        self.ahead = [(n, r) for n, label in self.labels.items() for r in label.numerals][::-1]
        self.levels: list[_Level] = []
        self.latest: dict[object, Numeral] = {}
        self.annex = ""
        """The schedule, or the signatures, once the articles are over."""
        self.quoting = False
        self.starts: dict[int, Start] = {}
        self.notices: list[str] = []

    def end_of_recitals(self) -> int:
        """Recitals and parties may be numbered too, but are no articles."""
        for index, text in enumerate(self.paragraphs[: len(self.paragraphs) // 2 + 1]):
            label = self.labels.get(index)
            if label and re.match(r"(?i:article)|FIRST$", label.printed):
                return index if not self.amends and any(map(_is_first, label.numerals)) else 0
            if index > next(iter(self.labels), 0) and (
                schedule_of(text) or TESTIMONIUM.match(text)
            ):
                break
            if _OPERATIVE.match(text):
                after = next((label for n, label in self.labels.items() if n > index), None)
                restarts = after and after.form in {"stop", "bare"} and after.number == "1"
                return index if restarts else 0
        return 0

    def visit(self, index: int) -> None:
        while self.ahead and self.ahead[-1][0] <= index:
            self.ahead.pop()
        text = self.paragraphs[index]
        if label := self.labels.get(index):
            if self.annex == SIGNATURES:
                self.notices += [_AFTER_SIGNATURES] * (label.form == "keyword" or len(text) > 100)
            elif not self._is_in_a_sentence(index, label):
                self._place(index, label)
        elif (odd := _ODD_NUMBER.match(text)) and not (self.annex or self.quoting):
            shape = re.sub(r"\d+", "1", odd[0])
            self.notices.append(f'A number in the style "{shape}" is not known, and opens nothing.')
        elif self._may_end_here(index):
            if schedule := schedule_of(text):
                self._open_annex(index, schedule[0])
            elif TESTIMONIUM.match(text) and self.annex != SIGNATURES:
                self._open_annex(index, SIGNATURES)
        if self.amends and self.levels and text.endswith((":", ":-")):
            self.quoting |= bool(_CITATION.search(text))

    def _later(self, style: object) -> Iterator[Numeral]:
        return (numeral for _, numeral in self.ahead[:-_REACH:-1] if numeral.style == style)

    def _is_in_a_sentence(self, index: int, label: Label) -> bool:
        """A reference to an article that is still to come, or a list that runs on in its line."""
        numeral = label.numerals[0]
        above = self.paragraphs[index - 1] if index else ""
        runs_on = above[-1:].islower() and len(above) > 40 and not label.is_bracketed
        if runs_on and next(self._later(numeral.style), None) == numeral:
            return True
        second = {"a": "(b)", "i": "(ii)", "1": "(2)"}.get(label.number, "")
        following = self.labels[self.ahead[-1][0]].printed if self.ahead else ""
        inline = label.is_bracketed and second and f" {second} " in label.rest
        return bool(inline) and following != second and not self._comes_next(numeral)

    def _comes_next(self, numeral: Numeral) -> bool:
        following = next(self._later(numeral.style), None)
        return following is not None and _step(numeral, following) == 1

    def _may_end_here(self, index: int) -> bool:
        if not self.starts:
            return self.any_top_level and index > 1  # On a cover, "Exhibit 3" ends nothing.
        if self.quoting and self.paragraphs[index - 1].endswith(":"):
            return False
        return not any(self._comes_next(level.numeral) for level in self.levels[:2])

    def _open_annex(self, index: int, name: str) -> None:
        self.annex, self.levels, self.latest, self.quoting = name, [], {}, False
        self.starts[index] = Start(0, name=name)

    def _place(self, index: int, label: Label) -> None:
        lead_in = self.paragraphs[index - 1]
        cited = re.search(rf"(?i:{KEYWORD}) {re.escape(label.number)}\b(?!\.\d).*:$", lead_in)
        place = None
        if not (self.quoting and cited):
            place = self._next_in_line(label) or self._new_level(label) or self._after_a_gap(label)
        if not place and self.quoting:
            place = len(self.levels), label.numerals[0]
        if not place:
            if label.form in {"keyword", "dotted"} and self.levels:
                inside = self.levels[-1].label.printed
                self.notices.append(f"{label.printed} is out of order, so it stays in {inside}.")
            return
        depth, numeral = place
        if depth < len(self.levels):
            is_quoted = self.levels[depth].is_quoted
        else:
            instructs = _CITATION.search(label.rest) and _AMENDS.search(label.rest)
            is_quoted = self.quoting and (self.levels[-1].is_quoted or not instructs)
        self.quoting = is_quoted
        del self.levels[depth:]
        self.levels.append(_Level(numeral, label, is_quoted))
        self.latest[numeral.style] = numeral
        if not is_quoted:
            self.starts[index] = Start(depth + bool(self.annex), label, numeral.numbers)

    def _next_in_line(self, label: Label) -> Place | None:
        fits = [
            (depth, numeral)
            for depth, level in reversed(list(enumerate(self.levels)))
            for numeral in label.numerals
            if _step(level.numeral, numeral) == 1
        ]
        if not fits:
            return None
        numeral = fits[0][1]
        if any(
            _is_first(other) and self._comes_next(other)
            for other in label.numerals
            if other != numeral
        ):
            return None  # (i) after (h), with (ii) to come.
        # An inner list may reach the number of the next article. If so, the number comes again.
        if len(fits) > 1 and fits[1][1] == numeral and not self._comes_again(numeral):
            return fits[1]
        return fits[0]

    def _comes_again(self, numeral: Numeral) -> bool:
        """Whether, after any numbers that count on from it, the numbering falls back to it."""
        last = numeral
        for later in self._later(numeral.style):
            if _step(last, later) != 1:
                return later == numeral
            last = later
        return False

    def _new_level(self, label: Label) -> Place | None:
        for numeral in label.numerals:
            if (depth := self._depth_of_new(label, numeral)) is not None:
                return depth, numeral
        return None

    def _depth_of_new(self, label: Label, numeral: Numeral) -> int | None:
        if not self.levels:
            return 0 if self._may_be_top(label, numeral) else None
        if len(numeral.numbers) > 1:
            parents = [
                depth
                for depth, level in enumerate(self.levels)
                if level.numeral.numbers == numeral.numbers[:-1] and not level.label.is_bracketed
            ]
            return parents[0] + 1 if parents and _is_first(numeral) else None
        if not _is_first(numeral):
            # Sections may count on from one article to the next.
            counts_on = _step(self.latest.get(numeral.style, numeral), numeral) == 1
            return 1 if counts_on and len(self.levels) == 1 and not label.is_bracketed else None
        if label.form in {"stop", "bare"} and not self._comes_next(numeral):
            return None  # An initial, or a sentence's last word.
        # A second list in the same article stands beside the first, and not inside its end.
        beside = self.levels[-1].numeral.style == numeral.style and len(self.levels) > 1
        return len(self.levels) - (beside and not self.quoting)

    def _may_be_top(self, label: Label, numeral: Numeral) -> bool:
        is_minor = label.is_bracketed or (
            label.form == "stop" and numeral.style[1].lower() == "letter"
        )
        if is_minor and not (self.any_top_level or self.annex):
            return False
        if label.form == "bare" and not self._comes_next(numeral):
            return False
        if _is_first(numeral):
            return not self.amends or numeral.numbers[0] == 1
        is_excerpt = label.form in {"keyword", "dotted"} and not self.amends
        return is_excerpt and not any(
            r.numbers <= numeral.numbers for r in self._later(numeral.style)
        )

    def _after_a_gap(self, label: Label) -> Place | None:
        for depth, level in reversed(list(enumerate(self.levels))):
            for numeral in label.numerals:
                is_child = level.numeral.numbers == numeral.numbers[:-1]
                zeroth = Numeral(numeral.style, (*numeral.numbers[:-1], 0))
                before = zeroth if is_child else level.numeral
                step = _step(before, numeral)
                if not step or (self.quoting and not self._comes_next(numeral)):
                    continue
                following = next(self._later(numeral.style), None)
                is_early = following and _step(before, following) and not _step(numeral, following)
                if not is_early and (step <= 3 or self._comes_next(numeral)):
                    self.notices.append(
                        f"The numbering skips from {level.label.printed} to {label.printed}."
                    )
                    return depth + is_child, numeral
        return None
