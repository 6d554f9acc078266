"""Files that could be misread in silence: each is read rightly, or refused with its line and a setting."""

import os
import re
import time

import pytest

from reportgen.data.sources import file
from reportgen.errors import DataError
from reportgen.starter.draft import starter_config

ROWS = [(f"{n * 7 % 23}.25", f"{n * 5 % 11}.5") for n in range(12)]
EXPECTED = {"y": [y for y, _ in ROWS], "x": [x for _, x in ROWS]}


def lines(form="{y},{x}", repeat=1, **changed):
    """The rows in a form, but for those named as r3=..."""
    rows = enumerate(ROWS * repeat)
    return "".join(changed.get(f"r{n}", form).format(y=y, x=x, n=n) + "\n" for n, (y, x) in rows)


PREAMBLE = "This file lists y, x, and their sites.\nWe measured y and x twice, in May, in June, and\nkept the mean.\n"
READABLE = {
    "comments": '# by "a script\n# y, x: see the notes\ny,x\n' + lines(r3="# checked, twice\n{y},{x}\n#1.5,2") + "#end",
    "long comments": "# a note, of many\n" * 300 + "y,x\n" + lines(),
    "numpy": "# y x\n" + lines("{y} {x}"),
    "commented header": "# A survey\n#y,x\n" + lines(),
    "colours": "colour,y,x\n" + lines("#ff00{n},{y},{x}"),
    "one hash tag": "tag,y,x\n" + lines("a,{y},{x}", r3="#b,{y},{x}"),
    "preamble": PREAMBLE + "y,x\n" + lines(),
    "preamble and blanks": PREAMBLE + "\ny x\n" + lines("{y}  {x}"),
    "preamble and semicolons": PREAMBLE + "y;x\n" + lines("{y};{x}").replace(".", ","),
    "tabs and spaces": "y\tx\tname\n" + lines('{y}   {x}\t"make {n}"'),
    "one line of spaces": "y\tx\n" + lines("{y}\t{x}", r5="{y} {x}"),
    "aligned with tabs": "name\t\ty\tx\n" + lines("a\t\t{y}\t{x}", r5="longer_name\t{y}\t{x}"),
    "tabs round spaces": "site\ty\tx\tnote\n" + lines("New York\t{y}\t{x}\tok", r5="Lima\t{y}\t{x}"),
    "remark": "y,x\n" + lines(r4="{y},{x},check this, again"),
    "remark on a line of its own": "y,x\n" + lines(r4="{y},{x}\n,,,check this\n  # and this"),
    "remark after a gap": "y,x,site\n" + lines("{y},{x},a", r4="{y},{x},a,,was 12"),
    "write.table": '"name" "y" "x"\n' + lines('"{n}" "5\\" pipe" {y} {x}', r2='"{n}" "a \\"b\\"" {y} {x}'),
    "write.table with commas": '"name","y","x"\n' + lines('"a",{y},{x}', r2='"12\\", or so",{y},{x}'),
    "write.table without quotes": "y,x\n" + lines("car {n},{y},{x}"),
    "folders": "path,y,x\n" + lines('"C:\\data\\",{y},{x}'),
    "address": "y,x,address\n" + lines("{y},{x},a", r2='{y},{x},"Main St\n# 12, Flat 3, Lima"'),
    "flags": "y\tx\n" + lines("{y} \t{x} ", r1="{y} b\t{x} ep"),
    "flags in brackets": "y,x\n" + lines(r1="{y} (b),{x} [p]"),
    "comment after a row": "y,x\n" + lines(r3="{y},{x} # checked"),
    "comments after spaces": "y x\n" + lines("{y} {x} # run {n}"),
    "units with a dash": "y,x\n-,kg\n" + lines(),
    "dashes for units": "tag,y,x\n,-,-\n" + lines("a,{y},{x}"),
    "units over flags": "y,x\n-,kg\n" + lines("{y},{x} p"),
    "files end to end": "y,x\n" + lines(r5="\ufeffy,x\n{y},{x}"),
    "many remarks": "y,x\n" + lines("{y},{x},ok", r3="{y},{x}", r5="{y},{x}", r7="{y},{x}"),
    "one unit twice": "tag,y,x\n,kg,kg\n" + lines("a,{y},{x}"),
    "wrapped name": "tag,y,x\n" + lines("a,{y},{x}", r3='"North\nside",{y},{x}'),
    "all flagged": "y,x\n" + lines("{y} p,{x}"),
}


