import io
import random

import pandas as pd
import pytest

from reportgen.errors import DataError


def grouped(count, size, label="Total", first=False):
    """Groups of rows, each with its subtotal. The year is the same throughout a group, so it never adds up."""
    lines = ["g,year,y,x"]
    for group in range(count):
        parts = [(n % 17 + group + 0.5, n % 5 + 1) for n in range(size)]
        rows = [f"part {n % 2},{2000 + group},{y},{x}" for n, (y, x) in enumerate(parts)]
        total = f"{label},{2000 + group},{sum(y for y, _ in parts)},{sum(x for _, x in parts)}"
        lines += [total, *rows] if first else [*rows, total]
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("in_bulk", [False, True])
@pytest.mark.parametrize(
    ("label", "ending"), [("Subtotal", "\n"), ('"NORTH, TOTAL"', "\r\n"), ("Nord Ergebnis", "\r"), ("Total", "\n\n")]
)
def test_a_subtotal_far_from_both_ends_is_refused_at_its_line(read, small_blocks, in_bulk, label, ending):
    if in_bulk:
        small_blocks()
    content = grouped(1, 700, label) + "z,2030,1.5,2\n" * 1500
    with pytest.raises(DataError, match=f"line {1403 if ending == chr(10) * 2 else 702}.* a total"):
        read(content.replace("\n", ending))


@pytest.mark.parametrize(("first", "line"), [(False, 4), (True, 2)])
def test_subtotals_are_refused_though_only_one_column_adds_up(read, first, line):
    with pytest.raises(DataError, match=f"line {line}\\b.* a total"):
        read(grouped(5, 2, first=first), "y ~ year")


def test_a_label_counts_past_an_empty_column_within_the_table(read):
    assert len(read("y,x,,name\n1,2,,a\n2,7,,b\n6,3,,c\n7,4,,d\n4,4,,Mean\n")) == 4


def test_a_filter_settles_subtotals_only_by_removing_them_or_their_parts(read):
    content = grouped(4, 6)
    assert len(read(content, filter='g != "Total"')) == 24
    assert len(read(content, filter='g == "Total"')) == 4
    with pytest.raises(DataError, match="a total"):
        read(content, filter='g != "part 1"')


def test_the_totals_alone_may_be_kept_in_a_large_file(read, small_blocks):
    small_blocks()
    assert len(read(grouped(900, 2), filter='g == "Total"')) == 900


@pytest.mark.parametrize("level", ["Total", "Mean", "Media", "All"])
def test_a_level_named_like_a_summary_is_data(read, level):
    for seed in range(20):
        draw = random.Random(seed)
        levels = [level, *draw.choices([level, "Partial", "None"], k=58), level]
        assert len(read("y,x\n" + "".join(f"{draw.randint(1, 5)},{x}\n" for x in levels))) == 60


@pytest.mark.parametrize(
    "content",
    [
        "g,y,x\nEnergy,1,5\nRetail,5,2\nBanks,7,3\nMining,2,8\nMedia,3,9\n",
        "g,y,x\nMedia,100.9,2019\n" + "".join(f"s{n},{100 + n / 10},{2010 + n}\n" for n in range(8)),
        "y,x,note\n1,4,a\n2,1,\n3,7,b\n4,2,c\n10,3,\n",
        "g,y,x\nPoor,1,5\nFair,5,2\nGood,7,3\nBest,2,8\nAbove average,3,9\n",
        "y,x\n" + "12.25,37.5\n" * 8,
        "y,x\n1,10\n2,20\n4,40\n5,50\n7,30\n",
        "y,x\n" + "".join(f"{n % 7},{n % 3 + 1}\n" for n in range(300)),
        "y,x\n1,1\n-1,1\n1,-1\n-1,-1\n1,1\n1,1\n",
    ],
)
def test_a_row_that_resembles_a_summary_by_chance_is_kept(read, content):
    assert len(read(content)) == content.count("\n") - 1


