import hashlib
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from reportgen.errors import ConfigError, DataError, ReportError

HEADER = "y,x,região\n"
BODY = "1200.5,0.435,Norte\n980.25,2.294,São Paulo\n3100,-4.5,Norte\n45.75,7,Centro\n2000,1.5,Centro\n"
CLEAN = HEADER + BODY
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
FORMULA = "y ~ x + região"
EXPECTED = {
    "y": ["1200.5", "980.25", "3100", "45.75", "2000"],
    "x": ["0.435", "2.294", "-4.5", "7", "1.5"],
    "região": ["Norte", "São Paulo", "Norte", "Centro", "Centro"],
}
FORMS = {
    "clean": CLEAN,
    "semicolons": EUROPEAN,
    "windows-1252": EUROPEAN.replace("\n", "\r\n").encode("cp1252"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "bom": CLEAN.encode("utf-8-sig"),
    "old mac": CLEAN.replace("\n", "\r"),
    "doubled returns": CLEAN.replace("\n", "\r\r\n"),
    "ctrl-z": CLEAN + "\x1a",
    "pipes": CLEAN.replace(",", "|"),
    "aligned": CLEAN.replace(",", "   ").replace("São Paulo", '"São Paulo"'),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "declared separator": "sep=;\r\n" + EUROPEAN,
    "thousands": EUROPEAN.replace("1200", "1.200").replace("3100", "3.100"),
    "spaced thousands": EUROPEAN.replace("1200", "1\u202f200").replace("3100", "3 100"),
    "quoted thousands": CLEAN.replace("1200.5", '"1,200.5"'),
    "currency": EUROPEAN.replace("1200,5", "R$ 1.200,50").replace("45,75", "R$ 45,75"),
    "accounting": CLEAN.replace("-4.5", "(4.50)"),
    "unicode minus": CLEAN.replace("-", "−").encode("utf-8-sig"),
    "spaces and case": " Y , X ,REGIÃO\n" + BODY.replace(",", ", "),
    "title": "Survey, 2026\nWave 2, adults, all regions\n\n" + EUROPEAN,
    "padded title": "Survey,,\nYear,2026,\n,,\n" + CLEAN,
    "comments": "# made by a script\n# y,x,região\n" + BODY,
    "units": HEADER + "R$,years,\n" + BODY,
    "margin": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "trailing separators": HEADER + BODY.replace("\n", ",\n"),
    "blank lines": CLEAN.replace("\n", "\n\n,,\n"),
    "repeated header": CLEAN.replace("3100", HEADER + "3100"),
    "row names": '"y" "x" "região"\n'
    + "".join('"{}" {} {} "{}"\n'.format(n, *line.split(",")) for n, line in enumerate(BODY.splitlines())),
    "total": CLEAN + "7326.5,6.729,Total\n",
    "total first": HEADER + "7326.5,6.729,Total\n" + BODY,
    "total among numbers": CLEAN + "Total,6.729,\n",
    "total and mean": CLEAN + "\n7326.5,6.7,Total geral\n1465.3,1.35,Média\n",
    "source": CLEAN + "Fonte: IBGE, 2026\n",
    "total and notes": CLEAN + "7326.5,,TOTAL\n\nProvisional figures,,\n* revised,,\n",
    "block of statistics": CLEAN + "\nSummary\nN,5,5\nMean,1.3,\n",
    "german": EUROPEAN + "7326,5;6,729;Insgesamt\n1465,3;1,35;Mittelwert\n_____\nQuelle: Destatis\nStand: 01.02.2026\n",
    "french": EUROPEAN + "1465,3;1,35;Moyenne\nChamp : France\nLecture : en 2026; x vaut 3; y 4; z 5\n",
    "footnotes": CLEAN + "1) Provisional,,\n(p) revised,,\n",
    "numbered footnotes": CLEAN + "\nFootnotes:\n1,Provisional data\n2,Revised\n",
    "note with commas": CLEAN + "\nFigures are gross, monthly, in euros, and rounded\n",
    "side table below": CLEAN + "\nregion,count\nNorte,2\nCentro,2\n",
    "remarks beside": HEADER.replace("\n", ",,,\n") + BODY.rstrip() + ",,Total,99\n,,,,checked,3\n",
    "numbered columns": HEADER + "(1),(2),(3)\n" + BODY,
    "one unit": HEADER + "(R$),,\n" + BODY,
    "ruled": CLEAN.replace(",", " | ").replace("\n", "\n-----+---+----\n", 1),
    "pages": "Wages, page 1\n" + CLEAN.replace("3100", "\nWages, page 2\n" + HEADER + "3100"),
    "unquoted row names": HEADER + "".join(f"{n},{line}\n" for n, line in enumerate(BODY.splitlines(), 1)),
    "qualified mean": CLEAN + "1465.3,1.35,National average\n",
    "total, rough mean and count": CLEAN + "7326.5,6.729,Total\n1500,1,Mean\n5,5,N\n",
    "row count": CLEAN + "(5 rows)\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_resaved_file_gives_the_clean_files_values(read, shown, form):
    table = read(FORMS[form], FORMULA)
    assert shown(table) == EXPECTED
    assert table["região"].levels == ("Centro", "Norte", "São Paulo")
    assert table.rows.tolist() == [1, 2, 3, 4, 5]


def test_the_origin_says_how_the_file_was_read(read):
    content = ("Survey\n\n" + FORMS["thousands"] + "7.326,5;6,729;Total\nFonte: IBGE\n").encode("cp1252")
    origin = read(content, FORMULA).origin
    assert (origin.name, origin.format, origin.rows) == ("data.csv", "csv", 5)
    assert (origin.encoding, origin.separator, origin.decimal, origin.thousands) == ("cp1252", ";", ",", ".")
    assert (origin.header_line, origin.last_line) == (3, 8)
    assert origin.sha256 == hashlib.sha256(content).hexdigest()


def test_settings_outrank_what_the_file_suggests(read, shown):
    content = "y:x\ny:x\n1.234:é\n2.500:-99\n7:b\n".encode("cp850")
    table = read(content, separator=":", decimal=",", encoding="cp850", header_line=2, last_line=4, missing="-99")
    assert shown(table) == {"y": ["1234", "2500"], "x": ["é", ""]}


@pytest.mark.parametrize(
    ("content", "y"),
    [
        ("y;x\n1.234;0,5\n2.500;1\n", ["1234", "2500"]),
        ("y;x\n1.234;0.5\n2.500;1\n", ["1.234", "2.5"]),
        ("y;x;unused\n1.234;1;0,5\n2.500;2;1\n", ["1234", "2500"]),
        ("y;x\n1.234;1\n250;2\n", ["1234", "250"]),
        ("y;x\n1,234;1\n2,500;2\n", ["1.234", "2.5"]),
        ("y,x\n1.234,1\n25,2\n", ["1.234", "25"]),
        ('y,x\n"1,234",1\n250,2\n', ["1234", "250"]),
        ('y,x\n"0,435",1\n"1,234",2\n', ["0.435", "1.234"]),
        ("y\tx\n1.234\t1\n2.500\t2\n", ["1.234", "2.5"]),
    ],
)
def test_the_rest_of_the_file_decides_the_decimal_mark(read, shown, content, y):
    assert shown(read(content))["y"] == y


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("y;x\n1.234;1\n2.500;2\n", r'"y", row 1 \(line 2\): "1.234".*data.decimal'),
        ('y,x\n"1,234",1\n"2,500",2\n', '"1,234".*data.decimal'),
        ("y\tx\n1.234\t1\n250\t2\n", '"1.234".*data.decimal'),
        ("y;x\n1.5;0,435\n2.5;1\n3.5;2\n", '"x", row 1 .*"0,435".*data.decimal'),
        ("y,x\n1,2\n3,4,5\n6,7\n", "line 3 has 3 cells"),
        ('y,x,note\n1,2,a\n3,4,"open\n5,6,b\n', "quote .* line 3"),
        (CLEAN + "99,1,Total\n", 'line 7., "Total", .*data.last_line: 6'),
        ("g,y,x\na,1,2\nb,3,4\nc,5,9\nAverage,3.4,5.5\n", 'line 5., "Average"'),
        ("g,y,x\na,1,2\na,3,4\na Total,4,6\nb,5,6\nb,7,1\nb Total,12,7\n", 'line 4., "a Total".*data.filter'),
        ("y,x\n-,?\n1,2\n3,5\n4,4\n", 'row 1 .*"-" is not a number'),
        ("y,x,g\nlow,high,a\n1,2,b\n3,5,a\n4,4,b\n", 'row 1 .*"low" is not a number'),
        (CLEAN + "\nTable 2: women\n" + CLEAN, "another table .* line 8.*data.last_line: 6"),
        (CLEAN + "\na,b,c\n1,2,3\n", "another table .* line 8.*data.last_line: 6"),
        (CLEAN + "\nTable 2\n2024,2025,2026\n1,2,3\n", "another table .* line 8"),
        ("y,x,x\n1,2,3\n", 'columns 2 and 3 are both named "x"'),
        ("y,x\n", "no rows"),
        ("", "empty"),
        (CLEAN.encode("utf-16-le"), "data.encoding"),
        ("<html><table></table></html>", "web page"),
    ],
)
def test_what_is_ambiguous_or_broken_is_refused_with_its_place(read, content, message):
    with pytest.raises(DataError, match=message):
        read(content)


