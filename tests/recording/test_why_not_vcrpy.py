"""Each hand-written patch, beside what vcrpy's stub does in its place.

If a half that runs vcrpy fails here, vcrpy has changed, and our patch may no longer be needed.
"""

import asyncio

import aiohttp
import httpx
import pytest
import requests
import urllib3
import vcr

from pytest_tdrs.harness.recording.errors import CallFailed
from tests.servers import Reply


@pytest.fixture
def stock(tmp_path):
    return vcr.use_cassette(str(tmp_path / "stock.yaml"), record_mode="all")


def test_httpx_a_reply_must_be_limited_and_an_app_in_this_process_left_alone(studio, server, stock):
    server.answer = Reply("x" * 10_000_001)
    app = httpx.Client(transport=httpx.MockTransport(lambda request: httpx.Response(200)))
    with stock as cassette:
        assert len(httpx.post(server.origin, json={}, verify=False).content) > 10_000_000
        app.get("http://app.invalid")
        assert cassette.requests.pop().host == "app.invalid"
        cassette.dirty = False
    with pytest.raises(CallFailed, match="over 10 MB"):
        studio.own("once", lambda: httpx.post(server.origin, json={}, verify=False))
    assert studio.own("none", lambda: app.get("http://app.invalid").status_code) == 200


class OwnPool(urllib3.HTTPConnectionPool):
    """As in the adapters for Docker and for Unix sockets, which make their own connections."""

    made = 0
    real = urllib3.connection.HTTPConnection

    def _new_conn(self):
        self.made += 1
        if self.made > 50:
            raise RuntimeError("asked for connections without end")
        return self.real(self.host, self.port)


def test_requests_an_adapter_may_make_its_own_connections(studio, server, stock):
    def ask():
        with requests.Session() as session:
            session.get_adapter("http://").poolmanager.pool_classes_by_scheme = {"http": OwnPool}
            return session.post(server.origin, json={"model": "m"}).status_code

    with stock, pytest.raises(RuntimeError, match="without end"):
        ask()
    assert studio.own("once", ask) == studio.own("none", ask) == 200
    assert len(server.requests) == 1


def test_aiohttp_the_host_and_the_bytes_must_be_known(studio, server, stock):
    async def ask():
        async with aiohttp.ClientSession(server.origin) as session:
            await session.post("/v1", json={"model": "m"})

    with stock as cassette:
        asyncio.run(ask())
    assert [(each.host, each.body) for each in cassette.requests] == [(None, {"model": "m"})]
    studio.own("once", lambda: asyncio.run(ask()))
    assert f"uri: {server.base_url}" in studio.own_path.read_text()


def test_http_client_a_429_must_be_retried_and_not_kept(studio, server, stock):
    def ask():
        server.script(Reply(status=429, body={}))
        return urllib3.request("POST", server.origin, json={}, retries=False).status

    with stock as cassette:
        assert ask() == 429
    assert [each["status"]["code"] for each in cassette.responses] == [429]
    assert studio.own("once", ask) == 200
