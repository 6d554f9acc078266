import math
import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.report.numerals import Numerals
from reportgen.report.writers.table_layout import split_at_mark

ENGLISH, PORTUGUESE = Numerals(".", ",", "%"), Numerals(",", ".", "%")
quick = settings(derandomize=True, max_examples=300, deadline=None)
sizes = st.floats(-1e30, 1e30).filter(lambda value: abs(value) > 1e-30)


def read_back(text):
    return float(unicodedata.normalize("NFKC", text.replace("×10", "e")).replace("−", "-").replace(",", ""))


@pytest.mark.parametrize(
    ("value", "text"),
    [(1.9983, "1.998"), (-0.4468, "−0.447"), (12345.6789, "12,345.679"), (0, "0.000"), (-0.0, "0.000"),
     (0.00042, "0.00042"), (-7.714e-7, "−7.71×10⁻⁷"), (3.5e15, "3.5000×10¹⁵"), (math.nan, "—"), (math.inf, "—")],
)  # fmt: skip
def test_fixed_numbers_have_a_real_minus_and_never_round_to_zero(value, text):
    assert ENGLISH.fixed(value) == text


def test_portuguese_swaps_the_marks():
    assert PORTUGUESE.fixed(-12345.678, 2) == "−12.345,68"
    assert PORTUGUESE.short(1500.0) == "1.500"


@quick
@given(sizes, st.integers(0, 8))
def test_a_number_that_is_not_zero_keeps_its_sign_and_size(value, places):
    shown = read_back(ENGLISH.fixed(value, places))
    assert shown * value > 0
    assert abs(shown - value) <= max(0.5 * 10**-places, 0.05 * abs(value)) * 1.0001


@quick
@given(sizes, st.integers(1, 9))
def test_significant_digits_are_right(value, figures):
    assert read_back(ENGLISH.short(value, figures)) == pytest.approx(value, rel=0.5001 * 10 ** (1 - figures))


@quick
@given(sizes, st.sampled_from([ENGLISH, PORTUGUESE]))
def test_a_number_splits_at_its_decimal_mark(value, numerals):
    text = numerals.fixed(value)
    before, after = split_at_mark(f"({text})**", numerals.decimal)
    assert numerals.decimal not in before
    assert re.match(rf"{re.escape(numerals.decimal)}\d|\)", after)


def test_shares_read_one_or_zero_only_when_they_are():
    assert [ENGLISH.share(x) for x in (0.99996, 1.0, 0.0001, 0.0)] == ["0.99996", "1.000", "<0.001", "0.000"]
    assert [ENGLISH.percent(x) for x in (0.9996, 0.99999, 1.0, 0.0001)] == [">99.9%", ">99.9%", "100%", "0.010%"]


def test_p_values_show_which_side_of_a_level_they_are_on():
    assert [ENGLISH.p_value(p) for p in (0.0497, 0.00063, 1e-9, 0.7758)] == ["0.0497", "0.00063", "<0.0001", "0.776"]
