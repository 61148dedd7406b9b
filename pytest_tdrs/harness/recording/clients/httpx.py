"""httpx, and httpx2, which the openai and anthropic SDKs use."""

from collections.abc import Iterator
from contextlib import aclosing, closing, nullcontext
from functools import partial
from typing import Any

from pytest_tdrs.harness.recording.clients import running
from pytest_tdrs.harness.recording.live.outgoing import Incoming, Limit, received
from pytest_tdrs.harness.recording.network import is_local
from pytest_tdrs.harness.recording.own.call import HttpCall, Target


def targets(httpx: Any) -> Iterator[Target]:
    yield httpx.HTTPTransport, "handle_request", partial(_sync, httpx)
    yield httpx.AsyncHTTPTransport, "handle_async_request", partial(_async, httpx)


def _proxied_loopback(transport: Any, request: Any) -> bool:
    pool = type(getattr(transport, "_pool", None))
    return "Proxy" in pool.__name__ and is_local(request.url.host)


def _call(request: Any, content: bytes) -> HttpCall:
    return HttpCall("httpx", request.method, str(request.url), request.headers, content)


def _response(httpx: Any, reply: Incoming) -> Any:
    return httpx.Response(reply.status, headers=reply.headers, stream=httpx.ByteStream(reply.body))


def _sync(httpx: Any, real: Any) -> Any:
    def handle_request(transport: Any, request: Any) -> Any:
        def send(limit: Limit) -> Incoming:
            direct = httpx.HTTPTransport() if _proxied_loopback(transport, request) else None
            with direct or nullcontext(), closing(real(direct or transport, request)) as reply:
                return received(reply.status_code, reply.headers, map(limit, reply.iter_bytes()))

        if (found := running.answer(_call(request, request.read()))) is None:
            with running.allowed():
                return real(transport, request)
        return _response(httpx, found(send) if callable(found) else found)

    return handle_request


def _async(httpx: Any, real: Any) -> Any:
    async def handle_async_request(transport: Any, request: Any) -> Any:
        async def fetch(limit: Limit) -> Incoming:
            direct = httpx.AsyncHTTPTransport() if _proxied_loopback(transport, request) else None
            async with (
                direct or nullcontext(),
                aclosing(await real(direct or transport, request)) as reply,
            ):
                pieces = [limit(piece) async for piece in reply.aiter_bytes()]
                return received(reply.status_code, reply.headers, pieces)

        if (found := running.answer(_call(request, await request.aread()))) is None:
            with running.allowed():
                return await real(transport, request)
        return _response(httpx, await running.awaited(found, fetch))

    return handle_async_request
