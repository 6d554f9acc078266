"""The rows, the coefficients and the predictions as data. Expected values are statsmodels'."""

import csv
import pickle

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf

from reportgen import ReportError, build


def simulated(n=60):
    random = np.random.default_rng(1)
    x, z, noise = random.normal(size=(3, n))
    columns = {"y": x + z + noise, "x": x + z, "z": z, "w": random.uniform(1, 3, n), "count": random.poisson(3, n)}
    return pd.DataFrame(columns | {"yes": (x + noise > 0) * 1, "g": np.arange(n) % 4, "h": np.arange(n) % 5})


DATA = simulated()


@pytest.mark.parametrize(
    ("model", "formula", "family"),
    [
        ("y ~ x", "y ~ x", None),
        ({"formula": "y ~ x", "weights": "w"}, "y ~ x", None),
        ("y ~ x | g + h", "y ~ x + C(g) + C(h)", None),
        ({"formula": "yes ~ x", "family": "logit"}, "yes ~ x", sm.families.Binomial()),
        ({"formula": "count ~ x | g", "family": "poisson"}, "count ~ x + C(g)", sm.families.Poisson()),
    ],
)
def test_rows_equal_statsmodels(model, formula, family):
    weights = DATA.w if "weights" in model else None
    theirs = smf.glm(formula, DATA, family=family, var_weights=weights).fit(tol=1e-13)
    influence = theirs.get_influence(observed=False)
    # A Poisson model's influence is that of R's quasipoisson.
    dispersion = theirs.pearson_chi2 / theirs.df_resid if isinstance(family, sm.families.Poisson) else 1
    expected = {
        "observed": theirs.model.endog,
        "fitted": theirs.fittedvalues,
        "residual": theirs.resid_response,
        "leverage": influence.hat_matrix_diag,
        "cooks_distance": influence.cooks_distance[0] / dispersion,
    }
    ours = build({"models": {"M": model}}, DATA).augment()
    assert list(ours) == ["model", "row", *expected]
    for name, values in expected.items():
        assert ours[name].to_numpy() == pytest.approx(np.asarray(values), rel=1e-5, abs=1e-8)


def test_instruments_have_the_actual_regressors_residuals_and_no_leverage():
    rows = build({"models": {"IV": "y ~ 1 | x ~ z", "OLS": "y ~ x"}}, DATA).augment().query("model == 'IV'")
    slope = DATA.y.cov(DATA.z) / DATA.x.cov(DATA.z)
    assert rows.fitted.to_numpy() == pytest.approx((DATA.y.mean() + slope * (DATA.x - DATA.x.mean())).to_numpy())
    assert rows.leverage.isna().all()


def test_rows_keep_their_numbers_and_order_through_filters_gaps_and_time():
    frame = DATA.assign(t=np.arange(60)[::-1], x=DATA.x.mask(DATA.index == 2))
    config = {"data": {"time": "t", "filter": "g != 0", "row_label": "t"}, "models": {"M": "y ~ x"}}
    rows = build(config, frame).augment()
    assert rows.row.tolist()[:4] == [2, 4, 6, 7]
    assert rows[["t", "observed"]].to_numpy().tolist() == frame.iloc[rows.row - 1][["t", "y"]].to_numpy().tolist()


def test_text_stays_text_in_a_spreadsheet_and_whole_in_parquet(tmp_path):
    labels = ["=1+1", '@a,"b" c', "-5", "Ñu", None]
    frame = pd.DataFrame({"y": [1, 3, 2, 5, -4], "x": range(5), "model": labels})
    config = {"data": {"row_label": "model"}, "models": {"+M": "y ~ x"}}
    results = build(config, frame, [tmp_path / "r.csv", tmp_path / "r.parquet"])
    with (tmp_path / "r.csv").open(encoding="utf-8", newline="") as file:
        lines = list(csv.DictReader(file))
    assert [line["data.model"] for line in lines] == ["'=1+1", '\'@a,"b" c', "-5", "Ñu", ""]
    assert (lines[-1]["model"], lines[-1]["observed"]) == ("'+M", "-4")
    stored = pd.read_parquet(tmp_path / "r.parquet")
    assert stored["data.model"].tolist()[:4] == labels[:4]
    assert [float(line["fitted"]) for line in lines] == stored.fitted.tolist() == results.augment().fitted.tolist()


