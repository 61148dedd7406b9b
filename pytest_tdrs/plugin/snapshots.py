"""The pins, in syrupy's Amber files.

syrupy's own session deletes whatever a run did not use, which after a narrowed, stopped or crashed
run is most of them. So items only read here, and the controller merges changes in at the end.
"""

import difflib
from collections.abc import Collection, Mapping
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.reports.pins import STABLE_PART
from pytest_tdrs.harness.running.evaluation import Evaluation
from pytest_tdrs.plugin.adapters.syrupy import REPIN, pins_as_bytes, read_pins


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
            ).then(REPIN)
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
        return changed, {path: pins_as_bytes(new, path)} if changed else {}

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
            self._pins[path] = read_pins(path)
        return self._pins[path]