def long_table(label, first=False, share=1.0):
    """Three zones, and under `label` their sum for each item and year."""
    draw = random.Random(1)
    keys = [(item, year) for item in ("Pan", "Luz", "Gas") for year in (2020, 2021)]
    values = {zone: [draw.randint(100, 900) for _ in keys] for zone in "ABC"}
    total = {label: [round(sum(parts) / share) for parts in zip(*values.values(), strict=True)]}
    zones = (total | values if first else values | total).items()
    rows = (f"{zone},{item},{year},{y}\n" for zone, ys in zones for (item, year), y in zip(keys, ys, strict=True))
    return "zone,item,x,y\n" + "".join(rows)


@pytest.mark.parametrize("first", [False, True])
@pytest.mark.parametrize(
    ("label", "share"), [("TOTAL NACIONAL", 1), ("Total nacional", 3), ("Total", 0.8), ("Brasil", 1), ("", 1)]
)
def test_a_long_tables_totals_are_refused_whatever_their_name(read, label, share, first):
    with pytest.raises(DataError, match=f"line {2 if first else 20}\\b.*{label}.*data.filter"):
        read(long_table(label, first, share))


def test_totals_may_be_kept_on_request_or_in_a_report_of_their_own(read):
    assert len(read(long_table("Total"), keep_totals=True)) == 24
    assert len(read(long_table("Total"), top={"by": "zone"})) == 24
    with pytest.raises(DataError, match="a total"):
        read(long_table("Total"), top={"by": "item"})


@pytest.mark.parametrize("in_bulk", [False, True])
@pytest.mark.parametrize("label", ["", "part 0", "Norte"])
@pytest.mark.parametrize(("first", "line"), [(False, 8), (True, 2)])
def test_subtotals_need_no_label(read, small_blocks, in_bulk, label, first, line):
    if in_bulk:
        small_blocks()
    with pytest.raises(DataError, match=r"line \d+\b.* a total") as refusal:
        read(grouped(40, 6, label, first))
    assert f"line {line}" in str(refusal.value)


def test_groups_means_are_refused(read):
    content = "g,y,x\na,1.5,21\na,3.5,43\na Average,2.5,32\nb,5.25,61\nb,7.25,15\nb Average,6.25,38\nc,1,1\nc,2,2\n"
    with pytest.raises(DataError, match=r'line 4\), "a Average"'):
        read(content)


@pytest.mark.parametrize(
    "rows", ["1,1 1,1 2,2 4,5 8,9 16,18", "1.25,7 3.5,1 2.75,4 9.12,8 16.62,", "12,7 35,1 27,4 91,8 41.25,5"]
)
def test_an_unlabelled_last_row_that_sums_up_the_others_is_the_users_choice(read, rows):
    content, size = "y,x\n" + rows.replace(" ", "\n"), len(rows.split())
    with pytest.raises(DataError, match=f"data.last_line: {size} to leave it out, or {size + 1} to keep it"):
        read(content)
    assert [len(read(content, last_line=line)) for line in (size, size + 1)] == [size - 1, size]


def test_random_tables_are_never_taken_for_totals(read):
    draw = random.Random(2)
    kinds = [
        lambda: draw.randint(0, 1),
        lambda: draw.randint(1, 5),
        lambda: draw.randint(-20, 60),
        lambda: round(draw.lognormvariate(3, 1.5), 2),
        lambda: round(draw.gauss(0, 1), 1),
    ]
    for _ in range(200):
        y, x, size = draw.choice(kinds), draw.choice(kinds), draw.choice([6, 12, 40])
        assert len(read("g,y,x\n" + "".join(f"{draw.choice('abc')},{y()},{x()}\n" for _ in range(size)))) == size


@pytest.mark.parametrize(("largest", "is_total"), [(219.41, False), (219.46, True)])
def test_in_a_long_tail_a_value_near_the_sum_of_the_others_is_data_unless_it_is_the_sum(read, largest, is_total):
    values = [12.4, 65.85, 3.07, 8.9, 23.34, 71.76, 5.5, 14.21, 2.68, 9.33, largest, 2.42]
    content = "y,x\n" + "".join(f"{y},{n * 7 % 12}\n" for n, y in enumerate(values))
    if is_total:
        with pytest.raises(DataError, match=r"line 12\b.* a total"):
            read(content)
    else:
        assert len(read(content)) == 12


