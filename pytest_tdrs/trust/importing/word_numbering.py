"""Word's automatic numbers, which a .docx does not store: Word counts them as it draws."""

import re
from collections.abc import Iterator
from typing import Any

from docx.oxml.ns import nsmap, qn

from pytest_tdrs.trust.importing.numerals import CARDINALS, LETTERS, ORDINALS, ROMANS

Element = Any
_SPELLINGS = {
    "lowerLetter": LETTERS,
    "upperLetter": [letter.upper() for letter in LETTERS],
    "lowerRoman": ROMANS,
    "upperRoman": [roman.upper() for roman in ROMANS],
    "cardinalText": [word.capitalize() for word in CARDINALS],
    "ordinalText": [word.capitalize() for word in ORDINALS],
    "ordinal": [f"{number}{word[-2:]}" for number, word in enumerate(ORDINALS, start=1)],
    "decimalZero": [f"0{digit}" for digit in range(1, 10)],
}


def value(element: Element, path: str, default: str = "") -> str:
    found = None if element is None else element.find(path, nsmap)
    return default if found is None else str(found.get(qn("w:val"), "true"))


def is_on(element: Element, path: str) -> bool:
    return value(element, path) in {"true", "1", "on"}


def by_id(root: Element, tag: str, attribute: str) -> dict[str, Element]:
    children = [] if root is None else root.findall(tag, nsmap)
    return {child.get(qn(attribute)): child for child in children}


def spelt(number: int, form: str) -> str:
    spellings = _SPELLINGS.get(form, [])
    return spellings[number - 1] if 0 < number <= len(spellings) else str(number)


class Numbering:
    def __init__(self, numbering: Element, styles: Element) -> None:
        self._styles = by_id(styles, "w:style", "w:styleId")
        self._lists = by_id(numbering, "w:num", "w:numId")
        self._definitions = by_id(numbering, "w:abstractNum", "w:abstractNumId")
        self._counts: dict[Element, dict[int, int]] = {}
        self._restarted: set[tuple[str, int]] = set()

    def next_label(self, paragraph: Element) -> tuple[str, float]:
        """Such as `Section 4.02`, or nothing, and its indent. Call once a paragraph, in order."""
        sources = list(self._with_styles(paragraph))
        list_id = _first(sources, "w:pPr/w:numPr/w:numId")
        definition = self._definition(list_id)
        overrides = by_id(self._lists.get(list_id), "w:lvlOverride", "w:ilvl")
        levels = {int(n): level for n, level in by_id(definition, "w:lvl", "w:ilvl").items()}
        for override in overrides.values():
            levels |= {int(n): level for n, level in by_id(override, "w:lvl", "w:ilvl").items()}
        depth = _depth(sources, levels)
        if depth not in levels:
            return "", _indent(sources)

        # Lists that share a definition count on from one another, unless one restarts.
        counts = self._counts.setdefault(definition, {})
        for above in range(depth):
            counts.setdefault(above, _start(levels.get(above)))
        counts[depth] = counts.get(depth, _start(levels[depth]) - 1) + 1
        restart = value(overrides.get(str(depth)), "w:startOverride")
        if restart and (list_id, depth) not in self._restarted:
            self._restarted.add((list_id, depth))
            counts[depth] = int(restart)
        for below in [n for n in counts if n > depth]:
            if depth < int(value(levels.get(below), "w:lvlRestart", str(below))):
                del counts[below]
        return _label(levels, depth, counts), _indent([paragraph, levels[depth], *sources])

    def _with_styles(self, paragraph: Element) -> Iterator[Element]:
        yield paragraph
        name, seen = value(paragraph, "w:pPr/w:pStyle"), set()
        while name in self._styles and name not in seen:
            seen.add(name)
            yield self._styles[name]
            name = value(self._styles[name], "w:basedOn")

    def _definition(self, list_id: str) -> Element:
        definition = self._definitions.get(value(self._lists.get(list_id), "w:abstractNumId"))
        if list_style := value(definition, "w:numStyleLink"):
            linked = self._lists.get(value(self._styles.get(list_style), "w:pPr/w:numPr/w:numId"))
            return self._definitions.get(value(linked, "w:abstractNumId"))
        return definition


def _first(sources: list[Element], path: str) -> str:
    return next(filter(None, (value(source, path) for source in sources)), "")


def _depth(sources: list[Element], levels: dict[int, Element]) -> int:
    of_style = {value(level, "w:pStyle"): depth for depth, level in levels.items()}
    for source in sources:
        if source.get(qn("w:styleId")) in of_style:
            return of_style[source.get(qn("w:styleId"))]
        if stated := value(source, "w:pPr/w:numPr/w:ilvl"):
            return int(stated)
    return 0


def _indent(sources: list[Element]) -> float:
    stated = [found for s in sources if (found := s.find("w:pPr/w:ind", nsmap)) is not None]
    signs = {"left": 1, "start": 1, "firstLine": 1, "hanging": -1}
    lengths = {name: stated[0].get(qn(f"w:{name}"), "") for name in signs} if stated else {}
    return sum(signs[name] * int(n) / 20 for name, n in lengths.items() if n.lstrip("-").isdigit())


def _start(level: Element) -> int:
    return int(value(level, "w:start", "0"))


def _label(levels: dict[int, Element], depth: int, counts: dict[int, int]) -> str:
    level = levels[depth]
    if value(level, "w:numFmt") == "bullet":
        return "\N{BULLET}"

    def number(placeholder: re.Match[str]) -> str:
        cited = int(placeholder[1]) - 1
        form = value(levels.get(cited), "w:numFmt")
        if is_on(level, "w:isLgl") and form != "decimalZero":
            form = "decimal"  # So that a section of Article IV is 4.2, and not IV.2.
        return spelt(counts[cited], form) if cited in counts and form != "none" else ""

    label = re.sub(r"%(\d)", number, value(level, "w:lvlText"))
    return label.upper() if is_on(level, "w:rPr/w:caps") else label
