"""The commands of docs/reference/ledger.md, run as the page gives them."""

import os
import re
import shlex
import shutil
import subprocess

import pytest

from tests.ledger.office import REPOSITORY, key_pair

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("sh", "openssl", "sha256sum"))), reason="needs openssl and sha256sum"
)

PAGE = (REPOSITORY / "docs/reference/ledger.md").read_text(encoding="utf-8")
MAKE_KEYS, SEAL, CHECK = re.findall(r"^```sh\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def holds(script, key=""):
    environ = os.environ | {"KEY": str(key)}
    return subprocess.run(["sh", "-c", script], env=environ, capture_output=True).returncode == 0


def test_the_pages_commands_make_a_ledger_that_openssl_accepts(office):
    assert holds(MAKE_KEYS)
    for line in SEAL.splitlines():
        office.tdrs(*shlex.split(line)[1:])
    assert office.ids() == ["0001-plan", "0002-run", "0003-adoption", "0004-retirement"]
    assert holds(CHECK, office.outside / "ledger-public.pem")
    assert not holds(CHECK, office.public)
    for path in office.ledger.rglob("[!.]*.*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert holds(CHECK)


@pytest.mark.parametrize(
    "tamper",
    [
        lambda office: office.edit("snapshots/ledger/0002-run/record.json", "passed", "failed"),
        lambda office: office.forge("0003-run", id, key_pair(office.outside, "theirs")[0]),
        lambda office: (office.ledger / "0003-run/record.sig").unlink(),
        lambda office: shutil.rmtree(office.ledger / "0002-run"),
        lambda office: shutil.rmtree(office.ledger / "0003-run"),
    ],
    ids=["edited", "signed-again", "stripped", "removed", "last-removed"],
)
def test_the_pages_check_can_fail(sealed, tamper):
    sealed.run()
    assert holds(CHECK)
    tamper(sealed)
    assert not holds(CHECK)
