import random

import pytest

from reportgen.data.tidy import layout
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
    with pytest.raises(DataError, match=f"line {1403 if ending == chr(10) * 2 else 702}, .* adds up the rows above"):
        read(content.replace("\n", ending))


@pytest.mark.parametrize(("first", "side"), [(False, "above"), (True, "below")])
def test_subtotals_are_refused_though_only_one_column_adds_up(read, first, side):
    with pytest.raises(DataError, match=f"adds up the rows {side}"):
        read(grouped(5, 2, first=first), "y ~ year")


def test_a_label_counts_past_an_empty_column_within_the_table(read):
    assert len(read("y,x,,name\n1,2,,a\n2,7,,b\n6,3,,c\n7,4,,d\n4,4,,Mean\n")) == 4


def test_a_filter_settles_subtotals_only_by_removing_them_or_their_parts(read):
    content = grouped(4, 6)
    assert len(read(content, filter='g != "Total"')) == 24
    assert len(read(content, filter='g == "Total"')) == 4
    with pytest.raises(DataError, match="adds up"):
        read(content, filter='g != "part 1"')


def test_the_totals_alone_may_be_kept_where_there_are_too_many_to_list(read, small_blocks, monkeypatch):
    small_blocks()
    monkeypatch.setattr(layout, "MAX_POSSIBLE_TOTALS", 20)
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
        "y,x,g\n1,2,a\n2,1,b\n3,4,a\n4,3,b\n10,10,a\n",
        "g,y,x\nPoor,1,5\nFair,5,2\nGood,7,3\nBest,2,8\nAbove average,3,9\n",
        "y,x\n1,10\n2,20\n4,40\n5,50\n3,30\n",
        "y,x\n1,1\n-1,1\n1,-1\n-1,-1\n1,1\n1,1\n",
    ],
)
def test_a_row_that_resembles_a_summary_by_chance_is_kept(read, content):
    assert len(read(content)) == content.count("\n") - 1
