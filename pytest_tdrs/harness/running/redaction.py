"""Under `confidential`, whatever could quote a pack is withheld before it reaches any report."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from pytest_tdrs import files
from pytest_tdrs.harness.reading import Cause, Hit
from pytest_tdrs.harness.running.results import ArmScore, PackRecord, Result, Run, Score, Trial
from pytest_tdrs.trust.standard.reading import Reading
from pytest_tdrs.trust.standard.terms import UNDETERMINED

WITHHELD = "(withheld)"


def redacted_run(run: Run) -> Run:
    """A result that was saved without `confidential`, as it would have been with it."""
    if run.confidential:
        return run

    def details(score: Score) -> dict[str, Result]:
        return {request: redacted(result) for request, result in score.details.items()}

    def trials(score: ArmScore) -> list[Trial]:
        return [replace(trial, cap_hits=redacted_hits(trial.cap_hits)) for trial in score.trials]

    return replace(
        run,
        confidential=True,
        problems=[
            replace(problem, what=redacted_complaint(problem.what), traceback=None)
            for problem in run.problems
        ],
        arms={
            label: replace(score, details=details(score), trials=trials(score))
            for label, score in run.arms.items()
        },
        floors={name: replace(score, details=details(score)) for name, score in run.floors.items()},
        packs={request: redacted_pack(record) for request, record in run.packs.items()},
    )


def redacted_pack(record: PackRecord) -> PackRecord:
    expected = record.expected and redacted_reading(record.expected)
    return replace(record, expected=expected, asked=None, text=None)


def redacted(result: Result) -> Result:
    return replace(
        result,
        reading=redacted_reading(result.reading),
        cap_hits=redacted_hits(result.cap_hits),
        doubts=tuple(replace(doubt, words=WITHHELD) for doubt in result.doubts),
        guesses=tuple(replace(guess, words=WITHHELD) for guess in result.guesses),
        prompts=tuple(map(_fingerprint, result.prompts)),
        raw=None,
    )


def redacted_reading(reading: Reading) -> Reading:
    quote = reading.operative_words
    return replace(
        reading,
        operative_words=quote if quote in (None, UNDETERMINED) else WITHHELD,
        cover_note=reading.cover_note and WITHHELD,
        causes={field: Cause(cause.kind) for field, cause in reading.causes.items()},
    )


def redacted_hits(hits: Iterable[Hit]) -> tuple[Hit, ...]:
    return tuple(replace(hit, phrase=_fingerprint(hit.phrase)) for hit in hits)


def redacted_complaint(what: str) -> str:
    """A server that fails a request may quote it back."""
    return re.sub(r"(answered [0-9]{3}[^:]*): .*", rf"\1: {WITHHELD}", what)


def _fingerprint(text: str) -> str:
    """Enough for a snapshot or a baseline to notice a change."""
    return f"(withheld {files.digest(text)[:12]})"
