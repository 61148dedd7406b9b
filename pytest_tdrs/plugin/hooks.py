"""The hooks that pytest loads in every project. All else is imported only where a corpus is set."""

import re
from pathlib import Path

import pytest

from pytest_tdrs.plugin import options


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_to(parser)


def pytest_configure(config: pytest.Config) -> None:
    folder = _folder_of_our_settings(config.rootpath)
    if folder or options.given(config):
        from pytest_tdrs.plugin import tuning

        tuning.skip_assertion_rewriting(config)
        tuning.collect_garbage_seldom(config)

        from pytest_tdrs.plugin.activation import activate

        activate(config, folder or config.rootpath)


def _folder_of_our_settings(start: Path) -> Path | None:
    """A cheap look at the nearest `pyproject.toml`, so an unrelated project never parses it."""
    for folder in (start, *start.parents):
        if (path := folder / "pyproject.toml").is_file():
            return folder if re.search(rb"(?<![\w-])tdrs[\"' ]*[].=]", path.read_bytes()) else None
    return None
