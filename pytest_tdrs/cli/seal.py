"""`tdrs seal plan`, `run` and `adoption`, and what `tdrs retire` shares with them."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.cli.shell import project_here, say
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.ledger.chain import Entry
from pytest_tdrs.harness.ledger.history import sealed_run
from pytest_tdrs.harness.ledger.planning import IGNORED_VARIABLES, make_plan
from pytest_tdrs.harness.ledger.records import Body, RunRecord
from pytest_tdrs.harness.ledger.sealing import adopt, seal_run
from pytest_tdrs.harness.ledger.signatures import SigningKey
from pytest_tdrs.harness.ledger.timestamps import Authority
from pytest_tdrs.harness.ledger.writer import Writer, writing
from pytest_tdrs.harness.recording.errors import MissingCassette, StaleCassette
from pytest_tdrs.harness.reports.history import plan_lines, run_lines
from pytest_tdrs.harness.reports.text import problem_in_words
from pytest_tdrs.harness.settings.project import Project


def add_arguments(parser: ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, metavar="{plan,run,adoption}")
    plan = kinds.add_parser("plan", help="Fix the inputs, the gates and the limits.")
    plan.add_argument("--operator", default="", metavar="NAME", help="who answers for it")
    plan.add_argument("--arm", action="append", metavar="NAME", help="repeatable")
    plan.add_argument("--budget", type=float, metavar="USD")
    plan.add_argument("--max-calls", type=int, metavar="N", help="0 allows replay alone")
    plan.add_argument("--allow-host", action="append", metavar="HOST", help="repeatable")
    measured = kinds.add_parser("run", help="Measure under the last plan.")
    measured.add_argument("--record-mode", choices=("none", "once", "rewrite"), default="none")
    adoption = kinds.add_parser("adoption", help="Decide to rely on a passed run, until a date.")
    add_decision_arguments(adoption)
    adoption.add_argument("--until", required=True, type=_day, metavar="YYYY-MM-DD")
    for kind, seal in ((plan, _plan), (measured, _run), (adoption, _adoption)):
        add_signing_arguments(kind)
        kind.set_defaults(seal=seal)


def run(arguments: Namespace) -> int:
    return int(arguments.seal(arguments))


def _plan(arguments: Namespace) -> int:
    project = project_here(
        arms=arguments.arm,
        budget=arguments.budget,
        max_calls=arguments.max_calls,
        allowed_hosts=arguments.allow_host,
    )
    _mention_ignored(project)
    plan = make_plan(project, arguments.operator.strip())
    with writer_for(project, arguments) as writer:
        say_sealed(writer.append(plan))
    say(*plan_lines(plan))
    return 0


def _run(arguments: Namespace) -> int:
    _mention_ignored(project := project_here())
    with writer_for(project, arguments) as writer:
        entry, measured = seal_run(writer, arguments.record_mode)
    say_sealed(entry)
    say(*run_lines(sealed_run(writer.chain, writer.chain.named(RunRecord, entry.id), [])))
    say(*(f"  {check.state:<7} {check}" for check in measured.checks))
    say(*map(problem_in_words, measured.problems))
    if {MissingCassette.__name__, StaleCassette.__name__}.intersection(measured.run.errors):
        say("To record within the plan's limits instead: tdrs seal run --record-mode once")
    return 0 if measured.run.gate == "passed" else 1


def _adoption(arguments: Namespace) -> int:
    decision = (arguments.sealed_run, arguments.operator, arguments.reason, arguments.until)
    with writer_for(project_here(), arguments) as writer:
        say_sealed(adopt(writer, *decision))
    return 0


def _mention_ignored(project: Project) -> None:
    for name in IGNORED_VARIABLES:
        if project.environ.get(name):
            say(f"{name} is ignored: the ledger uses only the models that the settings name.")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError("write the day as in 2027-06-30") from None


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


def say_sealed(entry: Entry[Body]) -> None:
    signed = "signed" if entry.record.signer else "unsigned"
    stamped = f", timed by {entry.record.time_authority}" if entry.record.time_authority else ""
    say(f"Sealed {files.shown(entry.folder)} ({signed}{stamped})", f"  sha256 {entry.digest}")


def _words(text: str) -> str:
    if not text.strip():
        raise ArgumentTypeError("it is blank")
    return text.strip()
