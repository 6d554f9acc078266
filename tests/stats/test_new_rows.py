"""Predictions for the rows of a file, and in a logged response's own units."""

import hashlib
import json
import math

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from stats.cases import simulated

import reportgen
from reportgen.errors import ConfigError, DataError

DATA = pd.DataFrame(simulated(5, 150))
DATA["pay"], DATA["n"], DATA["yes"] = np.exp(DATA.y / 3), np.round(np.exp(DATA.y / 4)), DATA.y > 1
NEW = pd.DataFrame(simulated(6, 130)).drop(columns="y")
BOUNDS = ("estimate", "conf_low", "conf_high", "pred_low", "pred_high")


@pytest.fixture
def predicted(tmp_path):
    def run(formula, rows=NEW, data=DATA, config=None, reading=None, **settings):
        path = tmp_path / "new.csv"
        path.write_text(rows if isinstance(rows, str) else rows.to_csv(index=False), encoding="utf-8")
        model = {"formula": formula, "predict": {"path": path, **reading} if reading else path, **settings}
        return reportgen.build({"models": {"M": model}, **(config or {})}, data=data, output=[]).models["M"].predictions

    return run


def numbers(rows):
    return np.array([[getattr(row, key) for key in BOUNDS] for row in rows])


def test_a_files_predictions_are_those_of_statsmodels(predicted):
    fit = smf.wls("np.log(pay) ~ x * g + np.log(u)", DATA, weights=DATA.w).fit()
    frame = fit.get_prediction(NEW, weights=NEW.w).summary_frame().drop(columns="mean_se").to_numpy()
    found = predicted("log(pay) ~ x * g + log(u)", weights="w")
    assert numbers(found) == pytest.approx(frame)
    factor = np.average(np.exp(fit.resid), weights=DATA.w)
    assert numbers(row.natural for row in found) == pytest.approx(np.exp(frame) * [factor, factor, factor, 1, 1])
    assert [row.row for row in found] == list(range(1, len(NEW) + 1))


@pytest.mark.parametrize(
    ("formula", "settings"),
    [
        ("yes ~ poly(x, 2) + g", {"family": "logit"}),
        ("y ~ x | firm + g^h", {"weights": "w"}),
        ("n ~ x | firm", {"family": "poisson"}),
        ("y ~ g | x ~ z + u", {}),
        ("y ~ x", {"se": {"cluster": "firm", "bootstrap": 99}}),
    ],
)
def test_a_file_gives_what_the_same_rows_give_as_a_list(predicted, formula, settings):
    listed = predicted(formula, predict=NEW[:4].to_dict("records"), config={"variables": "all"}, **settings)
    assert numbers(predicted(formula, NEW[:4], **settings)) == pytest.approx(numbers(listed), nan_ok=True)


@pytest.mark.parametrize(("response", "family"), [("y", "linear"), ("n", "poisson")])
def test_absorbed_effects_predict_every_row_as_their_dummies_do(predicted, response, family):
    data, rows = DATA.assign(size=DATA.firm**2), NEW.assign(size=NEW.firm**2 + (NEW.index == 120))
    absorbed, dummies = (
        numbers(predicted(f"{response} ~ x + size {effects}", rows, data, weights="w", family=family))
        for effects in ("| firm + g", "+ factor(firm) + g")
    )
    assert np.flatnonzero(np.isnan(absorbed[:, 0])).tolist() == [120]
    assert absorbed[:, 0] == pytest.approx(dummies[:, 0], nan_ok=True)
    assert absorbed[:100] == pytest.approx(dummies[:100], nan_ok=True)
    assert np.isnan(absorbed[100:, 1:]).all()


def test_levels_that_lie_within_clusters_have_predictions_but_no_intervals(predicted):
    absorbed, dummies = (
        numbers(predicted(formula, se={"cluster": "firm"})) for formula in ("y ~ x | firm", "y ~ x + factor(firm)")
    )
    assert absorbed == pytest.approx(dummies, nan_ok=True)
    assert np.isfinite(absorbed).any(axis=0).tolist() == [True, False, False, False, False]


def test_levels_that_no_rows_connect_have_no_prediction(predicted):
    data, rows = DATA.assign(shop=(DATA.firm > 5) * 2 + (DATA.h == "p")), NEW.assign(shop=0)
    found = numbers(predicted("y ~ x | firm + shop", rows, data))
    assert np.isnan(found[:, 0]).tolist() == (rows.firm > 5).tolist()


