"""Cuts a provision into pieces: the longest phrases that the grammar knows, else single words."""

from collections.abc import Iterable, Iterator, Sequence

from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.trust.arms.reader.circumstances import completed
from pytest_tdrs.trust.arms.reader.headings import end_of_heading
from pytest_tdrs.trust.arms.reader.lexicon import Lexicon, valued
from pytest_tdrs.trust.arms.reader.words import Words
from pytest_tdrs.trust.patterns import Piece as Piece
from pytest_tdrs.trust.standard.pack import Pack, Provision

_REFERENCES = {2: ["that", "beneficiary"], 3: ["the", "said", "beneficiary"]}  # By length.
_COMMA = frozenset({"joint", "comma"})


def marks_of(pieces: Iterable[Piece]) -> set[str]:
    return {mark for piece in pieces for mark in piece.marks}


def split(pieces: Iterable[Piece], mark: str) -> Iterator[list[Piece]]:
    """The runs between the pieces that carry a mark."""
    run: list[Piece] = []
    for piece in pieces:
        if mark not in piece.marks:
            run.append(piece)
        elif run:
            yield run
            run = []
    if run:
        yield run


class ProvisionReader:
    """One provision, as read for one request, and the doubts met on the way."""

    def __init__(
        self, provision: Provision, pack: Pack, lexicon: Lexicon, is_wide: bool = False
    ) -> None:
        self.provision = provision
        self.pack = pack
        self.lexicon = lexicon
        self.words = Words(provision.text)
        self.is_wide = is_wide
        unlisted = None if lexicon.knows(pack.category) else pack.category
        self.grammar = lexicon.grammar(unlisted, is_wide)
        self.doubts: dict[str, Doubt] = {}
        if is_wide:
            self._read_names_as_references()
        caption = self.piece_at(0, "caption")
        if is_wide and not caption and (end := end_of_heading(self.words, self.grammar, lexicon)):
            caption = Piece(0, end, frozenset({"needful"}))
        is_headed = caption and caption.end < len(self.words.all)
        self.caption = caption if caption and is_headed else Piece(0, 0, frozenset())

    def _read_names_as_references(self) -> None:
        """Once "my wife, the life tenant" is said, "my wife" is "that beneficiary"."""
        words = self.words.all
        for at in range(len(words)):
            person = self.grammar.match("named-person", words, at)
            if not person or not self.grammar.match("class-given", words, person.end):
                continue
            name = words[at : person.end]
            reference = _REFERENCES.get(len(name))
            for other in range(len(words)) if reference else ():
                end = other + len(name)
                if words[other:end] == name and not self.grammar.match("class-given", words, end):
                    words[other:end] = reference or name
            return

    def widened(self) -> "ProvisionReader":
        """The same provision, to be read afresh by the wide grammar."""
        return ProvisionReader(self.provision, self.pack, self.lexicon, is_wide=True)

    def piece_at(self, start: int, rule: str) -> Piece | None:
        words, match = self.words.all, self.grammar.match
        found = match(rule, words, start)
        # "Of the income beneficiary" begins as "of the income" does.
        if not found or ("source" in found.marks and match("no-source", words, found.end - 1)):
            return None
        # A phrase that may begin with a comma gives way to a longer one that follows the comma.
        is_led_in = words[start] == "," and found.end > start + 1
        if is_led_in and (match(rule, words, start + 1) or found).end > found.end:
            return Piece(start, start + 1, _COMMA)
        if "loose" not in found.marks:
            return found
        # "So long as she lives" opens as "so long as she lives abroad" does.
        if (life := match("for-life", words, start)) and life.end > found.end:
            return Piece(start, found.end, life.marks)
        return completed(words, found, self.grammar, self.lexicon)

    def has(self, rule: str, pieces: Sequence[Piece] | None = None) -> bool:
        """Whether a rule matches anywhere in the text, or at the start of one of these pieces."""
        starts = range(len(self.words.all)) if pieces is None else (p.start for p in pieces)
        return any(self.grammar.match(rule, self.words.all, start) for start in starts)

    def word_at(self, start: int) -> Piece:
        return Piece(start, start + 1, self.lexicon.words.marks(self.words.all[start]))

    def pieces(self, rule: str) -> list[Piece]:
        pieces, at = [], self.caption.end
        while at < len(self.words.all):
            pieces.append(self.piece_at(at, rule) or self.word_at(at))
            at = pieces[-1].end
        return pieces

    def doubt(self, facts: Iterable[str], reason: str, pieces: Sequence[Piece] = ()) -> None:
        """Leave facts unknown. The first doubt about each fact is the one that is reported."""
        if fresh := [fact for fact in facts if fact not in self.doubts]:
            words = self.provision.text
            if pieces:
                words = self.words.quote(pieces[0].start, pieces[-1].end)
            self.doubts |= {fact: Doubt(self.provision.id, fact, reason, words) for fact in fresh}

    def names_only_another_source(self, pieces: Sequence[Piece]) -> bool:
        """Whether it names a source, and no word in it could stand for the one asked for."""
        marks = marks_of(pieces)
        sources = valued(marks, "source")
        if not sources or self.pack.source in sources or marks & {"fund", "reference", "source:?"}:
            return False
        return not any(
            "source" in piece.marks and is_joined_to_the_unknown(pieces, at)
            for at, piece in enumerate(pieces)
        )


def is_joined_to_the_unknown(pieces: Sequence[Piece], at: int) -> bool:
    """Whether a piece may be one of a list, as in "income and the nest egg"."""
    for side in (pieces[at + 1 : at + 6], pieces[max(at - 5, 0) : at][::-1]):
        if side and "joint" in side[0].marks:
            if "unknown" in marks_of(side) and marks_of(side[:2]) & {"and", "or"}:
                return True
            if len(side) > 1 and "unknown" in side[1].marks:
                return True
    return False
