"""The sentences of the summary. Expected numbers come from statsmodels."""

import math
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from reading import document, findings, prose, rows


@pytest.fixture
def wages():
    random = np.random.default_rng(4)
    data = pd.DataFrame({"educ": random.integers(6, 19, 300), "exper": random.uniform(0, 40, 300)})
    data["region"] = random.choice(["North", "South", "West"], 300)
    data["size"] = random.lognormal(8, 1, 300)
    logged = 0.08 * data.educ + 0.05 * data.exper - 0.001 * data.exper**2 - 0.3 * (data.region == "South")
    return data.assign(wage=np.exp(1 + logged + 0.1 * np.log(data["size"]) + random.normal(0, 0.2, 300)))


def numbers(pattern, text):
    return [float(group.replace("−", "-").replace(",", "")) for group in re.search(pattern, text).groups()]


@pytest.mark.parametrize(("function", "base"), [("log", math.e), ("log10", 10), ("log2", 2)])
def test_a_logged_response_reads_in_per_cent_whatever_the_base(wages, function, base):
    fit = smf.ols(f"np.{function}(wage) ~ educ", wages).fit()
    expected = 100 * (base ** np.array([fit.params.educ, *fit.conf_int().loc["educ"]]) - 1)
    said = numbers(
        r"increase of (\S+)% in wage \(95% CI (\S+)% to (\S+)%\)", findings(wages, f"{function}(wage) ~ educ")
    )
    assert said == pytest.approx(expected, abs=0.006)


def test_logs_on_both_sides_read_as_an_elasticity_even_in_different_bases(wages):
    elasticity = smf.ols("np.log(wage) ~ np.log(size)", wages).fit().params.iloc[1]
    said = findings(wages, "log10(wage) ~ log2(size)")
    assert numbers(r"A rise of 1% in size is associated with an increase of (\S+)%", said) == pytest.approx(
        [elasticity], abs=6e-4
    )


def test_a_logged_predictor_reads_per_ten_per_cent(wages):
    slope = smf.ols("wage ~ np.log(size)", wages).fit().params.iloc[1]
    said = numbers(r"10% in size is associated with an increase of (\S+) in wage", findings(wages, "wage ~ log(size)"))
    assert said == pytest.approx([slope * math.log(1.1)], abs=6e-4)


def test_a_per_cent_is_of_the_response_and_not_of_its_labelled_logarithm(wages):
    expected = 100 * math.expm1(smf.ols("np.log(wage) ~ educ", wages).fit().params.educ)
    assert f"{expected:.2f}% in wage" in findings(wages, "log(wage) ~ educ", labels={"log(wage)": "Log wage"})


def test_log1p_never_reads_in_per_cent(wages):
    assert re.search(r"an increase of 0\.0\d+ in log1p\(wage\)", findings(wages, "log1p(wage) ~ educ"))


def test_a_category_reads_against_its_reference_in_the_labels_units(wages):
    fit = smf.ols("wage ~ C(region, Treatment('West'))", wages).fit()
    config = {"labels": {"wage": "Pay (USD)", "region": "Area"}, "data": {"reference": {"region": "West"}}}
    said = findings(wages, "wage ~ region", **config)
    pattern = r"For Area, South rather than West is associated with a decrease of USD (\S+) in Pay"
    assert numbers(pattern, said) == pytest.approx([-fit.params.iloc[2]], abs=0.06)


def test_a_square_reads_through_its_marginal_effect_and_turning_point(wages):
    _, linear, square = smf.ols("wage ~ exper + I(exper**2)", wages).fit().params
    said = findings(wages, "wage ~ exper + I(exper^2)")
    average = numbers(r"1 in exper is associated, on average, with .*? of (\S+) in wage", said)
    assert average == pytest.approx([linear + 2 * square * wages.exper.mean()], abs=6e-4)
    assert numbers(r"wage at its highest where exper is near (\S+)\.", said) == pytest.approx(
        [-linear / (2 * square)], abs=0.06
    )


def test_only_a_curve_is_said_to_change_its_slope(wages):
    said = "The slope changes"
    assert [said in findings(wages, f"wage ~ {term}") for term in ("sqrt(educ)", "scale(educ)", "I(educ/10)")] == [
        True,
        False,
        False,
    ]


def test_uneven_variance_says_what_robust_errors_change_and_gives_the_yaml():
    data = {"y": [3, 3, 4, 4, 5, 5, 4, 4, 3, 4, 4, 3, 5, 14], "x": [1, 2, 3, 4, 5, 6, 3, 2, 5, 6, 1, 4, 2, 12]}
    frame = pd.DataFrame(data)
    assert (
        smf.ols("y ~ x", frame).fit().pvalues.x
        < 0.05
        < smf.ols("y ~ x", frame).fit(cov_type="HC3", use_t=True).pvalues.x
    )
    said = findings(data, "y ~ x")
    assert "should be used, the association with x is no longer clear. " in said
    assert "se: HC3" in prose(document(data, "y ~ x"), "diagnostics")
    assert "One row matters" in said
    assert "Without row 14, the most influential, the association with x is no longer clear." in said
    assert "already allow for uneven spread" in findings(data, {"M": {"formula": "y ~ x", "se": "HC3"}})


