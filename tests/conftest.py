import pytest


@pytest.fixture(autouse=True)
def _no_model_from_the_shell(request, monkeypatch):
    """Whoever runs the tests may have a real model and key set. Only tests/live may reach them."""
    if request.path.parent.name != "live":
        for name in ("TDRS_BASE_URL", "TDRS_MODEL", "TDRS_API_KEY"):
            monkeypatch.delenv(name, raising=False)
