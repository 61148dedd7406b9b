"""Conditions and restrictions whose words are all known, in whatever order they come.

A restriction is what is held back, a link such as "until", and what is awaited. Each limb of what
is awaited must have one party and one act, which together tell the condition.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from pytest_tdrs.trust.arms.reader.lexicon import valued
from pytest_tdrs.trust.arms.reader.pieces import Piece, ProvisionReader, marks_of, split
from pytest_tdrs.trust.patterns import Marks
from pytest_tdrs.trust.standard.terms import OTHER_CONDITION

_CONDITIONS = {
    ("protector", "consent"): "CP-PROTECTOR-CONSENT",
    ("cotrustee", "consent"): "CP-COTRUSTEE-CONCURRENCE",
    ("told", "notice"): "CP-REMAINDER-NOTICE",
    ("addressee", "account"): "CP-INTERIM-ACCOUNTING",
    ("asker", "request"): "CP-WRITTEN-REQUEST",
    ("asker", "acknowledge"): "CP-BENEFICIARY-ACKNOWLEDGEMENT",
    ("outsider", "consent"): OTHER_CONDITION,
    ("remainder", "consent"): OTHER_CONDITION,
}
_ALSO_NEEDED = {"account": "interim", "request": "writing", "acknowledge": "writing"}
_MORE_THAN_A_FACT = frozenset(
    {"procedural", "party", "duty", "reference", "excludes", "alarm", "negation", "turning"}
)
_FACTS = frozenset({"milestone", "event"})
_SUBJECTS = frozenset({",", "the", "my", "it", "a", "each"})
_EARLY = frozenset({"prior", "advance", "first", "proposed", "intended", "beforehand"})
_UNREAD = frozenset({"unread"})
_AFTER = frozenset({"after-denial", "after-paying"})
_STOPS = (".", ";")
_LONGEST = 70  # In words.


def end_of_sentence(passage: ProvisionReader, start: int) -> int | None:
    """None if it is too long to read in any order."""
    words = passage.words.all[start : start + _LONGEST]
    end = next((at for at, word in enumerate(words) if word in _STOPS), len(words))
    return start + end if end < _LONGEST else None


def restriction_at(passage: ProvisionReader, start: int) -> Piece | None:
    """The rest of the sentence, if it makes a payment wait upon conditions that can be told."""
    end = end_of_sentence(passage, start)
    if end is None:
        return None
    echoes = (passage.piece_at(at, "echo") for at in range(start, end))
    last = next((echo.start for echo in echoes if echo and echo.end == end), end)
    for held, link, awaited in _halves(passage, start, last):
        marks = _held_back(passage, held, link)
        if marks and (needs := _needs(passage, awaited, must="must" in link, may_be_open=True)):
            scope = {mark for mark in marks if mark.startswith(("source:", "class:", "local"))}
            return Piece(start, end, frozenset({"condition", "proviso", *scope, *needs}))
    return None


def holds_back(passage: ProvisionReader, start: int) -> bool:
    """Whether the rest of the sentence only makes a payment wait, for whatever it may be."""
    end = end_of_sentence(passage, start) or start
    for at in range(start, end):
        link = passage.piece_at(at, "link") or passage.piece_at(at, "for-a-time")
        if link and link.marks & _AFTER and _held_back(passage, range(start, at), link.marks):
            rest = [Piece(i, i + 1, _UNREAD) for i in range(link.end, end)]
            return not passage.has("further-clause", rest)
    return False


def _held_back(passage: ProvisionReader, span: range, link: Marks) -> set[str]:
    """The marks of words that name a payment, and deny it if the link needs that. Else none."""
    pieces = _cut(passage, "held-back", span)
    marks = marks_of(pieces)
    denials = sum("denial" in piece.marks for piece in pieces)
    if "paying" not in marks or marks & {"unread", "not-to-a-payee"}:
        return set()
    if denials != ("after-denial" in link) or ("delays" in marks and "before-paying" in link):
        return set()
    return marks


def precondition_at(passage: ProvisionReader, start: int) -> Piece | None:
    """The rest of a sentence after a grant, if it says what "must first" be done."""
    end = end_of_sentence(passage, start)
    if end is None or {"first", "prior", "beforehand"}.isdisjoint(passage.words.all[start:end]):
        return None
    if _may_command(passage, range(start, end)):
        return None
    needs = _needs(passage, range(start, end), must=True, may_be_open=False)
    return Piece(start, end, frozenset({"condition", "proviso", *needs})) if needs else None


def condition_at(passage: ProvisionReader, start: int, is_first: bool) -> Piece | None:
    """A condition within a grant, from its opening word to a comma or a full stop."""
    if is_first and (mishap := passage.piece_at(start, "mishap")):
        return _of_life(passage, mishap)
    opener = passage.piece_at(start, "condition-opener")
    end = opener and end_of_sentence(passage, opener.end)
    if not opener or not end or ("early" in opener.marks and not is_first):
        return None
    commas = [at for at in range(opener.end, end) if passage.words.all[at] == ","]
    for stop in (end, *reversed(commas)):
        span = range(opener.end, stop)
        # Strange words end at the first comma, lest they swallow more of the grant.
        may_be_open = "clause" in opener.marks and stop == min([end, *commas])
        if _may_command(passage, span):
            continue
        if needs := _needs(passage, span, must=False, may_be_open=may_be_open, is_leading=is_first):
            marks = {"condition", "bystander", *needs, *opener.marks & {"proviso"}}
            piece = Piece(start, stop, frozenset(marks))
            return _of_life(passage, piece) if f"needs:{OTHER_CONDITION}" in needs else piece
    return None


def _may_command(passage: ProvisionReader, span: range) -> bool:
    return any(passage.piece_at(at, "may-command") for at in span)


def _of_life(passage: ProvisionReader, piece: Piece) -> Piece:
    """A fact of life may also be the purpose."""
    named = valued(marks_of(map(passage.word_at, range(piece.start, piece.end))), "names")
    touches = {f"touches:{category}" for category in named}
    return Piece(piece.start, piece.end, piece.marks | touches | {"needful"})


def _halves(passage: ProvisionReader, start: int, end: int) -> Iterator[tuple[range, Marks, range]]:
    """Each way to part a sentence into what is held back, a link and what is awaited."""
    for at in range(start, end):
        if not (link := passage.piece_at(at, "link")):
            continue
        before, after = range(start, at), range(link.end, end)
        # "The protector consents before a payment" commands only with a "shall" or a "must".
        forward = frozenset(() if "binding" in link.marks else {"must"})
        if before and link.marks & _AFTER:
            yield before, link.marks, after
        if before and "before-paying" in link.marks:
            yield after, forward, before
        if before and "of-paying" in link.marks and _tells_its_order(passage, start, end):
            yield after, forward, before
        if before and "passive" in link.marks and _tells_its_order(passage, start, end):
            yield before, frozenset(), after
        for turn in () if before else (i for i in after if passage.words.all[i] in _SUBJECTS):
            first, second = range(link.end, turn), range(turn, end)
            if "before-paying" in link.marks:
                yield first, frozenset({"must"}), second
            if "after-denial" in link.marks:
                yield second, link.marks, first


def _tells_its_order(passage: ProvisionReader, start: int, end: int) -> bool:
    """A consent must come before the payment. A notice or a receipt might follow it."""
    marks = marks_of(_cut(passage, "awaited", range(start, end)))
    is_early = not _EARLY.isdisjoint(passage.words.all[start:end])
    acts = valued(marks, "act")
    if not {"form", "statement", "statements"}.isdisjoint(passage.words.all[start:end]):
        return False  # What is approved may be only the paper.
    return acts == {"consent"} or (acts == {"notice"} and is_early)


def _cut(passage: ProvisionReader, rule: str, span: range) -> list[Piece]:
    pieces, at, words = [], span.start, passage.words.all[: span.stop]
    while at < span.stop:
        pieces.append(passage.grammar.match(rule, words, at) or Piece(at, at + 1, _UNREAD))
        at = pieces[-1].end
    return pieces


def _needs(
    passage: ProvisionReader, span: range, must: bool, may_be_open: bool, is_leading: bool = False
) -> set[str]:
    """The marks of the awaited conditions, or none unless every limb tells one."""
    pieces = _cut(passage, "awaited", span)
    if not pieces or (must and "must" not in marks_of(pieces)):
        return set()
    found = set()
    limbs = list(split(pieces, "and"))
    if len(limbs) > 1 and all(valued(marks_of(part), "act") for part in split(limbs[0], "comma")):
        limbs[:1] = split(limbs[0], "comma")
    # Elsewhere than at the head of a grant, "provided that loans bear interest" is no condition.
    opening = marks_of(takewhile(lambda piece: "unread" not in piece.marks, pieces))
    may_be_open &= is_leading or bool(opening & {"who:asker", "who:outsider"})
    for limb in limbs:
        if all("cap" in piece.marks for piece in limb):
            continue
        doer = {"by-trustee"} if passage.has("trustee-acts", limb) else set()
        condition = _condition(marks_of(limb) | doer)
        if not condition and may_be_open and _is_a_fact_of_life(passage, limb, is_leading):
            condition = OTHER_CONDITION
        if not condition:
            return set()
        found.add(f"needs:{condition}")
    return found


def _condition(marks: set[str]) -> str | None:
    acts, parties = valued(marks, "act"), valued(marks, "who")
    if marks == {"paper"}:
        return OTHER_CONDITION
    if marks & {"unread", "paper", "cap"} or len(acts) != 1 or len(parties) > 1:
        return None
    (act,) = acts
    if "by-trustee" in marks and act not in ("notice", "account"):
        return None
    if _ALSO_NEEDED.get(act, f"act:{act}") not in marks:
        return None
    return _CONDITIONS.get((next(iter(parties), "asker"), act))


def _is_a_fact_of_life(passage: ProvisionReader, limb: Sequence[Piece], is_leading: bool) -> bool:
    """Whether something must have happened, with no hint of a listed condition.

    A clause that leads the grant cannot run on into it, or be a waiver, so it may say more.
    """
    words, lexicon = passage.words.all, passage.lexicon
    span = range(limb[0].start, limb[-1].end)
    strange = [p.start for p in _cut(passage, "innocuous", span) if "unread" in p.marks]
    if is_leading:
        strange = [at for at in strange if words[at] not in ("not", "for")]
    marks = {mark for at in strange for mark in lexicon.all_marks(words[at])}
    has_a_fact = any(lexicon.circumstances.every_mark(words[at]) & _FACTS for at in span)
    resumes = words[span.start] in ("to", "toward", "towards", "in", "on")
    return has_a_fact and not resumes and marks.isdisjoint(_MORE_THAN_A_FACT)