def test_a_last_row_that_only_looks_like_a_summary_is_kept(read):
    assert len(read("y,x\n1,Alta\n5,Baixa\n9,Alta\n2,Média\n")) == 4
    assert len(read("name,y,x\nAna,1,5\nLuis,5,2\nMax,5,5\n")) == 3
    assert len(read("y,x\n1,4\n2,1\n3,7\n4,2\n10,3\n")) == 5
    assert len(read(CLEAN + "99,1,Total\n", last_line=7)) == 6
    assert len(read(CLEAN + "99,1,Total\n", filter='região != "Total"')) == 5


def test_short_rows_end_in_missing_values(read, shown):
    assert shown(read("y,x,z\n1,2,3\n4,5\n6\n7,8,9\n", "y ~ x + z"))["z"] == ["3", "", "", "9"]


def test_a_row_of_column_numbers_is_data_only_among_numbers(read):
    assert len(read("g,y,x,z\n1,2,3,4\n" + "a,5,1,2\nb,3,2,2\n" * 3)) == 6
    assert len(read("g,y,x,z\n1,2,3,4\n" + "2,5,1,2\n1,3,2,2\n" * 3)) == 7


def test_lines_that_are_each_one_cell_get_the_spreadsheets_remedy(read):
    with pytest.raises(ConfigError, match="Text to Columns"):
        read('"y,x"\n"1,2"\n"3,4"\n')


