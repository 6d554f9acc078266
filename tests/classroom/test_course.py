"""The course in configs/, answered from data.csv alone with statsmodels: rightly, and with each named mistake."""

import functools

import numpy as np
import pytest
import statsmodels.formula.api as smf
from classroom.pupils import ROOT, Desk, by_hand, by_statsmodels, figures, times
from statsmodels.stats.diagnostic import het_breuschpagan

WAGES = "np.log(wage) ~ schooling + experience + I(experience**2) + south + urban"
WITHIN = "np.log(homicides) ~ law + unemployment + C(state) + C(year)"


@functools.cache
def desk(name, student="1"):
    return Desk(ROOT / "configs" / f"{name}.yaml", student)


def decided(p_value, level):
    return "yes" if p_value < level else "no"


def chosen(one):
    return {question.name: question.answer for question in one.homework.questions if question.options}


def inference(data, formula=WAGES, errors="HC1", use_t=False, tails=2):
    full = smf.ols(formula, data).fit(cov_type=errors, use_t=use_t)
    restrictions = np.eye(len(full.params))[2:4]
    joint = full.wald_test(restrictions, scalar=True)
    south, koenker = full.pvalues["south"] * tails / 2, het_breuschpagan(full.resid, full.model.exog)[1]
    return {
        "models.Simple.coefficients.schooling.estimate": smf.ols("np.log(wage) ~ schooling", data).fit().params.iloc[1],
        "models.Full.coefficients.schooling.estimate": full.params["schooling"],
        "models.Full.coefficients.schooling.std_error": full.bse["schooling"],
        "models.Full.coefficients.schooling.conf_low": full.conf_int()[0]["schooling"],
        "models.Full.coefficients.south.p_value": south,
        "models.Full.coefficients.south": decided(south, 0.01),
        "models.Full.hypotheses.1.statistic": joint.statistic,
        "models.Full.predictions.1.estimate": full.params @ [1, 16, 5, 25, 0, 1],
        "models.Full.fit.aic": full.aic,
        "models.Full.tests.koenker.p_value": koenker,
        "models.Full.tests.koenker": decided(koenker, 0.05),
    }


def panel(data, formula=WITHIN, weighted=True, clustered=True):
    errors = {"cov_type": "cluster", "cov_kwds": {"groups": data["state"]}} if clustered else {}
    pooled = smf.ols("np.log(homicides) ~ law + unemployment", data).fit(**errors)
    within = smf.wls(formula, data, weights=data["population"] if weighted else 1).fit(**errors)
    return {
        "models.Within.errors.clusters": data["state"].nunique(),
        "models.Pooled.coefficients.law.estimate": pooled.params["law"],
        "models.Pooled.coefficients.law.std_error": pooled.bse["law"],
        "models.Within.coefficients.law.estimate": within.params["law"],
        "models.Within.coefficients.law.std_error": within.bse["law"],
        "models.Within.coefficients.law.p_value": within.pvalues["law"],
        "models.Within.coefficients.law": decided(within.pvalues["law"], 0.05),
    }


def instruments(data, instrumented=True, binary=smf.logit):
    controls = "experience + black + south + urban"
    first = smf.ols(f"schooling ~ near_college + {controls}", data).fit(cov_type="HC1")
    data = data.assign(predicted=first.fittedvalues if instrumented else data["schooling"])
    second = smf.ols(f"np.log(wage) ~ predicted + {controls}", data).fit()
    # The residuals are from actual schooling, and there is no small-sample correction, as in Stata's ivregress.
    residuals = np.log(data["wage"]) - second.predict(data.assign(predicted=data["schooling"]))
    scores = second.model.exog * residuals.to_numpy()[:, None] @ second.normalized_cov_params.to_numpy()
    degree = binary("I(1 * (schooling >= 16)) ~ near_college + black + south", data).fit(disp=0)
    effect = degree.predict(data.assign(near_college=1)) - degree.predict(data.assign(near_college=0))
    return {
        "models.Instrumented.instruments.first_stage.schooling.statistic": first.tvalues["near_college"] ** 2,
        "models.Instrumented.coefficients.schooling.estimate": second.params["predicted"],
        "models.Instrumented.coefficients.schooling.std_error": np.linalg.norm(scores[:, 1]),
        "models.Degree.coefficients.near_college.estimate": degree.params["near_college"],
        "models.Degree.coefficients.near_college.p_value": degree.pvalues["near_college"],
        "models.Degree.coefficients.near_college": decided(degree.pvalues["near_college"], 0.05),
        "models.Degree.effects.near_college.estimate": effect.mean(),
    }


COURSE = {"homework-2-inference": inference, "homework-3-panel": panel, "homework-4-instruments": instruments}


def as_written(rows):
    return {name: value if isinstance(value, str) else figures(value, 4) for name, value in rows.items()}


def test_the_matrix_set_earns_full_marks_and_its_mistakes_are_named():
    one = desk("homework")
    assert one.lost(by_statsmodels(one.x, one.y)) == {"interpretation": "blank"}
    assert one.lost(by_hand(one.x, one.y, sigma2=times(9 / 12)))["sigma2"] == "n_for_df"


