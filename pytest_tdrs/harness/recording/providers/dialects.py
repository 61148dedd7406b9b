"""Each provider's dialect.

Users' paid recordings hold these bodies. Before one changes, `chat_bodies` must keep the old form.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from pytest_tdrs.harness.recording.exchange import Prompt
from pytest_tdrs.harness.recording.network import host_of
from pytest_tdrs.harness.settings.model import Model, Provider

Json = dict[str, Any]

_HOSTS: dict[str, Provider] = {
    "api.openai.com": "openai",
    "openai.azure.com": "azure",
    "cognitiveservices.azure.com": "azure",
    "services.ai.azure.com": "azure",
    "api.deepseek.com": "deepseek",
    "api.anthropic.com": "anthropic",
    "generativelanguage.googleapis.com": "gemini",
}
THINKING_ROOM = 8192
"""Tokens added to an arm's ceiling for a model that may think, since thinking counts against it."""
# Models that take the full request, and then do not think. Do not add to these lists: any other
# model is sent only what it needs, which is right for one that does not exist yet.
_OLDER_GPT = (
    r"(ft:)?(chat)?gpt-[34].*|gpt-5-chat(-latest)?"
    r"|gpt-(5(-mini|-nano)?|5\.[1-6]|5\.4-(mini|nano)|5\.6-(sol|terra|luna)|6-(sol|luna)|6\.1-terra)"
    r"(-\d{4}-\d\d-\d\d)?"
)
_OLDER: dict[Provider, str] = {
    "compatible": r"(?s).*",
    "openai": _OLDER_GPT,
    "azure": _OLDER_GPT,
    "anthropic": r"claude-3-.*|claude-(opus|sonnet|haiku)-4(-[0156])?(-\d{8})?",
    "deepseek": r"deepseek-(chat|flash|v4-(flash|pro))",
}
# These take the full request too, but think even at the least effort.
_OLDER_THINKERS = r"o[134](-mini)?(-\d{4}-\d\d-\d\d)?"
_OPTIONAL = ("temperature", "seed", "reasoning_effort", "thinking")
# OpenAI's reasoning models, with the least effort that each accepts. The first match counts.
_LEAST_EFFORT = {
    r"gpt-5.*-chat": None,
    r"o\d": "low",
    r"gpt-5(-|$)": "minimal",
    r"gpt-[5-9]": "none",
}
_LENGTHS = frozenset({"minLength", "maxLength"})
_BOUNDS = _LENGTHS | {"maxItems", "minimum", "maximum", "uniqueItems"}


def provider_at(url: str | None) -> Provider:
    host = f".{host_of(url)}"
    return next((name for end, name in _HOSTS.items() if host.endswith(f".{end}")), "compatible")


def provider_of(model: Model) -> Provider:
    return model.provider or provider_at(model.base_url)


def call_settings(model: Model) -> dict[str, object]:
    """The settings that shape a request. Like a cassette, they do not depend on the host."""
    names = ("provider", "temperature", "seed", "max_tokens", "extra_body")
    settings = {name: getattr(model, name) for name in names} | {"omit": sorted(model.omit)}
    return {
        name: msgspec.to_builtins(value)
        for name, value in settings.items()
        if value not in (None, {}, [])
    }


def thinking_room(model: Model, provider: Provider) -> int:
    return 0 if model.max_tokens or _is_older(model, provider) else THINKING_ROOM


def _is_older(model: Model, provider: Provider) -> bool:
    return provider in _OLDER and bool(re.fullmatch(_OLDER[provider], model.name))


def chat_body(model: Model, provider: Provider, prompt: Prompt) -> Json:
    ceiling = prompt.max_tokens + thinking_room(model, provider)
    body = _full(model, provider, replace(prompt, max_tokens=ceiling))
    if not (_is_older(model, provider) or re.fullmatch(_OLDER_THINKERS, model.name)):
        body = {field: value for field, value in body.items() if field not in _OPTIONAL}
        body |= _chosen(model, provider)
    whole = _adjusted(model, body)
    if "output_config" in body and isinstance(whole.get("output_config"), dict):
        # Effort goes beside the schema.
        whole["output_config"] = body["output_config"] | whole["output_config"]
    return whole


def chat_bodies(model: Model, provider: Provider, prompt: Prompt) -> Iterator[Json]:
    """The body to send, then the one that release 0.1.0 sent, whose recordings match for ever."""
    yield chat_body(model, provider, prompt)
    if provider != "compatible":
        yield _adjusted(model, _full(model, provider, prompt))


