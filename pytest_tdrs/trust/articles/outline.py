"""An instrument as amended: which articles stand, and which article a number means."""

import re
from collections import defaultdict
from datetime import date

from pytest_tdrs.names import plain
from pytest_tdrs.trust.articles.references import CITATION, Number, by_value, citations, number_of
from pytest_tdrs.trust.articles.words import NUMBERS, finder, has
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.pack import Pack, Provision

_STOP = re.compile(
    r"(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|No|Jr)\.)(?<!Mrs\.)"
    r"(?:(?<=\.)|(?<=\.[\"\u201d])) (?=[A-Z\d\"\u201c(])|(?<=:) (?=[\"\u201c])"
)
_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d@", "''\"\" ")  # An @ marks a person.
# In these, # stands for the article that an instruction cites, and "" for quoted words.
_IN_PART = re.compile(
    r'^in (?!place|lieu)|"" (?:is|are|shall|for|in) |so far|so much|extent'
    r"|(?<!place)(?<!lieu)(?<!whole)(?<!provisions)(?<!text)(?<!all) (?:of|in|from|by) #"
)
_INDIRECT = re.compile(r'#.*(?:""|\b(?:not|if|so that|confirmed)\b|by \w+ing$)')
_OTHER_AMENDMENT = re.compile(
    r"# of (?!this)(?:\w+ ){0,2}?(\w+ )?(?:amendment|codicil|deed of (?:var|amend)\w+)(?: no. (\d))?"
)


def sentences(text: str) -> list[str]:
    return _STOP.split(text) if text else []


def straight(text: str) -> str:
    return plain(text).translate(_STRAIGHT)


class Outline:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        in_force = [provision for provision in pack.provisions.values() if provision.in_force]
        in_force.sort(key=lambda provision: provision.document.effective or date.min)
        self._amendments = list(
            dict.fromkeys(p.document.id for p in in_force if p.document.kind == terms.AMENDMENT)
        )
        self._numbered: dict[tuple[str, Number], Provision] = {}
        for provision in in_force:
            document = provision.document.id if provision.document.kind == terms.AMENDMENT else ""
            self._numbered.setdefault((document, by_value(number_of(provision.article))), provision)
        self._revoked: dict[str, Provision] = {}
        self.replaces: dict[str, Provision] = {}
        self.changed_by: dict[str, list[Provision]] = defaultdict(list)
        self.unplaced: list[Provision] = []
        """Amendments whose effect is not known."""
        for provision in in_force:
            if provision.document.kind == terms.AMENDMENT:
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
        order = near + whole if len(number[0]) == 1 and number[0].isalpha() else whole + near
        if number[0] in "ivx":
            order = whole + near
        return next(filter(None, (self._numbered.get(("", by_value(n))) for n in order)), None)

    def _amend(self, provision: Provision) -> None:
        # The new words, after a colon or in quotation marks, are not part of the instruction.
        instruction = re.sub(r'"[^"]*"', '""', straight(provision.text).partition(":")[0])
        for sentence in sentences(instruction):
            text = sentence[:600].lower()
            if not has(text, "revokes", "changes"):
                continue
            form = re.sub(r"#(?:(?: of|,) #)*", "#", CITATION.sub("#", text))
            subject, _, rest = form.partition("#")
            document = ""
            if named := _OTHER_AMENDMENT.match(f"#{rest}"):
                place = int(named[2] or NUMBERS.get((named[1] or "").strip(), 1))
                document = "".join(self._amendments[place - 1 : place])
            verb, numbers = finder("revokes").search(form), next(citations(text), [])
            is_whole = verb and not (
                has(subject, "in_part")
                or _IN_PART.search(f"{subject}#{rest.replace('#', '')}")
                or (
                    _INDIRECT.search(form[: verb.end()]) and not form.startswith(" it ", verb.end())
                )
            )
            for number in numbers:
                exact = self._numbered.get((document, by_value(number)))
                if is_whole and exact:
                    self._replace(exact, provision)
                elif old := exact or self._near(number, provision):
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
