import json
import math
from pathlib import Path
from typing import get_args

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import optimize, stats
from stats.cases import EVERYTHING, field, model, report, spec

from reportgen.config.spec import Section
from reportgen.errors import ConfigError, DataError, ReportError

# Written by glm_values.R, with glm, sandwich, car, marginaleffects and AER.
R = json.loads(Path(__file__).with_name("glm_values.json").read_text())
DATA = {name: np.array(values) for name, values in R["data"].items()}
RESPONSES = {"logit": "yes", "probit": "yes", "poisson": "count"}
ERRORS = {kind: kind for kind in ("classical", "HC0", "HC1", "HC2", "HC3")}
ERRORS |= {"cluster": {"cluster": "firm"}, "newey_west": {"newey_west": 3}}
families = pytest.mark.parametrize("family", RESPONSES)
weighted = pytest.mark.parametrize("weights", [None, "w"])


def fitted(family, weights, **settings):
    """Our model, and R's values for it."""
    formula = f"{RESPONSES[family]} ~ x * g + log(u) + d"
    found = model(DATA, formula, family=family, weights=weights, **({"se": "classical"} | settings))
    return found, R[family]["weighted" if weights else "plain"]


@families
@weighted
def test_estimates_z_tests_and_criteria_equal_glms(family, weights):
    found, expected = fitted(family, weights)
    assert field(found.coefficients, "estimate") == pytest.approx(expected["estimates"], rel=1e-8)
    assert field(found.coefficients, "p_value") == pytest.approx(expected["p_values"], rel=1e-6)
    assert field(found.anova, "statistic") == pytest.approx(expected["anova"], rel=1e-7)
    assert [found.fit.log_likelihood, found.fit.aic, found.fit.bic] == pytest.approx(expected["criteria"], rel=1e-10)
    assert found.fit.pseudo_r_squared == pytest.approx(expected["pseudo_r_squared"], rel=1e-9)
    assert found.influence.cooks_distance.max == pytest.approx(expected["cooks_distance"], rel=1e-7)
    assert found.influence.leverage.max == pytest.approx(expected["leverage"], rel=1e-7)
    assert np.isnan([found.fit.r_squared, found.fit.sigma]).all()


@families
@weighted
@pytest.mark.parametrize("kind", ERRORS)
def test_every_kind_of_error_equals_sandwichs(family, weights, kind):
    found, expected = fitted(family, weights, se=ERRORS[kind])
    assert field(found.coefficients, "std_error") == pytest.approx(expected["std_errors"][kind], rel=1e-7)
    assert found.errors.df == math.inf


@families
@weighted
def test_hypotheses_and_comparisons_are_cars_chi_squared_tests(family, weights):
    shared = {"family": family, "weights": weights, "se": "HC1"}
    full = {"formula": f"{RESPONSES[family]} ~ x * g + log(u) + d", "hypotheses": [["x = d", "g[b] + g[c] = 1"]]}
    results = report(DATA, {"A": {"formula": f"{RESPONSES[family]} ~ x + d"} | shared, "B": full | shared})
    (test,), expected = results.models["B"].hypotheses, R[family]["weighted" if weights else "plain"]
    assert [test.statistic, test.p_value] == pytest.approx(expected["hypothesis"], rel=1e-6)
    assert results.comparisons[0].statistic == pytest.approx(expected["nested"], rel=1e-7)


@families
@weighted
def test_effects_and_predictions_are_on_the_responses_scale(family, weights):
    found, expected = fitted(family, weights, effects=True, predict=[{"x": 1, "g": "b", "u": 2, "d": 0}])
    for name, values in expected["effects"].items():
        assert [found.effects[name].estimate, found.effects[name].std_error] == pytest.approx(values, rel=1e-4)
    (row,) = found.predictions
    assert [row.estimate, row.conf_low, row.conf_high] == pytest.approx(expected["prediction"], rel=1e-7)
    assert math.isnan(row.pred_low)


def test_the_curve_is_the_mean_of_statsmodels_probabilities_and_its_band_stays_among_probabilities():
    found = model(DATA, "yes ~ x + I(x * u) + g", figures=True, family="logit", effects=True)
    frame, band = pd.DataFrame(DATA), found.plots["effects"][0].band
    fit = smf.logit("yes ~ x + I(x * u) + g", frame).fit(disp=0)
    assert band.middle == pytest.approx([fit.predict(frame.assign(x=x)).mean() for x in band.x])
    assert (np.diff([0 * band.x, band.low, band.middle, band.high, 0 * band.x + 1], axis=0) > 0).all()


