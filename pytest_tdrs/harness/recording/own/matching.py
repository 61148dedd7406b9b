"""A request that a user's arm built for itself, made safe to store and to compare."""

import json
import re
from collections.abc import Iterable, Iterator
from email import message_from_bytes, policy
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from msgspec.structs import replace

from pytest_tdrs.errors import TdrsError, excerpt
from pytest_tdrs.files import digest
from pytest_tdrs.harness.recording.bodies import TooDeep, check_depth, dig, indented, parsed
from pytest_tdrs.harness.recording.cassettes.cassette import Exchange, Request
from pytest_tdrs.harness.recording.cassettes.changes import PROMPT_FIELDS, changes
from pytest_tdrs.harness.recording.errors import CallFailed, StaleCassette
from pytest_tdrs.harness.recording.keys import HIDDEN, Keys
from pytest_tdrs.harness.recording.live.outgoing import Outgoing
from pytest_tdrs.harness.recording.network import Ignored, host_and_port
from pytest_tdrs.harness.recording.own.call import HttpCall
from pytest_tdrs.harness.settings.model import Model

_SECRET_NAME = re.compile("auth|key|token|secret|cookie|password|sig|^code$", re.IGNORECASE)
_SECRET_FIELD = re.compile(r".*(api[-_]?key|secret|password)|(\w+_)?token|key", re.IGNORECASE)
_PLAIN_PARAMETERS = ("api-version", "alt", "beta")
_FORM = "x-www-form-urlencoded"


def described(call: HttpCall, ignored: Ignored, others: Keys) -> tuple[Outgoing, Keys]:
    """Only the content type is kept of the headers. Whatever looks like a key is scrubbed."""
    parts = urlsplit(call.url)
    secrets = [parts.password or ""]
    for name, value in (*call.headers.items(), *parse_qsl(parts.query)):
        if _SECRET_NAME.search(name):
            secrets += value.split()[-1:] + re.findall(r"Credential=([^/]+)/", value)
    kind = call.headers.get("content-type", "")
    try:
        body, text = _body(call.content, kind, ignored, secrets)
    except (TooDeep, UnicodeDecodeError) as error:
        why = f"it {error}" if isinstance(error, TooDeep) else "its body is not UTF-8 text"
        raise CallFailed(
            f"the arm's request cannot be recorded: {why}",
            advice=f"Send JSON, a form or text. {leave_host_out(call.url)}\n  Then:",
        ) from None
    keys = Keys(secrets)
    name = dig(body, "model")
    model = Model(name=name if isinstance(name, str) and name.strip() else "unnamed")

    def scrub(text: str) -> str:
        return others.but(model.name).digested(keys.scrub(text))

    query = _masked(parts.query, ignored.query_fields)
    request = Request(
        call.method,
        scrub(parts._replace(netloc=parts.netloc.rpartition("@")[2], query=query).geturl()),
        {"content-type": [without_boundary(kind)]} if kind else {},
        scrub(text),
    )
    return Outgoing(request=request, model=model, provider=None), keys


def _body(content: bytes, kind: str, ignored: Ignored, secrets: list[str]) -> tuple[Any, str]:
    body = parts_of(content, kind) or parsed(content)
    check_depth(body)
    if body is not None:
        body = _without(_keys_hidden(body, secrets), ignored.body_fields)
        return body, indented(body)
    text = content.decode()
    return None, _masked(text, ignored.body_fields) if _FORM in kind else text


def _keys_hidden(body: Any, secrets: list[str]) -> Any:
    for field, value in body.items() if isinstance(body, dict) else ():
        if isinstance(value, str) and _SECRET_FIELD.fullmatch(field):
            secrets.append(value)
            body[field] = HIDDEN
    return body


def _masked(query: str, left_out: tuple[str, ...]) -> str:
    """Any value might be a key. A digest still tells one request from another."""

    def mask(name: str, value: str) -> str:
        if name in _PLAIN_PARAMETERS:
            return value
        return "hidden" if _SECRET_NAME.search(name) else digest(value)[:12]

    return urlencode([(n, mask(n, value)) for n, value in parse_qsl(query) if n not in left_out])


def _without(body: Any, fields: Iterable[str]) -> Any:
    """A field is a name, or names joined by dots. A list's entries share their list's name."""
    if not (fields := tuple(fields)):
        return body
    if isinstance(body, list):
        return [_without(entry, fields) for entry in body]
    if not isinstance(body, dict):
        return body
    return {
        name: _without(value, (f[len(name) + 1 :] for f in fields if f.startswith(f"{name}.")))
        for name, value in body.items()
        if name not in fields
    }


