"""`clients.json`, beside an arm's cassettes: which clients the arm has been recorded with.

The first release did not see most clients, and their calls were live. They stay live until they
are in this file. From then on a call with no recording is an error, even if every cassette is gone.
"""

import json
import threading
from pathlib import Path

from msgspec import Struct

from pytest_tdrs import files, strict_json
from pytest_tdrs.errors import TdrsError

_ALWAYS = ("httpx", "requests")
_NAME = "clients.json"
_ONE_WRITER = threading.Lock()


class Clients(Struct):
    clients: list[str]


def has(folder: Path, client: str) -> bool:
    return client in _ALWAYS or client in _listed(folder / _NAME)


def add(folder: Path, client: str) -> None:
    with _ONE_WRITER:
        if not has(folder, client):
            listed = {"format": 1, "clients": sorted([*_listed(folder / _NAME), client])}
            files.write_whole(folder / _NAME, json.dumps(listed) + "\n")


def _listed(path: Path) -> list[str]:
    if not path.exists():
        return []
    text = files.read_text(path, limit=files.MEGABYTE)
    advice = "Restore it from version control, or delete it and run:"
    try:
        stored = strict_json.load_stored(
            text, Clients, "list", where=files.shown(path), advice=advice
        )
    except TdrsError as error:
        raise error.then("pytest --record-mode=rewrite") from None
    return stored.clients
