"""A request that a user's arm built for itself, made safe to store and to compare."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from msgspec.structs import replace

from pytest_tdrs.files import digest
from pytest_tdrs.models.bodies import MAX_DEPTH, dig, indented, parsed, too_deep
from pytest_tdrs.models.cassette import Request
from pytest_tdrs.models.changes import changes
from pytest_tdrs.models.errors import CallFailed
from pytest_tdrs.models.keys import HIDDEN, Keys
from pytest_tdrs.models.outgoing import Outgoing
from pytest_tdrs.settings.model import Model

_SECRET_NAME = re.compile("auth|key|token|secret|cookie|password|sig|^code$", re.IGNORECASE)
_SECRET_FIELD = re.compile(r".*(api[-_]?key|secret|password)|(\w+_)?token|key", re.IGNORECASE)
_PLAIN_PARAMETERS = ("api-version", "alt", "beta")


def described(
    method: str, url: str, headers: Mapping[str, str], content: bytes, model: Model | None
) -> tuple[Outgoing, Keys]:
    """Only the content type is kept of the headers. Whatever looks like a key is scrubbed."""
    parts = urlsplit(url)
    secrets = [parts.password or ""]
    for name, value in (*headers.items(), *parse_qsl(parts.query)):
        if _SECRET_NAME.search(name):
            secrets += value.split()[-1:]
    kind = headers.get("content-type")
    body, text = _body(content, kind, secrets)
    keys = Keys(secrets)
    address = parts._replace(netloc=parts.netloc.rpartition("@")[2], query=_masked(parts.query))
    request = Request(
        method,
        keys.scrub(address.geturl()),
        {"content-type": [kind]} if kind else {},
        keys.scrub(text),
    )
    name = dig(body, "model")
    if isinstance(name, str) and name.strip():
        model = replace(model, name=name) if model else Model(name=name)
    return Outgoing(request=request, model=model or Model(name="unnamed"), provider=None), keys


def _body(content: bytes, kind: str | None, secrets: list[str]) -> tuple[Any, str]:
    body = parsed(content)
    if too_deep(body):
        raise _unrecordable(f"it is nested over {MAX_DEPTH} levels deep")
    if isinstance(body, dict):
        for field, value in body.items():
            if isinstance(value, str) and _SECRET_FIELD.fullmatch(field):
                secrets.append(value)
                body[field] = HIDDEN
    if body is not None:
        return body, indented(body)
    try:
        text = content.decode()
    except UnicodeDecodeError:
        raise _unrecordable("its body is not UTF-8 text") from None
    return None, _masked(text) if "x-www-form-urlencoded" in (kind or "") else text


def _unrecordable(cause: str) -> CallFailed:
    return CallFailed(f"the arm's request cannot be recorded: {cause}", mend="Send JSON or text.")


def _masked(query: str) -> str:
    """Any value might be a key. A digest still tells one request from another."""

    def mask(name: str, value: str) -> str:
        if name in _PLAIN_PARAMETERS:
            return value
        return "hidden" if _SECRET_NAME.search(name) else digest(value)[:12]

    return urlencode([(name, mask(name, value)) for name, value in parse_qsl(query)])


def differences(recorded: Request, wanted: Request) -> list[str]:
    """The host never counts. The path does only when the body does not name the model."""
    old, new = (parsed(request.body) or request.body for request in (recorded, wanted))
    found = changes(old, new)
    if recorded.method != wanted.method:
        found.append("the method")
    if dig(new, "model") is None and _target(recorded) != _target(wanted):
        found.append("the path")
    return found


def _target(request: Request) -> tuple[str, str]:
    parts = urlsplit(request.uri)
    return parts.path, parts.query
