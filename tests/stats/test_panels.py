import pickle

import numpy as np
import pytest
from stats.cases import diagnosed, model, report, simulated
from statsmodels.nonparametric.smoothers_lowess import lowess
from statsmodels.tsa.stattools import acf

from reportgen.catalog import RESIDUAL_FIGURES

FORMULA = "y ~ x + z + g"


@pytest.fixture(scope="module")
def many():
    data = simulated(0, 70_000)
    data["y"][123] = 60
    return diagnosed(data, FORMULA)


@pytest.fixture(scope="module")
def few():
    return diagnosed(simulated(1, 120), FORMULA)


def test_every_figure_of_least_squares_has_panels(few):
    assert set(few.plots) == set(RESIDUAL_FIGURES)


def test_a_density_counts_every_row_and_still_marks_the_extreme_ones(many):
    dense = [panel for figure in many.plots.values() for panel in figure if panel.density]
    assert len(dense) > 15
    assert all(panel.density.counts.sum() == 70_000 and panel.points is None for panel in dense)
    for name in ("residuals_fitted", "qq", "cooks_distance", "leverage", "residual_box"):
        assert many.plots[name][0].marks[0].label == "124"


def test_a_density_has_its_largest_value_in_the_top_band(many):
    panel = many.plots["standardized_residuals"][0]
    assert (panel.density.counts[-1, 0], panel.density.extent[3]) == (1, panel.marks[0].y)


def test_results_keep_nothing_as_long_as_the_data(many):
    assert len(pickle.dumps(many)) < 3_000_000
    arrays = (panel.points.x for figure in many.plots.values() for panel in figure if panel.points)
    assert max(map(len, arrays)) <= 2000


def test_a_thinned_qq_keeps_both_tails_whole(many):
    points = many.plots["qq"][0].points
    assert points.y[-1] == many.plots["standardized_residuals"][0].marks[0].y
    np.testing.assert_allclose(points.x, -points.x[::-1], atol=1e-9)


def test_only_rows_past_the_threshold_are_marked_the_most_extreme_first(few):
    panel = few.plots["cooks_distance"][0]
    past = np.sort(panel.stems.y[panel.stems.y > 4 / 120])[::-1]
    assert [mark.y for mark in panel.marks] == past[:5].tolist()
    assert panel.facts["flagged"] == len(past) == few.influence.cooks_distance.flagged


def test_an_added_variable_panel_has_the_coefficient_as_its_slope(few):
    for panel in few.plots["added_variable"]:
        slope = np.polyfit(panel.points.x, panel.points.y, 1)[0]
        assert slope == pytest.approx(few.coefficients[panel.subject].estimate)


def test_the_trend_follows_statsmodels_lowess(few):
    panel = few.plots["residuals_fitted"][0]
    expected = lowess(panel.points.y, panel.points.x, it=0, xvals=panel.trend.x)
    np.testing.assert_allclose(panel.trend.y, expected, atol=0.03)


@pytest.mark.parametrize("rows", [500, 20_000])
def test_curvature_tells_a_missing_square_from_a_straight_line(rows):
    data = simulated(2, rows)
    straight, bent = (
        diagnosed(data | {"y": 3 * data["x"] + bend * data["x"] ** 2 + data["z"]}, "y ~ x").plots for bend in (0, 1)
    )
    for name in ("residuals_fitted", "component_residual"):
        assert straight[name][0].facts["curvature"] < 0.6 < 2 < bent[name][0].facts["curvature"]


def test_autocorrelations_equal_statsmodels(few):
    residuals, stems = few.plots["residuals_fitted"][0].points.y, few.plots["autocorrelation"][0].stems
    np.testing.assert_allclose(stems.y, acf(residuals, nlags=20)[1:])


def test_panels_past_the_limit_are_counted_and_the_strongest_stay():
    columns = np.random.default_rng(3).normal(size=(36, 300))
    data = {"y": columns[0] + columns[35]} | {f"x{at}": columns[at] for at in range(1, 36)}
    results = report(data, {"M": "y ~ ."}, figures=True, diagnostics={"figures": ["dfbetas", "added_variable"]})
    plots = results.models["M"].plots
    assert (len(plots["dfbetas"]), plots["dfbetas"][0].facts["omitted"]) == (24, 12)
    assert plots["added_variable"][0].subject == "x35"
    assert (len(results.scatter["y"]), results.scatter_omitted, results.scatter["y"][-1].subject) == (30, 5, "x35")


def test_scatter_panels_show_the_response_as_modelled_against_each_column():
    data = simulated(4)
    data["x"][0] = np.nan
    numeric, text, numbered = report(data, {"M": "log(u) ~ I(x^2) + g + factor(firm)"}, figures=True).scatter["log(u)"]
    x, y = data["x"][1:], np.log(data["u"])
    assert numeric.facts["correlation"] == pytest.approx(np.corrcoef(x, y[1:])[0, 1])
    np.testing.assert_allclose(numeric.line.y, np.polyval(np.polyfit(x, y[1:], 1), numeric.line.x))
    np.testing.assert_allclose(text.boxes.summaries[1, 1:4], np.quantile(y[data["g"] == "b"], [0.25, 0.5, 0.75]))
    assert (text.categories, len(numbered.categories), numeric.marks) == (("a", "b", "c"), 11, ())


def test_a_row_of_leverage_one_is_left_out_of_panels_that_cannot_place_it():
    found = model(simulated(5) | {"d": np.arange(80) == 3}, "y ~ x + d", figures=True).plots
    assert len(found["qq"][0].points.y) == len(found["cooks_distance"][0].points.y) == 79
