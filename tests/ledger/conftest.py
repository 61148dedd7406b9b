import sys

import pytest

from tests.ledger.office import Office
from tests.servers import StandIn


@pytest.fixture
def server():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def office(tmp_path, monkeypatch, capsys, server):
    for name in ("TDRS_MODEL", "TDRS_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    made = Office(tmp_path, server, capsys, monkeypatch)
    yield made
    sys.modules.pop("sealed_arm", None)


@pytest.fixture
def sealed(office):
    """A signed plan, and a run that recorded its own cassettes and passed."""
    office.plan()
    office.run("--record-mode=once")
    return office
