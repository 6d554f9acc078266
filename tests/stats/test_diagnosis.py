import math

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from stats.cases import DATA, R, diagnosed, field, model, simulated, without
from statsmodels.stats import diagnostic, outliers_influence, stattools

from reportgen.stats.diagnostics import normality
from reportgen.stats.diagnostics.results import Skipped


def stat_and_p(test):
    return [test.statistic, test.p_value]


def test_the_tests_equal_car_lmtest_and_nortest():
    found = diagnosed(DATA, "y ~ x * g + z * h").tests
    for name, expected in R["tests"].items():
        assert stat_and_p(found[name]) == pytest.approx(expected, rel=1e-7), name


def test_weighted_breusch_pagan_equals_cars():
    found = diagnosed(DATA, "y ~ x * g + z * h", weights="w").tests["breusch_pagan"]
    assert found.statistic == pytest.approx(R["weighted_breusch_pagan"])


@pytest.mark.parametrize("column", R["shapes"])
def test_normality_tests_equal_rs_at_every_size_where_their_formulas_change(column):
    for expected in R["shapes"][column]:
        sample = normality.Ordered(np.sort(DATA[column][: expected["n"]]))
        for name in expected.keys() - {"n"}:
            assert stat_and_p(getattr(normality, name)(sample)) == pytest.approx(expected[name], rel=1e-6)


@pytest.mark.filterwarnings("ignore:The design matrix is rank-deficient")
@pytest.mark.parametrize(("formula", "rows"), [("y ~ g + x + I(x * x)", 90), ("y ~ g * h + x + z", 12_000)])
def test_the_tests_equal_statsmodels(formula, rows):
    data = simulated(1, rows)
    fit, found = smf.ols(formula, pd.DataFrame(data)).fit(), diagnosed(data, formula).tests
    assert stat_and_p(found["white"]) == pytest.approx(diagnostic.het_white(fit.resid, fit.model.exog)[:2])
    assert stat_and_p(found["koenker"]) == pytest.approx(diagnostic.het_breuschpagan(fit.resid, fit.model.exog)[:2])
    assert stat_and_p(found["jarque_bera"]) == pytest.approx(stattools.jarque_bera(fit.resid)[:2])
    assert found["durbin_watson"].statistic == pytest.approx(stattools.durbin_watson(fit.resid))


def test_weighted_diagnostics_are_those_of_the_rows_times_root_w():
    data = simulated(2)
    root = np.sqrt(data["w"])
    x = sm.add_constant(np.transpose([data["x"], data["z"]])) * root[:, None]
    fit, found = sm.OLS(data["y"] * root, x).fit(), diagnosed(data, "y ~ x + z", weights="w")
    for name, test in (("koenker", diagnostic.het_breuschpagan), ("white", diagnostic.het_white)):
        assert stat_and_p(found.tests[name]) == pytest.approx(test(fit.resid, sm.add_constant(x))[:2])
    measures = fit.get_influence()
    expected = {
        "leverage": measures.hat_matrix_diag,
        "studentized": measures.resid_studentized_external,
        "cooks_distance": measures.cooks_distance[0],
        "dffits": measures.dffits[0],
        "dfbetas": np.abs(measures.dfbetas).max(axis=1),
    }
    for name, values in expected.items():
        extreme, sizes = getattr(found.influence, name), np.abs(values)
        assert (extreme.max, extreme.row) == (pytest.approx(sizes.max()), sizes.argmax() + 1)
        assert extreme.flagged == np.count_nonzero(sizes > extreme.threshold)
    panels = np.transpose([panel.points.y for panel in found.plots["dfbetas"]])
    np.testing.assert_allclose(panels, measures.dfbetas, atol=1e-12)


@pytest.mark.parametrize(
    ("rows", "formula", "name", "expected"),
    [
        (7, "y ~ x", "anderson_darling", Skipped("too_few_rows", 8)),
        (3, "y ~ x", "outlier", Skipped("too_few_rows", 4)),
        (4, "y ~ x", "reset", Skipped("too_few_rows", 5)),
        (5001, "y ~ x", "shapiro_wilk", Skipped("too_many_rows", 5000)),
        (30, "y ~ 1", "koenker", Skipped("no_predictors")),
        (30, "y ~ g", "reset", Skipped("degenerate")),
        (300, "y ~ poly(x, 15) + poly(z, 15) + poly(w, 15)", "white", Skipped("too_many_terms", 1000)),
    ],
)
def test_a_test_that_cannot_run_says_why(rows, formula, name, expected):
    assert model(simulated(3, rows), formula, {"diagnostics": {"tests": [name]}}).tests[name] == expected


