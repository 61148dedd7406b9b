"""What can go wrong with a call. `what` is the same for all packs that share a cause."""

from typing import Any

from pytest_tdrs.errors import TdrsError


class _RecordAgain(TdrsError):
    command: str | None = "pytest --record-mode=once"


class MissingCassette(_RecordAgain):
    """The call was never recorded."""


class StaleCassette(_RecordAgain):
    """The call was recorded, but the request has changed since."""

    nearest: Any = None
    """The recorded exchange that differs least."""


class CorruptCassette(TdrsError):
    """The file is not a cassette that this release can read."""


class CallFailed(_RecordAgain):
    """This pack's call came to nothing. Other packs may fare better."""


class Forbidden(TdrsError):
    """The settings do not let this pack go to this host."""


class StopRun(_RecordAgain):
    """No further call can succeed, or is allowed."""


class Planned(TdrsError):
    """A user's arm reached a call while planning, and cannot go on without its reply."""


class Blocked(TdrsError):
    """An arm reached for something that no cassette holds, in a run that must stay offline."""
