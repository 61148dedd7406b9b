"""Errors, in the shapes that servers, gateways and HTTP libraries give them."""

import asyncio
import errno
import http.client
import socket
import ssl
import tomllib
import urllib.error
import urllib.request
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import aiohttp
import botocore.exceptions
import pytest
import requests
import urllib3
from botocore.awsrequest import AWSRequest
from botocore.httpsession import URLLib3Session
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from pytest_tdrs.harness.recording.cassettes.cassette import Request
from pytest_tdrs.harness.recording.errors import CallFailed, StopRun
from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.live.faults import of_exception
from pytest_tdrs.harness.recording.live.outgoing import Outgoing
from pytest_tdrs.harness.settings.model import Model
from tests.recording.studio import KEY
from tests.servers import Reply, StandIn, chunks, error, streamed

HOST = "127.0.0.1"
SAID = "the pool is received"
REJECTIONS = {
    "Gemini's list": [{"error": {"code": 400, "message": SAID}}],
    "vLLM": {"object": "error", "message": SAID, "code": 400},
    "Ollama": {"error": SAID},
    "AWS": {"Message": SAID},
    "Cloudflare": {"success": False, "errors": [{"code": 7, "message": SAID}]},
    "FastAPI": {"detail": [{"loc": ["body"], "msg": SAID, "input": "the whole pack"}]},
    "OpenRouter": {"error": {"message": "Failed", "metadata": {"raw": f'{{"error": "{SAID}"}}'}}},
    "MiniMax": {"base_resp": {"status_code": 1013, "status_msg": SAID}},
    "words beside the kind": {"error": "Bad Request", "message": SAID},
    "half a character": {"error": {"message": f"{SAID}\ud83d\x00"}},
}
PAGES = {"text": SAID.encode(), "a page": f"<html><title>{SAID}</title><p>No".encode()}


@pytest.mark.parametrize("name", REJECTIONS | PAGES)
def test_a_rejection_keeps_its_message(studio, server, name):
    server.answer = Reply(status=400, body=(REJECTIONS | PAGES)[name])
    assert failure(studio).what.replace("body: ", "") == f"{HOST} answered 400: {SAID}"


def failure(studio):
    with pytest.raises((CallFailed, StopRun)) as caught:
        studio.chat("once")
    assert not studio.path.exists()
    return caught.value


SSE = {"content-type": "text/event-stream"}
AFTER_200 = {name: Reply(body=body) for name, body in REJECTIONS.items()} | {
    "in a choice": Reply(body={"choices": [{"message": {}, "error": {"message": SAID}}]}),
    "an event": streamed(chunks({"content": "a"})[0], {"error": {"message": SAID}}, "[DONE]"),
    "a named event": Reply(body=f"event: error\ndata: {SAID}\n\n".encode(), headers=SSE),
    "llama.cpp's line": Reply(
        body=f'error: {{"message": "{SAID}"}}\n\ndata: [DONE]\n\n'.encode(), headers=SSE
    ),
    "Responses": streamed({"type": "response.failed", "response": {"error": {"message": SAID}}}),
    "JSON called events": Reply(body={"error": {"message": SAID}}, headers=SSE),
}


@pytest.mark.parametrize("name", AFTER_200)
def test_an_error_after_200_keeps_its_message(studio, server, name):
    server.answer = AFTER_200[name]
    what = failure(studio).what
    assert "answered 200 with an error in its body" in what
    assert SAID in what


@pytest.mark.parametrize(
    ("inner", "kind", "calls"),
    [
        ({"code": 400}, CallFailed, 1),
        ({"type": "validationException"}, CallFailed, 1),
        ({"code": "429"}, CallFailed, 4),
        ({"code": 401}, StopRun, 1),
        ({"code": "insufficient_quota"}, StopRun, 1),
    ],
)
def test_an_error_after_200_is_allowed_by_the_status_it_names(studio, server, inner, kind, calls):
    server.answer = Reply(body={"error": inner | {"message": f"No: {KEY}"}})
    found = failure(studio)
    assert (type(found), len(server.requests), KEY in str(found)) == (kind, calls, False)


def test_geminis_400_for_a_bad_key_stops_the_run(studio, server):
    server.answer = Reply(status=400, body=[{"error": {"message": "API key not valid."}}])
    assert "does not accept the key" in failure(studio).what


