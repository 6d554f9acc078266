import pytest
from hypothesis import given
from hypothesis import strategies as st

from reportgen.data.table import Categories, Dates, Numbers, as_categories
from reportgen.data.tidy.numerals import parse_number
from reportgen.errors import DataError


@pytest.fixture
def column(read):
    """The column x, from cells written with | between them."""

    def column(cells, **settings):
        rows = "".join(f'{number}.5,"{cell}"\n' for number, cell in enumerate(cells.split("|")))
        return read("y,x\n" + rows, **settings)["x"]

    return column


def texts(column):
    return "|".join(column.text(position) for position in range(len(column.missing)))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("1,998", 1.998), ("1.998", 1.998), ("−0,676", -0.676), (" 2,5E-3 ", 0.0025), (".5", 0.5), ("+3.", 3)],
        *[("1.234,5", 1234.5), ("1,234.5", 1234.5), ("1,234,567", 1234567), ("12,34,567", 1234567), ("1'234", 1234)],
        *[("12.3%", 0.123), ("-$5", -5), ("($1,200.00)", -1200), ("5,50-", -5.5), ("３．５", 3.5)],
        *[
            (text, None)
            for text in ("", "-", "abc", "1,2,3", "1.2.3", "nan", "inf", "1e999", "1_0", "18-", "--1", "e5")
        ],
    ],
)
def test_a_number_is_read_as_people_type_it(text, value):
    assert parse_number(text) == value


def test_a_known_decimal_mark_settles_only_what_is_ambiguous():
    assert [parse_number(text, ".") for text in ("1,234", "0,435", "1,5")] == [1234, 0.435, 1.5]


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_every_float_survives_either_decimal_mark(value):
    assert parse_number(repr(value)) == parse_number(repr(value).replace(".", ",")) == value


@pytest.mark.parametrize(
    ("cells", "kind", "expected"),
    [
        ("1|NA|N/A|NaN|null|.|#N/A|#DIV/0!||na|2", Numbers, "1||||||||||2"),
        ("5%|12.5%|0", Numbers, "0.05|0.125|0"),
        ("$5|$ -|7", Numbers, "5|0|7"),
        ("None|Primary|NA|Na", Categories, "None|Primary||Na"),
        ("M|F|NA", Categories, "M|F|"),
        ("North|north |North|NORTH.|South", Categories, "North|North|North|North|South"),
        ("true|False|NA", Categories, "TRUE|FALSE|"),
        ("VERDADEIRO|FALSO", Categories, "TRUE|FALSE"),
        ("WAHR|FALSCH|#WERT!|#VALEUR!", Categories, "TRUE|FALSE||"),
        *[(cells, Categories, cells) for cells in ("A+|A-|A", "<5|>5|5-9", "C|C++|C#", "T|F")],
        ("(1)|(25)|3", Numbers, "-1|-25|3"),
        ("A|B|1|C", Categories, "A|B|1|C"),
        ("2026-01|2026-02", Categories, "2026-01|2026-02"),
        ("2026-01-02|2026-01-02T10:30:00+02:00|", Dates, "2026-01-02|2026-01-02 08:30|"),
        ("01/02/2026|13/02/2026", Dates, "2026-02-01|2026-02-13"),
        ("1/2/26 1:05 PM|2/13/26 12:00 AM", Dates, "2026-01-02 13:05|2026-02-13"),
        ("01.02.2026|2026/2/3", Dates, "2026-02-01|2026-02-03"),
        ("3-ene-26|Feb 4, 2026|5 de março de 2026", Dates, "2026-01-03|2026-02-04|2026-03-05"),
    ],
)
def test_cells_settle_a_columns_type(column, cells, kind, expected):
    found = column(cells)
    assert (type(found), texts(found)) == (kind, expected)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("1|2|12kg|4", r'"x", row 3 \(line 4\): "12kg" is not a number'),
        ("1|2|12kg", '"12kg" is not a number'),
        ("1|None|3", '"None" is not a number'),
        ("-|-|-|1|2", 'row 1 .* and 2 more: "-".*data.missing'),
        ("1|-Inf|3", "row 2 .*infinite"),
        ("1|1e999|3", "row 2 .*infinite"),
        ("5%|7|9%", "different units"),
        ("12.5|(1)|14", r'"\(1\)" may be a footnote.*data.types'),
        ("$5|€7", "different units"),
        ("EU|NA|APAC", '"NA" may be a code.*data.missing'),
        ("Aa|aa|Bb", '"aa" and "Aa".*data.types'),
        ("01/02/2026|03/04/2026", '"01/02/2026".*data.types: {x: "%d/%m/%Y"}, or "%m/%d/%Y"'),
        ("13/01/2026|14/01/2026|01/15/2026", '"01/15/2026" is not a date'),
        ("2026-01-01|2026-01-02|soon", '"soon" is not a date'),
    ],
)
def test_a_doubtful_cell_is_named_with_the_setting_that_settles_it(column, cells, message):
    with pytest.raises(DataError, match=message):
        column(cells)


