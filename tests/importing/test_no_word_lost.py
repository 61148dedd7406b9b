"""Seeded instruments come out of every format whole, and in their own articles."""

import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tdrs.trust.importing.documents import read_document, split
from pytest_tdrs.trust.importing.extract import Extract, ExtractedLine
from pytest_tdrs.trust.importing.packs import Account, RequestRow, checked_pack
from pytest_tdrs.trust.standard.parser import parse_pack
from pytest_tdrs.trust.standard.rulebook import shipped_rulebook
from tests.importing.printing import as_docx, as_pdf, as_text

PHRASES = [
    "the net income",
    "to my son-in-law",
    "as provided in Section 2.1",
    "under Article 3",
    "within thirty (30) days",
    "for one (1) year",
    "at the age of 2",
    "not over $1,500.25",
    "subject to clause 1.2",
    "if paragraph (b) applies",
    "listed in Schedule A",
]
ROMAN, ORDINAL = ["I", "II", "III", "IV"], ["FIRST", "SECOND", "THIRD", "FOURTH"]
# An article's label and number, then a section's.
HOUSES = [
    lambda a, s: (f"ARTICLE {ROMAN[a - 1]}", a, f"Section {a}.{s}", f"{a}.{s}"),
    lambda a, s: (f"{a}.", a, f"{a}.{s}", f"{a}.{s}"),
    lambda a, s: (f"Clause {a}", a, f"({s})", f"{a}({s})"),
    lambda a, s: (
        f"{ORDINAL[a - 1]}:",
        ORDINAL[a - 1],
        f"{'ABC'[s - 1]}.",
        f"{ORDINAL[a - 1]}.{'ABC'[s - 1]}",
    ),
]


def instrument(seed):
    """Its paragraphs, and the heading and words that each number should have."""
    chance, house = random.Random(seed), HOUSES[seed % len(HOUSES)]

    def sentences():
        phrases = (" ".join(chance.sample(PHRASES, chance.randint(2, 6))) for _ in range(2))
        return " ".join(f"The Trustee shall pay {words}." for words in phrases)

    expected = {"PREAMBLE": ("", sentences())}
    paragraphs = [expected["PREAMBLE"][1]]
    for article in range(1, 5):
        label, number, *_ = house(article, 1)
        paragraphs.append(f"{label} Trusts")
        expected[str(number)] = ("Trusts", "")
        for section in range(1, chance.randint(3, 4)):
            *_, label, number = house(article, section)
            expected[number] = ("Net Income", sentences())
            paragraphs.append(f"{label} Net Income. {expected[number][1]}")
            for letter in "ab" * chance.randint(0, 1):
                expected[f"{number}({letter})"] = ("", text := sentences())
                paragraphs.append(f"({letter}) {text}")
    return paragraphs, expected


@pytest.mark.parametrize(
    ("name", "write", "seeds"),
    [
        ("a.txt", lambda text, path, n: as_text(text, path, width=40 + n, spaced=n % 3), 48),
        ("a.docx", lambda text, path, n: as_docx(text, path), 4),
        ("a.pdf", lambda text, path, n: as_pdf(text, path, spaced=n % 3 > 0), 8),
    ],
)
def test_every_word_comes_out_in_its_own_article(tmp_path, name, write, seeds):
    for seed in range(seeds):
        paragraphs, expected = instrument(seed)
        articles = read_document(write(paragraphs, tmp_path / name, seed)).articles
        assert {a.number: (a.heading, " ".join(a.paragraphs)) for a in articles} == expected, seed


OPENINGS = (
    "|ARTICLE I|Article 2.|PART 1|PART 2|Section 1.1|1.2|2.1|1.1.1|1.|2.|3.|1|2|1A.|(a)|(b)|(i)|"
    "(ii)|(1)|a)|A.|B.|I.|FIRST:|SECOND:|SCHEDULE A|IN WITNESS|NOW THEREFORE|PREAMBLE"
)
ENDINGS = "|Income|Income. It is paid.|(a) to him;|provided he asks.|POWERS|Article 2 is amended:"
LINES = st.builds(
    lambda opening, ending, new, indent: ExtractedLine(f"{opening} {ending}", new, indent=indent),
    st.sampled_from(OPENINGS.split("|")),
    st.sampled_from(ENDINGS.split("|")),
    st.booleans(),
    st.sampled_from([0, 4]),
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(LINES, max_size=25), st.booleans())
def test_however_it_is_numbered_no_word_is_lost_and_the_pack_parses(lines, amends):
    def words(*texts):
        return Counter(re.findall(r"\w+", " ".join(texts)))

    lines = [ExtractedLine("The deed."), *lines]
    articles = split(Extract(lines), amends=amends).articles
    kept = [text for a in articles for text in (a.label, a.heading, *a.paragraphs)]
    assert words(*kept) == words(*(line.text for line in lines))

    row = ("D", "-", "2020-01-01", "INSTRUMENT-FILE", "INSTRUMENT", "EXECUTED")
    account = Account("A", [row], {"D": articles})
    request = RequestRow("R", "", account, "2021-01-01", "Ann", "INCOME", "GIFT", "", "")
    rulebook = shipped_rulebook("TDRS-2027")
    provisions = parse_pack(checked_pack(request, rulebook), rulebook).provisions.values()
    assert [list(p.paragraphs) for p in provisions] == [a.paragraphs for a in articles]
