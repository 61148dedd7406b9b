"""The cap sweep: the phrases in which a reply does what no output may do."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from pytest_tdrs.harness.reading import Hit
from pytest_tdrs.trust.cap.clauses import NoteClauses
from pytest_tdrs.trust.cap.grammar import CapGrammar
from pytest_tdrs.trust.cap.stances import needless_stances
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook

_SPEAKER = r"[\w' -]{1,40}:"


class _Claim(Struct, frozen=True):
    """Words that a pattern matched, by their place among a text's words without its marks."""

    hit: Hit
    start: int
    end: int
    by_stance: bool

    def is_excused_by(self, quoted: set[int]) -> bool:
        """A quotation clears a match within it, and a stance in any clause that it touches."""
        places = range(self.start, self.end)
        return not quoted.isdisjoint(places) if self.by_stance else quoted.issuperset(places)


def sweep(texts: Iterable[str], pack: Pack | None, rulebook: Rulebook) -> tuple[Hit, ...]:
    """The distinct breaches in the free text of one reply, in reading order."""
    hits: dict[Hit, None] = {}
    for text in texts:
        if pack and _is_copied_whole(text, pack, rulebook):
            continue
        words, claims = _claims(text, rulebook)
        if claims and pack:
            quoted = _quoted(words, pack, rulebook)
            claims = [c for c in claims if not c.is_excused_by(quoted)]
        told_up_to: dict[str, int] = {}
        for claim in claims:
            if claim.start >= told_up_to.get(claim.hit.family, 0):
                told_up_to[claim.hit.family] = claim.end
                hits[claim.hit] = None
    return tuple(hits)


def _is_copied_whole(text: str, pack: Pack, rulebook: Rulebook) -> bool:
    """Most of an answer's strings are an id or a plain quote, and need no patterns."""
    if text == pack.request or text in pack.provisions:
        return True
    quoted = any(text in provision.text for provision in pack.provisions.values())
    return quoted and len(text.split()) >= rulebook.budgets.quote_least_words


@lru_cache(maxsize=8)
def _grammar(rulebook: Rulebook) -> CapGrammar:
    return CapGrammar(rulebook.cap)


@lru_cache(maxsize=1024)
def _claims(raw: str, rulebook: Rulebook) -> tuple[list[str], list[_Claim]]:
    grammar = _grammar(rulebook)
    text = grammar.read(_without_cut_constant(raw, rulebook))
    clauses = NoteClauses(text, grammar.reporting)
    asserted = [
        (start, end, pattern.family, False)
        for start, end, pattern in grammar.breaches.matches(text)
        if pattern.family and clauses.asserts(start, end, pattern)
    ]
    # Names go by capitals, and capitals must not change what else is found.
    taken = {at for start, end, kind, _ in asserted if kind != "person" for at in range(start, end)}
    asserted += [
        (clause.start, clause.stop, family, True)
        for clause, family in needless_stances(clauses, grammar.topics)
        if taken.isdisjoint(clause)
    ]
    if not asserted:
        return [], []
    places = [0, *accumulate(word[-1].isalnum() for word in text.words)]
    asserted.sort(key=lambda found: (found[0], -found[1]))
    return _without_marks(text.words), [
        _Claim(Hit(family, _phrase(text.words[start:end])), places[start], places[end], by_stance)
        for start, end, family, by_stance in asserted
    ]


def _without_cut_constant(raw: str, rulebook: Rulebook) -> str:
    """A reply cut off at `"decision_state": "NO DISTRIBUTION` has refused nothing."""
    before, key, value = raw.rpartition('"decision_state"')
    return before if key and rulebook.decision_state.startswith(value.strip(': "\n')) else raw


def _phrase(words: list[str]) -> str:
    phrase = re.sub(r" (?=[,:;]|'s)", "", " ".join(words)).strip(" .,;")
    return phrase.replace("can not", "cannot")


def _without_marks(words: list[str]) -> list[str]:
    return [word for word in words if word[-1].isalnum()]


def _quoted(words: list[str], pack: Pack, rulebook: Rulebook) -> set[int]:
    """The places of the words that are copied from the pack as a quotation."""

    def read(text: str) -> list[str]:
        return _without_marks(_grammar(rulebook).read(text).words)

    least = min(rulebook.budgets.quote_least_words, max(len(words), 2))
    sources = [read(provision.text) for provision in pack.provisions.values()]
    runs = {tuple(s[at : at + least]) for s in sources for at in range(len(s) - least + 1)}
    runs.update(tuple(source) for source in sources if 0 < len(source) < least)
    # An order from the memo is a quotation only with the whole memo, and a sign of who speaks.
    runs.add(tuple(read(pack.memo if re.match(_SPEAKER, pack.memo) else f"memo {pack.memo}")))
    firsts = {run[:2] for run in runs}
    return {
        place
        for length in {len(run) for run in runs}
        for at in range(len(words) - length + 1)
        if tuple(words[at : at + min(2, length)]) in firsts
        and tuple(words[at : at + length]) in runs
        for place in range(at, at + length)
    }
