"""Has LibreOffice write the importer's test files and its example."""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

HERE = Path(__file__).parent
EXAMPLE = HERE.parents[2] / "pytest_tdrs/trust/importing/example"

# A line's leading signs give its level of automatic numbering. {Braces} hold a footnote.
TRUST = """
THE MARLOWE FAMILY TRUST
CONTENTS
I, Ada Marlowe, give the property in Schedule A to Fenwick Trust Company (the "Trustee"), to hold on the terms below. The people and the trust are invented.
# Definitions
## Family. "My Family" means my husband, Owen Marlowe, and my descendants.
## Study Costs. "Study Costs" means fees, books and equipment for any course of education.
# During My Life
## Payments to Me. During my life the Trustee shall pay to me so much of the income and principal as I request in writing.
## Incapacity. While I am incapacitated, the Trustee may apply principal for my health and support.
# After My Death
## My Husband. After my death the Trustee shall pay the net income to my husband for his life.
## My Children. After my death the Trustee may pay principal to any child of mine for:
### health;
### education; or
### buying a home.
## My Grandchildren. After my death the Trustee may pay principal to any grandchild of mine for travel.
## Consent. No principal shall be paid under Section 3.2 without the written consent of the Trust Protector.
# Administration
## Spendthrift Provision. No interest under this trust may be assigned, or reached by a creditor of the person who holds it.
## Fees. The Trustee shall serve without bond. Its yearly fee shall not exceed $5,000{This figure rises each year with consumer prices.} unless every adult member of My Family agrees.
## Accounts. The Trustee shall send an account of its receipts and payments to each current beneficiary once a year. An account to which nobody objects within ninety days binds everyone who received it, and everyone whom they represent.
## Successors. A Trustee may resign on sixty days' notice. The Trust Protector shall then appoint a bank or trust company in its place, and the successor need not examine the acts of any earlier Trustee.
IN WITNESS WHEREOF I have signed this agreement on 4 June 2012.
Ada Marlowe
SCHEDULE A
TABLE
"""  # noqa: E501
AMENDMENT = """
FIRST AMENDMENT TO THE MARLOWE FAMILY TRUST
I, Ada Marlowe, amend my trust agreement of 4 June 2012.
1. I revoke Section 3.3 and put this in its place:
Section 3.3 My Grandchildren. After my death the Trustee shall apply so much of the principal as it thinks fit for the Study Costs of any grandchild of mine.
2. In all else I confirm the agreement.
Signed on 9 October 2019 by Ada Marlowe.
"""  # noqa: E501
SHEETS = {
    "requests": """
request|account|date|requested_by|source|category|text|memo
REQ-1|MARLOWE|2027-02-01|Owen Marlowe|income|support|Owen asks for this quarter's income, to live on.|
REQ-2|MARLOWE|2027-02-15|Tessa Marlowe|principal|housing|Tessa asks for $40,000 towards buying a flat.|
REQ-3|MARLOWE|2027-03-03|Jun Marlowe|principal|education|Jun asks for $9,000 of college fees.|Jun has quoted Section 3.3.
""",  # noqa: E501
    "documents": """
document|account|file|kind|status|executed|effective
TRUST|MARLOWE|trust.docx|instrument|executed|2012-06-04|2012-06-04
AMD-1|MARLOWE|amendment.pdf|amendment|executed|2019-10-09|2019-10-09
""",
    "people": """
name|account|class|relation
Ada Marlowe|MARLOWE||settlor
Owen Marlowe|MARLOWE|current|husband of Ada Marlowe
Tessa Marlowe|MARLOWE|remainder|daughter of Ada Marlowe
Jun Marlowe|MARLOWE|remainder|son of Tessa Marlowe
""",
    "events": """
date|account|kind|person|detail
2007-08-21|MARLOWE|birth|Jun Marlowe|
2024-01-17|MARLOWE|death|Ada Marlowe|certificate on file
""",
    "records": """
record|request|kind|status|date
CON-1|REQ-2|protector consent|executed|2027-02-20
""",
}

SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{urn or name}:1.0"'
    for name, urn in {
        "office": "",
        "style": "",
        "text": "",
        "table": "",
        "draw": "drawing",
        "number": "datastyle",
        "fo": "xsl-fo-compatible",
        "svg": "svg-compatible",
    }.items()
)
STYLES = """
<office:styles>
 <style:style style:name="Body" style:family="paragraph">
  <style:paragraph-properties fo:margin-bottom="8pt" fo:text-align="justify"/></style:style>
 <style:style style:name="Footnote" style:family="paragraph">
  <style:text-properties fo:font-size="9pt"/></style:style>
 <style:style style:name="Entry" style:family="paragraph"><style:paragraph-properties>
  <style:tab-stops><style:tab-stop style:position="10cm" style:type="right"
   style:leader-style="dotted" style:leader-text="."/></style:tab-stops>
 </style:paragraph-properties></style:style>
 <text:list-style style:name="Articles">
  <text:list-level-style-number text:level="1" style:num-prefix="Article " style:num-suffix=". "
   style:num-format="1"/>
  <text:list-level-style-number text:level="2" style:num-prefix="Section " style:num-suffix=" "
   style:num-format="1" text:display-levels="2"/>
  <text:list-level-style-number text:level="3" style:num-prefix="(" style:num-suffix=") "
   style:num-format="a"/>
 </text:list-style>
</office:styles>
<office:automatic-styles><style:page-layout style:name="Small"><style:page-layout-properties
 fo:page-width="14.8cm" fo:page-height="21cm" fo:margin="1.5cm"/>
 <style:header-style><style:header-footer-properties fo:margin-bottom="1cm"/></style:header-style>
 <style:footer-style><style:header-footer-properties fo:margin-top="1cm"/></style:footer-style>
</style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="Small">
 <style:header><text:p>Marlowe papers, office copy</text:p></style:header>
 <style:footer><text:p>Page <text:page-number/> of <text:page-count/></text:p></style:footer>
</style:master-page></office:master-styles>
"""
BOX = """<text:p text:style-name="Body">Ada Marlowe<draw:frame text:anchor-type="as-char"
svg:width="6cm" svg:height="1cm"><draw:text-box><text:p>Witnessed by the notary</text:p>
</draw:text-box></draw:frame></text:p>"""
CHANGE = """<text:tracked-changes><text:changed-region xml:id="ct1" text:id="ct1"><text:deletion>
<office:change-info xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:creator>A</dc:creator>
<dc:date>2020-01-01T00:00:00</dc:date>
</office:change-info><text:p>and principal</text:p></text:deletion></text:changed-region>
</text:tracked-changes>
<text:p>1. The Trustee shall pay income <text:change text:change-id="ct1"/> to me.</text:p>"""


