"""Finding a server's error, and its words, in whatever a gateway wraps around them."""

import re
from typing import Any

from pytest_tdrs.harness.recording.bodies import dig, loosely_parsed

_WORDS = ("message", "Message", "msg", "status_msg", "error", "errors", "detail", "title")
_STATUS_OF_KIND = {
    "invalid_request_error": 400,
    "validationexception": 400,
    "invalid_argument": 400,
    "authentication_error": 401,
    "permission_error": 403,
    "accessdeniedexception": 403,
}


def error_in(reply: object) -> Any:
    """The error in a body or an event that came with status 200, if there is one."""
    if isinstance(reply, list):
        # A record that merely has a field of that name is data.
        alone = (entry for entry in reply if isinstance(entry, dict) and len(entry) == 1)
        return next((entry["error"] for entry in alone if entry.get("error")), None)
    found = dig(reply, "error") or dig(reply, "choices", 0, "error")
    if dig(reply, "type") == "response.failed":
        return dig(reply, "response", "error") or "the response failed"
    if not found and "error" in (dig(reply, "object"), dig(reply, "type")):
        return reply
    if not found and dig(reply, "base_resp", "status_code"):
        return dig(reply, "base_resp")
    # A bare flag or kind may have its words beside it.
    return reply if found and isinstance(found, bool | str) else found


def words_of(error: object, depth: int = 6) -> str:
    if not depth:
        return ""
    if isinstance(error, str):
        # A gateway may pass on the provider's whole body as its message.
        inner = loosely_parsed(error)
        return (isinstance(inner, dict | list) and words_of(inner, depth - 1)) or error
    if isinstance(error, list):
        return "; ".join(filter(None, (words_of(entry, depth - 1) for entry in error[:5])))
    places = (dig(error, "metadata", "raw"), *(dig(error, name) for name in _WORDS))
    words = next(filter(None, (words_of(place, depth - 1) for place in places if place)), "")
    if isinstance(field := dig(error, "loc"), list):
        return f"{'.'.join(map(str, field))}: {words}"
    return words


def words_of_page(text: str) -> str:
    """For an error that is not JSON: a page's title, or plain text."""
    if not text.lstrip().startswith("<"):
        return text
    found = re.search("<(?:title|message)>([^<]*)<", text, re.IGNORECASE)
    return found[1] if found else ""


def status_of(error: object) -> int | None:
    """The status that an error would have had, if the 200 had not gone out before it."""
    for name in ("code", "status", "status_code", "type"):
        label = str(dig(error, name)).lower()
        if re.fullmatch("[45][0-9][0-9]", label):
            return int(label)
        if label in _STATUS_OF_KIND:
            return _STATUS_OF_KIND[label]
    return None
