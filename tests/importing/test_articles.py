"""Splitting by a document's own articles, in different houses' styles."""

import pytest

from pytest_tdrs.trust.importing.documents import split
from pytest_tdrs.trust.importing.pages import read_plain_text


def document_of(text, **options):
    """A bar stands for a blank line."""
    return split(read_plain_text(text.replace("|", "\n\n")), **options)


def articles_of(text, **options):
    return {article.number: article for article in document_of(text, **options).articles}


def words_of(text, **options):
    return {n: " ".join(a.paragraphs) for n, a in articles_of(text, **options).items()}


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("ARTICLE I|NAME|It is so.|ARTICLE II|GIFTS|A. Pay it.|B. Keep it.", "I II II.A II.B"),
        ("ARTICLE I|Section 1.1 Pay it.|ARTICLE II|Section 2.1 Keep it.", "1 1.1 2 2.1"),
        ("Article One|Section 1.01 Pay it.|Section 1.02 Keep it.", "1 1.01 1.02"),
        ("ARTICLE ONE - NAME|It is so.|ARTICLE TWO - GIFTS|Pay it.", "ONE TWO"),
        (
            "ARTICLE I|Section 1. Pay.|Section 2. Keep.|ARTICLE II|Section 1. Go.",
            "I I.1 I.2 II II.1",
        ),
        ("ARTICLE I|Section 1. Pay.|ARTICLE II|Section 2. Keep.", "I I.1 II II.2"),
        (
            "FIRST: I revoke all wills.|SECOND: I give:|(a) this;|(b) that.",
            "FIRST SECOND SECOND(a) SECOND(b)",
        ),
        ("ITEM I. I revoke all wills.|ITEM II. I give all.", "I II"),
        ("Clause 7 Income|Pay it.|Clause 8 Capital|Keep it.", "7 8"),
        ("1 Trusts|1.1 Pay to|1.1.1 my wife|1.1.2 my son|2 Powers|Sell.", "1 1.1 1.1.1 1.1.2 2"),
        ("1.1 Pay it.|1.2 Keep it.|2.1 Sell it.", "1.1 1.2 2.1"),
        ("1. Pay.|1A. Lend.|1A.1 To him.|2. Keep.", "1 1A 1A.1 2"),
        ("PART 1|1. Pay.|2. Keep.|PART 2|3. Sell.", "PART-1 1 2 PART-2 3"),
        (
            "PART 1|1. Pay.|2. Keep.|PART 2|1. Sell.|2. Lend.",
            "PART-1 PART-1.1 PART-1.2 PART-2 PART-2.1 PART-2.2",
        ),
        ("1. Income. (a) Pay it.|(b) Keep it.|2. (a) Sell.|(b) Lend.", "1 1(a) 1(b) 2 2(a) 2(b)"),
        ("1. Pay:|(a) to him:|(i) now;|(ii) later;|(b) to her.", "1 1(a) 1(a)(i) 1(a)(ii) 1(b)"),
        ("1. Pay.|2. To:|1. Ann.|2. Bo.|3. Keep.|4. Sell.", "1 2 2.1 2.2 3 4"),
        ("1. Pay.|2. To:|1. Ann.|2. Bo.|3. Cy.|3. Keep.", "1 2 2.1 2.2 2.3 3"),
        ("Article I|Section I.1 Pay.|Section I.2 Keep.|Article II|Sell.", "I I.1 I.2 II"),
        ("FIRST ARTICLE|Pay it.|SECOND ARTICLE|Keep it.", "FIRST SECOND"),
        ("ARTICLE THE FIRST|Pay it.|ARTICLE THE SECOND|Keep it.", "FIRST SECOND"),
        ("1.\u2014(1) Pay.|(2) Keep.|2. Sell.", "1 1(1) 1(2) 2"),
        ("MY TRUST|Income|It is paid.|My Children|They may ask.", "PREAMBLE INCOME MY-CHILDREN"),
        ("A. Pay it.|B. Keep it.", "A B"),
        ("1.0 Trusts|1.1 Pay.|2.0 Powers|2.1 Sell.", "1 1.1 2 2.1"),
        ("I. TRUSTS|Section 1. Pay.|II. POWERS|Section 1. Sell.", "I I.1 II II.1"),
        ("1. Pay.|SCHEDULE|Article 1|Sell.|Lend.|Buy.", "1 SCHEDULE SCHEDULE.1"),
        ("WHEREAS|A. She is rich.|B. He is not.|1. Pay.|2. Keep.", "PREAMBLE 1 2"),
        ("1. She is rich.|2. He is not.|NOW THEREFORE:|1. Pay.|2. Keep.", "PREAMBLE 1 2"),
        ("1. She is rich.|2. He is not.|ARTICLE I|Pay.|ARTICLE II|Keep.", "PREAMBLE I II"),
        ("1 June 2020|12 High Street|1 Trusts|Pay.|2 Powers|Sell.", "PREAMBLE 1 2"),
        (
            "EXHIBIT 3|1. Pay.|2. Keep.|Signed by me.|1. A witness|2. Another",
            "PREAMBLE 1 2 SIGNATURES",
        ),
        (
            "1. Pay.|THE FIRST SCHEDULE|1. Sell.|2. Lend.|SCHEDULE B|Cash",
            "1 SCHEDULE-1 SCHEDULE-1.1 SCHEDULE-1.2 SCHEDULE-B",
        ),
        ("1. Pay.|Schedule of Payments|Monthly.|2. Keep.", "1 2"),
        (
            "MY TRUST|I declare it.|PAYMENTS TO ME|Pay.|POWERS|Sell.",
            "PREAMBLE PAYMENTS-TO-ME POWERS",
        ),
    ],
)
def test_articles_keep_their_own_numbers(text, numbers):
    assert " ".join(articles_of(text)) == numbers


