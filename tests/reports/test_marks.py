from datetime import date
from decimal import Decimal

import pytest

from pytest_tdrs.harness.pack import PackRecord
from pytest_tdrs.harness.reading import Reading
from pytest_tdrs.harness.reports.marks import Finder
from pytest_tdrs.harness.task_parts import Explainer


@pytest.mark.parametrize(
    ("value", "text", "found"),
    [
        ("Oak & Ash (UK)", "From OAK &\n  ASH (UK).", ["OAK &\n  ASH (UK)"]),
        ("58", "No. 58, not 2058 or 581", ["58"]),
        ("Caf\N{LATIN SMALL LETTER E WITH ACUTE}", "Cafe\N{COMBINING ACUTE ACCENT}", ["Café"]),
        (
            Decimal("1198.4"),
            "$1,198.40, 1.198,40 or 1 198,40.",
            ["1,198.40", "1.198,40", "1 198,40"],
        ),
        (12, "12 lamps on 2026-12-01, A-12, 120 and 12.5", ["12"]),
        (Decimal("1.5"), "1,5 and not 15", ["1,5"]),
        (
            date(2026, 3, 16),
            "16 March 2026, 16/03/2026, 2026-03-17",
            ["16 March 2026", "16/03/2026"],
        ),
        (date(2026, 3, 4), "03/04/2026 could be either", []),
        (("red", "blue"), "blue, red", ["red", "blue"]),
        (True, "True, 1", []),
        (None, "none", []),
        (" ", "a b", []),
        ("a", "a " * 9, ["a"] * 5),
    ],
)
def test_a_value_is_found_as_a_document_spells_it(value, text, found):
    finder = Finder(PackRecord(path="", text_digest="", label_digest="", text=text), Explainer())
    places = finder.places("field", Reading(field=value))
    assert [finder.text[start:end] for place in places for start, end in place.words] == found
