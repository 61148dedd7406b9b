"""Records from a real Ollama, so it runs only when named: `tox -e ollama`."""

import json
import os

from pytest_tdrs.trust.generator.build import write_corpus

SETTINGS = """
[tool.tdrs]
corpus = "corpus"
model = "real"
models.real = {{ name = "{name}", base_url = "{url}", stream = {stream} }}
"""


def test_a_real_recording_replays_with_no_server(pytester, monkeypatch):
    name = os.environ.get("TDRS_MODEL", "smollm2-360m")
    url = os.environ.get("TDRS_BASE_URL", "http://127.0.0.1:11434/v1")
    for variable in ("TDRS_MODEL", "TDRS_BASE_URL"):
        monkeypatch.delenv(variable, raising=False)
    write_corpus(pytester.path / "corpus", packs=3)

    def run(*options, stream):
        pytester.makepyprojecttoml(SETTINGS.format(name=name, url=url, stream=stream))
        assert pytester.runpytest("--tdrs-json=run.json", *options).ret == 0
        return json.loads((pytester.path / "run.json").read_text())["arms"]["one_shot"]

    streamed = run("-k", "REQ-0001", "--record-mode=once", stream="true")
    recorded = run("--record-mode=once", stream="false")
    replayed = run("--block-network", stream="false")

    assert [arm["usage"]["live"] for arm in (streamed, recorded, replayed)] == [1, 2, 0]
    assert replayed["results"] == recorded["results"]
    assert replayed["not_measured"] == 0
    assert replayed["usage"]["output_tokens"] > 0