def test_a_joined_file_may_hold_totals_that_no_row_matches(read, tmp_path):
    (tmp_path / "zones.csv").write_text("g,z\nSubtotal,30.75\na,10.25\nb,20.5\nc,7\n", encoding="utf-8")
    join = [{"path": tmp_path / "zones.csv", "key": "g"}]
    assert read("g,y\na,1\nb,5\nc,2\n", "y ~ z", join=join)["z"].values.tolist() == [10.25, 20.5, 7]


def test_totals_are_refused_in_a_table_made_long_until_they_are_filtered(read):
    content = "g,2019,2020\na,1.25,7\nb,3.5,9\nSubtotal,4.75,16\nc,2,2\nd,5,1\n"
    long = {"columns": ["2019", "2020"], "names": "x", "values": "y"}
    with pytest.raises(DataError, match=r"row 3 \(line 4\)"):
        read(content, long=long)
    assert len(read(content, long=long, filter='g != "Subtotal"')) == 8


def test_blank_subtotals_are_refused_though_the_first_group_has_none(read):
    lines = grouped(5, 4, "").splitlines()
    del lines[5]
    with pytest.raises(DataError, match="a total"):
        read("\n".join(lines))


def test_the_unlabelled_total_of_a_very_long_group_is_refused(read):
    with pytest.raises(DataError, match=r"line 25002\)"):
        read(grouped(2, 25_000, "part 0"))


def test_a_firm_named_total_stays_though_it_is_of_average_size(read):
    assert len(read("g,y,x\nEni,1,5\nBP,5,1\nShell,7,3\nOMV,3,3\nTotal Energies,4,3\n")) == 5


def test_one_value_that_equals_the_sum_of_a_few_small_counts_is_data(read):
    """Executions by state in 1997, from statsmodels' cpunish: Texas had as many as all the others."""
    counts = [37, 9, 6, 4, 3, 2, 2, 2, *[1] * 9]
    assert len(read("y,x\n" + "".join(f"{y},{n * 7 % 17}\n" for n, y in enumerate(counts)))) == 17


def test_a_country_among_its_states_is_refused_in_a_table_of_any_length(read):
    draw, rows = random.Random(3), []
    for day in range(6000):
        parts = [draw.randint(100, 900) for _ in range(4)]
        values = zip(["Acre", "Bahia", "Brasil", "Ceará", "Goiás"], [*parts[:2], sum(parts), *parts[2:]], strict=True)
        rows += [f"{name},{day},{y}\n" for name, y in values]
    with pytest.raises(DataError, match=r'line 4\), "Brasil"'):
        read("place,x,y\n" + "".join(rows))


PARTS = "31.18,5.4 42.93,5.8 65.69,1.5 11.17,7.7 33.08,2.9 84.45,4.8"


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        (f"{PARTS.replace(',2.9', ',2.9 109.94,12.1')} 20.5,3.3", 7),
        (f"268.5,28.1 139.8,12.7 128.7,15.4 {PARTS}", 2),
        (f"{PARTS} 74.11,11.2 76.86,9.2 117.53,7.7", 8),
    ],
    ids=["one subtotal", "a country over its regions", "a block of totals"],
)
def test_totals_are_found_by_their_numbers_alone(read, rows, line):
    with pytest.raises(DataError, match=f"line {line}\\b.* a total"):
        read("y,x\n" + rows.replace(" ", "\n"))


def test_totals_are_refused_in_a_file_that_has_no_lines(read, tmp_path):
    pd.read_csv(io.StringIO(long_table("Brasil"))).to_parquet(tmp_path / "d.parquet")
    with pytest.raises(DataError, match='row 19, "Brasil", seems to be a total'):
        read(tmp_path / "d.parquet", "y ~ x + zone")


def test_doses_that_double_are_no_subtotals(read):
    """The design of R's DNase, in which 12.5 follows 6.25 twice."""
    doses = [12.5 / 2**power for power in range(7, -1, -1) for _ in range(2)] * 3
    assert len(read("y,x\n" + "".join(f"{n % 11},{x}\n" for n, x in enumerate(doses)))) == 48
