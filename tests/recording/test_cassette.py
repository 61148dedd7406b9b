import subprocess
import sys

import httpx
import pytest
import vcr
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.recording.cassettes import cassette
from pytest_tdrs.harness.recording.errors import CorruptCassette
from tests.recording.studio import prompt
from tests.servers import Reply

quick = settings(
    max_examples=30,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)

FORMAT_1 = """\
format: 1
version: 1
interactions:
- call:
    provider: openai
    served_model: m-2026
    finish_reason: stop
    local: false
    input_tokens: 29
    cached_tokens: 16
    output_tokens: 11
    seconds: 1.5
    cost: 1.0e-05
    recorded_at: '2026-12-25T10:12:08Z'
  request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {"model": "m", "max_completion_tokens": 50, "temperature": 0.0, "seed": 2026,
       "messages": [{"role": "system", "content": "The rules."},
                    {"role": "user", "content": "The pack."}],
       "response_format": {"type": "json_schema",
                           "json_schema": {"name": "answer", "strict": true, "schema": {}}}}
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: |
        {"choices": [{"message": {"content": "blue"}, "finish_reason": "stop"}]}
"""
ASKED = prompt(schema={})


def put(studio, content):
    studio.path.parent.mkdir(parents=True, exist_ok=True)
    studio.path.write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize("saved", [FORMAT_1, "\ufeff" + FORMAT_1.replace("\n", "\r\n")], ids=len)
def test_format_1_replays_in_the_dialect_that_its_host_implied(studio, saved):
    put(studio, saved)
    assert studio.chat("none", ASKED).text == "blue"
    [call] = studio.calls
    assert (call.local, call.cached_tokens, call.cost, call.seconds) == (False, 16, 1e-5, 1.5)


DAMAGE = {
    "empty": ("", "fields are amiss"),
    "cut short": (FORMAT_1[:700], "fields are amiss"),
    "cut in the reply": (FORMAT_1[:-20], "not a chat completion"),
    "merge conflict": (FORMAT_1.replace("    seconds", "<<<<<<< HEAD\n    seconds"), "conflict"),
    "binary": (b"\xff\xfe\x00", "not UTF-8"),
    "newer format": (FORMAT_1.replace("format: 1", "format: 2"), "format 2"),
    "no format": (FORMAT_1.replace("format: 1\n", ""), "format"),
    "unknown field": (FORMAT_1 + "extra: 1\n", "extra"),
    "repeated key": (FORMAT_1 + "version: 1\n", "repeated"),
    "an error status": (FORMAT_1.replace("code: 200", "code: 429"), "code"),
    "broken request": (FORMAT_1.replace('{"model"', '"model"'), "request is not JSON"),
    "alias": ("a: &a [x, x]\nb: [*a, *a]\n", "alias"),
    "tag": ("a: !!python/name:os.getcwd\n", "tag"),
    "deep YAML": ("- " * 200_000, "nested too deeply"),
    "deep brackets": ("[" * 200_000, "corrupt"),
    "deep JSON": (FORMAT_1.replace('{"choices"', "[" * 200_000), "not a chat completion"),
    "two documents": (f"{FORMAT_1}---\n{FORMAT_1}", "fields are amiss"),
}


@pytest.mark.parametrize("mode", ["none", "once"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_corrupt_cassette_is_an_error_and_is_left_alone(studio, server, damage, mode):
    content, cause = DAMAGE[damage]
    put(studio, content)
    before = studio.path.read_bytes()
    with pytest.raises(CorruptCassette) as caught:
        studio.chat(mode, ASKED)
    assert cause in caught.value.what
    assert "--record-mode=rewrite" in str(caught.value)
    assert (server.requests, studio.path.read_bytes()) == ([], before)


def test_rewrite_mends_a_corrupt_cassette(studio):
    put(studio, "{")
    assert studio.chat("rewrite") == studio.chat("none")


def test_an_oversized_cassette_is_refused_unread(studio):
    put(studio, "")
    with studio.path.open("wb") as file:
        file.truncate(cassette.MAX_CASSETTE + 1)
    with pytest.raises(CorruptCassette, match="over the limit of 50 MB"):
        studio.chat("none")


@quick
@given(
    st.integers(0, len(FORMAT_1)), st.integers(0, 40), st.text(":-[]{}&*!|'\"\n a1\0", max_size=6)
)
def test_any_damage_gives_the_reply_or_our_own_error(studio, start, length, text):
    put(studio, FORMAT_1[:start] + text + FORMAT_1[start + length :])
    try:
        outcome = studio.chat("none", ASKED).text
    except TdrsError as error:
        outcome = error.advice
    assert isinstance(outcome, str)


@quick
@given(st.text("a é“:#'\"\\\n\r\t\0\x7f\x85\xa0\u2028\ufeff\uffff😀"))
def test_any_text_survives_in_a_literal_block(studio, server, text):
    server.answer = text
    studio.chat("rewrite", prompt(text))
    assert studio.chat("none", prompt(text)).text == text
    written = studio.path.read_text(encoding="utf-8")
    assert "    body: |\n      {\n" in written
    assert "      string: |\n        {\n" in written


@pytest.mark.parametrize(("fault", "stream"), [("gzip", False), (None, True)])
def test_a_compressed_or_streamed_reply_is_stored_as_plain_json(studio, server, fault, stream):
    text = "a “curly” reply, long enough to come in several pieces"
    server.answer = Reply(text, fault=fault)
    studio.set(stream=stream)
    studio.chat("once")
    written = studio.path.read_text(encoding="utf-8")
    assert f'"content": "{text}"' in written
    assert "stream" not in written
    assert "gzip" not in written


def test_stock_vcrpy_replays_our_files(studio, server):
    studio.chat("once")
    [sent] = server.requests
    server.close()
    stock = vcr.use_cassette(str(studio.path), record_mode="none", match_on=["method", "body"])
    with stock, httpx.Client(verify=False) as client:
        reply = client.post(f"{server.base_url}/chat/completions", json=sent.body)
    assert reply.json()["choices"][0]["message"]["content"] == '{"ok": true}'


def test_pytest_recording_replays_our_files(studio, server):
    studio.chat("once")
    server.close()
    (studio.folder / "test_stock.py").write_text(f"""
import httpx, pytest

@pytest.mark.vcr({str(studio.path)!r})
def test_it():
    assert httpx.post("{server.base_url}/chat/completions").json()["model"] == "m"
""")
    options = ["--disable-plugin-autoload", "-p", "recording", "--block-network", "-q"]
    run = [sys.executable, "-m", "pytest", *options]
    assert "1 passed" in subprocess.check_output(run, cwd=studio.folder, text=True)


def test_it_reads_without_libyaml(studio, monkeypatch):
    monkeypatch.setattr(cassette, "_Loader", yaml.SafeLoader)
    put(studio, FORMAT_1)
    assert studio.chat("none", ASKED).text == "blue"
