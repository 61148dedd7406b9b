"""Packs over the small instruments in tests/data/instruments, or over a few given articles."""

import csv
from pathlib import Path

from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook

RULEBOOK = shipped_rulebook("TDRS-2027")
DATA = Path(__file__).parents[1] / "data"
SAMPLE = DATA / "sample-2027.txt"
FRAME = """\
TRUST DISTRIBUTION REQUEST  REQ-1
STANDARD  TDRS-2027
ACCOUNT  TRA-1   REQUEST DATE  2027-03-08
REQUESTED BY  {requester}   SOURCE  {source}   CATEGORY  {category}

[1] THE REQUEST, AS WRITTEN

{blocks}
[6] CONSENTS, CONCURRENCES AND NOTICES ON FILE
ID  DATED  KIND  SUBJECT  STATUS

[7] FIDUCIARY ADMINISTRATION PROCEDURE
ID  EFFECTIVE  REVISION  STEP  STATUS

[8] FILE MEMO
"""
FAMILY = """\
[2] GOVERNING DOCUMENTS
ID  EXECUTED  EFFECTIVE  FILE  KIND  STATUS
T  2001-01-01  2001-01-01  INSTRUMENT-FILE  INSTRUMENT  EXECUTED
A  2010-01-01  2010-01-01  INSTRUMENT-FILE  AMENDMENT  EXECUTED
B  2015-01-01  2015-01-01  INSTRUMENT-FILE  AMENDMENT  EXECUTED

[3] PROVISIONS OF RECORD
ID  DOCUMENT  HEADING
{rows}
[4] PEOPLE
ID  CLASS  NAME  RELATION
P-1  -  Edith Orrell  settlor
P-2  CURRENT  Hugh Orrell  husband of P-1
P-3  REMAINDER  Colin Orrell  son of P-1
P-4  REMAINDER  Nina Orrell  daughter of P-3
P-5  -  Sam Tudge  stepson of P-3

[5] EVENTS
ID  DATED  KIND  PERSON  DETAIL
EV-1  2006-07-19  BIRTH  P-4
EV-2  2022-11-03  DEATH  P-1
"""


def text_of(articles, requester="P-4", source="PRINCIPAL", category="EDUCATION"):
    rows = "".join(f"{id}  {id.partition('/')[0]}\n    {words}\n" for id, words in articles.items())
    blocks = FAMILY.format(rows=rows)
    return FRAME.format(requester=requester, source=source, category=category, blocks=blocks)


def pack_of(articles, **request):
    return parse_pack(text_of(articles, **request), RULEBOOK)


def keyed_texts():
    with (DATA / "instruments/key.csv").open(encoding="utf-8", newline="") as sheet:
        for row in csv.DictReader(sheet):
            blocks = (DATA / f"instruments/{row['instrument']}.txt").read_text(encoding="utf-8")
            key = {field: value or None for field, value in row.items()}
            has_own = key["standard_kind"] not in (None, "NO-STANDARD-STATED")
            key["standard_source"] = key["governing_provision"] if has_own else None
            condition, _, provision = row["conditions"].partition(" ")
            key["conditions"] = [{"condition": condition, "provision": provision}] * bool(condition)
            yield FRAME.format(blocks=blocks, **row), key