def test_poisson_errors_are_robust_by_default_and_logits_classical():
    kinds = [model(DATA, f"{y} ~ x", family=family).errors.kind for family, y in RESPONSES.items()]
    assert kinds == ["classical", "classical", "HC1"]


def test_the_auc_is_mann_and_whitneys_share_with_ties_as_halves():
    found = model(DATA, "yes ~ d + g", family="logit")
    chances = smf.logit("yes ~ d + g", pd.DataFrame(DATA)).fit(disp=0).predict().round(10)
    ones, zeros = chances[DATA["yes"] == 1], chances[DATA["yes"] == 0]
    assert found.fit.auc == pytest.approx(stats.mannwhitneyu(ones, zeros).statistic / len(ones) / len(zeros))


def test_whole_weights_give_the_fit_of_repeated_rows():
    repeated = {name: np.repeat(values, DATA["w"]) for name, values in DATA.items()}
    found, expected = model(DATA, "yes ~ x", family="probit", weights="w"), model(repeated, "yes ~ x", family="probit")
    assert (found.fit.auc, found.fit.pseudo_r_squared) == pytest.approx(
        (expected.fit.auc, expected.fit.pseudo_r_squared)
    )


@pytest.mark.parametrize(("response", "success"), [("word", "sold"), ("I(yes > 0)", "TRUE")])
def test_of_two_levels_the_reference_is_the_failure(response, success):
    data = DATA | {"word": np.where(DATA["yes"], "sold", "kept")}
    found, expected = (model(data, f"{y} ~ x", family="logit") for y in (response, "yes"))
    assert (found.success, found.coefficients) == (success, expected.coefficients)


@pytest.mark.parametrize(
    ("formula", "family", "message"),
    [
        ("g ~ x", "logit", 'response "g" has 3 levels'),
        ("w ~ x", "probit", r'"w" is \d in row \d+ .* need 0 and 1'),
        ("I(u > 0) ~ x", "logit", "is TRUE in every row"),
        ("x ~ u", "poisson", r'"x" is -[\d.]+ in row \d+ .* no negative count'),
        ("I(0 * u) ~ x", "poisson", "is 0 in every row"),
        ("g ~ x", "poisson", "holds text"),
        ("I(x > 0.3) ~ u + x + g", "logit", ': "x" predicts'),
        ("I(x + u > 1) ~ x + u", "probit", ': "u" with "x" predicts'),
        ("yes ~ x + I(1 - yes)", "logit", r': "I\(1 - yes\)" predicts'),
    ],
)
def test_a_response_that_cannot_be_fitted_is_a_located_error(formula, family, message):
    with pytest.raises(DataError, match=f"models.M.*{message}"):
        model(DATA, formula, family=family)


@families
@pytest.mark.parametrize("level", "ac")
def test_a_level_that_predicts_perfectly_goes_with_its_rows_even_if_it_is_the_reference(family, level):
    gone = DATA["g"] == level
    data = DATA | {"y": np.where(gone, 0, DATA[RESPONSES[family]])}
    settings = {"family": family, "effects": True, "se": {"cluster": "firm"}}
    found = model(data, "y ~ x + g", **settings)
    expected = model({name: values[~gone] for name, values in data.items()}, "y ~ x + g", **settings)
    assert (found.separated, found.dropped.separated, found.fit.n) == ((f"g[{level}]",), gone.sum(), expected.fit.n)
    assert np.isnan([found.coefficients[f"g[{level}]"].estimate, found.effects[f"g[{level}]"].estimate]).all()
    for part in ("coefficients", "effects"):
        for name, one in getattr(expected, part).items():
            ours = getattr(found, part)[name]
            assert (ours.estimate, ours.std_error) == pytest.approx((one.estimate, one.std_error), rel=1e-7)


@pytest.mark.parametrize("seed", range(40))
def test_the_rows_set_aside_are_those_that_a_linear_programme_finds_separated(seed):
    random, family = np.random.default_rng(seed), list(RESPONSES)[seed % 3]
    x = np.column_stack([np.ones(18), random.integers(-1, 2, (18, 2)), random.random((18, 2)) < 0.2])
    y = 1.0 * (x @ [0, 1.5, -1, 2, -2] + random.logistic(size=18) > 0)
    # A row is separated where some direction moves it toward its bound, and no row the other way.
    toward = x * (np.where(y, 0, -1) if family == "poisson" else 2 * y - 1)[:, None]
    still = x[y > 0] if family == "poisson" else np.zeros((1, 5))
    limits = {"A_ub": -toward, "b_ub": np.zeros(18), "A_eq": still, "b_eq": np.zeros(len(still)), "bounds": (-1, 1)}
    separated = sum(optimize.linprog(-row, **limits).fun < -1e-7 for row in toward)
    data = {"y": y} | dict(zip("abcd", x.T[1:], strict=True))
    if separated == 18:
        with pytest.raises(DataError, match="perfectly"):
            model(data, "y ~ .", family=family)
    else:
        assert model(data, "y ~ .", family=family).dropped.separated == separated


