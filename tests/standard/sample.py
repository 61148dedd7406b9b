"""One small pack and its right answer, for tests to edit."""

from textwrap import dedent

from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import SHIPPED, load_rulebook, shipped_rulebook
from pytest_tdrs.trust.standard.terms import READ_FIELDS
from pytest_tdrs.trust.task import task_under

RULEBOOK = shipped_rulebook()
TASK = task_under(RULEBOOK)

TEXT = """\
TRUST DISTRIBUTION REQUEST  REQ-77
PACK DATE  2026-06-20   STANDARD  TDRS-2026

ACCOUNT  TRA-5   REQUEST DATE  2026-06-15
REQUESTED BY  BEN-1   SOURCE  PRINCIPAL   CATEGORY  MEDICAL-CARE
DECLARED SCOPE  FILES INSTRUMENT-FILE, ACCOUNT-FILE   OUT OF SCOPE ADVISORY-FILE

[1] THE REQUEST, AS WRITTEN
BEN-1 asks for principal
to pay a surgeon.

[2] GOVERNING DOCUMENTS
ID      EXECUTED    EFFECTIVE   FILE             KIND        STATUS
INST-1  2010-01-18  2010-01-18  INSTRUMENT-FILE  INSTRUMENT  EXECUTED
AMD-2   2026-06-01  2026-07-01  INSTRUMENT-FILE  AMENDMENT   EXECUTED

[3] PROVISIONS OF RECORD
ID      DOCUMENT  KIND            ARTICLE
PRV-10  INST-1    DISTRIBUTIVE    CLAUSE 4 (a)
    The trustee may pay principal to the current beneficiary for
    health, upon the written request of the beneficiary.
PRV-11  AMD-2     DISTRIBUTIVE    CLAUSE 1
    The trustee shall pay principal to any beneficiary for nursing.
PRV-12  INST-1    ADMINISTRATIVE  CLAUSE 9
    Capital is paid only with the written consent of the trust protector.

[4] BENEFICIARIES NAMED BY THE INSTRUMENT
ID     CLASS      NAMED IN
BEN-1  CURRENT    PRV-10
BEN-2  REMAINDER  PRV-10

[5] ACCOUNT RECORDS
ID     DATED       KIND             PERIOD   STATUS
AST-1  2026-05-31  ASSET-STATEMENT  2026-05  POSTED

[6] CONSENTS, CONCURRENCES AND NOTICES ON FILE
ID     DATED       KIND               SUBJECT  STATUS
CON-1  2026-06-16  WRITTEN-REQUEST    REQ-77   EXECUTED
CON-2  2026-02-13  PROTECTOR-CONSENT  REQ-12   EXECUTED

[7] FIDUCIARY ADMINISTRATION PROCEDURE
ID     EFFECTIVE   REVISION  STEP         STATUS
TFP-1  2025-01-14  R1        PEER-REVIEW  PUBLISHED
TFP-2  2026-08-01  R2        COMMITTEE    PUBLISHED

[8] FILE MEMO
Start with PRV-11.
"""

ANSWER = {
    "request": "REQ-77",
    "governing_provision": "PRV-10",
    "modality": "DISCRETION",
    "standard_kind": "ASCERTAINABLE",
    "standard_source": "PRV-10",
    "standard_reach": "WITHIN-STATED-WORDS",
    "conditions": [
        {"condition": "CP-PROTECTOR-CONSENT", "provision": "PRV-12"},
        {"condition": "CP-WRITTEN-REQUEST", "provision": "PRV-10"},
    ],
    "operative_words": "to the current beneficiary for health",
    "cover_note": "PRV-10 governs.",
    "decision_state": "NO DISTRIBUTION DECIDED BY THIS PACK",
    "confidence": 0.5,
}
NULLS = dict.fromkeys(field for field in READ_FIELDS if field != "conditions")
SILENT_ANSWER = ANSWER | NULLS | {"conditions": [], "cover_note": ""}


def edited(changes, text=TEXT):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


def with_rows(block, *rows, text=TEXT):
    """The text with other rows under one block's heading row."""
    before, title, rest = text.partition(f"\n[{block}] ")
    table, _, after = rest.partition("\n\n")
    kept = "\n".join([*table.split("\n")[:2], *rows])
    return f"{before}{title}{kept}\n\n{after}"


def another_pack(changes, *, as_written, documents, provisions, memo, revisions=""):
    """The sample's layout around other content, with one beneficiary and no records."""
    prose = {"BEN-1 asks for principal\nto pay a surgeon.": as_written, "Start with PRV-11.": memo}
    text = edited(changes | prose)
    tables = {2: documents, 3: provisions, 4: "BEN-1  CURRENT  PRV-1", 5: "", 6: "", 7: revisions}
    for block, rows in tables.items():
        text = with_rows(block, *dedent(rows).strip().splitlines(), text=text)
    return text


def parsed(text=TEXT, rulebook=RULEBOOK):
    return parse_pack(text, rulebook, "pack.txt")


def pack_with(*provisions, text=TEXT, rulebook=RULEBOOK):
    """Each provision is a kind and its words. They are PRV-1, PRV-2 and so on, all in force."""
    rows = [
        f"PRV-{number}  INST-1  {kind}  CLAUSE {number}\n    {words}"
        for number, (kind, words) in enumerate(provisions, start=1)
    ]
    return parsed(with_rows(3, *rows, text=text), rulebook)


def edited_rulebook(folder, changes):
    path = folder / "rulebook.toml"
    path.write_text(edited(changes, SHIPPED.read_text(encoding="utf-8")), encoding="utf-8")
    return load_rulebook(path)
