"""The paragraphs of a .docx, with the numbers that Word would draw."""

import re
from collections.abc import Iterator
from pathlib import Path

import docx
from docx.oxml.ns import nsmap, qn
from docx.oxml.parser import parse_xml
from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError, excerpt
from pytest_tdrs.trust.importing.extract import Extract, ExtractedLine, footnote_mark
from pytest_tdrs.trust.importing.word_numbering import Element, Numbering, by_id, is_on, value

_PARTS = ("numbering", "styles", "footnotes", "endnotes")
_TRACKED = ("w:ins", "w:del", "w:moveFrom", "w:moveTo", "w:cellIns", "w:cellDel")
_CHARACTERS = {
    qn("w:tab"): "\t",
    qn("w:ptab"): "\t",
    qn("w:br"): "\n",
    qn("w:cr"): "\n",
    qn("w:noBreakHyphen"): "-",
}
_FIELDS = ".//w:instrText/text() | .//w:fldSimple/@w:instr"
_CONTENTS_STYLE = re.compile(r"(?:TOC|Contents)(?:\d|Heading)")
_TEXT = {qn("w:t"), qn("m:t")}
_NOTES = {qn("w:footnoteReference"): "footnote", qn("w:endnoteReference"): "endnote"}
# Word stores each text box twice, once for programs that predate it.
_COPY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_NOT_WORDS = {_COPY, qn("w:pPr")}


def read_word(path: Path) -> Extract:
    with path.open("rb") as file:
        document = docx.Document(file)
    linked = {link.reltype.rpartition("/")[2]: link for link in document.part.rels.values()}
    parts = {name: parse_xml(linked[name].target_part.blob) for name in _PARTS if name in linked}
    body = document.element.body
    for root in (body, *(parts[name] for name in ("footnotes", "endnotes") if name in parts)):
        _refuse_unsettled_text(root)
    reader = _Reader(parts)
    lines = list(reader.lines(body))
    notices = [f'Left out hidden text: "{excerpt(reader.hidden)}"'] * bool(reader.hidden.strip())
    if reader.contents:
        notices.append(f"Left out a table of contents ({reader.contents} lines).")
    if any(re.match(r"\s*(?:LISTNUM|AUTONUM)", field) for field in body.xpath(_FIELDS)):
        notices.append("Left out the numbers of LISTNUM or AUTONUM fields. A PDF would keep them.")
    if body.find(".//w:commentReference", nsmap) is not None:
        notices.append("Left out the comments in the margin.")
    if body.find(".//pic:pic", nsmap) is not None:
        notices.append("Left out the pictures, and any words in them.")
    return Extract(lines, notices)


def _refuse_unsettled_text(root: Element) -> None:
    for change in root.iter(*map(qn, _TRACKED)):
        raise TdrsError(
            f"it has tracked changes that nobody accepted, first in {_opening(change)}",
            advice="Accept or reject them all (in Word, under Review), and save it again.",
        )
    for run in root.iter(qn("w:r")):
        if (is_on(run, "w:rPr/w:strike") or is_on(run, "w:rPr/w:dstrike")) and run.text.strip():
            raise TdrsError(
                f'the words "{excerpt(run.text)}" are struck through',
                advice="Delete them if they are no part of the document, or remove the line.",
            )
    if root.find(".//w:altChunk", nsmap) is not None:
        raise TdrsError(
            "it has another file merged into it", advice="Open it in Word, and save it again."
        )


def _opening(element: Element) -> str:
    paragraph = next(element.iterancestors(qn("w:p")), element)
    words = paragraph.iter(qn("w:t"), qn("w:delText"))
    return f'"{excerpt("".join(word.text or "" for word in words))}"'


class _Reader:
    def __init__(self, parts: dict[str, Element]) -> None:
        self._numbering = Numbering(parts.get("numbering"), parts.get("styles"))
        self._notes = {
            tag: by_id(parts.get(f"{kind}s"), f"w:{kind}", "w:id") for tag, kind in _NOTES.items()
        }
        self._notes_seen = 0
        self.hidden = ""
        self.contents = 0

    def lines(self, container: Element) -> Iterator[ExtractedLine]:
        for child in container:
            if _CONTENTS_STYLE.fullmatch(value(child, "w:pPr/w:pStyle")):
                self.contents += 1
            elif child.tag == qn("w:p"):
                yield from self._paragraph(child)
            elif child.tag == qn("w:tr"):
                yield from self._row(child)
            elif child.tag != _COPY:
                yield from self.lines(child)

    def _row(self, row: Element) -> Iterator[ExtractedLine]:
        """A row runs on from cell to cell, since a clause's number may have a cell to itself."""
        cells = [lines for cell in row if (lines := list(self.lines(cell)))]
        for column, (first, *rest) in enumerate(cells):
            yield replace(first, new_paragraph=column == 0)
            yield from rest

    def _paragraph(self, paragraph: Element) -> Iterator[ExtractedLine]:
        label, indent = self._numbering.next_label(paragraph)
        text = f"{label} "
        footnotes: list[str] = []
        boxes: list[ExtractedLine] = []
        for element in self._inline(paragraph):
            if element.tag in _TEXT:
                text += element.text or ""
            elif element.tag in _NOTES:
                self._notes_seen += 1
                mark = footnote_mark(self._notes_seen)
                note = self._notes[element.tag].pop(element.get(qn("w:id")), [])
                footnotes.append(" ".join([mark, *(line.text for line in self.lines(note))]))
                text += f" {mark}"
            elif element.tag == qn("w:txbxContent"):
                boxes += self.lines(element)
            elif element.tag == qn("w:ddList"):
                chosen = element.findall("w:listEntry", nsmap)[int(value(element, "w:result", "0"))]
                text += chosen.get(qn("w:val"))
            else:
                text += _CHARACTERS.get(element.tag, "")
        parts = [part.strip() for part in text.split("\n") if part.strip()]
        yield from (ExtractedLine(part, indent=indent) for part in parts[:-1])
        yield from (
            ExtractedLine(last, footnotes=tuple(footnotes), indent=indent) for last in parts[-1:]
        )
        yield from boxes

    def _inline(self, parent: Element) -> Iterator[Element]:
        for child in parent:
            if child.tag == qn("w:r") and is_on(child, "w:rPr/w:vanish"):
                self.hidden += child.text
            elif child.tag not in _NOT_WORDS:
                yield child
                if child.tag != qn("w:txbxContent"):
                    yield from self._inline(child)
