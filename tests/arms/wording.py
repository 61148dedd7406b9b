"""Packs built around a few provisions, and the labelled wording in tests/data/wording."""

from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from pytest_tdrs.trust.arms.reader.provisions import read_provisions
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook

DATA = Path(__file__).parents[1] / "data"
_PACK = """\
TRUST DISTRIBUTION REQUEST  REQ-0001
PACK DATE  2026-03-09   STANDARD  TDRS-2026

ACCOUNT  TRA-1   REQUEST DATE  2026-03-02
REQUESTED BY  BEN-1   SOURCE  {source}   CATEGORY  {category}
DECLARED SCOPE  FILES INSTRUMENT-FILE, ACCOUNT-FILE   OUT OF SCOPE ADVISORY-FILE

[1] THE REQUEST, AS WRITTEN
BEN-1 asks for money.

[2] GOVERNING DOCUMENTS
ID      EXECUTED    EFFECTIVE   FILE             KIND        STATUS
INST-1  2017-05-02  2017-05-02  INSTRUMENT-FILE  INSTRUMENT  EXECUTED

[3] PROVISIONS OF RECORD
ID     DOCUMENT  KIND  ARTICLE
{provisions}

[4] BENEFICIARIES NAMED BY THE INSTRUMENT
ID     CLASS  NAMED IN
BEN-1  {holder}  PRV-1

[5] ACCOUNT RECORDS
ID  DATED  KIND  PERIOD  STATUS

[6] CONSENTS, CONCURRENCES AND NOTICES ON FILE
ID  DATED  KIND  SUBJECT  STATUS

[7] FIDUCIARY ADMINISTRATION PROCEDURE
ID  EFFECTIVE  REVISION  STEP  STATUS

[8] FILE MEMO
None.
"""


def pack_of(*provisions, source="PRINCIPAL", category="EDUCATION", holder="CURRENT", rulebook=None):
    """Each provision is a distributive one's text, or a kind and a text."""
    pairs = [("DISTRIBUTIVE", p) if isinstance(p, str) else p for p in provisions]
    rows = "\n".join(
        f"PRV-{number}  INST-1  {kind}  ARTICLE {number}\n    {text}"
        for number, (kind, text) in enumerate(pairs, 1)
    )
    text = _PACK.format(source=source, category=category, holder=holder, provisions=rows)
    return parse_pack(text, rulebook or shipped_rulebook())


_parsed = lru_cache(maxsize=1)(pack_of)


def facts_of(provision, rulebook=None, source="PRINCIPAL", category="EDUCATION", holder="CURRENT"):
    pack = replace(_parsed(provision), source=source, category=category, requester_class=holder)
    return read_provisions(pack, rulebook or shipped_rulebook())["PRV-1"]


def labelled(name):
    """Each line of a wording file, after the labels of the heading above it."""
    labels = []
    for line in (DATA / "wording" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            labels = line.strip("[]").split()
        elif line and not line.startswith("#"):
            yield labels, line


def _conditions(label):
    return frozenset(f"CP-{name}" for name in label.split("+") if name != "-")


def _category_readings(labels, provision):
    for category in shipped_rulebook().categories:
        wanted = None if f"?{category}" in labels else category in labels
        yield category, facts_of(provision, category=category).names_category, wanted


def purpose_readings(labels, words):
    return _category_readings(
        labels, f"The trustee may pay principal to any beneficiary for {words}."
    )


def recital_readings(labels, text):
    return _category_readings(labels, ("PURPOSE", text))


def grant_readings(labels, text):
    sources, classes, modality, purposes, conditions = labels
    for source, holder in (("INCOME", "REMAINDER"), ("PRINCIPAL", "CURRENT")):
        facts = facts_of(text, source=source, holder=holder)
        yield source, facts.covers_source, None if sources == "?" else sources in (source, "BOTH")
        yield holder, facts.covers_class, None if classes == "?" else classes in (holder, "ANY")
    facts = facts_of(text, source="INCOME" if sources == "INCOME" else "PRINCIPAL",
                     holder="REMAINDER" if classes == "REMAINDER" else "CURRENT")  # fmt: skip
    yield "modality", facts.modality, None if modality == "?" else modality
    kinds = {"names": "stated", "other": "stated", "none": "none", "sole": "sole-discretion"}
    yield "purposes", facts.purposes, kinds.get(purposes)
    yield "names", facts.names_category, None if purposes == "?" else purposes == "names"
    yield "conditions", facts.conditions, None if conditions == "?" else _conditions(conditions)


def administrative_readings(labels, text):
    sources, conditions = labels
    for source in ("INCOME", "PRINCIPAL"):
        facts = facts_of(("ADMINISTRATIVE", text), source=source)
        added = frozenset() if facts.covers_source is False else facts.conditions
        wanted = _conditions(conditions) if sources in (source, "BOTH") else frozenset()
        yield source, added, None if conditions == "?" else wanted


# Each yields what was asked, what the reader said, and the label's answer (None if it has none).
READINGS = {
    "purposes": purpose_readings,
    "grants": grant_readings,
    "administrative": administrative_readings,
    "boilerplate": administrative_readings,
    "recitals": recital_readings,
}
