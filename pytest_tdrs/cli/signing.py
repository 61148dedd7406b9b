"""What the commands that add to the ledger share: the key, the time authority and the receipt."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import AbstractContextManager
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.cli.shell import say
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.ledger.chain import Entry
from pytest_tdrs.harness.ledger.records import Body
from pytest_tdrs.harness.ledger.signatures import SigningKey
from pytest_tdrs.harness.ledger.timestamps import Authority
from pytest_tdrs.harness.ledger.writer import Writer, writing
from pytest_tdrs.harness.settings.project import Project


def add_signing_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--key", type=Path, metavar="FILE", help="an Ed25519 private key")
    parser.add_argument("--tsa", metavar="URL", help="an RFC 3161 time authority")
    parser.add_argument("--tsa-root", type=Path, metavar="FILE", help="its root certificate")


def add_decision_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sealed_run", metavar="RUN", help="such as 0002-run, or 2")
    parser.add_argument("--operator", required=True, type=_words, metavar="NAME")
    parser.add_argument("--reason", required=True, type=_words, metavar="TEXT")


def writer_for(project: Project, arguments: Namespace) -> AbstractContextManager[Writer]:
    project.corpus_folder()
    if bool(arguments.tsa) != bool(arguments.tsa_root):
        raise TdrsError("--tsa and --tsa-root go together", advice="Give both, or neither.")
    key = SigningKey(arguments.key, project.root) if arguments.key else None
    authority = Authority(arguments.tsa, arguments.tsa_root) if arguments.tsa else None
    return writing(project, key, authority)


def give_receipt(entry: Entry[Body]) -> None:
    signed = "signed" if entry.record.signer else "unsigned"
    stamped = f", timed by {entry.record.time_authority}" if entry.record.time_authority else ""
    say(f"Sealed {files.shown(entry.folder)} ({signed}{stamped})", f"  sha256 {entry.digest}")


def _words(text: str) -> str:
    if not text.strip():
        raise ArgumentTypeError("it is blank")
    return text.strip()
