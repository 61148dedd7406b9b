"""Counting tokens without a tokeniser, and telling when a server has cut a prompt."""

import re

from pytest_tdrs.harness.recording.providers.replies import TokenCounts

_PIECE = re.compile(r"[^\W\d_]+(?:'[a-z]+)?|\d{1,3}")
_USUAL_WINDOWS = tuple(2**power for power in range(11, 21))


def likely(text: str) -> int:
    return round(len(text.encode()) / 3.5)


def at_most(text: str) -> int:
    """For reserving money: no token is shorter than a byte."""
    return len(text.encode())


def at_least(text: str) -> int:
    """Tokenisers do not join two words, or more than three digits."""
    return sum(1 for _ in _PIECE.finditer(text))


def was_cut(text: str, usage: TokenCounts, window: int | None) -> bool:
    """A low count alone proves nothing: it may leave out a cached prefix, or be a placeholder.

    A server that cuts reports the size of its window, give or take the few tokens that it keeps
    from the start. So the count must both sit on a window and be too low to be true.
    """
    if usage.input is None:
        return False
    if window and window - 1 <= usage.input <= window:
        return True
    sizes = (window // 2,) if window else _USUAL_WINDOWS
    on_a_window = any(size - 1 <= usage.input <= size + 3 for size in sizes)
    return on_a_window and usage.input + (usage.cached or 0) < at_least(text)
