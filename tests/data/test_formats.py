import json
import shutil
import subprocess
import sys
import zipfile
from datetime import date, datetime
from decimal import Decimal

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyreadstat
import pytest
import xlsxwriter
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.config.load import load_spec
from reportgen.data.read import read_table
from reportgen.data.sources.grid import read_grid
from reportgen.data.table import as_categories
from reportgen.errors import DataError

FORMULA = "y ~ x + group + day"
EXPECTED = {
    "y": ["1.234", "2.5", "", "4"],
    "x": ["1", "2", "3", "5"],
    "group": ["b", "None", "á", ""],
    "day": ["2026-01-02", "", "2026-01-04", "2026-01-05"],
}
ROWS = [
    ["y", "x", "group", "day"],
    [1.234, 1, "b", date(2026, 1, 2)],
    [2.5, 2, "None", None],
    [None, 3, "á", date(2026, 1, 4)],
    [4.0, 5, None, date(2026, 1, 5)],
]


def frame():
    return pd.DataFrame(ROWS[1:], columns=ROWS[0])


def from_frame(data, formula="y ~ x", **top):
    return read_table(load_spec({"models": {"M": formula}, **top}, needs_data=False), data)


def workbook(path, merge="", **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cells in merge.split():
        sheet.merge_cells(cells)
    book.save(path)
    return path


RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
WRITERS = {
    "d.parquet": lambda path: frame().to_parquet(path),
    "d.feather": lambda path: frame().to_feather(path),
    "d.dta": lambda path: pyreadstat.write_dta(frame(), path),
    "d.sav": lambda path: pyreadstat.write_sav(frame(), path),
    "d.xlsx": lambda path: workbook(path, Notes=[["Read me"]], Data=[["Title"], [], *ROWS, ["Source: us"]]),
    "workbook.csv": lambda path: workbook(path, Data=ROWS),
    "text.xls": lambda path: frame().to_csv(path, sep="\t", index=False),
    "records.json": lambda path: path.write_text(json.dumps(RECORDS, default=str)),
    "wrapped.json": lambda path: path.write_text(json.dumps({"count": 4, "results": RECORDS}, default=str)),
    "columns.json": lambda path: frame().to_json(path, date_format="iso"),
    "index.json": lambda path: frame().to_json(path, orient="index", date_format="iso"),
    "split.json": lambda path: frame().to_json(path, orient="split", date_format="iso"),
    "d.jsonl": lambda path: frame().to_json(path, orient="records", lines=True, date_format="iso"),
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_table(read, shown, tmp_path, name):
    WRITERS[name](tmp_path / name)
    table = read(tmp_path / name, FORMULA)
    assert shown(table) == EXPECTED
    assert table["group"].levels == ("á", "b", "None")


def resaved(source, extension):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    profile = f"-env:UserInstallation={(source.parent.parent / 'office').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--convert-to", extension, source], cwd=source.parent, capture_output=True, check=True
    )
    return source.with_suffix(f".{extension}")


@pytest.mark.parametrize("extension", ["xls", "ods"])
def test_libreoffices_files_give_the_same_table(read, shown, tmp_path, extension):
    source = workbook(tmp_path / "d.xlsx", Data=[*ROWS[:3], ["=1/0", *ROWS[3][1:]], ROWS[4], ["Total", "=SUM(B2:B5)"]])
    assert shown(read(resaved(source, extension), FORMULA)) == EXPECTED


@pytest.mark.parametrize("extension", ["xlsx", "ods"])
def test_merged_cells_count_in_each_row_of_the_header_and_the_data(read, shown, tmp_path, extension):
    cells = [["Values", None, "g"], ["y", "x"], [1, 1, "a"], [2, 2], [3, 3, "b"], [4, 4], [], ["Source: us"]]
    rows = [[], [], *([None, None, *row] for row in cells)]
    path = workbook(tmp_path / "d.xlsx", "C3:D3 E3:E4 E5:E6 E7:E8 C10:E11", Notes=[["Read me"]], Data=rows)
    table = read(path if extension == "xlsx" else resaved(path, extension), "y ~ x + g")
    assert shown(table)["g"] == ["a", "a", "b", "b"]


