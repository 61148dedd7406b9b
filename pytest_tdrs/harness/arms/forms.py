"""Reads a model's reply to a closed form."""

from collections.abc import Mapping
from contextlib import suppress

from pytest_tdrs.harness.answers.envelope import UnusableError, after_thinking, parse
from pytest_tdrs.harness.recording.exchange import Completion


def filled_in(completion: Completion) -> Mapping[str, object]:
    """The JSON object in a reply. It is empty if the call failed or the reply holds none."""
    if completion.failure:
        return {}
    # A short form may come in a fence that is never closed, or in single backticks.
    for text in (completion.text, after_thinking(completion.text).strip("`").removeprefix("json")):
        with suppress(UnusableError):
            if isinstance(form := parse(text)[0], dict):
                return form
    return {}
