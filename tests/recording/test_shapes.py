"""Answers and usage, in the shapes that servers and gateways give them."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tdrs.harness.arms.forms import filled_in
from pytest_tdrs.harness.recording.cassettes.cassette import Request
from pytest_tdrs.harness.recording.errors import CallFailed
from pytest_tdrs.harness.recording.exchange import Completion
from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.live.attempt import attempt
from pytest_tdrs.harness.recording.live.faults import Fault
from pytest_tdrs.harness.recording.live.outgoing import Incoming, Outgoing
from pytest_tdrs.harness.recording.live.sender import Sender
from pytest_tdrs.harness.recording.providers import streams
from pytest_tdrs.harness.recording.providers.replies import TokenCounts, completion_of, usage_of
from pytest_tdrs.harness.settings.model import Model
from tests.recording.studio import KEY
from tests.servers import Reply, chunks, streamed

ANSWER = '{"ok":true}'
TEXT = {"type": "text", "text": ANSWER}
DRAFT = '{"ok":false}'
MESSAGES = {
    "thinking part": {"content": [{"type": "thinking", "thinking": [{"text": DRAFT}]}, TEXT]},
    "reasoning part": {"content": [{"type": "reasoning", "text": DRAFT}, TEXT]},
    "thought part": {"content": [{"thought": True, "text": DRAFT}, {"text": ANSWER}]},
    "plain strings": {"content": [ANSWER[:3], ANSWER[3:]]},
    "nested text": {"content": [{"type": "text", "text": {"value": ANSWER}}]},
    "one part": {"content": TEXT},
    "parsed already": {"content": {"ok": True}},
    "reasoning beside": {"content": ANSWER, "reasoning_content": DRAFT},
    "taken for reasoning": {"content": "", "reasoning": ANSWER},
    "a tool call": {"content": None, "tool_calls": [{"function": {"arguments": ANSWER}}]},
}


def whole(message, finish="stop"):
    return {"choices": [{"message": message, "finish_reason": finish}]}


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("name", MESSAGES)
def test_the_answer_is_found_in_any_message(studio, server, name, stream):
    message = MESSAGES[name]
    server.answer = streamed(*chunks(message)) if stream else Reply(body=whole(message))
    studio.set(stream=stream)
    assert studio.chat("once") == studio.chat("none") == Completion(ANSWER)


PLAIN = whole({"content": ANSWER})
EVENTS = streamed(*chunks({"content": ANSWER})).body
SSE = {"content-type": "text/event-stream"}
BODIES = {
    "in a list": Reply(body=[PLAIN]),
    "under data": Reply(body={"success": True, "data": PLAIN}),
    "a null error": Reply(body=PLAIN | {"error": None}),
    "a byte-order mark": Reply(body=b"\xef\xbb\xbf\n" + json.dumps(PLAIN).encode()),
    "an endless logprob": Reply(body=PLAIN | {"logprob": float("-inf")}),
    "events called JSON": Reply(body=EVENTS),
    "JSON called events": Reply(body=PLAIN, headers=SSE),
    "CRLF and a mark": Reply(body=b"\xef\xbb\xbf" + EVENTS.replace(b"\n", b"\r\n"), headers=SSE),
    "no last blank line": Reply(body=f"data: {json.dumps(PLAIN)}".encode(), headers=SSE),
    "a second choice": streamed(
        {"choices": [{"index": 1, "delta": {"content": DRAFT}}]}, *chunks({"content": ANSWER})
    ),
}


@pytest.mark.parametrize("name", BODIES)
def test_the_answer_is_found_in_any_body(studio, server, name):
    server.answer = BODIES[name]
    assert studio.chat("once") == studio.chat("none") == Completion(ANSWER)


@pytest.mark.parametrize(
    ("reply", "failure"),
    [
        (whole({"reasoning_content": f"Perhaps {DRAFT}"}), "empty"),
        (whole({"reasoning_content": DRAFT}, "length"), "cut-off"),
        ({"choices": [{"finish_reason": "length"}]}, "cut-off"),
        (whole({"content": [{"type": "refusal", "refusal": "No."}]}), "refused"),
    ],
)
def test_thinking_is_never_promoted_to_an_answer(reply, failure):
    assert completion_of(reply).failure == failure


@pytest.mark.parametrize("stream", [False, True])
def test_any_text_that_json_can_carry_is_recorded(studio, server, stream):
    odd = "\x00\x1b\r\n\x85\u2028\ufeff\uffff\U0001f600"
    server.answer = Reply(f"{odd} \ud83d", model="m\ud800", finish="stop\x00\ud800")
    studio.set(stream=stream)
    assert studio.chat("once") == studio.chat("none") == Completion(f"{odd} \ufffd")


def test_a_character_split_between_two_events_is_joined(studio, server):
    server.answer = streamed(*chunks({"content": "\ud83d"}, {"content": "\ude00"}))
    assert studio.chat("once").text == "\U0001f600"


@pytest.mark.parametrize("text", [f"<think>{DRAFT}</think>{ANSWER}", f"Hm.</think>```json{ANSWER}"])
def test_a_closed_form_is_read_after_thinking(text):
    assert filled_in(Completion(text)) == {"ok": True}
    assert filled_in(Completion(text + DRAFT)) == {}


def lines(*values):
    body = "".join(f"{json.dumps(value)}\n" for value in values).encode()
    return Reply(body=body, headers={"content-type": "application/x-ndjson"})


GEMINI = {
    "modelVersion": "g",
    "candidates": [{"finishReason": "STOP"}],
    "usageMetadata": {"promptTokenCount": 100, "candidatesTokenCount": 2, "thoughtsTokenCount": 3},
}
GEMINI_BEGINS = {"modelVersion": "g", "candidates": [{}], "usageMetadata": {"promptTokenCount": 1}}
OLLAMA = {"model": "o", "done": True, "prompt_eval_count": 100, "eval_count": 5}
OLLAMA_BEGINS = {"model": "o", "done": False, "message": {"content": "\x00\ud83d\u2028"}}
BEDROCK = {"inputTokens": 10, "cacheReadInputTokens": 60, "cacheWriteInputTokens": 30}
BEDROCK |= {"outputTokens": 5}
BEDROCK_BEGINS = {"contentBlockDelta": {"delta": {"text": "a"}, "contentBlockIndex": 0}}
METRICS = {"amazon-bedrock-invocationMetrics": {"inputTokenCount": 100, "outputTokenCount": 5}}
NATIVE = {
    "Gemini": Reply(body=GEMINI),
    "Gemini's events": streamed(GEMINI_BEGINS, GEMINI),
    "Gemini's list": Reply(body=[GEMINI_BEGINS, GEMINI]),
    "Gemini, compatible": Reply(
        usage={"prompt_tokens": 100, "completion_tokens": 2, "total_tokens": 105}
    ),
    "Ollama": Reply(body=OLLAMA),
    "Ollama's lines": lines(OLLAMA_BEGINS, OLLAMA),
    "Bedrock": Reply(body={"stopReason": "end_turn", "usage": BEDROCK}),
    "Bedrock's events": streamed(
        BEDROCK_BEGINS,
        {"messageStop": {"stopReason": "end_turn"}},
        {"metadata": {"usage": BEDROCK}},
    ),
    "Bedrock's chunks": streamed({"outputText": "a"}, METRICS),
}


def post(studio, server, mode="once"):
    return studio.own(mode, lambda: httpx.post(server.base_url, json={}, verify=False).content)


@pytest.mark.parametrize("name", NATIVE)
def test_an_own_arms_tokens_are_counted_under_any_name(studio, server, name):
    server.answer = NATIVE[name]
    assert post(studio, server) == post(studio, server, "none")
    assert (studio.calls[0].input_tokens, studio.calls[0].output_tokens) == (100, 5)


@pytest.mark.parametrize(
    "reply",
    [
        lines(OLLAMA_BEGINS),
        lines(OLLAMA_BEGINS, {"error": "out of memory"}),
        Reply(body=[GEMINI_BEGINS]),
        streamed(BEDROCK_BEGINS),
        streamed(BEDROCK_BEGINS, {"error": {"type": "throttlingException", "message": "slow"}}),
        streamed('{"choices": [{"del', "[DONE]"),
    ],
)
def test_an_own_arms_unfinished_stream_is_retried_and_not_recorded(studio, server, reply):
    server.answer = reply
    with pytest.raises(CallFailed, match="retries are spent"):
        post(studio, server)
    assert not studio.own_path.exists()


@pytest.mark.parametrize(
    "reply",
    [
        Reply(body=[{"id": 1, "error": "none found"}]),
        Reply(body={"message": "hello", "errors": ["a typo"], "done": False}),
        lines({"id": 1, "done": False}, {"id": 2, "error": "none found"}),
        Reply(body=b"id: 3\ndata: a\x00b", headers={"content-type": "text/plain"}),
    ],
)
def test_an_own_arms_plain_data_is_not_taken_for_an_error(studio, server, reply):
    server.answer = reply
    assert post(studio, server) == post(studio, server, "none")
    assert len(server.requests) == 1


def test_tokens_written_to_openais_cache_are_counted():
    details = {"cached_tokens": 60, "cache_write_tokens": 30}
    usage = {"prompt_tokens": 100, "completion_tokens": 5, "prompt_tokens_details": details}
    assert usage_of({"usage": usage}) == TokenCounts(100, 60, 5, 30)


def outgoing(body, url="http://127.0.0.1/v1", provider=None):
    request = Request("POST", url, {}, json.dumps(body))
    return Outgoing(request=request, model=Model(name="unnamed"), provider=provider)


@pytest.mark.parametrize(
    ("body", "ceiling"),
    [
        ({"generationConfig": {"maxOutputTokens": 70, "candidateCount": 2}}, 140),
        ({"options": {"num_predict": 70}}, 70),
        ({"options": {"num_predict": -1}}, 4096),
        ({"inferenceConfig": {"maxTokens": 70}}, 70),
    ],
)
def test_the_ceiling_is_read_under_any_name(body, ceiling):
    assert outgoing(body).ceiling == ceiling


@pytest.mark.parametrize(
    "url",
    [
        "https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash:generateContent",
        "https://bedrock-runtime.us-east-1.amazonaws.com/model/amazon.nova-pro-v1%3A0/converse",
    ],
)
def test_a_model_that_is_named_in_the_path_has_its_listed_price(url):
    assert outgoing({}, url).worst_cost() > 0


def test_many_threads_share_one_client():
    sender = Sender({})
    with ThreadPoolExecutor(16) as pool:
        clients = set(pool.map(sender._client, ["http://127.0.0.1/v1"] * 64))
    sender.close()
    assert len(clients) == 1


_SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=120)
_NAMES = "choices message delta content text type error usage tool_calls index model done loc code"
_JSON = st.recursive(
    st.sampled_from([None, True, 0, 400, 1.5, "", "error", "\ud800", KEY[:9], KEY[9:]]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(_NAMES.split()), inner, max_size=3)
    ),
    max_leaves=8,
)


@_SEEDED
@given(_JSON, st.sampled_from([None, "compatible"]), st.sampled_from([200, 400]), st.booleans())
def test_any_json_is_allowed_as_a_reply_and_never_crashes(value, provider, status, stream):
    body = (f"data: {json.dumps(value)}\n\ndata: [DONE]" if stream else json.dumps(value)).encode()
    incoming = Incoming(status, SSE if stream else {}, body)
    result = attempt(
        outgoing({}, provider=provider), lambda limit: incoming, Keys([KEY]), threading.Event()
    )
    assert result.status == status, result.outcome
    assert status == 200 or isinstance(result.outcome, Fault)


@_SEEDED
@given(st.text(), st.integers(1, 9))
def test_a_stream_reads_the_same_however_its_bytes_arrive(text, size):
    sent = [json.dumps(event, ensure_ascii=False) for event in chunks({"content": text})[:-1]]
    body = streamed(*sent).body
    pieces = (body[at : at + size] for at in range(0, len(body), size))
    assert completion_of(streams.assembled(streams.server_sent(pieces))).text == text
