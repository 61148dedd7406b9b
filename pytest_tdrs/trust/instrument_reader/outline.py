"""An instrument as amended: which articles stand, and which article a number means."""

import re
from collections import defaultdict
from datetime import date

from pytest_tdrs.names import plain
from pytest_tdrs.trust.instrument_reader.references import (
    CITATION,
    Number,
    by_value,
    citations,
    number_of,
)
from pytest_tdrs.trust.instrument_reader.words import NUMBERS, finder, has, pattern
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.pack import Pack, Provision

_STOP = re.compile(
    r"(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|No|Jr)\.)(?<!Mrs\.)"
    r"(?:(?<=\.)|(?<=\.[\"\u201d])) (?=[A-Z\d\"\u201c(])|(?<=:) (?=[\"\u201c])"
)
_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d@", "''\"\" ")  # An @ marks a person.


def sentences(text: str) -> list[str]:
    return _STOP.split(text) if text else []


def unfinished_words(provision: Provision) -> str:
    """The last words that lead into its sub-clauses. More may follow them, to end the sentence."""
    unfinished = [text for text in provision.paragraphs if not text.endswith(".")]
    return sentences(unfinished[-1])[-1] if unfinished else ""


def straight(text: str) -> str:
    return plain(text).translate(_STRAIGHT)


def _is_revoked_whole(subject: str, form: str, verb_end: int) -> bool:
    rest = form[len(subject) :].replace("#", "")
    if has(subject, "in_part") or pattern("changes_a_part").search(f"{subject}#{rest}"):
        return False
    is_indirect = pattern("revokes_indirectly").match(form, len(subject), verb_end)
    return not is_indirect or form.startswith((" it ", " it.", " it,", " the same"), verb_end)


class ArticleTree:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        in_force = [provision for provision in pack.provisions.values() if provision.in_force]
        in_force.sort(key=lambda provision: provision.document.effective or date.min)
        amending = [p for p in in_force if p.document.kind == terms.AMENDMENT]
        self._amendments = list(dict.fromkeys(p.document.id for p in amending))
        self._numbered: dict[tuple[str, Number], Provision] = {}
        for provision in in_force:
            document = provision.document.id if provision.document.kind == terms.AMENDMENT else ""
            self._numbered.setdefault((document, by_value(number_of(provision.article))), provision)
        self._revoked: dict[str, Provision] = {}
        self.replaces: dict[str, Provision] = {}
        self.changed_by: dict[str, list[Provision]] = defaultdict(list)
        self.unplaced: list[Provision] = []
        """Amendments whose effect is not known."""
        for provision in amending:
            self._amend(provision)
        self.standing = [provision for provision in in_force if not self.revoked_by(provision)]
        """In tie order: the latest document first, and then as printed."""
        self.standing.sort(key=lambda p: p.document.effective or date.min, reverse=True)

    def revoked_by(self, provision: Provision) -> Provision | None:
        whole = (*self._pack.parents(provision), provision)
        return next((self._revoked[p.id] for p in whole if p.id in self._revoked), None)

    def parents(self, provision: Provision) -> list[Provision]:
        """Outermost first. New words stand under the parents of the words that they replace."""
        own = self._pack.parents(provision)
        old = next((self.replaces[p.id] for p in (*own, provision) if p.id in self.replaces), None)
        return [*(self._pack.parents(old) if old else ()), *own]

    def cited(self, text: str, where: Provision) -> list[Provision]:
        """The provisions that these words point to, or whatever now stands in their place."""
        numbers = [number for group in citations(straight(text).lower()) for number in group]
        found = filter(None, (self._near(number, where) for number in numbers))
        return list({(now := self.revoked_by(p) or p).id: now for p in found}.values())

    def _near(self, number: Number, where: Provision) -> Provision | None:
        """ "Paragraph (b)" is sought in the article that says it, and "clause 2" at the top."""
        own = number_of(self.replaces.get(where.id, where).article)
        near = [own[:depth] + number for depth in range(len(own), 0, -1)]
        whole = [number[:depth] for depth in range(len(number), 0, -1)]
        order = near + whole if re.fullmatch("(?![ivx])[a-z]", number[0]) else whole + near
        return next(filter(None, (self._numbered.get(("", by_value(n))) for n in order)), None)

    def _amend(self, provision: Provision) -> None:
        # The new words, after a colon or in quotation marks, are not part of the instruction.
        instruction = re.sub(r'"[^"]*"', '""', straight(provision.text).partition(":")[0])
        for sentence in sentences(instruction):
            if not has(text := sentence.lower(), "revokes", "changes"):
                continue
            form = re.sub(r"#(?:(?: of|,) #)*", "#", CITATION.sub("#", text))
            subject, document = form.partition("#")[0], ""
            if named := pattern("other_amendment").match(form, len(subject)):
                only = int(len(self._amendments) == 2)
                place = int(named[2] or NUMBERS.get((named[1] or "").strip(), only))
                document = "".join(self._amendments[place - 1 : place]) or "unknown"
            verb, numbers = finder("revokes").search(form), next(citations(text), [])
            is_whole = verb and _is_revoked_whole(subject, form, verb.end())
            for number in numbers:
                exact = self._numbered.get((document, by_value(number)))
                if is_whole and exact:
                    self._replace(exact, provision)
                elif old := exact or (None if named else self._near(number, provision)):
                    self.changed_by[(self.revoked_by(old) or old).id].append(provision)
                else:
                    self.unplaced.append(provision)
            if verb and not numbers:
                self.unplaced.append(provision)

    def _replace(self, old: Provision, new: Provision) -> None:
        if (between := self._revoked.get(old.id)) and between is not new:
            self._revoked[between.id] = new
        self._revoked[old.id] = new
        self.replaces.setdefault(new.id, self.replaces.get(old.id, old))
