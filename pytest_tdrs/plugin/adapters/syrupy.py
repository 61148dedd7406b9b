"""syrupy's Amber files, read and written with no session of syrupy's."""

import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from syrupy.data import Snapshot, SnapshotCollection
from syrupy.extensions.amber.serializer import AmberDataSerializer as Amber

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError

REPIN = "pytest --snapshot-update"
_ADVICE = "Restore it from version control, or delete it and run:"
# An editor that trims line ends takes the indent from a pin's blank line.
_PIN = re.compile(r"\n*(?:# name: (\S.*)(\n(?:  .*\n|\n)*+)(# ---\n)?)?")


class SharedFolderCheck:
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


def read_pins(path: Path) -> dict[str, str]:
    """syrupy's reader passes over a line that it does not know, and takes the last of two pins."""
    if not path.exists():
        return {}
    text = files.read_text(path, limit=1000 * files.MEGABYTE).rstrip() + "\n"

    def damaged(cause: str, at: int) -> TdrsError:
        line = text.count("\n", 0, at) + 1
        what, where = f"not a readable snapshot file: {cause}", f"{files.shown(path)}:{line}"
        return TdrsError(what, where=where, advice=_ADVICE).then(REPIN)

    if not text.startswith(first := f"# serializer version: {Amber.VERSION}\n"):
        raise damaged("its version line is missing or unknown", 0)
    pins: dict[str, str] = {}
    for pin in _PIN.finditer(text, len(first)):
        name, lines, end = pin.groups()
        if name and name.strip() in pins:
            raise damaged("a name is pinned twice", pin.start(1))
        if name and end:
            pins[name.strip()] = lines.replace("\n  ", "\n")[1:-1]
        elif pin.end() < len(text):
            raise damaged("this line is no part of a pin", pin.end())
        elif name:
            raise damaged("its last pin is cut short", len(text) - 1)
    return pins


def pins_as_bytes(pins: Mapping[str, str], path: Path) -> bytes:
    """syrupy writes only to a file, and this one must not be replaced yet."""
    with files.trying_to("write", path), TemporaryDirectory() as scratch:
        collection = SnapshotCollection(location=f"{scratch}/pins.ambr")
        for name, pin in pins.items():
            collection.add(Snapshot(name=name, data=pin))
        Amber.write_file(collection, file_lock=False)
        return Path(collection.location).read_bytes()
