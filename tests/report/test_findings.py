"""The sentences of the summary. Expected numbers come from statsmodels."""

import math
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from reading import document, findings, prose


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
    assert numbers(r"elasticity: a value 1% higher is associated with an increase of (\S+)%", said) == pytest.approx(
        [elasticity], abs=6e-4
    )


def test_a_logged_predictor_reads_per_ten_per_cent(wages):
    slope = smf.ols("wage ~ np.log(size)", wages).fit().params.iloc[1]
    said = numbers(r"10% higher is associated with an increase of (\S+) in wage", findings(wages, "wage ~ log(size)"))
    assert said == pytest.approx([slope * math.log(1.1)], abs=6e-4)


def test_log1p_never_reads_in_per_cent(wages):
    assert re.search(r"an increase of 0\.0\d+ in log1p\(wage\)", findings(wages, "log1p(wage) ~ educ"))


def test_a_category_reads_against_its_reference_in_the_labels_units(wages):
    fit = smf.ols("wage ~ C(region, Treatment('West'))", wages).fit()
    config = {"labels": {"wage": "Pay (USD)", "region": "Area"}, "data": {"reference": {"region": "West"}}}
    said = findings(wages, "wage ~ region", **config)
    pattern = r"Area\. Compared with West, South is associated with a decrease of (\S+) USD in Pay"
    assert numbers(pattern, said) == pytest.approx([-fit.params.iloc[2]], abs=0.06)


def test_a_square_reads_through_its_marginal_effect_and_turning_point(wages):
    _, linear, square = smf.ols("wage ~ exper + I(exper**2)", wages).fit().params
    said = findings(wages, "wage ~ exper + I(exper^2)")
    average = numbers(r"On average over the rows, each additional unit .*? of (\S+) in wage", said)
    assert average == pytest.approx([linear + 2 * square * wages.exper.mean()], abs=6e-4)
    assert numbers(r"changes direction near (\S+)\.", said) == pytest.approx([-linear / (2 * square)], abs=0.06)


def test_only_a_curve_is_said_to_change_its_slope(wages):
    said = "The slope is not the same"
    assert [said in findings(wages, f"wage ~ {term}") for term in ("sqrt(educ)", "scale(educ)", "I(educ/10)")] == [
        True,
        False,
        False,
    ]


def test_an_interaction_says_what_the_effect_depends_on(wages):
    assert "The model lets this vary with region." in findings(wages, "wage ~ educ * region")


def test_uneven_variance_says_what_robust_errors_change_and_gives_the_yaml():
    data = {"y": [3, 3, 4, 4, 5, 5, 4, 4, 3, 4, 4, 3, 5, 14], "x": [1, 2, 3, 4, 5, 6, 3, 2, 5, 6, 1, 4, 2, 12]}
    frame = pd.DataFrame(data)
    assert (
        smf.ols("y ~ x", frame).fit().pvalues.x
        < 0.05
        < smf.ols("y ~ x", frame).fit(cov_type="HC3", use_t=True).pvalues.x
    )
    said = findings(data, "y ~ x")
    assert "With robust standard errors, the association with x is no longer clear. " in said
    assert "se: HC3" in said
    assert "One row matters" in said
    assert "Without row 14, the most influential, the association with x is no longer clear." in said
    assert "already allow for this" in findings(data, {"M": {"formula": "y ~ x", "se": "HC3"}})


def test_serial_correlation_enters_only_where_the_rows_are_a_series():
    random = np.random.default_rng(1)
    data = {"t": np.arange(100), "x": random.normal(size=100), "y": random.normal(size=100).cumsum()}
    assert "Independent errors" not in findings(data, "y ~ x", diagnostics={"tests": "all"})
    assert "se: {newey_west: 4}" in findings(data, "y ~ x", data={"time": "t"})


def test_a_tiny_departure_in_many_rows_is_called_tiny():
    random = np.random.default_rng(2)
    x = random.normal(size=200_000)
    made = document({"x": x, "y": x + random.normal(size=len(x)) * (1 + 0.02 * x)}, "y ~ x")
    assert "Constant variance ◆ Tiny departure" in prose(made, "summary")
    assert "se: HC3" not in prose(made, "summary")


def test_collinearity_passes_over_what_a_square_creates(wages):
    assert "Collinearity ✓ Not severe" in findings(wages, "wage ~ educ + exper + I(exper^2)")
    assert "Collinearity ▲ Severe" in findings(wages.assign(age=wages.exper + wages.educ / 9), "wage ~ age + exper")
    doubled = findings(wages.assign(twice=2 * wages.educ), "wage ~ educ + exper + twice")
    assert "Collinearity ▲ Severe Perfect collinearity leaves out twice." in doubled


def test_models_on_different_rows_are_not_ranked(wages):
    models = {"A": "wage ~ educ", "B": "wage ~ educ + exper"}
    assert "clearly better than “A”" in findings(wages, models)
    wages.loc[:9, "exper"] = np.nan
    made = document(wages, models)
    assert "better than" not in prose(made)
    assert "cannot be compared" in prose(made, "models")
    assert "Of 300 rows, 10 were dropped: exper is missing in 10." in prose(made, "summary")


AWKWARD = {
    "intercept only": ({"y": [2, 4, 5, 4, 5, 7]}, "y ~ 1", "The mean of y is 4.500 (95% CI 2.776 to 6.224)."),
    "exact": (
        {"y": [5, 7, 9, 11], "x": [1, 2, 3, 4]},
        "y ~ x",
        "an increase of 2.00 in y. The model accounts for 100%",
    ),
    "saturated": ({"y": [5, 8], "x": [1, 2]}, "y ~ x", "as many coefficients as rows"),
    "constant": ({"y": [3, 3, 3, 3], "x": [1, 2, 3, 5]}, "y ~ x", "fits every row exactly"),
    "nothing clear": ({"y": [10, 11, 10, 11, 10, 11], "x": range(6)}, "y ~ x", "which the data cannot tell from zero"),
    "no intercept": ({"y": [2, 4, 5, 4, 5, 7], "x": range(6)}, "y ~ 0 + x", "about zero, which cannot be compared"),
    "three rows": ({"y": [2, 4, 5], "x": [1, 2, 4]}, "y ~ x", "The test could not run"),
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
