import logging
import os
import signal
import subprocess
import sys
import threading

import httpx
import pytest

from pytest_tdrs.harness.recording.errors import CallFailed, Forbidden, StopRun
from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.live.sender import Sender
from pytest_tdrs.harness.recording.network import HostRules, is_local
from pytest_tdrs.harness.settings.model import Model
from tests.recording.studio import KEY
from tests.servers import Reply, StandIn, error


def leaks(text):
    return [part for part in (KEY[:8], KEY[11:22], KEY[-4:]) if part in text]


@pytest.fixture
def elsewhere(monkeypatch):
    """Stands for every remote host: requests arrive in this list, and no socket is opened."""
    arrived = []

    def answer(request):
        arrived.append(request)
        usage = {"prompt_tokens": 1000, "completion_tokens": 100}
        return httpx.Response(
            200, json={"choices": [{"message": {"content": "x"}}], "usage": usage}
        )

    client = httpx.Client(transport=httpx.MockTransport(answer))
    monkeypatch.setattr(Sender, "_client", lambda self, url: client)
    return arrived


def test_an_echoed_key_reaches_no_file_and_no_log(studio, server, caplog):
    caplog.set_level(logging.INFO)
    studio.meter()
    echoes = {"set-cookie": f"s={KEY}", "x-echo": KEY}
    server.script(error(500, KEY), Reply(f"your key is {KEY}", model=KEY, headers=echoes))
    assert studio.chat("once").text == "your key is [key]"
    assert not leaks(studio.everything_written() + caplog.text + repr(studio.calls))


def test_a_key_echoed_with_escapes_is_scrubbed_too(studio, server):
    escaped = "".join(f"\\u{ord(sign):04x}" for sign in KEY)
    body = f'{{"model": "{escaped}", "choices": [{{"message": {{"content": "{escaped}"}}}}]}}'
    server.answer = Reply(body=body.encode())
    studio.chat("once")
    assert not leaks(studio.everything_written())


@pytest.mark.parametrize("status", [400, 401, 404, 500])
@pytest.mark.parametrize("echo", [KEY, f"{KEY[:8]}****{KEY[-4:]}"], ids=["whole", "ends"])
def test_an_error_body_cannot_echo_the_key(studio, server, status, echo):
    studio.meter()
    server.answer = error(status, f"Incorrect key: {echo}.")
    with pytest.raises((CallFailed, StopRun)) as caught:
        studio.chat("once")
    assert not leaks(str(caught.value) + studio.everything_written())


def test_space_around_a_key_is_dropped_and_space_within_is_refused(studio, server):
    studio.options["environ"] = {"MODEL_KEY": f" {KEY}\r\n"}
    studio.chat("once")
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    studio.options["environ"] = {"MODEL_KEY": f"{KEY}\n{KEY}"}
    with pytest.raises(StopRun, match="line break"):
        studio.chat("rewrite")
    assert len(server.requests) == 1


