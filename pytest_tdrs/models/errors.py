"""What can go wrong with a call. `what` is the same for all packs that share a cause."""

from pytest_tdrs.errors import TdrsError


class MissingCassette(TdrsError):
    """The call was never recorded."""


class StaleCassette(TdrsError):
    """The call was recorded, but the request has changed since."""


class CorruptCassette(TdrsError):
    """The file is not a cassette that this release can read."""


class CallFailed(TdrsError):
    """This pack's call came to nothing. Other packs may fare better."""


class Forbidden(TdrsError):
    """The settings do not let this pack go to this host."""


class StopRun(TdrsError):
    """No further call can succeed, or is allowed."""


class Planned(TdrsError):
    """A user's arm reached a call while planning, and cannot go on without its reply."""
