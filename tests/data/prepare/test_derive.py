"""Derived columns. Expected values are R 4's, by the same expression."""

import re
import subprocess
import sys

import numpy as np
import pytest

from reportgen.config.load import load_spec
from reportgen.errors import ConfigError, DataError

DATA = "y,x,g,day\n1,-1,a,2024-02-29\n2,0,a,2024-12-30\n3,2.5,b,2025-07-06\n4,,b,\n6,7,,1969-12-31\n"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("y / x", "-1||1.2||0.857142857142857"),
        ("log(x)", "||0.916290731874155||1.94591014905531"),
        ("pmin(log(x), 1)", "||0.916290731874155||1"),
        ("pmax(log(x), 0, y - 5)", "|0|0.916290731874155||1.94591014905531"),
        ("ifelse(x > 0, sqrt(x - 2.5), 9)", "9|9|0||2.12132034355964"),
        ("ifelse(x > 0, y, NA)", "||3||6"),
        ('ifelse(x > 0, "up", g)', "a|a|up||up"),
        ("x %% 2", "1|0|0.5||1"),
        ("-y %/% 4", "-1|-1|-1|-1|-2"),
        ("floor(x) + ceiling(x)", "-2|0|5||14"),
        ("round(x)", "-1|0|2||7"),
        ("round(y / 10 + 0.05, 1)", "0.2|0.2|0.3|0.4|0.7"),
        ("round(0.15, 1) + 0 * y", "0.1|0.1|0.1|0.1|0.1"),
        ("cut(x, c(-1, 0, 5, Inf))", "|(-1,0]|(0,5]||(5,Inf]"),
        ("cut(x, c(-1, 0, 7), include.lowest = TRUE)", "[-1,0]|[-1,0]|(0,7]||(0,7]"),
        ('cut(x, c(-Inf, 0, 7), c("low", "high"), right = FALSE)', "low|high|high||"),
        ("cut(x, 3)", "(-1.01,1.67]|(-1.01,1.67]|(1.67,4.33]||(4.33,7.01]"),
        ("cut(x, c(-1, 0, 5, Inf), labels = FALSE)", "|1|2||3"),
        ("x >= 0", "FALSE|TRUE|TRUE||TRUE"),
        ("y %in% 2:4", "FALSE|TRUE|TRUE|TRUE|FALSE"),
        ("mean(x)", "2.125|2.125|2.125|2.125|2.125"),
        ("median(x) + max(y) - min(x)", "8.25|8.25|8.25|8.25|8.25"),
        ("sum(x, by = g)", "-1|-1|2.5|2.5|"),
        ("sd(x, by = g)", "0.707106781186548|0.707106781186548|||"),
        ("sum(y > 1, by = c(g, x >= 0))", "0|1|1||"),
        ("min(day, by = g)", "2024-02-29|2024-02-29|2025-07-06|2025-07-06|"),
        ("day - min(day, by = g)", "0|305|0||"),
        ("year(day) * 100 + month(day)", "202402|202412|202507||196912"),
        ("quarter(day) * 10 + weekday(day)", "14|41|37||43"),
    ],
)
def test_an_expression_means_what_it_does_in_r(prepared, shown, expression, expected):
    assert "|".join(shown(prepared(DATA, derive={"z": expression}))["z"]) == expected


def test_bands_keep_their_order_and_text_is_alphabetical(prepared):
    derive = {"band": 'cut(y, c(0, 2, 9), labels = c("young", "old"))', "size": 'ifelse(y < 3, "small", "big")'}
    table = prepared(DATA, derive=derive)
    assert (table["band"].levels, table["size"].levels) == (("young", "old"), ("big", "small"))


def test_undefined_rows_are_counted_apart_from_missing_ones(results):
    found = results(DATA, "y ~ 0 + twice", derive={"logged": "log(x)", "twice": "2 * logged"})
    assert found["data"]["preparation"]["derived"]["logged"] == {"definition": "log(x)", "undefined": 2}
    dropped = found["models"]["M"]["dropped"]
    assert (dropped["undefined"], dropped["incomplete"], dropped["rows"]) == (2, 1, 3)


def test_a_summary_sees_the_rows_that_the_filter_removes(prepared):
    assert prepared(DATA, derive={"z": "mean(y)"}, filter="y < 3")["z"].values.tolist() == [3.2, 3.2]


def test_a_summary_in_a_formula_sees_the_rows_that_the_models_filter_keeps(results):
    model = results(DATA, {"formula": "y ~ I(y^2 - mean(y^2))", "filter": "y < 5"})["models"]["M"]
    assert model["coefficients"]["(Intercept)"]["estimate"] == pytest.approx(2.5)


def test_only_the_columns_that_are_needed_are_read(prepared):
    table = prepared("y,x,junk\n1,2,3\n2,3,x\n4,5,6\n", derive={"z": "x^2"})
    assert (list(table.columns), table.source_columns) == (["y", "x", "z"], ["y", "x"])


