"""`tdrs label`."""

from argparse import ArgumentParser, Namespace

from pytest_tdrs import files
from pytest_tdrs.cli import check
from pytest_tdrs.cli.recording import add_record_argument, read_by, runner_for
from pytest_tdrs.cli.shell import complain, say
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.arm import Arm
from pytest_tdrs.harness.corpus.folder import Corpus
from pytest_tdrs.harness.corpus.key import SHEET, file_in
from pytest_tdrs.harness.corpus.labelling import add_rows, context, guide, new_row
from pytest_tdrs.harness.reports.text import counted, some_of, wrapped
from pytest_tdrs.harness.running.runner import Runner


def add_arguments(parser: ArgumentParser) -> None:
    check.add_arguments(parser)
    parser.add_argument("--arm", metavar="NAME", help="pre-fill the new rows with its readings")
    add_record_argument(parser)


def run(arguments: Namespace) -> int:
    project = check.project_for(arguments.folder)
    with runner_for(project, arguments) as runner:
        arm = runner.registry.arm(arguments.arm) if arguments.arm else None
        corpus = Corpus(project.corpus_folder(), runner.task)
        if corpus.lost_rows:
            for fault in corpus.lost_rows:
                complain(fault)
            raise TdrsError("nothing was written, because a pack could get a second row")
        missing = [request for request in corpus.paths if request not in corpus.rows]
        rows = _new_rows(missing, corpus, runner, arm)

    sheet = file_in(corpus.folder, SHEET)
    if not project.settings.confidential:
        rows = {r: row | context(runner.task, corpus.pack(r)) for r, row in rows.items()}
    columns = add_rows(runner.task, sheet, list(rows.values()))
    if rows:
        filled = f", pre-filled by {arm.identity}" if arm else ""
        say(f"Added {counted(len(rows), 'row')} to {files.shown(sheet)}{filled}.")
    elif columns:
        say(f"Added the column {some_of(columns)} to {files.shown(sheet)}.")
    elif not missing:
        say("Every pack has a row, so nothing was added.")
    if rows or sheet.exists():
        say("", "In a spreadsheet, fill in these columns. A blank cell means not filled in.")
        for column, advice in guide(runner.task).items():
            say(*wrapped(advice, f"  {column:<20} "))
        say("", 'Save it as "CSV UTF-8", then run `tdrs check`.')
    if left_out := [request for request in missing if request not in rows]:
        raise TdrsError(f"no row was added for {some_of(left_out)}", advice="Fix that, and rerun.")
    return 0


def _new_rows(
    requests: list[str], corpus: Corpus, runner: Runner, arm: Arm | None
) -> dict[str, dict[str, str]]:
    """One bad pack does not cost the others their rows."""
    rows = {}
    reported = set()
    for request in requests:
        try:
            pack = corpus.pack(request)
            row = new_row(runner.task, request, read_by(arm, pack, runner).reading if arm else None)
            rows[request] = row | {"prefilled_by": arm.identity if arm else ""}
        except TdrsError as error:
            # An arm's crash is placed at the request, and is the same for every pack.
            cause = error.what if error.where == request else str(error)
            if cause not in reported:
                reported.add(cause)
                complain(error)
            if runner.meter.stopped():
                break
    return rows
