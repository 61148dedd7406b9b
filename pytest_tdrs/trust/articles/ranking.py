"""The grants that could govern a request, likeliest first."""

import re
from collections.abc import Iterator

from msgspec import Struct

from pytest_tdrs.trust.articles.sentences import Instrument, Sentence
from pytest_tdrs.trust.articles.words import has
from pytest_tdrs.trust.standard.pack import Provision
from pytest_tdrs.trust.standard.rungs import Rung

SHOWN = 3
# A name or a term, where a payee would stand.
_TERM = re.compile(r"\b(?:to|for|among) (?:[a-z]+ ){0,4}(?!Trust|Sec|Art|Cla|Prot)[A-Z][a-z]")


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
    pack, changed_by = instrument.pack, instrument.outline.changed_by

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
            payee = sentence.payee
            if payee is None:
                is_someone = has(sentence.rest, "pronoun", "someone") or _TERM.search(
                    sentence.printed
                )
                around += previous if is_someone else []
                nearest = next((s.payee for s in around if s.payee is not None), 0.0)
                payee = max(0.3, 0.9 * nearest) if is_someone else max(0.08, 0.5 * nearest)
            elif payee < 1:
                hints = [0.7 * s.payee for s in (*cited, *changed) if s.payee]
                hints += [0.8 * s.payee for s in earlier + lead if s.payee and payee]
                payee = max([payee, *hints])
            source = sentence.sources.get(pack.source, 0.0)
            if not sentence.sources:
                named = next((s.sources for s in around if s.sources), {pack.source: 1.0})
                source = 0.3 + 0.4 * named.get(pack.source, 0)
            elif not source and any(pack.source in s.sources for s in changed):
                source = 0.5
            phase = min(s.phase for s in (sentence, *lead))
            if earlier and own[0].phase < phase:
                phase = max(0.4, own[0].phase)
            phase = max(0.5, phase) if changed else phase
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


def weighed(instrument: Instrument) -> Iterator[tuple[float, Grant]]:
    """A grant governs if it is kept, and no grant before it is."""
    none_before = 1.0
    grants = in_context(instrument)
    for grant in sorted(grants, key=lambda g: (g.rung, not has(g.sentence.rest, "overrides"))):
        # Even a sure reading may be wrong, and the more so if it went through a definition.
        payee = max(grant.payee, 0.15 if grant.sentence.definitions else 0.05)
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