FAILING = """
import os
from pathlib import Path

import httpx2, pytest
from pytest_tdrs.harness.recording.exchange import Prompt
from pytest_tdrs.harness.recording.clients.patches import reading
from pytest_tdrs.harness.recording.live.outgoing import Origin
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.recording.session import CassetteSession
from pytest_tdrs.harness.settings.model import Model

def session(name, **settings):
    model = Model(name=name, base_url=os.environ["URL"], retries=0, **settings)
    recorder = Recorder(Path("c"), mode="once")
    return CassetteSession(recorder, Origin("arm", "REQ-1", None, ""), model)

@pytest.mark.parametrize("name", ["401", "drop"])
def test_own_arm(name):
    with session(name) as opened, reading(opened):
        httpx2.post(os.environ["URL"], json={"model": name}, params={"key": os.environ["KEY"]})

@pytest.mark.parametrize(
    ("name", "key", "deadline"),
    [("401", "KEY", 9), ("drop", "KEY", 9), ("hang", "KEY", 0.1), ("any", "BROKEN", 9),
     ("interrupt", "KEY", 60)],
)
def test_ours(name, key, deadline):
    with session(name, api_key_env=key, deadline=deadline) as opened:
        opened.chat(Prompt(stable="", varying="", schema={}, max_tokens=1))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_no_traceback_shows_the_key_even_on_ctrl_c(studio, server):
    waiting = threading.Event()

    def answer(request):
        name = request.body["model"]
        if name == "interrupt":
            waiting.set()
        return (
            error(401, KEY) if name == "401" else Reply(fault="drop" if name == "drop" else "hang")
        )

    server.answer = answer
    (studio.folder / "test_failing.py").write_text(FAILING)
    options = ["--disable-plugin-autoload", "-l", "--full-trace", "-vv", "--junitxml=out.xml"]
    with subprocess.Popen(
        [sys.executable, "-B", "-m", "pytest", *options],
        cwd=studio.folder,
        env=os.environ | {"URL": server.base_url, "KEY": f"{KEY}\n", "BROKEN": f"{KEY}\n{KEY}"},
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as run:
        waiting.wait(60)
        run.send_signal(signal.SIGINT)
        output = run.communicate()[0]
    assert "6 failed" in output
    assert "KeyboardInterrupt" in output
    assert not leaks(output + studio.everything_written())


def test_a_redirect_is_not_followed(studio, server):
    with StandIn() as other:
        server.answer = Reply(status=307, body=b"", headers={"location": other.base_url})
        with pytest.raises(StopRun, match="redirect"):
            studio.chat("once")
    assert not other.requests


def test_proxy_variables_do_not_carry_a_loopback_call(studio, server, monkeypatch):
    with StandIn() as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.origin)
        monkeypatch.setenv("no_proxy", "")
        studio.chat("once")
    assert (len(server.requests), len(proxy.requests)) == (1, 0)


def test_a_key_goes_over_plain_http_only_by_setting(studio, elsewhere):
    studio.set(base_url="http://gpu.example/v1")
    with pytest.raises(StopRun, match="plain HTTP"):
        studio.chat("once")
    assert not elsewhere
    studio.set(allow_http=True)
    studio.chat("once")
    assert [request.url.host for request in elsewhere] == ["gpu.example"]
    assert (studio.calls[0].local, studio.calls[0].cost) == (False, None)


def test_only_a_remote_model_needs_its_key(studio, elsewhere):
    studio.options["environ"] = {}
    studio.chat("once")
    assert "authorization" not in elsewhere.pop().headers
    studio.set(base_url="https://gpu.example/v1")
    with pytest.raises(StopRun, match="MODEL_KEY"):
        studio.chat("rewrite")
    assert not elsewhere


def test_a_listed_price_is_stored_and_an_unknown_one_refuses_a_budget(studio, elsewhere):
    studio.set(name="gpt-4o-mini", base_url="https://api.openai.com/v1")
    studio.meter(budget=1)
    studio.chat("once")
    studio.chat("none")
    assert studio.calls[0].cost == pytest.approx((1000 * 0.15 + 100 * 0.6) / 1e6)
    studio.set(base_url="https://gpu.example/v1")
    with pytest.raises(StopRun, match="no price is known"):
        studio.chat("rewrite")
    assert len(elsewhere) == 1


@pytest.mark.parametrize("mode", ["once", "plan"])
@pytest.mark.parametrize(
    "host_rules",
    [HostRules(("other.example",)), HostRules(()), HostRules(local_only_accounts=("acc-*",))],
)
def test_the_host_rules_refuse_before_any_connection(studio, elsewhere, host_rules, mode):
    studio.set(base_url="https://gpu.example/v1")
    studio.options["host_rules"] = host_rules
    assert not host_rules.allows(studio.model, "ACC-7")
    with pytest.raises(Forbidden, match=r"gpu\.example"):
        studio.chat(mode)
    assert not elsewhere


def test_what_the_host_rules_allow():
    host_rules = HostRules(("*.Example", "127.0.0.1"), ("ACC-7",))
    remote, local = (Model(name="m", base_url=f"http://{h}/v1") for h in ("a.example", "127.0.0.1"))
    assert host_rules.allows(remote, "ACC-70")
    assert host_rules.allows(local, "ACC-7")
    assert not host_rules.allows(Model(name="m", base_url="http://localhost"), "ACC-70")
    assert not host_rules.allows(Model(name="m"), "ACC-70")
    assert all(map(is_local, ["localhost", "127.9.9.9", "::1"]))
    assert not any(map(is_local, ["127.0.0.1.example", "localhost.example", "10.0.0.1", None]))


def test_a_key_is_scrubbed_without_its_line_break_and_is_in_no_repr():
    keys = Keys([f"{KEY}\n", "header"])
    assert keys.scrub(f"header '{KEY}\\n'") == "header '[key]\\n'"
    assert not leaks(repr(keys))
