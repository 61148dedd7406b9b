"""A corpus: a folder of packs and their key. A pack is parsed only when it is needed."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.corpus.key import JSONL, SHEET, Row, UnreadableKey, file_in, read_key
from pytest_tdrs.harness.corpus.labels import expected_reading, label_digest, label_faults
from pytest_tdrs.harness.pack import PACK_LIMIT, TextPack
from pytest_tdrs.harness.settings.schema import Split
from pytest_tdrs.harness.task import Task
from pytest_tdrs.harness.task_parts import Labelled
from pytest_tdrs.names import as_term

_LABEL_IT = "Run `tdrs label`, then fill in the pack's row of gold.csv."


def pack_files(folder: Path) -> dict[str, Path]:
    """Each pack's file, by the request id that its name gives."""
    try:
        names = sorted(path.name for path in folder.iterdir())
    except OSError as error:
        what = f"cannot list it: {error.strerror}" if folder.exists() else "there is no such folder"
        raise TdrsError(what, where=files.shown(folder), advice="Name a folder of packs.") from None
    paths: dict[str, Path] = {}
    for name in names:
        if not name.lower().endswith(".txt") or name.startswith((".", "~$")):
            continue
        if (twin := paths.setdefault(as_term(name[:-4]), folder / name)).name != name:
            where = files.shown(folder / name)
            raise TdrsError(
                f"{twin.name} has the same id", where=where, advice="Remove one of them."
            )
    if not paths:
        raise TdrsError(
            "the corpus has no packs",
            where=files.shown(folder),
            advice="Put one .txt file in it for each pack, named for its id.",
        )
    return {path.stem: path for path in paths.values()}


def load_pack(task: Task[Any], path: Path) -> TextPack:
    return parse_pack(task, files.read_text(path, limit=PACK_LIMIT), path.stem, files.shown(path))


def parse_pack(task: Task[Any], text: str, request: str, where: str) -> TextPack:
    try:
        return task.parse(text, where) if task.parse else TextPack(request=request, text=text)
    except ValueError as error:
        raise TdrsError(str(error), where=where) from None


def half_of(request: str) -> Split:
    """Frozen: published figures depend on which half a request is in."""
    return "measure" if int(files.digest(request)[:2], 16) % 2 else "tune"


class Corpus:
    def __init__(self, folder: Path, task: Task[Any]) -> None:
        self.folder = folder
        self.paths = pack_files(folder)
        self.rows: dict[str, Row] = {}
        self.key_faults: list[TdrsError] = []
        """Faults of the key that belong to no one pack."""
        self.lost_rows: list[TdrsError] = []
        """Those of the key's faults behind which any pack's row may lie."""
        self._task = task
        self._packs: dict[str, TextPack] = {}
        self._labelled: dict[str, Labelled] = {}
        self._digests: dict[str, tuple[str, str]] = {}
        self._requests = {as_term(request): request for request in self.paths}
        for row in read_key(folder, task):
            if isinstance(row, TdrsError):
                self.key_faults.append(row)
                self.lost_rows.append(row)
            elif (request := self.request_named(row.request)) is None:
                what = f"{row.request[:80]} has a key row but no pack"
                self._refuse(row, what, "Restore the pack, or correct or remove the row.")
            elif (first := self.rows.setdefault(request, row)) is not row:
                self._refuse(row, f"{request} already has a row, at {first.where}", "Keep one.")

    def request_named(self, name: str) -> str | None:
        return self._requests.get(as_term(name))

    @cached_property
    def key_file(self) -> Path:
        jsonl = file_in(self.folder, JSONL)
        return jsonl if jsonl.exists() else file_in(self.folder, SHEET)

    @cached_property
    def families(self) -> dict[str, list[str]]:
        """The requests of each case, then of each family."""
        groups: dict[str, dict[str, None]] = {}
        cases = [(row.case, request) for request, row in self.rows.items() if row.case]
        families = [(name, request) for request, row in self.rows.items() for name in row.families]
        for name, request in sorted(cases) + sorted(families):
            groups.setdefault(name, {})[request] = None
        return {name: list(requests) for name, requests in groups.items()}

    def pack(self, request: str) -> TextPack:
        if request not in self._packs:
            pack = load_pack(self._task, self.paths[request])
            if pack.request.upper() != request.upper():
                raise TdrsError(
                    f"the file holds {pack.request}, but is named for {request}",
                    where=f"{files.shown(self.paths[request])}:1",
                    advice="Name each pack's file for its request id.",
                )
            self._packs[request] = pack
        return self._packs[request]

    def labelled(self, request: str) -> Labelled:
        """Raises the first fault of the pack or of its row."""
        if request not in self._labelled:
            pack = self.pack(request)
            if (row := self.rows.get(request)) is None:
                raise self._no_row(request)
            expected = expected_reading(self._task, row, pack)
            self._labelled[request] = Labelled(
                pack, expected, frozenset({row.case or "", *row.families})
            )
        return self._labelled[request]

    def forget(self) -> None:
        self._packs.clear()
        self._labelled.clear()

    def digests(self, request: str) -> tuple[str, str]:
        """Of the pack's text and of its label, whether or not either is sound."""
        if request not in self._digests:
            self._digests[request] = self._digested(request)
        return self._digests[request]

    def _digested(self, request: str) -> tuple[str, str]:
        try:
            pack = self._packs.get(request)
            text = pack.text if pack else files.read_text(self.paths[request], limit=PACK_LIMIT)
        except TdrsError:
            text = ""
        row = self.rows.get(request)
        return files.digest(text.strip()), label_digest(self._task, row) if row else ""

    def faults(self) -> Iterator[TdrsError]:
        """Everything that is wrong with the packs and the key."""
        yield from self.key_faults
        unreadable = any(isinstance(fault, UnreadableKey) for fault in self.lost_rows)
        for request in self.paths:
            try:
                pack = self.pack(request)
            except TdrsError as fault:
                pack = None
                yield fault
            if row := self.rows.get(request):
                for what, advice in label_faults(self._task, row, pack):
                    yield TdrsError(f"{request}: {what}", where=row.where, advice=advice)
            elif not unreadable:
                yield self._no_row(request)

    def _no_row(self, request: str) -> TdrsError:
        where = f"{files.shown(self.paths[request])}:1"
        advice = f"First fix {self.lost_rows[0].where}." if self.lost_rows else _LABEL_IT
        return TdrsError("the key has no row for this pack", where=where, advice=advice)

    def _refuse(self, row: Row, what: str, advice: str) -> None:
        self.key_faults.append(TdrsError(what, where=row.where, advice=advice))
