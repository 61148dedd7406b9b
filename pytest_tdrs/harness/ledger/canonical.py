"""The one way to write a value as bytes: NFC, then RFC 8785."""

import unicodedata
from typing import Any, Final

import msgspec
import rfc8785

from pytest_tdrs.errors import TdrsError

METHOD: Final = "NFC+RFC8785"


def canonical(value: object) -> bytes:
    try:
        return rfc8785.dumps(composed(msgspec.to_builtins(value)))
    except ValueError as error:
        raise TdrsError(f"this has no canonical form: {error}") from None


def composed(value: Any) -> Any:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value)
    if isinstance(value, list | tuple):
        return [composed(item) for item in value]
    if isinstance(value, dict):
        members = {composed(name): composed(item) for name, item in value.items()}
        if len(members) < len(value):
            raise ValueError("two names differ only in how their accents are encoded")
        return members
    return value
