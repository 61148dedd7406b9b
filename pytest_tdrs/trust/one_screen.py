"""A reading of a whole instrument, cut to fit one screen."""

from collections.abc import Iterator, Sequence

from pytest_tdrs.harness.reading import Doubt, Reading, value_in_words
from pytest_tdrs.harness.reports.text import WIDTH, clipped, wrapped
from pytest_tdrs.trust.instrument_reader.ranking import Grant, candidates
from pytest_tdrs.trust.instrument_reader.sentences import Instrument
from pytest_tdrs.trust.instrument_reader.support import leans_on
from pytest_tdrs.trust.standard.conditions import cited_in
from pytest_tdrs.trust.standard.pack import Pack, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook
from pytest_tdrs.trust.standard.terms import KEY_FIELDS, UNDETERMINED

HEIGHT = 40
# The entries of a list, the lines of an entry and the lines of an article: the first that fits.
_SIZES = (
    (9, 4, 14),
    (5, 3, 10),
    (4, 2, 8),
    (3, 2, 6),
    (4, 1, 6),
    (3, 1, 5),
    (2, 1, 3),
    (1, 1, 3),
    (1, 1, 1),
)


class Screen:
    def __init__(self, pack: Pack, reading: Reading, rulebook: Rulebook) -> None:
        self._pack, self._reading = pack, reading
        self._instrument = instrument = Instrument(pack, rulebook)
        self._governing = pack.provisions.get(reading.governing_provision or "")
        abstains = reading.governing_provision == UNDETERMINED
        self._candidates = candidates(instrument) if abstains else []
        shown = filter(None, [self._governing, *(g.sentence.provision for g in self._candidates)])
        self._leans_on = {provision.id: leans_on(instrument, provision) for provision in shown}

    def warnings(self) -> Iterator[str]:
        for provision in cited_in(self._reading, self._pack):
            if amendment := self._instrument.outline.revoked_by(provision):
                yield f"{provision.id} seems to be revoked or replaced by {amendment.id}"

    def as_json(self) -> dict[str, object]:
        return {
            "leans_on": self._leans_on[self._governing.id] if self._governing else [],
            "candidates": [
                {
                    "provision": grant.sentence.provision.id,
                    "words": grant.sentence.printed,
                    "check": _to_check(grant),
                    "leans_on": self._leans_on[grant.sentence.provision.id],
                }
                for grant in self._candidates
            ],
        }

    def lines(
        self, before: dict[str, list[str]], after: dict[str, list[str]], room: int
    ) -> list[str]:
        """The articles, between lists that go by their headings."""
        for most, each, quoted in _SIZES:
            lines = [
                *_lists(before, most, each + 1),
                "",
                f"Reading: {self._reading.reading_verdict}",
            ]
            lines += self._articles(most, each, quoted)
            lines += _lists(after, most + 1, max(each, 2))
            if len(lines) <= room:
                break
        return lines

    def to_read(self, doubts: Sequence[Doubt]) -> list[str]:
        """One entry for each passage. Words that are on the screen already are not repeated."""
        shown = {grant.sentence.printed for grant in self._candidates}
        reasons: dict[tuple[str, str], dict[str, None]] = {}
        for doubt in doubts:
            quote = "" if doubt.words in shown else f": {_quoted(doubt.words)}"
            reasons.setdefault((doubt.passage, quote), {})[doubt.reason] = None
        quoted_first = sorted(reasons.items(), key=lambda entry: not entry[0][1])
        return [f"{name}, {', '.join(why)}{quote}" for (name, quote), why in quoted_first]

    def _articles(self, most: int, each: int, quoted: int) -> Iterator[str]:
        if provision := self._governing:
            yield from self._article("", provision, provision.text, most, each, quoted + 2)
            values = (
                f"{field}: {value_in_words(self._reading[field])}" for field in KEY_FIELDS[1:5]
            )
            yield from _cut("; ".join(values), 2, 3)
        elif self._candidates:
            yield "  Candidates, likeliest first. A ranking by keywords, which can miss."
        for place, grant in enumerate(self._candidates, 1):
            sentence, check = grant.sentence, ", ".join(_to_check(grant))
            sizes = (
                (most, each, quoted)
                if place == 1
                else (min(most, 2) if each > 2 else 0, 1, min(quoted, 2 + each // 2))
            )
            note = f"; check its {check}" if check else ""
            yield from self._article(
                f"{place}. ", sentence.provision, sentence.printed, *sizes, note
            )

    def _article(
        self,
        mark: str,
        provision: Provision,
        words: str,
        most: int,
        each: int,
        quoted: int,
        note: str = "",
    ) -> Iterator[str]:
        heading = f" ({clipped(provision.heading, 24)})" if provision.heading else ""
        yield from _cut(f"{mark}{provision.id}{heading}, line {provision.line}{note}", 2, 1)
        yield from _cut(_quoted(words), 4, quoted, hang=0)
        support = self._leans_on[provision.id]
        for one in support[:most]:
            yield from _cut(f"- {one.provision} {one.how}: {_quoted(one.words)}", 4, each)
        if others := dict.fromkeys(one.provision for one in support[most:]):
            yield from _cut(f"- {'Also' if most else 'Leans on'}: {', '.join(others)}", 4, 1)


def _to_check(grant: Grant) -> list[str]:
    return [fact for fact in ("source", "payee", "phase") if getattr(grant, fact) < 0.5]


def _quoted(words: str) -> str:
    return words if words.startswith(('"', "\u201c")) else f'"{words}"'


def _lists(lists: dict[str, list[str]], most: int, each: int) -> Iterator[str]:
    for heading, entries in lists.items():
        if entries or ":" in heading:
            more = f" ({most} of {len(entries):,}; --json has all)" if len(entries) > most else ""
            yield from ("", heading + more)
            for entry in entries[:most]:
                yield from _cut(entry, 2, each)


def _cut(text: str, indent: int, most: int, hang: int = 2) -> list[str]:
    lines = wrapped(text[: WIDTH * (most + 1)], " " * indent, indent + hang)
    if len(lines) > most:
        last = lines[most - 1]
        lines[most - 1 :] = [f"{last}  "[: WIDTH - 3].rpartition(" ")[0].rstrip() + " ..."]
    return lines
