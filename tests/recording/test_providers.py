import json

import msgspec
import pytest
from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.recording.cassettes import cassette
from pytest_tdrs.harness.recording.errors import StaleCassette, StopRun
from pytest_tdrs.harness.recording.exchange import Completion
from pytest_tdrs.harness.recording.providers import dialects
from pytest_tdrs.harness.settings.model import Model, Price
from tests.recording.studio import KEY, SCHEMA, prompt
from tests.servers import Reply, vector

MESSAGES = [{"role": "system", "content": "The rules."}, {"role": "user", "content": "The pack."}]
STRICT = {
    "type": "json_schema",
    "json_schema": {"name": "answer", "strict": True, "schema": SCHEMA},
}
CHAT = {"model": "m", "messages": MESSAGES, "temperature": 0}
OPENAI = CHAT | {"max_completion_tokens": 50, "seed": 2026, "response_format": STRICT}
BEARER = ("authorization", f"Bearer {KEY}")
DIALECTS = {
    "compatible": (BEARER, CHAT | {"max_tokens": 50, "seed": 2026, "response_format": STRICT}),
    "openai": (BEARER, OPENAI),
    "azure": (("api-key", KEY), OPENAI),
    "deepseek": (
        BEARER,
        CHAT
        | {"max_tokens": 50, "thinking": {"type": "disabled"}}
        | {"response_format": {"type": "json_object"}},
    ),
    "anthropic": (
        ("x-api-key", KEY),
        {
            "model": "m",
            "system": [
                {"type": "text", "text": "The rules.", "cache_control": {"type": "ephemeral"}}
            ],
            "messages": MESSAGES[1:],
            "max_tokens": 50,
            "temperature": 0,
            "thinking": {"type": "disabled"},
            "output_config": {"format": {"type": "json_schema", "schema": SCHEMA}},
        },
    ),
}


OLDER = {
    "compatible": "m",
    "openai": "gpt-4.1-mini-2025-04-14",
    "azure": "gpt-4o",
    "deepseek": "deepseek-flash",
    "anthropic": "claude-haiku-4-5-20251001",
}
ROOMY = 50 + dialects.THINKING_ROOM


@pytest.mark.parametrize("provider", DIALECTS)
def test_the_bodies_on_which_recordings_depend(studio, server, provider):
    key_header, body = DIALECTS[provider]
    body = body | {"model": OLDER[provider]}
    studio.set(provider=provider, name=OLDER[provider])
    assert studio.chat("once") == Completion('{"ok": true}')
    [sent] = server.requests
    assert sent.body == body
    assert [header for header in sent.headers.items() if KEY in header[1]] == [key_header]
    assert ("anthropic-version" in sent.headers) == (provider == "anthropic")
    assert provider == "deepseek" or json.dumps(SCHEMA) in json.dumps(sent.body)


@pytest.mark.parametrize(
    ("url", "provider", "endpoint"),
    [
        ("https://api.openai.com/v1/", "openai", "/v1/chat/completions"),
        ("https://eu.api.openai.com/v1", "openai", "/v1/chat/completions"),
        (
            "https://a.openai.azure.com/d?api-version=1",
            "azure",
            "/d/chat/completions?api-version=1",
        ),
        ("https://API.deepseek.com", "deepseek", ".com/chat/completions"),
        ("https://api.anthropic.com", "anthropic", ".com/v1/messages"),
        ("https://api.anthropic.com/v1", "anthropic", ".com/v1/messages"),
        ("https://generativelanguage.googleapis.com/v1/openai/", "gemini", "i/chat/completions"),
        ("https://api.openai.com.example/v1", "compatible", "/v1/chat/completions"),
    ],
)
def test_the_host_implies_the_provider(url, provider, endpoint):
    assert dialects.provider_of(Model(name="m", base_url=url)) == provider
    assert dialects.endpoint(url, provider, {"messages": []}).endswith(endpoint)


@pytest.mark.parametrize(
    ("name", "effort"),
    [("o3", "low"), ("gpt-5-mini", "minimal"), ("gpt-5.2", "none"), ("gpt-4.1", None)],
)
def test_reasoning_models_get_the_least_effort_and_no_temperature(name, effort):
    body = dialects.chat_body(Model(name=name), "openai", prompt())
    assert body.get("reasoning_effort") == effort
    assert ("temperature" in body) == (effort is None)


