"""Gets the answer object out of a reply, or says why there is none."""

from collections.abc import Mapping
from string import ascii_letters
from typing import Any

from pytest_tdrs import files, strict_json
from pytest_tdrs.standard.reading import Cause

REPLY_LIMIT = files.MEGABYTE
_FENCE = "```"


class UnusableError(Exception):
    """A reply, or one value in it, that cannot be trusted."""

    def __init__(self, kind: str, detail: str = "") -> None:
        self.cause = Cause(kind, encodable(detail))


def open_reply(reply: object) -> tuple[Mapping[object, Any], str]:
    """The answer object, and any words that stand around its code fence."""
    chatter = ""
    if reply is None:
        raise UnusableError("empty reply")
    if isinstance(reply, str):
        reply, chatter = _parse(reply)
    if not isinstance(reply, Mapping):
        raise UnusableError("unparseable reply", f"{type(reply).__name__}, not a JSON object")
    return reply, chatter


def lower_case_keys(members: Mapping[object, Any]) -> dict[str, Any]:
    pairs = [(key.strip().lower(), value) for key, value in members.items() if isinstance(key, str)]
    try:
        return strict_json.without_repeats(pairs)
    except ValueError as error:
        raise UnusableError("unparseable reply", str(error)) from None


def free_text(answer: object) -> list[str]:
    """Every string in which an answer could say something: all of it, if it does not parse."""
    try:
        members, chatter = open_reply(answer)
        pending: list[object] = [members, chatter] if chatter else [members]
    except UnusableError:
        pending = [answer[:REPLY_LIMIT] if isinstance(answer, str) else answer]
    found: list[str] = []
    seen: set[int] = set()
    while pending:
        value = pending.pop()
        if isinstance(value, str):
            found.append(encodable(value))
        elif isinstance(value, Mapping | list | tuple) and id(value) not in seen:
            seen.add(id(value))
            if isinstance(value, Mapping):
                # A key of several words is a sentence, not a field's name.
                pending.extend(key for key in value if isinstance(key, str) and " " in key)
            pending.extend(value.values() if isinstance(value, Mapping) else value)
    return found[::-1]


def encodable(text: str) -> str:
    """JSON can spell half a surrogate pair, which no file or terminal can hold."""
    return text.encode(errors="replace").decode()


def _parse(reply: str) -> tuple[object, str]:
    if len(reply) > REPLY_LIMIT:
        raise UnusableError("oversized reply", f"over {REPLY_LIMIT:,} characters")
    if not (text := reply.removeprefix("\ufeff").replace("\N{NO-BREAK SPACE}", " ").strip()):
        raise UnusableError("empty reply")
    inside, chatter = _unfenced(text)
    try:
        return strict_json.loads(inside), chatter
    except ValueError as error:
        raise UnusableError("unparseable reply", str(error)) from None


def _unfenced(text: str) -> tuple[str, str]:
    """A brace outside the fence could belong to a second answer, so then the fence is no guide."""
    before, _, rest = text.partition(_FENCE)
    inside, closed, after = rest.rpartition(_FENCE)
    chatter = f"{before}\n{after}".strip()
    if not closed or "{" in chatter or "}" in chatter:
        return text, ""
    return inside.strip("`").lstrip().lstrip(ascii_letters), chatter
