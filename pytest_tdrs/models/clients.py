"""Stand-ins for the one method through which each HTTP library sends a request.

A live call still goes through the arm's own transport, with its certificates and its proxy.
"""

import io
import threading
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack, ExitStack, closing
from typing import Any

from pytest_tdrs.models.boundary import host_of, is_local
from pytest_tdrs.models.cassette import Response
from pytest_tdrs.models.outgoing import SENDER, Incoming, Pace, Send, drained

Answer = Callable[[str, str, Mapping[str, str], bytes], Response | Callable[[Send], Response]]
"""From a method, URL, headers and body to the recorded response, or to a way to get one."""
Target = tuple[type, str, Callable[[Any, Any, Answer], Any]]


def _in_our_own_sender() -> bool:
    return threading.current_thread().name == SENDER


def _joined_headers(response: Response) -> dict[str, str]:
    return {name: ", ".join(values) for name, values in response.headers.items()}


def _proxied_loopback(transport: Any, request: Any) -> bool:
    pool = type(getattr(transport, "_pool", None))
    return "Proxy" in pool.__name__ and is_local(request.url.host)


def _httpx_response(httpx: Any, response: Response) -> Any:
    stream = httpx.ByteStream(response.body.string.encode())
    return httpx.Response(response.status.code, headers=_joined_headers(response), stream=stream)


def _httpx_sync(httpx: Any, real: Any, answer: Answer) -> Any:
    def handle_request(transport: Any, request: Any) -> Any:
        def send(pace: Pace) -> Incoming:
            with ExitStack() as stack:
                carrier = transport
                if _proxied_loopback(transport, request):
                    carrier = stack.enter_context(httpx.HTTPTransport())
                reply = stack.enter_context(closing(real(carrier, request)))
                return drained(reply.status_code, reply.headers, map(pace, reply.iter_bytes()))

        if _in_our_own_sender():
            return real(transport, request)
        found = answer(request.method, str(request.url), request.headers, request.read())
        return _httpx_response(httpx, found if isinstance(found, Response) else found(send))

    return handle_request


def _httpx_async(httpx: Any, real: Any, answer: Answer) -> Any:
    async def handle_async_request(transport: Any, request: Any) -> Any:
        import asyncio

        async def fetch(pace: Pace) -> Incoming:
            async with AsyncExitStack() as stack:
                carrier = transport
                if _proxied_loopback(transport, request):
                    carrier = await stack.enter_async_context(httpx.AsyncHTTPTransport())
                reply = await real(carrier, request)
                stack.push_async_callback(reply.aclose)
                pieces = [pace(piece) async for piece in reply.aiter_bytes()]
                return drained(reply.status_code, reply.headers, pieces)

        def send(pace: Pace) -> Incoming:
            return asyncio.run_coroutine_threadsafe(fetch(pace), loop).result()

        found = answer(request.method, str(request.url), request.headers, await request.aread())
        if not isinstance(found, Response):
            # Retries and caps block, so they wait in a thread while the arm's loop sends.
            loop = asyncio.get_running_loop()
            found = await asyncio.to_thread(found, send)
        return _httpx_response(httpx, found)

    return handle_async_request


def _requests(requests: Any, real: Any, answer: Answer) -> Any:
    from urllib3 import HTTPResponse

    def adapter_send(adapter: Any, request: Any, **options: Any) -> Any:
        def send(pace: Pace) -> Incoming:
            direct: dict[str, Any] = {"proxies": {}} if is_local(host_of(request.url)) else {}
            with real(adapter, request, **options | direct) as reply:
                return drained(
                    reply.status_code, reply.headers, map(pace, reply.iter_content(4096))
                )

        if _in_our_own_sender():
            return real(adapter, request, **options)
        content = _content(request.body)
        if content:
            request.body = content
            request.headers.pop("Transfer-Encoding", None)
            request.headers["Content-Length"] = str(len(content))
        headers = {name.lower(): _text(value) for name, value in request.headers.items()}
        found = answer(request.method, request.url, headers, content)
        response = found if isinstance(found, Response) else found(send)
        raw = HTTPResponse(
            io.BytesIO(response.body.string.encode()),
            _joined_headers(response),
            response.status.code,
            reason=response.status.message,
            preload_content=False,
        )
        return adapter.build_response(request, raw)

    return adapter_send


def _text(value: str | bytes) -> str:
    return value if isinstance(value, str) else value.decode("latin-1")


def _content(body: Any) -> bytes:
    """requests takes text, bytes, a file or an iterator."""
    pieces = [body] if isinstance(body, str | bytes | bytearray) else body or []
    return b"".join(piece.encode() if isinstance(piece, str) else piece for piece in pieces)


def _httpx_targets(httpx: Any) -> list[Target]:
    return [
        (httpx.HTTPTransport, "handle_request", _httpx_sync),
        (httpx.AsyncHTTPTransport, "handle_async_request", _httpx_async),
    ]


LIBRARIES: dict[str, Callable[[Any], list[Target]]] = {
    "httpx": _httpx_targets,
    "httpx2": _httpx_targets,  # What the openai and anthropic SDKs use.
    "requests": lambda requests: [(requests.adapters.HTTPAdapter, "send", _requests)],
}
