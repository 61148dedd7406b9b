"""Reads a ledger's folder, and refuses it unless its records form one unbroken chain."""

import re
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct

from pytest_tdrs import files, strict_json
from pytest_tdrs.errors import TdrsError, choose_from
from pytest_tdrs.harness.ledger.records import (
    METHOD,
    Adoption,
    Body,
    LedgerRecord,
    PlanRecord,
    Retirement,
    RunRecord,
    canonical,
)
from pytest_tdrs.harness.settings.project import Project

RECORD, CHECKSUM, SIGNATURE, TOKEN = "record.json", "record.sha256", "record.sig", "record.tsr"
HEAD, PUBLIC_KEY = "head.sha256", "public.pem"
NO_RECORD = "none"
"""The head while the first record is being written. An empty file would look like damage."""
RESTORE = "Restore the ledger from version control. To correct a run, add to it: tdrs retire"
_TAKE_ONE_SIDE = "Keep the whole ledger of one branch, and seal the other's records again."
_CONFLICT = re.compile(rb"^(<{7,}|>{7,})( |\r?$)", re.MULTILINE)
_LIMIT = 100 * files.MEGABYTE
_FOLDER = re.compile(r"([0-9]{4,9})-(plan|run|adoption|retirement)")
_HEAD_LINE = rf"{NO_RECORD}|([0-9a-f]{{64}}) ([0-9]+-[a-z]+)/record\.json"

B = TypeVar("B", bound=Body, covariant=True)
K = TypeVar("K", bound=Body)


class Broken(TdrsError):
    """The ledger is not as it was written."""

    def __init__(self, what: str, path: Path, advice: str | None = RESTORE) -> None:
        super().__init__(what, where=files.shown(path), advice=advice)


class Entry(Struct, Generic[B], frozen=True):
    folder: Path
    content: bytes
    digest: str
    record: LedgerRecord
    body: B

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def path(self) -> Path:
        return self.folder / RECORD


class Chain:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entries: list[Entry[Body]] = []
        # The head first: a writer moves it last, so it never names a record not yet listed.
        head = None
        if record_folders(folder) or _has_content(folder / HEAD):
            head = read_shaped(folder / HEAD, _HEAD_LINE, "digest")
            for place in record_folders(folder):
                self.add(read_entry(place))
        self.under_head = self._up_to(head[1], head[2]) if head else []
        """A crash may have left the head one record behind."""

    @property
    def head(self) -> str | None:
        return self.entries[-1].digest if self.entries else None

    def all(self, kind: type[K]) -> list[Entry[K]]:
        return [entry for entry in self.entries if isinstance(entry.body, kind)]  # type: ignore[misc]

    def named(self, kind: type[K], name: str) -> Entry[K]:
        """`name` is an id such as 0002-run, or its number."""
        entries = self.all(kind)
        for entry in entries:
            if name.lstrip("0") in (entry.id.lstrip("0"), str(entry.record.number)):
                return entry
        raise TdrsError(
            f"the ledger has no {kind.__struct_config__.tag} {name}",
            advice=choose_from(name, (entry.id for entry in entries)),
        )

    def plan_of(self, run: Entry[RunRecord]) -> Entry[PlanRecord]:
        return next(plan for plan in self.all(PlanRecord) if plan.digest == run.body.plan)

    def retirement_of(self, run: Entry[RunRecord]) -> Entry[Retirement] | None:
        return next((e for e in self.all(Retirement) if e.body.run == run.digest), None)

    def adoption_of(self, run: Entry[RunRecord]) -> Entry[Adoption] | None:
        """The last one, since an adoption is renewed by adding another."""
        return next((e for e in self.all(Adoption)[::-1] if e.body.run == run.digest), None)

    def add(self, entry: Entry[Body]) -> None:
        record, expected = entry.record, len(self.entries) + 1
        if entry.folder.name != record.id:
            raise Broken(f"this is {record.id}, so the records have been reordered", entry.path)
        if record.number > expected:
            raise Broken(f"record {expected:04}, which comes before this, is missing", entry.path)
        if record.number < expected:
            raise Broken(f"two records have the number {record.number}", entry.path)
        if record.previous != self.head:
            before = self.entries[-1] if self.entries else entry
            raise Broken(f"this is not the record that {record.id} follows", before.path)
        if objection := self.objection(entry.body):
            raise Broken(objection, entry.path)
        self.entries.append(entry)

    def objection(self, body: Body) -> str | None:
        """Why this may not come next, if it may not."""
        if isinstance(body, PlanRecord):
            gated = {label for label, gates in body.gates.items() if gates}
            return None if gated and gated == set(body.guards.arms) else "an arm has no gate"
        if isinstance(body, RunRecord):
            plan = next((e.body for e in self.all(PlanRecord) if e.digest == body.plan), None)
            if plan is None:
                return "the run's plan is not before it in the ledger"
            return None if set(body.arms) == set(plan.gates) else "the arms are not the plan's"
        run = next((entry for entry in self.all(RunRecord) if entry.digest == body.run), None)
        if run is None:
            return "the run that it speaks of is not before it in the ledger"
        if self.retirement_of(run):
            return f"{run.id} is already retired"
        if isinstance(body, Adoption) and run.body.gate != "passed":
            return f"{run.id} did not pass its gates, so it cannot be adopted"
        return None

    def _up_to(self, digest: str | None, name: str | None) -> list[Entry[Body]]:
        covered = 0
        if name:
            last = next((entry for entry in self.entries if entry.id == name), None)
            if last is None:
                what = f"the last record, {name:.80}/{RECORD}, is missing"
                raise Broken(what, self.folder / HEAD)
            if last.digest != digest:
                raise Broken(f"this is not the record that {HEAD} names", last.path)
            covered = last.record.number
        if (behind := len(self.entries) - covered) > 1:
            raise Broken(f"it is {behind} records behind the ledger", self.folder / HEAD)
        return self.entries[:covered]


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def folder_of(project: Project) -> Path:
    return project.settings.snapshots / "ledger"


