"""Two costs that a run need not pay. Neither bears on a result, and both end with the run."""

import gc
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder

import pytest

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _OwnModules:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith("pytest_tdrs.") else None


def skip_assertion_rewriting(config: pytest.Config) -> None:
    """pytest would pass over the bytecode that pip wrote, and compile all our modules again."""
    sys.meta_path.insert(0, finder := _OwnModules())
    config.add_cleanup(lambda: finder in sys.meta_path and sys.meta_path.remove(finder))


def collect_garbage_seldom(config: pytest.Config) -> None:
    """A run keeps nearly all that it builds, so a collection finds little.

    `gc.freeze` would save more, but a file that a conftest leaves open would never be flushed.
    """
    young, *older = gc.get_threshold()
    gc.set_threshold(young and max(young, _OBJECTS_BETWEEN_COLLECTIONS))
    config.add_cleanup(lambda: gc.set_threshold(young, *older))
