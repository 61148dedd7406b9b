"""Refuses a version of a library whose internals we use, unless we declare it."""

from contextlib import suppress
from importlib.metadata import PackageNotFoundError, requires, version

from packaging.requirements import Requirement

from pytest_tdrs.errors import TdrsError


def check_versions() -> None:
    """pip only warns when a later install breaks a bound. Those libraries have an upper one."""
    # A copy of the source that was never installed declares nothing.
    with suppress(PackageNotFoundError):
        for needed in (Requirement(line) for line in requires("pytest-tdrs") or () if "<" in line):
            if not needed.specifier.contains(found := version(needed.name), prereleases=True):
                raise TdrsError(
                    f"pytest-tdrs needs {needed}, and {found} is installed",
                    advice=f"Run: pip install '{needed}', or upgrade pytest-tdrs.",
                )
