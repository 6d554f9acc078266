"""Two-stage least squares and its tests, against AER and fixest."""

import numpy as np
import pytest
from stats.panel_cases import DATA, ERRORS, WEIGHTS, R, assert_table, fit, values

from reportgen.errors import ConfigError, DataError

FORMULAS = {
    "y ~ x + p | x + z1 + z2": "y ~ x | p ~ z1 + z2",
    "y ~ x + p + q | x + z1 + z2 + z3": "y ~ x | p + q ~ z1 + z2 + z3",
}


@pytest.mark.parametrize("se", ["classical", "HC1"])
@pytest.mark.parametrize("theirs", FORMULAS)
def test_the_estimates_and_tests_equal_ivreg(theirs, se):
    model, expected = fit(FORMULAS[theirs], se=se), R["instruments"][theirs][se]
    assert_table(model, expected)
    assert model["fit"]["r_squared"] == pytest.approx(expected["r_squared"])
    *first_stages, endogeneity, sargan = expected["tests"].values()
    found = model["instruments"]
    assert [stage["statistic"] for stage in found["first_stage"].values()] == pytest.approx(first_stages)
    assert found["endogeneity"]["statistic"] == pytest.approx(endogeneity)
    if se == "classical":
        assert found["overidentification"]["statistic"] == pytest.approx(sargan)


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("kind", ERRORS)
def test_with_absorbed_effects_they_equal_fixest(kind, weights):
    model = fit("y ~ x | id | p ~ z1 + z2", se=ERRORS[kind], weights=WEIGHTS[weights])
    expected, found = R["within_instruments"][weights][kind], model["instruments"]
    assert_table(model, expected, lambda name: name.removeprefix("fit_"))
    assert found["first_stage"]["p"]["statistic"] == pytest.approx(expected["first_stage"])
    for test in ("endogeneity", "anderson_rubin"):
        assert found[test]["statistic"] == pytest.approx(expected[test])


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("kind", ["HC1", "unit"])
def test_hansen_j_equals_two_step_gmm(kind, weights):
    model = fit("y ~ x | p ~ z1 + z2", se=ERRORS[kind], weights=WEIGHTS[weights])
    assert model["instruments"]["overidentification"]["statistic"] == pytest.approx(R["hansen"][weights][kind])


def test_the_first_stage_and_least_squares_equal_their_own_models():
    found = fit("y ~ x | id | p ~ z1 + z2")["instruments"]
    for table, formula in (
        (found["least_squares"], "y ~ x + p | id"),
        (found["first_stage"]["p"]["coefficients"], "p ~ x + z1 + z2 | id"),
    ):
        own = fit(formula)["coefficients"]
        assert list(table) == list(own)
        assert all(table[term] == pytest.approx(own[term]) for term in own)


def p_value_at(value, instruments, data, se):
    shifted = fit(f"y ~ x | p ~ {instruments}", data.assign(y=data.y - value * data.p), se=se)
    return shifted["instruments"]["anderson_rubin"]["p_value"]


@pytest.mark.parametrize("kind", ["classical", "HC1", "unit", "two_way", "driscoll_kraay"])
@pytest.mark.parametrize("instruments", ["z1", "z1 + z2"])
def test_the_anderson_rubin_set_ends_where_its_test_starts_to_reject(instruments, kind):
    found = fit(f"y ~ x | p ~ {instruments}", se=ERRORS[kind])["instruments"]["anderson_rubin"]
    assert found["intervals"] == [[found["conf_low"], found["conf_high"]]]
    for end in found["intervals"][0]:
        assert p_value_at(end, instruments, DATA, ERRORS[kind]) == pytest.approx(0.05)


def test_an_irrelevant_instrument_gives_an_unbounded_set():
    data = DATA.assign(y=DATA.y + 3 * DATA.z3)
    found = fit("y ~ x | p ~ z3", data, se="HC1")["instruments"]["anderson_rubin"]
    (low, below), (above, high) = found["intervals"]
    assert low is high is found["conf_low"] is found["conf_high"] is None
    assert p_value_at((below + above) / 2, "z3", data, "HC1") < 0.05
    assert p_value_at(above, "z3", data, "HC1") == pytest.approx(0.05)


def test_instruments_that_contradict_each_other_give_an_empty_set():
    found = fit("y ~ x | p ~ z1 + z2", DATA.assign(y=DATA.y + 9 * DATA.z2))["instruments"]
    assert found["anderson_rubin"]["intervals"] == []
    assert found["overidentification"]["p_value"] < 0.01


