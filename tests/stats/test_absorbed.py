"""Absorbed effects, against R's `lm` with dummies and against fixest."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from stats.panel_cases import DATA, GROUPED, WEIGHTS, R, assert_table, fit, results, values

from reportgen import build
from reportgen.errors import ConfigError, DataError


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("sets", R["dummies"])
def test_absorbed_effects_equal_the_dummies(sets, weights):
    expected, formula = R["dummies"][sets][weights], f"y ~ x + p | {sets}"
    models = {kind: {"formula": formula, "weights": WEIGHTS[weights], "se": kind} for kind in expected["errors"]}
    found = results(models)["models"]
    for kind, errors in expected["errors"].items():
        # Where a row has leverage 1, sandwich divides by zero.
        if None not in errors:
            assert values(found[kind], "std_error") == pytest.approx(errors, rel=1e-8), kind
    model = found["classical"]
    assert values(model, "estimate") == pytest.approx(expected["estimate"], rel=1e-9)
    assert model["within_shares"]["x"] == pytest.approx(expected["share"])
    names = {"df_residual": "df", "within_r_squared": "within", "r_squared": "r.squared", "aic": "aic"}
    for ours, theirs in (names | {"adj_r_squared": "adj.r.squared", "sigma": "sigma"}).items():
        assert model["fit"][ours] == pytest.approx(expected[theirs], rel=1e-9), ours


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("formula", R["absorbed"])
def test_grouped_errors_equal_fixest(formula, weights):
    models = {kind: {"formula": formula, "weights": WEIGHTS[weights], "se": se} for kind, se in GROUPED.items()}
    for kind, model in results(models)["models"].items():
        assert_table(model, R["absorbed"][formula][weights][kind])


def test_the_order_of_the_rows_changes_nothing():
    shuffled = DATA.sample(frac=1, random_state=0)
    first, second = (
        fit("y ~ x + p | id + shop", data, panel=False, se={"cluster": "id", "bootstrap": 999})
        for data in (DATA, shuffled)
    )
    for field in ("estimate", "std_error", "p_value", "conf_low"):
        assert values(first, field) == pytest.approx(values(second, field), rel=1e-8)


def test_lone_rows_are_dropped_repeatedly_and_counted():
    extra = pd.DataFrame({"id": [50, 50, 51], "year": [2001, 1990, 2001], "x": [1, 2, 3], "y": [9, 1, 5]})
    model, clean = fit("y ~ x | id + year", pd.concat([DATA, extra])), fit("y ~ x | id + year")
    assert (model["dropped"]["rows"], model["dropped"]["lone"]) == (3, 3)
    assert model["absorbed"] == {"id": {"levels": 24}, "year": {"levels": 8}}
    assert values(model, "std_error") == pytest.approx(values(clean, "std_error"))


def test_a_level_that_only_lone_rows_have_gets_no_coefficient():
    data = DATA.assign(kind=np.where(DATA.shop > 4, "big", "small"))
    extra = pd.DataFrame({"id": [50], "year": [2001], "x": [1], "y": [9], "kind": ["a rare one"]})
    assert list(fit("y ~ x + kind | id", pd.concat([data, extra]))["coefficients"]) == ["x", "kind[small]"]


def test_a_row_without_its_level_is_incomplete():
    model = fit("y ~ x | shop", DATA.assign(shop=DATA.shop.where(DATA.index > 1)))
    assert model["dropped"]["missing"] == {"shop": 2}


def test_an_absorbed_term_is_null_and_names_its_set():
    data = DATA.assign(size=1e9 + DATA.id**2 / 7, age=DATA.year / 3 - DATA.id / 7, twice=2 * DATA.x + DATA.id / 3)
    model = fit("y ~ size + x + year + age + twice | id + year", data)
    assert model["absorbed_terms"] == {"size": ["id"], "year": ["year"], "age": ["id", "year"]}
    assert np.isnan(values(model, "estimate")).tolist() == [True, False, True, True, True]
    assert values(model, "std_error", ["x"]) == pytest.approx(values(fit("y ~ x | id + year"), "std_error"))


def test_a_large_offset_costs_no_digits():
    data = DATA.assign(shop=DATA.shop + 1e12)
    assert values(fit("y ~ shop | id + year", data), "estimate") == pytest.approx(
        values(fit("y ~ shop | id + year"), "estimate"), rel=1e-10
    )


@pytest.mark.parametrize("weights", WEIGHTS.values())
def test_the_policy_of_one_unit_has_no_clustered_error(weights):
    after = DATA.year > 2004
    data = DATA.assign(one=1.0 * (after & (DATA.id == 3)), two=1.0 * (after & DATA.id.isin([5, 9])))
    model = fit("y ~ x + one + two | id + year", data, weights=weights)
    assert np.isnan(values(model, "std_error")).tolist() == [False, True, False]


def test_a_dummy_for_one_row_has_no_robust_error():
    model = fit("y ~ x + row | id + year", DATA.assign(row=1.0 * (DATA.index == 7)), se="HC1")
    assert np.isnan(values(model, "std_error")).tolist() == [False, True]


def test_hypotheses_and_effects_equal_those_with_dummies():
    settings = {"se": "HC1", "effects": True, "hypotheses": [["x = 1", "x:p = 0"]]}
    absorbed, dummies = fit("y ~ x * p | id", **settings), fit("y ~ x * p + factor(id)", **settings)
    assert absorbed["hypotheses"][0]["statistic"] == pytest.approx(dummies["hypotheses"][0]["statistic"])
    assert absorbed["anova"]["x"]["statistic"] == pytest.approx(dummies["anova"]["x"]["statistic"])
    for field in ("estimate", "std_error"):
        assert absorbed["effects"]["x"][field] == pytest.approx(dummies["effects"]["x"][field])


COUNTS = DATA.assign(y=np.round(np.exp(DATA.y / 6)))


@pytest.mark.parametrize("family", ["linear", "poisson"])
@pytest.mark.parametrize("se", ["classical", "HC1", "HC3", {"cluster": "shop"}, {"cluster": "id"}, {"newey_west": 1}])
@pytest.mark.parametrize("sets", [["id"], ["id", "year"], ["year", "id", "kind"]])
def test_predictions_equal_those_with_dummies(sets, se, family):
    data = COUNTS.assign(kind=np.where(DATA.z1 > 0, "a", "b"), size=DATA.id**2)
    levels = {"id": 5, "year": 2003, "kind": "b"}
    row = {"x": 1, "p": -2, "size": 25, "w": 2} | {name: levels[name] for name in sets}
    settings = {"se": se, "family": family, "weights": "w", "predict": [row, row | {"size": 1}]}
    found = fit(f"y ~ x + p + size | {' + '.join(sets)}", data, **settings)["predictions"]
    dummies = " + ".join(f"factor({name})" for name in sets)
    expected = fit(f"y ~ x + p + {dummies} + size", data, **settings)["predictions"]
    assert found[0]["estimate"] > 0
    assert found[1]["estimate"] is None
    for field in ("estimate", "conf_low", "pred_high"):
        assert found[0][field] == pytest.approx(expected[0][field])


def test_levels_that_nothing_connects_have_no_prediction():
    rows = [{"x": 1, "id": 1, "year": 2002, "region": region} for region in "ab"]
    found = fit("y ~ x | id + region^year", predict=rows, se="HC1")["predictions"]
    assert [row["estimate"] is None for row in found] == [False, True]


@pytest.mark.parametrize("se", ["classical", "HC1", "HC3", {"cluster": "shop"}])
def test_poisson_equals_the_dummies_without_the_levels_that_are_all_zero(se):
    data = COUNTS.assign(y=COUNTS.y.where(DATA.id > 1, 0))
    settings = {"family": "poisson", "se": se, "weights": "w", "effects": True}
    absorbed = fit("y ~ x + p | id + year", data, **settings)
    dummies = fit("y ~ x + p + factor(id) + factor(year)", data[data.groupby("id").y.transform("any")], **settings)
    assert absorbed["dropped"]["all_zero"] == len(data) - dummies["fit"]["n"] > 0
    assert absorbed["fit"]["aic"] == pytest.approx(dummies["fit"]["aic"])
    for field in ("estimate", "std_error"):
        assert values(absorbed, field) == pytest.approx(values(dummies, field, ["x", "p"]), rel=1e-8)
    assert absorbed["effects"]["x"]["estimate"] == pytest.approx(dummies["effects"]["x"]["estimate"])


def test_poisson_of_a_condition_drops_the_levels_that_are_never_true_whatever_the_reference():
    """Expected from statsmodels, with dummies. The first unit is never true, and the second always."""
    data = DATA.assign(y=1.0 * ((DATA.y > DATA.y.median()) & (DATA.id > 1) | (DATA.id == 2)))
    kept = data[data.groupby("id").y.transform("any")]
    expected = smf.poisson("y ~ x + C(id)", kept).fit(disp=False)
    config = {"data": {"reference": {"y": "TRUE"}}, "models": {"M": {"formula": "y ~ x | id", "family": "poisson"}}}
    model = build(config, data=data.assign(y=np.where(data.y, "TRUE", "FALSE")), output=[]).models["M"]
    assert (model.fit.n, model.coefficients["x"].estimate) == (len(kept), pytest.approx(expected.params["x"]))


def test_a_row_that_separation_leaves_alone_is_dropped():
    extra = pd.DataFrame({"id": 50, "year": [2001, 2002], "x": [1, 2], "y": [0, 3], "never": [1, 0]})
    model = fit("y ~ x + never | id", pd.concat([COUNTS.assign(never=0), extra]), family="poisson")
    assert (model["dropped"]["separated"], model["dropped"]["lone"], model["fit"]["n"]) == (1, 1, len(COUNTS))


def test_poisson_drops_the_zeros_that_two_sets_predict_together():
    """Only zeros link the first two units to the last two shops, so the two blocks' effects part without end."""
    rng = np.random.default_rng(0)
    data = pd.DataFrame([(unit, shop) for unit in range(4) for shop in range(4)] * 3, columns=["unit", "shop"])
    data = data.assign(x=rng.normal(size=48), y=rng.integers(1, 9, 48)).query("unit < 2 or shop >= 2")
    bridge = (data.unit < 2) & (data.shop >= 2)
    settings = {"formula": "y ~ x | unit + shop", "panel": False, "family": "poisson"}
    model, apart = fit(data=data.assign(y=data.y.where(~bridge, 0)), **settings), fit(data=data[~bridge], **settings)
    assert model["dropped"]["separated"] == 12
    assert values(model, "std_error") == pytest.approx(values(apart, "std_error"))


