"""JSON that someone else wrote, refused where it is ambiguous."""

import json
from collections import Counter


def loads(text: str) -> object:
    """Raises ValueError, with the cause, for bad JSON, a repeated key or endless nesting."""
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key[:40]!r} appears twice")
    return members
