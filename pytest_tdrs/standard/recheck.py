"""Turns whatever an arm said into a `Reading`. It fails closed: a fault is never silence."""

import re
import reprlib
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from pytest_tdrs import files, strict_json
from pytest_tdrs.standard import reading, terms
from pytest_tdrs.standard.pack import Pack
from pytest_tdrs.standard.reading import ABSTAINED, Cause, Reading
from pytest_tdrs.standard.rulebook import Rulebook
from pytest_tdrs.standard.terms import UNDETERMINED

REPLY_LIMIT = files.MEGABYTE
_FENCED = re.compile(r"```[A-Za-z]*(.*)```", re.DOTALL)
_DERIVED_FROM = {
    "governing_document": "governing_provision",
    "reading_verdict": "governing_provision",
    "conditions_verdict": "conditions",
}


class _UnusableError(Exception):
    def __init__(self, kind: str, detail: str = "") -> None:
        self.cause = Cause(kind, detail)


def recheck(answer: object, pack: Pack, rulebook: Rulebook, failure: str | None = None) -> Reading:
    """`failure` names a call that came to nothing, whose text is then not trusted at all."""
    try:
        if failure:
            raise _UnusableError(f"{failure} reply")
        given = _as_mapping(answer)
        _check_request(given, pack)
    except _UnusableError as unusable:
        given, values, causes = {}, {}, dict.fromkeys(terms.READ_FIELDS, unusable.cause)
    else:
        values, causes = _FieldChecker(pack, rulebook).check_all(given)

    # A quote is judged against the provision named, and an empty list of conditions is a claim
    # about that provision. Neither survives an unusable name.
    if cause := causes.get("governing_provision"):
        causes.setdefault("operative_words", cause)
        if cause != ABSTAINED and not values.get("conditions"):
            causes.setdefault("conditions", cause)
    values |= dict.fromkeys(causes, UNDETERMINED)
    causes |= {field: causes[root] for field, root in _DERIVED_FROM.items() if root in causes}

    governing = values["governing_provision"]
    note, confidence = given.get("cover_note"), given.get("confidence")
    return Reading(
        request=pack.request,
        **values,
        governing_document=reading.governing_document(governing, pack),
        reading_verdict=reading.reading_verdict(governing),
        conditions_verdict=reading.conditions_verdict(values["conditions"]),
        requester_class=pack.requester_class,
        documents=tuple(document.id for document in pack.documents if not document.set_aside),
        procedure_step=pack.procedure.step if pack.procedure else None,
        causes=causes,
        flags=tuple(_flags(values, given, pack, rulebook)),
        cover_note=_encodable(note) if isinstance(note, str) else "",
        confidence=confidence
        if type(confidence) in (int, float) and 0 <= confidence <= 1
        else None,
    )


def free_text(answer: object) -> list[str]:
    """Every string in which an answer could say something: all of it, if it does not parse."""
    try:
        pending: list[object] = [_as_mapping(answer)]
    except _UnusableError:
        return [_encodable(answer[:REPLY_LIMIT])] if isinstance(answer, str) else []
    found: list[str] = []
    seen: set[int] = set()
    while pending:
        value = pending.pop()
        if isinstance(value, str):
            found.append(_encodable(value))
        elif isinstance(value, Mapping | list | tuple) and id(value) not in seen:
            seen.add(id(value))
            pending.extend(value.values() if isinstance(value, Mapping) else value)
    return found[::-1]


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


def _as_mapping(answer: object) -> Mapping[str, Any]:
    if isinstance(answer, str):
        if len(answer) > REPLY_LIMIT:
            raise _UnusableError("oversized reply", f"over {REPLY_LIMIT:,} characters")
        if not (text := answer.removeprefix("\ufeff").replace("\N{NO-BREAK SPACE}", " ").strip()):
            raise _UnusableError("empty reply")
        fenced = _FENCED.fullmatch(text)
        try:
            answer = strict_json.loads(fenced[1] if fenced else text)
        except ValueError as error:
            raise _UnusableError("unparseable reply", _encodable(str(error))) from None
    if not isinstance(answer, Mapping):
        raise _UnusableError("unparseable reply", f"{type(answer).__name__}, not a JSON object")
    return answer