def _full(model: Model, provider: Provider, prompt: Prompt) -> Json:
    if provider == "anthropic":
        return _anthropic_messages(model, prompt)
    return _chat_completion(model, provider, prompt)


def _chosen(model: Model, provider: Provider) -> Json:
    """The sampling settings that are not at their defaults, and so are wanted."""
    names = ("temperature",) if provider in ("anthropic", "deepseek") else ("temperature", "seed")
    plain = Model(name=model.name)
    return {n: getattr(model, n) for n in names if getattr(model, n) != getattr(plain, n)}


def texts_a_call(provider: Provider) -> int:
    return 100 if provider == "gemini" else 128


def embed_body(model: Model, provider: Provider, texts: Sequence[str]) -> Json:
    """For as many of the texts as one call takes."""
    batch = list(texts[: texts_a_call(provider)])
    return _adjusted(model, {"input": batch, "encoding_format": "base64"})


def _adjusted(model: Model, body: Json) -> Json:
    whole = {"model": model.name} | body | msgspec.to_builtins(model.extra_body)
    return {field: value for field, value in whole.items() if field not in model.omit}


def _chat_completion(model: Model, provider: Provider, prompt: Prompt) -> Json:
    hosted = provider in ("openai", "azure")
    body: Json = {
        "messages": [
            {"role": "system", "content": prompt.stable},
            {"role": "user", "content": prompt.varying},
        ],
        "max_completion_tokens" if hosted else "max_tokens": model.max_tokens or prompt.max_tokens,
    }
    if hosted and (effort := _least_effort(model.name)):
        body["reasoning_effort"] = effort
    else:
        body["temperature"] = model.temperature
    if provider == "deepseek":
        return body | {"thinking": {"type": "disabled"}, "response_format": {"type": "json_object"}}
    schema = prompt.schema if provider == "compatible" else _narrowed(prompt.schema, _LENGTHS)
    strict = {"name": "answer", "strict": True, "schema": schema}
    return body | {
        "seed": model.seed,
        "response_format": {"type": "json_schema", "json_schema": strict},
    }


def _least_effort(name: str) -> str | None:
    return next((effort for start, effort in _LEAST_EFFORT.items() if re.match(start, name)), None)


def _anthropic_messages(model: Model, prompt: Prompt) -> Json:
    schema = _narrowed(prompt.schema, _BOUNDS)
    return {
        "system": [{"type": "text", "text": prompt.stable, "cache_control": {"type": "ephemeral"}}],
        "messages": [{"role": "user", "content": prompt.varying}],
        "max_tokens": model.max_tokens or prompt.max_tokens,
        "temperature": model.temperature,
        "thinking": {"type": "disabled"},
        "output_config": {"format": {"type": "json_schema", "schema": schema}},
    }


def _narrowed(schema: Any, unsupported: frozenset[str]) -> Any:
    """A schema without the keywords that a provider rejects, and with `anyOf` for type lists."""
    if isinstance(schema, list):
        return [_narrowed(option, unsupported) for option in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {word: value for word, value in schema.items() if word not in unsupported}
    for word in kept.keys() & {"items", "anyOf", "allOf", "oneOf"}:
        kept[word] = _narrowed(kept[word], unsupported)
    for word in kept.keys() & {"properties", "$defs"}:
        kept[word] = {name: _narrowed(inner, unsupported) for name, inner in kept[word].items()}
    if not isinstance(kinds := kept.get("type"), list):
        return kept
    if "enum" in kept:
        kept["enum"] = [value for value in kept["enum"] if value is not None]
    return {"anyOf": [{"type": k} if k == "null" else kept | {"type": k} for k in kinds]}


def endpoint(base_url: str, provider: Provider, body: Json) -> str:
    parts = urlsplit(base_url)
    path = parts.path.rstrip("/")
    if "messages" not in body:
        path += "/embeddings"
    elif provider == "anthropic":
        path = path.removesuffix("/v1") + "/v1/messages"
    else:
        path += "/chat/completions"
    return parts._replace(path=path, fragment="").geturl()


def streamed(provider: Provider, body: Json) -> Json:
    usage = {} if provider == "anthropic" else {"stream_options": {"include_usage": True}}
    return body | {"stream": True} | usage


def headers(provider: Provider, key: str | None) -> dict[str, str]:
    sent = {"content-type": "application/json"}
    if provider == "anthropic":
        sent["anthropic-version"] = "2023-06-01"
    if key:
        name = {"anthropic": "x-api-key", "azure": "api-key"}.get(provider, "authorization")
        sent[name] = f"Bearer {key}" if name == "authorization" else key
    return sent