@pytest.mark.parametrize(
    ("provider", "name"),
    [
        *(("anthropic", f"claude-{name}") for name in ("opus-4-7", "sonnet-5-5", "new-9")),
        *(("openai", name) for name in ("gpt-6-astra", "gpt-6.1-sol", "gpt-5.2-pro", "gpt-7")),
        ("azure", "my-deployment"),
        ("deepseek", "deepseek-reasoner"),
        ("gemini", "gemini-3-flash"),
    ],
)
def test_any_other_model_gets_only_what_it_needs_and_room_to_think(provider, name):
    body = dialects.chat_body(Model(name=name), provider, prompt())
    assert (body.pop("max_completion_tokens", None) or body.pop("max_tokens")) == ROOMY
    assert body.pop("response_format", None) or body.pop("output_config")
    assert body.keys() - {"system"} == {"model", "messages"}


def test_what_the_settings_ask_for_is_sent_to_any_model():
    model = Model(name="gpt-7", temperature=0.5, seed=1, max_tokens=99)
    body = dialects.chat_body(model, "openai", prompt())
    assert (body["temperature"], body["seed"], body["max_completion_tokens"]) == (0.5, 1, 99)


def test_a_model_that_always_thinks_has_room_even_at_the_least_effort():
    body = dialects.chat_body(Model(name="o3"), "openai", prompt())
    assert body["max_completion_tokens"] == ROOMY


def test_effort_goes_beside_the_schema():
    model = Model(name="claude-opus-5-5", extra_body={"output_config": {"effort": "low"}})
    assert dialects.chat_body(model, "anthropic", prompt())["output_config"] == {
        "format": {"type": "json_schema", "schema": SCHEMA},
        "effort": "low",
    }


def as_first_released(studio, body):
    studio.chat("once")
    [exchange] = cassette.load(studio.path)
    request = replace(exchange.request, body=json.dumps(body))
    cassette.save(studio.path, [replace(exchange, request=request)])


@pytest.mark.parametrize("extra", [{}, {"output_config": {"effort": "low"}}], ids=["", "extra"])
@pytest.mark.parametrize("provider", DIALECTS)
def test_a_request_of_the_first_release_matches_until_something_changes(
    studio, server, provider, extra
):
    studio.set(provider=provider, extra_body=extra)
    as_first_released(studio, DIALECTS[provider][1] | extra)
    before = studio.path.read_bytes()
    assert studio.chat("none") == studio.chat("once")
    assert (len(server.requests), studio.path.read_bytes()) == (1, before)
    with pytest.raises(StaleCassette, match="stale: the pack's part changed"):
        studio.chat("none", prompt("Another pack."))
    studio.set(temperature=1)
    with pytest.raises(StaleCassette, match="stale: the setting temperature changed"):
        studio.chat("none")


GEMINI = "https://generativelanguage.googleapis.com/v1beta/openai"
TEXTS = [f"text {number}" for number in range(130)]


def test_a_recording_from_before_gemini_had_a_dialect_still_matches(studio, server):
    made = studio.chat("once", request="REQ-2"), studio.embed("once", TEXTS)
    assert [len(sent.body["input"]) for sent in server.requests[1:]] == [128, 2]
    studio.set(base_url=GEMINI)
    assert (studio.chat("none", request="REQ-2"), studio.embed("none", TEXTS)) == made


def test_gemini_embeds_a_hundred_texts_a_call_and_replays_without_its_host(studio, server):
    studio.set(provider="gemini")
    studio.embed("plan", TEXTS)
    assert len(studio.recorder.planned) == 2
    vectors = studio.embed("once", TEXTS)
    assert [len(sent.body["input"]) for sent in server.requests] == [100, 30]
    studio.set(provider=None, base_url=None)
    assert studio.embed("none", TEXTS) == vectors == [tuple(vector(text)) for text in TEXTS]


def test_the_budget_reserves_the_room_to_think(studio, server):
    studio.set(provider="anthropic", price=Price(input=0, output=1000))
    studio.meter(budget=1)
    with pytest.raises(StopRun, match="budget"):
        studio.chat("once")
    studio.set(max_tokens=500)
    studio.meter("another", budget=1)
    assert studio.chat("once").failure is None


