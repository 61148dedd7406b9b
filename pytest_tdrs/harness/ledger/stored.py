"""Reads each file of a ledger, and names one that is empty, half merged or out of shape."""

import re
from base64 import b64decode
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError

RECORD, CHECKSUM, SIGNATURE, TOKEN = "record.json", "record.sha256", "record.sig", "record.tsr"
HEAD, PUBLIC_KEY = "head.sha256", "public.pem"
NO_RECORD = "none"
"""The head while the first record is being written. An empty file would look like damage."""
RESTORE = "Restore the ledger from version control. To correct a run, add to it: tdrs retire"
_TAKE_ONE_SIDE = "Keep the whole ledger of one branch, and seal the other's records again."
_CONFLICT = re.compile(rb"^(<{7,}|>{7,})( |\r?$)", re.MULTILINE)
_LIMIT = 100 * files.MEGABYTE


class Broken(TdrsError):
    """The ledger is not as it was written."""

    def __init__(self, what: str, path: Path, advice: str | None = RESTORE) -> None:
        super().__init__(what, where=files.shown(path), advice=advice)


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > _LIMIT:
            raise Broken(f"the file is over {_LIMIT // files.MEGABYTE} MB", path)
        content = path.read_bytes()
    except FileNotFoundError:
        raise Broken("the file is missing", path) from None
    except OSError as error:
        raise Broken(f"cannot read it: {error.strerror}", path) from None
    if not content.strip():
        raise Broken("the file is empty", path)
    if _CONFLICT.search(content):
        raise Broken("the file holds git's conflict markers", path, _TAKE_ONE_SIDE)
    return content


def read_head(path: Path) -> tuple[str, str] | None:
    """The last record's digest and id."""
    found = _shaped(path, rf"{NO_RECORD}|([0-9a-f]{{64}}) ([0-9]+-[a-z]+)/record\.json", "digest")
    return (found[1], found[2]) if found[1] else None


def read_checksum(path: Path) -> str:
    return _shaped(path, r"([0-9a-f]{64}) record\.json", "digest")[1]


def read_signature(path: Path) -> bytes:
    return b64decode(_shaped(path, r"([A-Za-z0-9+/] ?){86}==", "signature")[0])


def read_key(path: Path) -> str:
    """As a record names its signer. A PEM parser would pass over whatever is around it."""
    pem = r"-----BEGIN PUBLIC KEY----- ([A-Za-z0-9+/]{59}=) -----END PUBLIC KEY-----"
    return _shaped(path, pem, "public key")[1]


def check_token(path: Path, digest: str) -> None:
    """All that can be seen without the authority's certificate."""
    token = read_bytes(path)
    if bytes.fromhex(digest) not in token:
        raise Broken("this is not a token for its record", path)
    # ASN.1: a sequence's tag, how many bytes give its length, and then those bytes.
    start = 2 + token[1] % 0x80
    if token[0] != 0x30 or len(token) < start + int.from_bytes(token[2:start]):
        raise Broken("the file is damaged: it is not one whole time token", path)


def _shaped(path: Path, pattern: str, kind: str) -> re.Match[str]:
    words = read_bytes(path).decode("utf-8-sig", errors="replace").split()
    if not (found := re.fullmatch(pattern, " ".join(words))):
        raise Broken(f"the file is damaged: it is not one whole {kind}", path)
    return found
