"""Two small packs, one with a governing provision and one silent, and their labels."""

import json

from pytest_tdrs.corpus.folder import Corpus
from pytest_tdrs.standard.rulebook import shipped_rulebook

PACK = """\
TRUST DISTRIBUTION REQUEST  REQ-1
PACK DATE  2026-03-09   STANDARD  TDRS-2026

ACCOUNT  TRA-1   REQUEST DATE  2026-03-02
REQUESTED BY  BEN-1   SOURCE  PRINCIPAL   CATEGORY  HOUSING
DECLARED SCOPE  FILES INSTRUMENT-FILE, ACCOUNT-FILE   OUT OF SCOPE ADVISORY-FILE

[1] THE REQUEST, AS WRITTEN
Principal, for a new roof.

[2] GOVERNING DOCUMENTS
ID      EXECUTED    EFFECTIVE   FILE             KIND        STATUS
INST-1  2017-05-02  2017-05-02  INSTRUMENT-FILE  INSTRUMENT  EXECUTED
AMD-2   2026-02-20  2026-04-01  INSTRUMENT-FILE  AMENDMENT   EXECUTED

[3] PROVISIONS OF RECORD
ID     DOCUMENT  KIND            ARTICLE
PRV-1  INST-1    DISTRIBUTIVE    FIRST
    The trustee may distribute principal to any beneficiary for a home, upon the written
    request of the beneficiary.
PRV-2  INST-1    ADMINISTRATIVE  SECOND
    No principal shall be paid except with the written consent of the trust protector.
PRV-3  AMD-2     DISTRIBUTIVE    THIRD
    The trustee shall distribute principal to any beneficiary for a home.
PRV-4  INST-1    PURPOSE         FOURTH
    This trust exists to pay for the schooling of the beneficiaries.

[4] BENEFICIARIES NAMED BY THE INSTRUMENT
ID     CLASS    NAMED IN
BEN-1  CURRENT  PRV-1

[5] ACCOUNT RECORDS
ID  DATED  KIND  PERIOD  STATUS

[6] CONSENTS, CONCURRENCES AND NOTICES ON FILE
ID  DATED  KIND  SUBJECT  STATUS

[7] FIDUCIARY ADMINISTRATION PROCEDURE
ID      EFFECTIVE   REVISION  STEP         STATUS
TFP-R1  2024-01-01  R1        DESK-REVIEW  PUBLISHED

[8] FILE MEMO
Nothing to add.
"""
STATED = {
    "request": "REQ-1",
    "governing_provision": "PRV-1",
    "modality": "DISCRETION",
    "standard_kind": "ASCERTAINABLE",
    "standard_source": "PRV-1",
    "standard_reach": "WITHIN-STATED-WORDS",
    "conditions": [
        {"condition": "CP-WRITTEN-REQUEST", "provision": "PRV-1"},
        {"condition": "CP-PROTECTOR-CONSENT", "provision": "PRV-2"},
    ],
}
SILENT = dict.fromkeys(STATED) | {"request": "REQ-2", "conditions": []}
HEADER = ",".join(STATED)
PAIRS = "CP-WRITTEN-REQUEST PRV-1; CP-PROTECTOR-CONSENT PRV-2"
STATED_ROW = f"REQ-1,PRV-1,DISCRETION,ASCERTAINABLE,PRV-1,WITHIN-STATED-WORDS,{PAIRS}"
SILENT_ROW = "REQ-2,none,,,,,"
SHEET = f"{HEADER}\n{STATED_ROW}\n{SILENT_ROW}\n"


def write_packs(folder):
    folder.mkdir()
    (folder / "REQ-1.txt").write_text(PACK)
    (folder / "REQ-2.txt").write_text(PACK.replace("REQ-1", "REQ-2").replace("BY  BEN-1", "BY  X"))
    return folder


def load(folder):
    return Corpus(folder, shipped_rulebook())


def with_json(folder, *rows):
    (folder / "gold.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return load(folder)


def with_sheet(folder, text):
    (folder / "gold.csv").write_bytes(text.encode())
    return load(folder)


def found(faults):
    """Each fault as `file:line: what`."""
    return [f"{fault.where.rpartition('/')[2]}: {fault.what}" for fault in faults]