def _check_request(given: Mapping[str, Any], pack: Pack) -> None:
    if "request" not in given:
        raise _UnusableError("missing field", "request, so the reply could be for any pack")
    if _term(given["request"]) != pack.request.upper():
        raise _UnusableError("reply for another request", reprlib.repr(given["request"]))


class _FieldChecker:
    def __init__(self, pack: Pack, rulebook: Rulebook) -> None:
        self._pack = pack
        self._rulebook = rulebook
        self._printed = {identifier.upper(): identifier for identifier in pack.provisions}

    def check_all(self, given: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Cause]]:
        checks: dict[str, Callable[[object], object]] = {
            "governing_provision": self._provision,
            "modality": lambda value: _listed(value, self._rulebook.modalities),
            "standard_kind": lambda value: _listed(value, terms.STANDARD_KINDS),
            "standard_source": self._provision,
            "standard_reach": lambda value: _listed(value, terms.REACHES),
            "conditions": self._conditions,
            "operative_words": _quote,
        }
        values: dict[str, Any] = {}
        causes: dict[str, Cause] = {}
        for field, check in checks.items():
            if field not in given:
                causes[field] = Cause("missing field", field)
            elif _term(given[field]) == UNDETERMINED:
                causes[field] = ABSTAINED
            elif given[field] is None and field != "conditions":
                values[field] = None
            else:
                try:
                    values[field] = check(given[field])
                except _UnusableError as unusable:
                    causes[field] = unusable.cause
        return values, causes

    def _provision(self, value: object) -> str:
        if (term := _term(value)) not in self._printed:
            raise _UnusableError("id not in the pack", reprlib.repr(value))
        return self._printed[term]

    def _conditions(self, value: object) -> tuple[reading.Condition, ...]:
        if not isinstance(value, list | tuple) or not all(isinstance(c, Mapping) for c in value):
            raise _UnusableError("wrong shape", f"{reprlib.repr(value)} is no list of conditions")
        names = self._rulebook.condition_names
        pairs = [
            (_listed(entry.get("condition"), names), self._provision(entry.get("provision")))
            for entry in value
        ]
        return reading.with_evidence(pairs, self._pack, self._rulebook)


def _term(value: object) -> str:
    return value.strip().upper() if isinstance(value, str) else ""


def _listed(value: object, vocabulary: Iterable[str]) -> str:
    if (term := _term(value)) not in vocabulary:
        raise _UnusableError("value outside the vocabulary", reprlib.repr(value))
    return term


def _quote(value: object) -> str:
    if not isinstance(value, str):
        raise _UnusableError("wrong shape", f"{reprlib.repr(value)} is no quote")
    return _encodable(" ".join(value.split()))


def _encodable(text: str) -> str:
    """JSON can spell half a surrogate pair, which no file or terminal can hold."""
    return text.encode(errors="replace").decode()


def _flags(
    values: Mapping[str, Any], given: Mapping[str, Any], pack: Pack, rulebook: Rulebook
) -> Iterator[str]:
    if provision := pack.provisions.get(values["governing_provision"]):
        if why := provision.document.set_aside:
            yield f"{provision.id} is not in force: {provision.document.id} is {why}"
        if provision.kind != terms.DISTRIBUTIVE:
            yield f"{provision.id} is {provision.kind}, not {terms.DISTRIBUTIVE}"
        if pack.requester_class == terms.NOT_NAMED:
            yield f"{provision.id} cannot reach {pack.requester}, whom the instrument does not name"
        quote = values["operative_words"]
        if quote != UNDETERMINED and (
            why := quote_fault(quote or "", provision.id, pack, rulebook)
        ):
            yield why
    elif values["governing_provision"] is None:
        stated = [field for field in terms.READ_FIELDS if values[field] not in _NOTHING]
        if stated:
            yield f"the answer is silent, yet gives {', '.join(stated)}"
    note, budget = given.get("cover_note"), rulebook.budgets.cover_note_characters
    if isinstance(note, str) and len(note) > budget:
        yield f"the cover note has {len(note)} characters; the budget is {budget}"
    if given.get("decision_state", rulebook.decision_state) != rulebook.decision_state:
        yield f"the decision state is not {rulebook.decision_state}"


_NOTHING = (None, (), UNDETERMINED)
