"""Reading, writing and naming files, the same way everywhere."""

import hashlib
import os
import re
from pathlib import Path

from pytest_tdrs.errors import TdrsError

MEGABYTE = 1_000_000
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def shown(path: Path) -> str:
    """A path as the user would type it from the working directory."""
    here = f"{Path.cwd()}{os.sep}"
    return str(path).removeprefix(here).replace(os.sep, "/")


def read_text(path: Path, *, limit: int) -> str:
    """A UTF-8 file's text with LF line endings, refused if over `limit` bytes."""
    try:
        if (size := path.stat().st_size) > limit:
            raise TdrsError(
                f"the file is {size:,} bytes, over the limit of {limit // MEGABYTE} MB",
                where=shown(path),
                mend="Check that it is the right file, or split it.",
            )
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise TdrsError(
            "the file is not UTF-8 text",
            where=f"{shown(path)}:{line}",
            mend='Save it again as UTF-8 (in a spreadsheet, "CSV UTF-8").',
        ) from None
    except OSError as error:
        raise TdrsError(f"cannot read it: {error.strerror}", where=shown(path)) from None


def write_whole(path: Path, content: str | bytes) -> None:
    """Write beside, then replace, so that a crash or a full disk leaves the old file whole."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise TdrsError(f"cannot write it: {error.strerror}", where=shown(path)) from None


def digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()


def safe_name(name: str) -> str:
    """One path component for any name, valid on every system and distinct for distinct names."""
    safe = re.sub(r"[^A-Za-z0-9._@-]", "-", name).strip(".")[:80]
    if safe and safe == name and not _WINDOWS_DEVICE.match(safe):
        return name
    return f"{safe.replace('.', '-')}-{digest(name)[:8]}"
