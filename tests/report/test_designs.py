"""Page one on the standard designs. Expected numbers come from statsmodels."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from reading import document, findings, flat, prose, rows

from reportgen import ReportError, build
from reportgen.report.blocks import Figure, Paragraph


@pytest.fixture
def stores():
    random = np.random.default_rng(7)
    data = pd.DataFrame([(store, week) for store in range(1, 41) for week in range(12)], columns=["store", "week"])
    data["treat"], data["post"] = (data.store > 20).astype(int), (data.week >= 6).astype(int)
    data["x"], data["z"] = random.normal(size=(2, len(data)))
    data["size"] = random.choice(["big", "small"], len(data))
    data["a"], data["b"] = random.uniform(10, 20, (2, len(data)))
    return data.assign(y=4.85 * data.treat * data.post + 20 * data.x + data.store / 9 + random.normal(size=len(data)))


def blocks(made):
    return next(section for section in made.sections if section.name == "summary").blocks


def answer(made):
    first = blocks(made)[0]
    assert isinstance(first, Paragraph)
    return flat(first.text)


def picture(made):
    (figure,) = (block for block in blocks(made) if isinstance(block, Figure))
    return figure.panels[0]


def amounts(text):
    """Each change that a sentence states, with its sign."""
    found = re.findall(r"(increase|decrease|difference) of \$?([−\d.,]+\d)", text)
    return [float(size.replace("−", "-").replace(",", "")) * (-1 if way == "decrease" else 1) for way, size in found]


@pytest.mark.parametrize(
    "formula",
    ["y ~ treat * post + x", "y ~ post * treat + x + factor(store)", "y ~ treat:post + x | store + week"],
)
def test_two_switches_that_interact_lead_with_their_difference_in_differences(stores, formula):
    expected = smf.ols("y ~ treat * post + x + C(store)", stores).fit().params["treat:post"]
    said = answer(document(stores, formula))
    assert said.startswith("The difference in differences")
    assert "as post goes from 0 to 1 differs where treat is 1 rather than 0" in said
    assert amounts(said) == pytest.approx([expected], abs=0.05)


def test_a_product_without_its_main_effects_is_no_difference_in_differences(stores):
    assert "difference in differences" not in findings(stores, "y ~ treat:post")


def test_a_treatment_that_the_units_dummies_take_up_gets_no_number_however_they_are_numbered(stores):
    said = findings(stores, "y ~ treat + x + factor(store)")
    assert "No figure is given for treat" in said
    assert "Overlap" not in said
    assert said == findings(stores.assign(store=100 - stores.store), "y ~ treat + x + factor(store)")


def test_the_dummies_of_units_and_periods_are_controls(stores):
    stores["trend"] = stores.store + stores.z / 10
    made = document(stores, "y ~ x + trend + factor(store) + factor(week)")
    assert "It holds fixed store and week." in prose(made, "summary")
    assert [name.split(":")[0] for name in picture(made).rows] in (["x", "trend"], ["trend", "x"])
    assert "Severe" not in prose(made)
    assert [row[0] for row in rows(made, "vif")] == ["x", "trend"]


def test_an_interaction_gives_the_effect_in_each_group(stores):
    stores["y"] += 3 * stores.x * (stores["size"] == "small")
    slopes = [smf.ols("y ~ x", part).fit().params.x for _, part in stores.groupby("size")]
    said = answer(document(stores, "y ~ x * size"))
    assert re.search("where size is big; with .* where size is small", said)
    assert amounts(said) == pytest.approx(slopes, abs=0.06)


def test_a_logarithm_that_interacts_gives_an_elasticity_in_each_group(stores):
    stores["sales"] = stores.a ** np.where(stores["size"] == "big", -0.5, -2) * np.exp(stores.z / 50)
    slopes = [smf.ols("np.log(sales) ~ np.log(a)", part).fit().params.iloc[1] for _, part in stores.groupby("size")]
    said = answer(document(stores, "log(sales) ~ log(a) * size", focus=["a"]))
    assert amounts(said) == pytest.approx(slopes, abs=0.006)


def test_two_traits_that_do_not_clearly_interact_keep_their_own_effects(stores):
    stores["y"] = 9 * stores.treat + stores.z
    made = document(stores, "y ~ treat * size")
    assert answer(made).startswith("A value of 1 rather than 0 in treat")
    assert "parallel" not in prose(made, "summary")


def test_a_treatment_by_period_under_unit_effects_is_not_said_to_be_unanswerable(stores):
    said = findings(stores, "y ~ treat * factor(week) | store")
    assert "For treat, the model estimates only how the association changes with week" in said
    assert "cannot" not in said


def test_a_numeric_moderator_is_held_at_its_quartiles(stores):
    stores["y"] += 5 * stores.x * stores.a
    fit = smf.ols("y ~ x * a", stores).fit().params
    quartiles = stores.a.quantile([0.25, 0.75], interpolation="nearest")
    assert amounts(answer(document(stores, "y ~ x * a", focus=["x"]))) == pytest.approx(
        list(fit.x + fit["x:a"] * quartiles), abs=0.06
    )


@pytest.mark.parametrize("terms", ["lag(x, 0:2)", "x + lag(x) + lag(x, 2)"])
def test_a_set_of_lags_gives_its_sum(stores, terms):
    for lag in (1, 2):
        stores[f"x{lag}"] = stores.groupby("store").x.shift(lag)
    stores["y"] += 7 * stores.x1.fillna(0) - 2 * stores.x2.fillna(0)
    expected = smf.ols("y ~ x + x1 + x2", stores).fit().params.iloc[1:].sum()
    said = answer(document(stores, f"y ~ {terms}", data={"panel": "store", "time": "week"}))
    assert "summed over lags 0 to 2" in said
    assert amounts(said) == pytest.approx([expected], abs=0.06)


@pytest.mark.parametrize("terms", ["lag(log(a), 0:1)", "log(a) + lag(log(a))", "log10(a) + log(lag(a))"])
def test_the_lags_of_a_logarithm_add_up_to_one_elasticity(stores, terms):
    stores["a1"] = stores.groupby("store").a.shift()
    stores["sales"] = stores.a**-1.5 * stores.a1.fillna(15) ** 0.4 * np.exp(stores.z / 50)
    expected = smf.ols("np.log(sales) ~ np.log(a) + np.log(a1)", stores).fit().params.iloc[1:].sum()
    said = answer(document(stores, f"log(sales) ~ {terms}", data={"panel": "store", "time": "week"}))
    assert said.startswith("A rise of 1% in “a”, if it lasts")
    assert amounts(said) == pytest.approx([expected], abs=0.006)


def test_a_ratio_is_one_quantity_under_its_label_also_with_its_square(stores):
    stores["y"] = -30 * (stores.a / stores.b - 1.2) ** 2 + stores.z
    _, linear, square = smf.ols("y ~ I(a / b) + I((a / b) ** 2)", stores).fit().params
    made = document(stores, "y ~ I(a / b) + I((a / b)^2)", labels={"I(a / b)": "Load"})
    assert len(picture(made).rows) == 1
    assert f"highest where Load is near {-linear / (2 * square):.2f}." in prose(made, "summary")
    assert rows(made, "models")[2][0] == "Load"


@pytest.mark.parametrize("terms", ["a + square", "square + z + a"])
def test_a_column_that_is_anothers_square_is_not_held_fixed_while_that_one_moves(stores, terms):
    stores["square"] = stores.a**2 / 100
    stores["y"] = -3 * (stores.a - 14) ** 2 + stores.x
    fit = smf.ols(f"y ~ {terms}", stores).fit().params
    made = document(stores, f"y ~ {terms}", focus=["square"])
    assert amounts(answer(made)) == pytest.approx([fit.a + fit.square * stores.a.mean() / 50], abs=0.006)
    assert f"highest where “a” is near {-50 * fit.a / fit.square:.1f}." in prose(made, "summary")


def test_a_derived_product_is_the_difference_in_differences_that_it_stands_for(stores):
    derived = document(stores, "y ~ both + treat + post + x", data={"derive": {"both": "treat * post"}})
    assert answer(derived) == answer(document(stores, "y ~ treat * post + x"))


def test_a_focus_stands_for_what_is_derived_from_it_only_where_the_formula_does_not_name_it(stores):
    data = {"derive": {"high": "a > 15"}}
    assert answer(document(stores, "y ~ x + high", data=data, focus=["a"])).startswith("Having high")
    assert "It holds fixed x and high." in findings(stores, "y ~ x + high + a", data=data, focus=["a"])


def test_the_picture_ranks_by_a_typical_change_and_not_by_the_coefficient(stores):
    stores["cents"] = stores.z * 1000
    stores["y"] += 0.05 * stores.cents
    fit = smf.ols("y ~ x + cents", stores).fit()
    made = document(stores, "y ~ x + cents")
    step = float(f"{stores.cents.std():.2g}")
    assert picture(made).rows[0] == f"cents: +{step:,.0f}"
    first = picture(made).intervals[0]
    assert (first.low, first.middle, first.high) == pytest.approx(
        step * np.array([fit.conf_int()[0].cents, fit.params.cents, fit.conf_int()[1].cents])
    )
    assert "in cents" in answer(made)


def test_the_focus_leads_and_the_rest_are_controls(stores):
    made = document(stores, {"With": "y ~ x + z", "Without": "y ~ x"}, focus=["Z"])
    assert answer(made).startswith("A rise of 1 in z")
    assert "“With”, one of 2 models. It holds fixed x." in prose(made, "summary")


def test_a_focus_that_is_in_no_model_is_refused(stores):
    with pytest.raises(ReportError, match='no model has a term "zz"'):
        build({"models": {"M": "y ~ x + z"}, "focus": ["zz"]}, stores)


def test_the_findings_count_the_drivers_that_they_do_not_describe(stores):
    names = [f"v{number}" for number in range(7)]
    stores[names] = np.random.default_rng(1).normal(size=(len(stores), 7))
    stores["y"] = stores[names].sum(axis=1) + stores.z
    assert "Another 3 predictors are not described" in findings(stores, f"y ~ {' + '.join(names)}")


def test_a_yes_or_no_response_speaks_in_percentage_points_and_points_to_logit(stores):
    stores["bought"] = (stores.x + stores.z > 0).astype(int)
    made = document(stores, "bought ~ x")
    assert "percentage points in the probability of bought" in answer(made)
    assert amounts(answer(made)) == pytest.approx([100 * smf.ols("bought ~ x", stores).fit().params.x], abs=0.06)
    assert "logit" in prose(made, "summary")
    assert "logarithm" not in prose(made, "summary")
    expected = 100 * smf.logit("bought ~ x", stores).fit(disp=0).get_margeff().margeff
    logit = document(stores, {"M": {"formula": "bought ~ x", "family": "logit"}})
    assert amounts(answer(logit)) == pytest.approx(expected, abs=0.06)


def test_a_count_speaks_in_per_cent(stores):
    stores["visits"] = np.random.default_rng(2).poisson(np.exp(0.3 * stores.x))
    expected = 100 * np.expm1(smf.poisson("visits ~ x", stores).fit(disp=0).params.x)
    said = answer(document(stores, {"M": {"formula": "visits ~ x", "family": "poisson"}}))
    assert amounts(said) == pytest.approx([expected], abs=0.06)
    assert "% in visits" in said


@pytest.mark.parametrize(
    ("language", "unit", "written"),
    [("en", "$", "$19,9"), ("en", "EUR", "EUR 19,9"), ("es", "€", r"19 9\d\d €"), ("pt", "R$", "R$ 19.9")],
)
def test_money_reads_as_its_language_writes_it(stores, language, unit, written):
    stores["y"] = 19_950 * stores.x + 100 * stores.z
    said = answer(document(stores, "y ~ x", language=language, labels={"y": f"Sales ({unit})"}))
    assert re.search(written.replace("$", r"\$"), said)


def test_a_single_treated_cluster_never_leads(stores):
    stores["one"] = (stores.store == 3).astype(int)
    made = document(
        stores.assign(y=stores.y + 500 * stores.one), {"M": {"formula": "y ~ one + x", "se": {"cluster": "store"}}}
    )
    assert answer(made).startswith("A rise of 1 in x")
    assert "The figure for one rests on a single value of store" in prose(made, "summary")


def test_few_clusters_point_to_the_bootstrap_and_then_rest_on_it(stores):
    few = stores[stores.store <= 8]
    made = document(few, {"M": {"formula": "y ~ x", "se": {"cluster": "store"}}})
    assert "only 8 groups of store" in prose(made, "summary")
    assert "se: {cluster: store, bootstrap: 9999}" in prose(made, "diagnostics")
    config = {"models": {"M": {"formula": "y ~ x", "se": {"cluster": "store", "bootstrap": 999}}}}
    slope = build(config, few).models["M"].coefficients["x"]
    assert f"CI {slope.conf_low:.2f} to {slope.conf_high:.2f}" in answer(document(few, config["models"]))
    fewest = document(stores[stores.store <= 4], config["models"])
    assert "4 groups of store are too few for any reliable interval" in prose(fewest, "summary")


@pytest.mark.parametrize(("cluster", "is_allowed_for"), [("store", True), ("week", False)])
def test_only_clusters_by_unit_allow_for_errors_that_persist(stores, cluster, is_allowed_for):
    stores["y"] = stores.x + stores.groupby("store").z.cumsum()
    models = {"M": {"formula": "y ~ x", "se": {"cluster": cluster}}}
    said = findings(stores, models, data={"panel": "store", "time": "week"})
    assert ("Time ▲ Needs attention" not in said) == is_allowed_for


def test_page_one_does_not_pass_a_check_that_a_later_table_rejects():
    random = np.random.default_rng(12)
    data = {"x": random.normal(size=200), "y": random.standard_t(2, 200)}
    made = document(data, "y ~ x")
    verdicts = {row[0]: row[-1] for row in rows(made, "tests")}
    assert (verdicts["Koenker"], verdicts["Breusch–Pagan"]) == ("✓ No evidence against", "▲ Rejected")
    assert "The main check finds no evidence of uneven spread, but another does." in prose(made, "summary")


def test_weak_instruments_give_the_anderson_rubin_interval(stores):
    stores["price"] = 0.13 * stores.z + stores.x
    models = {"M": "y ~ 1 | price ~ z"}
    found = build({"models": models}, stores).models["M"].instruments
    assert found.first_stage["price"].statistic < 10
    made = document(stores, models)
    shown = picture(made).intervals[0]
    step = float(f"{stores.price.std():.2g}")
    assert (shown.low, shown.high) == pytest.approx(
        [step * found.anderson_rubin.conf_low, step * found.anderson_rubin.conf_high]
    )
    assert "The instruments are weak" in prose(made, "summary")


def test_instruments_too_weak_for_any_interval_give_no_figure(stores):
    made = document(stores.assign(price=stores.x + stores.z / 1000), "y ~ a | price ~ z")
    assert answer(made) == "The instruments are too weak for these data to say how y changes with price."
    assert not any(name.startswith("price") for name in picture(made).rows)


def test_an_event_study_leads_with_its_average_and_pictures_its_periods(stores):
    stores["start"] = np.where(stores.treat, 6, np.nan)
    fit = smf.ols("y ~ x + C(store) + C(week) + treat:C(week, Treatment(5))", stores).fit().params
    by_week = fit.filter(like="treat:").to_numpy()
    made = document(stores, "y ~ x + event(start) | store + week", data={"panel": "store", "time": "week"})
    expected = by_week - by_week[5]
    assert amounts(answer(made)) == pytest.approx([expected[6:].mean()], abs=0.006)
    assert picture(made).plot.band.middle == pytest.approx(expected)


@pytest.mark.parametrize("language", ["en", "es", "pt"])
@pytest.mark.parametrize("se", ["classical", "HC3", {"cluster": "week"}, {"newey_west": 2}])
def test_page_one_names_no_test_no_key_and_no_greek_letter(stores, language, se):
    stores["y"] = np.exp(stores.x) * (1 + stores.z**2) + stores.store
    models = {"M": {"formula": "y ~ x + z", "se": se}}
    made = document(stores, models, language=language, data={"panel": "store", "time": "week"})
    named = "koenker|shapiro|breusch|anderson|reset|wooldridge|newey|bonferroni|cook|hc\\d|\\bse:|\\bp [<=]|[α-ω]"
    assert not re.search(named, prose(made, "summary"), re.IGNORECASE)
    assert all(block.evidence for block in blocks(made) if isinstance(block, Paragraph) and block.style)


@pytest.mark.parametrize(("noise", "is_severe"), [(0.1, True), (0.4, False)])
def test_page_one_and_the_table_give_one_verdict_on_collinearity(stores, noise, is_severe):
    stores["twin"] = stores.x + noise * stores.z
    made = document(stores, "y ~ x + twin + a + I(a^2)")
    verdicts = [row[-1] for row in rows(made, "vif")]
    assert ("▲ Severe" in verdicts) == ("Overlap ▲ Severe" in prose(made, "summary")) == is_severe
    assert verdicts[2:] == ["✓ Low", "✓ Low"]
