import asyncio
import contextlib
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import anthropic
import httpx
import httpx2
import openai
import pytest
import requests

from pytest_tdrs.harness.recording.errors import (
    CallFailed,
    CorruptCassette,
    Forbidden,
    MissingCassette,
    Planned,
    StaleCassette,
    StopRun,
)
from pytest_tdrs.harness.recording.network import HostRules
from tests.recording.studio import KEY
from tests.servers import Reply, StandIn, error


def body(text):
    return {"model": "m", "max_tokens": 9, "messages": [{"role": "user", "content": text}]}


def content(response):
    return response.json()["choices"][0]["message"]["content"]


def by_openai(origin, text, key=KEY):
    with openai.OpenAI(base_url=f"{origin}/v1", api_key=key) as client:
        return client.chat.completions.create(**body(text)).choices[0].message.content


def by_openai_stream(origin, text, key=KEY):
    with openai.OpenAI(base_url=f"{origin}/v1", api_key=key) as client:
        chunks = client.chat.completions.create(**body(text), stream=True)
        return "".join(chunk.choices[0].delta.content or "" for chunk in chunks)


def by_openai_async(origin, text, key=KEY):
    async def ask():
        async with openai.AsyncOpenAI(base_url=f"{origin}/v1", api_key=key) as client:
            return await client.chat.completions.create(**body(text))

    return asyncio.run(ask()).choices[0].message.content


def by_anthropic(origin, text, key=KEY):
    with anthropic.Anthropic(base_url=origin, api_key=key) as client:
        return client.messages.create(**body(text)).content[0].text


def by_anthropic_async_stream(origin, text, key=KEY):
    async def ask():
        client = anthropic.AsyncAnthropic(base_url=origin, api_key=key)
        async with client, client.messages.stream(**body(text)) as stream:
            return await stream.get_final_text()

    return asyncio.run(ask())


def by_httpx(origin, text, key=KEY):
    sent = {"json": body(text), "params": {"key": key}, "headers": {"api-key": key}}
    return content(httpx.post(f"{origin}/v1/chat/completions", verify=False, **sent))


def by_requests(origin, text, key=KEY):
    sent = {"json": body(text) | {"api_key": key}, "cookies": {"session": key}}
    return content(requests.post(f"{origin}/v1/chat/completions", **sent))


CLIENTS = [
    by_openai,
    by_openai_stream,
    by_openai_async,
    by_anthropic,
    by_anthropic_async_stream,
    by_httpx,
    by_requests,
]


@pytest.mark.parametrize("ask", CLIENTS)
def test_each_client_records_replays_and_goes_stale(studio, server, ask):
    server.answer = lambda request: Reply(request.user.upper(), headers={"set-cookie": KEY})
    server.script(error(429))
    meter = studio.meter()
    assert studio.own("once", lambda: [ask(server.origin, text) for text in "ab"]) == ["A", "B"]
    assert meter.spent().calls == len(server.requests) == 3
    assert KEY in str(server.requests[-1])
    assert KEY not in studio.everything_written()
    server.close()
    elsewhere = server.origin.replace("127.0.0.1", "localhost")
    assert studio.own("none", lambda: ask(elsewhere, "b", "unused")) == "B"
    assert [(call.served_model, call.live) for call in studio.calls] == [("m", False)]
    with pytest.raises(StaleCassette, match="the pack's part"):
        studio.own("none", lambda: ask(elsewhere, "c"))


@pytest.mark.parametrize("ask", [by_openai, by_openai_async, by_httpx, by_requests])
def test_proxy_variables_do_not_carry_a_loopback_call(studio, server, monkeypatch, ask):
    with StandIn() as proxy:
        monkeypatch.setenv("http_proxy", proxy.origin)
        monkeypatch.setenv("no_proxy", "")
        studio.own("once", lambda: ask(server.origin, "a"))
    assert (len(server.requests), len(proxy.requests)) == (1, 0)


@pytest.mark.parametrize("ask", [by_openai_async, by_httpx, by_requests])
def test_a_compressed_echo_of_the_key_is_decoded_and_scrubbed(studio, server, ask):
    server.answer = Reply(f"key {KEY}", fault="gzip")
    assert studio.own("once", lambda: ask(server.origin, "a")) == "key [key]"
    assert '"content": "key [key]"' in studio.own_path.read_text()


def in_threads(origin, texts):
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(lambda text: by_requests(origin, text), texts))


def in_tasks(origin, texts):
    async def ask():
        async with httpx.AsyncClient(verify=False) as client:
            return await asyncio.gather(*(client.post(origin, json=body(text)) for text in texts))

    return [content(response) for response in asyncio.run(ask())]


@pytest.mark.parametrize("at_once", [in_threads, in_tasks])
def test_concurrent_calls_each_get_their_own_reply_and_share_the_cap(studio, server, at_once):
    server.answer = lambda request: request.user.upper()
    studio.meter(max_calls=3)
    with pytest.raises(StopRun, match="call cap"):
        studio.own("once", lambda: at_once(server.origin, "abcdefgh"))
    assert len(server.requests) <= 3
    studio.meter("next run")
    for mode in ("once", "none"):
        assert studio.own(mode, lambda: at_once(server.origin, "abcdefgh")) == list("ABCDEFGH")


