"""The lines that say a run was not a replay."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pytest_tdrs.harness.recording.network import Unrecorded
from pytest_tdrs.harness.reports.text import some_of, wrapped


def unrecorded_lines(found: Sequence[Unrecorded], options: str = "") -> Iterator[str]:
    hosts: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for each in found:
        verb = "started" if each.way == "program" else "reached"
        advice = each.advice + options * (each.way == "client")  # That one ends in a command.
        hosts[each.arm, verb, advice].append(each.host)
    for (arm, verb, advice), names in hosts.items():
        yield from wrapped(f"Not a replay: {arm} {verb} {some_of(names, 6)}, with no cassette.")
        yield f"  {advice}"
