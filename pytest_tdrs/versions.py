"""Refuses a version of a library whose internals we use, unless we declare it."""

import re
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, requires, version

from pytest_tdrs.errors import TdrsError

# Our own ranges are all of one form, and the general parser takes 20 ms to import.
_RANGE = re.compile(r"([\w-]+)(?=.*>=([\d.]+)).*<([\d.]+)")


def check_versions() -> None:
    """pip only warns when a later install breaks a bound. Those libraries have an upper one."""
    # A copy of the source that was never installed declares nothing.
    with suppress(PackageNotFoundError):
        for declared in filter(None, map(_RANGE.match, requires("pytest-tdrs") or ())):
            name, oldest, too_new = declared.groups()
            if not _numbers(oldest) <= _numbers(found := version(name)) < _numbers(too_new):
                raise TdrsError(
                    f"pytest-tdrs needs {declared.string}, and {found} is installed",
                    advice=f"Run: pip install '{declared.string}', or upgrade pytest-tdrs.",
                )


def _numbers(release: str) -> list[int]:
    """A pre-release counts as its release."""
    return [int(number) for number in [*re.findall(r"\d+", release), 0, 0, 0][:3]]
