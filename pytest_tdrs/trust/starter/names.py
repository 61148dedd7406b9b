"""Names that a project is not using. One that already holds just what we would write is free."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path


def free_folder(root: Path, usual: str, ours: dict[str, str], *, prefixed: bool) -> str:
    def is_free(folder: Path) -> bool:
        if not folder.is_dir():
            return not is_taken(folder)
        return all(p.name in ours and _holds(p, ours[p.name]) for p in folder.iterdir())

    names = (name for name in _names(usual, "-") if name != usual or not prefixed)
    return next(name for name in names if is_free(root / name))


def free_file(root: Path, usual: str, text: str) -> str:
    def is_free(path: Path) -> bool:
        shadowed = path.suffix == ".py" and is_taken(path.with_suffix(""))
        return not shadowed and (not is_taken(path) or _holds(path, text))

    return next(name for name in _names(usual, "_") if is_free(root / name))


def _names(usual: str, joiner: str) -> Iterator[str]:
    yield usual
    yield f"tdrs{joiner}{usual}"
    yield from (f"tdrs{number}{joiner}{usual}" for number in count(2))


def is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _holds(path: Path, text: str) -> bool:
    content = text.encode()
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
