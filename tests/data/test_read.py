import pickle

import numpy as np
import pytest

from reportgen.config.load import load_spec
from reportgen.data.prepare.evaluate import evaluate, require_finite
from reportgen.data.read import read_table
from reportgen.data.table import Categories, Numbers
from reportgen.errors import ConfigError, DataError
from reportgen.expressions.parser import parse

PEOPLE = """Firm,y,x,Region,day,messy,when,twice,twice,empty
007,1,0,North,2026-03-01,1,01/02/2026,1,1,
7,2,-1,South,2026-01-01,2,03/04/2026,2,2,
010,3,,North,2026-02-01,oops,03/04/2026,3,3,
007,4,4,,2026-01-01,4,03/04/2026,4,4,
7,5,9,West,2026-04-01,5,03/04/2026,5,5,
"""


def test_only_used_columns_are_read_in_the_sources_order_and_the_configs_spelling(read):
    table = read(PEOPLE, "x ~ region + y", top={"labels": {"messy": "Unused", "I(x^2)": "A term"}})
    assert list(table.columns) == ["y", "x", "region"]
    assert pickle.loads(pickle.dumps(table))["region"].levels == ("North", "South", "West")


def test_all_leaves_out_what_cannot_be_described_but_not_a_stray_word(read):
    with pytest.raises(DataError, match='"oops"'):
        read(PEOPLE, top={"variables": "all"})
    table = read(PEOPLE.replace("oops", "3"), top={"variables": "all"})
    assert list(table.columns) == ["Firm", "y", "x", "Region", "day", "messy", "when"]


def test_a_dot_skips_unnamed_columns_and_the_faults_of_removed_ones(read):
    table = read(",y,x,messy\n0,1,2,1\n1,3,5,oops\n2,4,4,3\n", "y ~ . - messy")
    assert list(table.columns) == ["y", "x", "messy"]


def test_unknown_columns_are_listed_at_once_with_their_lines(tmp_path):
    (tmp_path / "data.csv").write_text(PEOPLE)
    config = tmp_path / "c.yaml"
    config.write_text(
        "data:\n  path: data.csv\n  filter: Region == North\n  types: {frim: category}\n"
        "models:\n  M: y ~ regoin\nlabels:\n  dya: Day\n"
    )
    with pytest.raises(ConfigError) as caught:
        read_table(load_spec(config))
    lines = str(caught.value).replace(str(config), "c.yaml").splitlines()
    assert lines[0] == 'c.yaml:6: no column "regoin" in data.csv. Did you mean "Region"?'
    assert 'Put quotes round a level, as in "North"' in lines[1]
    assert [line.split(": ")[0] for line in lines] == ["c.yaml:6", "c.yaml:3", "c.yaml:8", "c.yaml:4"]


def test_names_that_differ_only_in_case_must_be_spelled_exactly(read, shown):
    assert shown(read("y,Ab,AB\n1,2,3\n", "y ~ AB"))["AB"] == ["3"]
    with pytest.raises(ConfigError, match='"ab" may be "Ab" or "AB"'):
        read("y,Ab,AB\n1,2,3\n", "y ~ ab")


@pytest.mark.parametrize(
    "uses",
    [
        {"top": {"by": "Firm"}},
        {"row_label": "Firm", "filter": "Firm > 0"},
        {"formula": {"formula": "y ~ x + factor(Firm)", "se": {"cluster": "Firm"}}},
    ],
)
def test_codes_stay_as_written(read, shown, uses):
    assert shown(read(PEOPLE, **uses))["Firm"] == ["007", "7", "010", "007", "7"]


def test_a_row_label_that_is_also_a_predictor_is_numbers(read):
    assert isinstance(read(PEOPLE, "y ~ Firm", row_label="Firm")["Firm"], Numbers)


@pytest.mark.parametrize(
    ("condition", "rows"),
    [
        ("x >= 0", [1, 4, 5]),
        ("!(x > 0)", [1, 2]),
        ("x > 0 | y == 3", [3, 4, 5]),
        ('Region != "north"', [2, 5]),
        ('Region != "Islands"', [1, 2, 3, 5]),
        ('Region %in% c("South", "West") & y < 5', [2]),
        ('!Region %in% c("North")', [2, 4, 5]),
        ("is.na(x)", [3]),
        ('day >= "2026-03-01"', [1, 5]),
        ("log(x) > 1", [4, 5]),
        ("log(x) < 1", [1]),
        ("abs(x - 1)^2 == 4", [2]),
    ],
)
def test_a_filter_keeps_the_rows_where_it_is_true_under_their_own_numbers(read, condition, rows):
    table = read(PEOPLE, filter=condition)
    assert (table.rows.tolist(), table["y"].values.tolist(), table.origin.rows) == (rows, rows, 5)


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ('Region != "Norht"', 'never "Norht".*"North"'),
        ('Region %in% c("West", "Sout")', 'never "Sout".*"South"'),
        ("y > 9", "none of the 5 rows"),
        ("y", "not a condition"),
        ("Region > 1", "holds text"),
        ('day > "01/02/2026"', "year first"),
    ],
)
def test_a_filter_that_cannot_be_meant_is_refused(read, condition, message):
    with pytest.raises((ConfigError, DataError), match=message):
        read(PEOPLE, filter=condition)


def test_time_sorts_the_rows_and_keeps_ties_in_order(read):
    assert read(PEOPLE, time="day").rows.tolist() == [2, 4, 3, 1, 5]


@pytest.mark.parametrize(
    "times", ["wave 10|wave 2|wave 3", "Q1 2026|Q3 2025|Q4 2025", "Feb 2026|Dec 2025|Jan 2026", "2026-10|2026-2|2026-9"]
)
def test_periods_written_as_text_sort_in_time(read, times):
    content = "y,x,t\n" + "".join(f"1,2,{time}\n" for time in times.split("|"))
    assert read(content, time="t").rows.tolist() == [2, 3, 1]


def test_time_without_an_order_is_refused(read):
    with pytest.raises(DataError, match="no order in time"):
        read("y,x,t\n1,2,Jan\n2,3,Feb\n", time="t")
    with pytest.raises(DataError, match="row 3: the time is missing"):
        read(PEOPLE, time="x")


def test_the_reference_level_comes_first(read, shown):
    table = read(PEOPLE, "y ~ Region + factor(x)", reference={"region": "south", "x": "4"})
    assert table["Region"].levels == ("South", "North", "West")
    assert shown(table)["Region"] == ["North", "South", "North", "", "West"]
    with pytest.raises(DataError, match=r'never "Suoth".*"South"'):
        read(PEOPLE, "y ~ Region", reference={"Region": "Suoth"})


def test_the_log_of_zero_is_refused_with_its_column_and_row(read):
    table, node = read(PEOPLE), parse("log(x)")
    values = evaluate(node, table)
    with pytest.raises(DataError, match=r'log\(x\) has no finite value in row 1 and 1 more, where "x" is 0'):
        require_finite(node, values, table)
    require_finite(node, values, table, np.arange(5) > 1)
    assert values.missing.tolist() == [False, False, True, False, False]


def test_a_condition_is_a_category_that_counts_as_zero_or_one(read):
    table = read(PEOPLE)
    assert isinstance(condition := evaluate(parse("I(x > 0)"), table), Categories)
    assert condition.codes.tolist() == [0, 0, -1, 1, 1]
    assert evaluate(parse("(y > 3) * y"), table).values.tolist() == [0, 0, 0, 4, 5]