def test_predictions_are_a_row_each(tmp_path):
    models = {"A": {"formula": "y ~ x", "predict": [{"x": 1}, {"x": 2}]}, "B": "y ~ z"}
    models["C"] = {"formula": "y ~ z", "predict": [{"z": 0}]}
    build({"models": models, "sections": ["models"]}, DATA, {"path": tmp_path / "p.csv", "only": "predictions"})
    ours = pd.read_csv(tmp_path / "p.csv")
    assert list(ours)[:5] == ["model", "row", "x", "z", "estimate"]
    assert ours[["model", "row"]].to_numpy().tolist() == [["A", 1], ["A", 2], ["C", 1]]
    theirs = (
        smf.ols("y ~ x", DATA).fit().get_prediction(pd.DataFrame({"x": [1, 2]})).summary_frame().drop(columns="mean_se")
    )
    assert ours.loc[:1, "estimate":"pred_high"].to_numpy() == pytest.approx(theirs.to_numpy())


def test_coefficients_and_fits_are_frames():
    results, theirs = build({"models": {"A": "y ~ x", "B": "y ~ x + I(2 * x)"}}, DATA), smf.ols("y ~ x", DATA).fit()
    terms, fits = results.tidy(), results.glance()
    assert list(terms) == ["model", "term", "estimate", "std_error", "statistic", "p_value", "conf_low", "conf_high"]
    assert terms.std_error.tolist() == pytest.approx([*theirs.bse, *theirs.bse, np.nan], nan_ok=True)
    assert fits[["model", "n"]].to_numpy().tolist() == [["A", 60], ["B", 60]]
    assert fits.r_squared.tolist() == pytest.approx([theirs.rsquared] * 2)


def test_results_hold_no_rows_and_find_them_again_from_another_folder(site, monkeypatch):
    site.feed(rows=20_000)
    site.config(by="g", output=[])
    results = build("r.yaml")["South"]
    assert len(pickle.dumps(results)) < 30_000
    monkeypatch.chdir(site.folder.parent)
    assert results.augment().row.tolist() == list(range(20_001, 40_001))
    site.feed(rows=20_000, slope=3)
    with pytest.raises(ReportError, match=r"feed\.csv has changed"):
        results.augment()


def test_a_new_column_in_the_frame_is_no_change_but_new_values_are():
    frame = simulated()
    results = build({"models": {"M": "y ~ x"}}, frame)
    frame["residual"] = results.augment().residual
    assert results.augment().residual.equals(frame.residual)
    frame.loc[0, "y"] += 1
    with pytest.raises(ReportError, match="has changed"):
        results.augment()


def test_a_file_of_new_rows_gives_labels_natural_units_and_causes(site):
    (site.folder / "new.csv").write_text("g,x\n=a,1\nb,\n")
    data = {"path": "feed.csv", "row_label": "g", "filter": "y > 0"}
    model = {"formula": "log(y) ~ x", "predict": "new.csv"}
    site.config(data=data, models={"M": model}, output={"path": "p.csv", "only": "predictions"})
    results, written = build("r.yaml"), pd.read_csv("p.csv")
    (site.folder / "new.csv").unlink()
    smearing = np.exp(results.augment().residual).mean()
    assert written.natural_estimate[0] == pytest.approx(np.exp(written.estimate[0]) * smearing)
    assert (written.label.tolist(), written.unknown[1]) == (["'=a", "b"], "x")


def test_dates_name_rows_and_writing_them_needs_no_pandas(site):
    site.config(data={"path": "feed.csv", "row_label": "day"}, output=["r.csv", "r.parquet"])
    ran = site.spawn("r.yaml", before="import sys, atexit; atexit.register(lambda: print('pandas' in sys.modules))")
    assert ran.out.split()[-1] == "False"
    assert pd.read_csv("r.csv").day[0] == str(pd.read_parquet("r.parquet").day[0]) == "2026-03-01"
