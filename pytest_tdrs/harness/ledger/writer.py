"""Appends to a ledger. One writer holds it at a time, and a record appears whole or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from filelock import FileLock, Timeout

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.ledger.chain import (
    CHECKSUM,
    HEAD,
    NO_RECORD,
    PUBLIC_KEY,
    RECORD,
    SIGNATURE,
    TOKEN,
    Chain,
    Entry,
    folder_of,
    read_entry,
)
from pytest_tdrs.harness.ledger.provenance import provenance
from pytest_tdrs.harness.ledger.records import METHOD, Body, LedgerRecord, canonical
from pytest_tdrs.harness.ledger.signatures import SigningKey, as_pem, check_signatures
from pytest_tdrs.harness.ledger.timestamps import Authority
from pytest_tdrs.harness.settings.project import Project

PATIENCE_SECONDS = 60.0


class Writer:
    def __init__(
        self, project: Project, key: SigningKey | None, authority: Authority | None
    ) -> None:
        self.project = project
        self.chain = Chain(folder_of(project))
        self._key = key
        self._authority = authority
        if (signer := check_signatures(self.chain)) and signer != (key and key.signer):
            raise TdrsError(
                f"this ledger is signed, and {'that is not its' if key else 'there is no'} key",
                where=files.shown(self.chain.folder),
                advice="Give its private key with --key, or move the folder away and start anew.",
            )

    def append(self, body: Body) -> Entry[Body]:
        if objection := self.chain.objection(body):
            raise TdrsError(objection)
        folder = self.chain.folder
        record = LedgerRecord(
            format=1,
            canonical=METHOD,
            number=len(self.chain.entries) + 1,
            previous=self.chain.head,
            signer=self._key.signer if self._key else None,
            time_authority=self._authority.host if self._authority else None,
            provenance=provenance(self.project.root, folder),
            body=body,
        )
        draft = folder / ".draft"
        shutil.rmtree(draft, ignore_errors=True)
        for name, content in self._files_of(record).items():
            files.write_whole(draft / name, content)
        if not self.chain.entries:
            files.write_whole(folder / HEAD, f"{NO_RECORD}\n")
        elif self.chain.entries != self.chain.under_head:
            self._move_head()  # So that another crash cannot leave it two behind.
        draft.rename(folder / record.id)
        self.chain.add(entry := read_entry(folder / record.id))
        self._move_head()
        return entry

    def _move_head(self) -> None:
        folder, last = self.chain.folder, self.chain.entries[-1]
        if last.record.signer and not (folder / PUBLIC_KEY).exists():
            files.write_whole(folder / PUBLIC_KEY, as_pem(last.record.signer))
        files.write_whole(folder / HEAD, f"{last.digest}  {last.id}/{RECORD}\n")

    def _files_of(self, record: LedgerRecord) -> dict[str, bytes]:
        content = canonical(record)
        try:
            msgspec.json.decode(content, type=LedgerRecord)
        except msgspec.ValidationError as error:
            raise TdrsError(f"this cannot be sealed: {error}") from None
        digest = files.digest(content)
        contents = {RECORD: content, CHECKSUM: f"{digest}  {RECORD}\n".encode()}
        if self._key:
            contents[SIGNATURE] = self._key.sign(content)
        if self._authority:
            contents[TOKEN] = self._authority.token_for(digest)
        return contents


@contextmanager
def writing(
    project: Project, key: SigningKey | None = None, authority: Authority | None = None
) -> Iterator[Writer]:
    """Held for the whole of a run, so that two runs cannot each spend what is left of a cap."""
    folder = folder_of(project)
    where = files.shown(folder)
    files.keep_out_of_git(folder, ".*")
    try:
        with FileLock(folder / ".lock", timeout=PATIENCE_SECONDS):
            yield Writer(project, key, authority)
    except Timeout:
        advice = "Try again when it has finished."
        raise TdrsError("another writer holds the ledger", where=where, advice=advice) from None
    except OSError as error:
        raise TdrsError(f"cannot write to it: {error.strerror}", where=where) from None
