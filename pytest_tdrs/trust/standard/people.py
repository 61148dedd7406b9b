"""Blocks 4 and 5 of a pack with a whole instrument: its people, and the events of their lives."""

from collections.abc import Iterator, Mapping

from pytest_tdrs.errors import choose_from, excerpt
from pytest_tdrs.names import as_name, as_term
from pytest_tdrs.trust.standard.layout import Block
from pytest_tdrs.trust.standard.pack import Event, Person
from pytest_tdrs.trust.standard.rulebook import Rulebook

_DASH = "-"


def people_in(block: Block, rulebook: Rulebook) -> Iterator[Person]:
    columns = ("ID", "CLASS", "NAME", "RELATION")
    seen: dict[str, int] = {}
    for line in block.body(columns):
        # A name and a relation both have spaces, so only a wide gap can part them.
        if len(line.wide_cells) < len(columns) - 1:
            raise line.fault(
                f"this row does not have the columns {', '.join(columns)}",
                "Put two spaces between columns, and a dash where there is no class.",
            )
        identifier, held, name, *relation = line.wide_cells
        line.add_id(identifier, seen)
        held_class = None if held == _DASH else line.to_term("CLASS", held, rulebook.classes)
        yield Person(identifier, held_class, name, " ".join(relation), line.number)


def name_key(name: str) -> str:
    """The form in which names are compared. A word processor curls the mark in O'Rourke."""
    return as_term(name).replace("\u2019", "'").rstrip(".")


def requester_among(people: Mapping[str, Person], requester: str, block: Block) -> Person | None:
    """By id, or else by name."""
    wanted = name_key(requester)
    found = [person for person in people.values() if name_key(person.id) == wanted] or [
        person for person in people.values() if name_key(person.name) == wanted
    ]
    if len(found) > 1:
        raise block.start.fault(
            f"{found[0].id} and {found[1].id} both have the requester's name",
            "Give the requester's ID after REQUESTED BY.",
        )
    return found[0] if found else None


def events_in(block: Block, people: Mapping[str, Person]) -> Iterator[Event]:
    printed = {identifier.upper(): identifier for identifier in people}
    columns = ("ID", "DATED", "KIND", "PERSON", "DETAIL")
    for line, (identifier, dated, kind, person, detail) in block.rows(columns, free_tail=True):
        if person != _DASH and person.upper() not in printed:
            raise line.fault(
                f'block [4] has no person "{excerpt(person)}"',
                choose_from(person, people) if people else "Add the person, or write a dash.",
            )
        whose = printed.get(person.upper())
        yield Event(identifier, line.to_date(dated), as_name(kind), whose, detail, line.number)
