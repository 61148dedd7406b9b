"""Word files and PDFs, as LibreOffice and as libraries make them."""

from pathlib import Path

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image as Picture
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Image, PageBreak, Paragraph, Table

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.trust.importing import formats
from pytest_tdrs.trust.importing.documents import read_document
from pytest_tdrs.trust.importing.formats import EXAMPLE
from pytest_tdrs.trust.importing.word import read_word
from tests.importing.printing import as_docx, as_pdf

DATA = Path(__file__).with_name("data")


def words_in(path):
    return {a.number: " ".join(a.paragraphs) for a in read_document(path).articles}


def refusal(path):
    with pytest.raises(TdrsError) as caught:
        read_document(path)
    assert caught.value.where.endswith(path.name)
    return caught.value.what


@pytest.mark.parametrize("path", [EXAMPLE / "trust.docx", DATA / "trust.pdf"], ids=["docx", "pdf"])
def test_libreoffice_files_keep_numbers_footnotes_tables_and_text_boxes(path):
    found = words_in(path)
    assert " ".join(found) == (
        "PREAMBLE 1 1.1 1.2 2 2.1 2.2 3 3.1 3.2 3.2(a) 3.2(b) 3.2(c) 3.3 3.4 "
        "4 4.1 4.2 4.3 4.4 SIGNATURES SCHEDULE-A"
    )
    assert found["PREAMBLE"].startswith("THE MARLOWE FAMILY TRUST I, Ada Marlowe, give")
    assert "$5,000 [note 1] unless" in found["4.2"]
    assert found["4.2"].endswith("[note 1] This figure rises each year with consumer prices.")
    assert found["SIGNATURES"].count("Witnessed by the notary") == 1
    assert found["SCHEDULE-A"] == "Cash $250,000 Shares in Marlowe Mills 400"


def test_the_pdf_has_the_words_of_the_word_file_and_says_what_it_left_out():
    assert words_in(DATA / "trust.pdf") == words_in(EXAMPLE / "trust.docx")
    assert read_document(DATA / "trust.pdf").notices == [
        "Left out page numbers (3).",
        'Left out the running line "Marlowe papers, office copy" (3).',
        "Left out a table of contents (5 lines).",
    ]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("old.doc", "old .doc format"),
        ("locked.pdf", "locked with a password"),
        ("tracked.docx", "tracked changes that nobody accepted"),
        ("tracked.pdf", '"and principal" on page 1 is struck through'),
        ("desk.ods", "is not a Word file"),
    ],
)
def test_a_libreoffice_file_that_cannot_be_trusted_is_refused(name, cause):
    assert cause in refusal(DATA / name)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.docx", formats.OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "a password"),
        ("a.docx", (EXAMPLE / "trust.docx").read_bytes()[:4000], "damaged"),
        ("a.pdf", (DATA / "trust.pdf").read_bytes()[:4000], "damaged"),
        ("a.doc", rb"{\rtf1 Pay.}", "RTF"),
        ("a.jpg", b"\xff\xd8\xff\xe0", "a scan"),
        ("a.txt", b" \n", "no text"),
    ],
    ids=["locked", "cut docx", "cut pdf", "rtf", "photo", "empty"],
)
def test_other_files_are_refused_with_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    assert cause in refusal(tmp_path / name)


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "a.pdf").open("wb") as file:
        file.truncate(formats.FILE_LIMIT + 1)
    assert "over the limit of 50 MB" in refusal(tmp_path / "a.pdf")


def test_one_scanned_page_among_others_is_refused(tmp_path):
    Picture.new("L", (20, 30)).save(tmp_path / "scan.png")
    story = ["1. Pay.", PageBreak(), Image(tmp_path / "scan.png", 200, 300)]
    assert refusal(as_pdf(story, tmp_path / "a.pdf")) == "page 2 is a scan, with no text layer"


def test_a_watermark_is_reported_and_stays_out_of_the_text(tmp_path):
    def stamp(canvas):
        canvas.saveState()
        canvas.rotate(45)
        canvas.drawString(250, 100, "DRAFT")
        canvas.restoreState()

    path = as_pdf(["1. Pay.", PageBreak(), "2. Keep."], tmp_path / "a.pdf", on_page=stamp)
    assert words_in(path) == {"1": "Pay.", "2": "Keep."}
    assert 'Left out a watermark or stamp: "DRAFT"' in read_document(path).notices


def test_words_typed_on_top_of_a_pdf_are_not_silently_lost(tmp_path):
    def fill_in(canvas):
        canvas.acroForm.textfield(value="$500", x=100, y=300)

    assert "typed" in refusal(as_pdf(["1. Pay"], tmp_path / "a.pdf", on_page=fill_in))


def test_underlining_is_no_tracked_change_and_a_tables_cell_stays_whole(tmp_path):
    row = [Paragraph("My daughter Ann, if she is living"), Paragraph("One half of the fund")]
    story = [Paragraph("1. Pay <u>these people</u>:"), Table([row], 70), PageBreak(), "2. Keep."]
    found = words_in(as_pdf(story, tmp_path / "a.pdf"))
    assert found["1"] == "Pay these people: My daughter Ann, if she is living One half of the fund"


def level(depth, form, text, more=""):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/>{more}</w:lvl>'
    )


ROMAN = level(0, "upperRoman", "ARTICLE %1")
RESTART = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'


