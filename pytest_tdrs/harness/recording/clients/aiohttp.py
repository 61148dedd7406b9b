"""aiohttp, through a middleware that is added to every request."""

from collections.abc import Iterator
from typing import Any

from pytest_tdrs.harness.recording.clients import running
from pytest_tdrs.harness.recording.clients.vcrpy import aiohttp_response
from pytest_tdrs.harness.recording.live.outgoing import Incoming, Limit, received
from pytest_tdrs.harness.recording.network import is_local
from pytest_tdrs.harness.recording.own.call import HttpCall, Target, as_text


def targets(aiohttp: Any) -> Iterator[Target]:
    if hasattr(aiohttp, "ClientMiddlewareType"):
        yield aiohttp.ClientSession, "_request", _request


def _request(real: Any) -> Any:
    async def request(session: Any, *arguments: Any, middlewares: Any = None, **more: Any) -> Any:
        own = session._middlewares if middlewares is None else middlewares
        return await real(session, *arguments, middlewares=(*own, _middleware), **more)

    return request


async def _middleware(request: Any, handler: Any) -> Any:
    async def fetch(limit: Limit) -> Incoming:
        if is_local(request.url.host):
            request.update_proxy(None, None, None)
        async with await handler(request) as reply:
            pieces = [limit(piece) async for piece in reply.content.iter_any()]
            return received(reply.status, reply.headers, pieces)

    if "upgrade" in request.headers:
        return await handler(request)  # A WebSocket, which is watched as any socket is.
    content = await request.body.as_bytes() if request.body else b""
    call = HttpCall("aiohttp", request.method, str(request.url), as_text(request.headers), content)
    if (found := running.answer(call)) is None:
        with running.allowed():
            return await handler(request)
    return aiohttp_response(call, await running.awaited(found, fetch))
