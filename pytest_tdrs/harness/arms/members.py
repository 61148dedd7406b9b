"""What the arms that consult other arms share."""

from collections.abc import Collection, Iterable, Mapping

import msgspec

from pytest_tdrs.harness.answers.envelope import free_text
from pytest_tdrs.harness.arm import Reply, Step
from pytest_tdrs.harness.reading import UNDETERMINED, Reading, value_in_words


def ballot_step(who: str, reading: Reading, fields: Iterable[str]) -> Step:
    marks = {field: value_in_words(reading[field]) for field in fields}
    return Step(who, " | ".join(marks.values()), marks)


def as_answer(
    reading: Reading, fields: Iterable[str], without: Collection[str] = ()
) -> dict[str, object]:
    kept = {f: UNDETERMINED if f in without else msgspec.to_builtins(reading[f]) for f in fields}
    return {"request": reading.request, **kept}


def objected_to(
    reading: Reading, fields: Iterable[str], ruled_out: Mapping[str, str]
) -> dict[str, str]:
    """Why each field cannot stand: it is undetermined, or the pack rules it out."""
    found = {**ruled_out, **{name: cause.kind for name, cause in reading.causes.items()}}
    return {name: found[name] for name in fields if name in found}


def in_words(objected: Mapping[str, str]) -> str:
    """Objections on one line, with each reason once."""
    by_reason: dict[str, list[str]] = {}
    for field, why in objected.items():
        by_reason.setdefault(why, []).append(field)
    return "; ".join(f"{', '.join(fields)}: {why}" for why, fields in by_reason.items())


def written_in(replies: Iterable[Reply]) -> tuple[str, ...]:
    """All that members wrote. Text that was outvoted or replaced still goes to the cap sweep."""
    texts = (text for reply in replies for text in (*free_text(reply.answer), *reply.model_text))
    return tuple(dict.fromkeys(texts))
