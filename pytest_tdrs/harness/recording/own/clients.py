"""The clients that we reach above vcrpy's stubs. tests/recording/test_why_not_vcrpy.py shows why.

A live call goes through the arm's own transport, with its certificates and its proxy.
"""

import asyncio
import io
import threading
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future
from contextlib import AsyncExitStack, ExitStack, closing, suppress
from functools import cache, partial
from importlib import import_module
from typing import Any

from pytest_tdrs.harness.recording.boundary import host_of, is_local
from pytest_tdrs.harness.recording.outgoing import Incoming, Pace, drained
from pytest_tdrs.harness.recording.own import running
from pytest_tdrs.harness.recording.own.call import HttpCall, Live, as_text
from pytest_tdrs.harness.recording.own.vcr_stubs import Target, aiohttp_response

Fetch = Callable[[Pace], Coroutine[Any, Any, Incoming]]


@cache
def targets() -> list[Target]:
    return list(_installed())


def _installed() -> Iterator[Target]:
    for name in ("httpx", "httpx2"):  # The openai and anthropic SDKs use the second.
        with suppress(ImportError):
            httpx = import_module(name)
            yield httpx.HTTPTransport, "handle_request", partial(_httpx_sync, httpx)
            yield httpx.AsyncHTTPTransport, "handle_async_request", partial(_httpx_async, httpx)
    with suppress(ImportError):
        yield import_module("requests.adapters").HTTPAdapter, "send", _requests
    with suppress(ImportError):
        if hasattr(aiohttp := import_module("aiohttp"), "ClientMiddlewareType"):
            yield aiohttp.ClientSession, "_request", _aiohttp


async def _awaited(found: Incoming | Live, fetch: Fetch) -> Incoming:
    """Retries and caps block, so they wait in a thread while the arm's loop sends.

    The thread is not the loop's own, of which there are too few for many packs at a time.
    """
    if isinstance(found, Incoming):
        return found
    loop = asyncio.get_running_loop()
    outcome: Future[Incoming] = Future()
    outcome.set_running_or_notify_cancel()

    async def judged(pace: Pace) -> Incoming:
        with running.judged():
            return await fetch(pace)

    def send(pace: Pace) -> Incoming:
        return asyncio.run_coroutine_threadsafe(judged(pace), loop).result()

    def wait() -> None:
        try:
            outcome.set_result(found(send))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=wait, daemon=True).start()
    return await asyncio.wrap_future(outcome)


def _proxied_loopback(transport: Any, request: Any) -> bool:
    pool = type(getattr(transport, "_pool", None))
    return "Proxy" in pool.__name__ and is_local(request.url.host)


def _httpx_call(request: Any, content: bytes) -> HttpCall:
    return HttpCall("httpx", request.method, str(request.url), request.headers, content)


def _httpx_response(httpx: Any, reply: Incoming) -> Any:
    return httpx.Response(reply.status, headers=reply.headers, stream=httpx.ByteStream(reply.body))


def _httpx_sync(httpx: Any, real: Any) -> Any:
    def handle_request(transport: Any, request: Any) -> Any:
        def send(pace: Pace) -> Incoming:
            with ExitStack() as stack:
                carrier = transport
                if _proxied_loopback(transport, request):
                    carrier = stack.enter_context(httpx.HTTPTransport())
                reply = stack.enter_context(closing(real(carrier, request)))
                return drained(reply.status_code, reply.headers, map(pace, reply.iter_bytes()))

        if (found := running.answer(_httpx_call(request, request.read()))) is None:
            with running.judged():
                return real(transport, request)
        return _httpx_response(httpx, found(send) if callable(found) else found)

    return handle_request


def _httpx_async(httpx: Any, real: Any) -> Any:
    async def handle_async_request(transport: Any, request: Any) -> Any:
        async def fetch(pace: Pace) -> Incoming:
            async with AsyncExitStack() as stack:
                carrier = transport
                if _proxied_loopback(transport, request):
                    carrier = await stack.enter_async_context(httpx.AsyncHTTPTransport())
                reply = await real(carrier, request)
                stack.push_async_callback(reply.aclose)
                pieces = [pace(piece) async for piece in reply.aiter_bytes()]
                return drained(reply.status_code, reply.headers, pieces)

        if (found := running.answer(_httpx_call(request, await request.aread()))) is None:
            with running.judged():
                return await real(transport, request)
        return _httpx_response(httpx, await _awaited(found, fetch))

    return handle_async_request


def _requests(real: Any) -> Any:
    from urllib3 import HTTPResponse

    def adapter_send(adapter: Any, request: Any, *arguments: Any, **options: Any) -> Any:
        def send(pace: Pace) -> Incoming:
            direct: dict[str, Any] = {"proxies": {}} if is_local(host_of(request.url)) else {}
            with real(adapter, request, *arguments, **options | direct) as reply:
                pieces = map(pace, reply.iter_content(4096))
                return drained(reply.status_code, reply.headers, pieces)

        if content := _content(request.body):
            request.body = content
            request.headers.pop("Transfer-Encoding", None)
            request.headers["Content-Length"] = str(len(content))
        call = HttpCall("requests", request.method, request.url, as_text(request.headers), content)
        if (found := running.answer(call)) is None:
            with running.judged():
                return real(adapter, request, *arguments, **options)
        reply = found(send) if callable(found) else found
        raw = HTTPResponse(
            io.BytesIO(reply.body), reply.headers, reply.status, reason="OK", preload_content=False
        )
        return adapter.build_response(request, raw)

    return adapter_send


def _content(body: Any) -> bytes:
    """requests takes text, bytes, a file or an iterator."""
    pieces = [body] if isinstance(body, str | bytes | bytearray) else body or []
    return b"".join(piece.encode() if isinstance(piece, str) else piece for piece in pieces)


def _aiohttp(real: Any) -> Any:
    async def request(session: Any, *arguments: Any, middlewares: Any = None, **more: Any) -> Any:
        own = session._middlewares if middlewares is None else middlewares
        return await real(session, *arguments, middlewares=(*own, _aiohttp_middleware), **more)

    return request


async def _aiohttp_middleware(request: Any, handler: Any) -> Any:
    async def fetch(pace: Pace) -> Incoming:
        if is_local(request.url.host):
            request.update_proxy(None, None, None)
        async with await handler(request) as reply:
            pieces = [pace(piece) async for piece in reply.content.iter_any()]
            return drained(reply.status, reply.headers, pieces)

    if "upgrade" in request.headers:
        return await handler(request)  # A WebSocket, which is watched as any socket is.
    content = await request.body.as_bytes() if request.body else b""
    call = HttpCall("aiohttp", request.method, str(request.url), as_text(request.headers), content)
    if (found := running.answer(call)) is None:
        with running.judged():
            return await handler(request)
    return aiohttp_response(call, await _awaited(found, fetch))