@pytest.mark.parametrize(
    ("y", "message", "setting", "settled"),
    [
        ([1500, "1.234", 2750], r'row 2 .*"1.234".*data.decimal', {"decimal": ","}, "1234"),
        (["0.435", 2294, "3.1"], "row 2 .*2294 stands among small decimals", {"decimal": "."}, "2294"),
        ([15, "12%", 20], 'row 2 .*"12%" is a percentage among plain', {"types": {"y": "number"}}, "0.12"),
    ],
)
def test_text_at_odds_with_a_sheets_numbers_needs_a_setting(read, shown, tmp_path, y, message, setting, settled):
    path = workbook(tmp_path / "d.xlsx", Data=[["y", "x"], *zip(y, [1, 2, 4], strict=True)])
    with pytest.raises(DataError, match=message):
        read(path)
    assert shown(read(path, **setting))["y"][1] == settled


def test_text_in_line_with_a_sheets_numbers_is_read(read, shown, tmp_path):
    path = workbook(tmp_path / "d.xlsx", Data=[["y", "x"], [1.5, 0.1], ["1.234", "12%"], [2.75, 0.3]])
    assert shown(read(path)) == {"y": ["1.5", "1.234", "2.75"], "x": ["0.1", "0.12", "0.3"]}


@pytest.mark.parametrize("name", ["d.parquet", "d.feather", "d.dta", "d.sav", "d.xlsx", "records.json"])
def test_a_truncated_file_is_refused_by_name(read, tmp_path, name):
    WRITERS[name](tmp_path / name)
    content = (tmp_path / name).read_bytes()
    with pytest.raises(DataError, match=f"{name}: cannot read it as"):
        read(content[: len(content) // 2], name=name)


def test_sheets_with_the_same_columns_need_a_choice(read, tmp_path):
    path = workbook(tmp_path / "d.xlsx", Old=ROWS, New=ROWS[:3])
    with pytest.raises(DataError, match=r'"Old", "New".*data.sheet'):
        read(path)
    with pytest.raises(DataError, match='Did you mean "New"'):
        read(path, sheet="Neww")
    table = read(path, sheet="new")
    assert (len(table), table.origin.sheet) == (2, "New")


def test_a_sheets_text_numbers_errors_and_merged_cells_are_read_as_shown(read, shown, tmp_path):
    rows = [["y", "x"], [1.234, "a"], ["2,5", None], ["#DIV/0!", "b"], [" 4 ", "b"]]
    table = read(workbook(tmp_path / "d.xlsx", merge="B2:B3", Data=rows))
    assert shown(table) == {"y": ["1.234", "2.5", "", "4"], "x": ["a", "a", "b", "b"]}


def test_a_number_that_a_spreadsheet_made_a_date_is_refused(read, tmp_path):
    path = workbook(tmp_path / "d.xlsx", Data=[["y", "x"], [1, 2], [2, datetime(2026, 5, 1)], [3, 4]])
    with pytest.raises(DataError, match=r'"x", row 2 \(line 3\): a date stands among numbers'):
        read(path)


@pytest.mark.parametrize(("name", "write"), [("d.dta", pyreadstat.write_dta), ("d.sav", pyreadstat.write_sav)])
def test_value_labels_are_levels_in_the_order_of_their_codes(read, shown, tmp_path, name, write):
    path = tmp_path / name
    labels = {"x": {1: "Low", 2: "Middle", 10: "High"}, "age": {99: "Refused"}}
    data = pd.DataFrame({"y": [1.0, 2, 3], "x": [10, 1, 2], "age": [30, 99, 41]})
    write(data, path, column_labels={"y": "Wage"}, variable_value_labels=labels)
    table = read(path)
    assert (table["x"].levels, table.labels) == (("Low", "Middle", "High"), {"y": "Wage"})
    assert shown(read(path, types={"x": "number"}))["x"] == ["10", "1", "2"]
    with pytest.raises(DataError, match='row 2: 99 is labelled "Refused"'):
        read(path, "y ~ age")
    for mark in ("99", "Refused"):
        assert shown(read(path, "y ~ age", missing=mark))["age"] == ["30", "", "41"]


@pytest.mark.parametrize("convert", [pd.DataFrame.copy, pd.DataFrame.convert_dtypes, pa.table])
def test_a_frame_gives_the_same_table_and_is_left_unchanged(shown, convert):
    data = convert(frame())
    assert shown(from_frame(data, FORMULA)) == EXPECTED
    assert data.equals(convert(frame()))


def test_a_frames_own_types_are_kept(read, shown, tmp_path):
    data = pd.DataFrame(
        {
            "y": [Decimal("1.5"), None, Decimal(3)],
            "size": pd.Categorical(["large", "small", None], ["small", "medium", "large"]),
            "flag": pd.array([True, None, False]),
            "firm": [2**60, 2**60 + 1, 7],
        },
        index=pd.DatetimeIndex(
            ["2026-01-01 01:00", "2026-01-02 01:00", "2026-01-03 01:00"], tz="Etc/GMT-1", name="day"
        ),
    )
    data.to_parquet(tmp_path / "d.parquet")
    formula, top = "y ~ size + flag + day", {"by": "firm"}
    for table in (from_frame(data, formula, **top), read(tmp_path / "d.parquet", formula, top=top)):
        assert table["size"].levels == ("small", "large")
        assert shown(table) == {
            "y": ["1.5", "", "3"],
            "size": ["large", "small", ""],
            "flag": ["TRUE", "", "FALSE"],
            "firm": [str(2**60), str(2**60 + 1), "7"],
            "day": ["2026-01-01", "2026-01-02", "2026-01-03"],
        }


def test_the_hash_of_values_follows_the_values():
    hashes = [from_frame({"y": [1, 2], "x": x}).origin.sha256 for x in ([3, 4], [3.0, 4.0], [3, 5])]
    assert hashes[0] == hashes[1] != hashes[2]


def test_inline_values_are_typed_like_a_file(shown, tmp_path):
    (tmp_path / "c.yaml").write_text("data:\n  values: {y: [1.234, 250, null], x: [no, on, no]}\nmodels: {M: y ~ x}")
    table = read_table(load_spec(tmp_path / "c.yaml"))
    assert (shown(table), table.origin.format) == ({"y": ["1.234", "250", ""], "x": ["no", "on", "no"]}, "inline")


def test_a_grid_is_the_cells_as_written_and_the_way_they_were_saved():
    content = 'Turma A\n\nid;name;grade\n007;"Silva; Zoë";\n010;NA;100,00\nTotal\n'.encode("utf-8-sig")
    grid = read_grid("roster.csv", content)
    assert grid.header == ("id", "name", "grade")
    assert grid.rows == (("007", "Silva; Zoë", ""), ("010", "NA", "100,00"), ("Total", "", ""))
    assert (grid.lines, grid.separator, grid.decimal, grid.bom) == ((4, 5, 6), ";", ",", True)


def test_a_grid_of_answers_survives_a_spreadsheet(tmp_path):
    rows = [["question", "answer"], ["xtx[1,1]", 12], ["sigma2", 0.25], ["r_squared", None]]
    grid = read_grid("answers.xlsx", workbook(tmp_path / "a.xlsx", Data=rows).read_bytes(), ["question", "answer"])
    assert grid.rows == (("xtx[1,1]", "12"), ("sigma2", "0.25"), ("r_squared", ""))
    grid = read_grid("answers.csv", b"question;answer\nxtx[1,1];1,5\nxtx[1,2];2,5\n")
    assert grid.rows == (("xtx[1,1]", "1,5"), ("xtx[1,2]", "2,5"))


SINGLES = pd.DataFrame({"y": [1.0, 2, 3, 4], "x": np.array([0.1, 0.3, np.nan, 123456792], np.float32)})


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("d.dta", "to_stata"),
        ("d.parquet", "to_parquet"),
        ("d.feather", "to_feather"),
        ("", "convert_dtypes"),
        ("", "copy"),
    ],
)
def test_32_bit_floats_are_the_decimals_that_were_typed(read, tmp_path, name, write):
    if name:
        getattr(SINGLES, write)(tmp_path / name)
    table = read(tmp_path / name) if name else from_frame(getattr(SINGLES, write)())
    np.testing.assert_array_equal(table["x"].values, [0.1, 0.3, np.nan, 123456792])


