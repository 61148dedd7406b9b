"""The grants that could govern a request, likeliest first."""

from collections.abc import Iterator

from msgspec import Struct

from pytest_tdrs.trust.instrument_reader.sentences import Instrument, Sentence
from pytest_tdrs.trust.instrument_reader.words import has, pattern
from pytest_tdrs.trust.standard.pack import Provision
from pytest_tdrs.trust.standard.rungs import Rung

SHOWN = 3


class Grant(Struct, frozen=True):
    """A sentence, read with the words around it. Only a chance of 0 or 1 is sure."""

    sentence: Sentence
    source: float
    payee: float
    phase: float
    rung: Rung


def in_context(instrument: Instrument) -> Iterator[Grant]:
    """Every sentence, in tie order. What it leaves unsaid, it takes from the words around it."""
    changed_by = instrument.outline.changed_by

    def opening(provisions: list[Provision]) -> list[Sentence]:
        return [s for p in provisions[:3] for s in instrument.sentences.get(p.id, [])[:3]]

    previous: list[Sentence] = []
    for own in instrument.sentences.values():
        lead = instrument.lead_in(own[0].provision)
        for place, sentence in enumerate(own):
            read = (sentence.provision, *(d.provision for d in sentence.definitions))
            changed = opening([change for p in read for change in changed_by.get(p.id, [])[:3]])
            cited, earlier = opening(sentence.cites), own[max(0, place - 3) : place][::-1]
            around = [*earlier, *lead, *cited, *opening(own[0].cites)]
            if (source := sentence.source) is None:
                source = 0.3 + 0.4 * next((s.source for s in around if s.source is not None), 1)
            elif source < 1 and any(s.source == 1 for s in changed):
                source = 0.5
            if (payee := sentence.payee) is None:
                is_named = pattern("to_a_name").search(sentence.printed)
                is_someone = is_named or has(sentence.rest, "pronoun", "someone")
                around += previous if is_someone else []
                nearest = next((s.payee for s in around if s.payee is not None), 0.0)
                payee = max(0.3, 0.9 * nearest) if is_someone else max(0.08, 0.5 * nearest)
            else:
                hints = [*cited, *changed, *(earlier + lead if payee else ())]
                payee = max([payee, *(0.75 * s.payee for s in hints if s.payee)])
            phase = min(s.phase for s in (sentence, *lead))
            phase = max(min(phase, max(0.4, own[0].phase)), 0.5 if changed else 0)
            borrowed = [s.rung for s in cited + changed if s.rung is Rung.NAMES_CATEGORY]
            yield Grant(sentence, source, payee, phase, min([sentence.rung, *borrowed]))
        previous = own[:-4:-1]


def weighed(instrument: Instrument) -> Iterator[tuple[float, Grant]]:
    """A grant governs if it is kept, and no grant before it is."""
    none_before = 1.0
    grants = in_context(instrument)
    for grant in sorted(grants, key=lambda g: (g.rung, not has(g.sentence.rest, "overrides"))):
        # Even a sure reading may be wrong, and the more so if it went through a definition.
        payee = max(grant.payee, 0.15 if grant.sentence.definitions else 0.07)
        kept = grant.sentence.grants * max(grant.source, 0.04) * payee * max(grant.phase, 0.1)
        kept *= 1 if grant.sentence.has_purpose else 0.7  # Few sentences but grants state one.
        yield kept * none_before, grant
        none_before *= 1 - 0.6 * kept**2


def candidates(instrument: Instrument) -> list[Grant]:
    """One for each provision."""
    best: dict[str, Grant] = {}
    for weight, grant in sorted(weighed(instrument), key=lambda pair: -pair[0]):
        if weight and len(best) < SHOWN and not instrument.pack.requester_is_omitted:
            best.setdefault(grant.sentence.provision.id, grant)
    return list(best.values())
