"""botocore's credentials, and Bedrock's binary streams. Its calls come through vcrpy's stubs.

A stream is kept as server-sent events, so that it can be read and scrubbed.
"""

import json
import struct
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from typing import Any
from zlib import crc32

from pytest_tdrs.harness.recording.live.outgoing import Incoming
from pytest_tdrs.harness.recording.own.call import Target
from pytest_tdrs.harness.recording.own.sign_in import UNUSED
from pytest_tdrs.harness.recording.providers import streams

_BINARY = "application/vnd.amazon.eventstream"
_TEXT = f"{streams.EVENT_STREAM}; from=aws"
_CHUNK = "chunk"  # The event that wraps a model's own JSON in base64.


def targets(is_offline: Callable[[], bool]) -> Iterator[Target]:
    if not find_spec("botocore"):
        return
    from botocore import credentials

    def or_stand_ins(real: Any) -> Any:
        """With no credentials at all, it would not make the call that a cassette can answer."""
        stand_ins = credentials.Credentials(UNUSED, UNUSED)
        return lambda resolver: real(resolver) or (stand_ins if is_offline() else None)

    yield credentials.CredentialResolver, "load_credentials", or_stand_ins
    yield credentials.JSONFileCache, "__setitem__", _not_saving_stand_ins


def _not_saving_stand_ins(real: Any) -> Any:
    """It would save one over the developer's single sign-on, refresh token and all."""

    def save(cache: object, key: str, value: object) -> None:
        if repr(UNUSED) not in repr(value):
            real(cache, key, value)

    return save


def as_text(reply: Incoming) -> Incoming:
    if _BINARY not in reply.headers.get("content-type", "") or not find_spec("botocore"):
        return reply
    from botocore.eventstream import EventStreamBuffer

    messages = EventStreamBuffer()
    messages.add_data(reply.body)
    text = streams.as_server_sent(_event(each.headers, each.payload) for each in messages)
    return Incoming(reply.status, {**reply.headers, "content-type": _TEXT}, text.encode())


def _event(headers: dict[str, str], payload: bytes) -> streams.StreamEvent:
    data = json.loads(payload or b"{}")
    if (name := headers.get(":event-type")) is None:
        kind = headers.get(":exception-type") or headers.get(":error-code")
        return streams.StreamEvent({"error": {"type": kind} | data}, is_json=True)
    inner = json.loads(b64decode(data["bytes"])) if name == _CHUNK else {name: data}
    return streams.StreamEvent(inner, is_json=True, name=name)


def as_binary(reply: Incoming) -> Incoming:
    if reply.headers.get("content-type") != _TEXT:
        return reply
    body = b"".join(_message(each.name, each.data) for each in streams.server_sent([reply.body]))
    return Incoming(reply.status, {**reply.headers, "content-type": _BINARY}, body)


def _message(name: str, data: Any) -> bytes:
    inner = (
        {"bytes": b64encode(json.dumps(data).encode()).decode()} if name == _CHUNK else data[name]
    )
    payload = json.dumps(inner).encode()
    named = {":event-type": name, ":content-type": "application/json", ":message-type": "event"}
    # Each header is its name, then 7 for a string, then its value, both led by their lengths.
    headers = b"".join(
        struct.pack(f">B{len(key)}sBH", len(key), key.encode(), 7, len(value)) + value.encode()
        for key, value in named.items()
    )
    lengths = struct.pack(">II", len(headers) + len(payload) + 16, len(headers))
    message = lengths + struct.pack(">I", crc32(lengths)) + headers + payload
    return message + struct.pack(">I", crc32(message))