# The Stata counts are those of the examples in its manual, [D] Datetime, or follow from its definitions.
@pytest.mark.parametrize(
    ("name", "display_format", "count", "expected"),
    [
        *[("d.dta", form, 18282, "2010-01-20") for form in ("%td", "%tdDD/NN/CCYY", "%-tdMonth_dd", "%d", "%dD_m_Y")],
        ("d.dta", "%tcDDmonCCYY_HH:MM", 1579598122120, "2010-01-20 09:15:22.120"),
        ("d.dta", "%tC", 1579598146120, "2010-01-20 09:15:22.120"),
        ("d.dta", "%tw", 2602, "2010-01-15"),
        ("d.dta", "%tw", -1, "1959-12-24"),
        ("d.dta", "%tmCCYY-NN", 601, "2010-02-01"),
        ("d.dta", "%tq", 201, "2010-04-01"),
        ("d.dta", "%th", 101, "2010-07-01"),
        ("d.dta", "%ty", 2010, "2010"),
        *[
            ("d.sav", form, (date(2010, 4, 1) - date(1582, 10, 14)).days * 86400, "2010-04-01")
            for form in ("MOYR8", "QYR8", "WKYR10", "DATE9", "ADATE8", "EDATE10", "JDATE7", "SDATE8", "DATETIME22.1")
        ],
        ("d.sav", "DOLLAR8", 2010, "2010"),
    ],
)
def test_stata_and_spss_dates_are_dates_in_every_format(read, shown, tmp_path, name, display_format, count, expected):
    write = pyreadstat.write_dta if name == "d.dta" else pyreadstat.write_sav
    write(pd.DataFrame({"y": [1, 2], "x": [count, np.nan]}), tmp_path / name, variable_format={"x": display_format})
    assert shown(read(tmp_path / name))["x"] == [expected, ""]
    assert read(tmp_path / name, types={"x": "number"})["x"].values[0] == count


