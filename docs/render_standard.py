"""Renders each edition's page from its rulebook: `python docs/render_standard.py`."""

import textwrap
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pytest_tdrs import files
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook

REFERENCE = Path(__file__).parent / "reference"
PAGES = {"standard.md": "TDRS-2026", "standard-2027.md": "TDRS-2027"}


def render(page: str) -> str:
    environment = Environment(
        loader=FileSystemLoader(REFERENCE),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["fill"] = partial(textwrap.fill, width=100, break_on_hyphens=False)
    return environment.get_template(f"{page}.jinja").render(rulebook=shipped_rulebook(PAGES[page]))


if __name__ == "__main__":
    for name in PAGES:
        files.write_whole(REFERENCE / name, render(name))
