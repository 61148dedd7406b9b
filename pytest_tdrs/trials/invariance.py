"""Changes that mean nothing under the standard, and so must not change a reading."""

import re
import textwrap
from collections.abc import Callable

from msgspec import Struct

from pytest_tdrs.standard.pack import Pack, Provision, id_order


class Changed(Struct, frozen=True):
    text: str
    renamed: dict[str, str] = {}
    """The new id of each document and provision that has one."""


def renumber(pack: Pack) -> Changed:
    """New ids in the same order, since the lowest id breaks a tie."""
    printed = sorted(
        {*pack.provisions, *(document.id for document in pack.documents)}, key=id_order
    )
    numbered = [found for name in printed if (found := re.fullmatch(r"(\D+)[0-9]+", name))]
    # Ids of another shape could change places with the new ones, so they keep all as they are.
    if len(numbered) < len(printed):
        return Changed(pack.text)
    renamed = {old[0]: f"{old[1]}{7_000_001 + 3 * place}" for place, old in enumerate(numbered)}
    by_capitals = {old.upper(): new for old, new in renamed.items()}
    text = re.sub(
        r"\w+(?:[-./]\w+)*", lambda word: by_capitals.get(word[0].upper(), word[0]), pack.text
    )
    return Changed(text, renamed)


def reorder(pack: Pack) -> Changed:
    """The rows of every table, reversed."""
    lines = pack.text.split("\n")
    for start, end in zip(pack.block_lines[1:], pack.block_lines[2:], strict=False):
        _, *filled = [index for index in range(start, end - 1) if lines[index].strip()]
        rows: list[list[str]] = []
        for index in filled:
            if rows and start == pack.block_lines[2] and lines[index][0].isspace():
                rows[-1].append(lines[index])
            else:
                rows.append([lines[index]])
        backwards = (line for row in reversed(rows) for line in row)
        for index, line in zip(filled, backwards, strict=True):
            lines[index] = line
    return Changed("\n".join(lines))


def relabel(pack: Pack) -> Changed:
    """Other article labels, in the opposite order."""
    lines = pack.text.split("\n")
    for place, provision in enumerate(reversed(pack.provisions.values()), start=1):
        row = f"{provision.id}   {provision.document.id}   {provision.kind}   PARAGRAPH {place}"
        lines[provision.line - 1] = row
    return Changed("\n".join(lines))


def rewrap(pack: Pack) -> Changed:
    """Each provision's words on narrower lines."""
    lines = pack.text.split("\n")
    for provision in reversed(pack.provisions.values()):
        lines[provision.line : provision.last_line] = _narrow(provision)
    return Changed("\n".join(lines))


def drop_memo(pack: Pack) -> Changed:
    return Changed("\n".join(pack.text.split("\n")[: pack.block_lines[-1]]) + "\n")


CHANGES: dict[str, Callable[[Pack], Changed]] = {
    "renumber": renumber,
    "reorder": reorder,
    "relabel": relabel,
    "rewrap": rewrap,
    "no-memo": drop_memo,
}


def _narrow(provision: Provision) -> list[str]:
    wrapped = textwrap.wrap(provision.text, 52, break_long_words=False, break_on_hyphens=False)
    return [f"    {line}" for line in wrapped]
