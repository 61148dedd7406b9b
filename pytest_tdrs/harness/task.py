"""What an eval is. The harness knows a task only through this value.

A pack flows one way: parse, arm reads, recheck, grade, tally, gate, report.

A task needs a name, fields and floors. Whatever a function of the task leaves out, the harness does
from the field's `type`: its place in the prompt, the schema, the recheck, the key and the sheet.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from pytest_tdrs.harness.arm import ArmKind
from pytest_tdrs.harness.field import Field, Role, check_types
from pytest_tdrs.harness.pack import TextPack
from pytest_tdrs.harness.reading import Hit
from pytest_tdrs.harness.task_parts import Combining, Danger, Explainer, Key, Prompting, Trials

P = TypeVar("P", bound=TextPack)


def _nothing(*_: object) -> Mapping[str, Any]:
    return {}


@dataclass(frozen=True, kw_only=True, eq=False)
class Task(Generic[P]):
    name: str
    fields: Sequence[Field]
    floors: Mapping[str, Callable[[P], object]]
    """Free rules that any arm should have to beat. Each answers a pack, as an arm does."""
    floor_of_record: str = ""
    """The one that arms are tested against. By default, the first."""
    prompt: str = ""
    """What `one_shot` tells a model, before the fields and the pack."""
    version: int = 1
    """Raise it when a cell could be graded differently: runs across versions are not compared."""

    parse: Callable[[str, str], P] | None = None
    """From a file's text, and its name for errors. By default a pack is a `TextPack`."""
    recheck: Callable[[Mapping[str, Any], P], Mapping[str, Any]] = _nothing
    """From the sound values of an answer, or of the key: the fields that it checks or derives."""
    sweep: Callable[[Sequence[str], P], Iterable[Hit | tuple[str, str]]] | None = None
    """From the free text of a reply: each forbidden phrase, after the name of its family."""

    rules: str = ""
    """The digest of any data that decides what a cell means."""
    arms: Mapping[str, ArmKind] = field(default_factory=dict)
    default_arm: str = ""
    """For a project with no model. By default, the floor of record."""
    dangers: Mapping[str, Danger] = field(default_factory=dict)
    key: Key = field(default_factory=Key)
    prompting: Prompting = field(default_factory=Prompting)
    combining: Combining = field(default_factory=Combining)
    trials: Trials = field(default_factory=Trials)
    explainer: Explainer = field(default_factory=Explainer)

    def __post_init__(self) -> None:
        check_types(self, name=str, fields=Sequence, floors=Mapping, prompt=str, version=int)
        if not self.fields or not all(isinstance(each, Field) for each in self.fields):
            raise ValueError("a task's fields are one or more Field objects")
        if not self.with_role("keyed"):
            raise ValueError("a task needs a field that its key holds")
        [(name, count)] = Counter(each.name for each in self.fields).most_common(1)
        if count > 1:
            raise ValueError(f"two fields are named {name}")
        if unknown := {name for each in self.fields for name in each.follows} - {*self.names}:
            raise ValueError(f"a field follows {min(unknown)}, which is no field")
        if not self.floors or self.floor not in self.floors:
            raise ValueError("a task needs a floor, and floor_of_record must name one")

    @property
    def floor(self) -> str:
        return self.floor_of_record or next(iter(self.floors))

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.fields)

    @cached_property
    def by_name(self) -> dict[str, Field]:
        return {each.name: each for each in self.fields}

    @cached_property
    def asked(self) -> tuple[Field, ...]:
        """The fields that an arm gives."""
        return self.with_role("keyed", "unkeyed")

    def with_role(self, *roles: Role) -> tuple[Field, ...]:
        return tuple(each for each in self.fields if each.role in roles)
