"""What only long data reach: several blocks, threads, the start from a sample, and the limits of memory."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats

import reportgen
from reportgen import workers
from reportgen.data.sources import memory
from reportgen.errors import DataError
from reportgen.stats import arrays

ROWS = 160_000


@pytest.fixture(scope="module")
def data():
    rng = np.random.default_rng(0)
    x, z, noise = rng.normal(size=(3, ROWS))
    unit, firm = rng.integers(ROWS // 20, size=ROWS), rng.integers(60, size=ROWS)
    columns = {"x": x + z, "z": z, "unit": unit, "firm": firm, "w": rng.uniform(0.5, 2, ROWS)}
    columns |= {"y": x + np.sin(unit) + noise * (1 + abs(z)), "yes": 1.0 * (x + rng.logistic(size=ROWS) > 0)}
    return pd.DataFrame(columns | {"count": rng.poisson(np.exp(x / 2)), "gap": np.where(noise > 2, np.nan, z)})


def fitted(data, model, sections=("models",)):
    return reportgen.build({"models": {"M": model}, "sections": list(sections)}, data=data).to_dict()["models"]["M"]


def table(found):
    return np.array([(row["estimate"], row["std_error"]) for row in found["coefficients"].values()]).T


@pytest.mark.parametrize(
    "model",
    [
        {"formula": "y ~ x + gap", "weights": "w", "se": "HC3"},
        {"formula": "y ~ x + z | unit + firm", "se": {"cluster": "unit"}},
        {"formula": "y ~ w | firm | x ~ z", "se": {"cluster": "unit"}},
        {"formula": "count ~ x | firm", "family": "poisson"},
        {"formula": "yes ~ x + z", "family": "logit"},
    ],
)
def test_every_digit_is_the_same_on_any_number_of_cores(data, model, monkeypatch):
    found = []
    for cores in (1, 3):
        monkeypatch.setattr(workers, "cores", lambda cores=cores: cores)
        found.append(fitted(data, model, ("summary", "models", "diagnostics")))
    assert found[0] == found[1]


def test_influence_over_many_blocks_equals_statsmodels(data):
    fit = sm.OLS(data.y, sm.add_constant(data[["x", "gap"]]), missing="drop").fit()
    found, measures = fitted(data, "y ~ x + gap", ("models", "diagnostics"))["influence"], fit.get_influence()
    for name, values in (("leverage", measures.hat_matrix_diag), ("cooks_distance", measures.cooks_distance[0])):
        values = np.asarray(values)
        assert (found[name]["max"], found[name]["row"]) == (
            pytest.approx(values.max()),
            fit.resid.index[values.argmax()] + 1,
        )
        assert found[name]["flagged"] == np.count_nonzero(values > found[name]["threshold"])


def test_a_factor_of_many_levels_equals_statsmodels(data):
    x = sm.add_constant(data[["x"]].join(pd.get_dummies(data.firm, drop_first=True, dtype=float)))[:20_000]
    fit = sm.WLS(data.y[:20_000], x, data.w[:20_000]).fit(cov_type="HC3")
    found = fitted(data[:20_000], {"formula": "y ~ x + factor(firm)", "weights": "w", "se": "HC3"})
    np.testing.assert_allclose(table(found), [fit.params, fit.bse], rtol=1e-8)


@pytest.mark.parametrize("trap", ["none", "rare", "wild"])
def test_logit_equals_statsmodels_whatever_its_sample_misses(data, trap):
    """The start is fitted to every 31st row. There `rare` predicts perfectly, and the wild value is absent."""
    rows = data[:30_000].copy()
    if trap == "rare":
        rows["z"] = 1.0 * (rows.index < 40)
        rows.loc[[0, 31], "yes"] = 1.0
    if trap == "wild":
        rows.loc[1, ["x", "yes"]] = 60.0, 0.0
    fit = sm.Logit(rows.yes, sm.add_constant(rows[["x", "z"]])).fit(disp=False, tol=1e-13)
    found = fitted(rows, {"formula": "yes ~ x + z", "family": "logit"})
    np.testing.assert_allclose(table(found), [fit.params, fit.bse], rtol=1e-7)
    ones, zeros = (fit.predict()[rows.yes == outcome] for outcome in (1, 0))
    assert found["fit"]["auc"] == pytest.approx(stats.mannwhitneyu(ones, zeros).statistic / len(ones) / len(zeros))


def test_logit_equals_statsmodels_where_its_only_column_is_zero_throughout_its_sample(data):
    rows = data[:4_000].assign(rare=1.0 * (np.arange(4_000) % 31 == 5))
    fit = sm.Logit(rows.yes, rows[["rare"]]).fit(disp=False, tol=1e-13)
    found = fitted(rows, {"formula": "yes ~ 0 + rare", "family": "logit"})
    np.testing.assert_allclose(table(found), [fit.params, fit.bse], rtol=1e-7)


@pytest.mark.parametrize("lags", [0, 5])
def test_newey_west_over_many_blocks_equals_statsmodels(data, lags):
    x, se = sm.add_constant(data[["x"]]), {"newey_west": lags}
    fit = sm.OLS(data.y, x).fit(cov_type="HAC", cov_kwds={"maxlags": lags, "use_correction": True})
    np.testing.assert_allclose(table(fitted(data, {"formula": "y ~ x", "se": se}))[1], fit.bse, rtol=1e-9)
    panel = data.assign(unit=data.index // 100, time=data.index % 100)
    fit = sm.OLS(data.y, x).fit(
        cov_type="hac-panel", cov_kwds={"maxlags": lags, "groups": panel.unit, "use_correction": False}
    )
    config = {"data": {"panel": "unit", "time": "time"}, "models": {"M": {"formula": "y ~ x", "se": se}}}
    found = reportgen.build(config | {"sections": ["models"]}, data=panel).to_dict()["models"]["M"]
    np.testing.assert_allclose(table(found)[1], fit.bse * (100 / 99 * (ROWS - 1) / (ROWS - 2)) ** 0.5, rtol=1e-9)


def test_absorbed_poisson_from_a_sample_equals_statsmodels_with_dummies(data):
    rows = data[:12_000].assign(x=data.x + data.firm / 20)
    x = rows[["x"]].join(pd.get_dummies(rows.firm, dtype=float))
    fit = sm.GLM(rows["count"], x, sm.families.Poisson(), var_weights=rows.w).fit(tol=1e-13)
    found = fitted(rows, {"formula": "count ~ x | firm", "family": "poisson", "weights": "w", "se": "classical"})
    np.testing.assert_allclose(table(found)[:, 0], [fit.params["x"], fit.bse["x"]], rtol=1e-7)


@pytest.mark.parametrize("seed", range(3))
def test_the_largest_and_the_ends_are_found_across_blocks(seed):
    values = np.random.default_rng(seed).integers(50_000, size=200_000).astype(float)
    assert arrays.extreme_rows(arrays.rowwise(np.negative, values)) == (values.argmax(), values.argmin())
    values[::7] = np.nan
    assert arrays.largest(values, 12) == np.argsort(-values, kind="stable")[:12].tolist()


def test_a_report_holds_few_vectors_as_long_as_the_data(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 1)
    rng, peaks = np.random.default_rng(0), []
    for rows in (100, 400_000, 800_000):
        data = pd.DataFrame(rng.normal(size=(rows, 3)), columns=["y", "x", "z"])
        tracemalloc.start()
        reportgen.build({"models": {"M": "y ~ x + z"}}, data=data)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert (peaks[2] - peaks[1]) / (8 * 400_000) < data.shape[1] + 4.5


def test_a_model_that_cannot_fit_in_memory_is_refused(data, monkeypatch):
    monkeypatch.setattr(memory, "available_bytes", lambda: 90_000_000)
    assert fitted(data, "y ~ x * factor(firm)")["fit"]["n"] == ROWS
    with pytest.raises(DataError, match=r"119 columns on 160,000 rows need 0\.1\d GB of memory, and 0\.09 GB"):
        fitted(data, "y ~ x * factor(firm) | unit")
