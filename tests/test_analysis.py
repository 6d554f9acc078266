"""The numbers that the two R tutorials print, and what each section asks the analysis for.

The data and numbers are from "Regresion por matrices" by Juan José Echeverry, and "Regressão Linear: Matrizes" by
Camila Bezerra.
"""

import json
import subprocess
import sys
from typing import get_args

import numpy as np
import pytest
from stats.cases import EVERYTHING, field, report, simulated

from reportgen.config.model import Method
from reportgen.config.spec import Section
from reportgen.errors import ReportError

ALL = {"sections": list(get_args(Section)), "diagnostics": EVERYTHING}


def assert_prints(values, printed):
    """Each value rounds to the printed one, at as many decimals as that has."""
    texts = printed.split()
    decimals = (len(text.partition(".")[2]) for text in texts)
    assert [f"{value:.{places}f}" for value, places in zip(np.ravel(values), decimals, strict=True)] == texts


def fields(value, names):
    return [getattr(value, name) for name in names.split()]


@pytest.fixture(scope="module")
def spanish():
    data = {
        "y": [10, 50, 90, 70, 85, 60, 40, 110, 35, 15],
        "x0": [1] * 10,
        "x1": [5, 25, 45, 35, 42, 33, 20, 55, 17, 8],
        "x2": [15, 35, 9, 7, 6, 6, 4, 10, 3, 2],
    }
    models = {"Simple": "y ~ x1", "Multiple": {"formula": "y ~ x1 + x2", "select": ["both_aic", "both_p"]}}
    return report(data, models, variables="all", **ALL)


@pytest.fixture(scope="module")
def portuguese():
    data = {
        "y": [4.7, 54.3, 53.1, 23.2, 48.6, 46.9, 41.6, 1.2],
        "X1": [1.373, 3.628, -1.184, 1.710, 2.835, 6.524, -0.352, 0.328],
        "X2": [0, 1, 0, 1, 0, 1, 0, 0],
        "X3": [1, 0, 1, 0, 1, 0, 1, 1],
    }
    return report(data, {"Base": "y ~ X1 + X2", "Collinear": "y ~ X1 + X2 + X3"}, **ALL).models


def test_the_spanish_tutorials_matrices(spanish):
    found = spanish.models["Multiple"].matrices
    assert found.xtx.tolist() == [[10, 285, 97], [285, 10531, 2747], [97, 2747, 1781]]
    assert found.xty.tolist() == [565, 20915, 5465]
    upper = np.triu_indices(3)
    assert_prints(
        found.xtx_inverse[upper], "0.55409237 -0.0119187894 -0.0117945230 0.0004152590 0.0000086502 0.0011905147"
    )
    assert_prints(
        found.covariance[upper], "2.85281707 -0.06136544648 -0.06072564516 0.00213801546 0.00004453669 0.00612952058"
    )
    assert_prints(found.coefficients, "-0.67635865 1.99830001 0.02317611")
    assert_prints(found.fitted[:5], "9.662783 50.092306 89.455727 69.426375 83.391299")
    assert_prints(found.fitted[5:], "65.406598 39.382346 109.461903 33.364270 15.356394")
    assert_prints(found.residuals[:5], "0.33721693 -0.09230554 0.54427306 0.57362541 1.60870143")
    assert_prints(found.residuals[5:], "-5.40659845 0.61765394 0.53809682 1.63573009 -0.35639368")
    assert_prints(fields(found, "mean tss ess"), "56.5 9652.5 9616.46")
    assert found.solver_difference < 1e-12


