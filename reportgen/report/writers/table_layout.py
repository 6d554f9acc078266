"""A table laid out once for every format: its spans, widths and decimal alignment, and its parts where it is too wide.

All widths are in ems of the table's type.
"""

import itertools
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.metrics import TEXT_WIDTH, width

PAGE = TEXT_WIDTH / 8.5
GAP = 1.0
"""The least space between two columns."""
_HISTOGRAM = 5.5
_LONGEST_WORD = 13.0
_LONGEST_ROW_NAME = 12.0
_LONGEST_AMONG_NUMBERS = 12.0
"""Longer words in a column of numbers, such as a list of instruments, wrap."""


@dataclass(frozen=True)
class Column:
    index: int
    name: str
    numeric: bool
    decimal: str
    least_width: float
    """The narrowest that it may be."""
    width: float
    before: float
    after: float
    """The widest text before the decimal mark, and from it on."""
    decimals: int
    """The most characters from the decimal mark to a number's last digit."""

    def aligns(self, cell: Cell) -> bool:
        """Whether the cell is aligned on the decimal mark."""
        return self.numeric and _is_number(cell)

    def shift(self, cell: Cell) -> float:
        """The indent that brings a centred number's decimal mark into line with the column's."""
        before, after = map(width, split_at_mark(cell.text, self.decimal))
        return (self.before - before) - (self.after - after)


Entry = tuple[Column, Cell, int]
"""A cell with its column, and how many columns it spans; 0 for an ordinary cell."""


class Part(NamedTuple):
    """The whole table, or its first column with some of the others."""

    columns: list[Column]
    groups: list[tuple[str, int]]
    rows: list[tuple[Line, list[Entry]]]


def split_at_mark(text: str, decimal: str) -> tuple[str, str]:
    """A number's text before its decimal mark, and from there on; a whole number ends where the mark would be."""
    match = re.match(rf"\D*\d(?:[^\d{decimal}]?\d{{3}}|\d)*", text)
    return (text[: match.end()], text[match.end() :]) if match else (text, "")


def split_to_fit(table: Table, decimal: str, page: float = PAGE) -> list[Part]:
    """The fewest parts, of about equal length, that each fit the page."""
    columns = measure(table, decimal)
    widths = [column.least_width for column in columns]
    fewest = split_columns(widths, page)
    even = split_columns(widths, page, math.ceil((len(columns) - 1) / len(fewest)))
    parts = even if len(even) == len(fewest) else fewest
    return [part_of(table, _fill_page([columns[index] for index in part], page)) for part in parts]


def split_columns(widths: Sequence[float], page: float, most: float = math.inf) -> list[list[int]]:
    """The positions of each part's columns: the first, and then as many others as fit, up to `most`."""
    parts = [[0]]
    for index in range(1, len(widths)):
        part = parts[-1]
        if len(part) > most or (len(part) > 1 and sum(widths[position] for position in (*part, index)) > page):
            parts.append([0])
        parts[-1].append(index)
    return parts


def part_of(table: Table, columns: list[Column]) -> Part:
    """The table in only these columns. A row with nothing in them is left out, and so is its heading."""
    rows: list[tuple[Line, list[Entry]]] = []
    next_is_indented = False
    for line in reversed(table.lines):
        entries = [(column, line.cells[column.index], 0) for column in columns if not spans(table, line, column.index)]
        if spanned := columns[len(entries) :]:
            entries.append((spanned[0], line.cells[-1], len(spanned)))
        filled = any(cell.text or cell.bars for _, cell, _ in entries[1:])
        if filled or (line.kind == "group" and next_is_indented) or len(columns) == len(table.header):
            rows.append((line, entries))
            next_is_indented = line.indented
    return Part(columns, groups_over(table, [column.index for column in columns]), rows[::-1])


def groups_over(table: Table, indices: Iterable[int]) -> list[tuple[str, int]]:
    """The row above these columns' names, as titles with how many columns each spans. Empty where no group is."""
    owners = [next((group for group in table.groups if index in group.columns), index) for index in indices]
    runs = ((owner, len(list(run))) for owner, run in itertools.groupby(owners))
    row = [("" if isinstance(owner, int) else owner.title, count) for owner, count in runs]
    return row if any(title for title, _ in row) else []


def _is_number(cell: Cell) -> bool:
    return cell.value is not None and cell.upper is None and math.isfinite(cell.value)


def spans(table: Table, line: Line, index: int) -> bool:
    """Whether a column lies under a short row's last cell, which spans the rest of the table."""
    return len(line.cells) < len(table.header) and index >= len(line.cells) - 1


def _longest_word(text: str, face: str = "Regular") -> float:
    return min(max(width(word, face) for word in re.split("[ \n]", text)), _LONGEST_WORD)


def measure(table: Table, decimal: str) -> list[Column]:
    """Each column with its least and its preferred width."""
    return [_measure(table, index, decimal) for index in range(len(table.header))]


def _measure(table: Table, index: int, decimal: str) -> Column:
    name, numeric = table.header[index], table.is_numeric(index)
    least = _longest_word(name, "Bold")
    wanted = max(width(line, "Bold") for line in name.split("\n"))
    for group in table.groups:
        if index in group.columns:
            least = max(least, _longest_word(group.title, "Bold") / len(group.columns))
            wanted = max(wanted, width(group.title, "Bold") / len(group.columns))
    before, after, decimals = 0.0, 0.0, 0
    for line in table.lines:
        if spans(table, line, index):
            continue
        cell = line.cells[index]
        margin = 1.1 if line.indented and index == 0 else 0.1
        if numeric and _is_number(cell):
            left, right = split_at_mark(cell.text, decimal)
            before, after = max(before, width(left)), max(after, width(right))
            decimals = max(decimals, len(right.rstrip("*†)")))
        else:
            unwrapped = _HISTOGRAM if cell.bars else width(cell.text, "Bold" if cell.tone else "Regular") + margin
            least = max(least, unwrapped if cell.bars or cell.upper is not None else _longest_word(cell.text) + margin)
            wanted = max(wanted, min(unwrapped, _LONGEST_AMONG_NUMBERS) if numeric else unwrapped)
    least = max(least, before + after, min(wanted, _LONGEST_ROW_NAME) if not index else 0)
    return Column(index, name, numeric, decimal, least + GAP, max(least, wanted) + GAP, before, after, decimals)


def _fill_page(columns: list[Column], page: float) -> list[Column]:
    least, wanted = sum(column.least_width for column in columns), sum(column.width for column in columns)
    if wanted > page:
        share = (page - least) / (wanted - least) if wanted > least else 0
        return [
            replace(column, width=column.least_width + share * (column.width - column.least_width))
            for column in columns
        ]
    # A table of few columns stays narrower than the page, so that the eye can follow a row.
    total = page if wanted + 6 * len(columns) > 0.8 * page else max(wanted + 4 * len(columns), 0.6 * page)
    return [replace(column, width=column.width + (total - wanted) / len(columns)) for column in columns]
