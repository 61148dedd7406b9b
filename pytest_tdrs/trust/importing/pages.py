"""From printed pages to lines: without running heads or page numbers, and paragraphs marked."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median, quantiles

from msgspec import Struct
from msgspec.structs import replace

from pytest_tdrs.errors import excerpt
from pytest_tdrs.trust.importing.extract import Extract, ExtractedLine
from pytest_tdrs.trust.importing.labels import DASH, is_heading

_EDGE = 4  # The most lines that a running head or foot is taken to have.
_NUMBER = r"(?:\d{1,3}|[ivx]{1,5})"
_PAGE_OF = rf"(?:Page|PAGE) {_NUMBER}(?: (?:of|OF) \d+)?"
_STATED_PAGE = rf"\[?{_PAGE_OF}\]?|{DASH} ?{_NUMBER} ?{DASH}"
_PAGE_LINE = re.compile(rf"{_STATED_PAGE}|.{{,70}}(?:\s\s|{DASH} |\| ){_PAGE_OF}")
_PAGE_NUMBER = re.compile(rf"{_STATED_PAGE}|(?:\w{{1,2}}-)?{_NUMBER}(?: ?(?:/|of) ?\d+)?")
_PAGE_NUMBERS = "page numbers"
_UNWRAPPED = 160  # Text with lines this long has a line to a paragraph.


class Printed(Struct, frozen=True):
    """A line on a page. Text measures in characters and lines, and a PDF in points."""

    text: str
    left: float
    right: float
    top: float
    height: float
    footnotes: tuple[str, ...] = ()
    marked_as_margin: bool = False


Page = list[Printed]


def read_plain_text(text: str) -> Extract:
    """A page ends at a form feed or, in text copied from a viewer, at a line like `Page 3`."""
    pages: list[Page] = []
    for sheet in text.split("\f"):
        pages.append([])
        for top, line in enumerate(sheet.split("\n")):
            if words := line.strip():
                right = len(line.rstrip().expandtabs())
                pages[-1].append(Printed(words, right - len(words), right, top, 1))
                if "\f" not in text and _PAGE_LINE.fullmatch(words):
                    pages.append([])
    pages, notices = without_margins([page for page in pages if page], by_position=False)
    wrapped = all(line.right < _UNWRAPPED for page in pages for line in page)
    lines = to_lines(pages)
    return Extract(
        [replace(n, new_paragraph=n.new_paragraph or not wrapped) for n in lines], notices
    )


def without_margins(pages: list[Page], *, by_position: bool) -> tuple[list[Page], list[str]]:
    edges = [_edges(page) for page in pages]
    running = _recurring(edges, by_position=by_position)
    numbers = _page_numbers(pages, edges)
    dropped: Counter[str] = Counter()
    kept = []
    for page, (head, foot) in zip(pages, edges, strict=True):
        margin: dict[Printed, str] = {}
        for lines in (foot, head):
            for line in lines:
                if line in numbers and _PAGE_NUMBER.fullmatch(line.text):
                    margin[line] = _PAGE_NUMBERS
                elif line.marked_as_margin or line in running or line in numbers:
                    numberless = re.sub(r"\d+", "#", " ".join(line.text.split()))
                    margin.setdefault(line, f'the running line "{excerpt(numberless)}"')
                else:
                    break
        dropped.update(margin.values())
        kept.append([line for line in page if line not in margin])
    return kept, [f"Left out {what} ({count})." for what, count in dropped.items()]


def _recurring(edges: list[tuple[Page, Page]], *, by_position: bool) -> set[Printed]:
    """Lines that stand at the same edge of many pages, the same but for their numbers."""
    alike = defaultdict(list)
    for number, sides in enumerate(edges):
        for side, lines in enumerate(sides):
            for line in lines:
                # Articles that each open a page differ only by a number too.
                words = line.text if is_heading(line.text) else re.sub(r"[\s\d]+", " ", line.text)
                if re.search(r"[^\W\d]{2}", words):
                    alike[side, words].append((number, line))
    return {
        line
        for group in alike.values()
        for _, line in group
        if len({n for n, other in group if not by_position or abs(other.top - line.top) < 3})
        >= max(2, len(edges) / 3)
    }


def _edges(page: Page) -> tuple[Page, Page]:
    """The lines at the top and at the bottom, outermost first, that white space sets apart."""
    downwards = sorted(page, key=lambda line: line.top)
    return _set_apart(downwards), _set_apart(downwards[::-1])


def _set_apart(lines: Page) -> Page:
    count = int(bool(lines) and (lines[0].height == 1 or len(lines) == 1))
    for index, (outer, inner) in enumerate(pairwise(lines[: _EDGE + 1]), start=1):
        if abs(outer.top - inner.top) > 1.5 * outer.height or _PAGE_LINE.fullmatch(outer.text):
            count = index
    return lines[:count]


def _page_numbers(pages: list[Page], edges: list[tuple[Page, Page]]) -> set[Printed]:
    """One a page at most. A figure on just one page is its number only if it has that value."""
    found: dict[int, Printed] = {}
    for number, (page, (head, foot)) in enumerate(zip(pages, edges, strict=True), start=1):
        for line in foot + head:
            # A figure with words beside it is a table's cell.
            alone = sum(abs(other.top - line.top) < line.height / 2 for other in page) == 1
            if _PAGE_LINE.fullmatch(line.text) or (alone and _PAGE_NUMBER.fullmatch(line.text)):
                found.setdefault(number, line)
    return {
        line
        for number, line in found.items()
        if len(found) > 1 or str(number) in re.findall(r"\d+", line.text)
    }


def to_lines(pages: list[Page]) -> list[ExtractedLine]:
    printed = [line for page in pages for line in page]
    if len(printed) < 2:
        return [ExtractedLine(line.text, footnotes=line.footnotes) for line in printed]
    margin = quantiles([line.right for line in printed], n=20, method="inclusive")[-1]
    # Within a paragraph, that is: between lines that cut a sentence.
    steps = [
        below.top - above.top
        for page in pages
        for above, below in pairwise(page)
        if above.text[-1].islower() and below.text[0].islower() and below.top > above.top
    ]
    spacing = median(steps) if len(steps) > 2 else 1.2 * printed[0].height
    opens_page = {id(page[0]) for page in pages if page}

    def placed(above: Printed, line: Printed) -> ExtractedLine:
        drop = line.height if id(line) in opens_page else line.top - above.top
        # Would its first word have fitted on the line above, with room to spare?
        letter = (line.right - line.left) / len(line.text)
        fits = above.right + letter * (len(line.text.split()[0]) + 12) < margin
        is_beside = abs(drop) < line.height / 2
        return ExtractedLine(
            line.text, drop > 1.25 * spacing, line.footnotes, line.left, fits and not is_beside
        )

    return [placed(above, line) for above, line in pairwise([printed[0], *printed])]
