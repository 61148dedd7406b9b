import os

import pytest

# Left to themselves, these SDKs fetch a price list and ask a cloud's metadata address.
os.environ |= {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "AWS_EC2_METADATA_DISABLED": "true",
    "NO_GCE_CHECK": "true",
}


@pytest.fixture(autouse=True)
def _no_model_from_the_shell(request, monkeypatch):
    """Whoever runs the tests may have a real model and key set. Only tests/live may reach them."""
    if request.path.parent.name != "live":
        for name in ("TDRS_BASE_URL", "TDRS_MODEL", "TDRS_API_KEY"):
            monkeypatch.delenv(name, raising=False)
