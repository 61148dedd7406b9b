"""The `reader` arm on a whole instrument. It settles only what is plain in every word."""

import re
from collections.abc import Iterator
from math import prod

from pytest_tdrs.harness.arm import Reply
from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.trust.instrument_reader.plainness import has_plain_kin, is_one_grant, unread_words
from pytest_tdrs.trust.instrument_reader.ranking import Grant, candidates, in_context
from pytest_tdrs.trust.instrument_reader.sentences import Instrument, Sentence
from pytest_tdrs.trust.instrument_reader.words import finder, finder_of, has
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.answer import blank_answer
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.rungs import Rung

_GOVERNING = "governing_provision"
_MOST_DOUBTS = 10
_URGENCY = {"pays": 2, "payment": 2, "gates": 4, "consents": 4, "negative": 2, "housekeeping": 0.5}
_CONDITION = ("conditions", "may state a condition")


def read_whole(pack: Pack, rulebook: Rulebook) -> Reply:
    answer = blank_answer(pack, rulebook)
    if pack.requester_is_omitted:
        return Reply(answer=answer | dict.fromkeys(terms.READ_FIELDS) | {"conditions": []})
    instrument = Instrument(pack, rulebook)
    if not (ranked := candidates(instrument)):
        return Reply(answer=answer)
    grant = ranked[0]
    doubts = tuple(dict.fromkeys(_Case(instrument, grant).doubts()))
    open_facts = {doubt.fact for doubt in doubts}
    if _GOVERNING not in open_facts:
        answer[_GOVERNING] = grant.sentence.provision.id
        answer["operative_words"] = _quote(grant.sentence, rulebook)
        if "modality" not in open_facts:
            answer |= _terms_of(grant)
        if not open_facts:
            answer["conditions"] = []
    return Reply(answer=answer, doubts=doubts[:_MOST_DOUBTS])


