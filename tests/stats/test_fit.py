import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stats.cases import DATA, R, diagnosed, field, model, simulated

ONLY_MODELS = {"sections": ["models"]}


def powers(degree):
    return "y ~ x + " + " + ".join(f"I(x^{power})" for power in range(2, degree + 1))


def exact_solution(columns, y, weights):
    """The normal equations in rational arithmetic."""
    vectors = [[Fraction(value) for value in vector] for vector in (*columns, y)]
    weights = [Fraction(weight) for weight in weights]
    rows = [[sum(map(math.prod, zip(a, b, weights, strict=True))) for b in vectors] for a in vectors[:-1]]
    for at in range(len(rows)):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[value - row[at] * unit for value, unit in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [float(row[-1]) for row in rows]


@pytest.mark.parametrize("weighted", [False, True])
def test_an_ill_conditioned_fit_with_large_residuals_equals_the_rational_solution(weighted):
    x = np.arange(21.0)
    y = sum(x**power for power in range(6)) + np.round(1e7 * np.sin(x * x))
    w = 1 + weighted * (x % 3) / 7
    found = model({"y": y, "x": x, "w": w}, powers(5), ONLY_MODELS, weights="w" if weighted else None)
    expected = exact_solution([x**power for power in range(6)], y, w)
    np.testing.assert_allclose(field(found.coefficients, "estimate"), expected, rtol=1e-13)


def test_a_polynomial_as_ill_conditioned_as_filip_keeps_all_eleven_terms():
    x = np.linspace(-8.8, -3.1, 82)
    y = 0.85 + 0.05 * np.tanh(2 * (x + 6)) + 0.003 * np.sin(40 * x)
    found = model({"y": y, "x": x}, "y ~ poly(x, 10, raw = TRUE)", ONLY_MODELS)
    expected = exact_solution([x**power for power in range(11)], y, np.ones(82))
    np.testing.assert_allclose(field(found.coefficients, "estimate"), expected, rtol=1e-9)


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.integers(-40, 40), st.sampled_from([0, 2000, 1.7e9, 1.7e12]))
def test_rank_and_t_do_not_depend_on_units_or_offset(exponent, offset):
    data = simulated(1) | {"x": np.arange(80.0)}
    moved = data | {"x": (data["x"] + offset) * 2.0 ** (3 * exponent)}
    before, after = (model(one, "y ~ x + z + I(x - x)", ONLY_MODELS) for one in (data, moved))
    assert list(after.aliased) == ["I(x - x)"]
    assert after.coefficients["x"].statistic == pytest.approx(before.coefficients["x"].statistic, rel=1e-11)


@pytest.mark.parametrize(
    ("make", "dependency"),
    [
        (lambda x, z: 1 - z, {"(Intercept)": 1, "z": -1}),
        (lambda x, z: 0.3 * x + 2.5 * z, {"x": 0.3, "z": 2.5}),
        (lambda x, z: x / 3, {"x": pytest.approx(1 / 3)}),
        (lambda x, z: x + 1.7e9, {"(Intercept)": 1.7e9, "x": 1}),
        (lambda x, z: 0 * x + 0.1, {"(Intercept)": 0.1}),
        (lambda x, z: 0 * x, {}),
    ],
)
def test_the_later_dependent_column_is_aliased_and_its_dependency_stated_cleanly(make, dependency):
    data = simulated(2)
    found = model(data | {"v": make(data["x"], data["z"])}, "y ~ x + z + v + u")
    assert found.aliased == {"v": dependency}
    assert all(map(math.isnan, vars(found.coefficients["v"]).values()))
    assert found.coefficients["u"].std_error == pytest.approx(model(data, "y ~ x + z + u").coefficients["u"].std_error)


def test_a_difference_of_timestamps_is_aliased_despite_their_rounding():
    data = simulated(3)
    times = {"start": 1.7e9 + 1e4 * data["x"], "end": 1.7e9 + 1e4 * data["x"] + data["u"]}
    assert model(data | times, "y ~ start + end + u").aliased == {"u": {"start": -1, "end": 1}}


def test_an_exact_fit_has_no_statistic_made_of_rounding():
    x = np.arange(12) / 10
    found = diagnosed({"y": 0.3 + 0.7 * x, "x": x, "z": np.sin(x)}, "y ~ x + z", select=["both_p", "best_subset"])
    assert (found.fit.exact, found.fit.rss, found.fit.r_squared) == (True, 0, 1)
    assert found.coefficients["z"].estimate == 0
    assert np.isnan([*field(found.coefficients, "p_value"), found.fit.f_statistic, found.fit.aic]).all()
    assert set(field(found.tests, "skipped")) == {"exact_fit"}
    assert field(found.selection, "terms") == [("x",), ("x",)]
    assert set(found.plots) == {"observed_fitted", "added_variable"}


def test_small_real_residuals_beside_a_large_offset_are_not_an_exact_fit():
    data = simulated(4)
    found = model({"y": 1.7e9 + 1e6 * data["x"] + 1e-3 * data["z"], "x": data["x"]}, "y ~ x")
    assert found.fit.sigma == pytest.approx(1e-3 * model(data, "z ~ x").fit.sigma, rel=1e-3)


def test_a_saturated_model_has_estimates_and_no_errors():
    found = diagnosed({"y": [1, 5], "x": [0, 2]}, "y ~ x")
    assert field(found.coefficients, "estimate") == pytest.approx([1, 2])
    assert (found.fit.df_residual, found.fit.exact) == (0, True)
    assert np.isnan([*field(found.coefficients, "std_error"), found.fit.sigma, found.fit.adj_r_squared]).all()


def test_a_constant_response_has_no_r_squared():
    assert math.isnan(diagnosed({"y": [0.1] * 9, "x": range(9)}, "y ~ x").fit.r_squared)


def test_r_squared_is_uncentred_without_intercept():
    # NIST's NoInt2.
    found = model({"y": [3, 4, 4], "x": [4, 5, 6]}, "y ~ 0 + x").fit
    assert not found.centred
    assert (found.r_squared, found.sigma) == pytest.approx((0.993348115299335, 0.369274472937998), rel=1e-13)


def test_the_weighted_likelihood_and_criteria_are_rs():
    found = model(DATA, "y ~ poly(x, 2) + scale(u) + g", weights="w").fit
    assert [found.log_likelihood, found.aic, found.bic] == pytest.approx(R["criteria"], rel=1e-11)
