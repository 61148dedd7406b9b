"""A multipart body as its parts, since its boundary is random."""

from collections.abc import Iterable
from email import message_from_bytes, policy
from typing import Any

from pytest_tdrs.files import digest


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