def test_models_with_the_same_effects_are_compared():
    models = {"A": "y ~ x | id", "B": "y ~ poly(x, 2) | id", "C": "y ~ poly(x, 2) + p | id + year"}
    found = results(models)
    (comparison,) = found["comparisons"]
    assert comparison["p_value"] == pytest.approx(found["models"]["B"]["coefficients"]["poly(x, 2)[2]"]["p_value"])


def test_poisson_tells_a_separating_term_from_an_absorbed_one():
    data = COUNTS.assign(never=1.0 * ((COUNTS.y == 0) & (DATA.year == 2006)), size=DATA.id**2)
    model = fit("y ~ x + never + size | id", data, family="poisson")
    assert model["separated"] == ["never"]
    assert model["absorbed_terms"]["size"] == ["id"]


@pytest.mark.parametrize(
    ("formula", "settings", "error", "message"),
    [
        ("y ~ x | id", {"select": "both_aic"}, ConfigError, "select"),
        ("y ~ x | id", {"predict": [{"x": 1}]}, ConfigError, 'no value for "id"'),
        ("y ~ x | year", {"predict": [{"x": 1, "year": 2030}]}, ConfigError, "its effect is unknown"),
        ("y ~ x | id^year", {}, DataError, "alone in its level"),
        ("y ~ id | id", {}, DataError, "absorb every term"),
        ("y ~ x | nothing", {}, ConfigError, 'no column "nothing"'),
        ("y ~ x", {"se": {"cluster": ["id", "year", "shop"]}}, ConfigError, "two different ones"),
    ],
)
def test_what_makes_no_sense_is_refused(formula, settings, error, message):
    with pytest.raises(error, match=message):
        fit(formula, **settings)


