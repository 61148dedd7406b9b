"""The hooks that pytest loads in every project. All else is imported only where a corpus is set."""

import pytest

from pytest_tdrs.plugin import options


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_to(parser)


def pytest_configure(config: pytest.Config) -> None:
    if options.given(config) or _settings_mention_us(config):
        from pytest_tdrs.plugin.activation import activate

        activate(config)


def _settings_mention_us(config: pytest.Config) -> bool:
    """A cheap look at the bytes, so that an unrelated project never pays for parsing them."""
    folders = (config.rootpath, *config.rootpath.parents)
    paths = (folder / "pyproject.toml" for folder in folders)
    nearest = next((path for path in paths if path.is_file()), None)
    return nearest is not None and b"tdrs" in nearest.read_bytes()
