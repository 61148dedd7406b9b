import pytest
import stamina

from tests.recording.studio import Studio
from tests.servers import StandIn


@pytest.fixture
def server():
    with StandIn('{"ok": true}') as running:
        yield running


@pytest.fixture
def studio(tmp_path, server):
    return Studio(tmp_path, server)


@pytest.fixture(autouse=True)
def _no_backoff():
    with stamina.set_testing(True, attempts=100, cap=True):
        yield
