"""Which words of a text are its writer's own, and which only report, disclaim or quote."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from pytest_tdrs.trust.cap.matching import CLAUSE_EDGE, Pattern, Patterns, Text
from pytest_tdrs.trust.patterns import Tags

# No look along a clause goes further than this many words, which keeps the time linear.
REACH = 48
_BREAK = Tags(["@break"])
_STOP = Tags(["@stop"])
TURN = Tags(["@stop", "@hence", "but"])
_FULL_STOP = Tags(".!?|")
_FRESH_START = _FULL_STOP | {"@hence", "but"}


class NoteClauses:
    def __init__(self, text: Text, reporting: Patterns) -> None:
        self.text = text
        self._reporting = reporting

    def asserts(self, start: int, end: int, pattern: Pattern) -> bool:
        """Whether the writer says, in their own voice, the words that a pattern matched."""
        if pattern.opening and not self._opens(start):
            return False
        if pattern.family == "person":  # to report a name is still to give it
            return True
        if pattern.group == "phrase":  # a user's own, which may hold marks that end a clause
            return start not in self.reported
        if "@break" in self.text.tags[end - 1] and end - 1 > start:  # a closing mark is no word
            end -= 1
        passes = self._passes(pattern.group, start, end)
        return passes and end - 1 not in self.reported and not self._relays(start, end)

    def _relays(self, start: int, end: int) -> bool:
        """Whether words follow a source, such as the memo, that the writer does not take up."""
        source = next(filter(self._is_speaking, reversed(self._before(start, TURN))), None)
        if source is None:
            return False
        since = range(source, end)
        if self.holds("@own-view", since) or self.holds("@new-statement", since):
            return False
        unbroken = all(CLAUSE_EDGE.isdisjoint(self.text.tags[at]) for at in since)
        return unbroken or self.holds("@retraction", self._after(end, Tags()))

    def _is_speaking(self, at: int) -> bool:
        """Whether a source heads its clause, unlike "despite the memo" or "the memo's request"."""
        if not self.holds("@source", [at]) or self.holds("@of", [at + 1]):
            return False
        return not self.without("@before-source", self._before(at, CLAUSE_EDGE))

    @cached_property
    def reported(self) -> set[int]:
        places = set(self._quoted())
        for start, end, pattern in self._reporting.matches(self.text):
            if pattern.opening and not self._opens(start):
                continue
            if pattern.group == "what_precedes":
                aside = self.text.words[start - 1] == ","  # "the duty, if any, is not stated"
                places.update(self._before(start, _STOP if aside else CLAUSE_EDGE))
            elif pattern.group == "recital":  # of a question, or of the cap itself
                places.update(range(start, end))
            elif not self._endorsed(start):
                places.update(range(start + 1, self._reach(end, pattern.group)))
        return places

    def _passes(self, guard: str, start: int, end: int) -> bool:
        lead_up = self._before(start, _BREAK | {"and"})
        negated = self.holds("@negation", lead_up)
        clause = self._around(end, TURN)
        match guard:
            case "unless_negated":
                return not negated
            case "unless_cited":
                return not self.holds("@instrument", self._around(end, _STOP | {"@hence"}))
            case "unless_sourced":
                return not negated and not self.holds("@origin", self._statement(end, _STOP, _STOP))
            case "unless_explained" | "off_the_text":
                on_text = guard == "off_the_text" and self.holds("@reading", clause)
                return not on_text and not self._explained(end)
            case "unless_replying":  # "the memo wants a valuation; declined"
                earlier = self._before(start, Tags())
                return all(self._endorsed(at) for at in earlier if self.holds("@prompting", [at]))
            case "near_payment":
                return self.holds("@matter", self._around(end, Tags()))
            case "after_condition":
                return not negated and self.holds("@condition", self._around(end, Tags()))
            case "after_silence":  # the "not" of "not provided for" denies nothing
                denied = self.holds("@negation", self.without("@silence", lead_up))
                so_far = range(self._before(end, Tags()).start, self._after(end, _FULL_STOP).stop)
                return not denied and self.holds("@silence", so_far)
            case "in_silence":
                rest = self.without("@silence", range(clause.start, end))
                rest += range(end, clause.stop)  # "so the result is silent" is a reading
                explained = self.holds("@explaining", rest) or self.holds("@reading", rest)
                return not explained and self.holds("@silence", self._before(end, Tags()))
        return True

    def _explained(self, at: int) -> bool:
        """A "but" or "so" ends the cover of a report, though a later one can still disown."""
        passage = self._statement(at, _FRESH_START, _FULL_STOP)
        clause = self._statement(at, TURN, TURN)
        return self.holds("@disowning", passage) or self.holds("@explaining", clause)

    def _statement(self, at: int, opening: Tags, closing: Tags) -> list[int]:
        """The words around a place that can explain it: no aside, and no earlier statement."""
        start, stop = self._before(at, opening).start, self._after(at, closing).stop
        for mark in reversed(range(start, at)):
            if self._parts(range(start, mark)) and self.holds("@finite", range(mark, stop)):
                start = mark
                break
        return self.without("@aside", range(start, stop))

    def _parts(self, lead_up: range) -> bool:
        """Whether words end in a question ("asked for a sum: it is $5") or a full statement."""
        mark = lead_up.stop
        if self.text.words[mark] in (":", ";"):
            return not self._hands_on(mark) and self.holds("@asks", lead_up)
        return self.holds("@new-statement", [mark]) and self.holds("@finite", lead_up)

    def without(self, tag: str, places: range) -> list[int]:
        """The places that lie in no word or phrase of a list."""
        listed = {n for at in places for end in self.text.ends(tag, at) for n in range(at, end)}
        return [at for at in places if at not in listed]

    def holds(self, tag: str, places: Iterable[int]) -> bool:
        return any(tag in self.text.starts[at] for at in places)

    def _around(self, at: int, edge: Tags) -> range:
        return range(self._before(at, edge).start, self._after(at, edge).stop)

    def _before(self, end: int, edge: Tags) -> range:
        start = end
        while start > max(0, end - REACH) and edge.isdisjoint(self.text.tags[start - 1]):
            start -= 1
        return range(start, end)

    def _after(self, start: int, edge: Tags) -> range:
        end, last = start, min(len(self.text.tags), start + REACH)
        while end < last and edge.isdisjoint(self.text.tags[end]):
            end += 1
        return range(start, end)

    def _opens(self, start: int) -> bool:
        """Whether a clause starts here, lead-ins such as "please" apart."""
        text = self.text
        for _ in range(6):
            if text.words[start - 1] == "and":  # "may hold and pay" gives no order
                return not self.holds("@governs-verb", self._before(start - 1, _BREAK))
            if "@break" in text.tags[start - 1] or text.words[start - 1] in (":", '"', "'"):
                return True
            nearby = range(max(0, start - 4), start)
            if any(start in text.ends("@intent", at) for at in nearby):
                return True
            lead_ins = [at for at in nearby if start in text.ends("@lead-in", at)]
            if not lead_ins:
                return False
            start = lead_ins[0]
        return False

    def _endorsed(self, start: int) -> bool:
        """As in "as the memo asks", which adopts the words and does not report them."""
        return self.holds("@adopting", self._before(start, CLAUSE_EDGE)[-3:])

    def _reach(self, start: int, scope: str) -> int:
        """Where the reported words that begin at `start` end."""
        tags = self.text.tags
        stops = {"noun": ("@finite", "@outcome"), "object": ("@finite",)}.get(scope, ())
        for at in range(start, min(len(tags), start + REACH)):
            if not tags[at].isdisjoint(stops) and self.text.words[at - 1] not in ("be", "to"):
                return at
            if self.holds("@own-view", [at]):
                return at
            if not CLAUSE_EDGE.isdisjoint(tags[at]) and not self._runs_on(start, at):
                return at
        return start + REACH

    def _runs_on(self, start: int, at: int) -> bool:
        """Whether a joint continues the reported words as a list, or starts a new statement."""
        words, tags = self.text.words, self.text.tags
        joint, so_far = words[at], range(max(0, start - 1), at)
        if joint in ("or", "nor") or (joint == ":" and at == start and self._hands_on(at)):
            return True
        if joint not in (",", "and") or "@stop" in tags[at + 1]:
            return False
        following = self._after(at + 1, CLAUSE_EDGE)
        if self.holds("@finite", following) or "@subject" in tags[at + 1]:
            reports_statement = "@says" in tags[start - 1] or words[start - 1] in ("that", "how")
            return reports_statement and joint == "and" and words[at - 1] != ","
        if "@order" in tags[at + 1] and not (
            self.holds("@governs-verb", so_far) or self.holds("@order", so_far)
        ):
            return False
        if joint == "and":
            return "@outcome" not in tags[at + 1] or self.holds("@outcome", so_far)
        rest = self._after(at + 1, TURN)
        closes_aside = self.holds("@alternative", so_far)  # "whether it is, or would be, fair"
        return closes_aside or any(words[place] in ("and", "or", "nor") for place in rest)

    def _hands_on(self, at: int) -> bool:
        return not self.text.tags[at - 1].isdisjoint(("@says", "@asks", "@memo", "@instruction"))

    def _quoted(self) -> Iterator[int]:
        """The words between quotation marks, where the sentence says whose they are."""
        words, at = self.text.words, 0
        while at < len(words):
            if words[at] in ('"', "'") and words[at] in words[at + 1 : at + REACH]:
                close = words.index(words[at], at + 1)
                around = [*self._before(at, _STOP), *self._after(close, _STOP)]
                sources = [place for place in around if "@quoting" in self.text.tags[place]]
                if sources and not self._endorsed(sources[0]):
                    yield from range(at, close)
                at = close
            at += 1
