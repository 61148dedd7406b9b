"""Gates: counts that a run must reach. They only add ways to fail."""

import math
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from pytest_tdrs.harness.scoring.statistics import SIGNIFICANCE, Paired
from pytest_tdrs.harness.scoring.tally import Tally
from pytest_tdrs.harness.settings.schema import ArmGates, Counts, Gates

State = Literal["passed", "failed", "not-evaluated"]
COUNTS = Counts.__struct_fields__
_USUAL_MARGIN = "5%"
_WORDS = {"min_cells": "right cells", "min_whole": "whole packs", "max_wrong": "wrong cells"}


class Gate(Struct, frozen=True, kw_only=True):
    arm: str
    """As the gate names it."""
    rule: str
    """One of `COUNTS`, `beat_floor` or `no_worse_than`."""
    threshold: int | str = 0
    """For `no_worse_than`, the margin."""
    rival: str | None = None
    field: str | None = None
    family: str | None = None
    on_command_line: bool = False

    @property
    def title(self) -> str:
        scope = f"fields.{self.field}." if self.field else ""
        scope += f"families.{self.family}." if self.family else ""
        return f"{scope}{self.rule} {self.rival or ''}".rstrip()


class Check(Struct, frozen=True):
    arm: str
    title: str
    state: State
    finding: str

    def __str__(self) -> str:
        return f"{self.arm} {self.title}: {self.finding}".strip()


class GateResult(Struct, frozen=True):
    state: State
    checks: list[Check]


def gates_in(arm: str, table: Gates) -> Iterator[Gate]:
    scopes: list[tuple[Counts, str | None, str | None]] = [(table, None, None)]
    if isinstance(table, ArmGates):
        scopes += [(counts, field, None) for field, counts in table.fields.items()]
        scopes += [(counts, None, family.lower()) for family, counts in table.families.items()]
    for counts, field, family in scopes:
        for rule in COUNTS:
            if (threshold := getattr(counts, rule)) is not None:
                yield Gate(arm=arm, rule=rule, threshold=threshold, field=field, family=family)
    if table.beat_floor:
        yield Gate(arm=arm, rule="beat_floor")
    if rival := table.no_worse_than:
        margin = table.margin or _USUAL_MARGIN
        yield Gate(arm=arm, rule="no_worse_than", threshold=margin, rival=rival)


def check_count(arm: str, gate: Gate, tally: Tally) -> Check:
    actual, out_of = {
        "min_cells": (tally.right, tally.cells),
        "min_whole": (tally.whole, tally.packs),
        "max_wrong": (tally.wrong, tally.cells),
    }[gate.rule]
    bound = required(gate, out_of)
    at_least = gate.rule.startswith("min")
    share = f" ({gate.threshold})" if str(gate.threshold).endswith("%") else ""
    finding = (
        f"{actual} {_WORDS[gate.rule]} of {out_of},"
        f" required {'at least' if at_least else 'at most'} {bound}{share}"
    )
    holds = actual >= bound if at_least else actual <= bound
    return Check(arm, gate.title, "passed" if holds else "failed", finding)


def check_beat_floor(arm: str, gate: Gate, versus: Paired) -> Check:
    finding = f"{versus}; required more whole packs than the floor at p < {SIGNIFICANCE}"
    return Check(arm, gate.title, "passed" if versus.better else "failed", finding)


def check_no_worse(arm: str, gate: Gate, versus: Paired) -> Check:
    """Too few packs to tell is a failure: no evidence of a difference is not evidence of none."""
    if versus.interval is None:
        return Check(arm, gate.title, "failed", versus.finding)
    margin, lowest = margin_of(gate), 100 * versus.interval[0]
    finding = (
        f"{versus.ours} against {versus.theirs} whole packs, a gap in rate of {lowest:+.1f}% at"
        f" the low end of its 95% range; required above {-margin or 0:g}%"
    )
    holds = versus.better or lowest > -margin
    return Check(arm, gate.title, "passed" if holds else "failed", finding)


def margin_of(gate: Gate) -> float:
    """In points of the whole-pack rate."""
    return float(str(gate.threshold).removesuffix("%"))


def required(gate: Gate, out_of: int) -> int:
    """A percentage is rounded in the direction that does not loosen the gate."""
    if not (text := str(gate.threshold)).endswith("%"):
        return int(text)
    from fractions import Fraction

    exact = Fraction(text[:-1]) * out_of / 100
    return math.ceil(exact) if gate.rule.startswith("min") else math.floor(exact)


def verdict(checks: list[Check], *, complete: bool) -> GateResult:
    states = {check.state for check in checks}
    if "failed" in states:
        return GateResult("failed", checks)
    return GateResult("passed" if complete and "passed" in states else "not-evaluated", checks)