def _quote(sentence: Sentence, rulebook: Rulebook) -> str:
    budget, text = rulebook.budgets.quote_characters, sentence.printed
    if len(text) > budget and (verb := finder("pays").search(text.lower())):
        start = text.rfind(" ", 0, max(0, verb.start() - budget // 3)) + 1
        text = f"{text[start:]} "[: budget + 1].rpartition(" ")[0]
    is_enough = len(text) <= budget and len(text.split()) >= rulebook.budgets.quote_least_words
    return text if is_enough else terms.UNDETERMINED


def _terms_of(grant: Grant) -> dict[str, object]:
    """Of a plain grant. With no purpose of its own, its standard could be anywhere."""
    words = grant.sentence.rest
    found: dict[str, object] = {}
    if re.search(r"^[^;]{0,40}trustees? may\b", words) and not has(words, "obliges"):
        found["modality"] = terms.DISCRETION
    elif has(words, "obliges") and not has(words, "allows", "chooses"):
        found["modality"] = terms.OBLIGATION
    if grant.rung is Rung.NAMES_CATEGORY:
        kind = terms.OPEN_PURPOSE if has(words, "open_purpose") else terms.ASCERTAINABLE
        source = grant.sentence.provision.id
        found |= {"standard_kind": kind, "standard_source": source, "standard_reach": terms.WITHIN}
    return found


class _Case:
    """All that stands between the likeliest grant and a settled answer."""

    def __init__(self, instrument: Instrument, grant: Grant) -> None:
        self._instrument, self._grant, self._own = instrument, grant, grant.sentence
        provision = self._own.provision
        self._lead = instrument.lead_in(provision)
        self._whole = {provision.id, *(p.id for p in instrument.outline.parents(provision))}
        self._terms = {d.provision.id for d in self._own.definitions}

    def doubts(self) -> Iterator[Doubt]:
        outline, own, grant = self._instrument.outline, self._own, self._grant
        for fact in ("source", "payee", "phase"):
            if getattr(grant, fact) < 1:
                yield _doubt(own, _GOVERNING, f"its {fact} is not sure")
        if not has_plain_kin(self._instrument, own):
            yield _doubt(own, _GOVERNING, "its payee is not sure")
        if not is_one_grant(self._instrument, own):
            yield _doubt(own, _GOVERNING, "not one plain grant")
        if unknown := unread_words(self._instrument, own):
            found = list(finder_of(unknown).finditer(own.printed.lower()))
            words = own.printed[found[0].start() : found[-1].end()] if found else own.printed
            words = words if len(words) <= 100 else own.printed
            yield Doubt(own.provision.id, _GOVERNING, "unread words", words)
        changes = [p for id in self._whole | self._terms for p in outline.changed_by.get(id, [])]
        for change in sorted([*changes, *outline.unplaced], key=lambda p: p.line):
            yield Doubt(change.id, _GOVERNING, "may change it", change.text)
        yield from self._doubts_elsewhere()

    def _doubts_elsewhere(self) -> Iterator[Doubt]:
        """The most pressing first."""
        own, weighed, is_ahead = self._own, [], True
        for other in in_context(self._instrument):
            is_ahead = is_ahead and other.sentence is not own
            if other.sentence is not own and (why := self._bearing(other, is_ahead)):
                weighed.append((self._urgency(other), _doubt(other.sentence, *why)))
        for place, (urgency, doubt) in enumerate(sorted(weighed, key=lambda pair: -pair[0])):
            # Any one doubt leaves the conditions open, so a far-fetched one adds nothing.
            if urgency or not place or doubt.fact != "conditions":
                yield doubt

    def _urgency(self, other: Grant) -> float:
        sentence = other.sentence
        # Outside a grant, the people named may only be those who must consent or be told.
        urgency = other.source * max(other.payee, 0.7 * (sentence.grants < 0.9))
        urgency *= 3 if any(cited.id in self._whole for cited in sentence.cites) else 1
        urgency *= prod(n for words, n in _URGENCY.items() if has(sentence.printed.lower(), words))
        return urgency * (1 - 0.7 * sentence.grants)  # A rival is shown as a candidate.

    def _points_here(self, other: Grant) -> bool:
        sentence = other.sentence
        return any(p.id in self._whole for p in (sentence.provision, *sentence.cites))

    def _bearing(self, other: Grant, is_ahead: bool) -> tuple[str, str] | None:
        """The fact that another sentence leaves open, and why."""
        sentence, words = other.sentence, other.sentence.words
        if sentence in self._lead:
            is_plain = sentence.phase == 1 and not unread_words(self._instrument, sentence)
            return None if is_plain else (_GOVERNING, "may limit its sub-clauses")
        if words.endswith(":") and has(words, "revokes"):
            return None
        if sentence.grants >= 0.6 and not has(words, "bars", "overrides"):
            return self._as_a_grant(other, is_ahead)
        return self._as_other_words(other)

    def _as_other_words(self, other: Grant) -> tuple[str, str] | None:
        sentence, words = other.sentence, other.sentence.words
        if any(d.sentence == sentence.printed for d in self._own.definitions):
            return None
        is_about_it = (
            self._points_here(other)
            or (sentence.payee or 0) > 0.6
            or self._instrument.people.requester in re.findall(r"@\d+", words)
            or other.rung is Rung.NAMES_CATEGORY
            or sentence.is_excepted
        )
        is_of_money = has(words, "pays", "payment") or sentence.source is not None
        if not is_about_it and (not other.source or has(words, "housekeeping") or not is_of_money):
            is_step = has(words, "requires", "bars") and (is_of_money or has(words, "consents"))
            return _CONDITION if is_step and other.source else None
        if has(words, "consents") and sentence.payee is None and sentence.phase == 1:
            return _CONDITION
        if has(words, "bars"):
            return _GOVERNING, "may bar it"
        acts = has(words, "obliges", "allows", "requires", "interprets") or is_of_money
        return (_GOVERNING, "may bear on it") if acts or self._points_here(other) else None

    def _as_a_grant(self, other: Grant, is_ahead: bool) -> tuple[str, str] | None:
        sentence = other.sentence
        is_plain = is_one_grant(self._instrument, sentence)
        is_plain = is_plain and not unread_words(self._instrument, sentence)
        is_for_others = 0 in (other.source, other.payee) and not self._points_here(other)
        if 0 in (other.source, other.payee, other.phase) and (is_plain or is_for_others):
            return None if is_plain or not has(sentence.rest, "requires") else _CONDITION
        if self._grant.rung is not Rung.NAMES_CATEGORY or is_ahead:
            is_lower = is_plain and other.rung > self._grant.rung
            return None if is_lower else (_GOVERNING, "may be a rival grant")
        return None if is_plain else ("modality", "may add to it")


def _doubt(sentence: Sentence, fact: str, reason: str) -> Doubt:
    return Doubt(sentence.provision.id, fact, reason, sentence.printed)
