"""Block 3 of a pack: each provision's row, and the words indented below it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from pytest_tdrs.errors import excerpt
from pytest_tdrs.names import plain
from pytest_tdrs.trust.standard import terms
from pytest_tdrs.trust.standard.layout import Block
from pytest_tdrs.trust.standard.lines import Line
from pytest_tdrs.trust.standard.pack import Document, Provision
from pytest_tdrs.trust.standard.rulebook import Rulebook

_SORTED = ("ID", "DOCUMENT", "KIND", "ARTICLE")
_UNSORTED = ("ID", "DOCUMENT", "HEADING")


def provisions_in(
    block: Block, documents: tuple[Document, ...], rulebook: Rulebook
) -> Iterator[Provision]:
    by_id = {document.id.upper(): document for document in documents}
    columns = _UNSORTED if rulebook.whole_instruments else _SORTED
    seen: dict[str, int] = {}
    for row, words in _rows_with_words(block, columns):
        identifier, document, *kind, label = row.cells(columns, free_tail=True)
        if document.upper() not in by_id:
            raise row.fault(
                f'this line is read as a row, and block [2] has no document "{excerpt(document)}"',
                "If it is a provision's words, indent it. Otherwise add the document.",
            )
        if not kind and not identifier.upper().startswith(f"{document.upper()}/"):
            raise row.fault(
                f"this line is read as a row, and its id does not start with {document}/",
                f"If it is a provision's words, indent it. An id is written as in {document}/4.2.",
            )
        row.add_id(identifier, seen)
        if not words and (kind or not label):
            raise row.fault(f"{identifier} has no words", "Indent them on the lines below it.")
        for line in words:
            if _is_like_a_row(line, by_id, rulebook):
                raise line.fault("a provision's row is indented", "Start it at the left margin.")
        text = " ".join(line.words for line in words)
        yield Provision(
            id=identifier,
            document=by_id[document.upper()],
            kind=row.to_term("provision KIND", kind[0], rulebook.vocabulary.provision_kinds)
            if kind
            else _guessed_kind(text, rulebook),
            article=label if kind else identifier.split("/", 1)[-1],
            text=text,
            line=row.number,
            last_line=(words or [row])[-1].number,
            heading="" if kind else label,
            paragraphs=() if kind else _paragraphs(words),
        )


def _rows_with_words(block: Block, columns: tuple[str, ...]) -> list[tuple[Line, list[Line]]]:
    rows: list[tuple[Line, list[Line]]] = []
    body = block.body(columns)
    margin = block.lines[0].indent
    for line in body:
        if line.indent <= margin:
            rows.append((line, []))
        elif rows:
            rows[-1][1].append(line)
        else:
            raise line.fault(
                "indented words stand before any provision's row",
                "Start each row at the left margin, with its words indented below it.",
            )
    return rows


def _is_like_a_row(line: Line, documents: dict[str, Document], rulebook: Rulebook) -> bool:
    cells = line.text.split(" ", 2)
    if len(cells) < 2 or cells[1].upper() not in documents:
        return False
    first, second, third, *_ = (*line.text.upper().split(" ", 3), "")
    if rulebook.whole_instruments:
        return first.startswith(f"{second}/")
    # Prose can run "under INST-1 administrative powers", but "under" is no id.
    is_id = not first.isalpha() or len(line.wide_cells) > 2
    return is_id and third in rulebook.vocabulary.provision_kinds


def _paragraphs(words: list[Line]) -> tuple[str, ...]:
    paragraphs: list[list[str]] = []
    next_number = None
    for line in words:
        if line.number != next_number:
            paragraphs.append([])
        paragraphs[-1].append(line.words)
        next_number = line.number + 1
    return tuple(map(" ".join, paragraphs))


def _guessed_kind(text: str, rulebook: Rulebook) -> str:
    folded = plain(text).lower()
    for kind, lists in rulebook.sorting.items():
        if all(_any_of(words).search(folded) for words in lists):
            return kind
    return terms.ADMINISTRATIVE


@lru_cache
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(re.escape(word.lower()) for word in words)})\b")
