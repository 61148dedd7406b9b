"""Bedrock's, Gemini's and the sign-in services' protocols, as answers for a `StandIn`."""

import base64
import json
import struct
import zlib

from tests.servers import Reply

TOKEN = "session-planted-7Hq2LmZx90Vb"
LATER = "2099-01-01T00:00:00Z"


def aws_message(name, payload, kind="event"):
    def text(value, width):
        return len(value).to_bytes(width, "big") + value.encode()

    named = {":message-type": kind, f":{kind}-type": name}
    headers = b"".join(text(key, 1) + b"\x07" + text(value, 2) for key, value in named.items())
    body = json.dumps(payload).encode()
    start = struct.pack(">II", 16 + len(headers) + len(body), len(headers))
    start += struct.pack(">I", zlib.crc32(start)) + headers + body
    return start + struct.pack(">I", zlib.crc32(start))


def aws_stream(*messages):
    kind = {"content-type": "application/vnd.amazon.eventstream"}
    return Reply(body=b"".join(messages), headers=kind)


def in_pieces(text):
    return [text[start : start + 5] for start in range(0, len(text), 5)]


def bedrock(request, text):
    usage = {"inputTokens": 11, "outputTokens": 3, "totalTokens": 14}
    if request.path.endswith("/converse"):
        message = {"role": "assistant", "content": [{"text": text}]}
        return Reply(
            body={"output": {"message": message}, "stopReason": "end_turn", "usage": usage}
        )
    if request.path.endswith("/invoke-with-response-stream"):
        events = [
            {"type": "message_start", "message": {"usage": {"input_tokens": 11}}},
            *({"type": "content_block_delta", "delta": {"text": p}} for p in in_pieces(text)),
            {"type": "message_stop"},
        ]
        chunks = ({"bytes": base64.b64encode(json.dumps(e).encode()).decode()} for e in events)
        return aws_stream(*(aws_message("chunk", chunk) for chunk in chunks))
    deltas = ({"contentBlockIndex": 0, "delta": {"text": piece}} for piece in in_pieces(text))
    return aws_stream(
        aws_message("messageStart", {"role": "assistant"}),
        *(aws_message("contentBlockDelta", delta) for delta in deltas),
        aws_message("messageStop", {"stopReason": "end_turn"}),
        aws_message("metadata", {"usage": usage}),
    )


def gemini(request, text):
    candidate = {"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": "STOP"}
    usage = {"promptTokenCount": 11, "candidatesTokenCount": 3}
    body = {"candidates": [candidate], "usageMetadata": usage}
    if "streamGenerateContent" not in request.path:
        return Reply(body=body)
    events = f"data: {json.dumps(body)}\r\n\r\n".encode()
    return Reply(body=events, headers={"content-type": "text/event-stream"})


def any_model(say=str.upper):
    """Answers in the protocol of the path, with what `say` makes of the last message."""

    def answer(request):
        if ":" in request.path:
            return gemini(request, say(request.body["contents"][-1]["parts"][0]["text"]))
        if request.path.startswith("/model/"):
            return bedrock(request, say(request.body["messages"][-1]["content"][0]["text"]))
        return say(request.user)

    return answer


def sign_in(request):
    """STS, EC2's and a container's credentials, and an OAuth token."""
    keys = {"AccessKeyId": "ASIAPLANTED7Q2ZX9VB4", "SecretAccessKey": TOKEN[::-1]}
    if b"Action=AssumeRole" in (request.body if isinstance(request.body, bytes) else b""):
        fields = keys | {"SessionToken": TOKEN, "Expiration": LATER}
        inner = "".join(f"<{name}>{value}</{name}>" for name, value in fields.items())
        xml = f"<R><AssumeRoleResult><Credentials>{inner}</Credentials></AssumeRoleResult></R>"
        return Reply(body=xml.encode(), headers={"content-type": "text/xml"})
    if request.path.endswith(("/api/token", "/security-credentials/")):
        return Reply(body=b"desk", headers={"content-type": "text/plain"})
    oauth = {"access_token": TOKEN, "expires_in": 3600}
    return Reply(body=keys | oauth | {"Token": TOKEN, "Expiration": LATER})
