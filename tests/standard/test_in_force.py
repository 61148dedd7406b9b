from itertools import pairwise

import pytest

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.trust.standard.conditions import conditions_verdict, with_evidence
from pytest_tdrs.trust.standard.pack import id_order
from tests.standard.sample import RULEBOOK, parsed, with_rows

# The sample's request is dated 2026-06-15, and its pack 2026-06-20.


def document(name, effective, kind="AMENDMENT", status="EXECUTED", file="INSTRUMENT-FILE"):
    return f"{name}  2000-01-01  {effective}  {file}  {kind}  {status}"


def in_force(*documents):
    pack = parsed(with_rows(2, *documents, text=with_rows(3)))
    return [d.id for d in pack.documents if not d.set_aside]


def test_a_document_counts_when_in_scope_executed_and_effective_by_the_request():
    assert in_force(
        document("ON-THE-DAY", "2026-06-15"),
        document("DAY-AFTER", "2026-06-16"),
        document("ACCOUNT", "2020-01-01", file="ACCOUNT-FILE"),
        document("ADVISORY", "2020-01-01", file="ADVISORY-FILE"),
        document("DRAFT", "-", status="DRAFT"),
        document("UNSIGNED", "2020-01-01", status="UNEXECUTED"),
    ) == ["ON-THE-DAY", "ACCOUNT"]


def test_the_latest_restatement_cuts_what_came_strictly_before_and_no_memorandum():
    assert in_force(
        document("INSTRUMENT", "2020-05-05", "INSTRUMENT"),
        document("OLD", "2015-01-01", "RESTATEMENT"),
        document("OLD-TWIN", "2015-01-01", "RESTATEMENT"),
        document("DAY-BEFORE", "2020-05-04"),
        document("LATEST", "2020-05-05", "RESTATEMENT"),
        document("SAME-DAY", "2020-05-05"),
        document("MEMORANDUM", "2001-01-01", "MEMORANDUM"),
    ) == ["LATEST", "SAME-DAY", "MEMORANDUM"]


def test_a_restatement_that_is_not_in_force_cuts_nothing():
    assert in_force(
        document("INSTRUMENT", "2010-01-01", "INSTRUMENT"),
        document("FUTURE", "2026-06-16", "RESTATEMENT"),
        document("DRAFT", "2020-01-01", "RESTATEMENT", "DRAFT"),
        document("ADVISORY", "2020-01-01", "RESTATEMENT", file="ADVISORY-FILE"),
    ) == ["INSTRUMENT"]


def test_restatements_that_tie_for_latest_are_refused():
    with pytest.raises(TdrsError, match=r"pack\.txt:15: the restatements A and B tie for latest"):
        in_force(*(document(name, "2020-01-01", "RESTATEMENT") for name in "AB"))


def test_provisions_are_in_tie_order():
    documents = with_rows(2, document("OLD", "2010-01-01"), document("NEW", "2020-01-01"))
    held_in = {"P-1": "OLD", "P-10": "NEW", "P-9": "NEW"}
    rows = [f"{name}  {held}  DISTRIBUTIVE\n    Words." for name, held in held_in.items()]
    pack = parsed(with_rows(3, *rows, text=documents))
    assert [p.id for p in pack.in_force("DISTRIBUTIVE")] == ["P-9", "P-10", "P-1"]


def test_no_two_ids_tie():
    ids = ["P-01", "P-1", "P-1.2", "P-1.10", "P-1A", "P-2", "Q"]
    assert all(id_order(first) < id_order(second) for first, second in pairwise(ids))


@pytest.mark.parametrize(
    ("effective", "status", "step"),
    [
        ("2026-06-15", "PUBLISHED", "NEW"),
        ("2026-06-16", "PUBLISHED", "OLD"),
        ("2026-01-01", "WITHDRAWN", "OLD"),
        ("2020-01-01", "DRAFT", "OLD"),
    ],
)
def test_the_procedure_is_the_latest_published_by_the_request(effective, status, step):
    rows = (f"T-2  {effective}  R2  NEW  {status}", "T-1  2020-01-01  R1  OLD  PUBLISHED")
    assert parsed(with_rows(7, *rows)).procedure.step == step


def test_there_may_be_no_procedure_yet():
    assert parsed(with_rows(7, "T-1  2026-06-16  R1  NEW  PUBLISHED")).procedure is None


def test_revisions_that_tie_for_latest_are_refused():
    with pytest.raises(TdrsError, match="procedure revisions A and B tie for latest"):
        parsed(with_rows(7, *(f"{name}  2020-01-01  R  STEP  PUBLISHED" for name in "AB")))


def evidence(condition, *records):
    return with_evidence([(condition, "PRV-10")], parsed(with_rows(6, *records)), RULEBOOK)


@pytest.mark.parametrize(
    ("record", "verdict"),
    [
        ("2026-06-20  REMAINDER-NOTICE  REQ-77  SERVED", "EVIDENCED"),
        ("2020-01-01  REMAINDER-NOTICE  req-77  Complete", "EVIDENCED"),
        ("2026-06-21  REMAINDER-NOTICE  REQ-77  SERVED", "OUTSTANDING"),
        ("2026-06-20  REMAINDER-NOTICE  REQ-777  SERVED", "OUTSTANDING"),
        ("2026-06-20  REMAINDER-NOTICE  REQ-77  NOT SERVED", "OUTSTANDING"),
        ("-  REMAINDER-NOTICE  REQ-77  PENDING", "OUTSTANDING"),
        ("2026-06-20  WRITTEN-REQUEST  REQ-77  SERVED", "OUTSTANDING"),
    ],
)
def test_evidence_is_of_the_kind_for_this_request_complete_and_by_the_pack_date(record, verdict):
    conditions = evidence("CP-REMAINDER-NOTICE", f"C-1  {record}")
    assert conditions_verdict(conditions) == f"CONDITIONS-{verdict}"


def test_another_prerequisite_is_never_on_file():
    [condition] = evidence("CP-OTHER", "C-1  2026-06-01  OTHER  REQ-77  EXECUTED")
    assert condition.evidence == "NOT-ON-FILE"


def test_the_latest_record_is_cited_whatever_the_order_of_the_rows():
    rows = [f"C-{day}  2026-06-0{day}  WRITTEN-REQUEST  REQ-77  EXECUTED" for day in (1, 3, 2)]
    assert evidence("CP-WRITTEN-REQUEST", *rows)[0].record == "C-3"
