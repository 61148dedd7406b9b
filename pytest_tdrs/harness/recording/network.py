"""What a user's arm does on the network beside its recorded calls, and whether it may."""

import re
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from msgspec import Struct, field

from pytest_tdrs.harness.recording.boundary import is_local, matches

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
