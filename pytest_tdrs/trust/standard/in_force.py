"""Which documents and which procedure apply on the request date, from the printed columns."""

from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.pack import Document, Revision
from pytest_tdrs.trust.standard.rulebook import Rulebook

_Row = TypeVar("_Row", Document, Revision)


def settle_documents(
    printed: Sequence[Document], asked_on: date, rulebook: Rulebook, file: str
) -> tuple[Document, ...]:
    """The documents, with each one that is not in force saying why."""
    documents = [replace(d, set_aside=_own_defect(d, asked_on, rulebook)) for d in printed]
    restatements = [d for d in documents if d.kind == terms.RESTATEMENT and not d.set_aside]
    latest = _latest(restatements, "restatements", file)
    return tuple(
        replace(document, set_aside=f"replaced by the restatement {latest.id}")
        if latest and not document.set_aside and _is_replaced(document, latest)
        else document
        for document in documents
    )


def applicable_revision(printed: Sequence[Revision], asked_on: date, file: str) -> Revision | None:
    published = [
        revision
        for revision in printed
        if revision.status == terms.PUBLISHED
        and revision.effective is not None
        and revision.effective <= asked_on
    ]
    return _latest(published, "procedure revisions", file)


def _own_defect(document: Document, asked_on: date, rulebook: Rulebook) -> str | None:
    if document.file not in rulebook.scope.files:
        return f"held in {document.file}, which is out of scope"
    if document.status != terms.EXECUTED or document.effective is None:
        return f"marked {document.status}, not {terms.EXECUTED}"
    if document.effective > asked_on:
        return f"effective {document.effective}, after the request"
    return None


def _is_replaced(document: Document, restatement: Document) -> bool:
    if document.kind == terms.INSTRUMENT:
        return True
    earlier = _effective(document) < _effective(restatement)
    return earlier and document.kind in (terms.AMENDMENT, terms.RESTATEMENT)


def _effective(row: Document | Revision) -> date:
    return row.effective or date.min


def _latest(rows: list[_Row], plural: str, file: str) -> _Row | None:
    rows = sorted(rows, key=_effective)
    if len(rows) > 1 and rows[-1].effective == rows[-2].effective:
        raise TdrsError(
            f"the {plural} {rows[-2].id} and {rows[-1].id} tie for latest ({rows[-1].effective})",
            where=f"{file}:{rows[-1].line}",
            advice="The standard cannot choose between them. Correct a date or a status.",
        )
    return rows[-1] if rows else None
