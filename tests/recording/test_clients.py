"""Real SDKs on each HTTP library that they stand on."""

import asyncio
import http.client
import json
import threading
import urllib.request
from urllib.parse import urlsplit

import aiohttp
import boto3
import httpx
import openai
import pytest
import requests
import urllib3
from google import genai

from pytest_tdrs.harness.arms.event_loop import wait_for
from pytest_tdrs.harness.recording.errors import (
    CallFailed,
    Forbidden,
    MissingCassette,
    Planned,
    StaleCassette,
    StopRun,
)
from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.network import HostRules, Ignored
from tests import clouds
from tests.recording.studio import KEY
from tests.servers import Reply, StandIn, error

pytestmark = pytest.mark.filterwarnings(
    "ignore::DeprecationWarning", "ignore::UserWarning:pydantic"
)
PATH = "/v1/chat/completions"


def body(text):
    return {"model": "m", "max_tokens": 9, "messages": [{"role": "user", "content": text}]}


def content(reply):
    return reply["choices"][0]["message"]["content"]


def signed(key):
    return {"authorization": f"Bearer {key}", "content-type": "application/json"}


def bedrock(origin, key):
    keys = {"aws_access_key_id": "unused", "aws_secret_access_key": "unused"}
    return boto3.client(
        "bedrock-runtime", "us-east-1", endpoint_url=origin, aws_session_token=key, **keys
    )


def conversation(text):
    return {"modelId": "desk.m-v1", "messages": [{"role": "user", "content": [{"text": text}]}]}


def by_converse(origin, text, key=KEY):
    reply = bedrock(origin, key).converse(**conversation(text))
    return reply["output"]["message"]["content"][0]["text"]


def by_converse_stream(origin, text, key=KEY):
    events = list(bedrock(origin, key).converse_stream(**conversation(text))["stream"])
    assert events[-1]["metadata"]["usage"]["inputTokens"] == 11
    return "".join(e["contentBlockDelta"]["delta"]["text"] for e in events[1:-2])


def by_invoke_stream(origin, text, key=KEY):
    ask = bedrock(origin, key).invoke_model_with_response_stream
    events = ask(modelId="desk.m-v1", body=json.dumps(conversation(text)))["body"]
    chunks = [json.loads(event["chunk"]["bytes"]) for event in events]
    return "".join(chunk["delta"]["text"] for chunk in chunks[1:-1])


def for_litellm(origin, text, key):
    return body(text) | {"model": "openai/m", "api_base": f"{origin}/v1", "api_key": key}


def by_litellm(origin, text, key=KEY):
    import litellm

    return content(litellm.completion(**for_litellm(origin, text, key)))


def by_litellm_async(origin, text, key=KEY):
    import litellm

    return content(wait_for(litellm.acompletion(**for_litellm(origin, text, key))))


def google(origin, key):
    return genai.Client(api_key=key, http_options={"base_url": origin})


def by_genai(origin, text, key=KEY):
    with google(origin, key) as client:
        return client.models.generate_content(model="gemini-m", contents=text).text


def by_genai_async_stream(origin, text, key=KEY):
    async def ask():
        async with google(origin, key).aio as client:
            chunks = await client.models.generate_content_stream(model="gemini-m", contents=text)
            return "".join([chunk.text async for chunk in chunks])

    return wait_for(ask())


def by_openai_on_aiohttp(origin, text, key=KEY):
    async def ask():
        transport = openai.DefaultAioHttpClient()
        async with openai.AsyncOpenAI(
            base_url=f"{origin}/v1", api_key=key, http_client=transport
        ) as client:
            return (await client.chat.completions.create(**body(text))).choices[0].message.content

    return wait_for(ask())


def by_aiohttp(origin, text, key=KEY):
    async def ask():
        session = aiohttp.ClientSession(origin, headers=signed(key), trust_env=True)
        async with session, session.post(PATH, json=body(text), raise_for_status=True) as reply:
            return content(await reply.json())

    return asyncio.run(ask())


def by_urllib(origin, text, key=KEY):
    request = urllib.request.Request(origin + PATH, json.dumps(body(text)).encode(), signed(key))
    with urllib.request.build_opener().open(request) as reply:
        return content(json.load(reply))


def by_urllib3(origin, text, key=KEY):
    return content(
        urllib3.request("POST", origin + PATH, json=body(text), headers=signed(key)).json()
    )


def by_http_client(origin, text, key=KEY):
    connection = http.client.HTTPConnection(urlsplit(origin).netloc)
    try:
        connection.request("POST", PATH, json.dumps(body(text)), signed(key))
        return content(json.load(connection.getresponse()))
    finally:
        connection.close()


ONE_A_LIBRARY = [by_converse, by_aiohttp, by_urllib, by_urllib3]
CLIENTS = [
    *ONE_A_LIBRARY,
    by_converse_stream,
    by_invoke_stream,
    by_litellm,
    by_litellm_async,
    by_genai,
    by_genai_async_stream,
    by_openai_on_aiohttp,
    by_http_client,
]