def in_a_new_process(path):
    """The column x, and whether reading it imported pandas."""
    script = f"""
import sys
from reportgen.config.load import load_spec
from reportgen.data.read import read_table
x = read_table(load_spec({{"data": {str(path)!r}, "models": {{"M": "y ~ ."}}}}))["x"]
print(x.text(0), x.text(1), "pandas" in sys.modules, sep="|", end="")
"""
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout


def test_a_period_is_its_first_day(read, shown, tmp_path):
    data = pd.DataFrame({"y": [1, 2], "x": pd.PeriodIndex(["2026Q2", None], freq="Q")})
    data.to_parquet(tmp_path / "d.parquet")
    assert shown(from_frame(data))["x"] == shown(read(tmp_path / "d.parquet"))["x"] == ["2026-04-01", ""]
    assert in_a_new_process(tmp_path / "d.parquet").startswith("2026-04-01||")


def test_parquet_is_read_without_importing_pandas(tmp_path):
    frame().assign(x=SINGLES["x"], flag=True, code=["1", "2", "3", None]).to_parquet(tmp_path / "d.parquet")
    assert in_a_new_process(tmp_path / "d.parquet") == "0.1|0.3|False"


def with_formulas(path, results):
    """As XlsxWriter saves it: x is a formula, whose result is 0 unless one is given."""
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet("Notes")
        sheet = book.add_worksheet("Data")
        sheet.write_row(0, 0, ["y", "z", "x"])
        for row, result in enumerate(results, 1):
            sheet.write_row(row, 0, [row + 0.5, row * row])
            sheet.write_formula(row, 2, f"=B{row + 1}-1", None, result)
    return path


