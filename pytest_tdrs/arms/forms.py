"""Reads a model's reply to a closed form."""

from collections.abc import Mapping

from pytest_tdrs import strict_json
from pytest_tdrs.models.exchange import Completion


def filled_in(completion: Completion) -> Mapping[str, object]:
    """The JSON object in a reply. It is empty if the call failed or the reply holds none."""
    if completion.failure:
        return {}
    try:
        form = strict_json.loads(completion.text.strip().strip("`").removeprefix("json"))
    except ValueError:
        return {}
    return form if isinstance(form, dict) else {}
