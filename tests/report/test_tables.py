"""The neutral tables, on the data of Juan José Echeverry's tutorial, whose printed values are the expected ones."""

import numpy as np
import pytest
from reading import document, prose, rows

from reportgen.errors import ConfigError
from reportgen.pipeline.build import build
from reportgen.report.notation import matrix
from reportgen.report.numerals import Numerals
from reportgen.report.writers.table_layout import PAGE, split_to_fit

DATA = {
    "y": [10, 50, 90, 70, 85, 60, 40, 110, 35, 15],
    "x0": [1] * 10,
    "x1": [5, 25, 45, 35, 42, 33, 20, 55, 17, 8],
    "x2": [15, 35, 9, 7, 6, 6, 4, 10, 3, 2],
    "g": list("pqrpqrpqrp"),
}
MODELS = {"Simple": "y ~ x1", "Full": "y ~ x1 + x2"}


def test_the_side_by_side_table_matches_the_tutorial():
    assert rows(document(DATA, MODELS), "models") == [
        ["Intercept", "−0.447", "−0.676"], ["", "(1.412)", "(1.689)"],
        ["x1", "1.998***", "1.998***"], ["", "(0.044)", "(0.046)"],
        ["x2", "", "0.023"], ["", "", "(0.078)"],
        ["Observations (N)", "10", "10"], ["R²", "0.996", "0.996"], ["Adjusted R²", "0.996", "0.995"],
        ["Residual SE (σ̂)", "2.136", "2.269"], ["RMSE", "1.910", "1.898"], ["F", "2,108***", "933.9***"],
        ["AIC", "47.3", "49.2"], ["BIC", "48.2", "50.4"], ["Log-likelihood", "−20.7", "−20.6"],
    ]  # fmt: skip


def test_table_sets_digits_stars_and_what_stands_under():
    made = document(DATA, MODELS, table={"digits": 2, "stars": [0.8], "under": "interval"}, language="pt")
    assert rows(made, "models")[2:6] == [
        ["x1", "2,00*", "2,00*"], ["", "[1,90; 2,10]", "[1,89; 2,11]"], ["x2", "", "0,02*"], ["", "", "[−0,16; 0,21]"],
    ]  # fmt: skip
    assert "* p < 0,8." in prose(made, "models")


def test_a_factor_shows_its_reference_unless_it_is_folded():
    models = {"A": "y ~ x1", "B": "y ~ x1 + g"}
    assert ["g (reference: p)"] in rows(document(DATA, models), "models")
    folded = rows(document(DATA, models, table={"hide": ["G"]}), "models")
    assert ["g", "No", "Yes"] in folded
    assert not any(row[0] == "q" for row in folded)


def test_hiding_an_unknown_term_is_an_error():
    with pytest.raises(ConfigError, match=r'no model has a term "x11"\. Did you mean "x1"'):
        build({"data": {"values": DATA}, "models": MODELS, "table": {"hide": ["x11"]}})


def test_an_interaction_is_one_row_in_either_order():
    shown = rows(document(DATA, {"A": "y ~ x1 * x2", "B": "y ~ x2 * x1"}), "models")
    (product,) = (row for row in shown if "×" in row[0])
    assert product[1] == product[2] != ""


def test_each_table_names_its_errors():
    model = {"formula": "y ~ x1 + g", "se": "HC1", "hypotheses": ["x1 = 2"], "effects": True}
    made = document(DATA, {"A": "y ~ x1", "B": model | {"predict": [{"x1": 3, "g": "q"}]}})
    named = {table.name for table in made.tables if "robust standard errors (HC1)" in " ".join(table.notes)}
    assert named == {"models", "comparisons", "coefficients", "anova", "hypotheses", "predictions", "effects"}


def test_a_constant_column_is_undefined_with_the_reason():
    made = document(DATA, MODELS, variables=["y", "x0", "x1"])
    assert rows(made, "correlation") == [["y", "1.000", "", ""], ["x0", "—", "—", ""], ["x1", "0.998", "—", "1.000"]]
    assert "x0 is constant" in prose(made, "correlation")


def test_tests_have_a_null_and_a_verdict_or_a_reason():
    shown = rows(document(DATA, MODELS, diagnostics={"tests": ["breusch_pagan", "cramer_von_mises"]}), "tests")
    assert shown[0] == ["Breusch–Pagan", "Constant variance", "0.3144", "1", "0.575", "✓ No evidence against"]
    assert shown[1][2:] == ["0.2631", "", "0.00063", "▲ Rejected"]
    few = {name: column[:6] for name, column in DATA.items()}
    skipped = rows(document(few, MODELS, diagnostics={"tests": ["anderson_darling"]}), "tests")
    assert skipped == [["Anderson–Darling", "Normal errors", "Not run, as it needs at least 8 rows."]]


