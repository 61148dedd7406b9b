"""Which hosts a pack's text may be sent to."""

from fnmatch import fnmatchcase
from ipaddress import ip_address
from urllib.parse import urlsplit

from msgspec import Struct

from pytest_tdrs.harness.recording.errors import Forbidden
from pytest_tdrs.harness.settings.model import Model


def host_of(url: str | None) -> str | None:
    return urlsplit(url).hostname if url else None


def is_local(host: str | None) -> bool:
    """Loopback, judged by the name alone: no look-up can make a host local."""
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def matches(name: str, globs: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name.strip().casefold(), glob.strip().casefold()) for glob in globs)


class Boundary(Struct, frozen=True):
    allowed_hosts: tuple[str, ...] | None = None
    """None allows any host. A list allows only its own, so loopback must be in it too."""
    local_only_accounts: tuple[str, ...] = ()

    def allows(self, model: Model, account: str) -> bool:
        return self.refusal(host_of(model.base_url), account) is None

    def refusal(self, host: str | None, account: str | None) -> Forbidden | None:
        """`account` is None when no pack is being read."""
        named = host or "a model with no base_url"
        if self.allowed_hosts is not None and not (host and matches(host, self.allowed_hosts)):
            return Forbidden(
                f"{named} is not among the allowed hosts, so nothing was sent",
                advice="Use a model on an allowed host, or add this one to allowed_hosts.",
            )
        if (
            account is not None
            and matches(account, self.local_only_accounts)
            and not is_local(host)
        ):
            return Forbidden(
                f"the pack's account is local-only and {named} is not local, so nothing was sent",
                advice="Use a model on this machine for the accounts in local_only_accounts.",
            )
        return None
