"""Event studies, against fixest's `sunab` and against effects that are known."""

import numpy as np
import pandas as pd
import pytest
from stats.panel_cases import DATA, ERRORS, WEIGHTS, R, assert_table, fit, results, values

import reportgen
from reportgen.errors import ConfigError, DataError

FORMULA = "y ~ x + event(start) | id + year"


def our_name(name):
    return f"event[{name.removeprefix('year::')}]" if "::" in name else name


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("kind", R["events"]["plain"])
def test_the_terms_and_their_average_equal_sunab(kind, weights):
    model, expected = fit(FORMULA, se=ERRORS[kind], weights=WEIGHTS[weights]), R["events"][weights][kind]
    assert_table(model, expected, our_name)
    average = model["event"]["average"]
    assert [average["estimate"], average["std_error"]] == pytest.approx(expected["average"])


def test_the_test_of_earlier_trends_is_the_joint_test_of_the_terms_before_the_reference():
    model = fit(FORMULA, hypotheses=[[f"event[{period}] = 0" for period in range(-5, -1)]])
    assert model["event"]["pre_trend"]["df"] == 4
    assert model["event"]["pre_trend"]["statistic"] == pytest.approx(model["hypotheses"][0]["statistic"])


def test_two_events_on_the_same_rows_do_not_mix():
    data = DATA[DATA.year.isin([2002, 2004, 2005])]
    data = data.assign(start=np.where(data.id <= 8, 2005, np.nan), placebo=np.where(data.id > 16, 2005, np.nan))
    found = results({"A": "y ~ event(placebo) | id + year", "B": FORMULA}, data)
    assert values(found["models"]["B"], "estimate") == pytest.approx(values(fit(FORMULA, data), "estimate"))
    assert found["comparisons"] == []


def growing(starts):
    """Each unit gains 1 in its first treated year, and 1 more every year after."""
    start = DATA.id.map(lambda unit: starts[unit % len(starts)])
    return DATA.assign(start=start, y=DATA.x + DATA.id + DATA.year % 3 + (DATA.year - start + 1).clip(0).fillna(0))


@pytest.mark.parametrize(
    ("starts", "dropped"),
    [
        ([2003, 2006, np.nan], None),
        ([2003, 2006, 2030], None),
        ([2003, 2005, 2007], "no_control"),
        ([1995, 2001, 2005, np.nan], "no_baseline"),
    ],
)
def test_effects_that_grow_are_recovered_whatever_the_starts(starts, dropped):
    model = fit(FORMULA, growing(starts))
    for term, row in list(model["coefficients"].items())[1:]:
        assert row["estimate"] == pytest.approx(max(int(term[6:-1]) + 1, 0), abs=1e-9)
    assert model["dropped"]["rows"] == model["dropped"].get(dropped, 0)
    assert bool(model["dropped"]["rows"]) == bool(dropped)


def test_a_start_of_zero_and_dates_give_the_same():
    dates = DATA.assign(
        **{name: pd.to_datetime(DATA[name].astype("Int64").astype("string")) for name in ("year", "start")}
    )
    for data in (DATA.fillna({"start": 0}), dates):
        assert values(fit(FORMULA, data), "std_error") == pytest.approx(values(fit(FORMULA), "std_error"))


def test_a_term_rests_on_one_cluster_only_where_all_its_rows_do():
    data = DATA.assign(start=DATA.start.where(DATA.id != 3, 2002))
    model = fit(FORMULA, data)
    assert [term for term, row in model["coefficients"].items() if row["std_error"] is None] == ["event[6]"]
    assert model["event"]["average"]["std_error"] > 0


def test_a_term_that_the_design_does_not_identify_is_null():
    model = fit("y ~ late + event(start) | id + year", DATA.assign(late=1.0 * (DATA.year - DATA.start == 2)))
    assert model["coefficients"]["event[2]"]["estimate"] is model["event"]["average"]["estimate"] is None
    assert model["coefficients"]["event[1]"]["std_error"] > 0


@pytest.mark.parametrize(
    ("start", "message"),
    [
        (DATA.start.where(DATA.year > 2001), "differs within"),
        (np.where(DATA.id > 0, 2005, 0), "no untreated unit"),
        (DATA.start + 100, "no unit is treated"),
        (DATA.region, "start"),
    ],
)
def test_starts_that_allow_no_comparison_are_refused(start, message):
    with pytest.raises(DataError, match=message):
        fit(FORMULA, DATA.assign(start=start))


def test_an_event_needs_a_panel():
    with pytest.raises(ConfigError, match=r"data\.panel"):
        fit(FORMULA, panel=False)


COUNTS = DATA.assign(y=DATA.y.abs() // 1 + 1)


def test_an_event_study_of_counts_equals_fepois_with_sunab():
    model = fit(FORMULA, COUNTS, family="poisson")
    terms = ["x", "event[-2]", "event[1]"]
    assert values(model, "estimate", terms) == pytest.approx([-0.0282545814, -0.1404875908, 0.1332867777])
    assert values(model, "std_error", terms) == pytest.approx([0.0494388598, 0.2341428333, 0.3205066302], rel=1e-5)
    average = model["event"]["average"]
    assert [average["estimate"], average["std_error"]] == pytest.approx([0.168646443, 0.20747916], rel=1e-5)


def test_a_cohort_with_no_count_in_a_period_leaves_that_period_and_the_average_undefined():
    emptied = COUNTS.assign(y=COUNTS.y.mask((COUNTS.start == 2005) & (COUNTS.year == 2006), 0))
    model = fit(FORMULA, emptied, family="poisson")
    assert [term for term, row in model["coefficients"].items() if row["estimate"] is None] == ["event[1]"]
    assert model["separated"] == ["event[1]"]
    assert model["event"]["average"]["estimate"] is None


def test_earlier_trends_in_counts_are_reported_as_chi_squared(tmp_path):
    config = {"data": {"panel": "id", "time": "year"}, "models": {"M": {"formula": FORMULA, "family": "poisson"}}}
    reportgen.build(config, data=COUNTS, output=[tmp_path / "report.html"])
    assert "Parallel trends before the start, χ²(4)" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_term_that_rests_on_one_period_has_no_driscoll_kraay_error_and_is_named():
    model = fit("y ~ x + I(year == 2004) | id", se={"driscoll_kraay": 1})
    assert model["errors"]["one_cluster"] == ["I(year == 2004)[TRUE]"]
    assert [row["std_error"] is None for row in model["coefficients"].values()] == [False, True]
