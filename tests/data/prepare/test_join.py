"""Joins and wide to long. pandas is the oracle."""

import sqlite3
from contextlib import closing

import numpy as np
import pandas as pd
import pytest

from reportgen import build
from reportgen.config.load import load_spec
from reportgen.data.read import read_table
from reportgen.errors import ConfigError, DataError

SALES = "y,store,year\n1,a,2020\n2,b,2020\n4,a,2021\n8,,2021\n"


@pytest.mark.parametrize("seed", range(4))
def test_a_join_equals_pandas_left_merge(prepared, seed):
    random = np.random.default_rng(seed)
    keys = {"store": ["north", "south", "east", "west"], "year": [2019, 2020, 2021]}
    left = pd.DataFrame({name: random.choice(values, 40) for name, values in keys.items()} | {"y": range(40)})
    right = pd.MultiIndex.from_product(keys.values(), names=keys).to_frame().sample(8, random_state=seed)
    right = right.reset_index(drop=True).assign(price=random.integers(1, 99, 8))
    table = prepared(left, "y ~ price", join=[{"path": right, "key": list(keys)}])
    expected = left.merge(right, how="left").price
    np.testing.assert_array_equal(table["price"].values, expected)
    assert table.preparation.joins[0].unmatched == expected.isna().sum()


@pytest.mark.parametrize(
    ("own", "other", "key"),
    [
        ("7|8|9", "k,z\n008,20\n007,10\n", "k"),
        ("north|South |x", "k,z\nNorth,10\nsouth,20\n", "k"),
        ("a|b|", "k,z\na,10\nb,20\n,30\n,40\n", "k"),
        ("2026-01-13|2026-01-14|2026-01-15", "k,z\n13/01/2026,10\n14/01/2026,20\n", "k"),
        ("12345678901234567891|12345678901234567892|3", "k,z\n12345678901234567891,10\n12345678901234567892,20\n", "k"),
        ("a|b|c", "code;z\na;10,0\nb;20,0\n", {"k": "code"}),
    ],
)
def test_keys_match_however_each_file_writes_them(prepared, shown, own, other, key):
    data = "y,k\n" + "".join(f"{at},{text}\n" for at, text in enumerate(own.split("|")))
    assert shown(prepared(data, "y ~ z", join=[{"path": other, "key": key}]))["z"] == ["10", "20", ""]


def test_a_later_join_may_use_an_earlier_ones_column_and_each_counts_its_own_rows(results):
    data = {"y": [1, 2, 4, 3, 7, 5], "store": list("abcdab")}
    stores, regions = "store,region\na,n\nb,s\nc,w\n", "region,tax\nn,1\ns,2\n"
    found = results(data, "y ~ tax", join=[{"path": stores, "key": "store"}, {"path": regions, "key": "region"}])
    assert [join["unmatched"] for join in found["data"]["preparation"]["joins"]] == [1, 2]
    assert sum(found["models"]["M"]["dropped"]["unmatched"]) == 2
    assert found["models"]["M"]["fit"]["n"] == 4


def test_a_query_may_be_joined(study, tmp_path, shown):
    with closing(sqlite3.connect(tmp_path / "prices.db")) as database:
        database.executescript("create table p (year, cpi); insert into p values (2020, 100), (2021, 104);")
    config = study(SALES, "y ~ cpi")
    config["data"]["join"] = [{"url": f"sqlite:///{tmp_path}/prices.db", "query": "select * from p", "key": "year"}]
    assert shown(read_table(load_spec(config)))["cpi"] == ["100", "100", "104", "104"]


@pytest.mark.parametrize(
    ("other", "key", "error", "message"),
    [
        ("year,z\n2020,1\n1999,2\n1999,3\n", "year", DataError, 'joined1.csv has year "1999" in rows 2 and 3'),
        ("year,z\n20,1\n21,2\n", "year", DataError, 'no row of data.csv has a match.*"2020".*"20"'),
        ("yr,z\n2020,1\n", "year", ConfigError, 'no column "year" in joined1.csv'),
        ("day,z\n2020,1\n", "day", ConfigError, 'no column "day" in data.csv'),
        ("year,y,z\n2020,1,2\n", "year", ConfigError, '"y" is a column of both data.csv and joined1.csv'),
        ("year,zz\n2020,1\n", "year", ConfigError, 'no column "z" in data.csv or joined1.csv. Did you mean "zz"'),
        ("year,z\n2020,1\n2021,2\n2022,?\n", "year", DataError, 'joined1.csv: column "z".*its own entry of data.join'),
    ],
)
def test_a_faulty_join_is_named(prepared, other, key, error, message):
    with pytest.raises(error, match=message):
        prepared(SALES, "y ~ z", join=[{"path": other, "key": key}])


def test_a_joined_file_is_an_input_that_no_output_may_overwrite(study):
    spec = load_spec(study(SALES, join=[{"path": "year,z\n2020,1\n", "key": "year"}]))
    assert spec.data.join[0].path in spec.inputs


WIDE = "country,2019,note,2020,2021\nPeru,1.5,x,2.5,\nChad,3,z,,\n"


@pytest.mark.parametrize("columns", ["2019..2021", "2000..2030", ["2019", "2020..2021"]])
def test_long_equals_pandas_melt_and_years_become_numbers(prepared, tmp_path, columns):
    table = prepared(WIDE, "gdp ~ year + country", long={"columns": columns, "names": "year", "values": "gdp"})
    melted = pd.read_csv(tmp_path / "data.csv").melt("country", ["2019", "2020", "2021"])
    np.testing.assert_array_equal(table["gdp"].values, melted.value)
    assert table["year"].values.tolist() == melted.variable.astype(float).tolist()
    assert [table["country"].text(at) for at in range(6)] == melted.country.tolist()
    assert table.rows.tolist() == [1, 2] * 3


def test_the_names_of_stacked_columns_may_be_months(prepared, shown):
    data, long = "id,Dec-25,Jan-26,Mar-26\na,1,2,3\n", {"columns": "Dec-25..Mar-26", "names": "month", "values": "y"}
    table = prepared(data, long=long, types={"month": "%b-%y"}, panel="id", time="month", derive={"z": "lag(y)"})
    assert shown(table)["z"] == ["", "1", ""]


@pytest.mark.parametrize(
    ("long", "error", "message"),
    [
        ({"columns": ["2019", "note", "country"]}, DataError, '"2019" holds numbers'),
        ({"columns": ["2018"]}, ConfigError, 'no column "2018"'),
        ({"names": "country"}, ConfigError, 'already has a column "country"'),
        ({"names": "y"}, ConfigError, "names two columns"),
    ],
)
def test_a_faulty_stacking_is_named(prepared, long, error, message):
    with pytest.raises(error, match=message):
        prepared(WIDE, long={"columns": ["2019"], "names": "year", "values": "y"} | long)


def test_after_long_a_row_is_named_with_its_wide_column(study, tmp_path):
    data = "id,2001,2002,2003\na,1,2,3\nb,2,3,40\nc,1,3,3\n"
    long = {"columns": "2001..2003", "names": "t", "values": "y"}
    config = study(data, "y ~ t", {"sections": ["diagnostics"]}, long=long, row_label="id")
    build(config, output=[tmp_path / "report.md"])
    assert "b (2003)" in (tmp_path / "report.md").read_text(encoding="utf-8")
