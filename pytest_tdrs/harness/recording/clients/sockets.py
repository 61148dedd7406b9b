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

from pytest_tdrs.harness.recording.clients import running
from pytest_tdrs.harness.recording.own.watch import Watcher

_WEB_PORTS = (80, 443)
_WEB_CLIENTS = {"http", "httpx", "httpx2", "httpcore", "httpcore2", "urllib3", "aiohttp", "tornado"}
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


def _modules() -> set[str]:
    """Those whose code is running in this thread."""
    return {frame.f_globals.get("__name__", "") for frame, _ in walk_stack(sys._getframe())}


def _connect(watch: Watcher, sock: socket.socket, address: Any) -> None:
    # On Windows an event loop wakes itself through a pair of loopback sockets.
    functions = (frame.f_code.co_name for frame, _ in walk_stack(sys._getframe()))
    if address is None or any(name.endswith("socketpair") for name in functions):
        return
    if not isinstance(address, tuple):
        watch.connect((os.fsdecode(address),), None, http=False)
    elif sock.family in (socket.AF_INET, socket.AF_INET6):
        host, port = os.fsdecode(address[0]), address[1]
        http = port in _WEB_PORTS or any(name.split(".")[0] in _WEB_CLIENTS for name in _modules())
        watch.connect((_NAMES.get(host, host), host), port, http=http)


def _look_up(watch: Watcher, host: str | bytes | None, port: object, *rest: object) -> None:
    name = os.fsdecode(host or "localhost")
    try:
        ip_address(name)
    except ValueError:
        if name != "localhost":
            watch.look_up(name, port if isinstance(port, int) else None)


def _http_send(watch: Watcher, connection: Any, data: object) -> None:
    """A connection made before vcrpy's stubs were in place, which may also be open already."""
    watch.connect((connection._tunnel_host or connection.host,), connection.port, http=True)


def _popen(watch: Watcher, executable: object, words: Any, *rest: object) -> None:
    if _modules() & _ASKS_THE_MACHINE:
        return
    words = [words] if isinstance(words, str | bytes) else list(words)
    command = os.fsdecode(words[2] if words[:2] == ["/bin/sh", "-c"] else words[0])
    # Only the program's name is kept, since the other words may hold a key.
    watch.start(PurePath(next((word for word in command.split() if "=" not in word), "")).name)


def _spawn(watch: Watcher, path: str | bytes, *rest: object) -> None:
    if "subprocess" not in _modules():
        watch.start(PurePath(os.fsdecode(path)).name)


def _fork(watch: Watcher) -> None:
    if "multiprocessing.process" not in _modules():
        watch.start("a fork")


def process_start(real: Callable[..., None]) -> Callable[..., None]:
    """multiprocessing can start a process with no audit event."""

    def start(process: object) -> None:
        if watch := running.connecting():
            watch.start("multiprocessing")
        real(process)

    return start


_EVENTS: dict[str, Callable[..., None]] = {
    "socket.connect": _connect,
    "socket.sendto": _connect,
    "socket.sendmsg": _connect,
    "socket.getaddrinfo": _look_up,
    "http.client.send": _http_send,
    "subprocess.Popen": _popen,
    "os.posix_spawn": _spawn,
    "os.fork": _fork,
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
