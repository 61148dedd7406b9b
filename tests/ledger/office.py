"""A small project with a ledger, and the means to tamper with it."""

import base64
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import rfc8785
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from pytest_tdrs.cli.main import main
from pytest_tdrs.harness.ledger import provenance

REPOSITORY = Path(__file__).parents[2]
CASSETTE = "cassettes/one_shot/small/REQ-0002.yaml"
SETTINGS = """\
[tool.tdrs]
corpus = "corpus"
arms = ["one_shot", "domain_strict"]
model = "small"

[tool.tdrs.gates.one_shot]
min_cells = 0

[tool.tdrs.gates.domain_strict]
min_cells = 5
fields.requester_class.max_wrong = "0%"

[tool.tdrs.models.small]
name = "small"
base_url = "{url}"
retries = 0
"""


class Office:
    def __init__(self, folder, server, capsys, monkeypatch):
        self.server = server
        self.outside = folder
        self.root = folder / "project"
        self.ledger = self.root / "snapshots/ledger"
        self.key, self.public = key_pair(folder, "ours")
        self._capsys = capsys
        self._monkeypatch = monkeypatch
        (self.root / "corpus").mkdir(parents=True)
        (self.root / "pyproject.toml").write_text(SETTINGS.format(url=server.base_url))
        for _ in range(2):
            self.add_pack()
        monkeypatch.chdir(self.root)

    def add_pack(self):
        count = len(list(self.root.glob("corpus/*.txt"))) + 1
        shutil.copy(REPOSITORY / f"corpus/REQ-{count:04}.txt", self.root / "corpus")
        rows = (REPOSITORY / "corpus/gold.jsonl").read_text().splitlines(keepends=True)
        (self.root / "corpus/gold.jsonl").write_text("".join(rows[:count]))

    def tdrs(self, *words, status=0):
        """All that it printed, unwrapped."""
        sys.modules.pop("sealed_arm", None)
        found = main([str(word) for word in words])
        printed = " ".join("".join(self._capsys.readouterr()).split())
        assert found == status, printed
        return printed

    def seal(self, *words, signed=True, status=0):
        return self.tdrs(*words, *(["--key", self.key] if signed else []), status=status)

    def plan(self, *words, calls=9, at="2026-01-01T00:00:00Z", **options):
        """In the past by default, so that a recording need not wait for the next second."""
        terms = ("--operator=Risk", f"--max-calls={calls}", "--allow-host=127.0.0.1")
        with self._monkeypatch.context() as patch:
            if at:
                patch.setattr(provenance, "now", lambda: at)
            return self.seal("seal", "plan", *terms, *words, **options)

    def run(self, *words, **options):
        return self.seal("seal", "run", *words, **options)

    def adopt(self, run, until="2099-01-01", **options):
        decision = ("--operator=Board", "--reason=Pilot", f"--until={until}")
        return self.seal("seal", "adoption", run, *decision, **options)

    def retire(self, run, reason="A label was wrong", **options):
        return self.seal("retire", run, "--operator=Risk", f"--reason={reason}", **options)

    def edit(self, name, old, new):
        path = self.root / name
        text = path.read_text()
        assert old in text
        path.write_text(text.replace(old, new, 1))

    def ids(self):
        return sorted(path.name for path in self.ledger.glob("0*"))

    def record(self, name):
        return json.loads((self.ledger / name / "record.json").read_bytes())

    def forge(self, name, change, key=None):
        """Rewrite a record and its checksums, and sign it again if given a private key."""
        change(record := self.record(name))
        content = rfc8785.dumps(record)
        (self.ledger / name / "record.json").write_bytes(content)
        (self.ledger / name / "record.sha256").write_text(f"{self.digest(name)}  record.json\n")
        if key:
            signature = serialization.load_pem_private_key(key.read_bytes(), None).sign(content)
            (self.ledger / name / "record.sig").write_bytes(base64.b64encode(signature))
        self.mend_head()

    def digest(self, name):
        return hashlib.sha256((self.ledger / name / "record.json").read_bytes()).hexdigest()

    def mend_head(self):
        last = self.ids()[-1]
        (self.ledger / "head.sha256").write_text(f"{self.digest(last)}  {last}/record.json\n")

    def git(self, *words):
        settings = ("user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false")
        command = ["git", *(word for s in settings for word in ("-c", s)), *map(str, words)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    def commit(self, top="."):
        self.git("init", top)
        self.git("add", ".")
        self.git("commit", "-m", "Work")
        return self.git("rev-parse", "HEAD")


def key_pair(folder, name):
    key, pem = Ed25519PrivateKey.generate(), serialization.Encoding.PEM
    private, public = folder / f"{name}.pem", folder / f"{name}.pub"
    private.write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    public.write_bytes(
        key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    )
    return private, public
