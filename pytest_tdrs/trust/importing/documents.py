"""From an instrument's or an amendment's file to its articles."""

import io
import re
import zipfile
from pathlib import Path

from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.pack import PACK_LIMIT
from pytest_tdrs.trust.importing import formats
from pytest_tdrs.trust.importing.articles import Article, to_articles
from pytest_tdrs.trust.importing.contents import without_contents
from pytest_tdrs.trust.importing.extract import Extract
from pytest_tdrs.trust.importing.pages import read_plain_text
from pytest_tdrs.trust.importing.paragraphs import to_paragraphs
from pytest_tdrs.trust.importing.pdf import read_pdf
from pytest_tdrs.trust.importing.word import read_word

LINE_LIMIT = 25_000
_SAVE_AS_DOCX = "Open it in Word or LibreOffice, and save it as .docx."
_AMENDING_TITLE = re.compile(r"(?!.*restate).*\b(?:amendment|codicil|variation)", re.IGNORECASE)
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*")


class SplitDocument(Struct, frozen=True):
    articles: list[Article]
    notices: list[str]


def read_document(path: Path, *, amends: bool | None = None) -> SplitDocument:
    """In one that `amends`, an article keeps the new words that it prints. None asks its title."""
    try:
        return split(_extract(path), amends=amends)
    except TdrsError as error:
        error.where = error.where or files.shown(path)
        raise


def split(extract: Extract, *, amends: bool | None = None) -> SplitDocument:
    if sum(len(line.text) for line in extract.lines) > PACK_LIMIT:
        raise TdrsError(f"its text is over the limit of {PACK_LIMIT // files.MEGABYTE} MB")
    if len(extract.lines) > LINE_LIMIT:
        raise TdrsError(f"it is over the limit of {LINE_LIMIT:,} lines")
    paragraphs = to_paragraphs(without_contents(extract.lines, extract.notices))
    if not paragraphs:
        raise TdrsError(
            "it has no text",
            advice="If it is a scan, run text recognition (OCR) on it and check the result.",
        )
    if amends is None:
        amends = bool(_AMENDING_TITLE.match(paragraphs[0].text[:200]))
    return SplitDocument(to_articles(paragraphs, extract.notices, amends=amends), extract.notices)


def _extract(path: Path) -> Extract:
    content = formats.content_of(path)
    if content.startswith(formats.OLD_OFFICE):
        raise TdrsError("it is in Word's old .doc format", advice=_SAVE_AS_DOCX)
    if content.startswith(b"{\\rtf") or b"opendocument.text" in content[:100]:
        raise TdrsError("it is an RTF or OpenDocument file", advice=_SAVE_AS_DOCX)
    if content.startswith(_PICTURES):
        raise TdrsError("it is a scan, with no text layer", advice="Import the Word file.")
    is_pdf = b"%PDF-" in content[:1024] or path.suffix.lower() == ".pdf"
    if not (is_pdf or content.startswith(formats.ZIP) or path.suffix.lower() == ".docx"):
        return read_plain_text(files.read_text(path, limit=PACK_LIMIT))
    try:
        if is_pdf and not content.startswith(formats.ZIP):
            return read_pdf(path)
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
        if sum(part.file_size for part in parts) > 2 * formats.FILE_LIMIT:
            raise TdrsError(f"it unpacks to over {2 * formats.FILE_LIMIT // files.MEGABYTE} MB")
        return read_word(path)
    except TdrsError:
        raise
    except Exception as error:  # The libraries raise all kinds for a damaged file.
        raise formats.damaged(path, "a PDF" if is_pdf else "a Word file", error) from None
