"""Which rulebook a project's packs are read under."""

import re
from contextlib import suppress
from pathlib import Path

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.pack import PACK_LIMIT
from pytest_tdrs.names import as_term
from pytest_tdrs.trust.standard.rulebook import (
    EDITIONS,
    FIRST_EDITION,
    Rulebook,
    load_rulebook,
    shipped_rulebook,
)

_STANDARD = re.compile(r"\bSTANDARD\s*:?\s*(TDRS[-\s]+\d+)")


def choose_rulebook(rulebook: Path | None, standard: str | None, packs: Path | None) -> Rulebook:
    """By the `rulebook` setting, else the `standard` setting, else the first pack's header."""
    return load_rulebook(rulebook) if rulebook else shipped_rulebook(standard or edition_of(packs))


def require_sorted_provisions(rulebook: Rulebook, arm: str) -> None:
    """For an arm that takes each provision's kind as printed, and reads it by itself."""
    if rulebook.whole_instruments:
        raise TdrsError(
            f"the arm {arm} cannot read the whole instruments of {rulebook.name}",
            advice="It needs provisions sorted by kind. Use one_shot, reader or your own arm.",
        )


def edition_of(packs: Path | None) -> str:
    """Of a pack, or of the first in a folder to name one. The parser reports bad packs."""
    paths = [packs] if packs else []
    if packs and packs.is_dir():
        paths = sorted(packs.glob("*.[tT][xX][tT]"))
    for path in paths:
        with suppress(TdrsError):
            found = _STANDARD.search(as_term(files.read_text(path, limit=PACK_LIMIT)))
            if found and (name := "-".join(found[1].split())) in EDITIONS:
                return name
    return FIRST_EDITION
