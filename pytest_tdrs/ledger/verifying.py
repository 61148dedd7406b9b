"""Where each sealed run stands, and whether git knows of a record that the ledger has lost."""

import msgspec
from msgspec.structs import replace

from pytest_tdrs.ledger import git
from pytest_tdrs.ledger.at_commit import regrade_at
from pytest_tdrs.ledger.canonical import canonical
from pytest_tdrs.ledger.chain import RECORD, Broken, Chain, Entry
from pytest_tdrs.ledger.records import Record, Run
from pytest_tdrs.ledger.regrading import Standing, regrade
from pytest_tdrs.settings.project import Project


def standing_of(project: Project, chain: Chain, run: Entry[Run]) -> Standing:
    """The last run must hold in the working tree. An older one may hold at its own commit."""
    if chain.retirement_of(run):
        return Standing("retired")
    plan = chain.plan_of(run)
    here = regrade(project, plan, run)
    if here.status != "unverifiable" or run == chain.all(Run)[-1]:
        return here
    # What a run recorded is first committed with its record. Digests decide, so any commit will do.
    commits = dict.fromkeys([*git.commits_adding(run.path), run.record.provenance.commit])
    for commit in filter(None, commits):
        there = regrade_at(commit, project.root, plan, run)
        if there and there.status != "unverifiable":
            return there
    why = "No commit here has its files as sealed. A shallow clone needs: git fetch --unshallow"
    return replace(here, reasons=(why, *here.reasons))


def replaced_records(chain: Chain) -> list[Record]:
    """Those that git shows once began the ledger or followed a record of it, and are now gone.

    Raises `Broken` for one that followed the last record: the ledger has been cut short.
    """
    links = {None, *(entry.digest for entry in chain.entries)}
    kept = {entry.content for entry in chain.entries}
    lost = []
    for line in dict.fromkeys(git.lines_ever_committed(chain.folder, f"*/{RECORD}")):
        try:
            record = msgspec.json.decode(line.encode(errors="surrogateescape"), type=Record)
        except msgspec.DecodeError:
            continue
        if record.previous in links and canonical(record) not in kept:
            if record.previous == chain.head:
                path = chain.folder / record.id / RECORD
                raise Broken("git's history has this record, and the ledger has lost it", path)
            lost.append(record)
    return lost