@pytest.mark.parametrize("form", READABLE)
def test_an_untidy_file_gives_the_clean_files_values(read, shown, form):
    assert shown(read(READABLE[form])) == EXPECTED


@pytest.mark.parametrize("form", READABLE)
def test_init_finds_the_same_header_without_the_names(tmp_path, form):
    (path := tmp_path / "d.txt").write_text(READABLE[form], encoding="utf-8")
    config = starter_config(path, None, tmp_path / "d.yaml")
    assert re.search(r": y ~ (tag \+ )?x", config)
    assert "columns:" not in config


def test_offices_marks_are_missing_values(read, shown):
    assert shown(read("y,x\n..,1\n...,2\n:,3\n:c,4\n5,5\n6 e,6\n"))["y"] == ["", "", "", "", "5", "6"]


def test_classes_with_letters_are_not_flagged_numbers(read):
    assert read("y,x\n1,1 b\n5,1 c\n3,2 b\n")["x"].levels == ("1 b", "1 c", "2 b")


NOTED = "{y},{x},ok"
STRAY = {"r200": '{y},{x},"Big one', "r204": '{y},{x},a pipe of 12"'}
SHIFTED = {
    "stray": ("y,x,note", NOTED, STRAY, "data.quotes"),
    "ditto": ("y,x,note", NOTED, {"r200": '{y},{x},"', "r201": '{y},{x},"'}, "data.quotes"),
    "ditto first": ("site,y,x", "a,{y},{x}", {"r200": '",{y},{x}', "r201": '",{y},{x}'}, "data.quotes"),
    "dittos in a line": ("a,b,y,x", "a,b,{y},{x}", {"r200": '",",{y},{x}'}, "data.quotes"),
    "comma": ("y,x", "{y},{x}", {"r200": "9,19,{x}"}, "left over"),
    "comma before a word": ("y,x,site", "{y},{x},a", {"r200": "9,19,{x},a"}, "left over"),
    "comma in a name": ("name,y,x", "a,{y},{x}", {"r200": "Li, Bo,{y},{x}"}, "left over"),
    "comma, empty column": ("y,x,note", "{y},{x},", {"r200": "9,19,{x},"}, '"9,19".*data.decimal'),
    "comma, filled column": ("y,x,note", "{y},{x},", {"r200": "9,19,{x}", "r5": NOTED}, '"9,19".*data.decimal'),
    "comma, short rows": ("y,x,note", "{y},{x}", {"r200": "{y},5,03"}, '"5,03".*data.decimal'),
    "comma, full column": ("y,x,note", NOTED, {"r200": "9,19,{x}"}, '"9,19".*data.decimal'),
    "thousands": ("y,x,note", "{n},{x},", {"r200": "1,200,{x}"}, '"1,200".*data.decimal'),
    "gap among spaces": ("y x z", "{y} {x} 1", {"r200": "     {x} 1"}, "Write NA"),
    "stray over missing": ("y,x,note", NOTED, {"r200": '{y},{x},"', "r201": 'NA,NA,"'}, "data.quotes"),
    "dittos among spaces": ("site y x", "a {y} {x}", {"r200": '" {y} {x}', "r201": '" {y} {x}'}, "data.quotes"),
    "no first cell": ("site,y,x,z", "a,{y},{x},4", {"r200": "{y},{x},4"}, "3 of 4 cells"),
    "space for a tab": ("site\ty\tx", "La Paz\t{y}\t{x}", {"r200": "Lima {y}\t{x}"}, "2 of 3 cells"),
    "comma, pushed word": ("y,x,site,note", "{y},{x},a,", {"r200": "9,19,{x},a"}, '"9,19".*data.decimal'),
}


@pytest.mark.parametrize("in_bulk", [False, True])
@pytest.mark.parametrize("fault", SHIFTED)
def test_cells_out_of_place_are_refused_at_their_line(read, small_blocks, in_bulk, fault):
    if in_bulk:
        small_blocks()
    header, form, changed, message = SHIFTED[fault]
    with pytest.raises(DataError, match=f"line 202\\b.*{message}"):
        read(f"{header}\n{lines(form, 60, **changed)}")


@pytest.mark.parametrize("in_bulk", [False, True])
def test_the_setting_says_what_quotes_are(read, small_blocks, in_bulk):
    if in_bulk:
        small_blocks()
    content = "y,x,note\n" + lines(NOTED, 60, **STRAY)
    assert (len(read(content, quotes=False)), len(read(content, quotes=True))) == (720, 716)


