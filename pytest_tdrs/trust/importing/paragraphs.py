"""Joins lines into paragraphs, and mends words that a line's end cut in two."""

import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise

from msgspec.structs import replace

from pytest_tdrs.trust.importing.extract import ExtractedLine
from pytest_tdrs.trust.importing.labels import DASH, KEYWORD, is_heading, label_of

_ENDED = re.compile(rf"(?:[.:;,][\"'\u201d\u2019)\]]*|\s{DASH}|:-|\u2014|[;,] (?:and|or)|\])$")
_CITING = re.compile(r"\b(?:in|under|of|to|by|with|this|see|and|or|one|two|three)$")
_CITING_A_NUMBER = re.compile(rf"\b(?:{KEYWORD}|schedule|exhibit)s?$", re.IGNORECASE)
_CUT = re.compile(r"\b([^\W\d_]+)[-\u2010]$")
_WORD = re.compile(r"[^\W\d_]+")
_UNSEEN = re.compile("\u00ad(?=.)|[\u200b\u200e\u200f\u2060\ufeff\x00-\x08\x0e-\x1b]")
_PREFIXES = frozenset({"co", "non", "self", "half", "step", "great", "then", "one", "two"})


def to_paragraphs(lines: list[ExtractedLine]) -> list[ExtractedLine]:
    lines = [replace(line, text=_tidy(line.text)) for line in lines]
    lines = [line for line in lines if line.text]
    keeps_hyphen = _hyphen_rule([line.text for line in lines])
    groups = [[line] for line in lines[:1]]
    for above, line in pairwise(lines):
        if _opens(above.text, line):
            groups.append([])
        groups[-1].append(line)
    return [
        ExtractedLine(
            _joined([line.text for line in group], keeps_hyphen),
            footnotes=tuple(_tidy(note) for line in group for note in line.footnotes),
            indent=group[0].indent,
        )
        for group in groups
    ]


def _tidy(text: str) -> str:
    text = re.sub("[\ufb00-\ufb06]", lambda tie: unicodedata.normalize("NFKC", tie[0]), text)
    text = re.sub("[\uf0a7\uf0b7]", "\N{BULLET}", text)  # As symbol fonts store it.
    text = _UNSEEN.sub("", text.strip())
    return " ".join(unicodedata.normalize("NFC", text).split())


def _opens(above: str, line: ExtractedLine) -> bool:
    """A cross-reference that happens to start a line opens nothing."""
    if line.new_paragraph:
        return True
    label = label_of(line.text)
    if not label:
        is_cut = (_CUT.search(above) or above.endswith("\u00ad")) and line.text[0].islower()
        is_named = is_heading(line.text) and bool(_ENDED.search(above))
        return is_named or (line.after_short_line and not is_cut)
    if _CITING_A_NUMBER.search(above) and not above.istitle() and not above.isupper():
        return False
    is_ended = bool(_ENDED.search(above))
    if _CITING.search(above) and not is_ended:
        return line.after_short_line and label.form != "keyword"
    if label.form == "keyword" and not line.after_short_line:
        return (is_ended and not above.endswith(",")) or above.isupper() or above.istitle()
    return True


def _joined(lines: list[str], keeps_hyphen: Callable[[str, str], bool]) -> str:
    pieces = []
    for above, below in pairwise(lines):
        head, tail = _CUT.search(above), _WORD.match(below)
        if above.endswith("\u00ad"):
            pieces.append(above[:-1])
        elif head and tail and tail[0] not in {"and", "or"}:
            pieces.append(above if keeps_hyphen(head[1], tail[0]) else above[:-1])
        else:
            pieces.append(
                above if re.search(r"\w-$", above) and not (head and tail) else f"{above} "
            )
    return "".join([*pieces, lines[-1]])


def _hyphen_rule(lines: list[str]) -> Callable[[str, str], bool]:
    """Goes by how the document spells the word elsewhere, and by whether it cuts words at all."""
    cuts = [
        (head[1].lower(), tail[0].lower())
        for above, below in pairwise(lines)
        if (head := _CUT.search(above)) and (tail := _WORD.match(below))
    ]
    uncut = re.sub(r"\b[^\W\d_]+[-\u2010]\n[^\W\d_]+", " ", "\n".join(lines).lower())
    words = set(_WORD.findall(uncut))
    before_hyphen = set(re.findall(r"\b(\w+)-", uncut)) | _PREFIXES
    after_hyphen = set(re.findall(r"-(\w+)", uncut))
    cuts_words = any(head + tail in words for head, tail in cuts)

    def keeps_hyphen(head: str, tail: str) -> bool:
        if tail.istitle():
            return True
        head, tail = head.lower(), tail.lower()
        if head + tail in words:
            return False
        is_compound = head in before_hyphen or tail in after_hyphen or {head, tail} <= words
        return is_compound or not cuts_words

    return keeps_hyphen
