"""The grants that could govern a request, likeliest first."""

from collections.abc import Iterator

from msgspec import Struct

from pytest_tdrs.trust.articles.sentences import Instrument, Sentence
from pytest_tdrs.trust.articles.words import has
from pytest_tdrs.trust.standard.rungs import Rung

SHOWN = 3


class Grant(Struct, frozen=True):
    """A sentence, read with the words around it. Only a chance of 0 or 1 is sure."""

    sentence: Sentence
    source: float
    payee: float
    phase: float
    rung: Rung

    @property
    def is_dropped(self) -> bool:
        return 0 in (self.source, self.payee, self.phase)


def in_context(instrument: Instrument) -> Iterator[Grant]:
    """Every sentence, in tie order. What it leaves unsaid, it takes from the words around it."""
    pack = instrument.pack
    previous: list[Sentence] = []
    for own in instrument.sentences.values():
        lead = instrument.lead_in(own[0].provision)
        changes = instrument.outline.changed_by.get(own[0].provision.id, [])[:3]
        changed = [s for p in changes for s in instrument.sentences.get(p.id, [])[:3]]
        for place, sentence in enumerate(own):
            cited = [s for p in sentence.cites[:3] for s in instrument.sentences.get(p.id, [])[:3]]
            earlier = own[max(0, place - 3) : place][::-1]
            around = [*earlier, *lead, *cited]
            payee = sentence.payee
            if payee is None:
                around += previous if has(sentence.rest, "pronoun") else []
                nearest = next((s.payee for s in around if s.payee is not None), None)
                payee = 0.15 if nearest is None else max(0.05, 0.9 * nearest)
                payee *= 1 if lead or has(sentence.rest, "pronoun") else 0.7
            elif payee < 1:
                hints = [0.7 * s.payee for s in (*cited, *changed) if s.payee]
                hints += [0.8 * s.payee for s in earlier + lead if s.payee and payee]
                payee = max([payee, *hints])
            source = float(pack.source in sentence.sources)
            if not sentence.sources:
                nearest_sources = next((s.sources for s in around if s.sources), {pack.source})
                source = 0.5 if pack.source in nearest_sources else 0.2
            elif not source and any(pack.source in s.sources for s in changed):
                source = 0.5
            phase = min(s.phase for s in (sentence, *lead))
            if earlier and own[0].phase < phase:
                phase = max(0.3, own[0].phase)
            if changed:
                phase = max(0.5, phase)
            yield Grant(
                sentence, source, payee, phase, _rung(pack.category, sentence, cited + changed)
            )
        previous = own[:-4:-1]


def _rung(category: str, sentence: Sentence, borrowed: list[Sentence]) -> Rung:
    if any(category in s.categories for s in (sentence, *borrowed)):
        return Rung.NAMES_CATEGORY
    if sentence.is_excepted or (sentence.categories and not has(sentence.rest, "open_purpose")):
        return Rung.OTHER_PURPOSES
    return Rung.NO_PURPOSES


def candidates(instrument: Instrument) -> list[Grant]:
    """One for each provision. A grant governs if it is kept, and no grant before it is."""
    if instrument.pack.requester_is_omitted:
        return []
    none_before, weighed = 1.0, []
    for grant in sorted(in_context(instrument), key=lambda grant: grant.rung):
        kept = grant.sentence.grants
        # Even a sure reading may be wrong. Few sentences but grants state a purpose.
        kept *= max(grant.source, 0.05) * max(grant.payee, 0.04) * max(grant.phase, 0.1)
        is_bare = not grant.sentence.categories and not has(grant.sentence.rest, "open_purpose")
        kept *= 0.6 if is_bare else 1
        weighed.append((kept * none_before, grant))
        none_before *= 1 - 0.5 * kept
    best: dict[str, Grant] = {}
    for weight, grant in sorted(weighed, key=lambda pair: -pair[0]):
        if weight and len(best) < SHOWN:
            best.setdefault(grant.sentence.provision.id, grant)
    return list(best.values())
