"""What the floors add for a whole instrument, by keyword: payees, phases and revoking words."""

import re
from collections.abc import Iterator

from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.pack import Pack, Person, Provision

_SETTLOR = re.compile(r"\b(?:settlor|grantor|trustor|testator|testatrix)\b")
_KIN = re.compile(r"\b(husband|wife|spouse|widow|widower|son|daughter|child) of ([^\s;,]+)")
_CHILD = ("son", "daughter", "child")
_DESCENDANT = ("issue", "descendant")
_WHOSE = r"(?:my|the (?:settlor|grantor|trustor)'s)"
_BEFORE_DEATH = re.compile(rf"\bduring {_WHOSE} life")
_AFTER_DEATH = re.compile(rf"\b(?:after|on|upon|at) {_WHOSE} death")
_REVOKES = re.compile(r"\b(?:revoke|delete|replace)[sd]?\b", re.IGNORECASE)
_CITED = re.compile(r"\b(?:article|section|clause|paragraph|item) ([\w.()]*[\w)])", re.IGNORECASE)


def words_for_requester(pack: Pack) -> Iterator[str]:
    """First name, kinship to the settlor, and "beneficiary" for anyone with a class."""
    if (person := pack.person) is None:
        return
    yield person.name.split()[0]
    if person.held_class:
        yield "beneficiary"
    if _is_settlor(person):
        yield "me"
    for word, other in _kin(person, pack):
        if _is_settlor(other):
            yield from (
                (word, "child", "children", *_DESCENDANT) if word in _CHILD else (word, "spouse")
            )
        elif word in _CHILD and any(w in _CHILD and _is_settlor(p) for w, p in _kin(other, pack)):
            yield from (f"grand{word}", "grandchild", "grandchildren", *_DESCENDANT)


def is_out_of_phase(folded: str, pack: Pack) -> bool:
    """The only phases that it knows are before and after the settlor's death."""
    dead = any(
        event.kind == "DEATH" and event.dated <= pack.request_date
        for event in pack.events
        if event.person and _is_settlor(pack.people[event.person])
    )
    before, after = bool(_BEFORE_DEATH.search(folded)), bool(_AFTER_DEATH.search(folded))
    return before != after and before == dead


def revoked(pack: Pack) -> list[Provision]:
    """For each amending provision with a revoking word, the first article that it cites."""
    numbers = {
        cited[1].upper()
        for p in pack.provisions.values()
        if p.in_force and p.document.kind == terms.AMENDMENT and _REVOKES.search(p.text)
        if (cited := _CITED.search(p.text))
    }
    return [
        p
        for p in pack.provisions.values()
        if p.document.kind != terms.AMENDMENT
        and any(part.article.upper() in numbers for part in (*pack.parents(p), p))
    ]


def _is_settlor(person: Person) -> bool:
    """The word opens the relation of the settlor, and only ends that of a "wife of the settlor"."""
    return bool(_SETTLOR.match(person.relation.lower()))


def _kin(person: Person, pack: Pack) -> Iterator[tuple[str, Person]]:
    for word, whose in _KIN.findall(person.relation.lower()):
        yield from ((word, p) for p in pack.people.values() if p.id.lower() == whose)
