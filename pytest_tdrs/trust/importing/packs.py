"""Prints a request as a TDRS-2027 pack, and has the parser check it."""

import re
from collections.abc import Iterator, Sequence
from textwrap import TextWrapper

from msgspec import Struct

from pytest_tdrs import files
from pytest_tdrs.errors import TdrsError
from pytest_tdrs.harness.pack import PACK_LIMIT
from pytest_tdrs.trust.importing.articles import Article
from pytest_tdrs.trust.standard.layout import WHOLE_INSTRUMENT_BLOCKS
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import Rulebook

Rows = list[tuple[str, ...]]
"""Cells in the order of their block's columns."""
_INDENTED = TextWrapper(96, " " * 4, " " * 4, break_long_words=False, break_on_hyphens=False)
_HEADER_WORD = re.compile(r"\b(?:account|category|source|standard)\b", re.IGNORECASE)


class Account(Struct):
    name: str
    documents: Rows = []
    articles: dict[str, list[Article]] = {}
    people: Rows = []
    events: Rows = []
    """Without ids, which they get in order of date."""
    procedure: Rows = []


class RequestRow(Struct):
    id: str
    where: str
    account: Account
    date: str
    requester: str
    source: str
    category: str
    text: str
    memo: str
    records: Rows = []


def checked_pack(request: RequestRow, rulebook: Rulebook) -> str:
    text = "".join(f"{line}\n" for line in _lines(request, rulebook))
    try:
        if len(text.encode()) > PACK_LIMIT:
            raise TdrsError(f"it is over the limit of {PACK_LIMIT // files.MEGABYTE} MB")
        parse_pack(text, rulebook)
    except TdrsError as error:
        what = f"its pack would be refused: {error.what}"
        raise TdrsError(what, where=request.where, advice=error.advice) from None
    return text


def _lines(request: RequestRow, rulebook: Rulebook) -> Iterator[str]:
    account = request.account
    events = [(f"EV-{n}", *event) for n, event in enumerate(sorted(account.events), start=1)]
    yield f"TRUST DISTRIBUTION REQUEST  {request.id}"
    yield f"STANDARD  {rulebook.name}"
    yield f"ACCOUNT  {_header_value(account.name)}   REQUEST DATE  {request.date}"
    yield f"REQUESTED BY  {_header_value(request.requester)}"
    yield f"SOURCE  {request.source}   CATEGORY  {request.category}"
    blocks = (
        _INDENTED.wrap(request.text),
        _table("ID EXECUTED EFFECTIVE FILE KIND STATUS", account.documents),
        _provisions(account.articles),
        _table("ID CLASS NAME RELATION", _with_kin_by_id(account.people)),
        _table("ID DATED KIND PERSON DETAIL", events),
        _table("ID DATED KIND SUBJECT STATUS", request.records),
        _table("ID EFFECTIVE REVISION STEP STATUS", account.procedure),
        _INDENTED.wrap(request.memo),
    )
    for number, (title, lines) in enumerate(zip(WHOLE_INSTRUMENT_BLOCKS, blocks, strict=True), 1):
        yield from (f"\n[{number}] {title}", *lines)


def _header_value(text: str) -> str:
    """In "Reed Family Account", the last word would be read as a label."""
    return "-".join(text.split()) if _HEADER_WORD.search(text) else text


def _with_kin_by_id(people: Rows) -> Rows:
    """A sheet says "son of Ada Marlowe", where a pack gives her id."""
    names = [name.lower() for _, _, name, _ in people]
    ids = {name: row[0] for name, row in zip(names, people, strict=True) if names.count(name) == 1}

    known = "|".join(map(re.escape, sorted(ids, key=len, reverse=True))) or "(?!)"
    kin = re.compile(rf"(\b(?:of|and) )({known})(?= *(?:$|[;,(]|and ))", re.IGNORECASE)
    return [
        (*row[:3], kin.sub(lambda found: found[1] + ids[found[2].lower()], row[3]))
        for row in people
    ]


def _provisions(documents: dict[str, list[Article]]) -> Iterator[str]:
    yield "ID  DOCUMENT  HEADING"
    for document, articles in documents.items():
        for article in articles:
            yield f"{document}/{article.number}  {document}  {_heading(article)}".rstrip()
            if article.paragraphs:
                yield "\n\n".join(map(_INDENTED.fill, article.paragraphs))


def _heading(article: Article) -> str:
    """With the printed label, if the id spells the number otherwise or there is nothing else."""
    respelt = article.label and not article.depth and article.number.isdigit()
    if (respelt and article.number not in article.label) or not (
        article.heading or article.paragraphs
    ):
        return f"{article.label} {article.heading}"
    return article.heading


def _table(columns: str, rows: Sequence[Sequence[str]]) -> Iterator[str]:
    rows = [columns.split(), *rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
