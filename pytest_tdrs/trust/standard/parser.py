"""Turns a pack's text into a `Pack`, or refuses it with file, line and cause."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.errors import excerpt
from pytest_tdrs.harness.pack import PACK_LIMIT
from pytest_tdrs.names import as_name
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.header import parse_header
from pytest_tdrs.trust.standard.in_force import applicable_revision, settle_documents
from pytest_tdrs.trust.standard.layout import Block, UniqueIds, split_pack
from pytest_tdrs.trust.standard.lines import Line
from pytest_tdrs.trust.standard.pack import Document, Pack, Provision, Record, Revision
from pytest_tdrs.trust.standard.rulebook import Rulebook

_PROVISION_COLUMNS = ("ID", "DOCUMENT", "KIND", "ARTICLE")


def load_pack(path: Path, rulebook: Rulebook) -> Pack:
    return parse_pack(files.read_text(path, limit=PACK_LIMIT), rulebook, files.shown(path))


def parse_pack(text: str, rulebook: Rulebook, where: str = "<pack>") -> Pack:
    header_lines, blocks = split_pack(text, where)
    header = parse_header(header_lines, rulebook)
    request, printed, provisions, named, accounts, records, revisions, memo = blocks
    asked_on = header.request_date
    documents = settle_documents(list(_documents(printed, rulebook)), asked_on, rulebook, where)
    beneficiaries = dict(_beneficiaries(named, rulebook))
    classes = {beneficiary.upper(): held for beneficiary, held in beneficiaries.items()}
    # Block 5 decides nothing, so only its presence is checked.
    accounts.body(("ID", "DATED", "KIND", "PERIOD", "STATUS"))
    return Pack(
        request=header.request,
        text=text,
        pack_date=header.pack_date,
        account=header.account,
        request_date=asked_on,
        requester=header.requester,
        source=header.source,
        category=header.category,
        as_written=request.prose,
        documents=documents,
        provisions={p.id: p for p in _provisions(provisions, documents, rulebook)},
        beneficiaries=beneficiaries,
        requester_class=classes.get(header.requester.upper(), terms.NOT_NAMED),
        records=tuple(_records(records, rulebook)),
        procedure=applicable_revision(list(_revisions(revisions)), asked_on, where),
        memo=memo.prose,
        block_lines=tuple(block.start.number for block in blocks),
    )


def _documents(block: Block, rulebook: Rulebook) -> Iterator[Document]:
    vocabulary = rulebook.vocabulary
    known_files = (*rulebook.scope.files, *rulebook.scope.out_of_scope)
    columns = ("ID", "EXECUTED", "EFFECTIVE", "FILE", "KIND", "STATUS")
    for line, (identifier, executed, effective, file, kind, status) in block.rows(columns):
        line.to_date_or_none(executed)
        status = line.to_term("document STATUS", status, vocabulary.document_statuses)
        yield Document(
            id=identifier,
            effective=_date(line, effective, needed=status == terms.EXECUTED),
            file=line.to_term("FILE", file, known_files),
            kind=line.to_term("document KIND", kind, vocabulary.document_kinds),
            status=status,
            line=line.number,
        )


def _provisions(
    block: Block, documents: tuple[Document, ...], rulebook: Rulebook
) -> Iterator[Provision]:
    by_id = {document.id.upper(): document for document in documents}
    kinds = rulebook.vocabulary.provision_kinds
    ids = UniqueIds()
    for row, words in _rows_with_words(block):
        identifier, document, kind, article = row.cells(_PROVISION_COLUMNS, free_tail=True)
        if document.upper() not in by_id:
            raise row.fault(
                f'this line is read as a row, and block [2] has no document "{excerpt(document)}"',
                "If it is a provision's words, indent it. Otherwise add the document.",
            )
        ids.add(identifier, row)
        if not words:
            raise row.fault(f"{identifier} has no words", "Indent them on the lines below it.")
        for line in words:
            first = line.text.upper().split(" ", 3)
            like_a_row = len(first) > 2 and first[1] in by_id and first[2] in kinds
            # Prose can run "under INST-1 administrative powers", but "under" is no id.
            if like_a_row and (not first[0].isalpha() or len(line.wide_cells) > 2):
                raise line.fault("a provision's row is indented", "Start it at the left margin.")
        yield Provision(
            id=identifier,
            document=by_id[document.upper()],
            kind=row.to_term("provision KIND", kind, kinds),
            article=article,
            text=" ".join(line.words for line in words),
            line=row.number,
            last_line=words[-1].number,
        )


def _rows_with_words(block: Block) -> list[tuple[Line, list[Line]]]:
    rows: list[tuple[Line, list[Line]]] = []
    body = block.body(_PROVISION_COLUMNS)
    margin = block.lines[0].indent
    for line in body:
        if line.indent <= margin:
            rows.append((line, []))
        elif rows:
            rows[-1][1].append(line)
        else:
            raise line.fault(
                "indented words stand before any provision's row",
                "Start each row at the left margin, with its words indented below it.",
            )
    return rows


def _beneficiaries(block: Block, rulebook: Rulebook) -> Iterator[tuple[str, str]]:
    for line, (identifier, held, _) in block.rows(("ID", "CLASS", "NAMED IN"), free_tail=True):
        yield identifier, line.to_term("CLASS", held, rulebook.classes)


def _records(block: Block, rulebook: Rulebook) -> Iterator[Record]:
    columns = ("ID", "DATED", "KIND", "SUBJECT", "STATUS")
    for line, (identifier, dated, kind, subject, status) in block.rows(columns):
        needed = status.upper() in rulebook.vocabulary.evidence_statuses
        kind = as_name(kind)
        yield Record(identifier, _date(line, dated, needed=needed), kind, subject, status.upper())


def _revisions(block: Block) -> Iterator[Revision]:
    columns = ("ID", "EFFECTIVE", "REVISION", "STEP", "STATUS")
    for line, (identifier, effective, _, step, status) in block.rows(columns):
        dated = _date(line, effective, needed=status.upper() == terms.PUBLISHED)
        yield Revision(identifier, dated, step.upper(), status.upper(), line.number)


def _date(line: Line, cell: str, *, needed: bool) -> date | None:
    """A row that cannot count, such as a draft, may be undated."""
    return line.to_date(cell) if needed else line.to_date_or_none(cell)
