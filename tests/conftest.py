import os

import pytest

from pytest_tdrs.cli.main import main

# Left to themselves, these SDKs fetch a price list and ask a cloud's metadata address.
os.environ |= {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "AWS_EC2_METADATA_DISABLED": "true",
    "NO_GCE_CHECK": "true",
}


def pytest_addoption(pluginmanager):
    """`pytest_plugins` is refused here when a run reaches a corpus under tests/data."""
    pluginmanager.import_plugin("pytester")


@pytest.fixture(autouse=True)
def _no_model_from_the_shell(request, monkeypatch):
    """Whoever runs the tests may have a real model and key set. Only tests/live may reach them."""
    if request.path.parent.name != "live":
        for name in ("TDRS_BASE_URL", "TDRS_MODEL", "TDRS_API_KEY"):
            monkeypatch.delenv(name, raising=False)


@pytest.fixture
def tdrs(capsys):
    """Runs the command, checks its exit status, and gives all that it printed, unwrapped."""

    def run(*words, status=0):
        found = main([str(word) for word in words])
        printed = " ".join("".join(capsys.readouterr()).split())
        assert found == status, printed
        return printed

    return run
