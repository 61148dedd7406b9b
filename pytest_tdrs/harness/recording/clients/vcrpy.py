"""All that we take from vcrpy: its patcher, and its stubs with our cassettes behind them.

The stubs reach whatever stands on `http.client`: urllib, urllib3, botocore and httplib2. A live
call is sent here and not by the stub, which would read a reply without limit and never retry.
"""

import copy
import http.client
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any
from urllib.parse import urlsplit

import httpx
from vcr.patch import PATCHER_NAMES, CassettePatcherBuilder
from vcr.request import Request
from vcr.stubs import VCRHTTPConnection, VCRHTTPSConnection

from pytest_tdrs.harness.recording.clients import running
from pytest_tdrs.harness.recording.live.outgoing import Incoming, Limit, received
from pytest_tdrs.harness.recording.network import host_and_port, is_local
from pytest_tdrs.harness.recording.own.call import HttpCall, Target, as_text

_GET_RESPONSE = http.client.HTTPConnection.getresponse
_BY_NAME = (("HTTPConnection", VCRHTTPConnection), ("HTTPSConnection", VCRHTTPSConnection))
_STUBS = ("httplib", "boto3", "urllib3", "httplib2")


def patched(targets: Iterable[Target], only: str | None = None) -> ExitStack:
    """Puts the stubs and these targets in place, until the stack is closed."""
    settings = SimpleNamespace(
        skip_patchers=set(PATCHER_NAMES) - ({only} if only else set(_STUBS)),
        custom_patches=[(on, name, wrap(getattr(on, name))) for on, name, wrap in targets],
    )
    with ExitStack() as stack:
        for patch in _Patcher(settings).build():
            stack.enter_context(patch)
        return stack.pop_all()


def imported_by_name() -> Iterator[Target]:
    """Where users' own modules hold a connection class, which a patch of `http.client` misses."""
    # Only plain modules, since a lazy one would be loaded by a look at it.
    for module in [each for each in list(sys.modules.values()) if type(each) is ModuleType]:
        for name, stub in _BY_NAME:
            if vars(module).get(name) is stub._baseclass and not _is_installed(module):
                yield module, name, partial(lambda stub, real: stub, stub)


def _is_installed(module: ModuleType) -> bool:
    return str(vars(module).get("__file__")).startswith((sys.prefix, sys.base_prefix))


def aiohttp_response(call: HttpCall, reply: Incoming) -> Any:
    from vcr.stubs.aiohttp_stubs import build_response

    return build_response(Request(call.method, call.url, None, {}), _stored(reply), [])


class _Patcher(CassettePatcherBuilder):  # type: ignore[misc]
    def _build_cassette_subclass(self, stub: type) -> type:
        return type(stub.__name__, (_Connection, stub), {"cassette": _OneReplyCassette(None)})

    def _patched_get_conn(self, pool_class: Any, connection_class: Any) -> Any:
        """vcrpy asks a pool for connections until it gets a stub, which some pools never make."""
        real, stubbed = (
            pool_class._get_conn,
            super()._patched_get_conn(pool_class, connection_class),
        )

        def get_conn(pool: Any, *arguments: Any, **options: Any) -> Any:
            usual = pool._new_conn.__module__.startswith("urllib3.")
            return (stubbed if usual else real)(pool, *arguments, **options)

        return get_conn


class _OneReplyCassette:
    """As much of a cassette as a stub asks for. With no reply, the stub sends the call as it is."""

    write_protected = False

    def __init__(self, reply: Incoming | None) -> None:
        self._reply = reply

    def _try_play_response(self, request: Request) -> dict[str, Any] | None:
        return _stored(self._reply) if self._reply else None

    def can_play_response_for(self, request: Request) -> bool:
        return True  # So that the stub does not connect before it knows the request.

    def filter_request(self, request: Request) -> None:
        return None


def _stored(reply: Incoming) -> dict[str, Any]:
    return {
        "status": {"code": reply.status, "message": http.client.responses.get(reply.status, "")},
        "headers": {name: [value] for name, value in reply.headers.items()},
        "body": {"string": reply.body},
    }


class _Connection:
    def getresponse(self: Any, *arguments: Any, **options: Any) -> Any:
        request, real = self._vcr_request, self.real_connection
        package = type(real).__module__.partition(".")[0]
        call = HttpCall(
            "http.client" if package == "http" else package,
            request.method,
            request.uri,
            as_text(request.headers),
            bytes(request.body_bytes or b""),
        )
        found = running.answer(call)
        if callable(found):
            found = found(lambda limit: _send(real, request, self._url(request.uri), limit))
        self._request_cassette = _OneReplyCassette(found)
        with running.allowed():
            return super().getresponse(*arguments, **options)  # type: ignore[misc]


def _send(real: Any, request: Request, target: str, limit: Limit) -> Incoming:
    """Through a copy of the arm's connection, which has its certificates and its proxy."""
    fresh = copy.copy(real)
    fresh.sock = None
    host, port = host_and_port(request.uri)
    if is_local(host):
        fresh.host, fresh.port, fresh._tunnel_host, fresh.proxy = host, port, None, None
        target = urlsplit(request.uri)._replace(scheme="", netloc="").geturl()
    headers = {n: v for n, v in request.headers.items() if n.lower() != "transfer-encoding"}
    with closing(fresh):
        fresh.request(request.method, target, request.body_bytes or None, headers)
        with _GET_RESPONSE(fresh) as reply:
            raw = iter(lambda: reply.read1(65536), b"")
            decoded = httpx.Response(reply.status, headers=reply.getheaders(), content=raw)
            incoming = received(reply.status, decoded.headers, map(limit, decoded.iter_bytes()))
            if reply.length:
                raise http.client.IncompleteRead(b"", reply.length)
            return incoming