def test_units_and_offsets_change_no_test():
    data = DATA.assign(p=1e8 + 1e3 * DATA.p, y=DATA.y / 1e9, z1=DATA.z1 * 1e7)
    plain, scaled = (fit("y ~ x | p ~ z1 + z2", rows) for rows in (DATA, data))
    assert values(scaled, "statistic", ["p"]) == pytest.approx(values(plain, "statistic", ["p"]))
    plain, scaled = plain["instruments"], scaled["instruments"]
    for test in ("endogeneity", "overidentification", "anderson_rubin"):
        assert scaled[test]["statistic"] == pytest.approx(plain[test]["statistic"])
    assert scaled["anderson_rubin"]["conf_low"] * 1e12 == pytest.approx(plain["anderson_rubin"]["conf_low"])


def test_an_instrument_that_moves_in_one_cluster_has_no_clustered_test():
    model = fit("y ~ x | id + year | p ~ z", DATA.assign(z=DATA.z1.where(DATA.id == 4, 0)))
    found = model["instruments"]
    assert model["coefficients"]["p"]["std_error"] is None
    assert found["first_stage"]["p"]["statistic"] is found["anderson_rubin"]["statistic"] is None


def test_exact_stages_give_no_error():
    exact_first = fit("y ~ x | p ~ z1 + z2", DATA.assign(p=DATA.z1 + DATA.z2))
    assert values(exact_first, "estimate") == pytest.approx(values(fit("y ~ x + I(z1 + z2)"), "estimate"))
    assert exact_first["instruments"]["endogeneity"]["statistic"] is None
    exact_second = fit("y ~ x | p ~ z1 + z2", DATA.assign(y=DATA.x + 2 * DATA.p))
    assert exact_second["fit"]["exact"]
    assert exact_second["instruments"]["overidentification"]["statistic"] is None
    assert "anderson_rubin" not in exact_second["instruments"]


@pytest.mark.parametrize("size", [10, 20, 30, 50])
def test_an_exact_first_stage_beside_absorbed_effects_is_not_tested_on_rounding_errors(size):
    """By construction p is its instrument plus effects, so nothing is left of it to be endogenous."""
    rng = np.random.default_rng(0)
    data = DATA.assign(id=rng.integers(40, size=len(DATA)), shop=rng.integers(30, size=len(DATA)))
    data["p"] = data.z1 + size * (np.sin(data.id) + np.cos(data.shop))
    found = fit("y ~ x | id + shop | p ~ z1", data, panel=False)["instruments"]
    assert found["first_stage"]["p"]["statistic"] is found["endogeneity"]["statistic"] is None


def test_a_prediction_needs_no_instrument():
    model = fit("y ~ x | p ~ z1", predict=[{"x": 1, "p": 2}])
    assert model["predictions"][0]["estimate"] == pytest.approx(values(model, "estimate") @ [1, 1, 2])


def test_a_factor_gives_an_instrument_for_each_level_but_one():
    assert fit("y ~ x | p + q ~ region", se="HC1")["instruments"]["overidentification"]["df"] == 5


def test_an_aliased_predictor_is_null_as_in_least_squares():
    model = fit("y ~ x + I(2 * x) | p ~ z1")
    assert np.isnan(values(model, "estimate")).tolist() == [False, False, True, False]


@pytest.mark.parametrize(
    ("formula", "settings", "error", "message"),
    [
        ("y ~ x | p + q ~ z1", {}, DataError, "2 endogenous terms need at least 2 instruments"),
        ("y ~ x | p ~ z1 + I(z1 - x)", {}, DataError, r'instrument "I\(z1 - x\)" adds nothing'),
        ("y ~ x | year | p ~ I(year^2)", {}, DataError, "instrument .* adds nothing"),
        ("y ~ x | p + I(p + x) ~ z1 + z2", {}, DataError, r'do not move "I\(p \+ x\)"'),
        ("y ~ x | year | I(year^2) ~ z1", {}, DataError, "do not move"),
        ("y ~ x | p ~ z1", {"se": "HC3"}, ConfigError, "HC3"),
        ("y ~ x | p ~ z1", {"se": {"cluster": "id", "bootstrap": 999}}, ConfigError, "bootstrap"),
        ("y ~ x | p ~ z1", {"family": "poisson"}, ConfigError, "instruments"),
    ],
)
def test_what_cannot_be_estimated_is_refused(formula, settings, error, message):
    with pytest.raises(error, match=message):
        fit(formula, **settings)
