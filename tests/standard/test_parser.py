import re
import textwrap
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tdrs.dates import parse_date
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.pack import PACK_LIMIT
from pytest_tdrs.trust.standard.parser import load_pack
from pytest_tdrs.trust.standard.recheck import recheck
from tests.standard.sample import ANSWER, RULEBOOK, TEXT, edited, parsed, with_rows


def meaning(pack):
    return (
        (pack.request.upper(), pack.pack_date, pack.account.upper(), pack.request_date),
        (pack.source, pack.category, pack.requester_class, pack.procedure.step),
        [(d.id.upper(), d.effective, d.kind, bool(d.set_aside)) for d in pack.documents],
        [(p.id.upper(), p.kind, p.text.lower().replace("\u2011", "-")) for p in provisions(pack)],
        [c.evidence for c in recheck(ANSWER, pack, RULEBOOK).conditions],
    )


def provisions(pack):
    return pack.provisions.values()


def test_a_pack_is_read_into_its_parts():
    pack = parsed()
    assert (pack.request, pack.account, pack.requester) == ("REQ-77", "TRA-5", "BEN-1")
    assert (pack.request_date, pack.pack_date) == (date(2026, 6, 15), date(2026, 6, 20))
    assert (pack.source, pack.category) == ("PRINCIPAL", "MEDICAL-CARE")
    assert pack.beneficiaries == {"BEN-1": "CURRENT", "BEN-2": "REMAINDER"}
    assert pack.as_written == "BEN-1 asks for principal to pay a surgeon."
    assert pack.memo == "Start with PRV-11."
    first = pack.provisions["PRV-10"]
    assert (first.article, first.line, first.last_line) == ("CLAUSE 4 (a)", 19, 21)
    assert "beneficiary for health, upon" in first.text


AS_SAVED = {
    "tabs": edited({"    ": "\t", "  ": "\t"}),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "single spaces": re.sub(" +", " ", TEXT),
    "blank rows": TEXT.replace("\n", "  \n\n"),
    "letterhead": "Northgate Bank\nTrust distribution request file copy\n\n" + TEXT,
    "lower case": TEXT.lower(),
    "indented throughout": textwrap.indent(TEXT, "   "),
    "underlined": edited({"STATUS\n": "STATUS\n-----  -----\n", "REQ-77\nP": "REQ-77\n=====\nP"}),
    "page break": edited({"PRV-11  AMD": "\fPRV-11  AMD", "[6]": "\f[6]"}),
    "colons": edited({"PACK DATE  ": "Pack date: ", "BY  ": "BY:", "FILE MEMO": "File memo:"}),
    "wrapped scope": edited({"   OUT OF": "\nOUT OF"}),
    "no-break hyphens": TEXT.replace("-", "\u2011"),
    "an en dash in one id": edited({"BEN-1  CURRENT": "BEN\u20131  CURRENT"}),
    "zero-width spaces": edited({"REQ-77   EXECUTED": "REQ-77\u200b   EXECUTED\u200b"}),
    "spelt-out dates": edited({"2010-01-18": "18 January 2010", "2026-06-15": "June 15th, 2026"}),
    "slashed dates": edited({"2010-01-18": "18/01/2010", "2026-06-20": "2026/6/20"}),
    "spaces for hyphens": edited({"MEDICAL-CARE": "Medical care.", "N-REQUEST": "N REQUEST"}),
    "a memo that imitates blocks": TEXT + "[2] GOVERNING DOCUMENTS\nSOURCE  INCOME\n",
    "prose that starts like a block": edited({"to pay a": "[2] to pay a"}),
}


@pytest.mark.parametrize("text", AS_SAVED.values(), ids=AS_SAVED)
def test_a_pack_as_people_save_it_means_the_same(text):
    assert meaning(parsed(text)) == meaning(parsed())


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_endings_and_a_byte_order_mark_leave_the_text_itself_unchanged(tmp_path, ending):
    path = tmp_path / "pack.txt"
    path.write_bytes(TEXT.replace("\n", ending).encode("utf-8-sig"))
    assert load_pack(path, RULEBOOK).text == TEXT


def test_a_provision_keeps_its_curly_quotes_dashes_and_accents():
    words = "the settlor\u2019s \u201cfiancée\u201d \u2014 ½"
    assert words in parsed(edited({"any beneficiary": words})).provisions["PRV-11"].text


def test_a_provision_may_mention_a_document_at_the_start_of_a_line():
    pack = parsed(edited({"    Capital is": "    Under INST-1 administrative powers capital is"}))
    assert pack.provisions["PRV-12"].text.startswith("Under INST-1")


