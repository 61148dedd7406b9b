"""Tells a file's format by its first bytes. It needs none of the `import` extra."""

from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError

EXAMPLE = Path(__file__).with_name("example")
FILE_LIMIT = 50 * files.MEGABYTE
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
OFFICE_FILES = (".docx", ".doc", ".odt", ".rtf", ".pdf", *WORKBOOKS)
HOW_TO_IMPORT = (
    "`tdrs import` makes packs from an instrument and a sheet of requests. "
    "Start with: tdrs import --example DIR"
)
ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def content_of(path: Path) -> bytes:
    """Refused if it is too large, or is an Office file with a password."""
    with files.trying_to("read", path), path.open("rb") as file:
        content = file.read(FILE_LIMIT + 1)
    if len(content) > FILE_LIMIT:
        what = f"the file is over the limit of {FILE_LIMIT // files.MEGABYTE} MB"
        raise TdrsError(what, where=files.shown(path), advice="Save it without its pictures.")
    if content.startswith(OLD_OFFICE) and _ENCRYPTED in content:
        raise locked(path)
    return content


def locked(path: Path) -> TdrsError:
    return TdrsError(
        "it is locked with a password",
        where=files.shown(path),
        advice="Open it, and save a copy without the password.",
    )


def damaged(path: Path, kind: str, error: Exception) -> TdrsError:
    return TdrsError(
        f"it is damaged, or is not {kind} ({str(error)[:80]})",
        where=files.shown(path),
        advice="Open it in the program that made it, and save it again.",
    )


def refuse_office_file(path: Path) -> None:
    """For a command that takes packs."""
    if path.suffix.lower() in OFFICE_FILES and path.is_file():
        what = f"a {path.suffix.lower()} file is not a request pack"
        raise TdrsError(what, where=files.shown(path), advice=HOW_TO_IMPORT)
