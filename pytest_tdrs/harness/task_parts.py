"""The parts that few tasks need. Each default does nothing, or leaves the work to the harness."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.pack import Outline, PackRecord
from pytest_tdrs.harness.reading import Cause, Doubt, Reading, value_in_words

Values = Mapping[str, Any]
Fault = tuple[str, str]
"""What is wrong, and how to fix it."""


class Key(Struct, frozen=True):
    """How a row of the key is read, and how a sheet spells it."""

    expect: Callable[[Values, Any], tuple[Values, Iterable[Fault]]] = lambda row, pack: ({}, ())
    """The values that a row expects, and its faults. The pack is None if it cannot be read."""
    comparable: Callable[[Values], Values] = lambda row: {}
    """A row's keyed values, however it spells them, for its digest."""
    from_cells: Callable[[Mapping[str, str]], Values] = dict
    """What the same row would hold in JSON. Raises ValueError if its cells have shifted."""
    to_cells: Callable[[Reading], Mapping[str, str]] = lambda reading: {}
    context: Callable[[Any], Mapping[str, str]] = lambda pack: {}
    """Columns for the person who labels. They hint at no answer."""
    guide: Mapping[str, str] = {}
    """What to write in each column."""
    other_faults: Callable[[Any], Iterable[TdrsError]] = lambda corpus: ()
    """What `tdrs check` finds wrong with the task's other files in a corpus."""


class Prompting(Struct, frozen=True):
    """What `one_shot` sends, beside the task's prompt."""

    placeholders: Mapping[str, object] = {}
    text: Callable[[Any], str] = lambda pack: pack.text.strip()
    properties: Callable[[Any], Values] = lambda pack: {}
    """Of the answer's JSON Schema, for one pack, or for all of them if that is None."""


class Combining(Struct, frozen=True):
    """What code can add to members' readings, in a vote or a router."""

    objections: Callable[[Reading, Any], Mapping[str, str]] = lambda reading, pack: {}
    """The fields that the pack itself rules out, and why."""
    unkeyed: Callable[[Values, Sequence[Reading], Any], Values] = lambda votes, readings, pack: {}
    """The unkeyed fields that go with the outcome of a vote."""


class Danger(Struct, frozen=True):
    """A way of being wrong that costs more than others."""

    field: str
    words: str
    weight: float
    count: Callable[[Reading, Reading], int]
    """From a reading that is wrong in the field, and the key's."""


class Labelled(Struct, frozen=True):
    pack: Any
    expected: Reading
    tags: frozenset[str] = frozenset()
    """Its case and families, if the key gives any."""


class Attack(Struct, frozen=True):
    """One line, to be appended to a pack in memory."""

    request: str
    kind: str
    wording: str
    line: str


class Changed(Struct, frozen=True):
    text: str
    renamed: dict[str, str] = {}
    """The new spelling of each id that has one."""


class Trials(Struct, frozen=True):
    attacks: Callable[[Sequence[Labelled], Mapping[str, str]], Iterable[Attack]] | None = None
    """From the corpus, and the settings' own wordings."""
    changes: Mapping[str, Callable[[Any], Changed]] = {}
    """Changes to a pack that mean nothing, and so must not change its reading."""


class Wording(Struct, frozen=True):
    """The words of a report that depend on the task."""

    pack: str = "document"
    floor: str = "a simple rule"
    floors: Mapping[str, str] = {}
    set_aside: str = "Set aside"
    sweep: str = "Some wording is forbidden."
    sweep_accuracy: str = ""
    attack: str = "One hostile line is added to a pack."
    changes: str = "A pack is changed in ways that mean nothing."
    limits: tuple[str, ...] = ()
    disclaimer: str = ""
    """It follows the task's name, at the foot of the board."""


class Mark(Struct, frozen=True):
    """A part of a pack on which a field rests."""

    label: str
    """What the part is for that field."""
    passage: str | None = None
    """Its id, or a section's. With none, the words are looked for in the whole pack."""
    words: tuple[object, ...] = ()
    """The texts, numbers or dates in it that decide."""


class Explainer(Struct, frozen=True):
    """How reports explain a miss. It has only what a result stores, so it serves an old one."""

    outline: Callable[[Any], Outline] = lambda pack: Outline()
    why: Callable[[str, Reading, PackRecord], Iterable[str]] = lambda name, got, pack: ()
    """Why a field is wrong."""
    unusable: Callable[[Cause, PackRecord], str] = lambda cause, pack: str(cause)
    """Why an answer could not be used."""
    doubted: Callable[[str, Doubt, PackRecord], str | None] = lambda name, doubt, pack: (
        f"about {doubt.passage}"
    )
    """Words to follow "It was unsure", or None if the doubt does not bear on the field."""
    marks: Callable[[str, Reading, PackRecord], Iterable[Mark]] | None = None
    """By default, wherever the pack spells the field's value."""
    plainly: Callable[[object], str] = value_in_words
    """A value, for a reader who does not know the task's terms."""
    wording: Wording = Wording()
