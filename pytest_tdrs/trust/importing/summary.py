"""What an import found, for a person to check against the document."""

from collections.abc import Iterator

from pytest_tdrs.harness.reports.text import WIDTH, counted, wrapped
from pytest_tdrs.trust.importing.articles import Article
from pytest_tdrs.trust.importing.documents import SplitDocument


def summary(name: str, document: SplitDocument, *, in_full: bool = False) -> Iterator[str]:
    """A line for each top-level article or, `in_full`, for each provision."""
    articles = document.articles
    words = sum(len(" ".join([a.heading, *a.paragraphs]).split()) for a in articles)
    yield f"{name}: {counted(len(articles), 'provision')}, {counted(words, 'word')}"
    groups: list[list[Article]] = []
    for article in articles:
        if in_full or not article.depth:
            groups.append([])
        groups[-1].append(article)
    width = max(len(group[0].number) for group in groups)
    for article, *parts in groups:
        inside = f"  [{len(parts)} below, to {parts[-1].number}]" if parts else ""
        opening = article.heading or f'"{" ".join(article.paragraphs)}"'
        room = max(20, WIDTH - width - len(inside) - 4)
        opening = opening if len(opening) <= room else f"{opening[: room - 3]}..."
        yield f"  {article.number:<{width}}  {opening}{inside}"
    yield from notices(document.notices)


def notices(texts: list[str]) -> Iterator[str]:
    for text in dict.fromkeys(texts):
        yield from wrapped(text, "  * ")
