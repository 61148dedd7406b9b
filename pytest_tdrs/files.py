"""Reading, writing and naming files, the same way everywhere."""

import hashlib
import io
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from pytest_tdrs.errors import TdrsError

MEGABYTE = 1_000_000
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def shown(path: Path) -> str:
    """A path as the user would type it from the working directory."""
    here = os.getcwd() + os.sep  # noqa: PTH109
    return str(path).removeprefix(here).replace(os.sep, "/")


@contextmanager
def trying_to(verb: str, path: Path) -> Iterator[None]:
    """Turns an OSError into a message, such as `cannot read it: Permission denied`."""
    try:
        yield
    except OSError as error:
        raise TdrsError(f"cannot {verb} it: {error.strerror or error}", where=shown(path)) from None


def read_text(path: Path, *, limit: int) -> str:
    """A UTF-8 file's text with LF line endings, refused if over `limit` bytes."""
    try:
        with trying_to("read", path), path.open("rb") as file:
            # A pipe states no size, so it is read only as far as the limit.
            size = os.fstat(file.fileno()).st_size
            content = b"" if size > limit else file.read() if size else file.read(limit + 1)
        if max(size, len(content)) > limit:
            raise TdrsError(
                f"the file is over the limit of {limit // MEGABYTE} MB",
                where=shown(path),
                advice="Check that it is the right file, or split it.",
            )
        text = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise TdrsError(
            "the file is not UTF-8 text",
            where=f"{shown(path)}:{line}",
            advice='Save it again as UTF-8 (in a spreadsheet, "CSV UTF-8").',
        ) from None
    if marker := _conflict_in(text):
        raise TdrsError(
            "the file holds git's conflict markers",
            where=f"{shown(path)}:{marker}",
            advice="Finish the merge: keep one side, and remove the markers.",
        )
    return text


def _conflict_in(text: str) -> int | None:
    """The first marker's line. A rule of equals signs, or a deep quote, is none by itself."""
    if not any(sign in text and f"{sign * 7} " in text for sign in "<>"):
        return None
    found = re.search(r"(?m)^<{7} \S", text)
    if not found and (rule := re.search(r"(?m)^={7}$", text)):
        found = rule if re.compile(r"(?m)^>{7} \S").search(text, rule.end()) else None
    return text.count("\n", 0, found.start()) + 1 if found else None


def write_whole(path: Path, content: str | bytes) -> None:
    """Write beside, then replace, so that a crash or a full disk leaves the old file whole."""
    with trying_to("write", path):
        if path.exists() and not path.is_file():
            path.write_bytes(_as_bytes(content))  # A pipe or a device must not be replaced.
        else:
            with _draft(path, _as_bytes(content)) as draft:
                draft.replace(os.path.realpath(path))


def write_all(contents: Mapping[Path, bytes]) -> None:
    """All of the files or none. Each is written beside its place before any is replaced."""
    with ExitStack() as drafts:
        swaps = []
        for path, content in contents.items():
            with trying_to("write", path):
                old = (
                    drafts.enter_context(_draft(path, path.read_bytes())) if path.exists() else None
                )
                swaps.append((path, drafts.enter_context(_draft(path, content)), old))
        with ExitStack() as undo:
            for path, new, old in swaps:
                with trying_to("write", path):
                    real = new.replace(os.path.realpath(path))
                undo.callback(partial(old.replace, real) if old else real.unlink)
            undo.pop_all()


def keep_out_of_git(folder: Path, pattern: str = "*") -> None:
    if not (ignore := folder / ".gitignore").exists():
        write_whole(ignore, f"{pattern}\n")


def digest(content: str | bytes) -> str:
    return hashlib.sha256(_as_bytes(content)).hexdigest()


def safe_name(name: str) -> str:
    """One path component for any name, valid on every system and distinct for distinct names."""
    safe = re.sub(r"[^A-Za-z0-9._@-]", "-", name).strip(".")[:80]
    if safe and safe == name and not _WINDOWS_DEVICE.match(safe):
        return name
    return f"{safe.replace('.', '-')}-{digest(name)[:8]}"


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode(errors="backslashreplace") if isinstance(content, str) else content


@contextmanager
def _draft(path: Path, content: bytes) -> Iterator[Path]:
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name[:50]}.{os.urandom(4).hex()}.tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)
