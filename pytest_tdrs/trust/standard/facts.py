"""What reading one provision yields. The ladder turns facts into an answer."""

from typing import Literal

from msgspec import Struct

from pytest_tdrs.harness.reading import Doubt

Purposes = Literal["stated", "none", "sole-discretion", "open"]


class Facts(Struct, frozen=True, kw_only=True):
    """What a provision's words say about one request. None always means unknown.

    The ladder uses `covers_source` and `conditions` of an administrative provision,
    `names_category` of a purpose provision, and everything of a distributive one.
    """

    covers_source: bool | None = None
    covers_class: bool | None = None
    modality: str | None = None
    purposes: Purposes | None = None
    names_category: bool | None = None
    """Whether the purposes, if it states any, name the request's category."""
    conditions: frozenset[str] | None = None
    doubts: tuple[Doubt, ...] = ()

    @property
    def leaves_conditions_open(self) -> bool:
        """Whether it is unknown what an administrative provision adds to the conditions."""
        if self.covers_source is False or self.conditions == frozenset():
            return False
        return self.covers_source is None or self.conditions is None