def test_a_formula_with_no_saved_result_is_refused_where_it_is_used(read, shown, tmp_path):
    empty = workbook(tmp_path / "a.xlsx", Data=[["y", "z", "x"], [1, 1, "=B2"], [2, 4, 3], [4, 2, 5]])
    for path in (empty, with_formulas(tmp_path / "b.xlsx", [0, 0, 0])):
        with pytest.raises(DataError, match='column "x", line 2: the formula has no saved result'):
            read(path)
        assert len(read(path, "y ~ z")) == 3
    assert shown(read(with_formulas(tmp_path / "c.xlsx", [0, 3, 8])))["x"] == ["0", "3", "8"]


def test_last_rows_of_nothing_but_formulas_are_not_lost_but_a_labelled_total_is_left_out(read, tmp_path):
    rows = [["name", "y", "x"], ["a", 1, 1], ["b", 2, 4], ["c", 4, 2]]
    with pytest.raises(DataError, match="line 5: the formula has no saved result"):
        read(workbook(tmp_path / "d.xlsx", Data=[*rows, [None, "=B4+1", "=C4+1"]]))
    assert len(read(workbook(tmp_path / "d.xlsx", Data=[*rows, ["Total", "=SUM(B2:B4)", "=SUM(C2:C4)"]]))) == 3


