"""What `[tool.tdrs]` may hold. docs/reference/options.md describes each setting."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pytest_tdrs.harness.settings.model import Model

Count = Annotated[int, Meta(ge=0)]
Amount = Annotated[float, Meta(ge=0, le=1e9)]
Threshold = Count | Annotated[str, Meta(pattern=r"^([0-9]{1,9}|100%|[0-9]{1,2}(\.[0-9]+)?%)\Z")]
Percentage = Annotated[str, Meta(pattern=r"^[0-9]{1,2}(\.[0-9]+)?%\Z")]
Split = Literal["tune", "measure"]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Counts(_Table, frozen=True):
    min_cells: Threshold | None = None
    min_whole: Threshold | None = None
    max_wrong: Threshold | None = None


class Gates(Counts, frozen=True):
    beat_floor: bool = False
    no_worse_than: Annotated[str, Meta(min_length=1)] | None = None
    margin: Percentage | None = None

    def __post_init__(self) -> None:
        if self.margin and not self.no_worse_than:
            raise ValueError("a margin needs no_worse_than beside it")


class ArmGates(Gates, frozen=True):
    fields: dict[str, Counts] = {}
    families: dict[str, Counts] = {}


class ArmSettings(_Table, frozen=True):
    call: str | None = None
    answers: Path | None = None
    kind: str | None = None
    model: str | None = None
    prompt: Path | None = None
    members: tuple[str, ...] = ()
    max_cost: Amount | None = None
    questions: Literal["singly", "form"] | None = None


class Settings(Gates, frozen=True):
    task: str = "pytest_tdrs.trust.task:from_settings"
    fields: tuple[str, ...] = ()
    corpus: Path | None = None
    cassettes: Path = Path("cassettes")
    snapshots: Path = Path("snapshots")
    rulebook: Path | None = None
    standard: str | None = None
    prompt: Path | None = None

    arms: tuple[str, ...] = ()
    arm: dict[str, ArmSettings] = {}
    model: str | None = None
    models: dict[str, Model] = {}

    gates: dict[str, ArmGates] = {}
    strict: bool = False
    counts_only: bool = False

    per_pack: bool = False
    split: Split | None = None
    attack: bool = False
    attacks: dict[str, Annotated[str, Meta(pattern=r"\S")]] = {}
    invariance: bool = False
    repeat: Annotated[int, Meta(ge=1, le=100)] = 1

    detail: bool = False
    json: Path | None = None
    csv: Path | None = None
    html: Path | None = None
    markdown: Path | None = None
    weights: dict[str, Amount] = {}
    project_prices: tuple[str, ...] = ()

    budget: Amount | None = None
    max_calls: Count | None = None
    concurrency: Annotated[int, Meta(ge=1, le=64)] | None = None
    ignore_hosts: tuple[str, ...] = ()
    ignore_localhost: bool = False
    filter_post_data_parameters: tuple[str, ...] = ()
    filter_query_parameters: tuple[str, ...] = ()
    allowed_hosts: tuple[str, ...] | None = None
    local_only_accounts: tuple[str, ...] = ()
    confidential: bool = False