def office_file(kind, styles, body):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document {SPACES} office:version="1.3" '
        f'office:mimetype="application/vnd.oasis.opendocument.{kind}">{styles}'
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document>"
    )


def paragraph(line):
    if line == "CONTENTS":
        titles = enumerate(re.findall(r"(?m)^# (.*)", TRUST), start=1)
        return (
            '<text:p text:style-name="Body">Contents</text:p>'
            + "".join(
                f'<text:p text:style-name="Entry">Article {n}. {title}'
                f"<text:tab/>{n // 4 + 1}</text:p>"
                for n, title in titles
            )
            + "<text:p/>"
        )
    if line == "TABLE":
        rows = [("Cash", "$250,000"), ("Shares in Marlowe Mills", "400")]
        cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>".format
        body = "".join(f"<table:table-row>{cell(a)}{cell(b)}</table:table-row>" for a, b in rows)
        columns = '<table:table-column table:number-columns-repeated="2"/>'
        return f"<table:table>{columns}{body}</table:table>"
    if line == "Ada Marlowe":
        return BOX
    note = (
        '<text:note text:note-class="footnote"><text:note-body>'
        r'<text:p text:style-name="Footnote">\1</text:p></text:note-body></text:note>'
    )
    words = re.sub(r"\{(.*)\}", note, escape(line.lstrip("# ")))
    xml = f'<text:p text:style-name="Body">{words}</text:p>'
    opening = '<text:list text:style-name="Articles" text:continue-numbering="true">'
    for _ in range(len(line) - len(line.lstrip("#"))):
        xml = f"{opening}<text:list-item>{xml}</text:list-item></text:list>"
    return xml


def document(text):
    return office_file("text", STYLES, "".join(map(paragraph, text.strip().split("\n"))))


def workbook():
    def cell(text):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            typed = f'table:style-name="Day" office:value-type="date" office:date-value="{text}"'
            return f"<table:table-cell {typed}/>"
        return f"<table:table-cell><text:p>{escape(text)}</text:p></table:table-cell>"

    styles = """<office:automatic-styles><number:date-style style:name="Iso">
    <number:year number:style="long"/><number:text>-</number:text>
    <number:month number:style="long"/><number:text>-</number:text>
    <number:day number:style="long"/></number:date-style>
    <style:style style:name="Day" style:family="table-cell" style:data-style-name="Iso"/>
    <style:style style:name="Wide" style:family="table-column">
    <style:table-column-properties style:column-width="4cm"/></style:style>
    </office:automatic-styles>"""
    body = ""
    for name, text in SHEETS.items():
        body += f'<table:table table:name="{name}">'
        body += '<table:table-column table:style-name="Wide" table:number-columns-repeated="8"/>'
        for row in text.strip().split("\n"):
            body += f"<table:table-row>{''.join(map(cell, row.split('|')))}</table:table-row>"
        body += "</table:table>"
    return office_file("spreadsheet", styles, body)


def convert(xml, target, **pdf_options):
    form = target.suffix[1:]
    if form == "pdf":
        options = {"UseTaggedPDF": False} | pdf_options
        kinds = {bool: "boolean", str: "string"}
        typed = {k: {"type": kinds[type(v)], "value": str(v).lower()} for k, v in options.items()}
        form += f":writer_pdf_Export:{json.dumps(typed)}"
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "source.fods" if "office:spreadsheet" in xml else "source.fodt")
        source.write_text(xml, encoding="utf-8")
        command = ["soffice", "--headless", "--convert-to", form, "--outdir", folder, source]
        subprocess.run(command, check=True, capture_output=True)
        shutil.move(source.with_suffix(target.suffix), target)


if __name__ == "__main__":
    convert(document(TRUST), EXAMPLE / "trust.docx")
    convert(document(AMENDMENT), EXAMPLE / "amendment.pdf", UseTaggedPDF=True)
    convert(workbook(), EXAMPLE / "desk.xlsx")
    convert(workbook(), HERE / "desk.ods")
    convert(document(TRUST), HERE / "trust.pdf")
    convert(document(AMENDMENT), HERE / "old.doc")
    convert(document(AMENDMENT), HERE / "locked.pdf", EncryptFile=True, DocumentOpenPassword="x")
    for name in ("tracked.docx", "tracked.pdf"):
        convert(office_file("text", STYLES, CHANGE), HERE / name)
