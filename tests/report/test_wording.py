"""What a careful reader would object to: a thing said twice, a count that does not add up, a word left in English."""

import re

import numpy as np
import pandas as pd
import pytest
from reading import ROOT, document, prose, rows

from reportgen.report.words import Words

RANDOM = np.random.default_rng(1)
SHOPS = pd.DataFrame({"shop": np.repeat(np.arange(12), 10), "day": np.tile(np.arange(10), 12)})
SHOPS["price"], SHOPS["promo"] = RANDOM.uniform(2, 6, 120).round(2), RANDOM.random(120) < 0.4
SHOPS["visits"] = RANDOM.poisson(np.exp(2 - SHOPS.price / 5)) * (SHOPS.shop > 0)
SHOPS["bought"] = RANDOM.random(120) < 0.3 + 0.3 * SHOPS.promo
PANEL = {"panel": "shop", "time": "day"}
LOGIT = {
    "formula": "bought ~ price + promo",
    "family": "logit",
    "effects": True,
    "predict": [{"price": 3, "promo": True}],
    "scenarios": {"Always": {"promo": True}},
}


@pytest.mark.parametrize(("language", "true"), [("es", "verdadero"), ("pt", "verdadeiro")])
def test_true_and_false_are_in_the_readers_language(language, true):
    sections = ["descriptives", "scatter", "walkthrough", "models", "diagnostics", "predictions"]
    made = document(SHOPS, {"M": LOGIT}, figures=True, language=language, sections=sections)
    assert not re.search("true|false", prose(made), re.IGNORECASE)
    assert [true] in [row[:1] for row in rows(made, "models")]
    for name in ("scatter", "effects"):
        figure = next(figure for figure in made.figures if figure.name == name)
        assert figure.panels[1].plot.categories == ("falso", true)


def test_a_logit_predicts_a_probability():
    made = document(SHOPS, {"M": LOGIT}, figures=True)
    assert made.find("predictions").title == "Predicted probability of bought"
    assert "count" not in " ".join(made.find("predictions").notes)
    assert made.figures[-1].title == "Predicted probability of bought along each predictor"


def test_a_lag_of_zero_is_the_variable_itself():
    made = document(SHOPS, {"A": "visits ~ lag(price, 0:1)", "B": "visits ~ price"}, figures=True, data=PANEL)
    assert [all(row) for row in rows(made, "models") if row[0] == "price"] == [True]
    assert len(made.find("scatter").panels) == 2


def test_a_model_with_a_variable_and_its_lag_of_zero_shows_both():
    made = document(SHOPS, "visits ~ lag(price, 0) + price", data=PANEL)
    assert [row[1] == "not estimable" for row in rows(made, "models") if row[0] == "price"] == [False, True]


@pytest.mark.parametrize("response", ["visits", "growth"])
def test_rows_lost_to_lags_are_counted_once_and_not_called_missing(response):
    source = PANEL | {"derive": {"growth": "diff(visits)"}}
    text = prose(document(SHOPS, f"{response} ~ lag(price, 0:3)", data=source, sections=["models"]))
    assert "36 were dropped: 36 are lost to lags, leads or differences." in text
    assert "missing" not in text


def test_rows_that_lack_a_value_are_told_from_those_lost_to_lags():
    gap = SHOPS.assign(visits=SHOPS.visits.mask(SHOPS.index == 15))
    text = prose(document(gap, "visits ~ lag(price)", data=PANEL, sections=["models"]))
    assert "13 were dropped: 12 are lost to lags, leads or differences; 1 lacks some other value." in text
    assert "Values are missing in visits." in text


def test_the_row_counts_add_up_where_a_level_has_no_counts():
    made = document(SHOPS, {"M": {"formula": "visits ~ price | shop", "family": "poisson"}})
    assert [row[1] for row in rows(made, "rows")] == ["120", "−10", "110"]


def test_a_filter_that_models_share_is_given_once():
    made = document(SHOPS, {"A": "visits ~ price", "B": "visits ~ promo"}, defaults={"filter": "day > 1"})
    assert prose(made, "provenance").count("day > 1") == 1


def test_errors_that_differ_only_in_their_number_of_clusters_are_named_once():
    models = {"A": "visits ~ price", "B": {"formula": "visits ~ price", "filter": "shop > 1"}}
    made = document(SHOPS, models, data=PANEL)
    assert made.find("models").notes[0] == "In parentheses: standard errors clustered by shop (12 and 10 clusters)."


def test_a_lagged_response_is_not_called_a_set_of_dummies():
    text = prose(document(SHOPS, "visits ~ lag(visits) + price + promo", data=PANEL), "diagnostics")
    assert "Controls are not judged: visits (1 period earlier)." in text


def test_a_statistic_has_the_same_four_digits_in_every_table():
    """R's AER::ivreg gives a weak-instruments F of 16.72."""
    schooling = pd.read_csv(ROOT / "examples" / "schooling.csv")
    made = document(
        schooling, "log(wage) ~ experience + I(experience^2) + black + south + urban | schooling ~ near_college"
    )
    assert rows(made, "instruments")[0][2] == rows(made, "first_stages")[-2][1] == "16.72"


