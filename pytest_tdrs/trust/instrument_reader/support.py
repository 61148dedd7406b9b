"""The definitions and articles that a provision leans on."""

from collections.abc import Iterator

from msgspec import Struct

from pytest_tdrs.trust.instrument_reader.outline import unfinished_words
from pytest_tdrs.trust.instrument_reader.sentences import Instrument
from pytest_tdrs.trust.instrument_reader.words import has
from pytest_tdrs.trust.standard.pack import Provision


class Support(Struct, frozen=True):
    provision: str
    how: str
    words: str


def leans_on(instrument: Instrument, provision: Provision) -> list[Support]:
    found: dict[tuple[str, str], Support] = {}
    for other, how, words in _leans_on(instrument, provision):
        if other is not provision:
            found.setdefault((other.id, words), Support(other.id, how, words))
    return list(found.values())


def _leans_on(instrument: Instrument, provision: Provision) -> Iterator[tuple[Provision, str, str]]:
    """Those that matter most come first."""
    outline, lead = instrument.outline, instrument.lead_in(provision)
    own = [*instrument.sentences.get(provision.id, []), *lead]
    definitions = [definition for sentence in own for definition in sentence.definitions]
    for changed in {p.id: p for p in (provision, *(d.provision for d in definitions))}.values():
        how = "changes it" if changed is provision else f"changes {changed.id}"
        yield from ((change, how, change.text) for change in outline.changed_by.get(changed.id, []))
    defined = [(d.provision, f"defines {d.term}", d.sentence) for d in definitions]
    yield from (entry for entry in defined if not has(entry[1].lower(), "property"))
    yield from ((sentence.provision, "leads into it", sentence.printed) for sentence in lead)
    for cited in (cited for sentence in own for cited in sentence.cites):
        yield cited, "is cited by it", cited.text or cited.heading
    whole = {provision.id, *(parent.id for parent in outline.parents(provision))}
    for sentence in (sentence for found in instrument.sentences.values() for sentence in found):
        if any(cited.id in whole for cited in sentence.cites):
            yield sentence.provision, "cites it", sentence.printed
    yield from defined
    if not provision.text or unfinished_words(provision):
        for other in outline.standing:
            if provision in instrument.pack.parents(other):
                yield other, "continues it", other.text