@pytest.mark.parametrize(
    ("settings", "field", "said"),
    [
        ({}, "temperature", "`temperature` is deprecated for this model."),
        ({"omit": ("temperature",)}, "seed", 'Unknown name "seed": Cannot find field.'),
        ({}, "max_tokens", "'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
        ({"provider": "azure"}, "max_completion_tokens", "Unrecognized: max_completion_tokens"),
        ({"provider": "openai", "name": "gpt-5.2"}, "reasoning_effort", None),
        ({"provider": "deepseek", "name": "deepseek-chat"}, "thinking", "thinking.type: invalid"),
        ({"stream": True}, "stream_options", "stream_options: Extra inputs are not permitted"),
    ],
)
def test_a_refused_field_is_mended_by_the_line_that_is_printed(
    studio, server, settings, field, said
):
    refusal = error(400, said) if said else Reply(status=400, body={"error": {"param": field}})
    server.answer = lambda request: refusal if field in request.body else "fine"
    studio.set(**settings)
    studio.set(**tomllib.loads("\n".join(failure(studio).advice.split("`")[1::2])))
    assert studio.chat("once").text == "fine"
    assert {*studio.model.omit} >= {*settings.get("omit", ())}


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        ("max_tokens: 8242 > 4096, the most for claude-x-20240307", "`max_tokens = 4096`"),
        ("max_tokens is too large for a context of 8192", "Check the model's settings"),
        ("output_config.effort: not for this model", "Take output_config out of the model's extra"),
        ("messages: too long", "Check the model's settings"),
    ],
)
def test_no_mend_drops_the_ceiling_or_the_schema(studio, server, said, advice):
    server.answer = error(400, said)
    studio.set(provider="anthropic", extra_body={"output_config": {"effort": "low"}})
    assert advice in failure(studio).advice


@pytest.fixture
def private(tmp_path):
    """A server whose certificate signs itself, and the file that makes it trusted."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=private")
    day = timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(HOST))]), False)
        .sign(key, hashes.SHA256())
    )
    pem, path = serialization.Encoding.PEM, tmp_path / "private.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + secret)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    with StandIn("fine", tls=context) as server:
        yield server, path


def test_a_private_authority_is_mended_by_the_variable_that_is_named(studio, private, monkeypatch):
    server, path = private
    studio.set(base_url=server.base_url)
    meter = studio.meter()
    assert "SSL_CERT_FILE" in failure(studio).advice
    assert meter.spent().calls == 1
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    studio.meter("another")
    assert studio.chat("once").text == "fine"


def judged(raised):
    request = Request("POST", f"https://{HOST}/v1", {}, "")
    outgoing = Outgoing(request=request, model=Model(name="m"), provider=None)
    return of_exception(raised, outgoing, Keys([KEY]))


def by_aiohttp(url):
    async def fetch():
        async with aiohttp.ClientSession() as session, session.post(url) as reply:
            await reply.read()

    asyncio.run(fetch())


def by_requests(url):
    with requests.Session() as session:
        session.trust_env = False
        session.post(url)


CLIENTS = {
    "urllib": lambda url: urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
        url, b""
    ),
    "urllib3": lambda url: urllib3.request("POST", url, retries=False),
    "urllib3 with retries": lambda url: urllib3.request("POST", url, retries=0),
    "botocore": lambda url: URLLib3Session().send(AWSRequest("POST", url).prepare()),
    "aiohttp": by_aiohttp,
    "requests": by_requests,
}


@pytest.mark.parametrize("client", CLIENTS)
def test_every_librarys_failures_are_told_apart(server, private, client):
    def fault(url):
        try:
            CLIENTS[client](url)
        except Exception as raised:
            return judged(raised)

    server.answer = Reply(fault="drop")
    broken, untrusted = fault(server.base_url), fault(private[0].base_url)
    server.close()
    down = fault(server.base_url)
    assert (broken.outcome, broken.transient, broken.billed) == ("broken", True, True)
    assert (down.outcome, down.transient, down.billed) == ("unreachable", True, False)
    assert ("SSL_CERT_FILE" in untrusted.error.advice, untrusted.transient) == (True, False)


@pytest.mark.parametrize(
    ("raised", "outcome"),
    [
        (socket.gaierror(), "unreachable"),
        (OSError(errno.EHOSTUNREACH, "no route"), "unreachable"),
        (urllib.error.URLError(TimeoutError()), "unreachable"),
        (botocore.exceptions.ConnectTimeoutError(endpoint_url=""), "unreachable"),
        (aiohttp.ConnectionTimeoutError(), "unreachable"),
        (TimeoutError(), "broken"),
        (ssl.SSLEOFError(), "broken"),
        (http.client.IncompleteRead(b""), "broken"),
        (urllib3.exceptions.ReadTimeoutError(None, "", ""), "broken"),
        (botocore.exceptions.ReadTimeoutError(endpoint_url=""), "broken"),
        (aiohttp.ClientPayloadError(), "broken"),
        (ValueError(f"Invalid header value {KEY[:20]}"), "not-sent"),
    ],
)
def test_the_failures_that_loopback_cannot_show(raised, outcome):
    fault = judged(raised)
    assert (fault.outcome, fault.transient) == (outcome, outcome != "not-sent")
