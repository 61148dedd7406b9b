"""Seeing the connections and child processes that Python code makes, beneath any client."""

import os
import socket
import sys
from collections.abc import Callable
from functools import cache
from ipaddress import ip_address
from pathlib import PurePath
from traceback import walk_stack
from typing import Any

from pytest_tdrs.models.own import running
from pytest_tdrs.models.own.watch import Watch

_WEB_PORTS = (80, 443)
# These start a program to ask about this machine, as the SDKs do for their user agent.
_ASKS_THE_MACHINE = {"platform", "uuid", "ctypes.util"}
_NAMES: dict[str, str] = {}
"""The name that each address was looked up by."""


@cache
def listen() -> None:
    """An audit hook cannot be removed, so it does nothing unless an arm is behind the event."""
    sys.addaudithook(_heard)


def _heard(event: str, arguments: tuple[Any, ...]) -> None:
    if (handle := _EVENTS.get(event)) and (watch := running.connecting()):
        handle(watch, *arguments)


def _callers() -> set[str]:
    frames = [frame for frame, _ in walk_stack(sys._getframe())]
    return {name for f in frames for name in (f.f_globals.get("__name__", ""), f.f_code.co_name)}


def _connect(watch: Watch, sock: socket.socket, address: Any) -> None:
    # On Windows an event loop wakes itself through a pair of loopback sockets.
    if address is None or _callers() & {"socketpair", "_fallback_socketpair"}:
        return
    if not isinstance(address, tuple):
        watch.connect((os.fsdecode(address),), None, http=False)
    elif sock.family in (socket.AF_INET, socket.AF_INET6):
        host, port = os.fsdecode(address[0]), address[1]
        watch.connect((_NAMES.get(host, host), host), port, http=port in _WEB_PORTS)


def _look_up(watch: Watch, host: str | bytes | None, port: object, *rest: object) -> None:
    name = os.fsdecode(host or "localhost")
    try:
        ip_address(name)
    except ValueError:
        if name != "localhost":
            watch.look_up(name, port if isinstance(port, int) else None)


def _http_send(watch: Watch, connection: Any, data: object) -> None:
    """A connection made before vcrpy's stubs were in place, which may also be open already."""
    watch.connect((connection._tunnel_host or connection.host,), connection.port, http=True)


def _popen(watch: Watch, executable: object, words: Any, *rest: object) -> None:
    if _callers() & _ASKS_THE_MACHINE:
        return
    words = [words] if isinstance(words, str | bytes) else list(words)
    command = os.fsdecode(words[2] if words[:2] == ["/bin/sh", "-c"] else words[0])
    # Only the program's name is kept, since the other words may hold a key.
    watch.start(PurePath(next((word for word in command.split() if "=" not in word), "")).name)


_EVENTS: dict[str, Callable[..., None]] = {
    "socket.connect": _connect,
    "socket.sendto": _connect,
    "socket.sendmsg": _connect,
    "socket.getaddrinfo": _look_up,
    "http.client.send": _http_send,
    "subprocess.Popen": _popen,
    "os.system": lambda watch, command: _popen(watch, None, command),
}


def getaddrinfo(real: Callable[..., list[Any]]) -> Callable[..., list[Any]]:
    """The audit event for a connection gives only the address."""

    def look_up(host: str | bytes | None, *arguments: Any, **options: Any) -> list[Any]:
        found = real(host, *arguments, **options)
        if host:
            _NAMES.update((entry[4][0], os.fsdecode(host)) for entry in found)
        return found

    return look_up