@pytest.mark.parametrize("student", "123")
@pytest.mark.parametrize("name", COURSE)
def test_statsmodels_earns_every_automatic_mark(name, student):
    one = desk(name, student)
    for rows in (COURSE[name](one.data), as_written(COURSE[name](one.data))):
        assert one.lost(rows | chosen(one)).keys() <= {"interpretation"}


def test_each_convention_is_accepted_under_its_own_name():
    one = desk("homework-2-inference")
    reasons = {name: mark.reason for name, mark in one.mark(inference(one.data)).marks.items()}
    assert reasons["models.Full.fit.aic"] == "stata_aic"
    assert reasons["models.Full.hypotheses.1.statistic"] == "chi2_for_f"
    assert reasons["models.Full.coefficients.schooling.conf_low"] == "z_for_t"
    with_t = one.mark(inference(one.data, use_t=True)).marks
    assert {mark.reason for mark in with_t.values()} == {"right", "stata_aic", "blank"}


@pytest.mark.parametrize(
    ("name", "slip", "question", "reason", "detail"),
    [
        ("homework-2-inference", {"errors": "nonrobust"}, "schooling.std_error", "classical_errors", "classical"),
        ("homework-2-inference", {"errors": "nonrobust"}, "hypotheses.1.statistic", "classical_errors", "classical"),
        ("homework-2-inference", {"errors": "HC3"}, "schooling.std_error", "other_errors", "HC3"),
        (
            "homework-2-inference",
            {"formula": WAGES.replace("np.log", "")},
            "Full.coefficients.schooling.estimate",
            "no_log",
            "wage",
        ),
        ("homework-2-inference", {"formula": WAGES.replace("log", "log10")}, "predictions.1.estimate", "log10", ""),
        ("homework-2-inference", {"tails": 1}, "south.p_value", "one_sided_p", ""),
        ("homework-3-panel", {"weighted": False}, "Within.coefficients.law.estimate", "no_weights", "population"),
        (
            "homework-3-panel",
            {"clustered": False},
            "Within.coefficients.law.std_error",
            "classical_errors",
            "classical",
        ),
        (
            "homework-3-panel",
            {"formula": WITHIN.replace(" + C(year)", "")},
            "Within.coefficients.law.estimate",
            "no_absorbed",
            "year",
        ),
        ("homework-4-instruments", {"instrumented": False}, "schooling.estimate", "no_instruments", ""),
        ("homework-4-instruments", {"binary": smf.probit}, "coefficients.near_college.estimate", "family_probit", ""),
        ("homework-4-instruments", {"binary": smf.ols}, "coefficients.near_college.estimate", "family_linear", ""),
    ],
)
def test_a_usual_mistake_is_named(name, slip, question, reason, detail):
    one = desk(name)
    marks = one.mark(as_written(COURSE[name](one.data, **slip))).marks
    (mark,) = [mark for box, mark in marks.items() if box.endswith(question)]
    assert (mark.verdict, mark.reason, mark.detail, mark.points) == ("mistake", reason, detail, 0)


def test_a_mistake_is_named_under_another_programs_correction_too():
    one, box = desk("homework-3-panel"), "models.Within.coefficients.law.std_error"
    assert one.lost({box: panel(one.data, weighted=False)[box]})[box] == "no_weights"


def test_the_other_model_and_another_number_of_the_output_are_named():
    one, box = desk("homework-2-inference"), "models.Full.coefficients.schooling.estimate"
    rows = inference(one.data)
    mark = one.mark({box: rows["models.Simple.coefficients.schooling.estimate"]}).marks[box]
    assert (mark.reason, mark.detail) == ("other_model", "Simple")
    mark = one.mark({box: rows["models.Full.coefficients.schooling.std_error"]}).marks[box]
    assert (mark.reason, mark.detail.partition(" (")[0]) == ("other_number", "Standard error")


def test_an_odds_ratio_and_a_coefficient_for_an_effect_are_named():
    one, box = desk("homework-4-instruments"), "models.Degree.coefficients.near_college.estimate"
    coefficient, effect = instruments(one.data)[box], box.replace("coefficients", "effects")
    lost = one.lost({box: np.exp(coefficient), effect: coefficient})
    assert (lost[box], lost[effect]) == ("odds_ratio", "other_number")


def test_classical_errors_cost_the_error_and_not_what_follows_from_it():
    one = desk("homework-3-panel")
    lost = one.lost(as_written(panel(one.data, clustered=False)) | chosen(one))
    assert lost.keys() == {f"models.{model}.coefficients.law.std_error" for model in ("Pooled", "Within")}


def test_another_students_answers_earn_no_number_but_the_count():
    one, other = desk("homework-3-panel"), desk("homework-3-panel", "2")
    earned = {name for name, mark in one.mark(panel(other.data)).marks.items() if mark.points}
    assert earned <= {"models.Within.errors.clusters", "models.Within.coefficients.law"}