@families
@pytest.mark.parametrize("wild", [-40, 40, 1e4, 999999999, -999999999])
@pytest.mark.parametrize("outcome", [0, 1])
def test_one_wild_row_is_no_separation_and_the_scores_still_sum_to_zero(family, wild, outcome):
    x, y = np.append(DATA["x"], wild), np.append(DATA[RESPONSES[family]], outcome)
    found = model({"y": y, "x": x}, "y ~ x", family=family)
    eta = np.polyval(field(found.coefficients, "estimate")[::-1], x)
    if family == "poisson":
        scores = y - np.exp(eta)
    else:
        law, sign = stats.norm if family == "probit" else stats.logistic, 2 * y - 1
        scores = sign * np.exp(law.logpdf(eta) - law.logcdf(sign * eta))
    assert (found.fit.n, scores.sum(), scores @ x) == pytest.approx((151, 0, 0), abs=1e-4)


def test_a_poisson_slope_does_not_depend_on_the_units_of_the_amounts():
    found = [model(DATA, f"I(count * {unit}) ~ x", family="poisson").coefficients["x"] for unit in (1, 1e-9, 1e12)]
    assert [one.statistic for one in found] == pytest.approx([found[0].statistic] * 3, rel=1e-8)


def test_a_fit_that_does_not_converge_is_an_error(monkeypatch):
    monkeypatch.setattr("reportgen.stats.estimators.likelihood.MAX_ITERATIONS", 2)
    with pytest.raises(DataError, match=r"models\.M: the likelihood reached no maximum"):
        model(DATA, "yes ~ x", family="logit")


def test_models_of_different_families_are_neither_compared_nor_ranked():
    results = report(DATA, {"A": "yes ~ x", "B": {"formula": "yes ~ x + u", "family": "logit"}})
    assert (results.comparisons, field(results.models, "sample")) == ((), [0, 1])


@pytest.mark.parametrize(
    ("settings", "config", "message"),
    [
        ({"select": ["both_aic"]}, {}, "models.M.select: select does not apply to a logit or probit model"),
        ({"se": {"cluster": "firm", "bootstrap": 999}}, {}, "models.M.se: bootstrap errors do not apply"),
        ({}, {"diagnostics": {"tests": ["shapiro_wilk"]}}, "diagnostics.tests: shapiro_wilk does not apply"),
        ({}, {"diagnostics": {"figures": ["qq"]}}, "diagnostics.figures: qq does not apply"),
    ],
)
def test_what_makes_no_sense_for_a_family_is_refused_when_the_config_is_read(settings, config, message):
    with pytest.raises(ConfigError, match=message):
        spec({"M": {"formula": "y ~ x", "family": "logit", **settings}}, **config)


def test_the_dispersion_test_equals_aers():
    found, expected = fitted("poisson", None)
    (test,) = found.tests.values()
    assert [test.statistic, test.p_value, test.size] == pytest.approx(expected["dispersion"], rel=1e-7)


def test_calibration_compares_observed_with_expected_outcomes_in_tenths_of_the_rows():
    """Expected from Hosmer and Lemeshow's table of 10 by 2 cells, on statsmodels' probabilities."""
    frame = pd.DataFrame(DATA)
    frame["chance"] = smf.logit("yes ~ x + u", frame).fit(disp=0).predict()
    means = frame.groupby(pd.qcut(frame["chance"], 10), observed=True)[["yes", "chance"]].mean()
    observed, expected = (15 * np.append(means[name], 1 - means[name]) for name in means)
    found = model(DATA, "yes ~ x + u", figures=True, family="logit")
    test, points = found.tests["hosmer_lemeshow"], found.plots["calibration"][0].points
    assert (test.statistic, test.p_value) == pytest.approx(tuple(stats.chisquare(observed, expected, ddof=11)))
    np.testing.assert_allclose([points.y, points.x], means.T)
    curve = found.plots["roc"][0].trend
    assert np.trapezoid(curve.y, curve.x) == pytest.approx(found.fit.auc)


