"""Costs of importing and of garbage collection that a run need not pay."""

import atexit
import gc
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder

import pytest

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_PACKAGE = "pytest_tdrs."


class _OwnModules:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith(_PACKAGE) else None


def skip_assertion_rewriting(config: pytest.Config) -> None:
    """pytest would pass over the bytecode that pip wrote, and compile all our modules again."""
    sys.meta_path.insert(0, finder := _OwnModules())

    def undo() -> None:
        sys.meta_path[:] = [other for other in sys.meta_path if other is not finder]

    config.add_cleanup(undo)


def collect_garbage_seldom(config: pytest.Config) -> None:
    """A run keeps nearly all that it builds, so a collection finds little."""
    young, *older = gc.get_threshold()
    gc.set_threshold(young and max(young, _OBJECTS_BETWEEN_COLLECTIONS))
    config.add_cleanup(lambda: gc.set_threshold(young, *older))


@cache
def spare_what_is_loaded() -> None:
    """Keeps the modules out of pytest's closing collections. Only once, so nothing piles up."""
    gc.freeze()
    atexit.register(gc.unfreeze)  # So that finalisers still run.
    atexit.register(gc.disable)  # Python collects as it unloads modules, and need not just before.


def pytest_unconfigure() -> None:
    _empty_caches()


@cache
def _empty_caches() -> None:
    """Each closing collection would walk all that they hold. Only once, to spare later runs.

    A cache with no limit is left, because code may count on what it keeps.
    """
    ours = [module for name, module in sys.modules.copy().items() if name.startswith(_PACKAGE)]
    for value in (value for module in ours for value in vars(module).values()):
        if hasattr(value, "cache_clear") and value.cache_info().maxsize:
            value.cache_clear()
