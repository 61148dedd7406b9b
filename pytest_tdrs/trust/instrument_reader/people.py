"""Who an instrument's words mean, and whether they reach the requester."""

import re
from collections import defaultdict
from collections.abc import Iterator

from pytest_tdrs.trust.instrument_reader.outline import straight
from pytest_tdrs.trust.instrument_reader.words import TABLES, finder, finder_of, has, listed
from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook

SETTLOR = "@0"
_KINDS = {kind: finder_of(listed(kind, "kin")) for kind in TABLES["kin"]}
_KIN = finder_of(word for kind in _KINDS for word in listed(kind, "kin")).pattern
_NAME = r"(?:[A-Z]'(?=[A-Z]\w))?[A-Z][\w-]*"  # As in O'Rourke.
_GENERATIONS = {"child": 1, "grandchild": 2, "great-grandchild": 3}
_SELF = rf"\b(?:me|myself|mine|us|ours|(?<!\()i(?![.)]))\b|(?:the )?{finder('settlor').pattern}"
_OWNER = r"@\d+'s?|his|her|their|whose|\w+'s"
# "Nina's rent" is for Nina, but "Nina's children" are not her.
_OWNED = re.compile(rf"(?<!{SETTLOR})'s\b(?! (?:\w+ ){{0,2}}{_KIN})")
_OF_THE_SETTLOR = re.compile(rf"{_KIN}|{_SELF}|\b(?:of|my|s)\b|\W")
_MENTION = re.compile(
    rf"(?:(?P<owner>{_OWNER}) (?:(?:then|living|surviving|own|other|adult|minor) )*)?"
    rf"(?P<kin>{_KIN}(?:(?:,|,? and|,? or)(?: remoter| more remote)? {_KIN}){{0,4}})(?!')"
    r"(?:(?P<named>,? \(?(?=(?:perhaps )?@[1-9]\d*\b(?!')))"
    r"| of (?:the |perhaps )?\(?(?P<of>@\d+\b(?!')|such|that|his|her|each|an?y?\b)"
    r"|(?P<of_kin> of (?=@\d+')))?"
    r"|(?P<person>@\d+)\b(?!')"
)


def _kinds(text: str) -> list[str]:
    return [kind for kind, words in _KINDS.items() if words.search(text)]