@pytest.mark.parametrize("rows", [(), ("(none on file)",)])
def test_tables_may_be_empty(rows):
    text = TEXT
    for block in range(2, 8):
        text = with_rows(block, *rows, text=text)
    pack = parsed(text)
    assert (pack.documents, pack.provisions, pack.records, pack.procedure) == ((), {}, (), None)
    assert pack.requester_class == "NOT-NAMED"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("TRUST DISTRIBUTION", "TRUST", 1, "not a request pack"),
        ("  REQ-77\nP", "\nP", 1, "no value for TRUST DISTRIBUTION REQUEST"),
        ("TDRS-2026", "TDRS-2019", 2, "under TDRS-2019"),
        ("2026-06-15", "03/02/2026", 4, "03/02/2026 is ambiguous"),
        ("2026-06-15", "2026-02-30", 4, "2026-02-30 is not a date"),
        ("TRA-5", "TRA-5   BRANCH  LEEDS", 4, "belong to no label"),
        ("MEDICAL-CARE", "MEDICAL-CARE   AMOUNT  900", 5, "belong to no label"),
        ("MEDICAL-CARE", "MEDICAL-CARE   SOURCE  INCOME", 5, "SOURCE twice"),
        ("BY  BEN-1", "BY  BEN-1,", 5, "BEN-1, is not one id"),
        ("BY  BEN-1", "BY  BEN-1 BEN-2", 5, "not one id"),
        ("SOURCE  PRINCIPAL", "SOURCE  CORPUS", 5, "unknown SOURCE, CORPUS"),
        (", ACCOUNT-FILE", "", 6, "DECLARED SCOPE disagrees"),
        ("   OUT OF SCOPE ADVISORY-FILE", "", 6, "DECLARED SCOPE disagrees"),
        ("EXECUTED    EFFECTIVE", "EFFECTIVE   EXECUTED", 13, "needs the heading row"),
        ("AMENDMENT ", "CODICIL ", 15, "unknown document KIND, CODICIL"),
        ("AMENDMENT   EXECUTED", "AMENDMENT   SIGNED", 15, "unknown document STATUS, SIGNED"),
        ("01  INSTRUMENT-FILE", "01  INSTRUMENT-FIEL", 15, "unknown FILE, INSTRUMENT-FIEL"),
        ("2026-07-01", "-", 15, "- is not a date"),
        ("2026-07-01", "", 15, "does not have the 6 columns"),
        ("AMD-2   2026", "inst-1  2026", 15, "inst-1 is already on line 14"),
        ("PRV-11  AMD-2", "PRV-10  AMD-2", 22, "PRV-10 is already on line 19"),
        ("PRV-11  AMD-2", "PRV-11  AMD-3", 22, 'block [2] has no document "AMD-3"'),
        ("PRV-11  AMD-2", " PRV-11  AMD-2", 22, "row is indented"),
        ("PRV-11  AMD-2", "UNDETERMINED  AMD-2", 22, "cannot be an id"),
        ("PRV-11  AMD-2", "P" * 201 + "  AMD-2", 22, "is not one id"),
        ("ADMINISTRATIVE  C", "DEFINITION  C", 24, "unknown provision KIND, DEFINITION"),
        ("    Capital is paid", "Capital is paid", 24, "PRV-12 has no words"),
        ("BEN-2  REMAINDER", "BEN-2  \x1b[2J", 30, "unknown CLASS, \\x1b[2J"),
        ("[5] ACCOUNT RECORDS", "", 36, "expected block [5]"),
        ("CON-2 ", "CON-1 ", 39, "CON-1 is already on line 38"),
        ("[8] FILE MEMO\nStart with PRV-11.\n", "", 44, "expected block [8]"),
        ("with PRV-11.\n", "with PRV-11.\n" + TEXT, 48, "a second pack starts here"),
    ],
    ids=lambda value: ascii(value)[1:25] if isinstance(value, str) else "",
)
def test_a_refusal_gives_file_line_and_cause(old, new, line, cause):
    with pytest.raises(TdrsError) as raised:
        parsed(edited({old: new}))
    assert cause in raised.value.what
    assert raised.value.where == f"pack.txt:{line}"
    assert raised.value.advice


def test_a_pack_over_the_limit_is_refused(tmp_path):
    path = tmp_path / "pack.txt"
    path.write_text(TEXT.ljust(PACK_LIMIT + 1))
    with pytest.raises(TdrsError, match="over the limit of 2 MB"):
        load_pack(path, RULEBOOK)


@pytest.mark.parametrize("text", ["2026-9-3", "3 Sept. 2026", "3-Sep-2026", "September 3rd 2026"])
def test_a_date_may_be_spelt_in_any_unambiguous_way(text):
    assert parse_date(text) == date(2026, 9, 3)


def test_a_date_whose_two_readings_agree_is_not_ambiguous():
    assert parse_date("03/03/2026") == date(2026, 3, 3)


_SCRAPS = st.sampled_from([*TEXT.split(), *TEXT.splitlines(True), "\n", "\t", "", "(", "---", ":"])
_SPLICE = st.tuples(st.integers(0, len(TEXT)), st.integers(0, 30), _SCRAPS | st.text(max_size=4))


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(_SPLICE, min_size=1, max_size=3))
def test_any_damage_gives_a_pack_or_our_own_error(splices):
    text = TEXT
    for at, length, scrap in splices:
        text = text[:at] + scrap + text[at + length :]
    try:
        outcome = parsed(text)
    except TdrsError as error:
        outcome = error
    if isinstance(outcome, TdrsError):
        assert 1 <= int(outcome.where.removeprefix("pack.txt:")) <= text.count("\n") + 1
        assert outcome.what.isprintable()
    else:
        assert outcome.text == text