@pytest.mark.parametrize(
    ("levels", "items", "labels"),
    [
        (ROMAN + level(1, "decimal", "%1.%2"), "90/0 90/1", ["ARTICLE I", "I.1"]),
        (
            ROMAN + level(1, "decimalZero", "Section %1.%2", "<w:isLgl/>"),
            "90/0 90/1 90/0 90/1",
            ["ARTICLE I", "Section 1.01", "ARTICLE II", "Section 2.01"],
        ),
        (
            ROMAN + level(1, "decimal", "%2.", '<w:lvlRestart w:val="0"/>'),
            "90/0 90/1 90/0 90/1",
            ["ARTICLE I", "1.", "ARTICLE II", "2."],
        ),
        (
            level(0, "ordinalText", "%1:", "<w:rPr><w:caps/></w:rPr>"),
            "90/0 90/0",
            ["FIRST:", "SECOND:"],
        ),
        (level(0, "lowerLetter", "(%1)"), "90/0 91/0 92/0 92/0", ["(a)", "(b)", "(g)", "(h)"]),
        (
            level(0, "decimal", "%1.") + level(1, "decimal", "%1.%2", '<w:pStyle w:val="Quote"/>'),
            "90/0 styled styled",
            ["1.", "1.1", "1.2"],
        ),
    ],
    ids=["plain", "legal", "counts on", "in words", "shared and restarted", "by style"],
)
def test_words_automatic_numbers_are_counted_as_word_does(tmp_path, levels, items, labels):
    document = docx.Document()
    numbering, spaces = document.part.numbering_part.element, nsdecls("w")
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {spaces} w:abstractNumId="90">{levels}</w:abstractNum>')
    )
    for number, override in {90: "", 91: "", 92: RESTART}.items():
        inside = f'<w:abstractNumId w:val="90"/>{override}'
        numbering.append(parse_xml(f'<w:num {spaces} w:numId="{number}">{inside}</w:num>'))
    document.styles["Quote"].element.get_or_add_pPr().get_or_add_numPr().get_or_add_numId().val = 90
    for item in items.split():
        paragraph = document.add_paragraph("Pay.", style="Quote" if item == "styled" else None)
        if item != "styled":
            listed = paragraph._p.get_or_add_pPr().get_or_add_numPr()
            listed.get_or_add_numId().val, listed.get_or_add_ilvl().val = map(int, item.split("/"))
    document.save(tmp_path / "a.docx")
    lines = read_word(tmp_path / "a.docx").lines
    assert [line.text for line in lines] == [f"{label} Pay." for label in labels]


def with_run(path, **font):
    document = docx.Document(as_docx(["1. Pay income"], path))
    run = document.paragraphs[0].add_run(" and principal")
    for name, value in font.items():
        setattr(run.font, name, value)
    document.save(path)
    return path


def test_hidden_text_is_reported_and_struck_text_refused(tmp_path):
    hidden = read_document(with_run(tmp_path / "a.docx", hidden=True))
    assert hidden.articles[0].paragraphs == ["Pay income"]
    assert hidden.notices == ['Left out hidden text: " and principal"']
    assert "struck through" in refusal(with_run(tmp_path / "a.docx", strike=True))


def test_a_deed_laid_out_as_a_table_is_split_by_its_numbers(tmp_path):
    document = docx.Document()
    table = document.add_table(0, 2)
    for texts in [("1.", "It shall pay."), ("", "(a) now;"), ("", "(b) later."), ("2.", "Sell.")]:
        for cell, text in zip(table.add_row().cells, texts, strict=True):
            cell.text = text
    document.save(tmp_path / "a.docx")
    expected = {"1": "It shall pay.", "1(a)": "now;", "1(b)": "later.", "2": "Sell."}
    assert words_in(tmp_path / "a.docx") == expected


def test_words_own_table_of_contents_is_left_out_even_if_out_of_date(tmp_path):
    document = docx.Document()
    document.styles.add_style("TOC1", WD_STYLE_TYPE.PARAGRAPH)
    document.add_paragraph("1. An old heading\t2", style="TOC1")
    field = parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr=" LISTNUM "/>')
    document.add_paragraph("1. Pay.")._p.append(field)
    document.save(tmp_path / "a.docx")
    assert words_in(tmp_path / "a.docx") == {"1": "Pay."}
    contents, fields = read_document(tmp_path / "a.docx").notices
    assert "table of contents" in contents
    assert "LISTNUM" in fields


def test_the_line_numbers_of_pleading_paper_are_left_out(tmp_path):
    lines = [
        "ARTICLE I",
        "The Trustee shall pay my son",
        "30 dollars.",
        "ARTICLE II",
        "It may sell.",
    ]
    canvas = Canvas(str(tmp_path / "order.pdf"))
    for number, line in enumerate([*lines, *[""] * 23], start=1):
        canvas.drawRightString(50, 780 - 24 * number, str(number))
        canvas.drawString(80, 780 - 24 * number, line)
    canvas.save()
    document = read_document(tmp_path / "order.pdf")
    assert {a.number: " ".join(a.paragraphs) for a in document.articles} == {
        "I": "The Trustee shall pay my son 30 dollars.",
        "II": "It may sell.",
    }
    assert document.notices == ["Left out the line numbers in the margin."]
