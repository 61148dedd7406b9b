"""A baseline: what was last accepted for one arm, model and corpus folder."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from pytest_tdrs import files, strict_json
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.reading import Cells
from pytest_tdrs.harness.scoring.trials import TrialState
from pytest_tdrs.harness.task import Task


class Guards(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What must be equal, or be said to differ, before two results are compared."""

    corpus: str
    key: str
    rulebook: str
    graders: int
    prompt: str | None
    model: str | None
    call_settings: dict[str, Any]
    served_models: tuple[str, ...]


class Accepted(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    text: str
    label: str
    wrong: tuple[str, ...] = ()
    undetermined: tuple[str, ...] = ()
    cap_hits: tuple[str, ...] = ()
    trials: dict[str, TrialState] = {}
    cluster: str | None = None
    """If it shares its account, the first pack that has it."""

    def __post_init__(self) -> None:
        if both := {*self.wrong} & {*self.undetermined}:
            raise ValueError(f"{min(both)} is both wrong and undetermined")

    @property
    def whole(self) -> bool:
        return not (self.wrong or self.undetermined)

    def cells(self, fields: Iterable[str]) -> Cells:
        amiss: Cells = dict.fromkeys(self.wrong, "wrong")
        amiss |= dict.fromkeys(self.undetermined, "undetermined")
        return {field: amiss.get(field, "right") for field in fields}


class Baseline(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: Literal[1] = 1
    arm: str
    guards: Guards
    packs: dict[str, Accepted]

    def novelty(self, request: str, text: str, label: str) -> str | None:
        """How a pack with these digests differs from the one accepted, if it does."""
        if (accepted := self.packs.get(request)) is None:
            return "new"
        if accepted.text != text:
            return "changed"
        return "relabelled" if accepted.label != label else None


def load_baseline(path: Path, task: Task[Any]) -> Baseline | None:
    if not path.exists():
        return None
    text = files.read_text(path, limit=100 * files.MEGABYTE)
    return parse_baseline(text, files.shown(path), task)


def parse_baseline(text: str, where: str, task: Task[Any]) -> Baseline:
    advice = "Restore it from version control, or delete it and run:"
    try:
        baseline = strict_json.load_stored(text, Baseline, "baseline", where=where, advice=advice)
        named = {f for pack in baseline.packs.values() for f in (*pack.wrong, *pack.undetermined)}
        # Under other rules, it may name a field that has since been dropped.
        if baseline.guards.rulebook == task.rules and (unknown := named.difference(task.names)):
            what = f"not a readable baseline: {min(unknown)} is not a graded field"
            raise TdrsError(what, where=where, advice=advice)
    except TdrsError as error:
        raise error.then("pytest --tdrs-accept") if error.advice == advice else error from None
    return baseline


def baseline_text(baseline: Baseline) -> bytes:
    return msgspec.json.format(msgspec.json.encode(baseline), indent=1) + b"\n"