def test_a_derived_column_serves_as_weights_clusters_time_and_reference(results):
    random = np.random.default_rng(0)
    data = {"y": random.normal(size=24), "x": random.normal(size=24), "n": np.arange(24)}
    made = {"w": data["n"] + 1, "block": data["n"] // 4, "half": np.where(data["n"] < 12, "a", "b"), "t": -data["n"]}
    derive = {"w": "n + 1", "block": "n %/% 4", "half": 'ifelse(n < 12, "a", "b")', "t": "-n"}
    model = {"formula": "y ~ lag(x) + half", "weights": "w", "se": {"cluster": "block"}}
    keys = {"time": "t", "reference": {"half": "b"}}
    derived, read = results(data, model, derive=derive, **keys), results(data | made, model, **keys)
    assert derived["models"]["M"]["coefficients"] == read["models"]["M"]["coefficients"]
    assert "half[a]" in derived["models"]["M"]["coefficients"]


@pytest.mark.parametrize(
    ("derive", "error", "message"),
    [
        ({"X": "y + 1"}, ConfigError, 'already has a column "x"'),
        ({"a": "b + 1", "b": "y"}, ConfigError, '"b" is not derived yet'),
        ({"a": "a + 1"}, ConfigError, '"a" is not derived yet'),
        ({"a": "dayy - 1"}, ConfigError, 'no column "dayy".*Did you mean "day"'),
        ({"a": "open(y)"}, ConfigError, 'no function "open"'),
        ({"a": "min(x, y)"}, ConfigError, r"pmin\(x, y\)"),
        ({"a": 'mean(x, by = "g")'}, ConfigError, "without quotes"),
        ({"a": 'cut(x, c(0, 1, 2), labels = c("a"))'}, ConfigError, "makes 2 bands"),
        ({"a": "cut(x, 1)"}, ConfigError, "two or more different numbers"),
        ({"a": "lag(x)"}, ConfigError, "data.time"),
        ({"a": "g + 1"}, DataError, 'derive.a: .*"g" holds text'),
        ({"a": "year(x)"}, DataError, '"x" holds no dates'),
    ],
)
def test_a_faulty_definition_is_named(prepared, derive, error, message):
    with pytest.raises(error, match=message):
        prepared(DATA, derive=derive)


def test_an_error_points_at_the_definitions_line(tmp_path):
    (tmp_path / "c.yaml").write_text("data:\n  path: d.csv\n  derive:\n    a: x\n    b: logg(a)\nmodels: {M: y ~ b}\n")
    with pytest.raises(ConfigError, match=r'c.yaml:5: data.derive.b: there is no function "logg". Did you mean "log"'):
        load_spec(tmp_path / "c.yaml")


def test_arithmetic_and_lags_import_no_pandas(tmp_path):
    (tmp_path / "d.csv").write_text("y,x,t\n1,2,1\n3,1,2\n2,5,3\n7,3,4\n5,9,5\n")
    config = {"data": {"path": "d.csv", "time": "t", "derive": {"z": "x / 2"}}, "models": {"M": "y ~ lag(z)"}}
    code = f"import sys, reportgen; reportgen.build({config}, output=[]); assert 'pandas' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)


def test_history_tells_of_a_changed_definition(site):
    site.feed()
    for day, definition in enumerate(("x / 2", "x / 2", "x / 4"), 1):
        data = {"path": "feed.csv", "derive": {"half": definition}}
        site.config(history=3, output="out/r.html", data=data, models={"M": "y ~ half"})
        assert site.run(day=day).code == 0
        said = re.search(
            "data.derive.half.*“x / 2” to “x / 4”", (site.folder / "out" / "r.html").read_text(encoding="utf-8")
        )
        assert bool(said) == (day == 3)


def test_a_derived_column_may_split_the_reports_and_a_models_filter_drops_nothing(site):
    site.feed()
    data = {"path": "feed.csv", "derive": {"side": 'ifelse(z > 0, "up", "down")'}}
    models = {"M": {"formula": "y ~ x", "filter": 'g == "North"'}}
    site.config(data=data, by="side", models=models, defaults={"se": "HC1"}, require={"max_dropped": 0})
    assert site.command("r.yaml", "--jobs", "2").code == 0
    assert sum(site.json(f"out/r-{side}.json")["models"]["M"]["fit"]["n"] for side in ("up", "down")) == 40


def test_a_formula_may_pool_the_levels_of_a_column(results):
    data = {"g": list("abcd") * 3, "y": [9, 1, 2, 3, 7, 2, 2, 1, 8, 3, 2, 2]}
    slope = results(data, 'y ~ ifelse(g == "a", 1, 0)')["models"]["M"]["coefficients"]['ifelse(g == "a", 1, 0)']
    assert slope["estimate"] == pytest.approx(8 - 2)


def test_bands_of_equal_width_keep_their_breaks_in_a_scenario(results):
    data = {"y": [1, 3, 11, 13], "x": [0, 1, 9, 10]}
    model = {"formula": "y ~ band", "scenarios": {"S": {"x": "x / 10"}}}
    found = results(data, model, derive={"band": "cut(x, 2)"})["models"]["M"]["scenarios"]["S"]
    assert (found["baseline"], found["estimate"]) == pytest.approx((7, 2))
