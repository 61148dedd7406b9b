"""What `one_shot` sends under each edition: its template, and the text of a pack."""

from pathlib import Path

from pytest_tdrs.trust.standard.pack import Pack
from pytest_tdrs.trust.standard.rulebook import Rulebook

# The header counts as block 0. What changes least from one request to the next comes first.
_INSTRUMENT_FIRST = (3, 2, 4, 5, 7, 6, 0, 1, 8)


def shipped_template(rulebook: Rulebook) -> Path:
    name = "one_shot_2027.txt" if rulebook.whole_instruments else "one_shot.txt"
    return Path(__file__).with_name(name)


def prompt_text(pack: Pack) -> str:
    """Packs of one whole instrument start alike, so that a server can cache what they share."""
    if not pack.whole_instrument:
        return pack.text.strip()
    lines = pack.text.split("\n")
    starts = [0, *(number - 1 for number in pack.block_lines), len(lines)]
    blocks = ("\n".join(lines[starts[n] : starts[n + 1]]).strip() for n in _INSTRUMENT_FIRST)
    return "\n\n".join(blocks)
