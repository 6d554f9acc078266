"""Estimates and scenarios. Expected values are from statsmodels, with gradients by central differences."""

import math

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from stats.cases import model, simulated
from stats.panel_cases import DATA as PANEL
from stats.panel_cases import ERRORS, results

import reportgen
from reportgen.errors import ConfigError

DATA = pd.DataFrame(simulated(3, 220))
DATA["pay"], DATA["yes"], DATA["n"] = np.exp(DATA.y / 3), (DATA.y > 1).astype(int), np.round(np.exp(DATA.y / 4))
NUMBERS = ("baseline", "estimate", "change", "std_error")


def fitted(formula, data=DATA, config=None, **settings):
    config = {"models": {"M": {"formula": formula, **settings}}, **(config or {})}
    return reportgen.build(config, data=data, output=[]).models["M"]


def scenario(formula, changes, **settings):
    return fitted(formula, scenarios={"S": changes}, **settings).scenarios["S"]


def delta(function, fit):
    steps = np.eye(len(fit.params)) * 1e-6
    gradient = np.array([function(fit.params + step) - function(fit.params - step) for step in steps]) / 2e-6
    return function(fit.params), math.sqrt(gradient @ fit.cov_params() @ gradient)


@pytest.mark.parametrize(
    ("text", "function"),
    [
        ("-x / (2 * I(x^2))", lambda b: -b["x"] / (2 * b["I(x ** 2)"])),
        ("100 * (exp(g[b]) - 1)", lambda b: 100 * np.expm1(b["g[T.b]"])),
        ("-z:x + (Intercept)^2", lambda b: b["Intercept"] ** 2 - b["x:z"]),
        ("log(u) * log(x)", lambda b: b["np.log(u)"] * np.log(b["x"])),
        ("sqrt(abs(z)) + pmax(x, z)", lambda b: abs(b["z"]) ** 0.5 + max(b["x"], b["z"])),
    ],
)
def test_an_estimate_has_the_delta_methods_error(text, function):
    fit = smf.wls("y ~ x * z + I(x**2) + np.log(u) + g", DATA, weights=DATA.w).fit(cov_type="HC1")
    found = fitted("y ~ x * z + I(x^2) + log(u) + g", weights="w", se="HC1", estimates={"E": text}).estimates["E"]
    assert (found.estimate, found.std_error) == pytest.approx(delta(function, fit), rel=1e-7)


@pytest.mark.parametrize("se", [*ERRORS.values(), {"cluster": "region", "bootstrap": 199}])
def test_a_coefficient_and_a_unit_shift_are_the_same_under_every_kind_of_error(se):
    asked = {"estimates": {"E": "x"}, "scenarios": {"S": {"x": "x + 1"}}}
    found = results({"M": {"formula": "y ~ x | id + year", "se": se, **asked}})["models"]["M"]
    for key in ("std_error", "p_value", "conf_low", "conf_high"):
        expected = pytest.approx(found["coefficients"]["x"][key], rel=1e-6)
        assert (found["estimates"]["E"][key], found["scenarios"]["S"][key]) == (expected, expected)


def test_what_the_design_does_not_identify_has_no_estimate():
    asked = {"kept": "x", "aliased": "v", "square": "v^2", "undefined": "log(z)", "sum": "x + 2 * v", "other": "z"}
    found = fitted("y ~ x + v + z", DATA.assign(v=2 * DATA.x), estimates=asked).estimates
    assert [label for label, one in found.items() if math.isfinite(one.estimate)] == ["sum", "other"]
    assert found["sum"].estimate == pytest.approx(smf.ols("y ~ x + z", DATA).fit().params["x"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("I(x^2)", 'no coefficient "I'),
        ("round(x)", 'no coefficient "round'),
        ("x > 0", "has no standard error"),
        ("g[a]", "the reference level"),
        ("2 + 2", "no coefficient in it"),
        ("exp(x, 2)", "should read exp"),
    ],
)
def test_an_estimate_that_means_nothing_is_a_located_error(text, message):
    with pytest.raises(ConfigError, match=f"models.M.estimates.E: .*{message}"):
        model(simulated(1), "y ~ x + g", estimates={"E": text})


