"""The lines of a PDF that has a text layer."""

import logging
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any

import pdfplumber
from msgspec.structs import replace
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdftypes import resolve1
from pdfplumber.page import Page as PdfPage
from pdfplumber.utils.exceptions import PdfminerException
from pdfplumber.utils.text import extract_words

from pytest_tdrs.errors import TdrsError, excerpt
from pytest_tdrs.trust.importing.extract import Extract, footnote_mark
from pytest_tdrs.trust.importing.formats import locked
from pytest_tdrs.trust.importing.pages import Page, Printed, to_lines, without_margins

PAGE_LIMIT = 500
Char = dict[str, Any]
_OCR = "Run text recognition (OCR) on it and check the result, or import the Word file."
_MARK = re.compile(re.escape(footnote_mark(0)).replace("0", r"\d+"))

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # It warns of every odd font.


def read_pdf(path: Path) -> Extract:
    try:
        with pdfplumber.open(path) as pdf:
            if len(pdf.pages) > PAGE_LIMIT:
                raise TdrsError(f"it is over the limit of {PAGE_LIMIT} pages")
            notices: list[str] = []
            pages = [_read_page(page, notices) for page in pdf.pages]
    except PdfminerException as error:
        if isinstance(error.args[0], PDFEncryptionError):
            raise locked(path) from None
        raise
    pages, dropped = without_margins(pages, by_position=True)
    return Extract(to_lines(list(map(_with_footnotes_placed, pages))), notices + dropped)


def _read_page(page: PdfPage, notices: list[str]) -> Page:
    level = [char for char in page.chars if abs(char["matrix"][1]) < abs(char["matrix"][0]) / 5]
    if len(level) < len(page.chars) / 2:
        raise TdrsError(f"page {page.page_number} is on its side", advice="Turn it upright.")
    if len(level) < len(page.chars):
        kept = set(map(id, level))
        slanted = "".join(char["text"] for char in page.chars if id(char) not in kept)
        notices.append(f'Left out a watermark or stamp: "{excerpt(slanted)}"')
    pictured = sum(image["width"] * image["height"] for image in page.images)
    if pictured > page.width * page.height / 3:
        if len(level) < 100:
            raise TdrsError(f"page {page.page_number} is a scan, with no text layer", advice=_OCR)
        notices.append("It may be a scan with recognised text. Check its names and figures.")
    if not level and len(page.curves) > 50:
        raise TdrsError(f"page {page.page_number} is a drawing, with no text layer", advice=_OCR)
    if any(char["text"].startswith("(cid:") for char in level if char["text"] != "(cid:127)"):
        raise TdrsError(f"a font on page {page.page_number} does not name its letters", advice=_OCR)
    _refuse_markup(page, level)
    words = extract_words(
        _with_marks_spelt_out(level), use_text_flow=True, return_chars=True, x_tolerance_ratio=0.15
    )
    if numbers := _line_numbers(words):
        notices.append("Left out the line numbers in the margin.")
    lines: list[list[Char]] = []
    for word in (word for word in words if word not in numbers):
        last = lines[-1][-1] if lines else None
        if last and word["x0"] > last["x0"] and abs(word["bottom"] - last["bottom"]) < 6:
            lines[-1].append(word)
        else:
            lines.append([word])
    page.close()
    return list(map(_printed, lines))


def _line_numbers(words: list[Char]) -> list[Char]:
    """Pleading paper numbers every line of a page from 1, to the left of all its words."""
    edge = min((word["x0"] for word in words if not word["text"].isdigit()), default=0)
    column = [word for word in words if word["x1"] < edge]
    counts = all(word["text"] == str(number) for number, word in enumerate(column, start=1))
    steps = [below["top"] - above["top"] for above, below in pairwise(column)]
    return column if counts and len(column) >= 20 and max(steps) - min(steps) < 2 else []


def _printed(words: list[Char]) -> Printed:
    chars = [char for word in words for char in word["chars"]]
    [((top, size), _)] = Counter((char["top"], char["size"]) for char in chars).most_common(1)
    return Printed(
        " ".join(word["text"] for word in words).replace("(cid:127)", "\N{BULLET}"),
        left=words[0]["x0"],
        right=words[-1]["x1"],
        top=top,
        height=round(size, 1),
        marked_as_margin=all(char["tag"] == "Artifact" for char in chars),
    )


def _refuse_markup(page: PdfPage, chars: list[Char]) -> None:
    for rule in [*page.lines, *page.rects]:
        middle = (rule["y0"] + rule["y1"]) / 2
        struck = "".join(
            char["text"]
            for char in (chars if rule["height"] < 2 else [])
            if rule["x0"] - 1 < char["x0"] < char["x1"] < rule["x1"] + 1
            and 0.15 < (middle - char["matrix"][5]) / (char["size"] or 1) < 0.45  # Above its base.
        )
        if re.search(r"[^\W_]", struck):
            raise TdrsError(
                f'"{excerpt(struck)}" on page {page.page_number} is struck through, '
                "as tracked changes are",
                advice="Import a clean copy, with every change accepted or rejected.",
            )
    for annotation in page.annots:
        data = annotation["data"]
        kind = getattr(resolve1(data.get("Subtype")), "name", "")
        typed_in = kind == "Widget" and isinstance(resolve1(data.get("V")), bytes)
        if kind in {"FreeText", "StrikeOut", "Caret", "Redact"} or typed_in:
            raise TdrsError(
                f"page {page.page_number} has words typed or struck out on top of its text",
                advice="Print it to a new PDF, or import a clean copy.",
            )


def _with_marks_spelt_out(chars: list[Char]) -> list[Char]:
    """Small raised digits are a footnote's mark."""
    result: list[Char] = []
    digits: list[Char] = []
    for char in [*chars, None]:
        if digits and not (char and char["text"].isdigit() and char["top"] == digits[0]["top"]):
            beside = [c for c in (*result[-1:], char) if c and _is_raised(digits[0], c)]
            if beside:
                mark = f" {footnote_mark(''.join(digit['text'] for digit in digits))}"
                mark += " " * bool(char and char["text"].isalnum())
                span = {"x0": digits[0]["x0"], "x1": digits[-1]["x1"], "text": mark}
                digits = [beside[0] | span]
            result += digits
            digits = []
        if char:
            (digits if char["text"].isdigit() else result).append(char)
    return result


def _is_raised(digit: Char, beside: Char) -> bool:
    rise = beside["bottom"] - digit["bottom"]
    return bool(digit["size"] < 0.85 * beside["size"] and 0.2 < rise / beside["size"] < 0.8)


def _with_footnotes_placed(page: Page) -> Page:
    """Each goes with the line that cites it, and not into a sentence that runs over the page."""
    body: Page = []
    notes: dict[str, list[Printed]] = {}
    note: list[Printed] = []
    for line in page:
        opening = re.match(r"\s*(?:\[note )?(\d+)\]?\s*", line.text)
        mark = footnote_mark(opening[1]) if opening else ""
        citing = [above for above in body if mark and mark in above.text]
        if opening and citing and (mark in line.text or line.height < citing[0].height):
            note = notes.setdefault(mark, [])
            note.append(replace(line, text=f"{mark} {line.text[opening.end() :]}"))
        elif note and line.top > note[-1].top and line.height <= note[0].height:
            note.append(line)
        else:
            note = []
            body.append(line)
    for index, line in enumerate(body):
        cited = [notes.pop(mark) for mark in _MARK.findall(line.text) if mark in notes]
        texts = tuple(" ".join(part.text for part in note) for note in cited)
        body[index] = replace(line, footnotes=texts)
    return body
