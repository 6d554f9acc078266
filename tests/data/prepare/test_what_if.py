"""Derived columns follow their sources: in a scenario, in new rows, and in a sample."""

import numpy as np
import pytest

from reportgen.data.prepare.what_if import with_changes
from reportgen.errors import ConfigError, DataError
from reportgen.expressions.expression import parse_expression

DATA = {
    "unit": list("aaaabbbb"),
    "t": [1, 2, 3, 4] * 2,
    "x": [1, 2, 4, 9, 10, 30, 20, 60],
    "y": [3, 1, 4, 1, 5, 9, 2, 6],
}
KEYS = {"panel": "unit", "time": "t", "derive": {"gap": "x - mean(x, by = unit)", "double": "2 * gap"}}


def change(table, **changes):
    return with_changes(table, {name: parse_expression(text).node for name, text in changes.items()})


def test_a_change_reaches_derived_columns_and_lags_but_no_summary(prepared):
    table = prepared(DATA, "y ~ double + lag(x)", filter="t > 2", **KEYS)
    after = change(table, x="x + 1")
    assert after["double"].values.tolist() == (table["double"].values + 2).tolist()
    assert after["lag(x)"].values.tolist() == [3, 5, 31, 21]
    one_unit = table.group(np.array([2, 3]))
    assert change(one_unit, x="x + 1")["lag(x)"].values.tolist() == [31, 21]
    assert len(one_unit.derivation.unfiltered) == 4


def test_a_derived_column_may_itself_be_changed_and_a_level_must_exist(prepared):
    table = prepared(DATA, **KEYS)
    assert set(change(table, gap="1", x="0")["double"].values) == {2}
    with pytest.raises(DataError, match='"unit" has no level "c"'):
        change(table, unit='"c"')


def test_a_prediction_takes_source_columns_or_derived_ones_and_reads_lags_from_the_data(results):
    rows = [{"unit": "b", "t": 5, "x": 40}, {"double": 20, "lag(x)": 60}]
    model = results(DATA, {"formula": "y ~ double + lag(x)", "predict": rows, "se": "HC1"}, **KEYS)["models"]["M"]
    expected = np.dot([term["estimate"] for term in model["coefficients"].values()], [1, 2 * (40 - 30), 60])
    assert [row["estimate"] for row in model["predictions"]] == pytest.approx([expected, expected])


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"lag(x)": 1}, 'no value for "double". Give it, or the columns that it follows from: x, unit'),
        ({"unit": "a", "t": 9, "x": 1}, r'no value for "lag\(x\)". It does not follow'),
    ],
)
def test_a_prediction_that_does_not_follow_says_what_to_give(results, row, message):
    with pytest.raises(ConfigError, match=message):
        results(DATA, {"formula": "y ~ double + lag(x)", "predict": [row], "se": "HC1"}, **KEYS)


@pytest.mark.parametrize("change", [{"x": "lag(x)"}, {"unit": "lag(unit)"}])
def test_a_lag_in_a_scenario_asks_for_the_time_column(results, change):
    with pytest.raises(ConfigError, match=r"follows the calendar.*data\.time"):
        results(DATA, {"formula": "y ~ x + unit", "scenarios": {"S": change}})
