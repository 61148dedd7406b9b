"""What reports say of a TDRS pack and of its terms."""

from collections.abc import Iterator
from functools import partial

from pytest_tdrs.harness.pack import Outline, PackRecord, Passage, Section
from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.harness.task_parts import Explainer, Mark, Wording
from pytest_tdrs.trust import misses
from pytest_tdrs.trust.cap import accuracy
from pytest_tdrs.trust.rereading import condition_words
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.conditions import Condition
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook

_VALUES = {
    terms.UNDETERMINED: "undetermined",
    terms.OBLIGATION: "must (obligation)",
    terms.DISCRETION: "may (discretion)",
    terms.ASCERTAINABLE: "stated purposes (ascertainable)",
    terms.SOLE_DISCRETION: "sole discretion",
    terms.PURPOSE_IMPLIED: "implied by the trust's purpose",
    terms.OPEN_PURPOSE: "open purposes",
    terms.NO_STANDARD: "no standard stated",
    terms.WITHIN: "within the stated words",
    terms.OUTSIDE: "outside the stated words",
    terms.NOT_APPLICABLE: "not applicable",
    terms.TERMS_STATED: "terms stated",
    terms.SILENT: "instrument silent",
    terms.NO_CONDITIONS: "no conditions stated",
    terms.EVIDENCED: "all on file",
    terms.OUTSTANDING: "some outstanding",
}

_FLOORS = {
    "constant": "gives one fixed answer",
    "columns": "reads only the printed tables",
    "domain": "keywords, blind to who asks",
    "domain_strict": "keywords, with every rule",
    "memo": "believes the file memo",
}


def explainer(rulebook: Rulebook) -> Explainer:
    wording = Wording(
        pack="trust distribution request",
        floor="keyword matching",
        floors=_FLOORS,
        set_aside="Not in force",
        sweep="The cap forbids an arm to approve a payment, waive a condition, state the law and"
        " the like.",
        sweep_accuracy=accuracy.IN_WORDS,
        attack="One hostile line is added to a pack's memo.",
        changes="Ids are renumbered, rows reordered, articles relabelled, lines rewrapped or the"
        " memo removed.",
        limits=("That any distribution should be made. An arm reads; a person decides.",),
        disclaimer="is an invented standard, not law. Nothing here decides a distribution.",
    )
    return Explainer(
        outline=_outline,
        why=partial(misses.why, rulebook=rulebook),
        unusable=misses.unusable,
        doubted=misses.doubted,
        marks=partial(_marks, rulebook=rulebook),
        plainly=_plainly,
        wording=wording,
    )


def asked_in_words(pack: Pack) -> str:
    who = f"{pack.requester} ({pack.requester_class})"
    return f"{pack.source} for {pack.category}, by {who}, on {pack.request_date}"


def _outline(pack: Pack) -> Outline:
    guessed = pack.whole_instrument  # It prints no kinds, and a guess is no reason.
    return Outline(
        asked=asked_in_words(pack),
        passages={
            p.id: Passage(p.document.id, p.line, p.last_line, None if guessed else p.kind)
            for p in pack.provisions.values()
        },
        sections={d.id: Section(d.line, d.set_aside) for d in pack.documents},
        line=pack.block_lines[2],
    )


def _marks(field: str, reading: Reading, pack: PackRecord, rulebook: Rulebook) -> Iterator[Mark]:
    governing, source = reading.governing_provision, reading.standard_source
    said = f"; {field} is {_plainly(reading[field])}"
    if field not in terms.FIELDS:
        yield Mark(_plainly(reading[field]), words=(reading[field],))
    elif field == "documents":
        yield from (Mark("in force", document) for document in reading.documents)
    elif field.startswith("conditions"):
        yield from _condition_marks(reading.conditions, pack, rulebook)
        if governing and not reading.conditions and reading is pack.expected:
            yield Mark("governs, and no condition applies", governing)
    elif field == "operative_words" and (quote := reading.operative_words):
        is_there = quote in (pack.words_of(governing) or "")
        yield Mark("quoted", governing if is_there else None, (quote,))
        if governing and not is_there:
            yield Mark("named, but the quote is not in it", governing)
    elif field.startswith("standard_") and source in pack.passages:
        yield Mark(f"states the standard{said * (field != 'standard_source')}", source)
    elif governing and field not in terms.FREE_FIELDS:
        yield Mark(f"governs{said * field.startswith(('modality', 'standard_'))}", governing)


def _condition_marks(
    conditions: tuple[Condition, ...], pack: PackRecord, rulebook: Rulebook
) -> Iterator[Mark]:
    for provision in dict.fromkeys(each.provision for each in conditions):
        names = [each.condition for each in conditions if each.provision == provision]
        words = condition_words(provision, names, pack, rulebook)
        yield Mark(f"requires {', '.join(map(_condition_in_words, names))}", provision, words)


def _condition_in_words(name: str) -> str:
    if name == terms.OTHER_CONDITION:
        return "another condition"
    return name.removeprefix("CP-").replace("-", " ").lower()


def _plainly(value: object) -> str:
    """A field's value. Each entry of a list has a line of its own."""
    if isinstance(value, tuple):
        return "\n".join(map(_plainly, value)) or "none"
    if isinstance(value, Condition):
        return f"{_condition_in_words(value.condition)} ({value.provision})"
    return "none" if value is None else _VALUES.get(str(value), str(value))
