"""What the report says of prepared data."""

import datetime

import numpy as np
import pandas as pd
import pytest
from reading import ROOT

from reportgen import build
from reportgen.analysis import analyse
from reportgen.config.load import load_spec
from reportgen.data.read import read_table
from reportgen.report.context import Context
from reportgen.report.sections.over_time import over_time
from reportgen.report.sections.provenance import provenance
from reportgen.report.words import Words

STUDY = ROOT / "configs" / "fertility.yaml"


def context_of(config, frame=None, language="en"):
    spec = load_spec(config, needs_data=False)
    return Context(spec, analyse(spec, read_table(spec, frame), figures=True), Words(language))


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_each_models_rows_add_up_from_those_read_to_those_used(language):
    context = context_of(STUDY, language=language)
    table, facts = provenance(context)
    read, stacked, *losses, used = (np.array([cell.value for cell in line.cells[1:]]) for line in table.lines)
    assert (read.tolist(), stacked.tolist()) == ([219] * 3, [2190] * 3)
    assert (stacked + sum(losses)).tolist() == used.tolist() == [one.fit.n for one in context.results.models.values()]
    texts = [fact.text for fact in facts.facts]
    assert "doublings = log2(income / 1000)" in texts
    assert context.results.data.preparation.joins[0].origin.sha256 in texts


def test_the_example_study_equals_fixest():
    # fixest 0.14, on the files stacked, merged and lagged in R, with errors clustered by country.
    term = build(STUDY, output=[]).models["Within"].coefficients["lag(life_expectancy)"]
    assert (term.estimate, term.std_error) == pytest.approx((-0.0756207246529, 0.01789232501672))


def test_a_panels_course_is_each_periods_median_and_quartiles():
    frame = pd.DataFrame({"unit": np.arange(30) % 5, "t": np.arange(30) // 5, "y": np.sin(np.arange(30))})
    context = context_of({"data": {"panel": "unit", "time": "t"}, "models": {"M": "y ~ t"}}, frame)
    shape, _, figure = over_time(context)
    assert shape.text.startswith("The panel follows 5 units (unit) over 6 periods, from 0 to 5. It is balanced")
    band = figure.panels[0].plot.band
    expected = frame.groupby("t").y.quantile([0.25, 0.5, 0.75]).unstack().to_numpy().T
    np.testing.assert_allclose([band.low, band.middle, band.high], expected)


def test_a_series_line_breaks_at_a_gap_and_its_lags_are_named_in_its_own_steps():
    months = [datetime.date(2026, month, 1) for month in (1, 2, 3, 4, 6, 7, 8, 9, 10)]
    frame = pd.DataFrame({"month": months, "y": [3.0, 1, 4, 1, 5, 9, 2, 6, 5], "x": [2.0, 7, 1, 8, 2, 8, 1, 9, 3]})
    config = {"data": {"time": "month"}, "models": {"M": "diff(y) ~ lag(x, 2)"}, "labels": {"x": "Price"}}
    context = context_of(config, frame)
    shape, figure = over_time(context)
    assert shape.text == "The rows cover 9 months, from 2026-01 to 2026-10. One period in between has no row."
    np.testing.assert_array_equal(figure.panels[0].plot.band.middle, [3, 1, 4, 1, np.nan, 5, 9, 2, 6, 5])
    assert (context.label("lag(x, 2)"), context.label("diff(y)")) == ("Price (2 months earlier)", "Change in y")


def test_a_column_of_0_and_1_is_drawn_as_a_share_and_a_centred_one_has_no_spread_between_units():
    frame = pd.DataFrame({"unit": np.arange(30) % 5, "t": np.arange(30) // 5, "x": np.sin(np.arange(30))})
    derive = {"on": "ifelse(unit < t, 1, 0)", "gap": "x - mean(x, by = unit)"}
    context = context_of({"data": {"panel": "unit", "time": "t", "derive": derive}, "models": {"M": "on ~ gap"}}, frame)
    assert context.results.courses[0].band.middle == pytest.approx([0, 0.2, 0.4, 0.6, 0.8, 1])
    assert context.results.variation["gap"].between == 0