class People:
    """Each person has a mark, such as @2, that stands for them in a sentence."""

    def __init__(self, pack: Pack, rulebook: Rulebook) -> None:
        self.marks = {
            person.id: SETTLOR if _is_settlor(person.relation) else f"@{place}"
            for place, person in enumerate(pack.people.values(), 1)
        }
        self.requester = self.marks.get(pack.requester, f"@{len(self.marks) + 1}")
        names = [(self.marks[p.id], p.name) for p in pack.people.values()]
        self._named: dict[str, list[tuple[str, set[str]]]] = defaultdict(list)
        for mark, name in names or [(self.requester, pack.requester)]:
            words = re.findall(r"[\w'-]+", straight(name).lower())
            words = [word for word in words if not has(word, "title")] or [""]
            self._named[words[0]].append((mark, set(words)))
        self.has_guessed_kin = False
        """Whether a relation is to someone with no id, as in "Colin's daughter"."""
        self._links = self._links_in(pack)
        self._ties = set(self._ties_of(self.requester))
        self._own_kinds = {kind for kind, _ in self._ties}
        self._spouses = [mark for kind, mark in self._links[SETTLOR] if kind == "spouse"]
        self._class = pack.beneficiaries.get(pack.requester)
        self._classes = {
            name: finder_of(re.sub("(y|(?<=m)an)$", "*", word) for word in words)
            for name, words in rulebook.classes.items()
        }
        relations = pack.person.relation.lower().split(";") if pack.person else []
        roles = (relation.partition(" of ")[0].strip() for relation in relations)
        surname = pack.person.name.split()[-1] if pack.person else ""
        titled = [f"{title}{stop} {surname}" for title in listed("title") for stop in ("", ".")]
        self._roles = finder_of([*titled, *(role for role in roles if role and not _kinds(role))])
        self._is_listed = pack.person is not None

    def marked(self, text: str) -> str:
        """In lower case, with a mark for each name, for "me" and for the settlor's spouse."""
        text = re.sub(rf"{_NAME}(?:\.? {_NAME}){{0,5}}", self._mark, text)
        text = re.sub(r"\b(?:my|our)\b", f"{SETTLOR}'s", re.sub(_SELF, SETTLOR, text.lower()))
        if len(self._spouses) == 1:
            spouse = rf"{SETTLOR}'s? (?:said )?{_KINDS['spouse'].pattern}(?!,? @[1-9])"
            text = re.sub(spouse, self._spouses[0], text)
        return " ".join(text.split())

    def one_person(self, meaning: str) -> str | None:
        """The mark of the one person whom a definition names."""
        text = self.marked(meaning)
        found = {m["person"] for m in _MENTION.finditer(text) if not m["named"]}
        if len(found) != 1 or not (mark := found.pop()) or has(text, "times"):
            return None
        is_bare = not re.search(r"\w", finder("idle").sub("", _MENTION.sub("", text)))
        return mark if is_bare else f"perhaps {mark}" if len(text) < 120 else None

    def reach(self, text: str) -> tuple[float | None, str]:
        """The chance that marked words reach the requester, and the words about nobody.

        The chance is None if they mention nobody."""
        chances = self._chances(text)
        chances += [0.8 * chance for chance in self._chances(_OWNED.sub("", text))]
        chances += [0.7] if self._roles.search(text) else []
        text = _MENTION.sub(" ", text)
        for name, words in self._classes.items():
            text, count = words.subn(" ", text)
            chances += [float(name == self._class) if self._class else 0.1] if count else []
        if has(text, "anyone"):
            # "The beneficiary" points back to someone, and "any beneficiary" may do so too.
            chances.append(0.6 if self._class else 0.3)
        return max(chances, default=None), text

    def _chances(self, text: str) -> list[float]:
        chances = (self._reach(found) for found in _MENTION.finditer(text) if not found["named"])
        return [chance for chance in chances if chance is not None]

    def _reach(self, found: re.Match[str]) -> float | None:
        if found["person"] == SETTLOR != self.requester:
            # "I direct" names no payee, but "to me" does.
            return 0.0 if found.string.endswith((" to ", " for "), 0, found.start()) else None
        if found["person"]:
            return float(found["person"] == self.requester)
        kinds, owner = _kinds(found["kin"]), (found["of"] or found["owner"] or "").partition("'")[0]
        if not self._is_listed:
            return 0.4
        if found["of_kin"]:
            return 0.6 if self._own_kinds.intersection(kinds) else 0.1
        is_settlors = any((kind, SETTLOR) in self._ties for kind in kinds)
        if owner.startswith("@"):
            is_theirs = any((kind, owner) in self._ties for kind in kinds)
            return 1.0 if is_theirs else 0.6 * (is_settlors and owner in self._spouses)
        if is_settlors:
            return 0.6 if owner else 0.8
        return (0.5 if owner else 0.35) if self._own_kinds.intersection(kinds) else 0.0

    def _mark(self, found: re.Match[str]) -> str:
        words = found[0].lower().replace(".", "").split()
        start = next((n for n, word in enumerate(words) if word in self._named), None)
        if start is None:
            return found[0]
        rest = set(words[start:])
        fits = sorted((-len(rest & name), mark) for mark, name in self._named[words[start]][:20])
        marks = [mark for fit, mark in fits if fit == fits[0][0]]
        # A namesake, or a name with words that block 4 lacks, leaves a word that is in no list.
        is_sure = len(marks) == 1 and len(rest) == -fits[0][0]
        mark = self.requester if self.requester in marks else marks[0]
        return " ".join([*words[:start], *["perhaps"] * (not is_sure), mark])

    def _links_in(self, pack: Pack) -> dict[str, list[tuple[str, str]]]:
        """What each person is to others, by block 4: ("child", "@0")."""
        links = defaultdict(list)
        marks = {identifier.lower(): mark for identifier, mark in self.marks.items()}
        events = [event for event in pack.events if event.dated <= pack.request_date]
        divorced = {self.marks.get(e.person or "") for e in events if e.kind == "DIVORCE"}
        back = {"spouse": "spouse", "sibling": "sibling", "parent": "child"}
        for person in pack.people.values():
            one = self.marks[person.id]
            for relation in person.relation.lower().split(";"):
                words, _, others = relation.partition(" of ")
                named = [marks[word] for word in re.split(r"[ ,]+", others) if word in marks]
                if not named and _kinds(words) and _OF_THE_SETTLOR.sub("", relation):
                    self.has_guessed_kin = True
                for kind, other in ((k, o) for k in _kinds(words) for o in named or [SETTLOR]):
                    is_over = divorced & {one, other} - {SETTLOR} or "former" in words
                    if kind != "spouse" or not is_over:
                        links[one].append((kind, other))
                        links[other] += [(back[kind], one)] if kind in back else []
        return links

    def _ties_of(self, person: str) -> Iterator[tuple[str, str]]:
        yield from self._links[person]
        parents = {elder for kind, elder in self._links[person] if kind == "child"}
        for other, links in list(self._links.items()):
            if other != person and any(k == "child" and elder in parents for k, elder in links):
                yield "sibling", other
        depths, line = {person: 0}, [person]
        for younger in line:
            for kind, elder in self._links[younger]:
                if kind in _GENERATIONS and elder not in depths:
                    depths[elder] = depth = depths[younger] + _GENERATIONS[kind]
                    line.append(elder)
                    yield "descendant", elder
                    yield from ((name, elder) for name, n in _GENERATIONS.items() if n == depth)
                elif kind == "sibling" and depths[younger] == 1:
                    yield "nephew", elder


def _is_settlor(relation: str) -> bool:
    return any(has(role, "settlor") and not _kinds(role) for role in relation.lower().split(";"))
