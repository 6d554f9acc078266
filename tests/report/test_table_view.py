"""The numbers that a copied table hands to a spreadsheet."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.report.blocks import Cell
from reportgen.report.words import Words
from reportgen.report.writers.table_view import bare_number

NUMBERS = st.floats(-1e15, 1e15).filter(lambda value: abs(value) > 1e-30)


@pytest.mark.parametrize("language", ["en", "es", "pt"])
@settings(derandomize=True, max_examples=60, deadline=None)
@given(low=NUMBERS, high=NUMBERS)
def test_a_printed_number_reads_back_as_its_value(language, low, high):
    words = Words(language)
    texts = [words.numerals.fixed(value, 3, 4) for value in (low, high)]
    starred = Cell(f"({texts[0]})**", low)
    interval = Cell(words("marks.interval", low=texts[0], high=texts[1]), low, high)
    numbers = " ".join(bare_number(cell, words.numerals.decimal) for cell in (starred, interval))
    assert list(map(float, numbers.split())) == pytest.approx([low, low, high], rel=1e-3, abs=0)


@pytest.mark.parametrize(
    ("text", "copied"), [("2, 324", ""), ("2024-01-05", ""), ("—", ""), ("99.4%", "99.4%"), ("<0.0001", "2.5E-07")]
)
def test_only_a_single_number_is_copied_as_one(text, copied):
    assert bare_number(Cell(text, 2.5e-7), ".") == copied