@pytest.mark.parametrize("form", ["{n},25,{x},", "{n},25,{x}", "{y},{n},5"])
def test_a_decimal_comma_in_every_row_is_refused_where_it_fills_the_remarks(read, form):
    with pytest.raises(DataError, match=r"line 2: .* may be one number"):
        read("y,x,note\n" + lines(form))


def test_a_level_that_a_comma_splits_is_no_remark(read):
    with pytest.raises(DataError, match="line 6 has 4 cells"):
        read("y,x,site\n" + lines("{y},{x},Lima", r4="{y},{x},Washington, DC"), "y ~ x + site")


def test_a_sparse_last_column_of_numbers_is_data(read, shown):
    content = "y,x,z\n" + lines("{y},3,", r2="12,3,7", r6="{y},4,8")
    assert shown(read(content, "y ~ x + z"))["y"][2] == "12"


@pytest.mark.parametrize("x", ["3", "3.5"])
@pytest.mark.parametrize("values", ["850 987 1.050 1.123", "1.123 1.051 987", "85 1.050"])
def test_points_that_may_group_thousands_need_the_setting_between_commas_too(read, values, x):
    with pytest.raises(DataError, match=r'"y", row \d .*"1\.\d{3}".*data.decimal'):
        read("y,x\n" + "".join(f"{y},{x}\n" for y in values.split()))


@pytest.mark.parametrize("step", [1, -1])
def test_thousands_far_from_the_smaller_values_are_noticed(read, small_blocks, step):
    small_blocks()
    content = "y,x\n" + "".join(f"{y:,}".replace(",", ".") + ",3\n" for y in range(200, 2000)[::step])
    with pytest.raises(DataError, match=r"data\.decimal"):
        read(content)
    assert read(content, decimal=",")["y"].values.tolist() == list(range(200, 2000)[::step])


@pytest.mark.parametrize("top", ["", "A survey\n\n", "# y, x\n"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "  "])
def test_columns_names_a_file_with_no_header(read, shown, top, separator):
    table = read(top + lines(f"{{y}}{separator}{{x}}"), columns=["y", "x"])
    assert (shown(table), table.origin.header_line) == (EXPECTED, None)


def test_a_file_with_no_header_asks_for_the_right_number_of_names(read):
    with pytest.raises(DataError, match=r"line 1 holds data.*data\.columns"):
        read(lines("{y},{x},a"))
    with pytest.raises(DataError, match="lists 3 names, but rows have 2 cells"):
        read(lines(), columns=["y", "x", "z"])


def test_init_names_the_columns_of_a_file_with_no_header(tmp_path):
    (path := tmp_path / "d.csv").write_text(lines("{y},{x},site {n}"), encoding="utf-8")
    assert "columns: [v1, v2, v3]" in starter_config(path, "v1", tmp_path / "d.yaml")
    path.write_text("site,2019,2020\n" + lines("site {n},{y},{x}"), encoding="utf-8")
    assert "columns:" not in starter_config(path, "2020", tmp_path / "d.yaml")


def test_an_endless_line_is_refused(read):
    with pytest.raises(DataError, match="over 2 MB long"):
        read("a," * 1_500_000 + "\n1,2\n")


@pytest.mark.parametrize(("name", "content"), [("d.csv", "y,x\n1,2\n3,5\n"), ("d.json", '{"y": [1, 3], "x": [2, 5]}')])
@pytest.mark.parametrize("how", ["rewrite", "rewrite with the old date", "rename"])
def test_a_file_that_changes_while_it_is_read_gives_one_version_or_none(
    read, monkeypatch, tmp_path, name, content, how
):
    path, read_file = tmp_path / name, file.read_file

    def change_then_read(stream, request):
        before = path.stat()
        time.sleep(0.02)  # Past one tick of the file system's clock.
        target = tmp_path / "new" if how == "rename" else path
        target.write_text(content.replace("5", "7"), encoding="utf-8")
        if how != "rewrite":
            os.utime(target, ns=(before.st_atime_ns, before.st_mtime_ns))
        target.replace(path)
        return read_file(stream, request)

    monkeypatch.setattr(file, "read_file", change_then_read)
    if how == "rename":
        assert read(content, name=name)["x"].values.tolist() == [2, 5]
    else:
        with pytest.raises(DataError, match="changed while it was read"):
            read(content, name=name)