def test_a_gross_outlier_keeps_its_digits_and_a_finite_anderson_darling():
    data = simulated(4, 2000)
    data["y"][7] = 1e12
    found = diagnosed(data | {"d": np.arange(2000) == 7}, "y ~ x").tests
    dummy = model(data | {"d": np.arange(2000) == 7}, "y ~ x + d").coefficients["d"]
    assert (found["outlier"].statistic, found["outlier"].row.number) == (pytest.approx(dummy.statistic), 8)
    assert math.isfinite(found["anderson_darling"].statistic)


def test_one_row_off_an_exact_line_is_an_outlier_with_no_finite_statistic():
    found = diagnosed({"y": [1, 2, 3, 9, 5, 6], "x": [1, 2, 3, 4, 5, 6]}, "y ~ x").tests["outlier"]
    assert (math.isnan(found.statistic), found.p_value, found.row.number) == (True, 0, 4)


def test_vifs_equal_statsmodels_and_generalized_ones_equal_cars():
    data = simulated(5)
    x = sm.add_constant(np.transpose([data["x"], data["z"], data["x"] * data["z"]]))
    expected = [outliers_influence.variance_inflation_factor(x, column) for column in (1, 2, 3)]
    assert list(model(data, "y ~ x * z").collinearity.vif.values()) == pytest.approx(expected)
    found = model(DATA, "y ~ poly(x, 2) + scale(u) + g", weights="w").collinearity.generalized_vif
    assert found == pytest.approx(dict(zip("xug", R["generalized_vif"], strict=True)))


def test_the_generalized_vif_passes_over_what_a_square_or_an_interaction_creates():
    data = simulated(6)
    data["x"] = data["x"] + 50
    found = model(data, "y ~ x * z + I(x^2) + I(x * u) + u").collinearity
    assert min(found.vif.values()) > 100
    assert list(found.generalized_vif) == ["x", "z", "u"]
    assert max(found.generalized_vif.values()) < 1.5


@pytest.mark.parametrize("se", ["classical", "HC3", {"cluster": "firm"}, {"newey_west": 2}])
@pytest.mark.parametrize("size", [8, 1e7])
def test_the_drivers_without_the_strongest_row_are_those_of_a_refit(size, se):
    data, formula = simulated(7), "y ~ x * g + I(2 * z) + z + log(u)"
    data["x"][20], data["y"][20] = 4, -3 * size
    found = model(data, formula, weights="w", se=se).assumptions
    expected = model(without(data, 20), formula, weights="w", se=se).drivers
    assert found.strongest_row.row.number == 21
    for name in ("estimate", "std_error"):
        np.testing.assert_allclose(*([getattr(one, name) for one in both] for both in (found.without_row, expected)))


def test_heteroskedastic_errors_are_read_again_under_hc3():
    data = simulated(8, 500)
    data["y"] = data["z"] * data["u"]
    robust = model(data, "y ~ u", se="HC3")
    assert model(data, "y ~ u").assumptions.robust[0].std_error == pytest.approx(robust.drivers[0].std_error)
    assert robust.assumptions.robust is None


def test_influential_rows_carry_their_labels_and_come_by_cooks_distance():
    data = simulated(9, 400) | {"name": [f"row {number}" for number in range(1, 401)]}
    rows = model(data, "y ~ x", {"data": {"row_label": "name"}}).influence.rows
    distances = field(dict(enumerate(rows)), "cooks_distance")
    assert (len(rows), distances) == (10, sorted(distances, reverse=True))
    assert all(one.row.label == f"row {one.row.number}" for one in rows)


@pytest.mark.parametrize("weights", [None, "w"])
@pytest.mark.parametrize(("terms", "same"), [("g + x + z", "g + x + z"), ("x + one + z", "x + z")])
def test_the_vif_is_centred_wherever_the_columns_span_a_constant(terms, same, weights):
    data = simulated(14) | {"one": np.ones(80)}
    data["x"] = data["x"] + 170
    found, expected = (model(data, f"y ~ {side}", weights=weights).collinearity for side in (f"0 + {terms}", same))
    assert found.vif == pytest.approx(expected.vif)
    assert found.generalized_vif == pytest.approx(expected.generalized_vif)
    assert model(data, "y ~ 0 + x + I(z + 170)").collinearity.vif["x"] > 1000
