"""Other programs' ways with the same model earn the marks. The answers are statsmodels' defaults."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from classroom.pupils import Desk, figures
from scipy import stats

from reportgen.report.words import Words

X = "models.M.coefficients.x"


def desk(models, questions, **data):
    chance = np.random.default_rng(4)
    frame = pd.DataFrame({"firm": np.repeat(np.arange(20), 8), "year": np.tile(np.arange(8), 20)})
    frame = frame.assign(x=chance.normal(size=160).round(3), z=chance.normal(size=160).round(3))
    frame["y"] = (frame["x"] + chance.standard_t(2, 160)).round(3)
    values = frame.assign(b=(frame["y"] > 0).astype(int)).to_dict("list")
    return Desk({"data": {"values": values, **data}, "models": models, "assignment": {"questions": questions}})


def reasons(one, values):
    rows = {name: figures(value, 4) for name, value in zip(one.homework.box_names, values, strict=True)}
    return [mark.reason for mark in one.mark(rows).marks.values()]


@pytest.mark.parametrize(("se", "cov_type"), [("classical", "nonrobust"), ("HC1", "HC1")])
def test_a_probits_errors_may_come_from_the_observed_information(se, cov_type):
    paths = [f"{X}.std_error", f"{X}.conf_high", "models.M.effects.x.std_error"]
    one = desk({"M": {"formula": "b ~ x + z", "family": "probit", "se": se}}, paths)
    fit = smf.probit("b ~ x + z", one.data).fit(cov_type=cov_type, disp=False)
    values = fit.bse["x"], fit.conf_int()[1]["x"], fit.get_margeff().margeff_se[0]
    assert reasons(one, values) == ["observed_information"] * 3


def test_a_probits_classical_errors_are_named_in_either_program():
    one = desk({"M": {"formula": "b ~ x + z", "family": "probit", "se": "HC1"}}, [f"{X}.std_error"])
    assert reasons(one, [smf.probit("b ~ x + z", one.data).fit(disp=False).bse["x"]]) == ["classical_errors"]


def test_a_likelihood_ratio_may_stand_for_a_wald_test():
    models = {name: {"formula": text, "family": "logit"} for name, text in {"S": "b ~ z", "M": "b ~ x + z"}.items()}
    one = desk(models, ["models.M.fit.f_statistic", "comparisons[1].p_value"])
    small, full = (smf.logit(model["formula"], one.data).fit(disp=False) for model in models.values())
    assert reasons(one, [full.llr, stats.chi2.sf(2 * (full.llf - small.llf), 1)]) == ["likelihood_ratio"] * 2


@pytest.mark.parametrize(
    ("se", "cov_type", "options"),
    [
        ({"cluster": ["firm", "year"]}, "cluster", lambda data: {"groups": data[["firm", "year"]].to_numpy()}),
        ({"newey_west": 2}, "hac-panel", lambda data: {"groups": data["firm"], "maxlags": 2}),
        (
            {"driscoll_kraay": 2},
            "hac-groupsum",
            lambda data: {"time": data["year"].to_numpy(), "maxlags": 2, "use_correction": 0},
        ),
    ],
)
def test_a_panels_errors_may_have_another_small_sample_correction(se, cov_type, options):
    one = desk({"M": {"formula": "y ~ x + z", "se": se}}, [f"{X}.std_error"], panel="firm", time="year")
    fit = smf.ols("y ~ x + z", one.data).fit(cov_type=cov_type, cov_kwds=options(one.data))
    assert reasons(one, [fit.bse["x"]]) == ["small_sample"]
    assert reasons(one, [1.11 * fit.bse["x"]]) == ["wrong"]


def test_an_estimator_or_a_kind_of_error_without_a_phrase_is_named_as_the_config_names_it(monkeypatch):
    for phrase in ("fitting.logit", "fitting.errors.cluster"):
        monkeypatch.delitem(Words("en").phrases, phrase)
    one = desk({"M": {"formula": "b ~ x", "family": "logit", "se": {"cluster": "firm"}}}, [f"{X}.estimate"])
    assert all(name in one.homework.models["M"] for name in ("“logit”", "“cluster”"))


@pytest.mark.parametrize(("term", "derive"), [("log(year + 1)", {}), ("age", {"age": "log(year + 1)"})])
def test_a_forgotten_logarithm_is_named_wherever_it_is_written(term, derive):
    models = {"M": {"formula": f"y ~ x + {term}", "predict": {"x": 0, "year": 1}}}
    one = desk(models, [f"models.M.coefficients.{term}.estimate", "models.M.predictions[1].estimate"], derive=derive)
    fit = smf.ols("y ~ x + year", one.data).fit()
    assert reasons(one, [fit.params["year"], fit.params @ [1, 0, 1]]) == ["no_log"] * 2
