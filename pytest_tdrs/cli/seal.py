"""`tdrs seal plan`, `tdrs seal run` and `tdrs seal adoption`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from pytest_tdrs.cli.shell import project_here, say
from pytest_tdrs.cli.signing import (
    add_decision_arguments,
    add_signing_arguments,
    give_receipt,
    writer_for,
)
from pytest_tdrs.harness.ledger.history import sealed_run
from pytest_tdrs.harness.ledger.planning import IGNORED_VARIABLES, draw_up
from pytest_tdrs.harness.ledger.records import RunRecord
from pytest_tdrs.harness.ledger.sealing import adopt, seal_run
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
    plan = draw_up(project, arguments.operator.strip())
    with writer_for(project, arguments) as writer:
        give_receipt(writer.append(plan))
    say(*plan_lines(plan))
    return 0


def _run(arguments: Namespace) -> int:
    _mention_ignored(project := project_here())
    with writer_for(project, arguments) as writer:
        entry, measured = seal_run(writer, arguments.record_mode)
    give_receipt(entry)
    say(*run_lines(sealed_run(writer.chain, writer.chain.named(RunRecord, entry.id), [])))
    say(*(f"  {check.state:<7} {check}" for check in measured.checks))
    say(*map(problem_in_words, measured.problems))
    if {MissingCassette.__name__, StaleCassette.__name__}.intersection(measured.run.errors):
        say("To record within the plan's limits instead: tdrs seal run --record-mode once")
    return 0 if measured.run.gate == "passed" else 1


def _adoption(arguments: Namespace) -> int:
    decision = (arguments.sealed_run, arguments.operator, arguments.reason, arguments.until)
    with writer_for(project_here(), arguments) as writer:
        give_receipt(adopt(writer, *decision))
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
