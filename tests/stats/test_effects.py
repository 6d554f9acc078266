import math

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from stats.cases import DATA, R, field, model, simulated

from reportgen.errors import ConfigError

CURVED = "y ~ poly(x, 2) + scale(u) + g"


def test_a_weighted_prediction_has_rs_intervals_given_the_new_rows_weight():
    row = {"X": 2.5, "u": 1, "g": "C"}
    known, unknown = model(DATA, CURVED, weights="w", predict=[row | {"w": 2}, row]).predictions
    found = [known.estimate, known.conf_low, known.conf_high, known.pred_low, known.pred_high]
    assert found == pytest.approx(R["prediction"], rel=1e-10)
    assert unknown.inputs == {"x": 2.5, "u": 1, "g": "c"}
    assert (unknown.conf_low, math.isnan(unknown.pred_low)) == (known.conf_low, True)


def test_a_robust_prediction_interval_adds_the_error_variance_to_the_robust_one():
    """Expected from statsmodels."""
    fit = smf.ols("y ~ x", pd.DataFrame(DATA)).fit(cov_type="HC3", use_t=True)
    expected = fit.get_prediction(pd.DataFrame({"x": [2.5]})).conf_int(obs=True)[0]
    (found,) = model(DATA, "y ~ x", se="HC3", predict=[{"x": 2.5}]).predictions
    assert [found.pred_low, found.pred_high] == pytest.approx(expected, rel=1e-10)


def test_a_prediction_names_the_inputs_outside_the_data():
    assert model(DATA, "y ~ x + z", predict=[{"x": 99, "z": 0}]).predictions[0].outside == ("x",)


def test_a_row_that_breaks_an_aliased_columns_dependency_has_no_prediction():
    data = DATA | {"v": [1 - x for x in DATA["x"]]}
    sound, broken = model(data, "y ~ x + v", predict=[{"x": 3, "v": -2}, {"x": 3, "v": 0}]).predictions
    assert sound.estimate == pytest.approx(model(data, "y ~ x", predict=[{"x": 3}]).predictions[0].estimate)
    assert math.isnan(broken.estimate)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"g": "d"}, '"g" has no level "d"'),
        ({"firm": 99}, "a level that none of the model's rows has"),
        ({"u": "many"}, "Write a number"),
        ({"u": 0}, "has no finite value"),
        ({"uu": 1}, 'no predictor "uu". Did you mean "u"'),
        ({"u": None}, 'no value for "u"'),
    ],
)
def test_a_row_that_cannot_be_predicted_is_a_located_error(change, message):
    row = {name: value for name, value in ({"u": 1, "g": "a", "firm": 1} | change).items() if value is not None}
    with pytest.raises(ConfigError, match=f"models.M.predict, row 1: .*{message}"):
        model(DATA, "y ~ log(u) + g + factor(firm)", predict=[row])


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("poly(x, 3) * g + scale(u):z", "(x + I(x**2) + I(x**3)) * g + scale(u, ddof=1):z"),
        ("log(u) * x + I(x * z) + g * h", "np.log(u) * x + I(x * z) + g * h"),
        ("sqrt(u) + exp(-x/3) + I(z/u) + g", "np.sqrt(u) + np.exp(-x/3) + I(z/u) + g"),
        ("I(u^x) + abs(z) + log1p(u) + g", "I(u**x) + np.abs(z) + np.log1p(u) + g"),
        ('I(x * (g == "b")) + log2(u) + log10(u):z', "I(x * (g == 'b')) + np.log2(u) + np.log10(u):z"),
    ],
)
def test_marginal_effects_equal_differences_of_statsmodels_predictions(ours, theirs):
    data = simulated(7)
    frame, found = pd.DataFrame(data), model(data, f"y ~ {ours}", effects=True).effects
    fit = smf.ols(f"y ~ {theirs}", frame).fit()
    changes = {name: (frame[name] + 1e-6, frame[name] - 1e-6, 2e-6) for name in "xzu"} | {"g[b]": ("b", "a", 1)}
    for name, (high, low, step) in changes.items():
        above, below = (fit.get_prediction(frame.assign(**{name[0]: value})) for value in (high, low))
        assert found[name].estimate == pytest.approx(
            np.mean(above.predicted - below.predicted) / step, rel=1e-5, abs=1e-9
        )


