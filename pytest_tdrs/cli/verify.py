"""`tdrs verify`."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.cli.shell import project_here, say
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.ledger.chain import (
    HEAD,
    PUBLIC_KEY,
    Broken,
    Chain,
    folder_of,
    record_folders,
)
from pytest_tdrs.harness.ledger.history import sealed_run
from pytest_tdrs.harness.ledger.records import RunRecord
from pytest_tdrs.harness.ledger.regrading import Regrading, Status, first_few
from pytest_tdrs.harness.ledger.signatures import check_signatures, fingerprint, read_signer
from pytest_tdrs.harness.ledger.timestamps import attested_time, check_certificate, require_attime
from pytest_tdrs.harness.ledger.verifying import gap_in_history, regrading_of, replaced_records
from pytest_tdrs.harness.reports.history import run_lines
from pytest_tdrs.harness.reports.text import counted, wrapped
from pytest_tdrs.harness.settings.project import Project


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--public-key", type=Path, metavar="FILE", help="obtained independently")
    parser.add_argument(
        "--head", type=_digest, metavar="SHA256", help="a record that the ledger must hold"
    )
    parser.add_argument("--tsa-root", type=Path, metavar="FILE", help="to check time tokens")


def run(arguments: Namespace) -> int:
    project = project_here()
    folder = folder_of(project)
    trusted = read_signer(arguments.public_key) if arguments.public_key else None
    if arguments.tsa_root:
        require_attime()
        check_certificate(arguments.tsa_root)
    try:
        chain = Chain(folder)
        if chain.entries:
            findings = [
                *_chain_lines(chain, arguments.head),
                *_signature_lines(chain, trusted),
                *_time_lines(chain, arguments.tsa_root),
            ]
    except TdrsError as error:
        runs = (path.name for path in record_folders(folder) if path.name.endswith("-run"))
        say(str(error), *(f"{name}  unverifiable" for name in runs))
        say("Not verified: the ledger is broken.")
        return 1
    if not chain.entries:
        advice = "To begin one: tdrs seal plan"
        raise TdrsError("there is no ledger", where=files.shown(folder), advice=advice)
    say(*findings, "")
    statuses = _judge_runs(project, chain, signed_only=trusted is not None)
    return _give_verdict(chain, statuses)


def _digest(text: str) -> str:
    """A slip in copying it must not be reported as a broken ledger."""
    if not re.fullmatch("[0-9a-f]{64}", digest := text.strip().lower()):
        raise ArgumentTypeError("give all 64 hexadecimal digits, as `tdrs seal` printed them")
    return digest


def _chain_lines(chain: Chain, expected: str | None) -> Iterator[str]:
    digests = [entry.digest for entry in chain.entries]
    if expected is not None and expected not in digests:
        raise Broken(
            "no record has the SHA-256 given with --head", chain.folder / HEAD, advice=None
        )
    yield f"chain       {counted(len(digests), 'record')}, ending at {chain.entries[-1].id}"
    yield f"head        {chain.head}"
    if chain.entries != chain.under_head:
        yield f"warning     {HEAD} is one record behind, as after a crash. The next seal fixes it."
    for record in replaced_records(chain):
        yield from wrapped(
            f"git's history has a {record.id} of {record.provenance.time}, since replaced.",
            "warning     ",
        )


def _signature_lines(chain: Chain, trusted: str | None) -> Iterator[str]:
    if (signer := check_signatures(chain, trusted)) is None:
        yield "signatures  none: anyone who can write to the folder could have made these records"
        return
    unsigned = sum(entry.record.signer is None for entry in chain.entries)
    sound = f"Sound, after {counted(unsigned, 'unsigned record')}" if unsigned else "All sound"
    source = (
        "the key given."
        if trusted
        else f"the ledger's own {PUBLIC_KEY}. Only a key obtained independently proves who signed:"
        " give it with --public-key."
    )
    yield from wrapped(f"{sound}, by {source}", "signatures  ")
    yield f"key         {fingerprint(signer)}"


def _time_lines(chain: Chain, root_certificate: Path | None) -> Iterator[str]:
    stamped = [entry for entry in chain.entries if entry.record.time_authority]
    if not stamped:
        yield "time        no tokens: every time is from the operator's clock"
    for entry in stamped:
        if root_certificate:
            time = attested_time(entry, root_certificate)
            yield f"time        {entry.id} existed by {time:%Y-%m-%dT%H:%M:%SZ}"
        else:
            yield f"time        {entry.id} has a token, not checked without --tsa-root"


def _judge_runs(project: Project, chain: Chain, *, signed_only: bool) -> dict[str, Status]:
    """Of the runs that are not retired."""
    statuses: dict[str, Status] = {}
    for entry in chain.all(RunRecord):
        regrading = regrading_of(project, chain, entry)
        if signed_only and not entry.record.signer and regrading.status == "measured":
            why = "It regrades as sealed, but is unsigned, so the key given cannot vouch for it."
            regrading = Regrading("unverifiable", (why,))
        say(*run_lines(sealed_run(chain, entry, []), regrading.status), *_grounds(regrading), "")
        if regrading.status != "retired":
            statuses[entry.id] = regrading.status
    return statuses


def _give_verdict(chain: Chain, statuses: dict[str, Status]) -> int:
    verified = True
    if statuses:
        *older, (name, status) = statuses.items()
        verified = status == "measured"
        say(f"{'Verified' if verified else 'Not verified'}: the latest run, {name}, is {status}.")
        say(*(f"  The older {run} is {found}." for run, found in older if found != "measured"))
    else:
        say("The chain is whole, but no run stands, so no score was verified.")
    if gap := gap_in_history(chain):
        say(*wrapped(f"Not checked: whether records were removed or replaced, since {gap}", "  "))
    return 0 if verified else 1


def _grounds(regrading: Regrading) -> Iterator[str]:
    if regrading.commit:
        yield f"  Its files have moved on, so it was checked at commit {regrading.commit:.12}."
    yield from (f"  {reason}" for reason in first_few(regrading.reasons))