def test_a_lone_column_keeps_its_decimal_commas(read, shown):
    assert shown(read("y\n1,5\n2,25\n3\n", "y ~ 1")) == {"y": ["1.5", "2.25", "3"]}


def test_a_missing_file_is_named_with_its_neighbour(read, tmp_path):
    (tmp_path / "wages.csv").touch()
    with pytest.raises(DataError, match=r'wage.csv: there is no such file.*"wages.csv"'):
        read(tmp_path / "wage.csv")


def long_file(form):
    rows = [f"{n * 13.25},{n % 7 - 2.5},{['Norte', 'Sul', 'NA'][n % 3]},note {n}" for n in range(1, 1500)]
    changes = {
        "gaps": "NA,,Sul,a\n,,,\n\n,,,only a note\n1,2,Sul,a",
        "quotes": '1,2,"Sul","two\nlines, and ""more"""',
        "stray quote": '1,2,Sul,5" pipe',
        "short": "1,2",
        "marks": "na, NA ,Sul,a",
        "header": "y,x,região,note",
        "thousands": '"1,234.5",2,Sul,a',
    }
    if form in changes:
        rows[400::170] = [changes[form]] * len(rows[400::170])
    if form == "grouped":
        rows = [f'"{n * 1013.25:,}",{row.partition(",")[2]}' if n % 90 else ",1,Sul,a" for n, row in enumerate(rows)]
    if form == "late decimals":
        rows[:600] = [f"{n},{n % 5},Sul,a" for n in range(600)]
    ending = ",\n" if form == "trailing" else "\n"
    content = "Title\n\ny,x,região,note\n" + ending.join(rows) + "\nTotal,1,,\nSource: us\n" + ",,,\n" * 1200
    if form == "european":
        return content.replace(",", ";").replace(".", ",").replace("\n", "\r\n").encode("cp1252")
    return content.replace("\n", "\r") if form == "mac" else content.encode("utf-16" if form == "utf-16" else "utf-8")