@pytest.fixture(autouse=True)
def _any_protocol(server):
    server.answer = clouds.any_model()


@pytest.fixture(scope="module", autouse=True)
def _imported_before_any_arm():
    import litellm  # noqa: F401


@pytest.mark.parametrize("ask", CLIENTS)
def test_it_records_once_and_replays_with_no_server(studio, server, ask):
    server.answer = clouds.any_model(lambda text: f"{text.upper()} {KEY}")
    server.script(error(429))
    meter = studio.meter()
    replies = studio.own("once", lambda: [ask(server.origin, text) for text in "ab"])
    assert replies == ["A [key]", "B [key]"]
    assert meter.spent().calls == len(server.requests) == 3
    assert KEY in str(server.requests[-1].headers)
    assert KEY[:12] not in studio.everything_written()
    assert all(call.input_tokens for call in studio.calls)
    server.close()
    assert studio.own("none", lambda: ask(server.origin, "b", "unused")) == "B [key]"
    assert studio.recorder.unrecorded == set()
    with pytest.raises(StaleCassette, match="the pack's part"):
        studio.own("none", lambda: ask(server.origin, "c"))
    studio.own_path.unlink()
    with pytest.raises(MissingCassette):
        studio.own("none", lambda: ask(server.origin, "b"))


@pytest.mark.parametrize("ask", ONE_A_LIBRARY)
def test_a_plan_a_cap_and_the_allowed_hosts_hold(studio, server, ask):
    with pytest.raises(Planned):
        studio.own("plan", lambda: ask(server.origin, "a"))
    assert [call.reason for call in studio.recorder.planned] == ["missing"]
    for mode in ("once", "none"):
        studio.options = {"host_rules": HostRules(("models.invalid",))}
        with pytest.raises(Forbidden):
            studio.own(mode, lambda: ask(server.origin, "a"))
        studio.options = {}
        studio.meter(mode, max_calls=0)
        with pytest.raises(StopRun, match="call cap"):
            studio.own(mode, lambda: ask(server.origin, "a"))
    assert server.requests == []


@pytest.mark.parametrize("ask", [*ONE_A_LIBRARY, by_converse_stream, by_openai_on_aiohttp])
def test_a_client_that_was_never_recorded_stays_live_and_is_reported(studio, server, ask):
    assert studio.own("none", lambda: ask(server.origin, "a")) == "A"
    [seen] = studio.recorder.unrecorded
    assert (seen.arm, seen.host, seen.way) == ("arm", urlsplit(server.origin).netloc, "client")
    assert not studio.cassettes.exists()


@pytest.mark.parametrize("ask", [by_converse, by_aiohttp, by_urllib])
def test_proxy_variables_do_not_carry_a_loopback_call(studio, server, monkeypatch, ask):
    with StandIn() as proxy:
        monkeypatch.setenv("http_proxy", proxy.origin)
        monkeypatch.setenv("no_proxy", "")
        assert studio.own("once", lambda: ask(server.origin, "a")) == "A"
    assert ([call.path[0] for call in server.requests], proxy.requests) == (["/"], [])


@pytest.mark.parametrize("ask", [by_aiohttp, by_urllib, by_urllib3])
def test_faults_are_met_as_for_any_client(studio, server, ask):
    server.script(Reply(fault="drop"), Reply(fault="cut"), Reply(f"a {KEY}", fault="gzip"))
    assert studio.own("once", lambda: ask(server.origin, "a")) == "a [key]"
    server.script(Reply("x" * 10_000_001))
    with pytest.raises(CallFailed, match="over 10 MB"):
        studio.own("once", lambda: ask(server.origin, "b"))
    server.script(Reply(status=307, body=b"", headers={"location": server.origin + PATH}))
    with pytest.raises(StopRun, match="redirect"):
        studio.own("once", lambda: ask(server.origin, "b"))


def test_a_bedrock_stream_is_stored_as_text_and_only_when_whole(studio, server):
    start = clouds.aws_message("messageStart", {"role": "assistant"})
    busy = clouds.aws_message("throttlingException", {"message": "slow down"}, "exception")
    server.script(clouds.aws_stream(start, busy), clouds.aws_stream(start, start[:20]))
    assert studio.own("once", lambda: by_converse_stream(server.origin, "é a")) == "É A"
    assert len(server.requests) == 3
    assert "event: messageStop" in studio.own_path.read_text()


def test_a_client_made_before_the_arm_ran_is_recorded_and_works_after(studio, server):
    client = bedrock(server.origin, KEY)

    def ask():
        return client.converse(**conversation("a"))["stopReason"]

    assert ask() == studio.own("once", ask) == studio.own("none", ask) == ask() == "end_turn"
    assert len(server.requests) == 3


def upload_by_requests(origin, data, note):
    return requests.post(origin, data={"note": note, "api_key": KEY}, files={"f": ("a", data)}).text


