"""Which hosts an arm may reach, and what it reached beside its recorded calls."""

import re
from fnmatch import fnmatchcase
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from msgspec import Struct, field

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


class HostRules(Struct, frozen=True):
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


Way = Literal["client", "ignored", "socket", "program", "import"]


class Unrecorded(Struct, frozen=True, order=True):
    """Something that an arm reached with no cassette between. Such a run is not a replay."""

    arm: str
    host: str
    """With its port. For `program`, the name of the program."""
    way: Way
    advice: str = field(name="mend")


class Ignored(Struct, frozen=True):
    """What the settings leave out of cassettes."""

    hosts: tuple[str, ...] = ()
    localhost: bool = False
    body_fields: tuple[str, ...] = ()
    query_fields: tuple[str, ...] = ()

    def covers(self, host: str, port: int | None) -> bool:
        listed = matches(host, self.hosts) or matches(f"{host}:{port}", self.hosts)
        return listed or (self.localhost and is_local(host))


class NetworkBlock(Struct, frozen=True):
    """pytest-recording's `--block-network`, with its exceptions."""

    allowed: tuple[str, ...] = ()
    """Regular expressions for the start of a host."""
    private_ips: bool = False

    def allows(self, *names: str) -> bool:
        """`names` are those of one host, such as its name and its address."""
        if "localhost" in names:
            names += ("127.0.0.1", "::1")
        listed = any(re.match(pattern, name) for pattern in self.allowed for name in names)
        return listed or (self.private_ips and any(map(is_private, names)))


def host_and_port(url: str) -> tuple[str, int]:
    parts = urlsplit(url)
    return parts.hostname or "", parts.port or (443 if parts.scheme in ("https", "wss") else 80)


def is_private(host: str) -> bool:
    try:
        return ip_address(host).is_private
    except ValueError:
        return False
