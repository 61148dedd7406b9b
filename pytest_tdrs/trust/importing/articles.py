"""Splits a document's paragraphs into its own articles, each with its number and heading."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from pytest_tdrs.trust.importing.article_ids import PREAMBLE, numbers_of
from pytest_tdrs.trust.importing.extract import ExtractedLine
from pytest_tdrs.trust.importing.labels import DASH, label_of
from pytest_tdrs.trust.importing.outline import SIGNATURES, Start, outline

_VERB = re.compile(
    r"\b(?:shall|may|must|is|are|was|has|have|means?|includes?|hereby|pay|give|revoke|appoint)\b"
    r"|^(?:I|We) ",
    re.IGNORECASE,
)
_FULL_STOP = r"(?<!\b[A-Z])(?<!\b[MDSJ][rst])(?<!\bMrs)\."  # Not that of an initial, or of "Mr."
_RUN_IN = re.compile(
    rf"(.{{3,100}}?)(?:{_FULL_STOP}|(?<=[A-Z]):| {DASH}+|\u2014)\s+(?=[A-Z(\"\u201c])"
)


class Article(Struct):
    number: str
    depth: int = 0
    label: str = ""
    """As printed, such as `Section 4.2`. The number stands for it in a pack."""
    heading: str = ""
    paragraphs: list[str] = []
    indent: float = 0


def to_articles(
    paragraphs: list[ExtractedLine], notices: list[str], *, amends: bool
) -> list[Article]:
    paragraphs = [part for paragraph in paragraphs for part in _one_label_each(paragraph)]
    starts = outline([paragraph.text for paragraph in paragraphs], notices, amends=amends)
    if not any(start.label for start in starts.values()):
        notices.append("Found no numbered articles, so it is split at any headings.")
        starts = _by_headings(paragraphs[: min(starts, default=None)]) | starts
    articles = [Article(PREAMBLE)]
    open_articles = articles[:]
    to_come = list(starts.values())[::-1]
    numbers = dict(zip(starts, numbers_of(list(starts.values()), notices), strict=True))
    for index, paragraph in enumerate(paragraphs):
        if index in starts:
            start = to_come.pop()
            article = _opened(start, numbers[index], paragraph)
            _take_heading_from_above(articles[-1], article)
            articles.append(article)
            open_articles[start.depth :] = [article]
        else:
            following = to_come[-1] if to_come else None
            while _is_back_out(paragraph, open_articles, following):
                open_articles.pop()
            open_articles[-1].paragraphs.append(paragraph.text)
        open_articles[-1].paragraphs += paragraph.footnotes
    _take_headings(articles)
    return [each for each in articles if each.label or each.heading or each.paragraphs]


def _one_label_each(paragraph: ExtractedLine) -> Iterator[ExtractedLine]:
    """`4.2 Income. (a) The trustee` opens two articles."""
    text = paragraph.text
    while label := label_of(text):
        run_in = None if label_of(label.rest) else _run_in_heading(label.rest)
        rest = run_in[1] if run_in else label.rest
        inner = label_of(rest)
        if not inner or not inner.is_bracketed or inner.number not in {"a", "i", "1"}:
            break
        yield ExtractedLine(text.removesuffix(rest).strip(), indent=paragraph.indent)
        text = rest
    yield ExtractedLine(text, footnotes=paragraph.footnotes, indent=paragraph.indent)


def _run_in_heading(text: str) -> tuple[str, str] | None:
    """The heading that opens a paragraph, and the words after it."""
    found = _RUN_IN.match(text)
    return (found[1], text[found.end() :]) if found and _is_title(found[1]) else None


def _by_headings(paragraphs: list[ExtractedLine]) -> dict[int, Start]:
    """Those in capitals or, if there are none, any title that stands over a sentence."""
    texts = [paragraph.text for paragraph in paragraphs]
    titles = [n for n in range(1, len(texts) - 1) if _is_title(texts[n])]
    headings = [n for n in titles if texts[n].isupper() and not texts[n + 1].isupper()] or [
        n for n in titles if texts[n][-1].isalpha() and not _is_title(texts[n + 1])
    ]
    words = {n: re.findall(r"[^\W_]+", texts[n].upper()) for n in headings}
    return {n: Start(0, name="-".join(words[n][:4])) for n in headings}


def _opened(start: Start, number: str, paragraph: ExtractedLine) -> Article:
    text = paragraph.text
    article = Article(number, start.depth, indent=paragraph.indent)
    if start.label:
        article.label = start.label.printed
        article.paragraphs = [start.label.rest] if start.label.rest else []
    elif start.name == SIGNATURES:
        article.paragraphs = [text]
    else:
        article.heading = text
    return article


def _is_back_out(
    paragraph: ExtractedLine, open_articles: list[Article], following: Start | None
) -> bool:
    """Words after the last of a list of sub-clauses may finish the sentence that led into it."""
    if len(open_articles) < 2:
        return False
    *_, parent, last = open_articles
    if (following and following.depth >= last.depth) or not (parent.paragraphs and last.paragraphs):
        return False
    text, lead_in = paragraph.text, parent.paragraphs[-1]
    if not last.paragraphs[-1].endswith((".", ";", ",")) or (
        _is_title(text) and text[-1].isalnum()
    ):
        return False
    if not lead_in.endswith(":") and (lead_in.endswith(".") or _is_title(lead_in)):
        return False
    runs_on = text[0].islower() or text.startswith("PROVIDED")
    # A label such as "Section 2" may be centred, so its indent says nothing.
    is_outdented = paragraph.indent < last.indent - 1 and " " not in last.label
    return is_outdented or (runs_on and paragraph.indent < last.indent + 1)


def _is_capitalised(text: str) -> bool:
    return all(word[0].isupper() for word in text.split() if len(word) > 4 and word[0].isalpha())


def _is_title(text: str) -> bool:
    if not re.match(r"[\"\u201c(]?[A-Z]", text) or text.endswith((",", ";")):
        return False
    if re.match(r"(?:What|When|Who|How|Where) ", text) and len(text.split()) <= 8:
        return "," not in text
    if verb := _VERB.search(text):  # As in "Trustee May Lend".
        return verb[0].istitle() and not verb[0].endswith(" ") and _is_capitalised(text)
    return len(text.split()) <= (16 if _is_capitalised(text) else 8)


def _take_heading_from_above(above: Article, article: Article) -> None:
    """Some houses print a heading on the line before the number."""
    if not article.label or above.number == PREAMBLE or len(above.paragraphs) < 2:
        return
    *_, ending, last = above.paragraphs
    own = article.paragraphs[0] if article.paragraphs else ""
    if (
        ending.endswith(".")
        and _is_title(last)
        and last[-1].isalpha()
        and _VERB.search(own)
        and not _is_title(own)
    ):
        article.heading = above.paragraphs.pop()


def _take_headings(articles: list[Article]) -> None:
    """In doubt, words stay in the text, because headings decide nothing."""
    levels = defaultdict(list)
    for article, below in zip(articles, [*articles[1:], articles[0]], strict=True):
        if article.label and article.paragraphs and not article.heading:
            found = _heading_of(article.paragraphs, has_parts=below.depth > article.depth)
            levels[article.depth].append((article, found))
    for level in levels.values():
        # A short sentence looks like a heading, unless the articles around it have none.
        is_habit = sum(found is not None for _, found in level) > 0.6 * len(level)
        for article, found in level:
            if found and (is_habit or _is_capitalised(found[0])):
                article.heading, article.paragraphs = found


def _heading_of(paragraphs: list[str], *, has_parts: bool) -> tuple[str, list[str]] | None:
    first, *rest = paragraphs
    if run_in := _run_in_heading(first):
        return run_in[0], [run_in[1], *rest]
    if (rest or has_parts) and _is_title(first) and not first.endswith((":", "-", "\u2014")):
        return first.removesuffix("."), rest
    return None