def test_captions_count_the_rows_that_their_figures_flag():
    # From the tutorial's residuals and their quartiles: rows 5, 6 and 9 are past the whiskers, and row 6 past ±2.
    made = document(DATA, MODELS, figures=True, diagnostics={"figures": ["residual_box", "studentized_fitted"]})
    assert "Rows here beyond the whiskers: 3." in prose(made, "diagnostics")
    assert "Here only row 6 passes the threshold of 2." in prose(made, "diagnostics")


def test_perfect_collinearity_states_the_dependency():
    data = {"y": [4.7, 54.3, 53.1, 23.2, 48.6], "X2": [0, 1, 0, 1, 0], "X3": [1, 0, 1, 0, 1]}
    made = document(data, "y ~ X2 + X3", sections=["walkthrough", "models"])
    assert "X′X is singular" in prose(made, "walkthrough")
    assert "X3 = 1 − X2" in prose(made, "walkthrough")
    assert ["X3", "not estimable"] in rows(made, "coefficients")


def test_a_large_matrix_is_elided_with_dots_and_keeps_its_size():
    shown = matrix(np.arange(6000.0).reshape(200, 30), Numerals(".", ",", "%"))
    entries = [[entry.strip() for entry in column] for column in shown.columns]
    assert shown.size == "200×30"
    assert (entries[0][0], entries[0][-1], entries[-1][-1]) == ("0", "5970", "5999")
    assert {"⋮", "⋯", "⋱"} <= {entry for column in entries for entry in column}


def test_a_wide_table_splits_into_parts_that_fit_and_lose_no_column():
    made = document(DATA, {f"Model number {number}": "y ~ x1 + x2" for number in range(14)})
    parts = [part.columns for part in split_to_fit(made.find("models"), ".")]
    assert len(parts) > 1
    assert all(sum(column.width for column in part) <= PAGE + 1e-9 and part[0].index == 0 for part in parts)
    assert [column.index for part in parts for column in part[1:]] == list(range(1, 15))


def test_an_estimate_shows_no_more_than_four_digits_of_its_error_unless_digits_are_set():
    data = DATA | {"y": [value * 1000 for value in DATA["y"]], "z": [value * 100_000 for value in DATA["y"]]}
    # The tutorial's data in other units; the values are R's.
    assert rows(document(data, "y ~ x1"), "models")[:4] == [
        ["Intercept", "−447"], ["", "(1,412)"], ["x1", "1,998.13***"], ["", "(43.52)"],
    ]  # fmt: skip
    assert rows(document(data, "z ~ x1"), "models")[:2] == [["Intercept", "−44,700"], ["", "(141,200)"]]
    assert rows(document(data, "y ~ x1", table={"digits": 3}), "models")[3][1].startswith("(43.5")
    assert len(rows(document(data, "y ~ x1", table={"digits": 3}), "models")[3][1]) == len("(43.519)")


def test_the_source_is_named_under_the_table_of_models_and_not_under_every_item():
    made = document(DATA, MODELS, source="The tutorial")
    assert [table.name for table in made.tables if "Source: The tutorial" in table.notes] == ["models"]
    assert "Source The tutorial" in prose(made, "provenance")


def test_colour_marks_only_the_largest_of_each_influence_measure():
    table = next(table for table in document(DATA, MODELS).tables if table.name == "influence")
    for column in zip(*(line.cells for line in table.lines), strict=True):
        coloured = [cell for cell in column if cell.tone]
        assert coloured in ([], [max(column, key=lambda cell: abs(cell.value or 0))])
    assert any(cell.tone for line in table.lines for cell in line.cells)


def test_years_are_described_as_years_and_quartiles_are_not_padded():
    data = DATA | {"year": list(range(1981, 1991))}
    described = {row[0]: row[1:8] for row in rows(document(data, {"M": "y ~ year + x2"}), "descriptives")}
    assert described["year"] == ["1985.5", "3.0", "1981", "1983.2", "1985.5", "1987.8", "1990"]
    assert described["x2"][2:] == ["2", "4.5", "6.5", "9.75", "35"]


def test_an_estimate_and_its_error_never_both_shrink_to_one_digit():
    # R: lm gives 0.00116 (0.00391).
    data = DATA | {"x2": [20 * value for value in DATA["x2"]]}
    assert rows(document(data, {"M": MODELS["Full"]}), "models")[4:6] == [["x2", "0.00116"], ["", "(0.00391)"]]


def test_a_yes_or_no_responses_own_lag_keeps_its_coefficient():
    random = np.random.default_rng(0)
    values = {"t": list(range(80)), "x": random.normal(size=80).tolist(), "rain": (random.random(80) < 0.5).tolist()}
    made = document(values, {"M": {"formula": "rain ~ x + lag(rain)", "family": "logit"}}, data={"time": "t"})
    assert any(row[0] == "true" for row in rows(made, "models"))
    assert made.tables[[table.name for table in made.tables].index("models")].title.endswith("for rain")
