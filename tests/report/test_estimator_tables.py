"""The tables of each estimator, on the example studies. Expected values are R's: glm, fixest and marginaleffects."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from reading import ROOT, document, flat, prose, rows

from reportgen.pipeline.build import build

TITANIC, SCHOOLING, CASTLE = (
    pd.read_csv(ROOT / "examples" / f"{n}.csv") for n in ("titanic", "schooling", "castle-laws")
)
REFERENCES = {"reference": {"class": "Third", "sex": "male"}}
PANEL = {"panel": "state", "time": "year", "step": "year"}
SURVIVAL = "survived ~ class + sex + age"
LOGIT, PROBIT = ({"formula": SURVIVAL, "family": family} for family in ("logit", "probit"))
LINEAR = 'I(survived == "yes") ~ class + sex + age'
CONTROLS = "experience + I(experience^2) + black + south + urban"


def report(frame, models, **config):
    return document(frame, models, **{"sections": ["models", "predictions"]} | config)


def by_label(made, name="models"):
    return {row[0]: row[1:] for row in rows(made, name)}


def plotted(made):
    panels = next(figure for figure in made.figures if figure.name == "coefficients").panels
    return list(panels[0].series), [row for panel in panels for row in panel.rows]


def test_each_column_names_its_estimator_and_has_only_its_own_statistics():
    shown = by_label(report(TITANIC, {"A": LINEAR, "B": LOGIT, "C": PROBIT}, data=REFERENCES))
    assert shown["Estimator"] == ["OLS", "Logit", "Probit"]
    assert shown["female"][1] == "2.420***"
    assert [bool(cell) for cell in shown["R²"] + shown["Pseudo R²"]] == [True, False, False, False, True, True]
    assert shown["AIC"] == ["", "2,222.1", "2,224.6"]


def test_fits_on_different_rows_are_not_ranked():
    made = report(TITANIC, {"All": LOGIT, "Passengers": LOGIT | {"filter": 'class != "Crew"'}})
    shown = by_label(made)
    assert "AIC" not in shown
    assert shown["Rows"] == ["All", 'class != "Crew"']
    assert "their fit statistics cannot be compared" in prose(made)
    assert "AIC 2,222.1" in prose(made)


def test_a_logit_is_not_tested_against_a_probit():
    made = report(TITANIC, {"Small": PROBIT | {"formula": "survived ~ sex"}, "Large": LOGIT})
    assert made.find("comparisons") is None


def test_a_logit_with_no_predictor_has_no_measure_of_fit():
    assert "seudo" not in prose(report(TITANIC, {"M": LOGIT | {"formula": "survived ~ 1"}}))


def test_a_logit_has_z_tests_odds_ratios_and_effects_in_points():
    made = report(TITANIC, {"M": LOGIT | {"effects": True}}, data=REFERENCES)
    assert by_label(made, "coefficients")["female"] == [
        "2.420***", "0.140", "17.24", "<0.0001", "11.25", "8.541", "14.81",
    ]  # fmt: skip
    assert "z" in made.find("coefficients").header
    assert made.find("anova").header == ["Term", "χ²", "df", "p-value"]
    effect = by_label(made, "effects")["sex: female against male"]
    assert (effect[0][:4], effect[1][:4]) == ("50.7", "2.45")
    text = prose(made)
    assert "probability of survived = yes" in text
    assert not any(words in text for words in ("least squares", "esidual", "F(", "analysis of variance"))


def test_a_poisson_model_has_rate_ratios_and_effects_in_per_cent():
    model = {"formula": "schooling ~ urban + experience", "family": "poisson", "se": "classical", "effects": True}
    made = report(SCHOOLING, {"M": model})
    assert by_label(made, "coefficients")["urban"][-3:] == ["1.048", "1.025", "1.072"]
    shown = [cell for row in rows(made, "effects") for cell in row[1:2] or row]
    assert shown == ["In units", "0.617***", "−0.428***", "In per cent", "4.81", "−3.18"]


def test_an_instrumented_term_shares_its_row_with_least_squares():
    models = {"A": f"log(wage) ~ schooling + {CONTROLS}", "B": f"log(wage) ~ {CONTROLS} | schooling ~ near_college"}
    shown = by_label(report(SCHOOLING, models, defaults={"se": "HC1"}, labels={"near_college": "Near a college"}))
    assert shown["schooling"] == ["0.074***", "0.132**"]
    assert (shown["Instruments"], shown["First-stage F"]) == (["", "Near a college"], ["", "17.5"])
    assert shown["R²"][1] == ""


def test_instrumented_models_are_not_said_to_fit_better():
    models = {name: f"log(wage) ~ {terms} | schooling ~ near_college" for name, terms in (("A", "1"), ("B", CONTROLS))}
    (note,) = report(SCHOOLING, models).find("comparisons").notes
    assert "further terms are not all zero" in note


def test_absorbed_effects_and_their_dummies_share_a_row():
    models = {
        "Pooled": "log(homicides) ~ law",
        "Dummies": "log(homicides) ~ law + factor(state) + factor(year)",
        "Absorbed": "log(homicides) ~ law + population | state + year",
    }
    made = report(CASTLE, models, data=PANEL)
    shown = by_label(made)
    assert shown["state effects"] == shown["year effects"] == ["No", "Yes", "Yes"]
    assert shown["law"][1:] == ["0.069", "0.069"]
    assert shown["population"] == ["", "", "absorbed"]
    assert "2005" not in shown
    assert "2005" in [line.cells[0].text for line in made.find("coefficients", "Dummies").lines]
    assert "absorbed by the effects of state" in prose(made)
    assert plotted(made) == (list(models), ["law"])


def test_the_months_of_a_date_are_controls():
    dated = SCHOOLING.assign(day=pd.date_range("2000-01-01", periods=len(SCHOOLING)))
    assert by_label(report(dated, "wage ~ schooling + factor(month(day))"))["month(day) effects"] == ["Yes"]


def test_dummies_stay_where_they_are_the_whole_model_or_the_focus():
    assert "2005" in by_label(report(CASTLE, "homicides ~ factor(year)"))
    assert "2005" in by_label(report(CASTLE, "homicides ~ law + factor(year)", focus=["year"]))


@pytest.mark.parametrize(
    ("errors", "cell", "note"),
    [
        ({"cluster": ["state", "year"]}, "By state and year", "by state and by year (50 and 11 clusters)"),
        ({"cluster": "year", "bootstrap": 999}, "By year, bootstrap", "from 999 draws of the wild bootstrap"),
        ({"driscoll_kraay": 2}, "Driscoll–Kraay (2)", "Driscoll–Kraay standard errors (2 lags)"),
        ({"newey_west": 1}, "Newey–West (1)", "Newey–West standard errors (1 lag)"),
        ("HC1", "Robust (HC1)", "robust standard errors (HC1)"),
    ],
)
def test_every_kind_of_error_is_named(errors, cell, note):
    made = report(CASTLE, {"M": {"formula": "homicides ~ law | state", "se": errors}}, data=PANEL)
    assert by_label(made)["Standard errors"] == [cell]
    assert all(note in flat(" ".join(made.find(name).notes)) for name in ("models", "coefficients"))


def test_only_the_p_values_of_the_bootstrap_are_said_to_be():
    hypotheses = ["law = 0", ["law = 0", "poverty = 0"]]
    model = {"formula": "homicides ~ law + poverty", "se": {"cluster": "year", "bootstrap": 99}}
    made = report(CASTLE, {"M": model | {"hypotheses": hypotheses}})
    assert "Bootstrap\np-value" in made.find("coefficients").header
    assert [row[-2].endswith("†") for row in rows(made, "hypotheses")] == [True, False]
    assert "F" not in by_label(made)


def test_an_events_periods_have_readable_names_in_order_of_time():
    late = {"formula": "log(homicides) ~ event(law_year) | state + year", "filter": "year > 2003"}
    made = report(CASTLE, {"Late": late, "All": late["formula"]}, data=PANEL)
    shown = by_label(made)
    periods = [label for label in shown if label.endswith(("before", "after", "start"))]
    assert periods[:2] + periods[7:10] == [
        "9 years before", "8 years before", "2 years before", "At the start", "1 year after",
    ]  # fmt: skip
    assert shown["Average effect from the start on"][1] == "0.110*"
    assert "event[" not in prose(made)


def test_a_separated_level_gives_its_reason():
    children = TITANIC[(TITANIC["age"] == "child") & (TITANIC["class"] != "First")]
    made = report(children, {"M": LOGIT | {"formula": "survived ~ class + sex"}}, data=REFERENCES)
    assert by_label(made)["Second"] == ["predicts perfectly"]
    assert "predicts some rows perfectly" in by_label(made, "coefficients")["Second"][0]


def test_the_plot_holds_only_models_on_one_scale():
    made = report(TITANIC, {"A": LINEAR, "B": LOGIT | {"formula": "survived ~ sex"}, "C": PROBIT, "D": LOGIT})
    assert plotted(made)[0] == ["B", "D"]
    assert "The models A and C are left out" in prose(made)


def test_with_a_focus_the_plot_leaves_out_the_rest():
    assert plotted(report(SCHOOLING, f"log(wage) ~ schooling + {CONTROLS}", focus=["schooling"]))[1] == ["schooling"]


def test_a_yes_or_no_response_is_drawn_as_the_share_of_each_level():
    made = document(TITANIC, {"A": LINEAR, "B": LOGIT}, figures=True, sections=["scatter"])
    (figure,) = made.figures
    # Of 470 women 344 survived, and of 1,731 men 367.
    assert np.allclose(figure.panels[1].plot.band.middle, [344 / 470, 367 / 1731])


@pytest.mark.parametrize("study", ["castle-laws", "schooling", "titanic"])
def test_the_example_studies_run_as_they_are(study, tmp_path):
    build(ROOT / "configs" / f"{study}.yaml", output=tmp_path / "r.md")
    assert "Estimator" in (tmp_path / "r.md").read_text(encoding="utf-8")


def test_a_weighted_models_residual_error_does_not_share_a_row_with_an_unweighted_one():
    formula = "log(homicides) ~ law + poverty | state + year"
    made = report(CASTLE, {"Plain": formula, "Weighted": {"formula": formula, "weights": "population"}}, data=PANEL)
    dummies = "np.log(homicides) ~ law + poverty + C(state) + C(year)"
    plain, weighted = (smf.wls(dummies, CASTLE, weights=w).fit().scale ** 0.5 for w in (1.0, CASTLE.population))
    shown = by_label(made)
    assert shown["Residual SE (σ̂)"] == [f"{plain:.3f}", ""]
    assert shown["Residual SE (σ̂) at weight 1"] == ["", f"{weighted:.1f}"]
    assert shown["RMSE"][1] == shown["RMSE at weight 1"][0] == ""
    assert "depend on the weights' unit" in " ".join(made.find("models").notes)
    assert f"For a row of weight 1, the residual standard error is {weighted:.1f}" in prose(made)


def test_poisson_on_amounts_gives_no_measure_that_depends_on_their_unit():
    """R's glm gives such a model an infinite AIC. The AIC of the counts is statsmodels'."""
    frame = CASTLE.assign(counts=CASTLE.homicides.round())
    model = {"formula": "homicides ~ law", "family": "poisson"}
    amounts = report(frame, {"M": model})
    assert not {"AIC", "BIC", "Log-likelihood", "Pseudo R²"} & set(by_label(amounts))
    assert "likelihood is" not in prose(amounts)
    assert "R² is" not in prose(amounts)
    asked = report(frame, {"M": model}, table={"stats": ["pseudo_r_squared"]})
    assert "Pseudo R²" in by_label(asked)
    assert "depend on its unit" in " ".join(asked.find("models").notes)
    counts = report(frame, {"M": model | {"formula": "counts ~ law"}})
    assert by_label(counts)["AIC"] == [f"{smf.poisson('counts ~ law', frame).fit(disp=0).aic:,.1f}"]
