import math

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy.linalg import null_space
from stats.cases import DATA, R, field, model, report, simulated, spec, table, without

from reportgen.errors import ConfigError
from reportgen.specification import checked_models

ERRORS = {kind: kind for kind in ("classical", "HC0", "HC1", "HC2", "HC3")}
ERRORS |= {"cluster": {"cluster": "firm"}, "newey_west": {"newey_west": 3}}


@pytest.mark.parametrize("weights", [None, "w"])
@pytest.mark.parametrize("kind", ERRORS)
def test_errors_anova_hypotheses_and_comparisons_equal_sandwich_and_car(kind, weights):
    full = {"formula": "y ~ x * g + z * h", "se": ERRORS[kind], "hypotheses": [["x = 2*z", "g[b] + g[c] = 1"]]}
    results = report(DATA, {"A": {"formula": "y ~ x + z", "weights": weights}, "B": full | {"weights": weights}})
    found, expected = results.models["B"], R["inference"]["weighted" if weights else "plain"][kind]
    assert field(found.coefficients, "std_error") == pytest.approx(expected["std_errors"], rel=1e-10)
    assert field(found.anova, "statistic") == pytest.approx(expected["anova"], rel=1e-9)
    assert found.hypotheses[0].statistic == pytest.approx(expected["hypothesis"], rel=1e-9)
    assert results.comparisons[0].statistic == pytest.approx(expected["nested"], rel=1e-9)


# The large size spans several blocks of rows, which clusters and lags must cross.
@pytest.mark.parametrize(("seed", "rows"), [(0, 40), (1, 300), (2, 20_000)])
@pytest.mark.parametrize("kind", ERRORS)
def test_random_designs_equal_statsmodels(kind, seed, rows):
    data = simulated(seed, rows)
    formula = ["y ~ x + z", "y ~ 0 + x + z + u", "y ~ g + x + z + x:z"][seed]
    options = {
        "classical": {},
        "cluster": {"cov_type": "cluster", "cov_kwds": {"groups": data["firm"]}},
        "newey_west": {"cov_type": "HAC", "cov_kwds": {"maxlags": 3, "use_correction": True}},
    }.get(kind, {"cov_type": kind})
    expected = smf.wls(formula, pd.DataFrame(data), weights=data["w"]).fit(use_t=True, **options)
    found = model(data, formula, {"sections": ["models"], "confidence": 0.9}, weights="w", se=ERRORS[kind])
    low, high = expected.conf_int(0.1).T.to_numpy()
    columns = {"estimate": expected.params, "p_value": expected.pvalues, "conf_low": low, "conf_high": high}
    for name, values in columns.items():
        np.testing.assert_allclose(field(found.coefficients, name), values, rtol=1e-7)
    fit = found.fit
    assert (fit.r_squared, fit.adj_r_squared) == pytest.approx((expected.rsquared, expected.rsquared_adj))
    assert (fit.f_statistic, fit.f_p_value) == pytest.approx((expected.fvalue, expected.f_pvalue))


@pytest.mark.parametrize("formula", R["type_two"])
def test_type_two_anova_equals_cars_with_aliased_terms_or_no_intercept(formula):
    found, expected = model(DATA, formula).anova, R["type_two"][formula]
    assert field(found, "df") == expected["df"]
    np.testing.assert_allclose(field(found, "statistic"), np.array(expected["statistic"], float), rtol=1e-9)


@pytest.mark.parametrize("kind", ["HC0", "HC3"])
def test_a_row_of_leverage_one_leaves_its_coefficient_without_a_robust_error(kind):
    data = simulated(5) | {"d": np.arange(80) == 9}
    found, others = model(data, "y ~ x + d", se=kind), model(without(data, 9), "y ~ x", se=kind)
    assert [row.number for row in found.errors.leverage_one] == [10]
    assert np.isnan([found.coefficients["d"].std_error, found.anova["d"].p_value, found.fit.f_statistic]).all()
    assert found.coefficients["x"].std_error == pytest.approx(others.coefficients["x"].std_error)


def test_an_f_with_more_restrictions_than_clusters_allow_is_undefined():
    found = model(simulated(6), "y ~ x + z + u", se={"cluster": "g"})
    assert (found.errors.clusters, found.errors.df) == (3, 2)
    assert math.isnan(found.fit.f_statistic)
    assert found.anova["x"].p_value == pytest.approx(found.coefficients["x"].p_value)


def test_dummies_that_only_mark_the_clusters_have_no_error():
    assert np.isnan(field(model(simulated(6), "y ~ g", se={"cluster": "g"}).coefficients, "std_error")).all()


def test_a_hypothesis_may_spell_a_coefficient_loosely():
    found = model(DATA, "y ~ x * g", hypotheses=["x:g[b] = 0", "G[B] : X = 0", "gb:x"])
    assert [one.p_value for one in found.hypotheses] == pytest.approx([found.coefficients["x:g[b]"].p_value] * 3)


def test_a_redundant_equation_adds_no_degree_of_freedom():
    pair = ["x = 1", "z = 2"]
    plain, padded = model(DATA, "y ~ x + z", hypotheses=[pair, [*pair, "x + z = 3"]]).hypotheses
    assert (padded.df, padded.statistic) == (2, pytest.approx(plain.statistic))


def test_a_hypothesis_on_an_aliased_term_is_tested_only_if_estimable():
    found = model(DATA, "y ~ x + z + I(x + z)", hypotheses=["I(x + z) = 0", "x + I(x + z) = 0"])
    assert math.isnan(found.hypotheses[0].statistic)
    assert found.hypotheses[1].p_value == pytest.approx(found.coefficients["x"].p_value)


