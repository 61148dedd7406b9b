"""One cassette while it is in use: what is replayed, what is added, and when it is written."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.files import shown
from pytest_tdrs.harness.recording.cassettes import cassette
from pytest_tdrs.harness.recording.cassettes.cache import Cache
from pytest_tdrs.harness.recording.cassettes.cassette import Body, Exchange
from pytest_tdrs.harness.recording.errors import MissingCassette, StaleCassette, StopRun

Compare = Callable[[Exchange], list[str]]
"""Names the parts in which a wanted request differs from a recorded one."""
_RECORD = "Record it:"


class CassetteFile:
    def __init__(self, path: Path, *, rewrite: bool, cache: Cache | None) -> None:
        self.path = path
        existed = path.exists()
        self._keeps_old = rewrite and existed
        self._unused = cassette.load(path) if existed and not rewrite else []
        self._used: list[Exchange] = []
        self._lock = threading.Lock()
        self._cache = cache
        self._afresh = rewrite or bool(cache and cache.asks_afresh(path))
        self._added = False

    def take(self, compare: Compare) -> Exchange | MissingCassette | StaleCassette:
        """The first match not yet replayed, or else why there is none."""
        with self._lock:
            differences = []
            for place, exchange in enumerate(self._unused):
                if not (changed := compare(exchange)):
                    self._used.append(self._unused.pop(place))
                    return exchange
                differences.append((changed, exchange))
        where = shown(self.path)
        if differences:
            parts, nearest = min(differences, key=lambda each: len(each[0]))
            what = f"the cassette is stale: {' and '.join(parts)} changed since it was recorded"
            advice = "Undo the change, or record again:"
            stale = StaleCassette(what, where=where, advice=advice)
            stale.nearest = nearest
            return stale
        what = "a call is missing from the cassette" if self._used else "the cassette is missing"
        return MissingCassette(what, where=where, advice=_RECORD)

    def reuse(self, fits: Callable[[Exchange], bool], *, save: bool) -> Exchange | None:
        """A reply that is already paid for, unless this cassette is to be asked for afresh."""
        with self._lock:
            if not self._cache or self._afresh:
                return None
            if found := self._cache.find(self.path, fits, self._used + self._unused):
                self._used.append(found)
                if save:
                    self._save_so_far()
            return found

    def add(self, exchange: Exchange) -> None:
        with self._lock:
            self._used.append(exchange)
            self._save_so_far()

    def scrub(self, clean: Callable[[str], str]) -> None:
        """Changes the replies that have been used so far."""

        def cleaned(exchange: Exchange) -> Exchange:
            body = Body(clean(exchange.response.body.string))
            return replace(exchange, response=replace(exchange.response, body=body))

        with self._lock:
            before, self._used = self._used, list(map(cleaned, self._used))
            if self._used != before:
                self._save_so_far()

    def finish(self) -> None:
        """After a recording that went through: keep what it used, and cache the rest too."""
        with self._lock, self._saving():
            if self._cache and (self._added or self._unused or self._afresh):
                displaced = cassette.load_if_sound(self.path) if self._keeps_old else self._unused
                self._cache.keep(self.path, self._used, displaced, afresh=self._afresh)
            if self._used and (self._unused or self._keeps_old):
                cassette.save(self.path, self._used)

    def _save_so_far(self) -> None:
        """At once, since it is paid for. Only a rewrite waits, to spare the old file."""
        self._added = True
        if not self._keeps_old:
            with self._saving():
                is_new = not self.path.exists()
                cassette.save(self.path, self._used + self._unused)
                if self._cache and is_new:
                    self._cache.begin(self.path, afresh=self._afresh)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except TdrsError as error:
            raise StopRun(
                f"the recording {error.where or shown(self.path)} cannot be saved: {error.what}",
                advice="Earlier recordings are whole. Fix that, then:",
            ) from None
