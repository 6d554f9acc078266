import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stats.cases import column

from reportgen.stats.describe import correlations, count_levels, describe

cells = st.one_of(st.just(math.nan), st.integers(-1000, 1000).map(lambda value: value / 8))
quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)


@quick
@given(st.lists(cells, min_size=1, max_size=30))
def test_a_description_equals_pandas(values):
    found, series = describe(np.array(values), 0.95), pd.Series(values)
    ours = [found.n, found.mean, found.sd, found.min, found.q1, found.median, found.q3, found.max]
    np.testing.assert_allclose(ours, series.describe(), atol=1e-10)
    assert (sum(found.histogram), len(found.histogram), found.zeros) == (found.n, 12, values.count(0))


@quick
@given(st.lists(st.tuples(cells, cells, cells), min_size=1, max_size=12))
def test_pairwise_correlations_equal_pandas(rows):
    np.testing.assert_allclose(correlations(list(np.transpose(rows))), pd.DataFrame(rows).corr(), atol=1e-10)


def test_a_constant_has_a_deviation_of_exactly_zero():
    assert describe(np.full(1000, 0.1), 0.95).sd == 0


def test_a_mean_that_is_only_rounding_gives_no_coefficient_of_variation():
    assert math.isnan(describe(np.array([0.1, 0.2, -0.3]), 0.95).cv)


def test_a_pair_far_from_its_columns_centre_keeps_its_digits():
    x = np.array([0, 0, 0, 0, 0, 1e9 + 1, 1e9 + 2, 1e9 + 4])
    y = np.array([*[math.nan] * 5, 1, 2, 4])
    assert correlations([x, y])[0, 1] == pytest.approx(1, abs=1e-12)


def test_only_the_hundred_commonest_levels_are_counted():
    found = count_levels(column([f"{code:03}" for code in [*range(150), 149]] + [None]))
    assert (found.n, found.missing, found.distinct, len(found.levels), found.levels["149"]) == (151, 1, 150, 100, 2)
