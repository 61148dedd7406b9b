"""requests, at its adapter."""

import io
from collections.abc import Iterator
from typing import Any

from pytest_tdrs.harness.recording.clients import running
from pytest_tdrs.harness.recording.live.outgoing import Incoming, Limit, received
from pytest_tdrs.harness.recording.network import host_of, is_local
from pytest_tdrs.harness.recording.own.call import HttpCall, Target, as_text


def targets(requests: Any) -> Iterator[Target]:
    yield requests.adapters.HTTPAdapter, "send", _send


def _send(real: Any) -> Any:
    from urllib3 import HTTPResponse

    def adapter_send(adapter: Any, request: Any, *arguments: Any, **options: Any) -> Any:
        def send(limit: Limit) -> Incoming:
            direct: dict[str, Any] = {"proxies": {}} if is_local(host_of(request.url)) else {}
            with real(adapter, request, *arguments, **options | direct) as reply:
                pieces = map(limit, reply.iter_content(4096))
                return received(reply.status_code, reply.headers, pieces)

        if content := _content(request.body):
            request.body = content
            request.headers.pop("Transfer-Encoding", None)
            request.headers["Content-Length"] = str(len(content))
        call = HttpCall("requests", request.method, request.url, as_text(request.headers), content)
        if (found := running.answer(call)) is None:
            with running.allowed():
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