def test_an_event_study_says_which_periods_it_tests_and_has_no_overall_f():
    castle = pd.read_csv(ROOT / "examples" / "castle-laws.csv")
    made = document(castle, "log(homicides) ~ event(law_year) | state + year", data={"panel": "state", "time": "year"})
    assert "F" not in [row[0] for row in rows(made, "models")]
    assert prose(made).count("F(7, 49)") == 1
    assert "The test leaves out the periods that have no standard error." in made.find("event_tests").notes


def test_the_average_effect_of_an_event_on_counts_has_its_rate_ratio():
    model = {"formula": "visits ~ event(start) | shop + day", "family": "poisson"}
    made = document(SHOPS.assign(start=np.where(SHOPS.shop > 5, 5, np.nan)), {"M": model}, data=PANEL)
    _, estimate, error, _, _, *ratios = (cell.value for cell in made.find("coefficients").lines[-1].cells)
    assert ratios == pytest.approx(np.exp(estimate + error * np.array([0, -1.959964, 1.959964])))
    assert "The effect is in log E(visits)" in prose(made)


def test_a_bootstrap_claims_no_smaller_p_value_than_its_draws_can_show():
    model = {"formula": "I(price + day / 10) ~ price", "se": {"cluster": "shop", "bootstrap": 99}}
    made = document(SHOPS, {"M": model | {"hypotheses": ["price = 0"]}}, sections=["models"])
    slope = rows(made, "coefficients")[1]
    assert (slope[1].count("*"), slope[4], rows(made, "hypotheses")[0][4]) == (2, "<0.01", "<0.01†")
    assert "p < 0.01 by the bootstrap" in prose(made)


def test_a_response_of_0_and_1_has_no_interval_for_a_new_row():
    table = document(SHOPS, {"M": {"formula": "bought ~ price", "predict": [{"price": 3}]}}).find("predictions")
    assert table.header[2:] == ["95% CI\nlower", "95% CI\nupper"]
    assert "prediction interval" not in " ".join(table.notes)


def test_a_dash_for_the_overall_test_is_explained():
    made = document(SHOPS, {"M": {"formula": "visits ~ poly(price, 3) + day", "se": {"cluster": "promo"}}})
    assert ["F", "—"] in rows(made, "models")
    assert "A dash marks a test" in " ".join(made.find("models").notes)


def test_the_reason_for_skipping_a_test_counts_the_levels_of_every_set():
    text = prose(document(SHOPS[(SHOPS.shop < 8) & (SHOPS.day < 8)], "visits ~ price | shop + day"), "diagnostics")
    assert "Not run, as there are fewer than 5 rows for each absorbed effect." in text


def test_a_large_odds_ratio_has_four_digits():
    """R's exp(confint.default(glm(...))) gives 11.2465, from 8.5409 to 14.8093."""
    titanic = pd.read_csv(ROOT / "examples" / "titanic.csv")
    model = {"formula": "survived ~ class + sex + age", "family": "logit"}
    made = document(titanic, {"M": model}, data={"reference": {"sex": "male"}})
    assert next(row[-3:] for row in rows(made, "coefficients") if row[0] == "female") == ["11.25", "8.541", "14.81"]


@pytest.mark.parametrize(
    ("language", "second_terms"),
    [("es", "conteo|intragrupos|descartad|ficticia|veredicto"), ("pt", "intragrupos|descartad|veredito|desvio padrão")],
)
def test_each_language_has_one_term_for_one_thing(language, second_terms):
    assert [key for key, text in Words(language).phrases.items() if re.search(second_terms, text)] == []


def test_page_one_translates_false_against_true():
    frame = SHOPS.assign(sales=SHOPS.price + 3 * SHOPS.promo)
    made = document(frame, "sales ~ promo", language="es", data={"reference": {"promo": True}})
    assert "falso en lugar de verdadero" in prose(made, "summary")
    assert made.find("drivers").panels[0].rows == ["promo: falso frente a verdadero"]


@pytest.mark.parametrize(
    ("term", "label"),
    [
        ("I(`unit price` / day)", "Cost/Day"),
        ("I(`list price` / day)", "list price/Day"),
        ('I(shift == "day" & day > 2)', 'shift == "day" & Day > 2'),
    ],
)
def test_a_label_replaces_a_whole_columns_name_and_nothing_else(term, label):
    frame = SHOPS.assign(day=SHOPS.day + 1, shift=np.where(SHOPS.promo, "day", "night"))
    frame["unit price"] = frame["list price"] = frame.price
    made = document(frame, f"visits ~ {term}", labels={"unit price": "Cost", "price": "Price", "day": "Day"})
    assert label in prose(made, "summary")
    assert f"I({label})" in prose(made, "models")


def test_page_one_names_absorbed_effects_whole_where_they_hold_a_power():
    assert "It holds fixed day^2." in prose(document(SHOPS, "visits ~ price | I(day^2)"), "summary")


def test_a_turning_point_in_years_has_no_thousands_mark():
    """The parabola's vertex is 1995 by construction."""
    frame = SHOPS.assign(year=1990 + SHOPS.day, sales=SHOPS.price / 10 - (SHOPS.day - 5) ** 2)
    assert "where year is near 1995." in prose(document(frame, "sales ~ year + I(year^2)"), "summary")
