"""A stand-in model server on loopback: OpenAI chat and embeddings, and Anthropic messages.

    with StandIn(lambda request: '{"answer": 1}') as server:   # or a fixed text, or a Reply
        server.script(error(429, headers={"retry-after": "0"}), Reply("{", finish="length"))
        ...  # call server.base_url: scripted replies come first, then the standing answer
        assert len(server.requests) == 3

Its replies say nothing about any real model, so they are for tests and benchmarks only.
"""

import base64
import contextlib
import gzip
import hashlib
import json
import socket
import struct
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    method: str
    path: str
    headers: dict
    """With lower-case names."""
    body: object

    @property
    def user(self):
        """The last message's text: for our own arms, the pack's part of the prompt."""
        return self.body["messages"][-1]["content"]


@dataclass
class Reply:
    text: str | None = "{}"
    finish: str | None = None
    """In the protocol's own words. By default, a normal end."""
    refusal: str | None = None
    model: str | None = None
    """The model as served. By default, the one asked for."""
    usage: dict | None = None
    """By default, a token for every four characters. `{}` reports none."""
    vectors: list | None = None
    """By default, `vector(text)` for each text."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    body: object = None
    """Bytes or JSON to send in place of a well-formed reply."""
    fault: str | None = None
    """
    hang         say nothing until the server closes
    keep-alive   send the headers, then blank lines for ever
    drop         close the connection without a word
    cut          close half-way through a body that has no stated length
    error-event  end a stream with an error event
    endless      stream `text` over and over
    gzip         compress the body (not a fault, but a trap)
    floats       send embeddings as numbers, though base64 was asked for
    """


def error(status, message="stand-in error", *, kind=None, headers=None):
    body = {"error": {"message": message, "type": kind, "code": kind}}
    return Reply(status=status, body=body, headers=headers or {})


def streamed(*events, kind="text/event-stream"):
    """A reply of exactly these events."""
    return Reply(body=_sse(events), headers={"content-type": kind})


def chunks(*deltas, finish="stop"):
    """The events of OpenAI's stream, for these deltas."""
    choices = [{"index": 0, "delta": delta} for delta in deltas]
    choices.append({"index": 0, "delta": {}, "finish_reason": finish})
    return [*({"choices": [choice]} for choice in choices), "[DONE]"]


def vector(text):
    """Eight numbers that depend only on the text, and are exact as 32-bit floats."""
    return [(byte - 127.5) / 128 for byte in hashlib.sha256(text.encode()).digest()[:8]]


