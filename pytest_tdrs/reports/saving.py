"""Writes the reports that the settings ask for."""

import msgspec

from pytest_tdrs import files
from pytest_tdrs.run.results import Run
from pytest_tdrs.settings.schema import Settings


def save_reports(run: Run, settings: Settings) -> None:
    if settings.json:
        files.write_whole(
            settings.json, msgspec.json.format(msgspec.json.encode(run), indent=1) + b"\n"
        )
    if settings.markdown:
        from pytest_tdrs.reports.markdown import markdown

        files.write_whole(settings.markdown, markdown(run))
    if settings.html:
        from pytest_tdrs.reports.board.page import page

        files.write_whole(settings.html, page(run, settings.snapshots / "ledger"))