def upload_by_httpx(origin, data, note):
    return httpx.post(origin, data={"note": note}, files={"f": ("a", data)}, verify=False).text


def upload_by_aiohttp(origin, data, note):
    async def ask():
        form = aiohttp.FormData({"note": note})
        form.add_field("f", data, filename="a")
        async with aiohttp.request("POST", origin, data=form) as reply:
            return await reply.text()

    return asyncio.run(ask())


@pytest.mark.parametrize("data", [b"one\r\ntwo\n", b"%PDF\xff\x00\r\n\xfe"])
@pytest.mark.parametrize("upload", [upload_by_requests, upload_by_httpx, upload_by_aiohttp])
def test_a_multipart_body_matches_by_its_parts(studio, server, upload, data):
    server.answer = Reply(body=b"filed", headers={"content-type": "text/plain"})
    for mode in ("once", "none"):
        assert studio.own(mode, lambda: upload(server.origin, data, "é")) == "filed"
    [sent] = server.requests
    assert data in sent.body
    assert KEY not in studio.everything_written()
    with pytest.raises(StaleCassette, match=r"the field f\.content changed"):
        studio.own("none", lambda: upload(server.origin, data.replace(b"\r", b""), "é"))
    with pytest.raises(StaleCassette, match="the field note changed"):
        studio.own("none", lambda: upload(server.origin, data, "e"))


@pytest.mark.parametrize(
    ("sent", "setting", "field"),
    [
        (lambda n: {"json": body("a") | {"request_id": n}}, "post_data", "request_id"),
        (lambda n: {"json": body("a") | {"meta": {"id": n, "v": 1}}}, "post_data", "meta.id"),
        (lambda n: {"json": {"rows": [{"id": n}, {"id": n}]}}, "post_data", "rows.id"),
        (lambda n: {"data": {"q": "a", "nonce": n}}, "post_data", "nonce"),
        (lambda n: {"data": {"part": n}, "files": {"f": b"a"}}, "post_data", "part"),
        (lambda n: {"params": {"q": "a", "at": n}}, "query", "at"),
    ],
)
def test_a_field_that_changes_is_named_with_the_setting(studio, server, sent, setting, field):
    def ask(number):
        return lambda: requests.post(server.origin, **sent(number)).json()

    server.answer = Reply(body={"fine": True})
    studio.own("once", ask(1))
    with pytest.raises(StaleCassette, match=f"{field} changed") as stale:
        studio.own("none", ask(2))
    assert f'filter_{setting}_parameters = ["{field}"]' in stale.value.advice
    studio.options["ignored"] = Ignored(body_fields=(field,), query_fields=(field,))
    for mode in ("none", "rewrite", "none"):
        assert studio.own(mode, ask(len(server.requests) + 2)) == {"fine": True}
    assert len(server.requests) == 2


def test_leaving_out_the_prompt_is_never_advised(studio, server):
    studio.own("once", lambda: by_genai(server.origin, "a"))
    with pytest.raises(StaleCassette) as stale:
        studio.own("none", lambda: by_genai(server.origin, "b"))
    assert "filter_" not in stale.value.advice


def test_a_download_is_advised_to_be_left_out(studio, server):
    with pytest.raises(MissingCassette) as missing:
        studio.own("none", lambda: requests.get(f"{server.origin}/vocabulary"))
    assert f'ignore_hosts = ["{urlsplit(server.origin).netloc}"]' in missing.value.advice


@pytest.mark.parametrize("field", ["model", "tier"])
def test_a_value_that_only_seems_a_secret_still_counts(studio, server, field):
    def ask(value):
        studio.options["secrets"] = lambda: Keys([value])
        return lambda: requests.post(server.origin, json=body("a") | {field: value})

    studio.own("once", ask("the-first-choice"))
    assert ("the-first-choice" in studio.own_path.read_text()) == (field == "model")
    studio.own("none", ask("the-first-choice"))
    with pytest.raises(StaleCassette, match=field):
        studio.own("none", ask("the-second-choice"))


def test_a_sync_call_in_an_async_arm_does_not_wait_for_the_loop_that_it_holds(studio, server):
    arrived, release = threading.Event(), threading.Event()

    def slow(request):
        arrived.set()
        release.wait(20)
        return "slow"

    async def arm():
        async with httpx.AsyncClient(verify=False) as client:
            other = asyncio.create_task(client.post(server.origin, json=body("a")))
            await asyncio.to_thread(arrived.wait, 20)
            quick = by_urllib(server.origin, "b")
            release.set()
            return quick, content((await other).json())

    server.script(slow, error(429))
    assert studio.own("once", lambda: wait_for(arm())) == ("B", "slow")


def test_a_task_that_a_pack_leaves_running_ends_with_it():
    async def arm():
        return asyncio.create_task(asyncio.sleep(1000))

    assert wait_for(arm()).cancelled()
