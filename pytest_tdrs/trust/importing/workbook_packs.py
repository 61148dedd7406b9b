"""Checks a workbook's rows against one another, and makes a pack of each request."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from pytest_tdrs.errors import TdrsError, choose_from, excerpt
from pytest_tdrs.names import as_name
from pytest_tdrs.trust.importing.cells import NOTHING, WorkbookRow, synonym_of
from pytest_tdrs.trust.importing.documents import SplitDocument, read_document
from pytest_tdrs.trust.importing.packs import Account, RequestRow, checked_pack
from pytest_tdrs.trust.importing.workbook import Workbook
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.people import name_key
from pytest_tdrs.trust.standard.rulebook import Rulebook

_OF_A_PERSON = ("BIRTH", "DEATH", "MARRIAGE", "DIVORCE", "INCAPACITY")
_TURNS_ON_A_DEATH = re.compile(
    r"\b(?:after|on|upon|at|until|following) (?:\S+ ){1,3}(?:death|decease)\b|\bdie[sd]\b"
    r"|\b(?:during|for) (?:\S+ ){1,3}life(?:time)?\b"
    r"|\bwhile (?:\S+ ){1,3}(?:alive|living|live)\b",
    re.IGNORECASE,
)


class WorkbookPacks:
    """All that a workbook holds. With any fault, the rest is not fit to use."""

    def __init__(self, book: Workbook, rulebook: Rulebook) -> None:
        self.book = book
        self.rulebook = rulebook
        self.faults, self.notices = book.faults, book.notices
        self.packs: dict[str, str] = {}
        self.documents: dict[Path, SplitDocument] = {}
        self.requests: dict[str, RequestRow] = {}
        self.accounts: dict[str, Account] = {}
        self.unused: dict[str, Account] = {}
        self.procedure: list[tuple[str, ...]] = []
        self.places: dict[tuple[str, ...], str] = {}
        readers = {
            "requests": self._request,
            "documents": self._document,
            "people": self._person,
            "events": self._event,
            "records": self._record,
            "procedure": self._revision,
        }
        for sheet, read_row in readers.items():
            for row in book.rows[sheet]:
                read_row(row)
        for request in self.requests.values():
            self._settle(request)
        self.notices += filter(None, map(_unlisted_death, self.accounts.values()))
        for request in [] if self.faults else self.requests.values():
            try:
                self.packs[request.id] = checked_pack(request, self.rulebook)
            except TdrsError as fault:
                self.faults.append(fault)

    def _once(self, row: WorkbookRow, name: str, *scope: str) -> None:
        first = self.places.setdefault((name.upper(), *scope), row.where)
        if name and first != row.where:
            row.fault(f"{name} is also at {first}", "Give each row its own id.")

    def _request(self, row: WorkbookRow) -> None:
        identifier, name = row.id("request"), row.text("account", required=True)
        self._once(row, identifier, "requests")
        account = Account(name, procedure=self.procedure)
        self.requests[identifier.upper()] = RequestRow(
            id=identifier,
            where=row.where,
            account=self.accounts.setdefault(name_key(name), account) if name else account,
            date=row.date("date"),
            requester=row.text("requested_by", required=True),
            source=row.term("source", self.rulebook.sources),
            category=synonym_of(row.name("category"), self.rulebook.categories),
            text=row.text("text"),
            memo=row.text("memo"),
        )

    def _account(self, row: WorkbookRow) -> Account:
        """One trust's papers must never reach another's packs by a blank cell."""
        name = row.text("account")
        if not name and len(self.accounts) == 1:
            return next(iter(self.accounts.values()))
        if not name and self.accounts:
            row.fault("the row names no account", "The requests are for several, so say which.")
        elif self.accounts and name_key(name) not in self.accounts:
            self.notices.append(f"{row.where} is not used: no request is for {excerpt(name)}.")
        return self.accounts.get(name_key(name)) or self.unused.setdefault(name, Account(name))

    def _document(self, row: WorkbookRow) -> None:
        account, identifier = self._account(row), row.id("document")
        self._once(row, identifier, "documents", account.name)
        vocabulary, scope = self.rulebook.vocabulary, self.rulebook.scope
        kind = row.term("kind", vocabulary.document_kinds)
        status = row.term("status", vocabulary.document_statuses)
        executed = row.date("executed", required=False)
        effective = row.date("effective", required=status == terms.EXECUTED)
        held_in = scope.files[0]
        if row.text("held_in"):
            held_in = row.term("held_in", (*scope.files, *scope.out_of_scope))
        account.documents.append((identifier, executed, effective, held_in, kind, status))
        if name := row.text("file", required=True):
            path = self.book.folder / name.replace("\\", "/")
            try:
                if path not in self.documents:
                    self.documents[path] = read_document(path, amends=kind == "AMENDMENT")
                account.articles[identifier] = self.documents[path].articles
            except TdrsError as error:
                beside = "Give the file's path from the workbook's folder."
                row.fault(f"{error.where}: {error.what}", error.advice or beside)

    def _person(self, row: WorkbookRow) -> None:
        account, name = self._account(row), row.text("name", required=True)
        # An id from the name stays the same when rows are added or sorted.
        from_name = as_name(re.sub(r"[^\w-]+", " ", name_key(name)))
        identifier = row.id("id") if row.text("id") else from_name
        self._once(row, identifier, "people", account.name)
        held = row.term("class", self.rulebook.classes) if row.text("class") else NOTHING
        account.people.append((identifier, held, name, row.text("relation")))

    def _event(self, row: WorkbookRow) -> None:
        account, kind = self._account(row), row.name("kind")
        name = row.text("person", required=kind in _OF_A_PERSON)
        matches = list(_people_called(name, account)) if name else [NOTHING]
        if len(matches) > 1:
            row.fault(f"several people are called {excerpt(name)}", "Give the person's id.")
        elif not matches:
            advice = choose_from(name, [person[2] for person in account.people])
            row.fault(f"the people sheet has no {excerpt(name)}", advice)
        person = matches[0] if matches else NOTHING
        account.events.append((row.date("date"), kind, person, row.text("detail")))

    def _record(self, row: WorkbookRow) -> None:
        identifier, subject = row.id("record"), row.id("request")
        self._once(row, identifier, "records", subject.upper())
        kind, status = row.name("kind").removeprefix("CP-"), row.name("status")
        kind = kind.replace("CO-TRUSTEE", "COTRUSTEE")
        evidence = self.rulebook.vocabulary.evidence_statuses
        dated = row.date("date", required=status in evidence)
        if f"CP-{kind}" not in self.rulebook.conditions:
            kinds = [name.removeprefix("CP-") for name in self.rulebook.conditions]
            self.notices.append(
                f"{identifier} meets no condition, being of kind {kind}. {choose_from(kind, kinds)}"
            )
        elif status not in evidence:
            self.notices.append(
                f"{identifier} meets no condition: it is {status}, not {' or '.join(evidence)}."
            )
        if request := self.requests.get(subject.upper()):
            request.records.append((identifier, dated, kind, request.id, status))
        elif subject and self.requests:
            row.fault(f"the requests sheet has no {subject}", "Correct the request's id.")

    def _revision(self, row: WorkbookRow) -> None:
        revision, status = row.id("revision"), row.name("status")
        self._once(row, revision, "procedure")
        effective = row.date("effective", required=status == terms.PUBLISHED)
        self.procedure.append((revision, effective, revision, row.name("step"), status))

    def _settle(self, request: RequestRow) -> None:
        account = request.account
        if account.name and not account.documents and self.book.rows["documents"]:
            what = f"the documents sheet has no row for the account {excerpt(account.name)}"
            self.faults.append(TdrsError(what, where=request.where))
        if account.people and not any(_people_called(request.requester, account)):
            close = get_close_matches(request.requester, [p[2] for p in account.people], n=1)
            self.notices.append(
                f"{request.id}: the people sheet has no {excerpt(request.requester)}, so no grant"
                f" reaches them.{''.join(f' Did you mean {name}?' for name in close)}"
            )
        if request.category not in self.rulebook.categories:
            self.notices.append(
                f"{request.id}: no specific purpose covers the category {request.category}. "
                + choose_from(request.category, self.rulebook.categories)
            )


def _unlisted_death(account: Account) -> str | None:
    phased = (
        f"{document}/{article.number}"
        for document, articles in account.articles.items()
        for article in articles
        if _TURNS_ON_A_DEATH.search(" ".join(article.paragraphs))
    )
    if any(kind == "DEATH" for _, kind, *_ in account.events) or not (first := next(phased, None)):
        return None
    return (
        f"{account.name}: {first} turns on a death, and the workbook lists none. An event that is"
        " not listed counts as not having happened, so add any death to the events sheet."
    )


def _people_called(name: str, account: Account) -> Iterator[str]:
    for identifier, _, full_name, _ in account.people:
        if name_key(name) in (name_key(identifier), name_key(full_name)):
            yield identifier