def test_the_effect_of_a_log_is_exact_however_near_zero_its_values_come():
    data = simulated(8)
    data["u"][0] = 1e-12
    found = model(data, "y ~ log(u)", effects=True, se="HC1")
    slope, scale = found.coefficients["log(u)"], np.mean(1 / data["u"])
    effect = found.effects["u"]
    assert (effect.estimate, effect.std_error) == pytest.approx((slope.estimate * scale, slope.std_error * scale))


def test_an_effect_that_is_zero_by_construction_is_not_tested():
    effect = model(simulated(8), "y ~ scale(u):z", effects=True).effects["z"]
    assert (effect.estimate, math.isnan(effect.p_value)) == (0, True)


def test_drivers_take_each_predictor_as_a_reader_would():
    data = simulated(9) | {"d": np.arange(80) % 2}
    found = model(data, "log10(w) ~ d + log2(u) + g + x * h + I(z > 0)")
    drivers = {(one.column, one.level): one for one in found.drivers}
    kinds = ["slope", "log", "level", "level", "average_slope", "average_level", "level"]
    assert (field(drivers, "kind"), found.log_base) == (kinds, 10)
    assert drivers["u", None].estimate == pytest.approx(found.coefficients["log2(u)"].estimate / math.log(2))
    assert drivers["g", "c"].p_value == pytest.approx(found.coefficients["g[c]"].p_value)
    assert drivers["I(z > 0)", "TRUE"].estimate == pytest.approx(found.coefficients["I(z > 0)[TRUE]"].estimate)
    assert (drivers["d", None].binary, drivers["x", None].interacts) == (True, ("h",))


@pytest.mark.parametrize("terms", ["x + I(x^2)", "poly(x, 2)", "x + I((x - 1)^2/10)"])
def test_a_quadratic_turns_at_the_same_point_however_it_is_spelt(terms):
    data = simulated(10)
    data["y"] = data["y"] + 3 * data["x"] ** 2
    square, linear, _ = np.polyfit(data["x"], data["y"], 2)
    assert model(data, f"y ~ {terms}").drivers[0].turning_point == pytest.approx(-linear / (2 * square))
    assert math.isnan(model(data, "y ~ poly(x, 3)").drivers[0].turning_point)


def test_an_empty_cell_leaves_the_average_effect_undefined():
    data = simulated(11)
    data["h"][data["g"] == "c"] = "p"
    found = model(data, "y ~ g * h", effects=True).effects
    assert [math.isnan(estimate) for estimate in field(found, "estimate")] == [False, True, True]


def test_the_curve_of_a_simple_regression_is_its_confidence_band():
    data = simulated(12)
    band = model(data, "y ~ x", figures=True, effects=True).plots["effects"][0].band
    expected = smf.ols("y ~ x", pd.DataFrame(data)).fit().get_prediction(pd.DataFrame({"x": band.x})).conf_int()
    np.testing.assert_allclose(np.transpose([band.low, band.high]), expected)


def test_effects_are_averaged_with_the_models_weights():
    """Expected from statsmodels' predictions."""
    data = simulated(13)
    data["w"] = data["w"] * np.where(data["h"] == "p", 20, 1)
    frame, found = pd.DataFrame(data), model(data, "y ~ x * h", weights="w", effects=True, figures=True)
    fit = smf.wls("y ~ x * h", frame, weights=data["w"]).fit()

    def mean(**changes):
        return np.average(fit.predict(frame.assign(**changes)), weights=data["w"])

    expected = [mean(x=1) - mean(x=0), mean(h="q") - mean(h="p")]
    assert field(found.effects, "estimate") == pytest.approx(expected)
    assert [one.estimate for one in found.drivers] == pytest.approx(expected)
    assert found.plots["effects"][1].band.middle == pytest.approx([mean(h="p"), mean(h="q")])


def test_the_effect_of_a_true_or_false_column_is_also_under_the_columns_name():
    data = simulated(1)
    truth = data["h"] == "p"
    as_number = model(data | {"d": truth}, "y ~ x * d", effects=True).effects["d"]
    found = model(data | {"d": np.where(truth, "TRUE", "FALSE")}, "y ~ x * d", effects=True).effects
    assert found["d"] == found["d[TRUE]"]
    assert (found["d"].estimate, found["d"].std_error) == pytest.approx((as_number.estimate, as_number.std_error))


