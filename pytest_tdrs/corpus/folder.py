"""A corpus: a folder of packs and their key. A pack is parsed only when it is needed."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs.corpus.key import JSONL, SHEET, Row, read_key
from pytest_tdrs.corpus.labels import check_label, label_digest
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.settings.schema import Split
from pytest_tdrs.standard.pack import Pack
from pytest_tdrs.standard.parser import PACK_LIMIT, load_pack
from pytest_tdrs.standard.reading import Reading
from pytest_tdrs.standard.rulebook import Rulebook

_LABEL_IT = "Run `tdrs label`, then fill in the pack's row of gold.csv."


class Labelled(Struct, frozen=True):
    pack: Pack
    expected: Reading
    text_digest: str
    label_digest: str


def pack_files(folder: Path) -> dict[str, Path]:
    """Each pack's file, by the request id that its name gives."""
    if not folder.is_dir():
        raise TdrsError(
            "there is no such folder", where=files.shown(folder), mend="Name a folder of packs."
        )
    paths: dict[str, Path] = {}
    for name in sorted(path.name for path in folder.iterdir()):
        if name.lower().endswith(".txt") and not name.startswith((".", "~$")):
            if (twin := paths.setdefault(name[:-4].upper(), folder / name)).name != name:
                raise TdrsError(
                    f"{twin.name} has the same id",
                    where=files.shown(folder / name),
                    mend="Remove one of them.",
                )
    if not paths:
        raise TdrsError(
            "the corpus has no packs",
            where=files.shown(folder),
            mend="Put one REQ-nnnn.txt file in it for each request, or run `tdrs generate`.",
        )
    return {path.stem: path for path in paths.values()}


def half_of(request: str) -> Split:
    """Frozen: published figures depend on which half a request is in."""
    return "measure" if int(files.digest(request)[:2], 16) % 2 else "tune"


class Corpus:
    def __init__(self, folder: Path, rulebook: Rulebook) -> None:
        self.folder = folder
        self.paths = pack_files(folder)
        self.rows: dict[str, Row] = {}
        self.key_faults: list[TdrsError] = []
        """Faults of the key that belong to no one pack."""
        self._rulebook = rulebook
        self._packs: dict[str, Pack] = {}
        self._labelled: dict[str, Labelled] = {}
        requests = {request.upper(): request for request in self.paths}
        for row in read_key(folder):
            if isinstance(row, TdrsError):
                self.key_faults.append(row)
            elif (request := requests.get(row.request.upper())) is None:
                what = f"{row.request} has a key row but no pack"
                self._refuse(row, what, f"Restore {row.request}.txt, or remove the row.")
            elif (first := self.rows.setdefault(request, row)) is not row:
                self._refuse(row, f"{request} already has a row, at {first.where}", "Keep one.")

    @property
    def key_file(self) -> Path:
        return self.folder / (JSONL if (self.folder / JSONL).exists() else SHEET)

    @cached_property
    def families(self) -> dict[str, list[str]]:
        """The requests of each case, then of each family."""
        groups: dict[str, dict[str, None]] = {}
        members = [(0, row.case, request) for request, row in self.rows.items() if row.case]
        members += [
            (1, name, request) for request, row in self.rows.items() for name in row.families
        ]
        for _, name, request in sorted(members):
            groups.setdefault(name, {})[request] = None
        return {name: list(requests) for name, requests in groups.items()}

    def pack(self, request: str) -> Pack:
        if request not in self._packs:
            pack = load_pack(self.paths[request], self._rulebook)
            if pack.request.upper() != request.upper():
                raise TdrsError(
                    f"the file holds {pack.request}, but is named for {request}",
                    where=f"{files.shown(self.paths[request])}:1",
                    mend="Name each pack's file for its request id.",
                )
            self._packs[request] = pack
        return self._packs[request]

    def labelled(self, request: str) -> Labelled:
        """Raises the first fault of the pack or of its row."""
        if request not in self._labelled:
            expected, faults = check_label(*self._row_and_pack(request), self._rulebook)
            if faults:
                raise faults[0]
            self._labelled[request] = Labelled(self.pack(request), expected, *self.digests(request))
        return self._labelled[request]

    def digests(self, request: str) -> tuple[str, str]:
        """Of the pack's text and of its label, whether or not either is sound."""
        if known := self._labelled.get(request):
            return known.text_digest, known.label_digest
        try:
            pack = self._packs.get(request)
            text = pack.text if pack else files.read_text(self.paths[request], limit=PACK_LIMIT)
        except TdrsError:
            text = ""
        row = self.rows.get(request)
        return files.digest(text.strip()), label_digest(row) if row else ""

    def faults(self) -> Iterator[TdrsError]:
        """Everything that is wrong with the packs and the key."""
        yield from self.key_faults
        for request in self.paths:
            try:
                yield from check_label(*self._row_and_pack(request), self._rulebook)[1]
            except TdrsError as fault:
                yield fault

    def _row_and_pack(self, request: str) -> tuple[Row, Pack]:
        pack = self.pack(request)
        row = self.rows.get(request)
        if row is None:
            where = f"{files.shown(self.paths[request])}:1"
            raise TdrsError("the key has no row for this pack", where=where, mend=_LABEL_IT)
        if row.unreviewed:
            raise TdrsError(
                "this row is unreviewed, so its pack has no label",
                where=row.where,
                mend="Check the row against the pack, then fill in reviewed_by.",
            )
        return row, pack

    def _refuse(self, row: Row, what: str, mend: str) -> None:
        self.key_faults.append(TdrsError(what, where=row.where, mend=mend))