def differences(wanted: Request, ignored: Ignored, secrets: Keys, recorded: Exchange) -> list[str]:
    """The host never counts. The path does only when the body does not name the model."""
    # An older recording may hold a secret that is now taken out of the request.
    was = recorded.request
    if secrets.real:
        hide = secrets.but(dig(parsed(was.body), "model")).digested
        was = replace(was, uri=hide(was.uri), body=hide(was.body))
    (old, old_query), (new, new_query) = _fields(was, ignored), _fields(wanted, ignored)
    found = changes(old, new, lambda field: f"the field {excerpt(_changed(old, new, field)[0])}")
    if was.method != wanted.method:
        found.append("the method")
    if dig(new, "model") is None:
        if urlsplit(was.uri).path != urlsplit(wanted.uri).path:
            found.append("the path")
        found += (f"the query's {excerpt(name)}" for name in _changed(old_query, new_query))
    return found


def advice(wanted: Request, ignored: Ignored, missing: TdrsError) -> str:
    """The settings that would leave the difference out, each as a line that leads other advice."""
    new, new_query = _fields(wanted, ignored)
    lines = []
    nearest = missing.nearest.request if isinstance(missing, StaleCassette) else None
    if nearest and urlsplit(nearest.uri).path == urlsplit(wanted.uri).path:
        old, old_query = _fields(nearest, ignored)
        in_body = [f for f in _changed(old, new) if f and f.partition(".")[0] not in PROMPT_FIELDS]
        in_query = _changed(old_query, new_query) if dig(new, "model") is None else []
        for setting, listed, names in (
            ("filter_post_data_parameters", ignored.body_fields, in_body),
            ("filter_query_parameters", ignored.query_fields, in_query),
        ):
            if names:
                line = f"{setting} = {json.dumps([*listed, *names[:5]])}"
                lines.append(f"If it changes on every call and leaves the reply alone: {line}")
    if not any(dig(new, field) for field in PROMPT_FIELDS):
        lines.append(leave_host_out(wanted.uri))
    return "".join(f"{line}\n  " for line in lines)


def leave_host_out(url: str) -> str:
    host, port = host_and_port(url)
    listed = host if port in (80, 443) else f"{host}:{port}"
    return f'If that host serves no model: ignore_hosts = ["{listed}"]'


def _fields(request: Request, ignored: Ignored) -> tuple[Any, dict[str, Any]]:
    """The body and the query. A recording may hold a whole multipart body, or a filtered field."""
    kind = "".join(request.headers.get("content-type", ()))
    body = _keys_hidden(parts_of(request.body.encode(), kind), []) or parsed(request.body)
    if body is None and _FORM in kind:
        body = by_name(parse_qsl(request.body))
    query = _without(by_name(parse_qsl(urlsplit(request.uri).query)), ignored.query_fields)
    return _without(request.body if body is None else body, ignored.body_fields), query


def _changed(old: Any, new: Any, *only: str) -> list[str]:
    return list(dict.fromkeys(_paths(old, new, only))) or list(only)


def _paths(old: Any, new: Any, only: tuple[str, ...] = ()) -> Iterator[str]:
    """Where two values differ, as names joined by dots."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name in only or new | old:
            for rest in _paths(old.get(name, ...), new.get(name, ...)):
                yield f"{name}.{rest}" if rest else name
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from _paths(*pair)
    elif old != new:
        yield ""


def without_boundary(kind: str) -> str:
    return kind.partition(";")[0] if kind.startswith("multipart/") else kind


def parts_of(content: bytes, kind: str) -> dict[str, Any] | None:
    """By name. None if the body is not multipart."""
    if not (kind.startswith("multipart/") and "boundary=" in kind):
        return None
    head = f"content-type: {kind}\r\n\r\n".encode()
    message: Any = message_from_bytes(head + content, policy=policy.HTTP)
    return by_name(map(_named, message.iter_parts())) or None


def by_name(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A name that is given more than once has a list."""
    grouped: dict[str, list[Any]] = {}
    for name, value in pairs:
        grouped.setdefault(name, []).append(value)
    return {name: each[0] if len(each) == 1 else each for name, each in grouped.items()}


def _named(part: Any) -> tuple[str, object]:
    raw = part.as_bytes() if part.is_multipart() else part.get_payload(decode=True)
    try:
        content = raw.decode()
    except UnicodeDecodeError:
        content = f"sha256:{digest(raw)}"
    name, filename = part.get_param("name", "", "content-disposition"), part.get_filename()
    return str(name), {"filename": filename, "content": content} if filename else content
