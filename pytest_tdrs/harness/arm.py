"""What an arm is, what it may use, and what it hands back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Protocol

from msgspec import Struct

from pytest_tdrs.harness.reading import Doubt
from pytest_tdrs.harness.recording.exchange import Call, Prompt
from pytest_tdrs.harness.settings.model import Model
from pytest_tdrs.harness.settings.schema import ArmSettings

if TYPE_CHECKING:
    from pytest_tdrs.harness.recording.session import CassetteSession


class Step(Struct, frozen=True, omit_defaults=True):
    """One line of a trail: who settled what, and why."""

    who: str
    what: str
    ballot: dict[str, str] | None = None
    """The key fields of the reading that it shows, if it shows one."""


class Reply(Struct, frozen=True, kw_only=True):
    answer: Mapping[str, object] | str
    """The answer object, or text that should hold it. The recheck trusts neither."""
    failure: str | None = None
    """Set when the call itself came to nothing: cut-off, refused or empty."""
    doubts: tuple[Doubt, ...] = ()
    """The unknown facts that made it abstain."""
    guesses: tuple[Doubt, ...] = ()
    """Unknown facts that it filled with a guess."""
    passed_over: Mapping[str, str] = {}
    """Why it chose none of the other passages, by id."""
    trail: tuple[Step, ...] = ()
    model_text: tuple[str, ...] = ()
    """Anything else that a model wrote along the way, for the cap sweep."""
    calls: tuple[Call, ...] = ()
    """Filled in afterwards: the arm's own calls, and those of the members it consulted."""


class ArmContext(Protocol):
    """What an arm may use while it reads one pack."""

    @property
    def variant(self) -> str | None:
        """The trial's name, when the pack has been changed for one or is being asked again."""

    @property
    def session(self) -> "CassetteSession":
        """Calls to the arm's model, through the arm's cassette for this pack."""

    def consult(self, member: "Arm") -> Reply:
        """Another arm's reply to this pack. It is read once, whoever asks."""

    def record_ahead(self, member: "Arm") -> None:
        """When recording, record a member that is not needed today. Its cost is not counted."""

    def may_use(self, member: "Arm") -> bool:
        """Whether this pack's account allows every model behind a member."""


class Arm(ABC):
    name: str
    """Without any `@model`. It names the arm's folder of cassettes."""
    model: Model | None = None
    members: tuple["Arm", ...] = ()

    @property
    def identity(self) -> str:
        """What its baseline and snapshots are filed under."""
        return f"{self.name}@{self.model.name}" if self.model else self.name

    @abstractmethod
    def read(self, pack: Any, context: ArmContext) -> Reply:
        """`pack` is whatever the task parses."""

    def stable_prompt(self) -> str | None:
        """All that it sends for every pack alike: pinned once, and digested as a guard."""
        return None

    def prompts(self, pack: Any) -> list[Prompt]:
        """What it sends for this pack, so far as that is known before any reply."""
        return []


class ArmSpec(Struct, frozen=True):
    """What the settings say of one arm."""

    name: str
    given: ArmSettings
    model: Model | None
    members: tuple[Arm, ...]


class ArmKind(Struct, frozen=True):
    """A built-in design."""

    build: Callable[[ArmSpec], Arm]
    takes: tuple[str, ...] = ()
    """The settings that it accepts."""
    embeds: bool = False
    """If so, the default model, which is for chat, is no default for it."""
