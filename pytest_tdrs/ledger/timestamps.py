"""Independent time: RFC 3161 tokens, asked for and checked by `openssl ts`."""

import re
import subprocess
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.ledger.chain import TOKEN, Broken, Entry, read_bytes
from pytest_tdrs.ledger.records import Body
from pytest_tdrs.models.boundary import host_of, is_local

_SECONDS = 30
_TIME = re.compile(r"^Time stamp: (\w+ +\d+ \d+:\d+:\d+)(?:\.\d+)? (\d+) GMT", re.MULTILINE)


class Authority:
    def __init__(self, url: str, root_certificate: Path) -> None:
        if not re.match(r"https?://[^\s/?#\[\]]+(/\S*)?$", url) or not host_of(url):
            raise TdrsError("the time authority must be an http or https address")
        check_certificate(root_certificate)
        self.host = host_of(url)
        self._url = url
        self._root = root_certificate

    def token_for(self, digest: str) -> bytes:
        """Only the digest leaves the machine."""
        with TemporaryDirectory() as scratch:
            query, reply = Path(scratch, "query"), Path(scratch, "reply")
            _openssl("ts", "-query", "-digest", digest, "-sha256", "-cert", "-out", query)
            reply.write_bytes(self._post(query.read_bytes()))
            against = ("-queryfile", query, "-CAfile", self._root)
            if _openssl("ts", "-verify", "-in", reply, *against) is None:
                raise self._failed(f"its reply does not verify against {files.shown(self._root)}")
            return reply.read_bytes()

    def _post(self, query: bytes) -> bytes:
        import httpx

        try:
            response = httpx.post(
                self._url,
                content=query,
                headers={"content-type": "application/timestamp-query"},
                timeout=_SECONDS,
                trust_env=not is_local(self.host),
            )
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise self._failed(f"it cannot be reached ({type(error).__name__})") from None
        if not response.is_success:
            raise self._failed(f"it answered {response.status_code}")
        return response.content

    def _failed(self, why: str) -> TdrsError:
        return TdrsError(
            f"the time authority {self.host} gave no token: {why}",
            mend="Nothing was sealed, and any recordings are kept. Mend that, and seal again.",
        )


def check_certificate(path: Path) -> None:
    if _openssl("x509", "-noout", "-in", path) is None:
        raise TdrsError(
            "this is not a readable certificate",
            where=files.shown(path),
            mend="Give the time authority's root certificate, in PEM.",
        )


def attested_time(entry: Entry[Body], root_certificate: Path | None) -> datetime | None:
    """With no certificate, None: all that can be seen is that the token names this record."""
    token = entry.folder / TOKEN
    if bytes.fromhex(entry.digest) not in read_bytes(token):
        raise Broken("this is not a token for its record", token)
    if root_certificate is None:
        return None
    if stated := _TIME.search(_openssl("ts", "-reply", "-in", token, "-text") or ""):
        time = datetime.strptime(" ".join(stated.groups()), "%b %d %H:%M:%S %Y").replace(tzinfo=UTC)
        # As of then, or every token would lapse with the authority's certificate.
        against = ("-CAfile", root_certificate, "-attime", f"{time.timestamp():.0f}")
        if _openssl("ts", "-verify", "-in", token, "-digest", entry.digest, *against) is not None:
            return time
    raise Broken(f"it does not verify against {files.shown(root_certificate)}", token, mend=None)


def _openssl(*arguments: str | Path) -> str | None:
    """The output, or None if it refused."""
    try:
        done = subprocess.run(["openssl", *arguments], capture_output=True, check=False)
    except OSError:
        raise TdrsError("time tokens need the openssl command", mend="Install OpenSSL.") from None
    return None if done.returncode else done.stdout.decode(errors="replace")
