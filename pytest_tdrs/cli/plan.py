"""`tdrs plan`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.cli.shell import project_here, say
from pytest_tdrs.harness.recording.cassettes.cache import Cache, empty_cache
from pytest_tdrs.harness.recording.recorder import PlannedCall
from pytest_tdrs.harness.reports.text import (
    counted,
    dollars,
    problem_in_words,
    some_of,
    wrapped,
)
from pytest_tdrs.harness.running.planning import plan


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--arm", action="append", metavar="NAME", help="repeatable")
    parser.add_argument("--corpus", type=Path, metavar="DIR")
    parser.add_argument("--cassettes", type=Path, metavar="DIR")
    parser.add_argument("--attack", action="store_true", default=None, help="count the attacks too")
    parser.add_argument(
        "--invariance", action="store_true", default=None, help="count these trials too"
    )
    parser.add_argument("--repeat", type=int, metavar="N", help="count N askings a pack")
    parser.add_argument("--prune", action="store_true", help="remove cassettes that no pack uses")
    parser.add_argument(
        "--empty-cache", action="store_true", help="remove the replies that are kept for reuse"
    )


def run(arguments: Namespace) -> int:
    names = ("corpus", "cassettes", "attack", "invariance", "repeat")
    overrides = {name: getattr(arguments, name) for name in names}
    project = project_here(arms=arguments.arm, **overrides)
    if arguments.empty_cache:
        empty_cache(project.root)
        say("The cache is empty.")
        return 0
    found = plan(project)
    paid = [call for call in found.calls if not call.reused]
    groups: dict[tuple[str, str, str | None], list[PlannedCall]] = {}
    for call in paid:
        groups.setdefault((call.arm, call.model, call.host), []).append(call)
    for (arm, model, host), calls in groups.items():
        say(f"{arm}: {model} at {host or 'no host (set base_url)'}", *_bill(calls), "")
    if paid:
        say(
            *wrapped(
                f"In all: {counted(len(paid), 'call')}, {_cost(paid, 'cost unknown')}. These are"
                " estimates, with nothing cached and every reply at its ceiling. A call that"
                " depends on an earlier reply is not counted."
            )
        )
    if reused := len(found.calls) - len(paid):
        say(f"{counted(reused, 'earlier call')} will be reused, at no cost.")
    if found.calls:
        say(f"To record: pytest --record-mode=once{project.options()}")
    elif not found.problems:
        say("Nothing to record: no cassette is missing or stale.")
    say(*_unused(found.unused, Cache(project), prune=arguments.prune))
    say(*map(problem_in_words, found.problems))
    return 2 if found.problems else 0


def _bill(calls: list[PlannedCall]) -> Iterator[str]:
    for reason in ("missing", "stale"):
        if lacking := [call.request for call in calls if call.reason == reason]:
            requests = some_of(list(dict.fromkeys(lacking)), 4)
            yield from wrapped(f"{counted(len(lacking), 'call')}: {requests}", f"  {reason:<9}")
    sent, ceiling = sum(c.input_tokens for c in calls), sum(c.max_tokens for c in calls)
    yield f"  tokens   about {sent:,} in, at most {ceiling:,} out"
    yield f"  cost     {_cost(calls, 'unknown')}"


def _cost(calls: list[PlannedCall], unknown: str) -> str:
    costs = [call.cost for call in calls if call.cost is not None]
    if len(costs) < len(calls):
        return f"{unknown} (set the model's price)"
    return f"up to about {dollars(sum(costs))}"


def _unused(paths: list[Path], cache: Cache, *, prune: bool) -> Iterator[str]:
    for path in paths:
        if prune:
            with files.trying_to("remove", path):
                path.unlink()
            cache.forget(path)
        yield f"{'Removed' if prune else 'No pack uses'} {files.shown(path)}"
    if paths and not prune:
        yield "To remove them, add --prune."