@pytest.mark.parametrize("style", ["1-1", "Section 1-1.", "A.1", "1:", "1 -"])
def test_a_style_of_number_that_is_not_known_is_pointed_out(style):
    document = document_of(f"ARTICLE 1|{style} Pay it.|ARTICLE 2|Keep it.")
    assert document.notices == [f'A number in the style "{style}" is not known, and opens nothing.']


@pytest.mark.parametrize(("after", "number"), [("(j)", "1(i)"), ("(ii)", "1(h)(i)")])
def test_what_follows_tells_the_letter_i_from_the_numeral(after, number):
    items = "|".join(f"({letter}) sell;" for letter in "abcdefgh")
    assert words_of(f"1. It may:|{items}|(i) lend;|{after} buy.")[number] == "lend;"


@pytest.mark.parametrize(
    ("opening", "heading", "text"),
    [
        ("2. Net Income. Pay it.", "Net Income", "Pay it."),
        ("2. NET INCOME: Pay it.", "NET INCOME", "Pay it."),
        ("2.|Net Income|Pay it.", "Net Income", "Pay it."),
        ("Net Income|2. The Trustee shall pay it.", "Net Income", "The Trustee shall pay it."),
        ("2. Mrs. Reed shall have it.", "", "Mrs. Reed shall have it."),
        ("2. John A. Reed shall have it.", "", "John A. Reed shall have it."),
        ("2. My daughter lives abroad. Pay her.", "", "My daughter lives abroad. Pay her."),
        ("2. The Trustee shall pay. It is so.", "", "The Trustee shall pay. It is so."),
    ],
)
def test_a_heading_is_told_from_the_first_sentence(opening, heading, text):
    article = articles_of(f"1. I declare this trust.|{opening}|3. It is irrevocable.")["2"]
    assert (article.heading, " ".join(article.paragraphs)) == (heading, text)


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("The Trustee shall pay the income, but see Article III,", "Paragraph A. That is all."),
        (
            "The Trustee shall pay the income to my wife as is provided in",
            "Section 1.2. It may do no more.",
        ),
        (
            "The Trustee shall pay the income to my wife, subject to Section",
            "1.2. It may do no more.",
        ),
        (
            "The Trustee shall pay the income to my wife, but not so as to breach",
            "Section 1.2. It may do no more.",
        ),
        (
            "The Trustee shall pay all of the income to my wife for her life.",
            "Section 1.2 does not apply.",
        ),
        (
            "The Trustee shall pay all of the income to my wife for her life.",
            "Article 7. That governs.",
        ),
        ("The Trustee shall pay all of the income to my wife for at least one", "(1) year."),
        (
            "The Trustee shall pay the income to my wife if she is in want of:",
            "(a) food, or (b) shelter.",
        ),
        (
            "The Trustee shall pay the income to my wife each year on January",
            "1. It may do no more.",
        ),
    ],
)
def test_a_number_that_happens_to_start_a_line_opens_nothing(above, below):
    found = words_of(f"Section 1.1 {above}\n{below}|Section 1.2 It may sell.")
    assert found == {"1.1": f"{above} {below}", "1.2": "It may sell."}


@pytest.mark.parametrize(
    "text",
    [
        "1. It may pay for:|(a) health; or|(b) travel,|provided that he consents.|2. Sell.",
        "1. It may pay for:|    (a) health; or|    (b) travel,|provided that he consents.|2. Sell.",
    ],
)
def test_words_that_finish_the_lead_in_go_with_it(text):
    found = words_of(text)
    assert found["1"] == "It may pay for: provided that he consents."
    assert found["1(b)"] == "travel,"


