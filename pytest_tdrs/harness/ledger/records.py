"""What a record may hold, in format 1. Nothing here may change without a new format."""

import unicodedata
from datetime import date
from typing import Annotated, Any, Final, Literal

import msgspec
import rfc8785
from msgspec import Meta, Struct

from pytest_tdrs.errors import TdrsError

Digest = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
Text = Annotated[str, Meta(pattern=r"\S")]
Count = Annotated[int, Meta(ge=0)]
InProject = Annotated[str, Meta(pattern=r"^(?![/\\]|\w:|(.*[/\\])?\.\.([/\\]|\Z))[^\0\n]+\Z")]
Files = dict[InProject, Digest]
"""The SHA-256 of each file's text, with LF line endings, by its path from the project's root."""
GateState = Literal["passed", "failed", "not-evaluated"]
Overridable = Literal["arms", "budget", "max_calls", "allowed_hosts"]


class _Sealed(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class ArmGuards(_Sealed, frozen=True):
    kind: str
    model: str | None
    prompt: Digest | None
    setup: Digest
    """Of its members and call settings, which could hold a secret."""


class StoredGuards(_Sealed, frozen=True):
    corpus: Digest
    key: Digest
    rulebook: Digest
    graders: int
    arms: dict[str, ArmGuards]


class StoredGate(_Sealed, frozen=True):
    """One gate of one arm."""

    rule: Literal["min_cells", "min_whole", "max_wrong", "beat_floor"]
    threshold: Count | Annotated[str, Meta(pattern=r"^[0-9]+(\.[0-9]+)?%?\Z")]
    field: str | None = None
    family: str | None = None


class Limits(_Sealed, frozen=True):
    budget: float | None
    max_calls: Count | None
    allowed_hosts: tuple[str, ...]
    prices: Digest
    """Of the prices in the settings, by which the budget is spent."""


class PlanRecord(_Sealed, frozen=True, tag="plan", tag_field="kind"):
    operator: Text
    guards: StoredGuards
    files: Files
    gates: dict[str, tuple[StoredGate, ...]]
    limits: Limits
    overridden: tuple[Overridable, ...]
    """What the command line gave. The rest came from the settings."""


class StoredTally(Struct, frozen=True, forbid_unknown_fields=True):
    packs: Count
    whole: Count
    right: Count
    wrong: Count
    undetermined: Count
    not_measured: Count


class ArmRun(_Sealed, frozen=True):
    figure: StoredTally
    cells: dict[str, Annotated[str, Meta(pattern=r"^[rwu]+\Z")]]
    """For each request, a letter for each of the run's `fields`: right, wrong or undetermined."""
    served_models: tuple[str, ...]
    recordings: Count
    older_than_plan: Count

    def __post_init__(self) -> None:
        figure, rows = self.figure, list(self.cells.values())
        whole, letters = sum(set(row) == {"r"} for row in rows), "".join(rows)
        counted = (whole, letters.count("r"), letters.count("w"), letters.count("u"))
        if counted != (figure.whole, figure.right, figure.wrong, figure.undetermined):
            raise ValueError("the figure is not the sum of the cells")


class RunRecord(_Sealed, frozen=True, tag="run", tag_field="kind"):
    plan: Digest
    gate: GateState
    fields: tuple[str, ...]
    arms: dict[str, ArmRun]
    cassettes: Files
    errors: tuple[str, ...]
    """Their kinds alone, since a message could quote a pack or a path."""
    live_calls: Count
    spent: Annotated[float, Meta(ge=0)]

    @property
    def complete(self) -> bool:
        return not self.errors and not any(arm.figure.not_measured for arm in self.arms.values())


class Adoption(_Sealed, frozen=True, tag="adoption", tag_field="kind"):
    run: Digest
    operator: Text
    reason: Text
    until: date


class Retirement(_Sealed, frozen=True, tag="retirement", tag_field="kind"):
    run: Digest
    operator: Text
    reason: Text


Body = PlanRecord | RunRecord | Adoption | Retirement


class Provenance(_Sealed, frozen=True):
    time: Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ\Z")]
    commit: Annotated[str, Meta(pattern=r"^[0-9a-f]{40,64}\Z")] | None
    uncommitted: bool | None
    """Whether the project had changes beyond that commit."""
    version: str
    code: Digest
    """Of the tool's source, which can change while its version does not."""
    python: str


class LedgerRecord(_Sealed, frozen=True):
    format: Literal[1]
    canonical: Literal["NFC+RFC8785"]
    number: int
    previous: Digest | None
    signer: Annotated[str, Meta(pattern=r"^MCowBQYDK2VwAyEA[A-Za-z0-9+/]{43}=\Z")] | None
    """An Ed25519 public key, as the middle line of its PEM file. None says: unsigned."""
    time_authority: str | None
    provenance: Provenance
    body: Body

    @property
    def id(self) -> str:
        return f"{self.number:04}-{self.body.__struct_config__.tag}"


METHOD: Final = "NFC+RFC8785"


def canonical(value: object) -> bytes:
    try:
        return rfc8785.dumps(composed(msgspec.to_builtins(value)))
    except ValueError as error:
        raise TdrsError(f"this has no canonical form: {error}") from None


def composed(value: Any) -> Any:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value)
    if isinstance(value, list | tuple):
        return [composed(item) for item in value]
    if isinstance(value, dict):
        members = {composed(name): composed(item) for name, item in value.items()}
        if len(members) < len(value):
            raise ValueError("two names differ only in how their accents are encoded")
        return members
    return value
