"""What an administrative sentence does, told by its verbs and by what they act on.

It is housekeeping if each verb manages the trust, and no other word brings in a benefit.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal

from pytest_tdrs.trust.arms.reader.lexicon import Lexicon, valued
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader

_Pieces = Sequence[Piece]
_Mood = Literal["permits", "commands", "forbids", "excuses"]

_OF_THE_OFFICE = frozenset({"topic", "office", "cost"})
_AT_STAKE = frozenset({"stake", "taker", "role", "gate", "needs", "dispositive", "unknown"})
_ACTORS = frozenset({"doer", "outsider"})
_OF_MANNER = frozenset({"means", "handover"})
_IN_ANY_SENSE = (
    _OF_THE_OFFICE
    | _OF_MANNER
    | {"manages", "informs", "concerns", "subordinates", "exposed", "seizes"}
)
_MORE_THAN_A_BAR = frozenset(
    {"conditional", "benefit", "withholds", "status", "role", "keeps", "implies", "approves"}
)
# Classes of words that are harmless apart, and together may say who is to have what, or when.
_MAY_RESTRICT = (
    {"benefit"},
    {"withholds"},
    {"purpose"},
    {"implies"},
    {"precedes", "stake"},
    {"precedes", "taker"},
    {"status", "taker"},
    {"keeps", "taker"},
    {"lends", "taker"},
    {"foresees", "stake"},
    {"keeps", "period"},
    {"role", "approves"},
)
# The same, for a sentence that other rules would pass over.
_REACHING = (
    {"withholds"},
    {"lends", "taker"},
    {"foresees", "stake"},
    {"status", "taker"},
    {"must", "stake"},
    {"role", "approves", "vague"},
)
_LONGEST = 120  # In words, as are the next three.
_OBJECT = 10
_NEXT = 4
_STRANGE_WORDS = 4


def is_housekeeping(passage: ProvisionReader, span: range) -> bool:
    if len(span) > _LONGEST or _picks_a_payee(passage, span):
        return False
    return _Sentence(passage, span).is_housekeeping()


def may_reach_a_beneficiary(passage: ProvisionReader, sentence: _Pieces, unread: _Pieces) -> bool:
    """Whether words beside a known topic bring in a payee, a purpose, or a say in everything."""
    classes = _classes_in(passage, unread)
    return (
        (_has_a_payee(classes) and not classes.isdisjoint({"moves", "funds", "pays"}))
        or ("purpose" in classes and "pays" in _classes_in(passage, sentence))
        or _picks_a_payee(passage, range(unread[0].start, unread[-1].end))
        or any(together <= classes for together in _REACHING)
    )


def _classes_in(passage: ProvisionReader, pieces: _Pieces) -> set[str]:
    words = (word for piece in pieces for word in passage.words.all[piece.start : piece.end])
    return {mark for word in words for mark in _classes(passage.lexicon, word)}


def _picks_a_payee(passage: ProvisionReader, span: range) -> bool:
    """As "for my mother", "over to the heirs" and "a beneficiary who disputes it" do."""
    words, lexicon = passage.words.all, passage.lexicon
    for at in (at for at in span if "taker" in _classes(lexicon, words[at])):
        before, after = " ".join(words[max(at - 4, 0) : at]), words[at + 1 : at + 1 + _NEXT]
        if before.endswith("for my") or "over to" in before:
            return True
        if after[:1] == ["who"] and not any("alive" in _classes(lexicon, word) for word in after):
            return True
    return False


def _has_a_payee(classes: set[str]) -> bool:
    return "taker" in classes and classes.isdisjoint({"informs", "concerns"})


def _classes(lexicon: Lexicon, word: str) -> set[str]:
    if marks := lexicon.acts.every_mark(word):
        return marks
    in_a_purpose = lexicon.words.marks(word)
    if "person" in in_a_purpose:
        return {"taker"}
    return {"purpose"} if valued(in_a_purpose, "names") else {"unknown"} & in_a_purpose


class _Sentence:
    def __init__(self, passage: ProvisionReader, span: range) -> None:
        self._passage = passage
        self._words = passage.words.all[span.start : span.stop]
        self._marks = [_classes(passage.lexicon, word) for word in self._words]
        for start in range(len(span)):
            if phrase := passage.grammar.match("other-sense", self._words, start):
                for at in range(start, phrase.end):
                    self._marks[at] = self._marks[at] & _IN_ANY_SENSE | phrase.marks
        self._all = set[str]().union(*self._marks)

    def is_housekeeping(self) -> bool:
        verbs = list(self._verbs())
        verbs += [joined for verb in verbs for joined in self._joined_to(verb)]
        if "means" in self._all and all(marks & _OF_MANNER for marks in self._marks):
            return bool(verbs) and all(map(self._offers_a_way_to_pay, verbs))
        if verbs and all(map(self._bars_a_claim, verbs)):
            return self._all.isdisjoint(_MORE_THAN_A_BAR)
        # With no "shall" or "may", as in "I waive bond", nobody and nothing may be at stake.
        is_plain = self._all & _OF_THE_OFFICE and self._all.isdisjoint(_AT_STAKE)
        return (
            bool(any(map(self._manages, verbs)) if verbs else is_plain)
            and all(self._manages(verb) or self._only_describes(verb) for verb in verbs)
            and not self._brings_in_a_benefit()
        )

    def _verbs(self) -> Iterator[Piece]:
        """The words that lead up to each verb. An "is" or a "has" counts only in a main clause."""
        at, is_subordinate = 0, False
        while at < len(self._words):
            verb = self._passage.grammar.match("auxiliary", self._words, at)
            if verb and ("modal" in verb.marks or ("finite" in verb.marks and not is_subordinate)):
                yield Piece(at, self._past_an_aside(verb.end), verb.marks)
            goes_on = is_subordinate and not verb and self._words[at] != ","
            is_subordinate = goes_on or "subordinates" in self._marks[at]
            at = verb.end if verb else at + 1

    def _joined_to(self, verb: Piece) -> Iterator[Piece]:
        """The second command of "shall file it and await a ruling"."""
        if "passive" in verb.marks or self._mood(verb) != "commands":
            return
        for at in range(verb.end + 1, len(self._words) - 1):
            if self._words[at] == "and" and self._passage.lexicon.acts.has_verb(
                self._words[at + 1]
            ):
                yield Piece(verb.start, at + 1, verb.marks)

    def _past_an_aside(self, at: int) -> int:
        is_an_aside = self._words[at : at + 1] == [","] and "," in self._words[at + 1 :]
        return self._words.index(",", at + 1) + 1 if is_an_aside else at

    def _mood(self, verb: Piece) -> _Mood:
        is_denied = "denial" in verb.marks | self._subject(verb.start) | self._object(verb.end, 2)
        if "needs" in verb.marks | self._act(verb) and is_denied:
            return "excuses"
        return "forbids" if is_denied else "permits" if "may" in verb.marks else "commands"

    def _offers_a_way_to_pay(self, verb: Piece) -> bool:
        is_free = self._mood(verb) in ("permits", "excuses")
        return is_free or "discharges" in self._object(verb.end, _NEXT)

    def _bars_a_claim(self, verb: Piece) -> bool:
        """What a creditor may not reach, or a beneficiary give away, is paid all the same."""
        is_barred = self._mood(verb) == "forbids" or self._words[verb.end :][:1] == ["free"]
        is_a_claim = "seizes" in self._all and self._act(verb) & {"manages", "exposed"}
        return is_barred and bool(is_a_claim)

    def _manages(self, verb: Piece) -> bool:
        act, subject, told = self._act(verb), self._subject(verb.start), self._object(verb.end)
        mood, is_passive = self._mood(verb), "passive" in verb.marks and "active" not in verb.marks
        if "ends" in act and "duration" in self._all:
            return True
        if mood == "commands" and self._may_be_a_condition(verb, subject, is_passive):
            return False
        if "manages" in act | verb.marks:
            return True
        if mood == "permits" and "assets" in self._object(verb.end, _NEXT):
            return self._all.isdisjoint({"taker", "gate", "approves"})
        # "Shall not ... without" is a condition, and only the verb could say on what.
        if mood == "forbids" and "excepts" in self._all:
            return False
        # What an adviser is told to do, or anyone in strange words, may be a say in payments.
        if mood == "commands" and not is_passive and ("outsider" in subject or "unknown" in told):
            return False
        is_acted_on = "taker" not in subject and (is_passive or subject.isdisjoint(_ACTORS))
        return bool(_OF_THE_OFFICE & (told | (subject if is_acted_on else set())))

    def _may_be_a_condition(self, verb: Piece, subject: set[str], is_passive: bool) -> bool:
        """Whether a command binds a beneficiary, calls for something, or says where funds go."""
        told = self._object(verb.end, _NEXT + 2)
        return (
            ("taker" in subject and "informs" not in subject and "concerns" not in told)
            or "must" in verb.marks
            or "needs" in self._act(verb)
            or (not is_passive and "funds" in told and told.isdisjoint({"informs", "cost"}))
        )

    def _only_describes(self, verb: Piece) -> bool:
        """Whether a further verb, as in "which shall be final", neither bans nor commands."""
        mood, subject = self._mood(verb), self._subject(verb.start)
        around = subject | self._object(verb.end)
        is_a_duty = "taker" in subject or (around & _ACTORS and "passive" not in verb.marks)
        if mood == "forbids" or (mood == "commands" and is_a_duty):
            return False
        return around.isdisjoint({"stake", "unknown", "role", "needs"})

    def _act(self, verb: Piece) -> set[str]:
        return set[str]().union(*self._marks[verb.end : verb.end + 1])

    def _subject(self, end: int) -> set[str]:
        before = takewhile(lambda at: self._words[at] != ",", reversed(range(end)))
        return {mark for at in before for mark in self._marks[at]}

    def _object(self, start: int, most: int = _OBJECT) -> set[str]:
        after = takewhile(lambda marks: "gate" not in marks, self._marks[start : start + most])
        return set[str]().union(*after)

    def _brings_in_a_benefit(self) -> bool:
        if _has_a_payee(self._all) or any(classes <= self._all for classes in _MAY_RESTRICT):
            return True
        for at, marks in enumerate(self._marks):
            if "pays" in marks and not self._pays_a_cost(at):
                return True
            if "may-pay" in marks and self._object(at + 1, _NEXT) & {"funds", "taker"}:
                return True
            given = self._object(at + 1) if marks & {"moves", "may-pay"} else set()
            if "taker" in given and given.isdisjoint({"informs", "concerns"}):
                return True
        strange = sum("unknown" in marks for marks in self._marks)
        return strange > _STRANGE_WORDS // (2 if self._all & {"taker", "precedes"} else 1)

    def _pays_a_cost(self, at: int) -> bool:
        return "taker" not in self._all and "cost" in self._subject(at) | self._object(at)