def test_serial_correlation_enters_only_where_the_rows_are_a_series():
    random = np.random.default_rng(1)
    data = {"t": np.arange(100), "x": random.normal(size=100), "y": random.normal(size=100).cumsum()}
    assert "persist" not in findings(data, "y ~ x", diagnostics={"tests": "all"})
    assert "se: {newey_west: 4}" in prose(document(data, "y ~ x", data={"time": "t"}), "diagnostics")


def test_a_tiny_departure_in_many_rows_is_called_tiny():
    random = np.random.default_rng(2)
    x = random.normal(size=200_000)
    made = document({"x": x, "y": x + random.normal(size=len(x)) * (1 + 0.02 * x)}, "y ~ x")
    assert "Spread ◆ Minor With so many rows, an unevenness too small to matter" in prose(made, "summary")
    assert "se: HC3" not in prose(made)


def test_collinearity_passes_over_what_a_square_creates(wages):
    assert "severe overlap among the predictors." in findings(wages, "wage ~ educ + exper + I(exper^2)")
    assert "Overlap ▲ Severe" in findings(wages.assign(age=wages.exper + wages.educ / 9), "wage ~ age + exper")
    doubled = findings(wages.assign(twice=2 * wages.educ), "wage ~ educ + exper + twice")
    assert "Overlap ▲ Severe Other predictors determine twice exactly." in doubled


def test_models_on_different_rows_are_not_ranked(wages):
    models = {"A": "wage ~ educ", "B": "wage ~ educ + exper"}
    assert "clearly better than “A”" in findings(wages, models)
    wages.loc[:9, "exper"] = np.nan
    made = document(wages, models)
    assert "better than" not in prose(made)
    assert "cannot be compared" in prose(made, "models")
    assert "Rows 290 of 300 are used." in prose(made, "summary")


AWKWARD = {
    "intercept only": ({"y": [2, 4, 5, 4, 5, 7]}, "y ~ 1", "The mean of y is 4.50 (95% CI 2.78 to 6.22)."),
    "exact": (
        {"y": [5, 7, 9, 11], "x": [1, 2, 3, 4]},
        "y ~ x",
        "an increase of 2.00 in y. What goes with y",
    ),
    "saturated": ({"y": [5, 8], "x": [1, 2]}, "y ~ x", "as many coefficients as rows"),
    "constant": ({"y": [3, 3, 3, 3], "x": [1, 2, 3, 5]}, "y ~ x", "fits every row exactly"),
    "nothing clear": ({"y": [10, 11, 10, 11, 10, 11], "x": range(6)}, "y ~ x", "so not clearly different from zero"),
    "no intercept": ({"y": [2, 4, 5, 4, 5, 7], "x": range(6)}, "y ~ 0 + x", "about zero, which cannot be compared"),
    "three rows": ({"y": [2, 4, 5], "x": [1, 2, 4]}, "y ~ x", "These data allow no check of"),
}


@pytest.mark.parametrize("language", ["en", "es", "pt"])
@pytest.mark.parametrize("case", AWKWARD)
def test_sentences_stay_whole_for_awkward_models(case, language):
    data, formula, english = AWKWARD[case]
    sections = [
        "summary",
        "descriptives",
        "correlation",
        "scatter",
        "walkthrough",
        "models",
        "diagnostics",
        "selection",
    ]
    models = {"M": {"formula": formula, "select": ["both_aic"]}}
    diagnostics = {"tests": "all", "figures": "all"}
    made = document(data, models, figures=True, language=language, sections=sections, diagnostics=diagnostics)
    assert not re.search(r"\b(nan|inf|None)\b(?!\.| decisive)|[{}]|\s[.,]\s|\(\)", prose(made))
    assert "—" not in prose(made, "summary")
    assert (english in prose(made, "summary")) == (language == "en")


def test_without_an_intercept_the_levels_are_tested_for_differing_not_for_being_zero(wages):
    wages["flat"] = 50 + np.random.default_rng(0).normal(size=300)
    expected = smf.ols("flat ~ region", wages).fit().f_pvalue
    made = document(wages, "flat ~ 0 + region")
    assert expected > 0.05
    assert "the levels do not clearly differ" in prose(made, "summary")
    assert "all coefficients are zero" in prose(made, "models")
    assert "not that they are equal" in prose(made, "models")


def test_a_reference_level_is_claimed_only_for_the_models_that_have_one(wages):
    made = document(wages, {"A": "wage ~ 0 + region * educ", "B": "wage ~ region"})
    assert ["region (reference: North [B])"] in rows(made, "models")
    assert ["region"] in rows(made, "coefficients")


