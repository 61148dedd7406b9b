"""One model: where it is served, and how it is called."""

import math
import re
from typing import Any, Literal
from urllib.parse import parse_qs, urlsplit

from msgspec import Struct

from pytest_tdrs.errors import TdrsError

Provider = Literal["compatible", "openai", "azure", "deepseek", "anthropic", "gemini"]
NEEDED_FIELDS = ("model", "messages", "system", "input", "stream", "stream_options")


class BadModel(TdrsError, ValueError):
    """A ValueError too, so that msgspec adds the setting's path. It never quotes a value."""


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise BadModel(rule)


class Price(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """US dollars for a million tokens."""

    input: float
    output: float
    cached_input: float | None = None

    def __post_init__(self) -> None:
        rates = (self.input, self.output, self.cached_input or 0)
        _require(all(0 <= rate < math.inf for rate in rates), "a price must be 0 or more")


class Model(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    base_url: str | None = None
    api_key_env: str | None = None
    provider: Provider | None = None
    """Inferred from the host when not set."""
    price: Price | None = None
    temperature: float = 0.0
    seed: int = 2026
    max_tokens: int | None = None
    """Replaces the arm's own output ceiling."""
    extra_body: dict[str, Any] = {}
    omit: tuple[str, ...] = ()
    """Fields of the request body that this server rejects."""
    context_tokens: int | None = None
    stream: bool = False
    deadline: float = 600.0
    """Seconds for one attempt, from connecting to the last byte."""
    retries: int = 3
    allow_http: bool = False

    def __post_init__(self) -> None:
        _require(self.name.strip(), "the model's name is empty")
        if self.base_url is not None:
            _check_url(self.base_url)
        _require(
            self.api_key_env is None or re.fullmatch(r"[A-Za-z_]\w*", self.api_key_env),
            "api_key_env must be the name of an environment variable, not the key itself",
        )
        _require(0 <= self.temperature <= 2, "temperature must be from 0 to 2")
        _require(0 < self.deadline <= 86_400, "deadline must be over 0 and at most 86400 seconds")
        _require(0 <= self.retries <= 20, "retries must be from 0 to 20")
        for setting in ("max_tokens", "context_tokens"):
            tokens = getattr(self, setting)
            _require(tokens is None or tokens > 0, f"{setting} must be 1 or more")
        for field in (*self.extra_body, *self.omit):
            _require(field not in NEEDED_FIELDS, f"extra_body and omit cannot change `{field}`")

    def __hash__(self) -> int:
        return hash((self.name, self.base_url))


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    _require(
        usable and not re.search(r"[\s\\]", url),
        "base_url must be an http or https address, such as http://127.0.0.1:11434/v1",
    )
    _require(
        "@" not in parts.netloc and set(parse_qs(parts.query)) <= {"api-version"},
        "base_url may hold no password, and no query but api-version: give a key by api_key_env",
    )
