"""Changes that mean nothing under the standard, and so must not change a reading."""

import re
import textwrap
from collections.abc import Callable
from itertools import chain

from pytest_tdrs.harness.task_parts import Changed
from pytest_tdrs.names import ID_IN_PROSE, as_term
from pytest_tdrs.trust.standard.layout import split_pack
from pytest_tdrs.trust.standard.pack import Pack, id_order

_PREFIX = re.compile(r"[^0-9]+(?=[0-9])")
_NARROW = textwrap.TextWrapper(52, break_long_words=False, break_on_hyphens=False)


def renumber(pack: Pack) -> Changed:
    """New ids in the same order, since the lowest id breaks a tie."""
    if pack.whole_instrument:  # Its articles cite one another by number.
        return Changed(pack.text)
    ids = {as_term(name): name for name in (*(d.id for d in pack.documents), *pack.provisions)}
    others = {as_term(name) for name in (pack.request, pack.account, *pack.beneficiaries)}
    prefixes = [_PREFIX.match(name) for name in sorted(ids.values(), key=id_order)]
    # A bare number or word cannot be told from prose, and renaming only some would reorder them.
    if others & ids.keys() or not all(p and ID_IN_PROSE.fullmatch(p.string) for p in prefixes):
        return Changed(pack.text)
    new = {
        as_term(prefix.string): f"{prefix[0]}{7_000_001 + 3 * place}"
        for place, prefix in enumerate(filter(None, prefixes))
    }
    text = ID_IN_PROSE.sub(lambda word: new.get(as_term(word[0]), word[0]), pack.text)
    return Changed(text, {ids[term]: name for term, name in new.items()})


def reorder(pack: Pack) -> Changed:
    """The rows of every table, reversed, but for a whole instrument's provisions."""
    lines = pack.text.split("\n")
    _, (_, *tables, _) = split_pack(pack.text, pack.request)
    if pack.whole_instrument:  # Their order breaks ties.
        del tables[1]
    words = {n for p in pack.provisions.values() for n in range(p.line + 1, p.last_line + 1)}
    for table in tables:
        _, *places = [line.number for line in table.lines if not line.is_underline]
        rows: list[list[str]] = []
        for number in places:
            if number not in words:
                rows.append([])
            rows[-1].append(lines[number - 1])
        for number, line in zip(places, chain.from_iterable(reversed(rows)), strict=True):
            lines[number - 1] = line
    return Changed("\n".join(lines))


def relabel(pack: Pack) -> Changed:
    """Other article labels, in the opposite order."""
    if pack.whole_instrument:  # Its articles may cite one another by heading.
        return Changed(pack.text)
    lines = pack.text.split("\n")
    for place, provision in enumerate(reversed(pack.provisions.values()), start=1):
        row = f"{provision.id}   {provision.document.id}   {provision.kind}   PARAGRAPH {place}"
        lines[provision.line - 1] = _margin(lines[provision.line - 1]) + row
    return Changed("\n".join(lines))


def rewrap(pack: Pack) -> Changed:
    """Each provision's words on narrower lines."""
    lines = pack.text.split("\n")
    changed: list[str] = []
    copied = 0
    for provision in pack.provisions.values():
        indent = _margin(lines[provision.last_line - 1])
        narrow = "\n\n".join(map(_NARROW.fill, provision.paragraphs or [provision.text]))
        changed += [*lines[copied : provision.line], *textwrap.indent(narrow, indent).splitlines()]
        copied = provision.last_line
    return Changed("\n".join([*changed, *lines[copied:]]))


def drop_memo(pack: Pack) -> Changed:
    return Changed("\n".join(pack.text.split("\n")[: pack.block_lines[-1]]) + "\n")


CHANGES: dict[str, Callable[[Pack], Changed]] = {
    "renumber": renumber,
    "reorder": reorder,
    "relabel": relabel,
    "rewrap": rewrap,
    "no-memo": drop_memo,
}


def _margin(line: str) -> str:
    return line.removesuffix(line.lstrip())