@pytest.mark.parametrize(
    ("stated", "message"),
    [
        ("xx = 0", 'no coefficient "xx". Did you mean "x"'),
        ("g[a] = 0", "reference level"),
        (["x = 0", "2*x = 1"], "contradict"),
        ("x = X", "cancel"),
    ],
)
def test_a_hypothesis_that_cannot_be_tested_is_a_located_error(stated, message):
    with pytest.raises(ConfigError, match=f"models.M.hypotheses: .*{message}"):
        model(DATA, "y ~ x + g", hypotheses=[stated])


@pytest.mark.parametrize("kind", ["classical", "HC3"])
@pytest.mark.parametrize(
    ("small", "large", "restriction"),
    [("x", "poly(x, 2)", "poly(x, 2)[2] = 0"), ("I(x + z)", "x + z", "x = z"), ("1", "0 + h", "h[p] = h[q]")],
)
def test_models_are_nested_by_span_whatever_their_columns_are_called(small, large, restriction, kind):
    full = {"formula": f"y ~ {large}", "se": kind, "hypotheses": [restriction]}
    results = report(DATA, {"A": f"y ~ {small}", "B": full})
    assert results.comparisons[0].statistic == pytest.approx(results.models["B"].hypotheses[0].statistic)


@pytest.mark.parametrize(
    "second",
    [
        "y ~ z + u",
        "y ~ I(2 * x)",
        "y ~ 0 + x + z + u",
        "u ~ x + z",
        "y ~ x + gap",
        {"formula": "y ~ x + z", "weights": "w"},
    ],
)
def test_models_that_are_not_nested_on_one_sample_are_not_compared(second):
    assert not report(DATA | {"gap": [None, *DATA["z"][1:]]}, {"A": "y ~ x", "B": second}).comparisons


def test_a_factor_of_many_levels_equals_statsmodels():
    data = simulated(3, 2500) | {"town": np.random.default_rng(3).integers(60, size=2500)}
    data["y"][::17] = np.nan
    expected = smf.wls("y ~ C(town) + x + z", pd.DataFrame(data), weights=data["w"]).fit()
    found = model(data, "y ~ factor(town) + x + z", weights="w", se="HC3")
    np.testing.assert_allclose(field(found.coefficients, "estimate"), expected.params, rtol=1e-8)
    np.testing.assert_allclose(field(found.coefficients, "std_error"), expected.HC3_se, rtol=1e-8)


def stores(seed=0):
    """Twelve stores, each with a shock of its own. Only the first is treated."""
    data = simulated(seed, 240) | {"firm": np.arange(240) % 12}
    shocks = np.random.default_rng(seed).normal(size=12)
    return data | {"y": data["y"] + shocks[data["firm"]], "treated": 1.0 * (data["firm"] == 0)}


@pytest.mark.parametrize("weights", [None, "w"])
@pytest.mark.parametrize(
    "formula",
    [
        "y ~ x + treated",
        "y ~ x + factor(firm)",
        "y ~ 0 + x + factor(firm)",
        "y ~ x * treated + z",
        "y ~ x + I(1 - treated)",
        "y ~ x + I(x + treated) + z",
        "y ~ x + I(firm < 2)",
    ],
)
def test_a_coefficient_has_no_clustered_error_just_where_leaving_out_a_cluster_loses_it(formula, weights):
    data = stores()
    found = model(data, formula, weights=weights, se={"cluster": "firm"})
    design = checked_models(spec({"M": formula}), table(data))["M"].design
    x = design.block(slice(0, 240))[:-1].T
    lost = sum(np.abs(null_space(x[data["firm"] != firm])).sum(axis=1) for firm in range(12)) > 1e-8
    assert found.errors.one_cluster == tuple(np.array(design.names)[lost])
    expected = sm.WLS(data["y"], x, data["w"] if weights else 1).fit(
        cov_type="cluster", cov_kwds={"groups": data["firm"]}
    )
    np.testing.assert_allclose(field(found.coefficients, "std_error"), np.where(lost, np.nan, expected.bse), rtol=1e-8)


def test_whatever_depends_on_a_single_treated_cluster_is_untested_too():
    rows = [{"x": 0, "treated": 0}, {"x": 0, "treated": 1}]
    settings = {"se": {"cluster": "firm"}, "effects": True, "predict": rows, "hypotheses": ["x = 1", "x = treated"]}
    results = report(stores(), {"A": "y ~ x", "B": {"formula": "y ~ x + treated", **settings}})
    found = results.models["B"]
    known = [found.anova["x"], found.hypotheses[0], found.effects["x"], found.drivers[0]]
    unknown = [found.anova["treated"], found.hypotheses[1], found.effects["treated"], found.drivers[1]]
    assert np.isfinite([one.p_value for one in known] + [found.predictions[0].conf_low]).all()
    assert np.isnan([one.p_value for one in [*unknown, *results.comparisons]]).all()
    assert np.isnan([found.predictions[1].conf_low, found.predictions[1].pred_low, found.fit.f_statistic]).all()


def test_clusters_summed_in_several_blocks_give_the_same_errors(monkeypatch):
    whole = model(stores(), "y ~ x + z", se={"cluster": "firm"})
    monkeypatch.setattr("reportgen.stats.fitted._MAX_SUMS", 15)
    parts = model(stores(), "y ~ x + z", se={"cluster": "firm"})
    assert field(parts.coefficients, "std_error") == pytest.approx(field(whole.coefficients, "std_error"))
