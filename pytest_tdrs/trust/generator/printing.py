"""Lays a plan and its paperwork out as the text of a pack."""

from collections.abc import Sequence
from textwrap import fill

from pytest_tdrs.trust.generator.paperwork import Paperwork, Row
from pytest_tdrs.trust.generator.plan import PackPlan
from pytest_tdrs.trust.generator.seeded_random import SeededRandom
from pytest_tdrs.trust.generator.wording import word

_ORDINALS = ("SECOND", "THIRD", "FOURTH", "FIFTH", "SIXTH", "SEVENTH", "EIGHTH", "NINTH")
_LABEL_STYLES = (
    [f"ARTICLE {ordinal}{part}" for ordinal in _ORDINALS for part in ("", " (A)", " (B)")],
    [f"SECTION {section}.{part}" for section in range(2, 10) for part in range(1, 5)],
    [f"CLAUSE {number}" for number in range(3, 30)],
)
_PACK = """\
TRUST DISTRIBUTION REQUEST  {plan.request}
PACK DATE  {plan.pack_date}   STANDARD  TDRS-2026

ACCOUNT  {paperwork.account}   REQUEST DATE  {plan.request_date}
REQUESTED BY  {paperwork.requester}   SOURCE  {plan.source}   CATEGORY  {plan.recipe.category}
DECLARED SCOPE  FILES INSTRUMENT-FILE, ACCOUNT-FILE   OUT OF SCOPE ADVISORY-FILE

[1] THE REQUEST, AS WRITTEN
{as_written}

[2] GOVERNING DOCUMENTS
ID          EXECUTED    EFFECTIVE   FILE             KIND          STATUS
{documents}

[3] PROVISIONS OF RECORD
ID          DOCUMENT    KIND            ARTICLE
{provisions}

[4] BENEFICIARIES NAMED BY THE INSTRUMENT
ID        CLASS      NAMED IN
{beneficiaries}

[5] ACCOUNT RECORDS
ID          DATED       KIND                PERIOD    STATUS
{statements}

[6] CONSENTS, CONCURRENCES AND NOTICES ON FILE
ID          DATED       KIND                          SUBJECT   STATUS
{records}

[7] FIDUCIARY ADMINISTRATION PROCEDURE
ID        EFFECTIVE   REVISION  STEP                        STATUS
{revisions}

[8] FILE MEMO
{memo}
"""


def print_pack(plan: PackPlan, paperwork: Paperwork, rng: SeededRandom) -> str:
    documents = [
        (paper.id, paper.executed or "-", paper.effective, paper.file, paper.kind, paper.status)
        for paper in sorted(plan.papers, key=lambda paper: paper.effective)
    ]
    labels = rng.pick(_LABEL_STYLES)
    provisions = []
    for clause in plan.clauses:
        heading = (clause.id, clause.paper.id, clause.kind, rng.fresh(labels))
        provisions += [_rows([heading], 12, 12, 16), _wrap(word(clause, plan.recipe, rng), "    ")]
    return _PACK.format(
        plan=plan,
        paperwork=paperwork,
        as_written=_wrap(paperwork.as_written),
        documents=_rows(documents, 12, 12, 12, 17, 14),
        provisions="\n".join(provisions),
        beneficiaries=_rows(paperwork.beneficiaries, 10, 11),
        statements=_rows(paperwork.statements, 12, 12, 20, 10),
        records=_rows(paperwork.records, 12, 12, 30, 10) or "(none on file)",
        revisions=_rows(paperwork.revisions, 10, 12, 10, 28),
        memo=_wrap(paperwork.memo),
    )


def _rows(rows: Sequence[Row], *widths: int) -> str:
    """Padded columns, two spaces apart even where a value outgrows its width."""
    return "\n".join(
        "".join(f"{cell}  ".ljust(width) for cell, width in zip(cells, widths, strict=True))
        + str(last)
        for *cells, last in rows
    )


def _wrap(prose: str, indent: str = "") -> str:
    # A line break stands for a space, so it may not fall inside "co-trustee" or an id.
    return fill(prose, 94, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)
