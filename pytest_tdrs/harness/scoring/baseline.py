"""A baseline: what was last accepted for one arm, model and corpus folder."""

from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from pytest_tdrs import files, strict_json
from pytest_tdrs.harness.scoring.graders import Cells
from pytest_tdrs.harness.scoring.trials import TrialState
from pytest_tdrs.trust.standard import terms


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

    def __post_init__(self) -> None:
        if unknown := {*self.wrong, *self.undetermined}.difference(terms.FIELDS):
            raise ValueError(f"{min(unknown)} is not a graded field")
        if both := {*self.wrong} & {*self.undetermined}:
            raise ValueError(f"{min(both)} is both wrong and undetermined")

    @property
    def cells(self) -> Cells:
        cells: Cells = dict.fromkeys(terms.FIELDS, "right")
        cells.update(dict.fromkeys(self.wrong, "wrong"))
        cells.update(dict.fromkeys(self.undetermined, "undetermined"))
        return cells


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


def load_baseline(path: Path) -> Baseline | None:
    if not path.exists():
        return None
    return parse_baseline(files.read_text(path, limit=100 * files.MEGABYTE), files.shown(path))


def parse_baseline(text: str, where: str) -> Baseline:
    advice = "Restore it from version control, or delete it and run `pytest --tdrs-accept`."
    return strict_json.load_stored(text, Baseline, "baseline", where=where, advice=advice)


def baseline_text(baseline: Baseline) -> bytes:
    return msgspec.json.format(msgspec.json.encode(baseline), indent=1) + b"\n"