def test_a_row_that_cannot_be_predicted_says_why_and_spares_the_others(predicted):
    rows = "u,g,firm,y\n1,B,1.0,?\n0,a,1,?\n,a,1,?\n1,mars,1,?\n1,a,99,?\n"
    found = predicted("y ~ log(u) + g | firm", rows)
    assert [row.unknown for row in found] == [None, "log(u)", "log(u)", "g", "firm"]
    assert np.isfinite(numbers(found)).any(axis=1).tolist() == [True, False, False, False, False]
    assert found[0].inputs == {"u": 1, "g": "b", "firm": "1"}


def test_a_file_is_read_as_people_save_it(predicted):
    data = DATA.assign(code=DATA.h.map({"p": "007", "q": "A1"}).where(DATA.z > 0, "B"), on=DATA.u > 1)
    expected = numbers(predicted("y ~ x + code + on", data=data, predict={"x": 1500.5, "code": "007", "on": True}))
    for text in ("\ufeffNext week\n\nX;code;on\n1.500,5;007;1\n", "x\tcode\ton\n1500.5\t007\ttrue\n"):
        assert numbers(predicted("y ~ x + code + on", text, data)) == pytest.approx(expected)
    assert predicted("y ~ x", "x;z\n1.500;2\n", reading={"decimal": ","})[0].inputs == {"x": 1500}


def test_a_file_takes_derived_and_joined_columns_and_lags_from_the_data(predicted):
    data = pd.DataFrame({"year": range(2000, 2020), "y": DATA.y[:20], "x": DATA.x[:20], "g": DATA.g[:20]})
    join = {"values": {"g": ["a", "b", "c"], "cpi": [1, 2, 4]}, "key": "g"}
    config = {"data": {"time": "year", "join": join, "derive": {"real": "x / cpi"}, "row_label": "year"}}
    found = predicted("y ~ real + lag(x)", "year,x,g\n2020,8,c\n2021,2,b\n2030,1,a\n", data, config)
    frame = data.assign(real=data.x / data.g.map({"a": 1, "b": 2, "c": 4}), before=data.x.shift())
    expected = (
        smf.ols("y ~ real + before", frame).fit().predict(pd.DataFrame({"real": [2, 1], "before": [data.x[19], 8]}))
    )
    assert [row.estimate for row in found] == pytest.approx([*expected, math.nan], nan_ok=True)
    assert [row.label for row in found] == ["2020", "2021", "2030"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("x\n1\n", 'new.csv has no column "g"'),
        ("a,b\n1,2\n", 'new.csv has no column "x"'),
        ("x,g\n1,a\nmany,a\n", 'row 2 .*"many" is not a number.*beside its path'),
        ("x,g\n1,d\n", 'no row of new.csv can be predicted. In row 1, "g" is d'),
        ("x,g,x\n1,a,2\n", 'both named "x"'),
        ("x,g\n", "no rows"),
        ("x,g,w\n1,a,-1\n", "negative in row 1"),
    ],
)
def test_a_file_that_cannot_be_used_is_a_located_error(predicted, rows, message):
    with pytest.raises(DataError, match=f"models.M.predict: .*{message}"):
        predicted("y ~ x + g", rows, weights="w")


def test_each_group_predicts_its_own_rows_and_the_file_is_an_input(tmp_path):
    DATA.to_csv(tmp_path / "data.csv", index=False)
    (new := tmp_path / "new.json").write_text('[{"x": 1, "g": "a"}, {"x": 2, "g": "B"}, {"x": 3, "g": "a"}]')
    (config := tmp_path / "c.yaml").write_text("data: data.csv\nmodels: {M: {formula: y ~ x, predict: new.json}}\n")
    with pytest.raises(ConfigError, match=r"new\.json"):
        reportgen.build(config, output=[new])
    config.write_text(config.read_text() + "by: g\n")
    reportgen.build(config, output=[tmp_path / "{group}.json"])
    found = {group: json.loads((tmp_path / f"{group}.json").read_text())["models"]["M"] for group in "abc"}
    assert [[row["row"] for row in one.get("predictions", [])] for one in found.values()] == [[1, 3], [2], []]
    assert found["a"]["new_rows"]["sha256"] == hashlib.sha256(new.read_bytes()).hexdigest()


def test_a_listed_row_may_give_a_column_that_no_model_uses():
    """As R's `predict` does. The expected value is statsmodels'."""
    row = {"x": 1, "u": 2, "g": DATA.g[0]}
    found = reportgen.build({"models": {"M": {"formula": "y ~ x", "predict": [row]}}}, data=DATA, output=[])
    expected = smf.ols("y ~ x", DATA).fit().predict(pd.DataFrame([row]))[0]
    assert found.models["M"].predictions[0].estimate == pytest.approx(expected)
    assert list(found.descriptives) == ["y", "x"]
