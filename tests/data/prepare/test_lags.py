"""The calendar, and lags along it. pandas is the oracle."""

import numpy as np
import pandas as pd
import pytest

from reportgen.errors import ConfigError, DataError

KEYS = {"panel": "unit", "time": "t"}


def ragged(seed, frequency=None):
    """A shuffled panel with gaps, and each row's period."""
    random = np.random.default_rng(seed)
    frame = pd.MultiIndex.from_product([list("pqrstuv"), range(14)], names=["unit", "period"]).to_frame(index=False)
    frame = frame.sample(frac=0.8, random_state=seed, ignore_index=True)
    times = pd.date_range("2019-12-01", periods=14, freq=frequency) if frequency else 1950 + 5 * np.arange(14)
    frame["t"] = times[frame.period]
    frame[["x", "y"]] = random.integers(-999, 999, (len(frame), 2)) / 8
    return frame


@pytest.mark.parametrize(
    ("seed", "frequency"), list(enumerate([None, "D", "B", "W-WED", "MS", "ME", "BME", "QS-FEB", "QE", "YE", "6h"]))
)
def test_lags_equal_a_merge_on_the_period_in_pandas(prepared, seed, frequency):
    frame = ragged(seed, frequency)
    derive = {"one": "lag(x)", "three": "lag(x, 3)", "ahead": "lead(x, k = 2)", "change": "diff(x, 2)"}
    table = prepared(frame, derive=derive, filter="y > 0", **KEYS)
    indexed, kept = frame.set_index(["unit", "period"]).x, frame.iloc[table.rows - 1]
    assert len(kept) == (frame.y > 0).sum()

    def shifted(periods):
        return indexed.reindex(pd.MultiIndex.from_arrays([kept.unit, kept.period - periods])).to_numpy()

    expected = {"one": shifted(1), "three": shifted(3), "ahead": shifted(-2), "change": shifted(0) - shifted(2)}
    for name, values in expected.items():
        np.testing.assert_array_equal(table[name].values, values)


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_rows_changes_no_result(results, seed):
    frame, prices = ragged(seed), pd.DataFrame({"t": 1950 + 5 * np.arange(13), "cpi": np.arange(13) + 10})
    derive = {"real": "y / cpi", "gap": "x - mean(x, by = unit)", "high": "x > median(x, by = t)"}

    def run(order):
        join = [{"path": prices.sample(frac=1, random_state=order), "key": "t"}]
        shuffled = frame.sample(frac=1, random_state=order)
        found = results(shuffled, "diff(real) ~ lag(gap, 0:1) + high", derive=derive, join=join, **KEYS)
        model = found["models"]["M"]
        serial = [model["tests"][name] for name in ("durbin_watson", "breusch_godfrey", "wooldridge")]
        return model["coefficients"], model["fit"], model["dropped"], serial, found["descriptives"], found["variation"]

    assert run(1) == run(2)


@pytest.mark.parametrize(
    ("times", "keys", "lagged"),
    [
        (["2019Q3", "2019Q4", "2020Q1", "2020Q3"], {}, "|0|1|"),
        (["2019Q2", "2019Q3", "2020Q1", "2020Q2"], {}, "|0||2"),
        (["wave 9", "wave 10", "wave 12", "wave 13"], {}, "|0||2"),
        ([2019.75, 2020, 2020.25, 2020.75], {}, "|0|1|"),
        ([2019.917, 2020, 2020.083, 2020.25], {"step": "month"}, "|0|1|"),
        ([0, 4, 10, 12], {}, "|||2"),
        ([1, 2, 5, 11], {"step": "row"}, "|0|1|2"),
        (["2026-01-08", "2026-01-09", "2026-01-12", "2026-01-14"], {}, "|0|1|"),
        (["2026-01-08", "2026-01-09", "2026-01-12", "2026-01-14"], {"step": "day"}, "|0||"),
        (["2026-01-30", "2026-02-03", "2026-03-17", "2026-05-01"], {"step": "month"}, "|0|1|"),
    ],
)
def test_the_calendar_is_the_longest_that_fits_unless_a_step_is_given(prepared, shown, times, keys, lagged):
    table = prepared({"t": times, "y": range(4)}, time="t", derive={"z": "lag(y)"}, **keys)
    assert "|".join(shown(table)["z"]) == lagged


