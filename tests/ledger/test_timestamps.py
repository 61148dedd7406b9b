"""RFC 3161 tokens, from `openssl ts` behind a loopback server."""

import os
import shutil
import subprocess

import pytest

from tests.servers import Reply, StandIn

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="needs the openssl command")

CONFIGURATION = """\
[tsa]
default_tsa = here
[here]
serial = serial
signer_cert = root.pem
signer_key = key.pem
signer_digest = sha256
default_policy = 1.2.3.4
digests = sha256
"""
LIBRESSL = """\
#!/bin/sh
case "$*" in
  version) echo LibreSSL 3.3.6 ;;
  *-attime*|*-help*) echo "usage: ts -verify [-CAfile trusted_certs.pem]" >&2; exit 1 ;;
  *) exec {real} "$@" ;;
esac
"""


class Clock(StandIn):
    def __init__(self, folder):
        super().__init__(lambda request: Reply(body=self.stamp(request.body)))
        self.folder = folder
        self.root = folder / "root.pem"
        self.options = ("--tsa", self.origin, "--tsa-root", self.root)
        folder.mkdir()
        (folder / "tsa.cnf").write_text(CONFIGURATION)
        self.openssl(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Clock"
            " -addext extendedKeyUsage=critical,timeStamping -keyout key.pem -out root.pem"
        )

    def stamp(self, query):
        (self.folder / "query").write_bytes(query)
        return self.openssl("ts -reply -config tsa.cnf -queryfile query")

    def openssl(self, words):
        command = ["openssl", *words.split()]
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True).stdout


@pytest.fixture
def clock(tmp_path):
    with Clock(tmp_path / "clock") as authority:
        yield authority


def test_a_token_is_checked_against_the_root_given(office, clock):
    assert "timed by 127.0.0.1" in office.plan("--arm=domain_strict", *clock.options)
    office.run(*clock.options)
    assert clock.requests[0].headers["content-type"] == "application/timestamp-query"
    assert "0001-plan has a token, not checked" in office.tdrs("verify")
    assert "0001-plan existed by 20" in office.tdrs("verify", "--tsa-root", clock.root)
    with Clock(office.outside / "another") as another:
        printed = office.tdrs("verify", "--tsa-root", another.root, status=1)
    assert "0001-plan/record.tsr: it does not verify" in printed


def test_a_token_altered_swapped_or_removed(office, clock):
    office.plan("--arm=domain_strict", *clock.options)
    office.run(*clock.options)
    token = office.ledger / "0002-run/record.tsr"
    token.write_bytes(token.read_bytes()[:-4] + b"late")
    assert "does not verify" in office.tdrs("verify", "--tsa-root", clock.root, status=1)
    shutil.copy(office.ledger / "0001-plan/record.tsr", token)
    assert "not a token for its record" in office.tdrs("verify", status=1)
    token.unlink()
    assert "record.tsr: the file is missing" in office.tdrs("verify", status=1)


@pytest.mark.parametrize("fault", ["refusal", "page", "silence", "another digest"])
def test_without_a_sound_token_nothing_is_sealed(office, clock, fault):
    replies = {
        "refusal": Reply(status=503, body=b"busy"),
        "page": Reply(body=b"<html>"),
        "silence": Reply(fault="drop"),
        "another digest": Reply(body=clock.stamp(clock.openssl("ts -query -data root.pem -cert"))),
    }
    clock.script(replies[fault])
    assert "gave no token" in office.plan(*clock.options, status=2)
    assert office.ids() == []


def test_an_openssl_that_cannot_check_tokens_is_blamed_and_not_the_ledger(
    office, clock, monkeypatch
):
    office.plan("--arm=domain_strict", *clock.options)
    libressl = office.outside / "openssl"
    libressl.write_text(LIBRESSL.format(real=shutil.which("openssl")))
    libressl.chmod(0o755)
    for path, cause in (
        (f"{office.outside}{os.pathsep}{os.environ['PATH']}", "LibreSSL 3.3.6 cannot check"),
        ("", "need the openssl command"),
    ):
        monkeypatch.setenv("PATH", path)
        printed = office.tdrs("verify", "--tsa-root", clock.root, status=2)
        assert cause in printed
        assert "brew install openssl@3" in printed
        assert "broken" not in printed
        assert "not checked without --tsa-root" in office.tdrs("verify")


def test_bad_options_are_refused_before_any_call(office, clock):
    office.plan()
    for options, message in (
        (("--tsa", clock.origin), "go together"),
        (("--tsa", "127.0.0.1", "--tsa-root", clock.root), "http or https"),
        (("--tsa", clock.origin, "--tsa-root", office.public), "not a readable certificate"),
    ):
        assert message in office.run("--record-mode=once", *options, status=2)
    assert office.server.requests == clock.requests == []