class StandIn:
    def __init__(self, answer="{}", tls=None):
        self.answer = answer
        """A text, a Reply, or a function from a Request to either."""
        self.requests = []
        self.closed = threading.Event()
        self._script = deque()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._http.request_queue_size = 64
        self._http.server_bind()
        self._http.server_activate()
        self._http.stand_in = self
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self._http.server_port}"
        self.base_url = f"{self.origin}/v1"
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def script(self, *replies):
        """Queue replies, each in any form that `answer` takes, for the next requests."""
        self._script.extend(replies)

    def close(self):
        if not self.closed.is_set():
            self.closed.set()
            socket.create_connection(self._http.server_address).close()
            self._thread.join()
            self._http.server_close()

    def _serve(self):
        while not self.closed.is_set():
            self._http.handle_request()

    def reply_to(self, request):
        self.requests.append(request)
        try:
            reply = self._script.popleft()
        except IndexError:
            reply = self.answer
        reply = reply(request) if callable(reply) else reply
        return reply if isinstance(reply, Reply) else Reply(reply)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        stand_in = self.server.stand_in
        if stand_in.closed.is_set():
            self.close_connection = True
            return
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        with contextlib.suppress(ValueError):
            body = json.loads(body)
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, self.path, headers, body)
        reply = stand_in.reply_to(request)
        if reply.fault == "hang":
            stand_in.closed.wait()
        if reply.fault in ("hang", "drop"):
            self.close_connection = True
        elif reply.fault == "keep-alive":
            self._start(reply, "application/json")
            while not stand_in.closed.wait(0.02):
                self.wfile.write(b"\n")
        elif reply.body is None and isinstance(body, dict) and body.get("stream"):
            self._stream(request, reply)
        else:
            self._whole(reply, _whole(request, reply) if reply.body is None else reply.body)

    do_GET = do_PUT = do_POST

    def _start(self, reply, kind, more=None):
        self.send_response(reply.status)
        ending = more or {"connection": "close"}
        for name, value in ({"content-type": kind} | ending | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()

    def _whole(self, reply, body):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        more = {}
        if reply.fault == "gzip":
            content, more = gzip.compress(content), {"content-encoding": "gzip"}
        if reply.fault == "cut":
            content = content[: len(content) // 2]
        else:
            more["content-length"] = str(len(content))
        self._start(reply, "application/json", more)
        self.wfile.write(content)

    def _stream(self, request, reply):
        speak = _anthropic_events if _is_anthropic(request) else _openai_events
        opening, middle, closing = speak(request, reply)
        if reply.fault == "cut":
            closing = []
        if reply.fault == "error-event":
            closing = [{"type": "error", "error": {"type": "overloaded_error", "message": "busy"}}]
        self._start(reply, "text/event-stream")
        self.wfile.write(b": keep-alive\n\n" + _sse(opening + middle))
        while reply.fault == "endless" and not self.server.stand_in.closed.wait(0.001):
            self.wfile.write(_sse(middle * 20))
        self.wfile.write(_sse(closing))


def _sse(events):
    def lines(event):
        if isinstance(event, str):
            return f"data: {event}\n\n"
        name = f"event: {event['type']}\n" if "type" in event else ""
        return f"{name}data: {json.dumps(event)}\n\n"

    return "".join(map(lines, events)).encode()


def _is_anthropic(request):
    return request.path.partition("?")[0].endswith("/messages")


def _pieces(text):
    return [text[start : start + 16] for start in range(0, len(text or ""), 16)]


def _whole(request, reply):
    model = reply.model or request.body.get("model")
    if request.path.partition("?")[0].endswith("/embeddings"):
        return {"object": "list", "model": model} | _embeddings(request, reply)
    read = len(json.dumps([request.body.get("system"), request.body.get("messages")])) // 4
    written = len(reply.text or "") // 4 + 1
    if _is_anthropic(request):
        usage = {"input_tokens": read, "output_tokens": written}
        body = {
            "type": "message",
            "role": "assistant",
            "content": [{"type": "text", "text": reply.text}] if reply.text else [],
            "stop_reason": reply.finish or "end_turn",
        }
    else:
        usage = {"prompt_tokens": read, "completion_tokens": written}
        message = {"role": "assistant", "content": reply.text, "refusal": reply.refusal}
        choice = {"index": 0, "message": message, "finish_reason": reply.finish or "stop"}
        body = {"object": "chat.completion", "created": 0, "choices": [choice]}
    usage = usage if reply.usage is None else reply.usage
    return {"id": "stand-in", "model": model} | body | ({"usage": usage} if usage else {})


def _embeddings(request, reply):
    texts = request.body["input"]
    texts = [texts] if isinstance(texts, str) else texts
    vectors = [vector(text) for text in texts] if reply.vectors is None else reply.vectors
    if request.body.get("encoding_format") == "base64" and reply.fault != "floats":
        vectors = [base64.b64encode(struct.pack(f"<{len(v)}f", *v)).decode() for v in vectors]
    rows = [{"object": "embedding", "index": n, "embedding": v} for n, v in enumerate(vectors)]
    usage = {"prompt_tokens": len("".join(texts)) // 4 + 1} if reply.usage is None else reply.usage
    return {"data": rows, "usage": usage}


def _openai_events(request, reply):
    whole = _whole(request, reply)
    head = {"id": "stand-in", "object": "chat.completion.chunk", "model": whole["model"]}

    def chunk(delta, finish=None):
        return head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}

    closing = [chunk({}, whole["choices"][0]["finish_reason"])]
    if request.body.get("stream_options", {}).get("include_usage"):
        closing.append(head | {"choices": [], "usage": whole.get("usage")})
    opening = [chunk({"role": "assistant", "refusal": reply.refusal})]
    middle = [chunk({"content": piece}) for piece in _pieces(reply.text)]
    return opening, middle, [*closing, "[DONE]"]


def _anthropic_events(request, reply):
    whole = _whole(request, reply)
    usage = whole.get("usage", {})
    start = whole | {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    opening = [
        {"type": "message_start", "message": start},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
    ]
    middle = [
        {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": piece}}
        for piece in _pieces(reply.text)
    ]
    end = {"stop_reason": whole["stop_reason"]}
    written = {"output_tokens": usage.get("output_tokens")}
    closing = [
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": end, "usage": written},
        {"type": "message_stop"},
    ]
    return opening, middle, closing