def test_robust_errors_that_undo_a_factors_joint_test_change_a_conclusion():
    noise = np.tile([-1.0, 1.0], 33) * np.repeat([1, 3], [60, 6])
    data = pd.DataFrame(
        {"g": np.repeat(list("abc"), [30, 30, 6]), "y": noise + np.repeat([0, 0.45, -1.1], [30, 30, 6])}
    )
    classical, robust = (smf.ols("y ~ g", data).fit(cov_type=kind, use_t=True) for kind in ("nonrobust", "HC3"))
    assert classical.f_pvalue < 0.05 < min(robust.f_pvalue, *classical.pvalues[1:], *robust.pvalues[1:])
    assert "should be used, the association with g is no longer clear." in findings(data, "y ~ g")


@pytest.mark.parametrize("response", ["I(log(wage))", "log(wage)", "I((log10(wage)))"])
def test_per_cent_is_of_the_response_itself_however_its_logarithm_is_wrapped(wages, response):
    assert "% in wage (95% CI" in findings(wages, f"{response} ~ educ")


def test_a_condition_reads_in_words_and_in_its_columns_label(wages):
    said = findings(wages, "wage ~ I(educ > 12)", labels={"educ": "School"})
    assert "Having School > 12 true rather than false is associated with an increase" in said
    assert "TRUE" not in findings(wages, "wage ~ I(educ > 12)", language="es")


def test_a_column_of_whole_numbers_never_reads_per_tenth(wages):
    assert "A rise of 1 in" in findings(wages.assign(sex=1 + (wages.educ > 16)), "wage ~ sex")


def test_a_mean_keeps_the_digits_that_tell_it_from_its_interval():
    data = {"y": 2000 + np.array([2, 4, 5, 4, 5, 7]) / 100}
    # R: t.test(2000 + c(2, 4, 5, 4, 5, 7) / 100) gives 2000.028 to 2000.062.
    assert "2,000.045 (95% CI 2,000.028 to 2,000.062)" in findings(data, "y ~ 1")


def test_a_group_that_needs_an_empty_cell_is_not_given(wages):
    wages["sector"] = np.where((wages.educ > 12) & (wages.region != "West"), "public", "private")
    said = findings(wages, "wage ~ region * sector")
    assert "where region is South" in said
    assert "where region is West" not in said


def test_a_column_that_never_varies_is_not_called_collinear(wages):
    made = document(wages.assign(year=2020, never=0), "wage ~ educ + exper + year + never")
    said = prose(made, "models")
    assert "year is not estimable, because it has the same value in every row." in said
    assert "never is not estimable, because it is zero in every row" in said
    assert "No figures are given for year and never" in prose(made, "summary")
    assert "Severe" not in prose(made)


def test_a_row_that_alone_fixes_a_coefficient_is_worth_a_look(wages):
    wages.loc[6, "region"] = "Island"
    made = document(wages, "log(wage) ~ region", figures=True, diagnostics={"figures": ["leverage"]})
    assert re.search("Worth a look .*Row 7 alone decides", prose(made, "summary"))
    assert "One row has no finite studentized residual, and is not drawn." in prose(made, "diagnostics")


def test_a_shift_says_what_step_it_is_for():
    data = pd.DataFrame({"x": [1000, 2000, 3000, 4000, 5000, 9000], "y": [1, 3, 2, 4, 5, 30]})
    slopes = [1000 * smf.ols("y ~ x", part).fit().params.x for part in (data, data[:-1])]
    said = numbers(r"for x, per 1,000, moves from (\S+) to (\S+)\.", findings(data, "y ~ x"))
    assert said == pytest.approx(slopes, abs=0.006)


def test_a_row_that_spoils_an_exact_fit_is_not_passed_over_in_captions():
    figures = {"figures": ["dffits", "dfbetas", "studentized_fitted"]}
    said = prose(document({"x": range(6), "y": [0, 1, 2, 3, 9, 5]}, "y ~ x", figures=True, diagnostics=figures))
    assert said.count("without it, the others fit exactly") == 3


def test_whites_test_gives_no_verdict_with_as_many_terms_as_rows(wages):
    made = document(wages[:6], "wage ~ exper + size", diagnostics={"tests": ["white"]})
    assert rows(made, "tests")[0][-1] == "Statistic only"


def test_the_scale_of_the_weights_does_not_change_a_captions_curvature(wages):
    model, figures = {"M": {"formula": "wage ~ exper", "weights": "w"}}, {"figures": ["component_residual"]}
    made = (document(wages.assign(w=w), model, figures=True, diagnostics=figures) for w in (1, 10_000))
    first, second = (numbers(r"over (\S+) residual standard errors", prose(one)) for one in made)
    assert first == second


def test_an_estimate_without_an_error_does_not_read_as_certain(wages):
    wages["rare"] = (wages.index == 3).astype(int)
    made = document(wages, {"M": {"formula": "wage ~ rare", "se": "HC3", "effects": True}})
    assert "in wage (with no reliable interval to judge it by)." in prose(made, "summary")
    assert "A dash marks" in prose(made, "predictions")