def test_the_spanish_tutorials_descriptives_and_correlations(spanish):
    names = "min q1 median q3 max range sum mean se_mean ci_half_width variance sd cv"
    printed = {
        "y": "10 36.25 55 81.25 110 100 565 56.5 10.3561576 23.4272561 1072.5 32.7490458 0.5796291",
        "x0": "1 1 1 1 1 0 10 1 0 0 0 0 0",
        "x1": "5 17.75 29 40.25 55 50 285 28.5 5.1731143 11.7023975 267.6111111 16.3588236 0.5739938",
        "x2": "2 4.5 6.5 9.75 35 33 97 9.7 3.0552323 6.9114156 93.3444444 9.6614929 0.9960302",
    }
    for column, values in printed.items():
        assert_prints(fields(spanish.descriptives[column], names), values)
    r = spanish.correlation
    assert_prints([r["y"]["x1"], r["y"]["x2"], r["x1"]["x2"], r["y"]["x0"]], "0.99810794 -0.00544310 -0.01230267 nan")
    assert spanish.constant == ("x0",)


def test_the_spanish_tutorials_two_summaries(spanish):
    simple, multiple = spanish.models.values()
    assert_prints(field(multiple.coefficients, "std_error"), "1.68902844 0.04623868 0.07829125")
    assert_prints(field(multiple.coefficients, "statistic"), "-0.400 43.217 0.296")
    assert_prints(field(multiple.coefficients, "p_value"), "0.701 0.000000000927 0.776")
    assert_prints(multiple.fit.residual_quartiles, "-5.4066 0.0151 0.5412 0.6066 1.6357")
    names = "sigma r_squared adj_r_squared f_statistic f_p_value"
    assert_prints(fields(multiple.fit, names), "2.269 0.9962662 0.9952 933.885 0.000000003181")
    assert_prints(fields(multiple.fit, "rss aic bic log_likelihood rmse"), "36.04042 49.2 50.4 -20.600 1.90")
    assert_prints(fields(simple.coefficients["x1"], "estimate std_error statistic"), "1.99813 0.04352 45.914")
    assert_prints(fields(simple.coefficients["(Intercept)"], "estimate std_error p_value"), "-0.44675 1.41225 0.76")
    assert_prints(simple.fit.residual_quartiles, "-5.4916 0.4631 0.5028 0.5448 1.5252")
    assert_prints(fields(simple.fit, names), "2.136 0.9962 0.9957 2108.104 0.00000000005594")


def test_the_spanish_tutorials_diagnostics(spanish):
    tests, found = fields(spanish.models["Multiple"], "tests collinearity")
    printed = {
        "breusch_pagan": "0.3144014 0.5749918",
        "shapiro_wilk": "0.6576 0.0003",
        "anderson_darling": "1.4495 0.0004",
    }
    for name, values in printed.items():
        assert_prints(fields(tests[name], "statistic p_value"), values)
    assert_prints([found.vif["x1"], found.tolerance["x2"]], "1.000151 0.9998486")
    assert_prints([found.eigenvalues, found.condition_indices], "2.4975532 0.3923799 0.1100669 1.0 2.522923 4.763530")
    assert_prints(found.variance_proportions[:2], "0.02645886 0.03122997 0.05528154 0.02563905 0.15600789 0.81320758")
    assert_prints(found.variance_proportions[2], "0.94790209 0.81276214 0.13151088")


def test_the_spanish_tutorials_two_wrong_p_values_are_nortests_instead(spanish):
    tests = spanish.models["Multiple"].tests
    assert_prints(fields(tests["kolmogorov_smirnov"], "statistic p_value"), "0.3293 0.0029")
    assert_prints(fields(tests["cramer_von_mises"], "statistic p_value"), "0.2631 0.00063")


def test_the_spanish_tutorials_selection(spanish):
    for found in spanish.models["Multiple"].selection.values():
        _, step = found.steps
        assert (found.terms, step.action) == (("x1",), "add")
        assert_prints(fields(step, "aic rss ess r_squared adj_r_squared"), "47.3237 36.492 9616.008 0.99622 0.99575")
        # olsrr rounds Cp to three decimals.
        assert_prints(fields(step, "cp sigma"), "1.088 2.1358")


def test_the_portuguese_tutorials_estimates_and_residuals(portuguese):
    found = portuguese["Base"].matrices
    assert_prints(found.coefficients, "29.048521 1.319131 7.202301")
    assert_prints(found.residuals, "-26.159688 13.263370 25.613330 -15.306536 15.811742 2.043166 13.015813 -28.281196")
    assert_prints(found.fitted + found.residuals, "4.7 54.3 53.1 23.2 48.6 46.9 41.6 1.2")