def test_a_factor_of_two_codes_is_a_response_for_logit_alone():
    data = simulated(2)
    data |= {"yes": data["y"] > 1, "code": 1 + (data["y"] > 1)}
    plain, coded = (model(data, f"{y} ~ x", family="logit", effects=True) for y in ("yes", "factor(code)"))
    assert (coded.success, coded.effects["x"].estimate) == ("2", pytest.approx(plain.effects["x"].estimate))
    with pytest.raises(ConfigError, match="cannot be the response"):
        model(data, "factor(code) ~ x")


def test_a_period_that_interacts_with_two_conditions_has_a_difference_in_differences_for_each():
    """Expected values are statsmodels' coefficients of the interactions."""
    data = pd.DataFrame(simulated(4, 200)).assign(post=lambda frame: 1.0 * (frame.h == "q"))
    fit = smf.ols("y ~ post * I(x > 0) + post * I(x > 1)", data).fit()
    drivers = model(data.to_dict("list"), "y ~ post * I(x > 0) + post * I(x > 1)").drivers
    assert [(one.column, one.moderator) for one in drivers] == [("post", "I(x > 0)"), ("post", "I(x > 1)")]
    for driver in drivers:
        term = f"post:{driver.moderator}[T.True]"
        assert (driver.estimate, driver.std_error) == pytest.approx((fit.params[term], fit.bse[term]))


def test_a_category_left_with_one_level_inside_a_numeric_term_has_no_effect_of_its_own():
    """The expected value is statsmodels' slope."""
    data = simulated(4)
    effects = model(data, 'y ~ I(u * (g == "a"))', filter='g == "a"', effects=True).effects
    assert list(effects) == ["u"]
    rows = pd.DataFrame(data).query("g == 'a'")
    assert effects["u"].estimate == pytest.approx(smf.ols("y ~ u", rows).fit().params["u"])


@pytest.mark.parametrize("seed", range(5))
def test_a_poisson_effect_with_absorbed_effects_stands_beside_an_aliased_column(seed):
    """Expected from statsmodels, with dummies and without the aliased column."""
    data = pd.DataFrame(simulated(seed, 80)).assign(
        n=lambda rows: np.round(np.exp(rows.y / 4)), v=lambda rows: rows.u / 3
    )
    fit = smf.poisson("n ~ x + u + g", data).fit(disp=False)
    found = model(data.to_dict("list"), "n ~ x + u + v | g", family="poisson", se="classical", effects=True).effects
    expected = fit.get_margeff().summary_frame().loc["x"]
    assert [found["x"].estimate, found["x"].std_error] == pytest.approx(expected.iloc[:2].tolist(), rel=1e-5)
    assert math.isnan(found["u"].estimate)


@pytest.mark.parametrize("order", [1, -1])
def test_a_share_that_is_zero_in_its_first_rows_is_no_column_of_whole_numbers(order):
    """By construction, `share` has fractions in its last ten rows only, and `firm` in none."""
    data = simulated(0, 70_000) | {"share": np.append(np.zeros(69_990), np.arange(10) / 50)[::order]}
    drivers = model(data, "y ~ share + firm", {"sections": ["summary"]}).drivers
    assert [driver.whole for driver in drivers] == [False, True]


@pytest.mark.parametrize(("name", "is_period"), [("part_time", False), ("on_time", False), ("time_2", True)])
def test_a_name_that_only_ends_in_time_is_no_period_and_hides_no_effect(name, is_period):
    """The expected gap is the mean difference of statsmodels' predictions."""
    data = pd.DataFrame(simulated(4, 200)).assign(female=lambda rows: 1.0 * (rows.x > 0))
    data[name] = 1.0 * (data.h == "q")
    formula = f"y ~ female * {name}"
    difference, *others = model(data.to_dict("list"), formula).drivers
    fit = smf.ols(formula, data).fit()
    gap = (fit.predict(data.assign(female=1)) - fit.predict(data.assign(female=0))).mean()
    assert difference.over_time == is_period
    assert [driver.estimate for driver in others[:1]] == ([] if is_period else [pytest.approx(gap)])
