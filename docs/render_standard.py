"""Renders standard.md from the shipped rulebook: `python docs/render_standard.py`."""

import textwrap
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pytest_tdrs import files
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook

DOCS = Path(__file__).parent


def render() -> str:
    environment = Environment(
        loader=FileSystemLoader(DOCS),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["fill"] = partial(textwrap.fill, width=100, break_on_hyphens=False)
    return environment.get_template("standard.md.jinja").render(rulebook=shipped_rulebook())


if __name__ == "__main__":
    files.write_whole(DOCS / "standard.md", render())
