"""Diverting httpx, httpx2 and requests while an arm runs, without importing any of them."""

import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

from pytest_tdrs.models.clients import LIBRARIES, Answer

# A patch is seen by every thread, so one arm at a time may hold it.
_ONE_ARM = threading.RLock()


class _Patcher:
    """Patches the libraries already loaded and, as an import hook, those that the arm loads."""

    def __init__(self, answer: Answer, undo: ExitStack) -> None:
        self._answer = answer
        self._undo = undo
        self._patched: set[tuple[type, str]] = set()

    def patch(self, name: str, library: ModuleType) -> None:
        for owner, method, divert in LIBRARIES[name](library):
            if (owner, method) not in self._patched:
                self._patched.add((owner, method))
                real = getattr(owner, method)
                self._undo.callback(setattr, owner, method, real)
                setattr(owner, method, divert(library, real, self._answer))

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in LIBRARIES else None
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_patch(module: ModuleType) -> None:
                load(module)
                if self in sys.meta_path:
                    self.patch(name, module)

            vars(spec.loader)["exec_module"] = load_and_patch
        return spec


@contextmanager
def diverted(answer: Answer) -> Iterator[None]:
    with _ONE_ARM, ExitStack() as undo:
        patcher = _Patcher(answer, undo)
        sys.meta_path.insert(0, patcher)
        undo.callback(sys.meta_path.remove, patcher)
        for name in LIBRARIES:
            if library := sys.modules.get(name):
                patcher.patch(name, library)
        yield