def test_an_opendocument_formula_with_no_saved_result_is_refused(read, tmp_path):
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    number = '<table:table-cell office:value-type="float" office:value="1"/>'
    empty_text = '<table:table-cell table:formula="of:=T(1)"><text:p/></table:table-cell>'
    rows = [
        text("y") + text("x"),
        number + empty_text,
        number + '<table:table-cell table:formula="of:=1"/>',
        number * 2,
    ]
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    with zipfile.ZipFile(tmp_path / "d.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<office:body><table:table table:name="S">{table}</table:table></office:body>')
    with pytest.raises(DataError, match='column "x", line 3: the formula has no saved result'):
        read(tmp_path / "d.ods")


def test_32_bit_floats_in_a_mapping_of_arrays_are_the_decimals_that_were_typed():
    table = from_frame({name: column.to_numpy() for name, column in SINGLES.items()})
    np.testing.assert_array_equal(table["x"].values, [0.1, 0.3, np.nan, 123456792])


def test_ids_stored_as_floats_stay_apart_or_are_refused_if_they_lost_digits():
    table = from_frame({"y": [1, 2], "x": [1234567890123456.0, 1234567890123457.0]}, "y ~ factor(x)")
    assert as_categories(table["x"]).levels == ("1234567890123456", "1234567890123457")
    with pytest.raises(DataError, match='"x", row 1 and 1 more: the code is stored as a float'):
        from_frame({"y": [1, 2], "x": [9100000000000000001.0, 9100000000000000002.0]}, "y ~ factor(x)")


def test_bytes_are_their_text_and_never_a_number_in_hexadecimal(shown):
    assert shown(from_frame({"y": [1, 2], "x": [b"ab", b"\x00\x12"]}))["x"] == ["ab", "0x0012"]


@given(st.lists(st.tuples(st.integers(-999_999, 999_999), st.integers(0, 9)), min_size=1, max_size=20))
@settings(derandomize=True, max_examples=30, deadline=None)
def test_any_decimal_of_six_digits_survives_a_32_bit_float(parts):
    typed = [float(f"{digits}e-{places}") for digits, places in parts]
    assert from_frame(pd.DataFrame({"y": 1, "x": np.array(typed, np.float32)}))["x"].values.tolist() == typed


@given(st.lists(st.text("0179", min_size=1, max_size=20) | st.none(), min_size=1, max_size=12))
@settings(derandomize=True, max_examples=60, deadline=None)
def test_any_codes_of_digits_come_back_as_written(codes):
    table = from_frame(pa.table({"y": [1] * len(codes), "x": pa.array(codes, pa.string())}), "y ~ 1", by="x")
    assert [table["x"].text(row) for row in range(len(codes))] == [code or "" for code in codes]


@pytest.mark.parametrize("display_format", ["%td", "%tw", "%tm", "%tq", "%th", "%ty"])
def test_statas_periods_are_consecutive_on_the_calendar(read, tmp_path, display_format):
    counts = np.delete(np.arange(120), 70)
    data = pd.DataFrame({"y": counts, "x": counts % 7, "t": counts + (1900 if display_format == "%ty" else -20)})
    pyreadstat.write_dta(data, tmp_path / "d.dta", variable_format={"t": display_format})
    np.testing.assert_array_equal(read(tmp_path / "d.dta", time="t").timeline.periods, counts)


@pytest.mark.parametrize("formulas", [[2], [1, 2, 3]])
def test_an_xls_formula_with_no_saved_result_is_refused_on_its_own_sheet(read, tmp_path, formulas):
    book = xlwt.Workbook()
    for name in ("Values", "Formulas"):
        sheet = book.add_sheet(name)
        for row, cells in enumerate([["y", "x"], [1, 4], [2, 9], [4, 7]]):
            sheet.write(row, 0, cells[0])
            sheet.write(row, 1, xlwt.Formula("A2*2") if name == "Formulas" and row in formulas else cells[1])
    book.save(tmp_path / "d.xls")
    assert len(read(tmp_path / "d.xls", sheet="Values")) == 3
    with pytest.raises(DataError, match=f'column "x", line {formulas[0] + 1}: the formula has no saved result'):
        read(tmp_path / "d.xls", sheet="Formulas")


def test_formulas_that_all_hold_0_are_refused_though_the_workbook_is_not_marked_as_stale(read, tmp_path):
    with zipfile.ZipFile(with_formulas(tmp_path / "a.xlsx", [0, 0, 0])) as marked:
        parts = {name: marked.read(name).replace(b' fullCalcOnLoad="1"', b"") for name in marked.namelist()}
    with zipfile.ZipFile(tmp_path / "b.xlsx", "w") as unmarked:
        for name, content in parts.items():
            unmarked.writestr(name, content)
    with pytest.raises(DataError, match='column "x", line 2: the formula has no saved result'):
        read(tmp_path / "b.xlsx")


def test_statas_business_days_are_a_count_only_on_request(read, tmp_path):
    data = pd.DataFrame({"y": [1.0, 2.0], "x": [10.0, 11.0]})
    pyreadstat.write_dta(data, tmp_path / "d.dta", variable_format={"x": "%tbnyse"})
    with pytest.raises(DataError, match=r"business days.*data\.types"):
        read(tmp_path / "d.dta")
    assert read(tmp_path / "d.dta", types={"x": "number"})["x"].values.tolist() == [10, 11]


def test_the_names_of_a_sheet_with_no_header_begin_where_its_table_does(read, shown, tmp_path):
    path = workbook(tmp_path / "d.xlsx", Data=[[None, 1, 5], [None, 2, 7], [None, 4, 3]])
    assert shown(read(path, columns=["y", "x"])) == {"y": ["1", "2", "4"], "x": ["5", "7", "3"]}


def test_a_formula_with_no_saved_result_is_refused_in_a_sheet_with_no_header(read, tmp_path):
    path = workbook(tmp_path / "d.xlsx", Data=[[1, 5], [2, "=B1"], [4, 3]])
    with pytest.raises(DataError, match='column "x", line 2: the formula has no saved result'):
        read(path, columns=["y", "x"])
