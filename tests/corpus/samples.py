"""Two small packs, one with a governing provision and one silent, and their labels."""

import json

from pytest_tdrs.harness.corpus.folder import Corpus
from tests.standard.sample import TASK, another_pack

PACK = another_pack(
    {
        "REQ-77": "REQ-1",
        "TRA-5": "TRA-1",
        "2026-06-20": "2026-03-09",
        "2026-06-15": "2026-03-02",
        "MEDICAL-CARE": "HOUSING",
    },
    as_written="Principal, for a new roof.",
    documents="""
        INST-1  2017-05-02  2017-05-02  INSTRUMENT-FILE  INSTRUMENT  EXECUTED
        AMD-2   2026-02-20  2026-04-01  INSTRUMENT-FILE  AMENDMENT   EXECUTED
    """,
    provisions="""
        PRV-1  INST-1    DISTRIBUTIVE    FIRST
            The trustee may distribute principal to any beneficiary for a home, upon the written
            request of the beneficiary.
        PRV-2  INST-1    ADMINISTRATIVE  SECOND
            No principal shall be paid except with the written consent of the trust protector.
        PRV-3  AMD-2     DISTRIBUTIVE    THIRD
            The trustee shall distribute principal to any beneficiary for a home.
        PRV-4  INST-1    PURPOSE         FOURTH
            This trust exists to pay for the schooling of the beneficiaries.
    """,
    revisions="TFP-R1  2024-01-01  R1        DESK-REVIEW  PUBLISHED",
    memo="Nothing to add.",
)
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
    return Corpus(folder, TASK)


def with_json(folder, *rows):
    (folder / "gold.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return load(folder)


def with_sheet(folder, text):
    (folder / "gold.csv").write_bytes(text.encode())
    return load(folder)


def found(faults):
    """Each fault as `file:line: what`."""
    return [f"{fault.where.rpartition('/')[2]}: {fault.what}" for fault in faults]
