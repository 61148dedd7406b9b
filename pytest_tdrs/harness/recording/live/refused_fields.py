"""The line of settings that fixes a request of ours, when a server refuses one of its fields."""

import json
import re

from pytest_tdrs.harness.recording.bodies import parsed
from pytest_tdrs.harness.recording.live.outgoing import Outgoing
from pytest_tdrs.harness.settings.model import NEEDED_FIELDS

_CEILINGS = {"max_tokens", "max_completion_tokens"}
_UNKNOWN = "unsupported|not supported|unrecogni[sz]ed|unknown|not permitted|unexpected"


def for_refusal(said: str, outgoing: Outgoing) -> str | None:
    """It holds none of the server's words, so it is safe to print for a confidential pack."""
    model, words = outgoing.model, set(re.findall(r"\w+", said))
    if model.stream and words & {"stream", "stream_options"}:
        return _setting("stream = false")
    named = [f for f in parsed(outgoing.request.body) if f in words and f not in NEEDED_FIELDS]
    if ours := [field for field in named if field not in {*model.extra_body, *_CEILINGS}]:
        return _setting(f"omit = {json.dumps([*model.omit, *ours])}")
    if theirs := [field for field in named if field in model.extra_body]:
        return f"Take {' and '.join(theirs)} out of the model's extra_body"
    return _for_ceiling(named[0], said, outgoing) if named else None


def _for_ceiling(field: str, said: str, outgoing: Outgoing) -> str | None:
    if re.search(_UNKNOWN, said, re.IGNORECASE):
        if field == "max_tokens":
            return _setting('provider = "openai"') if "max_completion_tokens" in said else None
        omit = json.dumps([*outgoing.model.omit, field])
        return _setting(f"omit = {omit}` and `extra_body.max_tokens = 4096")
    # Where the context is what is short, the numbers given do not say what ceiling would fit.
    numbers = [] if "context" in said else map(int, re.findall(r"(?<![\w-])\d{3,7}\b", said))
    most = max((number for number in numbers if number < outgoing.ceiling), default=None)
    return _setting(f"max_tokens = {most}") if most else None


def _setting(line: str) -> str:
    return f"Put `{line}` in the model's settings"