def test_a_range_of_lags_is_a_term_each_and_its_lost_rows_are_counted(results):
    random = np.random.default_rng(0)
    data = {"t": range(30), "x": random.normal(size=30), "y": random.normal(size=30)}
    model = results(data, {"formula": "y ~ lag(x, 0:2)", "hypotheses": "lag(x, 1) = lag(x, 2)"}, time="t")["models"][
        "M"
    ]
    assert list(model["coefficients"]) == ["(Intercept)", "lag(x, 0)", "lag(x, 1)", "lag(x, 2)"]
    design = np.column_stack([np.ones(28), data["x"][2:], data["x"][1:-1], data["x"][:-2]])
    estimates = [term["estimate"] for term in model["coefficients"].values()]
    assert estimates == pytest.approx(np.linalg.lstsq(design, data["y"][2:])[0])
    assert (model["dropped"]["lagged"], model["dropped"]["incomplete"]) == (2, 0)


def test_a_lag_in_a_models_filter_sees_the_rows_that_the_datas_filter_removes(results):
    data = {"t": range(6), "y": [1, 5, 2, 7, 3, 9]}
    model = results(data, {"formula": "y ~ 1", "filter": "lag(y) < 4"}, time="t", filter="y > 4")["models"]["M"]
    assert model["fit"]["n"] == 3


@pytest.mark.parametrize(
    ("model", "keys", "error", "message"),
    [
        ("y ~ lag(x)", {"time": "t"}, DataError, r"lag\(x\) needs one row a period.*data.panel"),
        ({"formula": "y ~ x", "se": {"newey_west": 1}}, {"time": "t"}, DataError, "newey_west needs.*data.panel"),
        ("y ~ lag(x, 0:5000)", KEYS, ConfigError, "5,001 terms, and the limit is 2,000"),
        ("y ~ lag(x, 0:1e12)", KEYS, ConfigError, "range of under"),
        ("y ~ log(lag(x, 0:2))", KEYS, ConfigError, "only stand as a term"),
        ("y ~ lag(x, 0.5)", KEYS, ConfigError, r"should read lag\(x\)"),
        ("y ~ lag(x, 40)", KEYS, DataError, "no value in any row.*data.step"),
        ("y ~ x", {"panel": "unit"}, ConfigError, "goes with time"),
    ],
)
def test_what_the_calendar_cannot_support_is_refused(results, model, keys, error, message):
    with pytest.raises(error, match=message):
        results(ragged(0), model, **keys)


def test_a_unit_with_a_time_twice_is_refused_with_both_rows(prepared):
    with pytest.raises(DataError, match=r'unit "b" has 2001 twice, in rows 1 and 4'):
        prepared("unit,t,y\nb,2001,1\na,2001,2\nb,2002,3\nb,2001,4\n", **KEYS)


def test_a_row_with_no_time_may_be_filtered_out_and_gives_no_lag(prepared, shown):
    data = "unit,t,y\na,,9\na,1,1\na,2,2\n,2,7\nb,,8\nb,1,3\n"
    with pytest.raises(DataError, match="is missing, so the row has no place"):
        prepared(data, **KEYS)
    table = prepared(data, derive={"back": "lag(y)", "on": "lead(y)"}, filter="y < 5", **KEYS)
    assert (shown(table)["back"], shown(table)["on"]) == (["", "1", ""], ["2", "", ""])


def test_a_row_is_lost_to_a_lag_only_where_the_period_is_absent(results):
    data = {"t": [1, 2, 3, 4, 5, 7, 8, 9, 10], "y": [3, 1, 4, 1, 5, 9, 2, 6, 5]}
    prices = "t,p\n1,2\n3,0\n4,\n5,3\n7,4\n8,9\n9,5\n10,1\n"
    found = results(data, "y ~ lag(log(p))", join=[{"path": prices, "key": "t"}], time="t")["models"]["M"]["dropped"]
    assert (found["lagged"], found["unmatched"], found["undefined"], found["incomplete"]) == (2, [1], 1, 1)


