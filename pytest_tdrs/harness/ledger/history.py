"""The sealed runs, grouped by their guards. It regrades nothing."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from msgspec import Struct

from pytest_tdrs.harness.ledger.chain import PUBLIC_KEY, Chain, Entry
from pytest_tdrs.harness.ledger.records import GateState, RunRecord, StoredGuards, StoredTally


class Adopted(Struct, frozen=True):
    operator: str
    reason: str
    until: str
    """The last day, in UTC, as in 2027-06-30."""
    state: Literal["in force", "expired", "withdrawn"]
    """Retiring a run withdraws its adoption."""


class Change(Struct, frozen=True):
    whole: int
    right: int


class SealedRun(Struct, frozen=True, kw_only=True):
    id: str
    plan: str
    time: str
    signed: bool
    gate: GateState
    complete: bool
    older_than_plan: bool
    """Whether any recording was made before the plan was sealed."""
    arms: dict[str, StoredTally]
    cells: dict[str, dict[str, str]]
    """For each arm, as its record has them."""
    changes: dict[str, Change]
    """For each arm, since the group's last complete, unretired run. Empty if there is none."""
    retired: str | None
    """The reason."""
    adoption: Adopted | None


class Group(Struct, frozen=True):
    guards: StoredGuards
    served_models: dict[str, tuple[str, ...]]
    """For each arm. A guard too, but one that no plan can know."""
    runs: list[SealedRun]


def read_history(folder: Path) -> list[Group]:
    """`folder` is `<snapshots>/ledger`. Oldest first. Raises `TdrsError` if it is broken."""
    chain = Chain(folder)
    if (folder / PUBLIC_KEY).exists() or any(entry.record.signer for entry in chain.entries):
        from pytest_tdrs.harness.ledger import signatures  # cryptography is slow to load.

        signatures.check_signatures(chain)
    groups: list[Group] = []
    for run in chain.all(RunRecord):
        guards = chain.plan_of(run).body.guards
        served = {label: arm.served_models for label, arm in run.body.arms.items()}
        group = next((g for g in groups if (g.guards, g.served_models) == (guards, served)), None)
        if group is None:
            groups.append(group := Group(guards, served, []))
        group.runs.append(sealed_run(chain, run, group.runs))
    return groups


def sealed_run(chain: Chain, run: Entry[RunRecord], earlier: list[SealedRun]) -> SealedRun:
    """`earlier` are the runs before it under the same guards."""
    retirement = chain.retirement_of(run)
    figures = {label: arm.figure for label, arm in run.body.arms.items()}
    standing = [other for other in earlier if other.complete and not other.retired]
    before = standing[-1].arms if standing and run.body.complete and not retirement else {}
    return SealedRun(
        id=run.id,
        plan=chain.plan_of(run).id,
        time=run.record.provenance.time,
        signed=run.record.signer is not None,
        gate=run.body.gate,
        complete=run.body.complete,
        older_than_plan=any(arm.older_than_plan for arm in run.body.arms.values()),
        arms=figures,
        cells={label: arm.cells for label, arm in run.body.arms.items()},
        changes={
            label: Change(figures[label].whole - old.whole, figures[label].right - old.right)
            for label, old in before.items()
        },
        retired=retirement.body.reason if retirement else None,
        adoption=_adopted(chain, run),
    )


def _adopted(chain: Chain, run: Entry[RunRecord]) -> Adopted | None:
    if (entry := chain.adoption_of(run)) is None:
        return None
    adoption = entry.body
    expired = adoption.until < datetime.now(UTC).date()
    return Adopted(
        adoption.operator,
        adoption.reason,
        adoption.until.isoformat(),
        "withdrawn" if chain.retirement_of(run) else "expired" if expired else "in force",
    )