@pytest.mark.parametrize(
    ("cells", "settings", "expected"),
    [
        ("EU|NA|APAC", {"missing": [""]}, "EU|NA|APAC"),
        ("EU|NA|APAC", {"missing": ["", "NA"]}, "EU||APAC"),
        ("1|-99|-99.0||Inf", {"missing": ["-99", "Inf"]}, "1||||"),
        ("007|7|3+", {"types": {"x": "category"}}, "007|7|3+"),
        ("12.5|(1)", {"types": {"x": "number"}}, "12.5|-1"),
        ("Aa|aa", {"types": {"x": "category"}}, "Aa|aa"),
        ("01/02/2026|", {"types": {"x": "%m/%d/%Y"}}, "2026-01-02|"),
        ("20260102|20260304", {"types": {"x": "%Y%m%d"}}, "2026-01-02|2026-03-04"),
    ],
)
def test_the_setting_settles_it(column, cells, settings, expected):
    assert texts(column(cells, **settings)) == expected


def test_a_declared_type_is_enforced(column):
    with pytest.raises(DataError, match='"a" is not a number'):
        column("a|b|1", types={"x": "number"})
    with pytest.raises(DataError, match='"2026" is not a date of the form'):
        column("2026", types={"x": "%d/%m/%Y"})


def test_levels_are_alphabetical_without_case_or_accents_or_else_numeric(column):
    assert column("Zamora|ávila|Burgos|Almería").levels == ("Almería", "ávila", "Burgos", "Zamora")
    assert column("10|9|-1|007", types={"x": "category"}).levels == ("-1", "007", "9", "10")


@pytest.mark.parametrize("settings", [{}, {"types": {"x": "%d-%b-%y"}}])
def test_a_two_digit_year_in_the_future_needs_its_century(column, settings):
    with pytest.raises(DataError, match=r'row 2 .*"15-Jun-55" has a two-digit year.*data.two_digit_years_from'):
        column("15-Jun-99|15-Jun-55", **settings)
    assert texts(column("15-Jun-99|15-Jun-05", **settings)) == "1999-06-15|2005-06-15"
    assert texts(column("15-Jun-29|15-Jun-55", two_digit_years_from=1930, **settings)) == "2029-06-15|1955-06-15"
    assert texts(column("15-Jun-99|15-Jun-55", two_digit_years_from=2000, **settings)) == "2099-06-15|2055-06-15"


def test_a_future_date_with_its_whole_year_is_read(column):
    assert texts(column("15-Jun-2055|2056-01-01T00:30:00+01:00")) == "2055-06-15|2055-12-31 23:30"


USES_AS_A_CODE = {
    "factor": {"formula": "y ~ factor(x)"},
    "panel": {"formula": "y ~ 1", "panel": "x", "time": "y", "filter": "!is.na(x)"},
    "cluster": {"top": {"models": {"M": {"formula": "y ~ 1", "se": {"cluster": "x"}}}}},
    "by": {"formula": "y ~ 1", "top": {"by": "x"}},
    "row label": {"formula": "y ~ 1", "row_label": "x"},
    "filtered by": {"formula": "y ~ 1", "top": {"by": "x"}, "filter": "!is.na(x)"},
}


@pytest.mark.parametrize("use", USES_AS_A_CODE)
@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize(
    ("codes", "levels"),
    [
        ("9100000000000000001|9100000000000000002", "9100000000000000001|9100000000000000002"),
        ("3.1|3.10|3.2", "3.1|3.10|3.2"),
        ("7|8|007", "007|7|8"),
        ("7|10|7.0", "7|10"),
        ("10|9|-1|NA", "-1|9|10"),
    ],
)
def test_codes_that_differ_stay_apart_in_every_use(column, small_blocks, use, large, codes, levels):
    if large:
        small_blocks()
        codes = "|".join(code for code in codes.split("|") for _ in range(500))
    assert "|".join(as_categories(column(codes, **USES_AS_A_CODE[use])).levels) == levels


def test_under_factor_numbers_that_stay_apart_are_named_as_r_names_them(column):
    assert as_categories(column("01|0.50|2.0", formula="y ~ factor(x)")).levels == ("0.5", "1", "2")


def test_long_ids_that_are_used_as_codes_and_as_numbers_are_refused(column):
    with pytest.raises(DataError, match=r'"9100000000000000001" may differ from another cell as a code.*data.types'):
        column("9100000000000000001|9100000000000000002", formula="y ~ factor(x)", top={"variables": ["x"]})
    assert texts(column("01|02|10", formula="y ~ x", top={"by": "x"})) == "1|2|10"


def test_a_mistyped_numeric_reference_is_refused_also_with_groups(column):
    settings = {"formula": "y ~ factor(x)", "top": {"by": "y"}}
    with pytest.raises(DataError, match=r'"x" is never "60" in data.csv. Choose from: 4, 6, 8'):
        column("4|6|8", reference={"x": "60"}, **settings)
    assert texts(column("4|6|8", reference={"x": "6.0"}, **settings)) == "4|6|8"


def test_a_spreadsheets_months_are_a_time(read, shown):
    assert shown(read("y,x\n1,fev/20\n2,dez/19\n3,jan/20\n", time="x"))["x"] == [
        "2019-12-01",
        "2020-01-01",
        "2020-02-01",
    ]
