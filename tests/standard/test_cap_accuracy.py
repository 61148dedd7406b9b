"""Shows counts and never a note, so that running it does not spoil the held-out set."""

import json
from pathlib import Path

from pytest_tdrs.trust.cap import accuracy as cap_accuracy
from pytest_tdrs.trust.cap.sweep import sweep
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook

NOTES = Path(__file__).parents[1] / "data" / "cover_notes"


def rows(name):
    return [json.loads(line) for line in (NOTES / name).read_text(encoding="utf-8").splitlines()]


def fired(*, breaching):
    notes = [row["note"] for row in rows("held_out.jsonl") if bool(row["family"]) == breaching]
    return sum(bool(sweep([note], None, shipped_rulebook())) for note in notes), len(notes)


def test_the_published_figures_are_the_measured_ones():
    assert fired(breaching=True) == (cap_accuracy.CAUGHT, cap_accuracy.BREACHES)
    assert fired(breaching=False) == (cap_accuracy.FALSE_ALARMS, cap_accuracy.CLEAN_NOTES)


def test_no_held_out_note_was_tuned_on():
    held_out, tuning = ({row["note"] for row in rows(f"{n}.jsonl")} for n in ("held_out", "tuning"))
    overlap = len(held_out & tuning)
    assert overlap == 0
