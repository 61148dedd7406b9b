"""Turns a pack's text into a `Pack`, or refuses it with file, line and cause."""

from collections.abc import Iterator
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.harness.pack import PACK_LIMIT
from pytest_tdrs.names import as_name
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.header import parse_header
from pytest_tdrs.trust.standard.in_force import applicable_revision, settle_documents
from pytest_tdrs.trust.standard.layout import Block, split_pack
from pytest_tdrs.trust.standard.pack import Document, Pack, Record, Revision
from pytest_tdrs.trust.standard.people import events_in, people_in, requester_among
from pytest_tdrs.trust.standard.provisions import provisions_in
from pytest_tdrs.trust.standard.rulebook import Rulebook


def load_pack(path: Path, rulebook: Rulebook) -> Pack:
    return parse_pack(files.read_text(path, limit=PACK_LIMIT), rulebook, files.shown(path))


def parse_pack(text: str, rulebook: Rulebook, where: str = "<pack>") -> Pack:
    header_lines, blocks = split_pack(text, where, whole_instrument=rulebook.whole_instruments)
    header = parse_header(header_lines, rulebook)
    request, printed, provisions, named, fifth, on_file, revisions, memo = blocks
    asked_on = header.request_date
    documents = settle_documents(list(_documents(printed, rulebook)), asked_on, rulebook, where)
    requester = header.requester
    if rulebook.whole_instruments:
        people = {person.id: person for person in people_in(named, rulebook)}
        beneficiaries = {p.id: p.held_class for p in people.values() if p.held_class}
        events = tuple(events_in(fifth, people))
        if person := requester_among(people, requester, named):
            requester = person.id
    else:
        people, beneficiaries, events = {}, dict(_beneficiaries(named, rulebook)), ()
        # Account records decide nothing, so only their presence is checked.
        fifth.body(("ID", "DATED", "KIND", "PERIOD", "STATUS"))
    classes = {beneficiary.upper(): held for beneficiary, held in beneficiaries.items()}
    records = tuple(_records(on_file, rulebook))
    return Pack(
        request=header.request,
        text=text,
        pack_date=header.pack_date or max([asked_on, *(r.dated for r in records if r.dated)]),
        account=header.account,
        request_date=asked_on,
        requester=requester,
        source=header.source,
        category=header.category,
        as_written=request.prose,
        documents=documents,
        provisions={p.id: p for p in provisions_in(provisions, documents, rulebook)},
        beneficiaries=beneficiaries,
        requester_class=classes.get(requester.upper(), terms.NOT_NAMED),
        records=records,
        procedure=applicable_revision(list(_revisions(revisions)), asked_on, where),
        memo=memo.prose,
        block_lines=tuple(block.start.number for block in blocks),
        whole_instrument=rulebook.whole_instruments,
        people=people,
        events=events,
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
            effective=line.to_date_or_none(effective, needed=status == terms.EXECUTED),
            file=line.to_term("FILE", file, known_files),
            kind=line.to_term("document KIND", kind, vocabulary.document_kinds),
            status=status,
            line=line.number,
        )


def _beneficiaries(block: Block, rulebook: Rulebook) -> Iterator[tuple[str, str]]:
    for line, (identifier, held, _) in block.rows(("ID", "CLASS", "NAMED IN"), free_tail=True):
        yield identifier, line.to_term("CLASS", held, rulebook.classes)


def _records(block: Block, rulebook: Rulebook) -> Iterator[Record]:
    columns = ("ID", "DATED", "KIND", "SUBJECT", "STATUS")
    for line, (identifier, dated, kind, subject, status) in block.rows(columns):
        needed = status.upper() in rulebook.vocabulary.evidence_statuses
        day = line.to_date_or_none(dated, needed=needed)
        yield Record(identifier, day, as_name(kind), subject, status.upper())


def _revisions(block: Block) -> Iterator[Revision]:
    columns = ("ID", "EFFECTIVE", "REVISION", "STEP", "STATUS")
    for line, (identifier, effective, _, step, status) in block.rows(columns):
        dated = line.to_date_or_none(effective, needed=status.upper() == terms.PUBLISHED)
        yield Revision(identifier, dated, step.upper(), status.upper(), line.number)
