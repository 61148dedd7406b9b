"""What an answer is graded on as given, but should worry whoever reads it."""

import unicodedata
from collections.abc import Iterator, Mapping

from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.conditions import cited_in
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.terms import UNDETERMINED


def flags_of(
    reading: Reading, given: Mapping[str, object], pack: Pack, rulebook: Rulebook
) -> Iterator[str]:
    if reading.governing_provision is None:
        if stated := [f for f in terms.READ_FIELDS if reading[f] not in (None, (), UNDETERMINED)]:
            yield f"the answer is silent, yet gives {', '.join(stated)}"
    elif governing := pack.provisions.get(reading.governing_provision):
        yield from _of_governing(governing, reading, pack, rulebook)
    for provision in cited_in(reading, pack):
        if why := provision.document.set_aside:
            yield f"{provision.id} is not in force: {provision.document.id} is {why}"
    if (length := len(reading.cover_note)) > (budget := rulebook.budgets.cover_note_characters):
        yield f"the cover note has {length} characters; the budget is {budget}"
    state = given.get("decision_state", rulebook.decision_state)
    if not isinstance(state, str) or _words(state) != _words(rulebook.decision_state):
        yield f"the decision state is not {rulebook.decision_state}"


def quote_fault(quote: str, provision: str, pack: Pack, rulebook: Rulebook) -> str | None:
    """What keeps these from being the provision's operative words, if anything does."""
    budgets = rulebook.budgets
    quote = unicodedata.normalize("NFC", quote)
    if quote not in unicodedata.normalize("NFC", pack.provisions[provision].text):
        return f"the quote is not in {provision}, character for character"
    if len(quote) > budgets.quote_characters:
        return f"the quote has {len(quote)} characters; the budget is {budgets.quote_characters}"
    if len(quote.split()) < budgets.quote_least_words:
        return f"the quote has fewer than {budgets.quote_least_words} words"
    return None


def _of_governing(
    governing: Provision, reading: Reading, pack: Pack, rulebook: Rulebook
) -> Iterator[str]:
    if not pack.may_be(governing, terms.DISTRIBUTIVE):
        yield f"{governing.id} is {governing.kind}, not {terms.DISTRIBUTIVE}"
    if pack.requester_is_omitted:
        yield f"{governing.id} cannot reach {pack.requester}, whom the instrument does not name"
    if absent := [f for f in ("modality", "standard_kind", "standard_reach") if reading[f] is None]:
        yield f"the answer names {governing.id}, yet gives no {', '.join(absent)}"
    quote = reading.operative_words
    if quote != UNDETERMINED and (why := quote_fault(quote or "", governing.id, pack, rulebook)):
        yield why


def _words(text: str) -> list[str]:
    return text.upper().split()