def record_folders(folder: Path) -> list[Path]:
    found = ((_FOLDER.fullmatch(path.name), path) for path in folder.glob("*"))
    return [path for _, path in sorted((int(match[1]), path) for match, path in found if match)]


def read_entry(folder: Path) -> Entry[Body]:
    path = folder / RECORD
    content = _read_bytes(path)
    digest = files.digest(content)
    if read_shaped(folder / CHECKSUM, r"([0-9a-f]{64}) record\.json", "digest")[1] != digest:
        raise Broken(f"its SHA-256 is not the one in {CHECKSUM}", path)
    text = content.decode(errors="replace")
    record = strict_json.load_stored(
        text, LedgerRecord, "record", where=files.shown(path), advice=RESTORE
    )
    if canonical(record) != content:
        raise Broken(f"it is not in canonical form ({METHOD})", path)
    for name, promised in ((SIGNATURE, record.signer), (TOKEN, record.time_authority)):
        if promised and not (folder / name).exists():
            raise Broken("the file is missing, though the record was sealed with it", folder / name)
        if not promised and (folder / name).exists():
            raise Broken("the record was sealed without this file", folder / name)
    if record.time_authority:
        _check_token(folder / TOKEN, digest)
    return Entry(folder, content, digest, record, record.body)


def _read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > _LIMIT:
            raise Broken(f"the file is over {_LIMIT // files.MEGABYTE} MB", path)
        content = path.read_bytes()
    except FileNotFoundError:
        raise Broken("the file is missing", path) from None
    except OSError as error:
        raise Broken(f"cannot read it: {error.strerror}", path) from None
    if not content.strip():
        raise Broken("the file is empty", path)
    if _CONFLICT.search(content):
        raise Broken("the file holds git's conflict markers", path, _TAKE_ONE_SIDE)
    return content


def _check_token(path: Path, digest: str) -> None:
    """All that can be seen without the authority's certificate."""
    token = _read_bytes(path)
    if bytes.fromhex(digest) not in token:
        raise Broken("this is not a token for its record", path)
    # ASN.1: a sequence's tag, how many bytes give its length, and then those bytes.
    start = 2 + token[1] % 0x80
    if token[0] != 0x30 or len(token) < start + int.from_bytes(token[2:start]):
        raise Broken("the file is damaged: it is not one whole time token", path)


def read_shaped(path: Path, pattern: str, kind: str) -> re.Match[str]:
    words = _read_bytes(path).decode("utf-8-sig", errors="replace").split()
    if not (found := re.fullmatch(pattern, " ".join(words))):
        raise Broken(f"the file is damaged: it is not one whole {kind}", path)
    return found
