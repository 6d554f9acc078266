import json
import shutil
import subprocess
from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pandas as pd
import pyarrow as pa
import pyreadstat
import pytest

from reportgen.config.load import load_spec
from reportgen.data.read import read_table
from reportgen.data.sources.grid import read_grid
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
    assert (grid.lines, grid.separator, grid.decimal, grid.encoding, grid.bom) == ((4, 5, 6), ";", ",", "utf-8", True)


def test_a_grid_of_answers_survives_a_spreadsheet(tmp_path):
    rows = [["question", "answer"], ["xtx[1,1]", 12], ["sigma2", 0.25], ["r_squared", None]]
    grid = read_grid("answers.xlsx", workbook(tmp_path / "a.xlsx", Data=rows).read_bytes(), ["question", "answer"])
    assert grid.rows == (("xtx[1,1]", "12"), ("sigma2", "0.25"), ("r_squared", ""))
    grid = read_grid("answers.csv", b"question;answer\nxtx[1,1];1,5\nxtx[1,2];2,5\n")
    assert grid.rows == (("xtx[1,1]", "1,5"), ("xtx[1,2]", "2,5"))