def test_a_proviso_indented_under_a_sub_clause_stays_with_it():
    found = words_of("1. It may pay for:|(a) health; or|(b) travel,|      provided that he asks.")
    assert found["1(b)"] == "travel, provided that he asks."


@pytest.mark.parametrize(
    "new_words",
    ["2. Gifts. It may pay:|(a) him;|(b) her.", "ARTICLE 2|Section 2.1 Pay.|Section 2.2 Keep."],
)
def test_an_amendment_keeps_the_new_words_that_it_prints(new_words):
    text = f"1. Article 2 is replaced by this:|{new_words}|2. I confirm the rest."
    assert words_of(text, amends=True) == {
        "1": "Article 2 is replaced by this: " + new_words.replace("|", " "),
        "2": "I confirm the rest.",
    }


def test_faults_in_the_numbering_are_reported_and_lose_nothing():
    document = document_of("1.1 Pay.|1.2 It may keep.|1.2 Lend.|1.4 Sell.")
    assert [(a.number, a.paragraphs) for a in document.articles][1:] == [
        ("1.2", ["It may keep.", "1.2 Lend."]),
        ("1.4", ["Sell."]),
    ]
    assert document.notices == [
        "1.2 is out of order, so it stays in 1.2.",
        "The numbering skips from 1.2 to 1.4.",
    ]


@pytest.mark.parametrize(
    "contents",
    [
        "CONTENTS|1. Income ........ 1|2. Capital ........ 2",
        "Table of Contents|Clause      Page|1. Income   1|2. Capital   1",
        "CONTENTS|1. Income|2. Capital",
        "1. Income\t1|2. Capital\t1|Schedule\t2",
    ],
)
def test_a_table_of_contents_is_left_out_but_not_the_title_after_it(contents):
    body = "THE TRUST|1. Income|Pay the trust income.|2. Capital|Keep it.|SCHEDULE|Cash"
    assert words_of(f"{contents}|{body}") == words_of(body)
    assert words_of(body)["PREAMBLE"] == "THE TRUST"


def test_a_list_of_assets_is_no_table_of_contents():
    assets = "Cash ....... 500|Bonds ....... 20|Shares ....... 300"
    assert words_of(f"1. Pay.|SCHEDULE|{assets}")["SCHEDULE"] == assets.replace("|", " ")


@pytest.mark.parametrize(
    ("cut", "whole"),
    [
        ("bene-\nficiary", "beneficiary"),
        ("co-\ntrustee", "co-trustee"),
        ("son-in-\nlaw", "son-in-law"),
        ("main\u00ad\ntenance", "maintenance"),
        ("pre-\nand post-death", "pre- and post-death"),
    ],
)
def test_a_word_cut_at_a_lines_end_is_mended(cut, whole):
    found = words_of(f"1. A beneficiary is paid by the Trustee, as is any {cut} too.")
    assert found["1"].endswith(f"any {whole} too.")


@pytest.mark.parametrize("page_end", ["\n\nReed Trust\n{}\n\f", "\n\nReed Trust\nPage {} of 2\n\n"])
def test_a_sentence_runs_on_over_a_page_of_plain_text(page_end):
    first, second = (
        "1. The Trustee shall pay all the income",
        "to my wife for as long as she lives.",
    )
    found = words_of(first + page_end.format(1) + second + page_end.format(2))
    assert found == {"1": f"{first[3:]} {second}"}


def test_articles_that_each_open_a_page_are_no_running_head():
    pages = [f"ARTICLE {n}\n\nIt may {verb}." for n, verb in enumerate(["pay", "sell", "lend"], 1)]
    assert list(articles_of("\f".join(pages))) == ["1", "2", "3"]


@pytest.mark.parametrize("last", ["400", "page 12", "Page 12"])
def test_a_figure_on_the_last_line_is_no_page_number(last):
    assert words_of(f"1. Pay him this:|{last}") == {"1": f"Pay him this: {last}"}


def test_a_centred_section_keeps_all_its_paragraphs():
    found = words_of(
        "ARTICLE I|It shall hold it thus:|            Section 1|It may pay.|It may lend."
    )
    assert found["I.1"] == "It may pay. It may lend."


def test_a_second_document_in_the_same_file_is_pointed_out():
    [notice] = document_of("ARTICLE I|Pay.|Signed by me.|CODICIL|ARTICLE I|Keep.").notices
    assert "give it a file and a row of its own" in notice
