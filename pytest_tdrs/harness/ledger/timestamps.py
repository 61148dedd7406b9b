"""Independent time: RFC 3161 tokens, asked for and checked by `openssl ts`.

The rfc3161-client library refuses sound tokens whose certificates are not sorted as DER requires.
"""

import re
import subprocess
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.ledger.chain import TOKEN, Broken, Entry
from pytest_tdrs.harness.ledger.records import Body
from pytest_tdrs.harness.recording.network import host_of, is_local

_SECONDS = 30
_INSTALL = (
    "Install OpenSSL 3, and put it first on the PATH. On macOS:\n"
    '  brew install openssl@3 && export PATH="$(brew --prefix openssl@3)/bin:$PATH"'
)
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
            advice="Nothing was sealed, and any recordings are kept. Fix that, and seal again.",
        )


def check_certificate(path: Path) -> None:
    if _openssl("x509", "-noout", "-in", path) is None:
        raise TdrsError(
            "this is not a readable certificate",
            where=files.shown(path),
            advice="Give the time authority's root certificate, in PEM.",
        )


def require_attime() -> None:
    """Without that option a sound token would be reported as forged."""
    usage = _run("ts", "-help")
    if b"-attime" not in usage.stdout + usage.stderr:
        name = (_openssl("version") or "this openssl").strip()
        raise TdrsError(
            f"{name} cannot check a time token: it has no `ts -attime`", advice=_INSTALL
        )


def attested_time(entry: Entry[Body], root_certificate: Path) -> datetime:
    token = entry.folder / TOKEN
    if stated := _TIME.search(_openssl("ts", "-reply", "-in", token, "-text") or ""):
        time = datetime.strptime(" ".join(stated.groups()), "%b %d %H:%M:%S %Y").replace(tzinfo=UTC)
        # As of then, or every token would lapse with the authority's certificate.
        against = ("-CAfile", root_certificate, "-attime", f"{time.timestamp():.0f}")
        if _openssl("ts", "-verify", "-in", token, "-digest", entry.digest, *against) is not None:
            return time
    raise Broken(f"it does not verify against {files.shown(root_certificate)}", token, advice=None)


def _openssl(*arguments: str | Path) -> str | None:
    """The output, or None if it refused."""
    done = _run(*arguments)
    return None if done.returncode else done.stdout.decode(errors="replace")


def _run(*arguments: str | Path) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["openssl", *arguments], capture_output=True, check=False)
    except OSError:
        raise TdrsError("time tokens need the openssl command", advice=_INSTALL) from None
