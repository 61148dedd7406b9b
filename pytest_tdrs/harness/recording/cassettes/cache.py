"""Replies that are already paid for: in another arm's cassette, or once in this one.

Each cassette has an entry under `.tdrs/cache`, with all that it has held, the newest first. Only a
run that records or plans looks there, and what it reuses goes into the cassette.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.git import ask_git
from pytest_tdrs.harness.recording.cassettes import cassette
from pytest_tdrs.harness.recording.cassettes.cassette import MAX_CASSETTE, Exchange
from pytest_tdrs.harness.settings.project import Project

FORMAT = 1
_FOLDER = Path(".tdrs", "cache")
_BARE_SIZE = 150
"""An entry with no exchange has fewer bytes than this, and one with any has more."""


class _CacheEntry(Struct, frozen=True):
    afresh: bool = False
    """Its cassette was deleted, and is not yet recorded again in full."""
    exchanges: list[Exchange] = []


class _CacheFile(Struct, frozen=True):
    format: int
    sha256: str
    entry: msgspec.Raw


class Cache:
    def __init__(self, project: Project) -> None:
        settings = project.settings
        self._cassettes = settings.cassettes
        self._root = project.root
        self._folder = self._root / _FOLDER / files.safe_name(project.relative(self._cassettes))
        self._keeps_text = not settings.confidential
        members = (name for arm in settings.arm.values() for name in arm.members)
        self._members = {files.safe_name(name.partition("@")[0]) for name in members}
        # Asked now, because a program started later would be taken for an arm's.
        listing = ("--format=", "--name-only", "--relative", "--no-renames", "--root", "--", ".")
        self._ever_committed = set(ask_git(settings.cassettes, "log", *listing).split())

    def asks_afresh(self, path: Path) -> bool:
        """Whether the user deleted this cassette. A new arm's is missing too, but has no past."""
        if path.exists():
            return _read(self._place(path)).afresh
        return self._place(path).exists() or self._name(path) in self._ever_committed

    def find(
        self, path: Path, fits: Callable[[Exchange], bool], held: list[Exchange]
    ) -> Exchange | None:
        """`held` are in the cassette already: a request that is sent twice wants two replies."""
        found = list(filter(fits, _read(self._place(path)).exchanges))
        arm, model, name = path.parts[-3:]
        others = {
            other.parts[-3]: list(filter(fits, self._all_of(other)))
            for other in sorted(self._cassettes.glob(f"*/{model}/{name}"))
            if other != path
        }
        # Members that ask the same thing are there to give a second opinion.
        if not (arm in self._members and any(map(others.get, self._members))):
            found += (exchange for exchanges in others.values() for exchange in exchanges)
        return next((exchange for exchange in found if exchange not in held), None)

    def begin(self, path: Path, *, afresh: bool) -> None:
        """When a cassette is first written, so that its deletion can be told."""
        place = self._place(path)
        self._store(place, afresh, _read(place).exchanges)

    def keep(
        self, path: Path, used: list[Exchange], displaced: list[Exchange], *, afresh: bool
    ) -> None:
        place = self._place(path)
        older = [*displaced, *_read(place).exchanges]
        # A reply that was asked for afresh replaces the earlier ones for good.
        superseded = [exchange.request for exchange in used] if afresh else []
        kept = (*used, *(exchange for exchange in older if exchange.request not in superseded))
        self._store(place, False, {msgspec.json.encode(each): each for each in kept}.values())

    def forget(self, path: Path) -> None:
        with files.trying_to("remove", place := self._place(path)):
            place.unlink(missing_ok=True)

    def _name(self, path: Path) -> str:
        return path.relative_to(self._cassettes).as_posix()

    def _place(self, path: Path) -> Path:
        return self._folder / f"{self._name(path)}.json"

    def _all_of(self, path: Path) -> list[Exchange]:
        return cassette.load_if_sound(path) + _read(self._place(path)).exchanges

    def _store(self, place: Path, afresh: bool, exchanges: Iterable[Exchange]) -> None:
        files.keep_out_of_git(self._root / _FOLDER.parent)
        _write(place, afresh, list(exchanges) if self._keeps_text else [])


def empty_cache(root: Path) -> None:
    """For every folder of cassettes. The entries stay, bare, so that a deletion still shows."""
    for place in (root / _FOLDER).rglob("*"):
        # Another worker may be doing the same.
        with files.trying_to("empty", place), suppress(FileNotFoundError):
            if not place.is_file() or place.stat().st_size <= _BARE_SIZE:
                continue
            if place.suffix == ".json":
                _write(place, _read(place).afresh, [])
            else:
                place.unlink()  # A draft, left by a crash.


def _read(place: Path) -> _CacheEntry:
    """A damaged entry gives no reply, and may have said to ask afresh."""
    if not place.exists():
        return _CacheEntry()
    with suppress(TdrsError, msgspec.DecodeError, RecursionError):
        text = files.read_text(place, limit=MAX_CASSETTE + _BARE_SIZE)
        stored = msgspec.json.decode(text, type=_CacheFile)
        if (stored.format, stored.sha256) == (FORMAT, files.digest(bytes(stored.entry))):
            return msgspec.json.decode(stored.entry, type=_CacheEntry)
    return _CacheEntry(afresh=True)


def _write(place: Path, afresh: bool, kept: list[Exchange]) -> None:
    while len(entry := msgspec.json.encode(_CacheEntry(afresh, kept))) > MAX_CASSETTE:
        kept = kept[: len(kept) // 2]
    stored = _CacheFile(FORMAT, files.digest(entry), msgspec.Raw(entry))
    files.write_whole(place, msgspec.json.encode(stored))
