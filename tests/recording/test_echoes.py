"""A key that a server echoes in pieces reaches neither the arm nor the cassette."""

import json
from itertools import pairwise

import anthropic
import httpx
import openai
import pytest
from google import genai
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.live.split_keys import hide
from tests.recording.studio import KEY
from tests.servers import Reply, chunks, streamed

PIECES = [f"It is {KEY[:7]}", KEY[7:14], KEY[14:22], f"{KEY[22:]}."]
CLEAN = "It is [key]."
ASK = {"model": "m", "messages": [{"role": "user", "content": "?"}], "max_tokens": 9}


def heard(studio, arm):
    live = studio.own("once", arm)
    assert live == studio.own("none", arm)
    written = studio.everything_written() + repr(live)
    assert [KEY[at : at + 6] for at in range(len(KEY) - 5) if KEY[at : at + 6] in written] == []
    return live


def test_openais_text(studio, server):
    server.answer = streamed(*chunks(*({"content": piece} for piece in PIECES)))

    def arm():
        with openai.OpenAI(api_key=KEY, base_url=server.base_url) as client:
            stream = client.chat.completions.create(**ASK, stream=True)
            return "".join(chunk.choices[0].delta.content or "" for chunk in stream)

    assert heard(studio, arm) == CLEAN


def test_openais_responses(studio, server):
    deltas = [{"type": "response.output_text.delta", "delta": piece} for piece in PIECES]
    done = {"type": "response.output_text.done", "text": "".join(PIECES)}
    server.answer = streamed(*deltas, done, {"type": "response.completed", "response": {}})

    def arm():
        with openai.OpenAI(api_key=KEY, base_url=server.base_url) as client:
            stream = client.responses.create(model="m", input="?", stream=True)
            return "".join(getattr(event, "delta", "") for event in stream)

    assert heard(studio, arm) == CLEAN


def test_anthropics_text(studio, server):
    server.answer = "".join(PIECES)

    def arm():
        client = anthropic.Anthropic(api_key=KEY, base_url=server.origin)
        with client, client.messages.stream(**ASK) as stream:
            return stream.get_final_text()

    assert heard(studio, arm) == CLEAN


def parts(text, **more):
    return {"candidates": [{"content": {"parts": [{"text": text}]}} | more]}


def test_geminis_text(studio, server):
    server.answer = streamed(*map(parts, PIECES), parts("", finishReason="STOP"))

    def arm():
        options = {"base_url": server.origin}
        with genai.Client(vertexai=False, api_key=KEY, http_options=options) as client:
            stream = client.models.generate_content_stream(model="m", contents="?")
            return "".join(chunk.text or "" for chunk in stream)

    assert heard(studio, arm) == CLEAN


def call(index, text):
    return {"tool_calls": [{"index": index, "function": {"arguments": text}}]}


def bedrock(name, value):
    return f"event: {name}\ndata: {json.dumps({name: value})}\n\n"


ESCAPED = "".join(f"\\u{ord(sign):04x}" for sign in KEY[:3])
SHAPES = {
    "reasoning": streamed(*chunks(*({"reasoning_content": p, "content": "."} for p in PIECES))),
    "from reasoning into the answer": streamed(
        *chunks({"reasoning": KEY[:15]}, {"content": KEY[15:]})
    ),
    "interleaved tool calls": streamed(
        *chunks(*(each for piece in PIECES for each in (call(0, piece), call(1, "x"))))
    ),
    "escaped in arguments": streamed(*chunks(call(0, ESCAPED[:8]), call(0, ESCAPED[8:] + KEY[3:]))),
    "events called JSON": streamed(
        *chunks(*({"content": piece} for piece in PIECES)), kind="application/json"
    ),
    "plain events": streamed(*PIECES, "[DONE]"),
    "all the text so far": streamed({"text": KEY[:-1]}, {"text": KEY}, "[DONE]"),
    "Gemini's list": Reply(body=list(map(parts, PIECES))),
    "parts of a whole reply": Reply(body={"content": [{"text": piece} for piece in PIECES]}),
    "log probabilities": Reply(
        body={"text": KEY, "logprobs": [{"token": p, "top": [{"token": p}] * 2} for p in PIECES]}
    ),
    "Ollama's lines": Reply(
        body="".join(
            json.dumps({"model": "m", "message": {"content": piece}, "done": not piece}) + "\n"
            for piece in [*PIECES, ""]
        ).encode(),
        headers={"content-type": "application/x-ndjson"},
    ),
    "Bedrock's events": Reply(
        body="".join(
            [bedrock("contentBlockDelta", {"delta": {"text": piece}}) for piece in PIECES]
            + [bedrock("messageStop", {"stopReason": "end_turn"})]
        ).encode(),
        headers={"content-type": "text/event-stream"},
    ),
}


def fetch(server):
    return lambda: httpx.post(server.base_url, headers={"x-api-key": KEY}, verify=False).text


@pytest.mark.parametrize("name", SHAPES)
def test_any_other_shape(studio, server, name):
    server.answer = reply = SHAPES[name]
    text = heard(studio, fetch(server))
    assert "[key]" in text
    if isinstance(reply.body, bytes):
        assert [line.partition("{")[0][:5] for line in text.splitlines()] == [
            line.partition("{")[0][:5] for line in reply.body.decode().splitlines()
        ]
        assert text.count("event: contentBlockDelta\n") == reply.body.count(b"event: content")


def test_a_stream_with_no_key_is_kept_byte_for_byte(studio, server):
    body = b': hello\r\n\r\ndata:{"choices":[ ]}\r\n\r\ndata: [DONE]\r\n\r\n'
    server.answer = Reply(body=body, headers={"content-type": "text/event-stream"})
    assert heard(studio, fetch(server)).encode() == body


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(st.sampled_from([KEY, "sk-", " and "]), max_size=4), st.sets(st.integers(0, 130)))
def test_wherever_the_pieces_end_they_join_to_the_scrubbed_text(words, cuts):
    text, keys = "".join(words), Keys([KEY])
    ends = [0, *sorted(cuts), len(text) + 130]
    values = [{"text": text[start:end]} for start, end in pairwise(ends)]
    assert hide(values, keys) == (KEY in text)
    assert "".join(value["text"] for value in values) == keys.scrub(text)
