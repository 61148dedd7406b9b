"""The pins, in syrupy's Amber files.

syrupy's own session deletes whatever a run did not use, which after a narrowed, stopped or crashed
run is most of them. So items only read here, and the controller merges changes in at the end.
"""

import difflib
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from syrupy.data import Snapshot, SnapshotCollection
from syrupy.extensions.amber.serializer import AmberDataSerializer as Amber

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.reports.pins import STABLE_PART
from pytest_tdrs.harness.running.evaluation import Evaluation

_ADVICE = "Restore it from version control, or delete it and run:"
_REPIN = "pytest --snapshot-update"


class SyrupyGuard:
    """syrupy takes every file in a test's snapshot folder for its own, and deletes the unused."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> None:
        name = config.getoption("snapshot_dirname", "")
        users = {i.path.parent for i in items if "snapshot" in getattr(i, "fixturenames", ())}
        if any(self._folder.is_relative_to(folder / name) for folder in users):
            # syrupy 7.0.0 deletes them even from a run that is refused.
            config.option.update_snapshots = False
            raise pytest.UsageError(
                f"syrupy and pytest-tdrs would share {files.shown(self._folder)}, and syrupy would"
                " delete our baselines as unused\n  Set snapshots under [tool.tdrs] to another"
                " folder, and move baselines/ and pins/ there."
            )


class Snapshots:
    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        self._paths: dict[tuple[str, str], Path] = {}
        self._pins: dict[Path, dict[str, str]] = {}

    def difference(self, label: str, file: str, name: str, text: str) -> str | None:
        """How `text` differs from its pin, as a diff. Raises if there is no pin."""
        path = self._path(label, file)
        if (pinned := self._read(path).get(name)) is None:
            raise TdrsError(
                f"a snapshot is missing from {files.shown(path)}",
                where=name,
                advice="Restore the file, or run:",
            ).then(_REPIN)
        if pinned == text:
            return None
        changes = difflib.unified_diff(pinned.split("\n"), text.split("\n"), lineterm="", n=1)
        lines = list(changes)[2:]
        if self._evaluation.settings.confidential and name != STABLE_PART:
            # The pin may date from before the setting, and so quote the pack.
            lines = [line for line in lines if not line.startswith("-")]
        return "\n".join([f"--- {files.shown(path)}", "+++ this run", *lines])

    def update(
        self, label: str, file: str, texts: Mapping[str, str], keep: Collection[str] | None
    ) -> tuple[int, dict[Path, bytes]]:
        """How many pins `texts` changes, and what to write. Only with `keep` is any pin dropped."""
        path = self._path(label, file)
        old = self._read(path)
        new = {name: pin for name, pin in old.items() if keep is None or name in keep}
        new |= texts
        changed = sum(old.get(name) != new.get(name) for name in old | new)
        return changed, {path: _amber(new, path)} if changed else {}

    def check_readable(self, label: str) -> None:
        for path in self._evaluation.filed_under("pins", label).glob("*.ambr"):
            self._read(path)

    def exists(self, label: str, file: str) -> bool:
        return self._path(label, file).exists()

    def _path(self, label: str, file: str) -> Path:
        if (label, file) not in self._paths:
            self._paths[label, file] = self._evaluation.filed_under("pins", label) / f"{file}.ambr"
        return self._paths[label, file]

    def _read(self, path: Path) -> dict[str, str]:
        if path not in self._pins:
            if path.exists():
                _check_layout(path)
            self._pins[path] = {pin.name: str(pin.data) for pin in Amber.read_file(str(path))}
        return self._pins[path]


def _check_layout(path: Path) -> None:
    """syrupy passes over a line that it does not know, and takes the last of two pins."""
    first, *lines = files.read_text(path, limit=1000 * files.MEGABYTE).rstrip().split("\n")

    def damaged(cause: str, line: int) -> TdrsError:
        where = f"{files.shown(path)}:{line}"
        return TdrsError(
            f"not a readable snapshot file: {cause}", where=where, advice=_ADVICE
        ).then(_REPIN)

    if first != f"# serializer version: {Amber.VERSION}":
        raise damaged("its version line is missing or unknown", 1)
    names, inside = set(), False
    for number, line in enumerate(lines, start=2):
        if not inside and re.fullmatch(r"# name: \S.*", line):
            if line in names:
                raise damaged("a name is pinned twice", number)
            names.add(line)
            inside = True
        elif inside and line == "# ---":
            inside = False
        elif line and not (inside and line.startswith("  ")):
            raise damaged("this line is no part of a pin", number)
    if inside:
        raise damaged("its last pin is cut short", len(lines) + 1)


def _amber(pins: Mapping[str, str], path: Path) -> bytes:
    """syrupy writes only to a file, and this one must not be replaced yet."""
    with files.trying_to("write", path), TemporaryDirectory() as scratch:
        collection = SnapshotCollection(location=f"{scratch}/pins.ambr")
        for name, pin in pins.items():
            collection.add(Snapshot(name=name, data=pin))
        Amber.write_file(collection, file_lock=False)
        return Path(collection.location).read_bytes()
