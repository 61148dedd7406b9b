"""Sending our own requests over httpx. The key lives here, and nowhere that prints."""

import json
import re
import threading
from collections.abc import Iterator, Mapping
from itertools import chain

import httpx
import msgspec

from pytest_tdrs.harness.recording.bodies import parsed
from pytest_tdrs.harness.recording.errors import StopRun
from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.live.outgoing import Incoming, Limit, Outgoing, Send, received
from pytest_tdrs.harness.recording.network import host_of, is_local
from pytest_tdrs.harness.recording.providers import dialects, streams

_CONNECT_SECONDS = 10.0
# The run bounds how many calls are under way, so none should wait here for a connection.
_LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=64)


class Sender:
    def __init__(self, environ: Mapping[str, str]) -> None:
        self._environ = environ
        self._clients: dict[tuple[bool, bool], httpx.Client] = {}
        self._lock = threading.Lock()

    def close(self) -> None:
        with self._lock:
            while self._clients:
                self._clients.popitem()[1].close()

    def prepare(self, outgoing: Outgoing) -> tuple[Send, Keys]:
        model, url = outgoing.model, outgoing.request.uri
        if not model.base_url:
            raise StopRun(
                f"the model {model.name} has no base_url, so it cannot be recorded",
                advice="Set base_url in its settings, or TDRS_BASE_URL, then:",
            )
        keys = Keys([self._key(outgoing)])
        hosted = dialects.provider_at(url) != "compatible"
        if not keys and (hosted or model.api_key_env) and not is_local(host_of(url)):
            place = model.api_key_env or "the variable that its api_key_env names"
            raise StopRun(
                f"there is no key for the model {model.name}",
                advice=f"Put it in {place}, in the environment or in .env, then:",
            )
        if not re.fullmatch("[!-~]*", self._key(outgoing)):
            raise StopRun(
                f"the key in {model.api_key_env} holds a space, a line break or a non-ASCII sign",
                advice="Copy it again, then:",
            )
        return lambda limit: self._send(outgoing, limit), keys

    def _key(self, outgoing: Outgoing) -> str:
        return self._environ.get(outgoing.model.api_key_env or "", "").strip()

    def _client(self, url: str) -> httpx.Client:
        """On loopback it ignores proxy variables, and loads certificates only for https."""
        local = is_local(host_of(url))
        verify = not (local and url.startswith("http:"))
        with self._lock:
            if (local, verify) not in self._clients:
                direct = httpx.HTTPTransport(verify=verify, limits=_LIMITS) if local else None
                client = httpx.Client(transport=direct, limits=_LIMITS, follow_redirects=False)
                self._clients[local, verify] = client
            return self._clients[local, verify]

    def _send(self, outgoing: Outgoing, limit: Limit) -> Incoming:
        model, url, provider = outgoing.model, outgoing.request.uri, outgoing.provider
        assert provider
        body = parsed(outgoing.request.body)
        if model.stream and "messages" in body:
            body = dialects.streamed(provider, body)
        with self._client(url).stream(
            "POST",
            url,
            content=msgspec.json.encode(body),
            headers=dialects.headers(provider, self._key(outgoing)),
            timeout=httpx.Timeout(model.deadline, connect=_CONNECT_SECONDS),
        ) as response:
            pieces: Iterator[bytes] = map(limit, response.iter_bytes())
            kind = response.headers.get("content-type", "")
            if response.is_success and streams.EVENT_STREAM in kind:
                first = next((piece for piece in pieces if piece.strip()), b"")
                pieces = chain([first], pieces)
                if streams.is_server_sent(first.decode(errors="replace"), kind):
                    reply = streams.assembled(streams.server_sent(pieces), outgoing.ceiling)
                    return Incoming(response.status_code, {}, json.dumps(reply).encode())
            return received(response.status_code, response.headers, pieces)