@pytest.mark.parametrize("family", ["logit", "poisson"])
def test_binned_residuals_keep_to_their_band_only_where_the_form_is_right(family):
    random = np.random.default_rng(1)
    x = random.uniform(-2, 2, 10_000)
    eta = x - x**2 / 2
    y = (
        random.poisson(np.exp(eta) * random.exponential(size=len(x)))
        if family == "poisson"
        else 1.0 * (eta + random.logistic(size=len(x)) > 0)
    )
    right, wrong = (
        model({"y": y, "x": x}, formula, figures=True, family=family).plots["binned_residuals"][0].facts["inside"]
        for formula in ("y ~ x + I(x^2)", "y ~ x")
    )
    assert wrong < 0.7 < 0.9 < right < 1


def test_rare_counts_keep_to_their_band_where_the_model_is_right():
    random, shares = np.random.default_rng(0), []
    for x in random.normal(size=(20, 200)):
        data = {"y": random.poisson(np.exp(0.7 * x - 2.5)), "x": x}
        shares.append(model(data, "y ~ x", figures=True, family="poisson").plots["binned_residuals"][0].facts["inside"])
    assert 0.9 < np.mean(shares) < 0.99


def test_expected_counts_are_the_mean_of_each_rows_poisson_probabilities():
    means = smf.poisson("count ~ x", pd.DataFrame(DATA)).fit(disp=0).predict()
    (plot,) = model(DATA, "count ~ x", figures=True, family="poisson").plots["count_frequencies"]
    assert plot.line.y == pytest.approx([stats.poisson.pmf(count, means).mean() for count in plot.line.x])
    assert plot.bars.heights == pytest.approx([np.mean(DATA["count"] == count) for count in plot.line.x])


@families
def test_a_single_treated_cluster_has_no_error_under_a_likelihood_either(family):
    data = DATA | {"treated": DATA["firm"] == 1}
    found = model(data, f"{RESPONSES[family]} ~ x + treated", family=family, se={"cluster": "firm"}, effects=True)
    assert found.errors.one_cluster == ("treated",)
    assert np.isnan(field(found.coefficients, "std_error")).tolist() == [False, False, True]
    assert math.isnan(found.effects["treated"].std_error)


@pytest.mark.parametrize("seed", [*range(60), 275, 679, 1152, 1346])
def test_awkward_data_gives_strict_json_or_a_located_error(seed):
    random, family = np.random.default_rng(seed), list(RESPONSES)[seed % 3]
    rows = int(random.choice([2, 3, 5, 9, 30, 60]))
    data = {name: values[:rows] for name, values in DATA.items()}
    awkward = [np.full(rows, 0.1), np.arange(rows) == 1, 1.7e9 + np.arange(rows), 2 * data["x"], 1e30 * data["u"]]
    data["z"] = awkward[random.integers(len(awkward))]
    terms = random.choice(
        ["x", "z", "g", "x:g", "I(x^2)", "log(u)", "I(x > 0)", "x * z", "d * g"], random.integers(1, 3)
    )
    settings = {
        "formula": f"{RESPONSES[family]} ~ {random.choice([0, 1, 1])} + {' + '.join(terms)}",
        "family": family,
        "se": ["classical", "HC3", {"cluster": "firm"}, {"newey_west": 1}][seed % 4],
        "weights": "w" if seed % 5 else None,
        "effects": True,
    }
    try:
        results = report(data, {"M": settings}, figures=True, diagnostics=EVERYTHING, sections=list(get_args(Section)))
    except ReportError as error:
        assert str(error).startswith("config.models.M")
        assert "no maximum in" not in str(error)
    else:
        found = json.loads(results.to_json())["models"]["M"]
        assert found["fit"]["n"] + found["dropped"]["separated"] == rows


@families
@weighted
def test_the_walkthroughs_step_is_statsmodels_first_iteration_from_slopes_of_zero(family, weights):
    formula = f"{RESPONSES[family]} ~ x + u"
    step = model(DATA, formula, {"sections": ["walkthrough"]}, family=family, weights=weights).newton_step
    binomial = sm.families.Binomial(sm.families.links.Probit() if family == "probit" else None)
    law, prior = sm.families.Poisson() if family == "poisson" else binomial, DATA["w"] if weights else np.ones(150)
    glm = smf.glm(formula, pd.DataFrame(DATA), family=law, freq_weights=prior)
    assert step.mean == pytest.approx(np.average(step.y, weights=prior))
    np.testing.assert_allclose(step.score, glm.score(step.start), atol=1e-9)
    np.testing.assert_allclose(step.information, -glm.hessian(step.start, observed=False))
    np.testing.assert_allclose(step.coefficients, glm.fit(step.start, maxiter=1).params)
