import re

import numpy as np
import pytest
from stats.cases import DATA, R, field, model, report, simulated, spec, table

from reportgen.errors import ConfigError, DataError
from reportgen.specification import checked_models
from reportgen.stats.design import sample

SMALL = {"y": [2, 4, 5, 4, 5, 7], "x": [1, 2, 3, 4, 5, 6]}


@pytest.mark.parametrize("formula", R["coding"])
def test_columns_are_named_ordered_and_coded_as_in_r(formula):
    expected, found = R["coding"][formula], model(DATA, formula).coefficients
    assert [re.sub(r"[][]", "", name) for name in found] == list(expected)
    np.testing.assert_allclose(field(found, "estimate"), np.array(list(expected.values()), float), rtol=1e-10)


def test_a_level_that_only_dropped_rows_have_is_dropped():
    found = model(SMALL | {"y": [None, 4, 5, 4, 5, 7], "g": list("abbccc")}, "y ~ g")
    assert list(found.coefficients) == ["(Intercept)", "g[c]"]
    assert found.references == {"g": "b"}


def test_factor_of_a_numeric_column_follows_the_reference():
    found = model(SMALL | {"k": [4, 4, 6, 6, 10, 10]}, "y ~ factor(k)", {"data": {"reference": {"K": "6.0"}}})
    assert list(found.coefficients) == ["(Intercept)", "factor(k)[4]", "factor(k)[10]"]


def test_a_condition_as_the_response_is_fitted_as_zero_and_one():
    assert model(SMALL, "I(y > 4) ~ 1").coefficients["(Intercept)"].estimate == pytest.approx(0.5)


def test_dropped_rows_are_counted_by_reason():
    data = {"y": [None, 1, 2, 4, 3, 6, 5, 9], "x": [None, None, 1, 2, 3, 4, 5, 6]}
    data |= {"z": [1, 2, None, 4, 5, 6, 7, 1], "w": [1, 1, 1, 0, 1, 1, 1, 1]}
    models = report(data, {"A": {"formula": "y ~ x", "weights": "w"}, "B": "y ~ z"}, sample="common").models
    assert vars(models["A"].dropped) == {
        "lone": 0,
        "all_zero": 0,
        "separated": 0,
        "no_baseline": 0,
        "no_control": 0,
        "rows": 4,
        "missing": {"y": 1, "x": 2},
        "zero_weight": 1,
        "for_other_models": 1,
        "filtered": 0,
        "unmatched": (),
        "lagged": 0,
        "undefined": 0,
        "incomplete": 2,
    }
    assert (models["A"].fit.n, models["B"].fit.n) == (4, 5)


def test_scale_uses_the_common_rows_under_a_common_sample():
    data = SMALL | {"z": [None, 1, 4, 2, 8, 5]}
    models = report(data, {"A": "y ~ scale(x)", "B": "y ~ z"}, sample="common").models
    assert models["A"].coefficients["(Intercept)"].estimate == pytest.approx(5)


def test_the_log_of_zero_does_not_matter_in_a_row_that_is_dropped():
    assert model({"y": [None, 4, 5, 4, 5, 7], "x": [0, 2, 3, 4, 5, 6]}, "y ~ log(x)").fit.n == 5


def test_the_dot_leaves_out_what_only_names_or_groups_rows():
    data = SMALL | {"name": list("abcdef"), "group": [1] * 6}
    found = model(data, "y ~ .", {"by": "group", "data": {"row_label": "name"}, "output": "{group}.json"})
    assert list(found.coefficients) == ["(Intercept)", "x"]


@pytest.mark.parametrize(
    ("columns", "settings", "message"),
    [
        ({"g": list("aabbcc")}, {"formula": "g ~ x"}, 'the response "g" holds text'),
        ({"g": list("aaaaaa")}, {"formula": "y ~ g"}, '"g" has one level, "a"'),
        ({"w": [1, 1, -2, 1, 1, 1]}, {"weights": "w"}, '"w" is -2 in row 3'),
        ({"w": list("aabbcc")}, {"weights": "w"}, "not numbers"),
        ({"w": [0] * 6}, {"weights": "w"}, "6 have a weight of 0"),
        ({"x": [1, 0, 3, 4, 5, 6]}, {"formula": "y ~ log(x)"}, 'row 2, where "x" is 0'),
        ({"x": np.datetime64("2026-01-01") + np.arange(6).astype("timedelta64[D]")}, {}, '"x" holds dates'),
        ({"x": [None] * 6}, {}, 'no complete rows are left of the 6 in data.csv: 6 lack "x"'),
        ({"c": [1] * 6}, {"se": {"cluster": "c"}}, "one cluster"),
        ({}, {"se": {"newey_west": 6}}, "Use fewer lags"),
        ({}, {"formula": "y ~ poly(x, 6, raw = TRUE)"}, "7 coefficients"),
        ({}, {"formula": "y ~ poly(x, 6)"}, "more than 6 distinct values"),
        ({"x": [3] * 6}, {"formula": "y ~ scale(x)"}, "do not vary"),
        ({"x": [0] * 6}, {"formula": "y ~ 0 + x"}, "every predictor is 0"),
        ({"x": [1e150, 2, 3, 4, 5, 6]}, {}, "Change its units"),
        ({"g": list("aabbbb"), "g[b]": range(6)}, {"formula": "y ~ ."}, "the same name"),
        ({}, {"formula": "y ~ xx"}, 'no column "xx"'),
    ],
)
def test_data_that_cannot_support_the_model_is_refused_before_the_fit(columns, settings, message):
    with pytest.raises(DataError, match=re.escape(message)):
        checked_models(spec({"M": {"formula": "y ~ x"} | settings}), table(SMALL | columns))


def test_an_identifier_never_becomes_dummies():
    with pytest.raises(DataError, match=r"identifier.*row_label"):
        model(simulated(0) | {"id": [f"p{row}" for row in range(80)]}, "y ~ x + id")


def test_the_limits_are_refused_before_any_column_is_made(monkeypatch):
    rows = np.arange(12_000)
    data = {"y": rows % 7, "a": rows % (sample.MAX_LEVELS + 1), "b": rows % 1000, "c": rows % 999}
    with pytest.raises(DataError, match="2,000 levels"):
        model(data, "y ~ factor(a)")
    with pytest.raises(DataError, match="999,000 coefficients"):
        model(data, "y ~ factor(b) * factor(c)")
    monkeypatch.setattr(sample, "MAX_CELLS", 20_000)
    with pytest.raises(DataError, match="20,000 cells"):
        model(data, "y ~ b")


def test_a_response_that_the_table_spells_as_a_predictor_is_a_config_error():
    with pytest.raises(ConfigError, match="both the response and a predictor"):
        model(SMALL, "y ~ x + Y")


def test_a_factor_of_500_levels_gives_each_groups_mean():
    groups = np.arange(1500) % 500
    y = np.sin(np.arange(1500.0))
    found = model({"y": y, "g": groups}, "y ~ 0 + factor(g)", {"sections": ["models"]})
    np.testing.assert_allclose(field(found.coefficients, "estimate"), np.bincount(groups, y) / 3, atol=1e-13)