def test_effects_that_cannot_be_solved_are_a_located_error(monkeypatch):
    for limit in ("_QUICK_STEPS", "_MOST_STEPS", "_MOST_FILL"):
        monkeypatch.setattr(f"reportgen.stats.absorption.system.{limit}", 0)
    with pytest.raises(DataError, match=r"models\.M: the absorbed effects could not be solved"):
        fit("y ~ x | id + shop")


def test_driscoll_kraay_needs_a_time():
    with pytest.raises(ConfigError, match=r"data\.time"):
        fit("y ~ x", panel=False, se={"driscoll_kraay": 1})


@pytest.mark.parametrize("se", ["classical", "HC1", {"cluster": "year"}])
@pytest.mark.parametrize(("response", "family"), [("log(size)", "linear"), ("size", "poisson")])
def test_effects_and_scenarios_in_natural_units_have_the_errors_of_the_model_with_dummies(response, family, se):
    data = DATA.assign(size=np.exp(DATA.y / 4), high=DATA.z1 > 0)
    keys = {"family": family, "se": se, "weights": "w", "effects": True, "scenarios": {"Up": {"x": "x + 1"}}}
    absorbed, dummies = (fit(f"{response} ~ x * high {region}", data, **keys) for region in ("| region", "+ region"))
    for part, name in (("effects", "x"), ("effects", "high"), ("scenarios", "Up")):
        assert absorbed[part][name]["std_error"] == pytest.approx(dummies[part][name]["std_error"])
