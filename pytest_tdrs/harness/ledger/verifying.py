"""Where each sealed run stands, and whether git knows of a record that the ledger has lost."""

import shlex
from pathlib import Path

import msgspec
from msgspec.structs import replace

from pytest_tdrs import files
from pytest_tdrs.git import ask_git
from pytest_tdrs.harness.ledger.chain import RECORD, Broken, Chain, Entry
from pytest_tdrs.harness.ledger.records import LedgerRecord, RunRecord, canonical
from pytest_tdrs.harness.ledger.regrading import Regrading, regrade, regrade_at
from pytest_tdrs.harness.settings.project import Project

_UNSHALLOW = "To get the rest: git fetch --unshallow"


def regrading_of(project: Project, chain: Chain, run: Entry[RunRecord]) -> Regrading:
    """The last run must hold in the working tree. An older one may hold at its own commit."""
    if chain.retirement_of(run):
        return Regrading("retired")
    plan = chain.plan_of(run)
    here = regrade(project, plan, run)
    if here.status != "unverifiable" or run == chain.all(RunRecord)[-1]:
        return here
    # What a run recorded is first committed with its record. Digests decide, so any commit will do.
    adding = _commits_adding(chain.folder, f"{run.id}/{RECORD}")
    for commit in filter(None, dict.fromkeys([*adding, run.record.provenance.commit])):
        there = regrade_at(commit, project.root, plan, run)
        if there and there.status != "unverifiable":
            return there
    return replace(here, reasons=(*_why_no_commit(chain.folder, bool(adding)), *here.reasons))


def _why_no_commit(folder: Path, is_committed: bool) -> tuple[str, ...]:
    if _is_shallow(folder):
        return ("This shallow clone has no commit with its files as sealed.", _UNSHALLOW)
    if not is_committed:
        return ("Its files have moved on, and git shows no commit of this run to check it at.",)
    return (
        "No commit in this history has its files as sealed. Either they were never committed,",
        "or the branch that had them was squashed or rebased. If you still have that branch,",
        "this adds its commits to the history and changes no file: git merge -s ours BRANCH",
    )


def gap_in_history(chain: Chain) -> str | None:
    """Why git might not know of a record that the ledger has lost."""
    if _is_shallow(chain.folder):
        return f"this clone is shallow. {_UNSHALLOW}"
    if not _records_ever_committed(chain.folder):
        return "git shows no history of this ledger."
    return None


def replaced_records(chain: Chain) -> list[LedgerRecord]:
    """Those that git shows once began the ledger or followed a record of it, and are now gone.

    Raises `Broken` for one that followed the last record: the ledger has been cut short.
    """
    links = {None, *(entry.digest for entry in chain.entries)}
    kept = {entry.content for entry in chain.entries}
    lost = []
    for line in dict.fromkeys(_records_ever_committed(chain.folder)):
        try:
            record = msgspec.json.decode(line.encode(errors="surrogateescape"), type=LedgerRecord)
        except msgspec.DecodeError:
            continue
        if record.previous in links and canonical(record) not in kept:
            if record.previous == chain.head:
                raise _lost(chain.folder, f"{record.id}/{RECORD}")
            lost.append(record)
    return lost


def _lost(folder: Path, name: str) -> Broken:
    commit = next(iter(_commits_adding(folder, name)), "COMMIT")
    advice = f"To bring it back: git checkout {commit:.12} -- {shlex.quote(files.shown(folder))}"
    return Broken(
        "git's history has this record, and the ledger has lost it", folder / name, advice
    )


def _is_shallow(folder: Path) -> bool:
    return ask_git(folder, "rev-parse", "--is-shallow-repository") == "true"


def _commits_adding(folder: Path, name: str) -> list[str]:
    return _log(folder, name, "--format=%H", "--no-patch", "--diff-filter=A").split()


def _records_ever_committed(folder: Path) -> list[str]:
    patches = _log(folder, f"*/{RECORD}", "--format=", "--patch", "--no-ext-diff", "--no-textconv")
    return [line[1:] for line in patches.split("\n") if line.startswith("+")]


def _log(folder: Path, pattern: str, *options: str) -> str:
    """Left to itself, git skips a branch whose changes a merge dropped, and each merge's own."""
    settings = ("diffMerges=separate", "follow=false", "showRoot=true", "showSignature=false")
    before = ["--no-replace-objects", *(w for name in settings for w in ("-c", f"log.{name}"))]
    whole = ("--full-history", "-m", "--no-renames", "--no-color", "--text")
    return ask_git(folder, *before, "log", *whole, *options, "--", pattern)
