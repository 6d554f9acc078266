"""What the diagnostics say for each estimator."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from reading import document, prose, rows
from scipy import signal, stats
from stats.panel_cases import DATA as PANEL
from stats.panel_cases import R
from statsmodels.stats.diagnostic import het_breuschpagan

DATA = PANEL.assign(yes=PANEL.y > 1, count=np.round(np.exp(PANEL.y / 4)), amount=np.exp(PANEL.y / 4), area=PANEL.id**2)
SOURCE = {"panel": "id", "time": "year"}
MODELS = {
    "Within": "y ~ x + p + area | id + year",
    "IV": "y ~ x | id | p + q ~ z1 + z2 + z3",
    "One": "y ~ x | p ~ z1",
    "Event": "y ~ x + event(start) | id + year",
    "Pooled event": "y ~ x + event(start) + factor(year) + factor(id)",
    "Logit": {"formula": "yes ~ x + p", "family": "logit"},
    "Counts": {"formula": "count ~ x + p | id", "family": "poisson"},
    "Amounts": {"formula": "amount ~ x", "family": "poisson"},
}


def report_of(model, frame=DATA, source=SOURCE, **config):
    return document(frame, {"M": model}, figures=True, data=source, **config)


def diagnostics_text(model, **config):
    return prose(report_of(model, **config), "diagnostics")


@pytest.mark.parametrize("weights", [None, "w"])
@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_every_estimator_has_every_page_in_every_language(language, weights):
    report = document(
        DATA,
        MODELS,
        figures=True,
        data=SOURCE,
        language=language,
        defaults={"weights": weights},
        sections=["diagnostics", "walkthrough"],
        diagnostics={"models": "all", "tests": "all", "figures": "all"},
    )
    assert "{" not in prose(report).replace("{cluster", "")
    assert "nan" not in prose(report).split()
    short = [line for table in report.tables for line in table.lines if len(line.cells) != len(table.header)]
    assert [line for line in short if line.cells[-1].value is not None] == []
    assert [table.model for table in report.tables if table.name == "within"] == ["Within", "IV", "Event", "Counts"]


def test_the_within_table_lists_variation_and_lone_rows():
    lone = pd.concat([DATA, DATA.head(1).assign(id=99)])
    report = report_of(MODELS["Within"], lone)
    table = {row[0]: row[1:] for row in rows(report, "within")}
    share = R["dummies"]["id + year"]["plain"]["share"]
    assert table["x"][::2] == [f"{DATA.x.std():.3g}", f"{share:.1%}"]
    assert table["area"][1:] == ["0", "0%"]
    assert report.find("within").title == "Variation left by the effects of id and year"
    assert "alone in their level, with nothing to be compared with: 1." in prose(report)
    assert [row[0] for row in rows(report, "vif")] == ["x", "p"]
    assert "Nothing is left of area" in prose(report)


def test_the_instruments_table_has_aers_statistics_and_verdicts():
    report = report_of({"formula": "y ~ x | p ~ z1 + z2", "se": "classical"})
    expected = R["instruments"]["y ~ x + p | x + z1 + z2"]["classical"]["tests"]
    weak, sargan, endogeneity, robust = rows(report, "instruments")
    assert (weak[2], weak[-1]) == (f"{expected['Weak instruments']:#.4g}", "✓ Strong enough")
    assert (sargan[0], sargan[2]) == ("Overidentification (Sargan)", f"{expected['Sargan']:#.4g}")
    assert (endogeneity[2], endogeneity[-1]) == (f"{expected['Wu-Hausman']:#.4g}", "◆ Least squares differs")
    assert robust[0] == "Anderson–Rubin"
    plain = np.linalg.lstsq(np.c_[np.ones(len(DATA)), DATA.x, DATA.p], DATA.y, rcond=None)[0]
    assert rows(report, "least_squares")[0][2].rstrip("*") == f"{plain[2]:.3f}".replace("-", "−")
    assert "they may all be wrong in the same way" in prose(report)
    assert report.find("first_stage")


def test_weak_instruments_are_called_weak_and_leave_the_set_unbounded():
    text = diagnostics_text("y ~ x | p ~ z3")
    assert "▲ Weak" in text
    assert "no test can check that" in text
    assert "every number" in text or ("up to" in text and " up." in text)


def test_instruments_that_contradict_each_other_claim_no_effect():
    report = report_of("I(y + 3 * z2) ~ x | p ~ z1 + z2")
    verdicts = [row[-1] for row in rows(report, "instruments")]
    assert (verdicts[1], verdicts[3]) == ("▲ They conflict", "▲ No value fits")
    assert "confidence set is empty" in prose(report)


def test_the_event_table_has_fixests_average():
    table = {row[0]: row[1] for row in rows(report_of(MODELS["Event"]), "event_tests")}
    estimate, error = R["events"]["plain"]["unit"]["average"]
    assert (table["Average effect from the start on"], table["Standard error"]) == (f"{estimate:.3f}", f"{error:.3f}")
    assert (table["Cohorts (units with the same start)"], table["Control units"]) == ("3", "6")


@pytest.mark.parametrize("sections", [["summary", "diagnostics"], ["diagnostics"]])
def test_each_event_study_is_plotted_once(sections):
    models = {"A": "y ~ event(start) | id + year", "B": MODELS["Event"]}
    report = document(DATA, models, figures=True, data=SOURCE, sections=sections)
    assert sorted(figure.model for figure in report.figures if figure.name == "event") == ["A", "B"]


@pytest.mark.parametrize("name", ["Logit", "Counts", "Amounts"])
def test_a_likelihood_borrows_no_words_of_least_squares(name):
    text = diagnostics_text(MODELS[name] | {"weights": "w"}, diagnostics={"tests": "all", "figures": "all"}).lower()
    assert "pearson residual" in text
    assert [word for word in ("studentized", "normal", "square root") if word in text] == []


def test_amounts_say_why_they_have_no_test_or_figure_of_counts():
    text = diagnostics_text(MODELS["Amounts"])
    assert "Not run, as the response is not a count of whole numbers." in text
    assert "Not drawn, as the response is not a count of whole numbers: “Observed and expected counts”." in text


def test_what_the_config_names_is_accounted_for_under_each_model():
    models = {"Line": "y ~ x", "Logit": MODELS["Logit"]}
    chosen = {"models": "all", "tests": ["shapiro_wilk"], "figures": ["roc"]}
    text = prose(document(DATA, models, figures=True, diagnostics=chosen), "diagnostics")
    assert "“ROC curve” does not apply to this kind of model." in text
    assert "Shapiro–Wilk does not apply to this kind of model." in text


def test_a_named_figure_with_nothing_to_draw_says_so():
    text = diagnostics_text("y ~ region", source={}, diagnostics={"figures": ["component_residual"]})
    assert "Not drawn, as these rows give nothing to draw: “Component-plus-residual plots”." in text


def test_only_the_model_of_page_one_refers_to_it():
    assert "Behind the findings" in diagnostics_text("y ~ x | p ~ z3")
    assert "Behind the findings" not in diagnostics_text("y ~ x | p ~ z3", sections=["diagnostics"])


@pytest.mark.parametrize(
    ("se", "expected"),
    [({"cluster": "id"}, "◆ Rejected; allowed for"), ({"cluster": "year"}, "▲ Rejected"), ("HC1", "▲ Rejected")],
)
def test_a_rejection_says_whether_the_errors_allow_for_it(se, expected):
    report = report_of({"formula": "I(y + 3 * id) ~ x", "se": se})
    assert next(row[-1] for row in rows(report, "tests") if row[0] == "Wooldridge") == expected


def test_several_instrumented_terms_promise_no_anderson_rubin_interval():
    text = diagnostics_text("y ~ x | p + q ~ z3 + w")
    assert "▲ Weak" in text
    assert "Anderson" not in text


def persistent_panel(curvature=0.0):
    x, noise = np.random.default_rng(9).normal(size=(2, 50, 12)).cumsum(axis=2).reshape(2, -1)
    frame = pd.DataFrame({"id": np.repeat(range(50), 12), "year": np.tile(range(12), 50), "x": x})
    return frame.assign(y=x + curvature * x**2 + noise)


def test_errors_that_persist_within_units_are_not_taken_for_curvature():
    # R: h <- fitted(m); s <- rowsum(resid(lm(cbind(h^2, h^3) ~ x)) * resid(m), id); summary(lm(rep(1, 50) ~ 0 + s))
    straight = report_of("y ~ x", persistent_panel(), diagnostics={"tests": ["reset"]})
    usual, by_cluster = rows(straight, "tests")
    assert usual[4:] == ["<0.0001", ""]
    assert by_cluster[2:] == ["2.180", "2; 48", "0.124", "✓ No evidence against"]
    assert "misses" not in prose(straight, "summary")
    curved = report_of("y ~ x", persistent_panel(0.3), diagnostics={"tests": ["reset"]})
    assert rows(curved, "tests")[-1][-1].endswith("Rejected")


@pytest.mark.parametrize(("curvature", "verdict"), [(0.0, "No evidence against"), (0.3, "Rejected")])
def test_nor_are_errors_that_persist_along_a_series(curvature, verdict):
    series = persistent_panel(curvature).assign(day=range(600))
    shown = rows(report_of("y ~ x", series, {"time": "day"}, diagnostics={"tests": ["reset"]}), "tests")
    assert shown[1][3] == "2; 18"
    assert shown[1][-1].endswith(verdict)


def normal_errors_that_persist():
    """Every error has the same normal distribution, yet by statsmodels and SciPy both tests reject."""
    shocks = np.random.default_rng(3).normal(size=(2, 900))
    x, noise = signal.lfilter([1], [1, -0.97], shocks)[:, 300:]
    frame = pd.DataFrame({"day": range(600), "block": np.arange(600) // 50, "x": x, "y": x + noise})
    fit = smf.ols("y ~ x", frame).fit()
    assert max(het_breuschpagan(fit.resid, fit.model.exog)[1], stats.shapiro(fit.resid).pvalue) < 0.05
    return frame


@pytest.mark.parametrize(
    ("se", "source", "of_variance"),
    [
        ("classical", {"time": "day"}, "– Inconclusive"),
        ({"newey_west": 20}, {"time": "day"}, "◆ Rejected; allowed for"),
        ({"cluster": "block"}, {}, "◆ Rejected; allowed for"),
    ],
)
def test_tests_that_need_independent_rows_prove_nothing_of_dependent_ones(se, source, of_variance):
    report = report_of({"formula": "y ~ x", "se": se}, normal_errors_that_persist(), source)
    verdicts, page_one = {row[0]: row[-1] for row in rows(report, "tests")}, prose(report, "summary")
    assert (verdicts["Koenker"], verdicts["Shapiro–Wilk"]) == (of_variance, "– Inconclusive")
    assert "reject too often" in prose(report, "diagnostics")
    assert "Bell curve – Inconclusive" in page_one
    assert "do not follow a bell curve" not in page_one
    assert "wider for some rows" not in page_one


def test_rows_not_known_to_be_dependent_keep_their_verdicts():
    report = report_of("y ~ x", normal_errors_that_persist(), {})
    assert "do not follow a bell curve" in prose(report, "summary")
    assert "Inconclusive" not in prose(report)
