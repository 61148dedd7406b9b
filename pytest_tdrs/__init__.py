"""An LLM eval as a pytest suite. The only public names are these: see docs/reference/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pytest_tdrs.harness.field import Field
    from pytest_tdrs.harness.pack import TextPack
    from pytest_tdrs.harness.reading import UNDETERMINED
    from pytest_tdrs.harness.task import Task
    from pytest_tdrs.trust.standard.answer import Answer
    from pytest_tdrs.trust.standard.pack import Pack

__all__ = ["UNDETERMINED", "Answer", "Field", "Pack", "Task", "TextPack"]

# pytest loads this package in every project, so each name is imported only when it is used.
_HOMES = {
    "UNDETERMINED": "harness.reading",
    "Answer": "trust.standard.answer",
    "Field": "harness.field",
    "Pack": "trust.standard.pack",
    "Task": "harness.task",
    "TextPack": "harness.pack",
}

if not TYPE_CHECKING:  # Or a type checker would accept any misspelt name.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