def test_the_portuguese_tutorials_dummy_trap(portuguese):
    found = portuguese["Collinear"]
    assert_prints(field(found.coefficients, "estimate"), "29.049 1.319 7.202 nan")
    assert found.aliased == {"X3": {"(Intercept)": 1, "X2": -1}}
    assert np.linalg.matrix_rank(found.matrices.singular_xtx) == 3


@pytest.mark.parametrize(
    ("section", "held"),
    [
        ("models", set()),
        ("summary", {"drivers", "assumptions", "collinearity"}),
        ("descriptives", {"descriptives", "categories"}),
        ("correlation", {"correlation"}),
        ("scatter", {"scatter"}),
        ("walkthrough", {"matrices"}),
        ("diagnostics", {"tests", "collinearity", "influence", "plots"}),
        ("selection", {"selection"}),
        ("predictions", {"predictions", "effects", "plots"}),
    ],
)
@pytest.mark.parametrize("figures", [False, True])
def test_results_hold_only_what_the_sections_hold(section, held, figures):
    settings = {"formula": "y ~ x + g", "select": ["both_p"], "effects": True, "predict": [{"x": 1, "g": "a"}]}
    results = report(simulated(0), {"M": settings}, figures, sections=[section])
    optional = "drivers assumptions descriptives categories correlation scatter matrices tests collinearity"
    names = [*optional.split(), "influence", "plots", "selection", "predictions", "effects"]
    values = vars(results) | vars(results.models["M"])
    assert {name for name in names if values[name]} == (held if figures else held - {"plots", "scatter"})


def test_only_the_last_model_is_diagnosed_and_samples_are_told_apart():
    models = report(simulated(0), {"A": "y ~ x", "B": "log(u) ~ x", "C": "Y ~ z"}).models
    assert [tests is not None for tests in field(models, "tests")] == [False, False, True]
    assert field(models, "sample") == [0, 1, 0]


def test_a_long_walkthrough_holds_the_first_and_last_ten_rows():
    found = report(simulated(0, 5001), {"M": "y ~ x"}, sections=["walkthrough"]).models["M"].matrices
    assert (found.rows[9:11], found.x.shape, found.xtx[0, 0]) == ((9, 4991), (20, 2), 5001)


def test_the_same_input_gives_the_same_bytes():
    first, second = (report(simulated(1, 9000), {"M": "y ~ x * g"}, **ALL).to_json() for _ in range(2))
    assert first == second


@pytest.mark.parametrize("seed", range(60))
def test_awkward_data_gives_strict_json_or_a_located_error(seed):
    random = np.random.default_rng(seed)
    rows = int(random.choice([2, 3, 5, 9, 30]))
    data = simulated(seed, rows)
    awkward = [np.full(rows, 0.1), np.arange(rows) == 1, 1.7e9 + np.arange(rows), 2 * data["x"], 1e30 * data["z"]]
    data[random.choice(["y", "x", "z"])] = awkward[random.integers(len(awkward))]
    terms = random.choice(["x", "z", "h", "x:h", "I(x^2)", "log(u)", "I(z > 0)", "x * z"], random.integers(1, 3))
    settings = {
        "formula": f"y ~ {random.choice([0, 1, 1])} + {' + '.join(terms)}",
        "se": ["classical", "HC3", {"cluster": "g"}, {"newey_west": 1}][seed % 4],
        "weights": "w" if seed % 3 else None,
        "effects": True,
        "select": list(get_args(Method)),
    }
    try:
        results = report(data, {"A": "y ~ 1", "B": settings}, figures=True, **ALL)
    except ReportError as error:
        assert str(error).startswith("config.models.B")
    else:
        assert json.loads(results.to_json())["models"]["B"]["fit"]["n"] == rows


def test_the_analysis_imports_no_heavy_library():
    code = "import sys, reportgen.analysis; print(*{'pandas', 'scipy.stats', 'matplotlib'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"