@pytest.mark.parametrize(
    ("header", "fractions"),
    [("x,y,", range(10, 22)), ("x,y,z", ["5", "25", "05", "75"]), ("y,x,z", [n for n in range(99) if n % 10])],
)
def test_a_decimal_comma_in_every_row_is_refused_where_its_digits_give_it_away(read, header, fractions):
    content = header + "\n" + "".join(f"{n % 7},{n * 3 + 9},{digits}\n" for n, digits in enumerate(fractions))
    with pytest.raises(DataError, match=r"line 2: .* may be one number"):
        read(content)
    assert len(read(content, decimal=".")) == len(fractions)


@pytest.mark.parametrize(
    ("values", "formula"),
    [
        ("3,1415926535 2,0794415416798 1,41421356237 7,389056", "y ~ x"),
        ("3,142 2,079 1,41 7,389", "y ~ ."),
        ("3,140 2,079 1,414 7,850", "y ~ x"),
        ("1,5 -0,3 2,8 -1,4", "y ~ x"),
    ],
    ids=["unrounded", "without final zeros", "three places", "under zero"],
)
def test_decimal_commas_that_spill_into_a_named_column_are_refused(read, values, formula):
    with pytest.raises(DataError, match=r"line \d: .* may be one number"):
        read("y,x,spare\n" + "".join(f"{y},{n * n}\n" for n, y in enumerate(values.split())), formula)


@pytest.mark.parametrize("formula", ["y ~ x", "y ~ .", "y ~ x + zip", "y ~ x + factor(zip)"])
def test_postal_codes_beside_whole_numbers_are_no_fractions(read, formula):
    assert len(read("y,x,zip,floor\n210,3,02139,1\n340,4,80302,2\n180,2,94110,1\n", formula)) == 3


def test_months_with_leading_zeros_are_no_fractions(read):
    assert len(read("y,x,month\n" + "".join(f"{n * 7 % 5},2026,{n:02}\n" for n in range(1, 13)))) == 12


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('y,x,"note\n' + lines(NOTED, r0='{y},{x},5"'), "line 1: the quote"),
        ("y\tx\n" + lines("{y}\t{x}\tok"), "left over"),
        ("Data: y x\n" + lines("{y} {x}"), "2 of 3 cells"),
        ("y,x\n" + lines(r3="1.2 bn,{x}"), '"1.2 bn" is not a number'),
    ],
)
def test_a_faulty_header_or_a_unit_never_changes_the_values_in_silence(read, content, message):
    with pytest.raises(DataError, match=message):
        read(content)


def test_a_title_with_a_year_is_no_row_of_a_file_with_no_header(read, shown):
    assert shown(read("Survey,2020\n" + lines("a,{y},{x}"), columns=["site", "y", "x"])) == EXPECTED


def test_a_row_that_starts_with_a_hash_and_a_whole_number_is_the_users_choice(read):
    content = "id,y,x\n" + lines("{n},{y},{x}", r3="#3,{y},{x}")
    with pytest.raises(DataError, match=r'line 5 starts with "#3".*data\.comments'):
        read(content)
    assert [len(read(content, comments=choice)) for choice in (True, False)] == [11, 12]


@pytest.mark.parametrize("header", [",y", ",2019,2020"])
def test_init_finds_a_header_that_starts_with_an_empty_cell(tmp_path, header):
    (path := tmp_path / "d.csv").write_text(f"{header}\n" + lines("site {n}" + ",{y}" * header.count(",")))
    assert "columns:" not in starter_config(path, header.split(",")[1], tmp_path / "d.yaml")


@pytest.mark.parametrize("content", ["y,x\n<5,<5\n" + lines(), "y,x\n" + lines() + "*,3\n"])
def test_a_censored_value_at_either_end_is_no_unit_or_note(read, content):
    with pytest.raises(DataError, match="is not a number"):
        read(content)


@pytest.mark.parametrize("codes", [["01", "02", "03", "99"], range(1, 160, 2), ["01", "10", "100"]])
def test_codes_beside_whole_numbers_are_no_fractions(read, codes):
    assert len(read("y,x,code\n" + "".join(f"{n % 7},{n},{code}\n" for n, code in enumerate(codes)))) == len(codes)


@pytest.mark.parametrize("in_bulk", [False, True])
def test_a_total_is_noticed_in_an_unused_first_column_of_numbers(read, small_blocks, in_bulk):
    if in_bulk:
        small_blocks()
    with pytest.raises(DataError, match=r'line 202\), "Total"'):
        read("year,y,x\n" + lines("2020,{y},{x}", 60, r200="Total,999,88"))
