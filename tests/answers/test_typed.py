from datetime import date
from decimal import Decimal
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_tdrs import Field
from pytest_tdrs.harness.answers import typed
from pytest_tdrs.harness.answers.envelope import UnusableError
from pytest_tdrs.harness.running.encoding import to_json

COLOUR = Literal["red", "none"]
TYPES = [str, int, float, Decimal, bool, date, COLOUR, list[int], list[COLOUR] | None]


def checked(kind, value):
    return typed.checked(Field("x", "?", kind), value)


@pytest.mark.parametrize(
    ("kind", "spellings", "value"),
    [
        (Decimal, [1200.5, "1200.50", "1,200.50", "1.200,50", "1200,5", "$1 200.50"], 1200.5),
        (Decimal, ["1,200,000", "1.200.000", "1'200'000 €"], 1_200_000),
        (Decimal, ["-0.125", -0.125], -0.125),
        (int, [1200, 1200.0, "1200", "1,200", "1200.00"], 1200),
        (date, ["2026-01-18", "18 January 2026", "1/18/2026"], date(2026, 1, 18)),
        (bool, [True, "TRUE", "Yes", "1"], True),
        (bool, [False, "false", "no", 0], False),
        (str, [" 0942 ", "0942"], "0942"),
        (str, [58], "58"),
        (COLOUR, ["RED", " red"], "red"),
        (COLOUR | None, ["None"], "none"),
        (int | None, [None, "none", "NULL"], None),
        (list[int], [[1, 2], "1; 2", "1;2;", "[1, 2]"], (1, 2)),
        (list[str], [["a", "b;c"], '["a", "b;c"]'], ("a", "b;c")),
        (list[str], ["[1]; [2]"], ("[1]", "[2]")),
        (list[str], [[], "none", "[]", ""], ()),
    ],
)
def test_spellings_of_one_value(kind, spellings, value):
    assert [checked(kind, spelt) for spelt in spellings] == [value] * len(spellings)


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        *((Decimal, each) for each in ("1,200", "NaN", "sNaN", "1e999", True, "twelve", None, [1])),
        *((int, each) for each in (1.5, "1.200", "12,34,5")),
        (date, "03/02/2026"),
        (bool, "maybe"),
        (str, {"a": 1}),
        (COLOUR, "blue"),
        (list[int], [1, "x"]),
        (list[str], "['a', 'b']"),
    ],
)
def test_what_is_ambiguous_or_of_another_type_is_refused(kind, value):
    with pytest.raises(UnusableError):
        checked(kind, value)


_LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(TYPES), _LEAVES | st.lists(_LEAVES, max_size=3))
def test_any_value_is_refused_or_can_be_stored_and_checked_again(kind, value):
    try:
        found = checked(kind, value)
    except UnusableError:
        return
    assert to_json(found)
    assert checked(kind, found) == found
