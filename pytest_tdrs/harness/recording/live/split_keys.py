"""Taking a key out of a reply that spreads it over several strings, as a stream does."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from pytest_tdrs.harness.recording.keys import HIDDEN, Keys

# These tell apart the choices, blocks and tool calls whose pieces arrive interleaved.
_INDEXES = ("index", "contentBlockIndex", "output_index", "content_index", "item_id")
# An arm may join these to one another, such as thinking to the answer that follows it.
_TEXTS = frozenset(
    {"content", "text", "delta", "response", "refusal", "arguments", "partial_json", "input"}
    | {"reasoning", "reasoning_content", "thinking"}
)
# These spell the reply out again, as bytes, token ids or rival tokens.
_TOKENS = ("logprobs", "logprobsResult", "context")


class _Slot(NamedTuple):
    holder: Any
    slot: str | int
    path: tuple[str, ...]
    indexes: tuple[str, ...]

    @property
    def value(self) -> Any:
        return self.holder[self.slot]


def hide(values: list[Any], keys: Keys) -> bool:
    """Change JSON values in place, so that no run of like strings spells a key. True if one did."""
    if not keys.real:
        return False
    places = list(_places(values, (), ()))
    runs: dict[Hashable, list[_Slot]] = defaultdict(list)
    for place in places:
        if isinstance(place.value, str):
            runs[place.path, place.indexes].append(place)
            runs[place.path, None].append(place)
            if _TEXTS.intersection(place.path[-1:]):
                runs["text"].append(place)
    found = sum(_hide_in(run, keys) for run in runs.values())
    if found:
        for place in reversed(places):  # What a list holds comes before the list is emptied.
            if isinstance(place.value, str):
                # Some servers repeat all the text so far in each event.
                place.holder[place.slot] = keys.without_start(place.value)
            elif place.slot in _TOKENS:
                place.value.clear()
    return bool(found)


def _places(holder: Any, path: tuple[str, ...], indexes: tuple[str, ...]) -> Iterator[_Slot]:
    named = isinstance(holder, dict)
    if named:
        indexes += tuple(str(holder[name]) for name in _INDEXES if name in holder)
    for slot, value in holder.items() if named else enumerate(holder):
        if isinstance(value, str | dict | list):
            place = _Slot(holder, slot, (*path, str(slot)) if named else path, indexes)
            yield place
            if not isinstance(value, str):
                yield from _places(value, place.path, indexes)


def _hide_in(run: list[_Slot], keys: Keys) -> bool:
    """The piece in which a key starts gets the placeholder. Later pieces lose their share of it."""
    pieces = [place.value for place in run]
    if not (spans := keys.spans(text := "".join(pieces))):
        return False
    signs = list(text)
    for start, end in spans:
        signs[start:end] = [HIDDEN, *[""] * (end - start - 1)]
    bounds = list(accumulate(map(len, pieces), initial=0))
    for place, start, end in zip(run, bounds, bounds[1:], strict=False):
        place.holder[place.slot] = "".join(signs[start:end])
    return True
