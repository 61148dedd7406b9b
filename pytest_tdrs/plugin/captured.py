"""Takes secrets out of what an arm prints, logs or warns of, which pytest shows and files."""

from collections.abc import Generator
from warnings import WarningMessage

import pytest

from pytest_tdrs.harness.recording.keys import Keys, secrets_of
from pytest_tdrs.harness.settings.project import Project
from pytest_tdrs.plugin.items import EvalItem


class CapturedText:
    def __init__(self, project: Project) -> None:
        self._project = project

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        runs_an_arm = isinstance(item, EvalItem) or "tdrs_reading" in getattr(
            item, "fixturenames", ()
        )
        if report.sections and runs_an_arm:
            keys = self._keys()
            report.sections = [(title, keys.scrub(text)) for title, text in report.sections]
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_warning_recorded(self, warning_message: WarningMessage) -> None:
        text = str(warning_message.message)
        if (clean := self._keys().scrub(text)) != text:
            warning_message.message = clean

    def _keys(self) -> Keys:
        return secrets_of(self._project, for_messages=True)
