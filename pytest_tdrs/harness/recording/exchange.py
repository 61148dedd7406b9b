"""What goes to a model, what comes back, and what the call cost."""

from typing import Any, Literal

from msgspec import Struct, field

Failure = Literal["cut-off", "refused", "empty", "off-schema"]


class Prompt(Struct, frozen=True, kw_only=True):
    stable: str
    """The part that is the same for every pack. It goes first, so that servers can cache it."""
    varying: str
    schema: dict[str, Any]
    max_tokens: int


class Completion(Struct, frozen=True):
    text: str
    failure: Failure | None = None


class Call(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One exchange, as recorded. None means that the server did not say, or no price is known."""

    served_model: str | None = None
    local: bool
    """Whether it stayed on the machine that recorded it."""
    input_tokens: int | None = None
    cached_tokens: int | None = None
    output_tokens: int | None = None
    seconds: float
    cost: float | None = None
    recorded_at: str
    cut_off: bool = False
    """The reply stopped at the output ceiling, or was stopped as a runaway."""
    live: bool = False
    """Made by this run, not replayed."""
    borrowed: bool = field(default=False, name="reused")
    """Made for a member arm, from whose cassette a combinator takes it."""
