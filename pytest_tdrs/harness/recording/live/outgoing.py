"""One request on its way out, and what came back, whoever built or carries it."""

import re
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Self
from urllib.parse import unquote

from msgspec import Struct
from msgspec.structs import replace

from pytest_tdrs.harness.recording.bodies import MAX_REPLY, dig, parsed
from pytest_tdrs.harness.recording.cassettes.cassette import Request
from pytest_tdrs.harness.recording.network import host_of
from pytest_tdrs.harness.recording.providers.replies import TokenCounts
from pytest_tdrs.harness.recording.spend import prices, tokens
from pytest_tdrs.harness.settings.model import Model, Provider

SENDER = "tdrs-call"
"""The name of each thread in which we send a request."""
_CEILINGS = (
    "max_tokens",
    "max_completion_tokens",
    "max_output_tokens",
    "generationConfig.maxOutputTokens",
    "generation_config.max_output_tokens",
    "options.num_predict",
    "inferenceConfig.maxTokens",
    "inferenceConfig.max_new_tokens",
    "max_gen_len",
)
_CHOICES = ("n", "generationConfig.candidateCount")
_EMBEDS = re.compile(r"(/embed(dings)?|:(batchE|e)mbedContents?)$")
# Gemini and Bedrock name the model in the path.
_NAMED_IN_PATH = re.compile(r"/models/([^/:]+):\w+$|/model/([^/]+)/(?:converse|invoke)[\w-]*$")
_ASSUMED_CEILING = 4096


class Origin(Struct, frozen=True):
    """Whose call it is."""

    arm: str
    request: str
    variant: str | None
    account: str
    is_repeat: bool = False
    """The pack is being asked again, to see whether the reply changes."""


class Outgoing(Struct, frozen=True, kw_only=True):
    """It holds no key, so it is safe in any frame."""

    request: Request
    model: Model
    provider: Provider | None
    """None when a user's arm built the request."""
    prompt: str = ""
    """The text that the server must read whole, where that is known."""

    @property
    def ceiling(self) -> int:
        body = parsed(self.request.body)
        if not self.request.body or _EMBEDS.search(self.address):
            return 0

        def most(fields: Iterable[str], default: int) -> int:
            stated = (dig(body, *field.split(".")) for field in fields)
            return max((n for n in stated if isinstance(n, int) and n > 0), default=default)

        return most(_CEILINGS, _ASSUMED_CEILING) * most(_CHOICES, 1)

    @property
    def host(self) -> str | None:
        return host_of(self.request.uri)

    @property
    def address(self) -> str:
        return self.request.uri.partition("?")[0]

    @property
    def model_name(self) -> str:
        found = _NAMED_IN_PATH.search(self.address)
        return unquote(found[1] or found[2]) if found else self.model.name

    def priced_by(self, models: Iterable[Model]) -> Self:
        """At the settings' price for its model: of several, this host's, or else the dearest."""
        named = [model for model in models if model.name == self.model_name and model.price]
        here = [model for model in named if host_of(model.base_url) == self.host]
        rates = [model.price for model in here or named if model.price]
        price = max(rates, key=lambda rate: rate.input + rate.output, default=None)
        return replace(self, model=replace(self.model, price=price))

    def cost(self, usage: TokenCounts) -> float | None:
        return prices.cost(usage, self.model_name, self.request.uri, self.model.price)

    def worst_cost(self) -> float | None:
        return self.cost(TokenCounts(tokens.at_most(self.request.body), 0, self.ceiling))


class Incoming(Struct, frozen=True):
    status: int
    headers: Mapping[str, str]
    body: bytes


class Oversized(Exception):
    """The reply passed the limit on its size."""


class Overdue(Exception):
    """The attempt passed its deadline."""


Limit = Callable[[bytes], bytes]
"""Passes each piece of a reply through, and raises once it is too long or too late."""
Send = Callable[[Limit], Incoming]


def limiter(seconds: float) -> Limit:
    size, until = 0, time.monotonic() + seconds

    def limit(piece: bytes) -> bytes:
        nonlocal size
        size += len(piece)
        if size > MAX_REPLY:
            raise Oversized
        if time.monotonic() > until:
            raise Overdue
        return piece

    return limit


def received(status: int, headers: Mapping[str, str], pieces: Iterable[bytes]) -> Incoming:
    return Incoming(status, {k.lower(): v for k, v in headers.items()}, b"".join(pieces))
