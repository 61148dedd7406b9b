"""A comparison, in words."""

from collections.abc import Iterator

from pytest_tdrs.harness.reports.text import counted, wrapped
from pytest_tdrs.harness.scoring.baseline import Baseline
from pytest_tdrs.harness.scoring.comparison import Comparison
from pytest_tdrs.harness.scoring.statistics import Paired


def comparison_lines(comparison: Comparison, order: str = "later against earlier") -> Iterator[str]:
    left_out = ", ".join(f"{count} {reason}" for reason, count in comparison.left_out.items())
    rows = {
        "differs": ", ".join(comparison.differences)
        or "nothing in the corpus, key, prompt or model",
        "compared": counted(comparison.used, "pack") + f"; left out: {left_out}" * bool(left_out),
        "whole": f"{order}: {comparison.whole}" if comparison.whole.packs else "",
        "gap": _gap(comparison.whole),
        "cells": _cells(comparison),
        "outage": _outage(comparison),
        "noise": _noise(comparison),
    }
    for heading, words in rows.items():
        yield from wrapped(words, f"  {heading:<10}")
    for move in sorted(comparison.moves, key=lambda move: move.kind):
        noise = " (noise)" * move.noisy
        yield f"  {move.kind:<9} {move.request} {move.field}: {move.was} to {move.now}{noise}"


def newly_accepted_lines(before: Baseline, after: Baseline) -> Iterator[str]:
    """What a baseline newly accepts besides cells."""
    for request, now in after.packs.items():
        was = before.packs.get(request)
        for hit in now.cap_hits:
            if was is None or hit not in was.cap_hits:
                yield from wrapped(f"{request} {hit}", f"  {'cap hit':<10}")
        for variant, state in now.trials.items():
            if state == "moved" and (was is None or was.trials.get(variant) != state):
                yield f"  {'moved':<10}{request} {variant}"


def _gap(whole: Paired) -> str:
    accounts = f", allowing for packs that share an account ({whole.clusters} in all)"
    words = f"{whole.gap}, with its 95% range{accounts * bool(whole.clusters)}"
    return words if whole.interval else ""


def _cells(comparison: Comparison) -> str:
    if not comparison.used:
        return "not measured: no pack can be compared"
    kinds = [move.kind for move in comparison.moves]
    return f"{kinds.count('fixed')} fixed, {kinds.count('broken')} broken"


def _outage(comparison: Comparison) -> str:
    lost = comparison.left_out.get("not measured")
    return f"{counted(lost, 'pack')} not measured, which is neither drift nor noise" if lost else ""


def _noise(comparison: Comparison) -> str:
    if not comparison.repeated:
        return ""
    noisy = sum(move.noisy for move in comparison.moves)
    steady = len(comparison.moves) - noisy
    return (
        f"{noisy} of the moved cells also flip on the same input; {steady} moved steadily (drift)"
    )