@pytest.mark.parametrize(
    "form",
    [
        *("plain", "gaps", "quotes", "stray quote", "short", "marks", "header", "thousands", "grouped"),
        *("late decimals", "trailing", "european", "mac", "utf-16"),
    ],
)
@pytest.mark.parametrize("last_line", [None, 1000])
def test_reading_in_bulk_equals_reading_row_by_row(read, shown, small_blocks, form, last_line):
    by_row = read(long_file(form), FORMULA, last_line=last_line)
    small_blocks()
    in_bulk = read(long_file(form), FORMULA, last_line=last_line)
    assert len(by_row) > 980
    assert shown(in_bulk) == shown(by_row)
    assert in_bulk.origin == by_row.origin


@pytest.mark.parametrize(("y", "word"), [("1.5", "12kg"), ("1", "0x10")])
def test_a_stray_word_deep_in_a_large_file_has_its_row_and_line(read, small_blocks, y, word):
    small_blocks()
    with pytest.raises(DataError, match=rf'"x", row 1001 \(line 1003\): "{word}"'):
        read("y,x\n\n" + f"{y},2\n" * 1000 + f"{y},{word}\n" + f"{y},2\n" * 1000)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_on_the_last_line_decides_the_encoding(read, small_blocks, encoding):
    small_blocks()
    table = read(("y,x\n" + "1,Lima\n" * 3000 + "2,Bogotá\n").encode(encoding))
    assert (table["x"].levels, table.origin.encoding) == (("Bogotá", "Lima"), encoding)


def test_a_file_that_changes_encoding_is_refused_at_the_line(read, small_blocks):
    small_blocks()
    with pytest.raises(DataError, match="line 3003 is not utf"):
        read(("y,x\n1,Bogotá\n" + "1,Lima\n" * 3000).encode() + "2,Bogotá\n".encode("cp1252"))


def test_text_files_import_no_heavy_library_that_they_do_not_need(tmp_path):
    (tmp_path / "small.csv").write_text(CLEAN, encoding="utf-8")
    (tmp_path / "large.csv").write_text(HEADER + (BODY + "NA,,\n") * 3000, encoding="utf-8")
    script = f"""
import sys
from reportgen.config.load import load_spec
from reportgen.data.read import read_table
for name in ("small.csv", "large.csv"):
    read_table(load_spec({{"data": name, "models": {{"M": {FORMULA!a}}}}}))
    print([name for name in ("pandas", "pyarrow", "sqlalchemy", "scipy") if name in sys.modules])
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["[]", "['pyarrow']"]


PIECES = [*'yx120,,,;;\t\n\n\n\r"  .-%$é\0', "y,x\n", "1,2\n", "Total", "NA", "1e999", "01/02/2026", "Source:"]


@settings(max_examples=300, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["", "y,x\n", "y;x\n1;2\n"]), st.lists(st.sampled_from(PIECES), max_size=40), st.binary(max_size=2)
)
def test_any_bytes_give_a_table_or_an_error_that_names_the_file(read, start, pieces, end):
    try:
        assert len(read((start + "".join(pieces)).encode() + end)) > 0
    except ReportError as error:
        assert isinstance(error, ConfigError | DataError)
        assert "data.csv" in str(error)