def test_a_schema_loses_only_what_the_provider_rejects():
    fields = {
        "maxLength": {"type": "string", "maxLength": 9},
        "kinds": {"items": {"type": ["string", "null"], "enum": ["A", None]}, "maxItems": 2},
    }
    body = dialects.chat_body(Model(name="m"), "anthropic", prompt(schema={"properties": fields}))
    assert body["output_config"]["format"]["schema"]["properties"] == {
        "maxLength": {"type": "string"},
        "kinds": {"items": {"anyOf": [{"type": "string", "enum": ["A"]}, {"type": "null"}]}},
    }


def test_settings_shape_the_body_and_the_guard(studio, server):
    plain = dialects.call_settings(studio.model)
    assert plain == dialects.call_settings(Model(name="m", base_url="https://api.openai.com/v1"))
    studio.set(max_tokens=7, extra_body={"top_k": 1}, omit=("seed",))
    studio.chat("once")
    body = server.requests[0].body
    assert (body["max_tokens"], body["top_k"], "seed" in body) == (7, 1, False)
    added = {"max_tokens": 7, "extra_body": {"top_k": 1}, "omit": ["seed"]}
    assert dialects.call_settings(studio.model) == plain | added


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("provider", "usage"),
    [
        ("openai", {"prompt_tokens": 100, "prompt_tokens_details": {"cached_tokens": 60}}),
        ("deepseek", {"prompt_tokens": 100, "prompt_cache_hit_tokens": 60}),
        (
            "anthropic",
            {"input_tokens": 10, "cache_creation_input_tokens": 30, "cache_read_input_tokens": 60},
        ),
    ],
)
def test_input_tokens_include_the_cached(studio, server, provider, usage, stream):
    output = "output_tokens" if provider == "anthropic" else "completion_tokens"
    server.answer = Reply(usage=usage | {output: 5})
    studio.set(provider=provider, stream=stream)
    studio.chat("once")
    [call] = studio.calls
    assert (call.input_tokens, call.cached_tokens, call.output_tokens) == (100, 60, 5)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("provider", "reply", "expected"),
    [
        ("openai", Reply('{"a', finish="length"), Completion('{"a', "cut-off")),
        ("openai", Reply(None, refusal="No."), Completion("No.", "refused")),
        ("openai", Reply(None, finish="content_filter"), Completion("", "refused")),
        ("deepseek", Reply("  "), Completion("  ", "empty")),
        ("compatible", Reply("not JSON"), Completion("not JSON")),
        ("anthropic", Reply("{", finish="max_tokens"), Completion("{", "cut-off")),
        ("anthropic", Reply("", finish="refusal"), Completion("", "refused")),
        ("anthropic", Reply("{}", "schema_enforcement_failed"), Completion("{}", "off-schema")),
        ("gemini", Reply(None, "content_filter: OTHER"), Completion("", "refused")),
        ("compatible", Reply("{", "MAX_TOKENS"), Completion("{", "cut-off")),
        ("anthropic", Reply(""), Completion("", "empty")),
    ],
)
def test_a_poor_reply_is_recorded_and_not_retried(
    studio, server, provider, reply, expected, stream
):
    server.answer = reply
    studio.set(provider=provider, stream=stream)
    assert studio.chat("once") == studio.chat("none") == expected
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "bad",
    [
        {"name": " "},
        {"base_url": "localhost:11434"},
        {"base_url": "http://h:port/v1"},
        {"base_url": f"https://me:{KEY}@h/v1"},
        {"base_url": f"https://h/v1?key={KEY}"},
        {"api_key_env": KEY},
        {"temperature": float("nan")},
        {"deadline": 0},
        {"retries": -1},
        {"max_tokens": 0},
        {"extra_body": {"stream": True}},
        {"omit": ["messages"]},
        {"price": {"input": -1, "output": 1}},
        {"provider": "other"},
    ],
)
def test_bad_settings_are_refused_without_quoting_a_key(bad):
    with pytest.raises(msgspec.ValidationError) as caught:
        msgspec.convert({"name": "m"} | bad, Model)
    assert next(iter(bad)) in str(caught.value)
    assert KEY not in str(caught.value)


def test_a_model_built_in_code_raises_our_own_error():
    with pytest.raises(TdrsError, match="base_url"):
        Model(name="m", base_url="ftp://h")