@pytest.mark.parametrize(
    ("response", "family"), [("yes", "logit"), ("yes", "probit"), ("n", "poisson"), ("y", "linear")]
)
def test_a_scenario_averages_each_rows_prediction(response, family):
    links = {"logit": sm.families.links.Logit(), "probit": sm.families.links.Probit()}
    others = {"poisson": sm.families.Poisson(), "linear": sm.families.Gaussian()}
    fit = smf.glm(
        f"{response} ~ np.log(u) + x * g", DATA, family=others.get(family) or sm.families.Binomial(links[family])
    )
    fit = fit.fit(tol=1e-13)
    after = smf.ols(f"{response} ~ np.log(u) + x * g", pd.concat([DATA.assign(u=DATA.u * 2, g="b"), DATA])).exog
    change, error = delta(lambda b: (fit.model.predict(b, after[: len(DATA)]) - fit.model.predict(b)).mean(), fit)
    found = scenario(f"{response} ~ log(u) + x * g", {"u": "u * 2", "g": "B"}, family=family, se="classical")
    baseline = fit.predict().mean()
    assert [getattr(found, key) for key in NUMBERS] == pytest.approx([baseline, baseline + change, change, error], 1e-6)


@pytest.mark.parametrize("response", ["log(pay)", "log10(pay)", "I(log2(pay))", "log1p(less)"])
def test_a_logarithm_is_undone_with_weighted_smearing(response):
    fit = smf.wls("np.log(pay) ~ x + z", DATA, weights=DATA.w).fit()
    factor, x = np.average(np.exp(fit.resid), weights=DATA.w), fit.model.exog

    def mean(b, shift):
        return factor * np.average(np.exp(x @ b + shift * b["x"]), weights=DATA.w)

    change, error = delta(lambda b: mean(b, 1) - mean(b, 0), fit)
    baseline = mean(fit.params, 0) - response.startswith("log1p")
    found = scenario(f"{response} ~ x + z", {"x": "x + 1"}, weights="w", data=DATA.assign(less=DATA.pay - 1))
    assert [getattr(found, key) for key in NUMBERS] == pytest.approx([baseline, baseline + change, change, error], 1e-7)


@pytest.mark.parametrize(("response", "family"), [("log(pay)", "linear"), ("n", "poisson"), ("y", "linear")])
def test_absorbed_effects_give_the_scenario_of_their_dummies(response, family):
    absorbed, dummies = (
        scenario(f"{response} ~ x + z {effects}", {"x": "x + 0.2"}, weights="w", family=family, se="classical")
        for effects in ("| firm + g", "+ factor(firm) + g")
    )
    assert (absorbed.baseline, absorbed.change) == pytest.approx((dummies.baseline, dummies.change), rel=1e-8)
    # The effects' own sampling error is left out.
    assert 0.9 * dummies.std_error < absorbed.std_error < 1.0001 * dummies.std_error


def test_dummies_that_rest_on_one_cluster_do_not_cost_a_scenario_its_interval():
    found = scenario("log(pay) ~ x + factor(firm)", {"x": "x + 1"}, se={"cluster": "firm"})
    assert found.conf_low < found.change < found.conf_high
    assert math.isnan(scenario("y ~ x + factor(firm)", {"firm": 3}, se={"cluster": "firm"}).conf_low)


def test_with_instruments_a_scenario_uses_the_actual_regressors():
    data = DATA.assign(tool=DATA.x + DATA.z)
    found = fitted("log(pay) ~ 1 | x ~ tool", data, scenarios={"S": {"x": 0}, "Tool": {"tool": 0}})
    slope = np.cov(np.log(data.pay), data.tool)[0, 1] / np.cov(data.x, data.tool)[0, 1]
    assert found.scenarios["S"].estimate == pytest.approx((data.pay / np.exp(slope * data.x)).mean())
    assert (found.scenarios["Tool"].change, found.scenarios["Tool"].unused) == (0, ("tool",))