@pytest.mark.parametrize("ask", [by_openai, by_anthropic_async_stream, by_requests])
def test_an_error_is_raised_even_if_the_arm_swallows_it(studio, server, ask):
    def arm():
        for _ in range(2):
            with contextlib.suppress(BaseException):
                ask(server.origin, "a")

    with pytest.raises(MissingCassette):
        studio.own("none", arm)
    server.answer = error(401, KEY)
    with pytest.raises(StopRun, match="401") as caught:
        studio.own("once", arm)
    assert caught.value.__context__ is None
    assert (len(server.requests), studio.own_path.exists()) == (1, False)


def test_a_rejected_request_is_not_blamed_on_settings_that_the_arm_lacks(studio, server):
    server.answer = error(400)
    with pytest.raises(CallFailed, match="Check what the arm sends"):
        studio.own("once", lambda: by_requests(server.origin, "a"))


def test_an_arms_crash_is_its_own_and_its_paid_call_is_kept(studio, server):
    real = httpx2.HTTPTransport.handle_request, requests.adapters.HTTPAdapter.send, sys.meta_path[:]
    with pytest.raises(TypeError):
        studio.own("once", lambda: by_requests(server.origin, "a") + 1)
    assert studio.own("none", lambda: by_requests(server.origin, "a")) == '{"ok": true}'
    assert real == (
        httpx2.HTTPTransport.handle_request,
        requests.adapters.HTTPAdapter.send,
        sys.meta_path,
    )


def test_a_cut_stream_is_not_recorded(studio, server):
    server.answer = Reply("half of it", fault="cut")
    with pytest.raises(CallFailed):
        studio.own("once", lambda: by_openai_stream(server.origin, "a"))
    assert not studio.own_path.exists()


def test_a_key_with_a_line_break_is_named_but_not_shown(studio, server):
    with pytest.raises(StopRun, match="line break") as caught:
        studio.own("once", lambda: by_openai(server.origin, "a", f"{KEY}\n"))
    assert KEY not in str(caught.getrepr(showlocals=False, chain=True))


def test_a_redirect_is_not_followed(studio, server):
    with StandIn() as other:
        server.answer = Reply(status=307, body=b"", headers={"location": other.base_url})
        with pytest.raises(StopRun, match="redirect"):
            studio.own("once", lambda: by_anthropic(server.origin, "a"))
    assert not other.requests


def test_an_access_token_is_not_recorded(studio, server):
    server.answer = Reply(body={"access_token": KEY})
    with pytest.raises(CallFailed, match="access token"):
        studio.own("once", lambda: requests.post(server.origin, data={"client_secret": KEY}))
    assert not studio.everything_written()


@pytest.mark.parametrize(
    ("host_rules", "refusal"),
    [
        (HostRules(("127.0.0.1",)), Forbidden),
        (HostRules(local_only_accounts=("acc-7",)), Forbidden),
        (HostRules(), StopRun),
    ],
)
def test_a_remote_call_is_refused_before_it_is_sent(studio, monkeypatch, host_rules, refusal):
    sent = []
    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", lambda *call: sent.append(call))
    studio.options["host_rules"] = host_rules
    with pytest.raises(refusal, match="nothing was sent"):
        studio.own("once", lambda: by_httpx("http://gpu.example", "a"))
    assert not sent


def test_plan_lists_the_first_call_and_stops_the_arm(studio, server):
    with pytest.raises(Planned):
        studio.own("plan", lambda: [by_openai(server.origin, text) for text in "ab"])
    [call] = studio.recorder.planned
    assert (call.model, call.reason, call.host, call.max_tokens) == ("m", "missing", "127.0.0.1", 9)
    assert not server.requests


def test_the_path_and_query_count_when_the_body_names_no_model(studio, server):
    def get(path):
        return lambda: requests.get(server.origin + path).text

    server.answer = Reply(body=b"plain", headers={"content-type": "text/plain"})
    studio.own("once", get("/a?q=1"))
    assert studio.own("none", get("/a?q=1")) == "plain"
    for other, part in (("/b?q=1", "the path"), ("/a?q=2", "the query's q")):
        with pytest.raises(StaleCassette, match=part):
            studio.own("none", get(other))


def test_a_library_first_imported_inside_the_arm_is_diverted(studio, server):
    script = f"""
from pathlib import Path
from pytest_tdrs.harness.recording.clients.patches import reading
from pytest_tdrs.harness.recording.live.outgoing import Origin
from pytest_tdrs.harness.recording.recorder import Recorder
from pytest_tdrs.harness.recording.session import CassetteSession
recorder = Recorder(Path("cassettes"), mode="once")
with CassetteSession(recorder, Origin("arm", "REQ-1", None, ""), None) as session:
    with reading(session):
        import requests
        requests.post("{server.origin}", json={body("a")})
        import httpx2
        httpx2.post("{server.origin}", json={body("b")})
"""
    subprocess.run([sys.executable, "-c", script], cwd=studio.folder, check=True)
    assert studio.own_path.read_text().count("- call:") == 2


def test_a_corrupt_cassette_names_the_command_that_replaces_it(studio, server):
    studio.own_path.parent.mkdir(parents=True)
    studio.own_path.write_text("[")
    with pytest.raises(CorruptCassette, match="again: pytest --record-mode=rewrite -k REQ-1"):
        studio.own("none", lambda: httpx.post(server.origin, json={}))
