"""A run's cassettes: where each lives, and the mode and limits that all of them share."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from pytest_tdrs.files import safe_name
from pytest_tdrs.harness.recording.cassettes.cache import Cache
from pytest_tdrs.harness.recording.keys import Keys
from pytest_tdrs.harness.recording.live.outgoing import Origin, Outgoing
from pytest_tdrs.harness.recording.network import HostRules, Ignored, NetworkBlock, Unrecorded
from pytest_tdrs.harness.recording.providers.replies import TokenCounts
from pytest_tdrs.harness.recording.spend import tokens
from pytest_tdrs.harness.recording.spend.meter import Meter
from pytest_tdrs.harness.settings.model import Model

if TYPE_CHECKING:
    from pytest_tdrs.harness.recording.live.caller import Caller

Mode = Literal["none", "once", "rewrite", "plan"]


class PlannedCall(Struct, frozen=True, kw_only=True):
    arm: str
    model: str
    request: str
    variant: str | None
    reason: Literal["missing", "stale"]
    reused: bool
    """An earlier recording answers it, so it will not be sent."""
    host: str | None
    input_tokens: int
    """An estimate."""
    max_tokens: int
    cost: float | None
    """With nothing cached, and a reply as long as its ceiling. None if no price is known."""


@dataclass(repr=False)  # Its environment holds keys.
class Recorder:
    folder: Path
    _: KW_ONLY
    mode: Mode = "none"
    host_rules: HostRules = field(default_factory=HostRules)
    ignored: Ignored = field(default_factory=Ignored)
    block: NetworkBlock | None = None
    meter: Meter | None = None
    cache: Cache | None = None
    models: tuple[Model, ...] = ()
    """Those of the settings, whose prices apply to the calls that a user's arm makes."""
    environ: Mapping[str, str] = field(default_factory=dict)
    secrets: Callable[[], Keys] = Keys
    """What no cassette may hold, beside the keys that a request is sent with."""
    unrecorded: set[Unrecorded] = field(default_factory=set)
    planned: list[PlannedCall] = field(default_factory=list)

    @property
    def records(self) -> bool:
        return self.mode in ("once", "rewrite")

    def path(self, arm: str, model: Model | None, request: str, variant: str | None = None) -> Path:
        stem = safe_name(request) + ("" if variant is None else f".{safe_name(variant)}")
        served = safe_name(model.name) if model else "own"
        return self.folder.joinpath(safe_name(arm), served, f"{stem}.yaml")

    def close(self) -> None:
        if "caller" in vars(self):
            self.caller.close()

    @cached_property
    def caller(self) -> "Caller":
        from pytest_tdrs.harness.recording.live.caller import Caller

        return Caller(self.meter, self.environ, self.secrets)

    def plan(self, origin: Origin, outgoing: Outgoing, *, stale: bool, reused: bool) -> None:
        estimate = tokens.likely(outgoing.prompt or outgoing.request.body)
        call = PlannedCall(
            arm=origin.arm,
            model=outgoing.model_name,
            request=origin.request,
            variant=origin.variant,
            reason="stale" if stale else "missing",
            reused=reused,
            host=outgoing.host,
            input_tokens=estimate,
            max_tokens=outgoing.ceiling,
            cost=outgoing.cost(TokenCounts(estimate, 0, outgoing.ceiling)),
        )
        self.planned.append(call)