def test_lags_follow_a_change_and_summaries_keep_their_values():
    source = {"panel": "id", "time": "year", "derive": {"gap": "x - mean(x, by = id)"}}
    found = fitted("y ~ gap + lag(x)", PANEL, {"data": source}, scenarios={"S": {"x": "x + 2"}})
    slopes = found.coefficients["gap"].estimate + found.coefficients["lag(x)"].estimate
    assert found.scenarios["S"].change == pytest.approx(2 * slopes)


def test_an_event_study_takes_scenarios_of_its_controls_alone():
    study = {"formula": "y ~ x + event(start) | id + year", "estimates": {"E": "event[1] - event[0]"}}
    found = results({"M": study | {"scenarios": {"S": {"x": "x + 1"}}}})["models"]["M"]
    terms = {name: one["estimate"] for name, one in found["coefficients"].items()}
    assert found["scenarios"]["S"]["change"] == pytest.approx(terms["x"])
    assert found["estimates"]["E"]["estimate"] == pytest.approx(terms["event[1]"] - terms["event[0]"])
    with pytest.raises(ConfigError, match='"start" decides the periods of event'):
        results({"M": study | {"scenarios": {"S": {"start": "start + 1"}}}})


def test_a_summary_in_a_change_is_of_the_models_rows():
    assert scenario("y ~ x", {"x": "mean(x)"}, filter="x > 0").change == pytest.approx(0, abs=1e-12)


def test_a_scenario_that_leaves_rows_undefined_has_no_figure_and_counts_them():
    found = scenario("y ~ log(u)", {"u": "u - 1"})
    assert found.undefined == {"log(u)": (DATA.u <= 1).sum()}
    assert np.isnan([found.estimate, found.change, found.conf_low]).all()
    assert found.baseline == pytest.approx(DATA.y.mean())
    assert scenario("y ~ g", {"g": "c"}, filter='g != "c"').undefined == {"g": (DATA.g != "c").sum()}


@pytest.mark.parametrize("formula", ["y ~ x + size | firm", "y ~ x + size + factor(firm)"])
def test_a_scenario_of_what_the_units_determine_has_no_figure(formula):
    assert math.isnan(scenario(formula, {"size": "size + 1"}, data=DATA.assign(size=DATA.firm**2)).change)


def test_an_aliased_column_that_follows_a_change_leaves_the_scenario_identified():
    found = scenario("y ~ x + I(x / 3) + z", {"x": "mean(x)", "z": "z + 1"})
    assert found.change == pytest.approx(smf.ols("y ~ x + z", DATA).fit().params["z"])


def test_a_new_value_may_be_a_level_a_date_or_a_column_that_no_model_uses():
    days = pd.to_datetime("2024-01-01") + pd.to_timedelta(DATA.firm * 31, "D")
    data = DATA.assign(city=DATA.h.map({"p": "18-24", "q": "New York"}), day=days)
    asked = {"a": {"city": "new york"}, "b": {"city": "18-24"}, "day": {"day": "2024-03-05"}, "z": {"x": "z"}}
    found = fitted("y ~ x + city + month(day)", data, scenarios=asked)
    terms, means = ({k: one.estimate for k, one in named.items()} for named in (found.coefficients, found.scenarios))
    assert means["a"] - means["b"] == pytest.approx(terms["city[New York]"])
    assert found.scenarios["day"].change == pytest.approx(terms["month(day)"] * (3 - days.dt.month.mean()))
    assert found.scenarios["z"].change == pytest.approx(terms["x"] * (DATA.z - DATA.x).mean())


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"firm": 1}, 'S: "firm" decides the absorbed effects'),
        ({"g": "bb"}, 'S: "g" has no level "bb"'),
        ({"x": "xx + 1"}, 'S: no column "xx"'),
        ({"x": "x +"}, "S: .*a name or a number"),
        ({"x": "lag(x)"}, "S: lag.x. follows the calendar"),
        ({"x": '"high"'}, 'S: "x" holds numbers'),
        ({"xx": 1}, 'no column "xx"'),
        ({}, '"S" must change some columns'),
    ],
)
def test_a_scenario_that_means_nothing_is_a_located_error(changes, message):
    with pytest.raises(ConfigError, match=message):
        scenario("y ~ x + g | firm", changes)
