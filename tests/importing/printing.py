"""Writes paragraphs as files, with libraries."""

import textwrap
from xml.sax.saxutils import escape

import docx
from reportlab.lib.pagesizes import A6
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate


def as_text(paragraphs, path, *, width=60, spaced=True):
    wrapped = [textwrap.fill(text, width, break_on_hyphens=False) for text in paragraphs]
    path.write_text(("\n\n" if spaced else "\n").join(wrapped), encoding="utf-8")
    return path


def as_docx(paragraphs, path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Office copy"
    for text in paragraphs:
        document.add_paragraph(text)
    document.save(path)
    return path


def as_pdf(paragraphs, path, *, spaced=True, on_page=None, **options):
    def margins(canvas, document):
        canvas.setFont("Helvetica", 8)
        canvas.drawString(30, 400, "Office copy")
        canvas.drawString(140, 15, f"- {document.page} -")
        if on_page:
            on_page(canvas)

    style = ParagraphStyle("body", fontSize=9, leading=11, spaceAfter=6 * spaced)
    story = [Paragraph(escape(p), style) if isinstance(p, str) else p for p in paragraphs]
    sides = {f"{side}Margin": 40 for side in ("left", "right", "top", "bottom")}
    template = SimpleDocTemplate(str(path), pagesize=A6, **sides, **options)
    template.build(story, onFirstPage=margins, onLaterPages=margins)
    return path