def test_the_dot_stands_for_derived_columns_but_not_for_the_unit_or_a_lag_of_another_term(results):
    frame = ragged(0).drop(columns="period").assign(unit=lambda rows: rows.unit.map(ord))
    found = results(frame, "y ~ . - x", filter="!is.na(lag(x))", derive={"half": "x / 2"}, **KEYS)
    assert list(found["models"]["M"]["coefficients"]) == ["(Intercept)", "t", "half"]


def test_times_that_differ_only_by_rounding_are_one_period(prepared):
    table = prepared({"t": [1e9, 0.1 + 0.2, 0.3], "y": [1, 2, 3]}, time="t")
    assert (table["y"].values.tolist(), table.timeline.repeated) == ([2, 3, 1], 0)


@pytest.mark.parametrize("form", ["{}/{:02}", "{}-{:02}", "FY{}-{:02}"])
@pytest.mark.parametrize("years", [range(1990, 2022), range(2001, 2011), range(1999, 2014)])
def test_fiscal_years_follow_each_other_as_their_first_years_do_in_pandas(prepared, form, years):
    frame = pd.DataFrame({"t": [form.format(year, (year + 1) % 100) for year in years], "y": np.sin(years)}, years)
    frame = frame.drop(2004)
    table = prepared(frame, time="t", derive={"z": "lag(y)"})
    np.testing.assert_array_equal(table["z"].values, frame.y.reindex(frame.index - 1))


def test_iso_weeks_follow_each_other_as_their_mondays_do_in_pandas(prepared):
    mondays = pd.date_range("2015-06-01", "2023-01-30", freq="7D").drop(pd.Timestamp("2015-12-28"))
    frame = pd.DataFrame({"t": mondays.strftime("%G-W%V"), "y": range(len(mondays))}, mondays)
    table = prepared(frame, time="t", derive={"z": "lag(y)"})
    np.testing.assert_array_equal(table["z"].values, frame.y.reindex(mondays - pd.Timedelta(weeks=1)))


MONTHS = pd.date_range("2019-11-01", periods=15, freq="MS")


@pytest.mark.parametrize(
    ("times", "advice", "settings"),
    [
        (MONTHS.strftime("%Y%m"), '"%Y%m"', {"types": {"t": "%Y%m"}}),
        (pd.date_range("2020-01-25", periods=15).strftime("%Y%m%d"), '"%Y%m%d"', {"types": {"t": "%Y%m%d"}}),
        (pd.period_range("2019Q3", periods=15, freq="Q").strftime("%Y%q"), "step: row", {"step": "row"}),
        (pd.date_range("2019-11-04", periods=15, freq="7D").strftime("%G%V"), "step: row", {"step": "row"}),
    ],
)
def test_dates_written_as_one_number_take_no_lag_until_they_are_read_as_dates(prepared, times, advice, settings):
    frame = pd.DataFrame({"t": times.astype(int), "y": np.arange(15.0)})
    assert len(prepared(frame, time="t")) == 15
    with pytest.raises(DataError, match=advice):
        prepared(frame, time="t", derive={"z": "lag(y)"})
    table = prepared(frame, time="t", derive={"z": "lag(y)"}, **settings)
    np.testing.assert_array_equal(table["z"].values, frame.y.shift())


@pytest.mark.parametrize(("first", "gap"), [(21915, 1), (201901, 1), (201990, 1), (20200101, 1), (20101231, 10_000)])
def test_evenly_spaced_numbers_take_their_lags_even_if_they_look_like_dates(prepared, first, gap):
    frame = pd.DataFrame({"t": first + gap * np.arange(12), "y": np.arange(12.0)})
    np.testing.assert_array_equal(prepared(frame, time="t", derive={"z": "lag(y)"})["z"].values, frame.y.shift())


@pytest.mark.parametrize("weeks", [[-1, -3, -2], [1, -1, 0, -2]])
def test_numbered_periods_keep_their_sign(prepared, weeks):
    table = prepared({"t": [f"week {week}" for week in weeks], "y": weeks}, time="t", derive={"z": "diff(y)"})
    assert (table["y"].values.tolist(), set(table["z"].values[1:])) == (sorted(weeks), {1})
