"""Fit a neutral table to a page: widths for the columns, decimal alignment, and a split where it is too wide.

All widths are in ems of the table's type.
"""

import itertools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.metrics import TEXT_WIDTH, width

PAGE = TEXT_WIDTH / 8.5
GAP = 1.0
"""Between the widest entries of two columns, at least."""
_HISTOGRAM = 5.5
_LONGEST_WORD = 13.0
_LONGEST_STUB = 12.0
_LONGEST_AMONG_NUMBERS = 12.0
"""Longer words in a column of numbers, such as a list of instruments, wrap."""


@dataclass(frozen=True)
class Column:
    index: int
    numeric: bool
    least: float
    """The narrowest that it may be."""
    width: float
    before: float
    after: float
    """The widest text before the decimal mark, and from it on."""
    decimals: int
    """The most characters from the decimal mark to a number's last digit."""

    def aligns(self, cell: Cell) -> bool:
        return self.numeric and _is_number(cell)

    def shift(self, cell: Cell, decimal: str) -> float:
        """The indent that brings a centred number's decimal mark into line with the column's."""
        before, after = map(width, split_at_mark(cell.text, decimal))
        return (self.before - before) - (self.after - after)


def split_at_mark(text: str, decimal: str) -> tuple[str, str]:
    """A number's text before its decimal mark, and from there on; a whole number ends where the mark would be."""
    match = re.match(rf"\D*\d(?:[^\d{decimal}]?\d{{3}}|\d)*", text)
    return (text[: match.end()], text[match.end() :]) if match else (text, "")


def split_to_fit(table: Table, decimal: str, page: float = PAGE) -> list[list[Column]]:
    """The columns of the fewest parts, of about equal length, that each fit the page. Each repeats the first column."""
    stub, *rest = (measure(table, index, decimal) for index in range(len(table.header)))
    parts = _split_columns(rest, page - stub.least, len(rest))
    even = _split_columns(rest, page - stub.least, math.ceil(len(rest) / len(parts)))
    return [_fill_page([stub, *part], page) for part in (even if len(even) == len(parts) else parts)]


def lines_in(table: Table, columns: list[Column]) -> Sequence[Line]:
    """A part's rows. One that has entries only in other parts is left out, and so is its heading."""
    if len(columns) == len(table.header):
        return table.lines
    kept: list[Line] = []
    for line in reversed(table.lines):
        filled = any(cell.text or cell.bars for column, cell, _ in cells_in(table, line, columns) if column.index)
        heads = line.kind == "group" and kept and kept[-1].indented
        if filled or heads:
            kept.append(line)
    return kept[::-1]


def cells_in(table: Table, line: Line, columns: list[Column]) -> Iterator[tuple[Column, Cell, int]]:
    """A row's cells in one part, each with how many columns it spans; 0 for an ordinary cell."""
    for position, column in enumerate(columns):
        if spans(table, line, column.index):
            yield column, line.cells[-1], len(columns) - position
            return
        yield column, line.cells[column.index], 0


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


def measure(table: Table, index: int, decimal: str) -> Column:
    numeric = index > 0 and table.is_numeric(index)
    least = _longest_word(table.header[index], "Bold")
    wanted = max(width(line, "Bold") for line in table.header[index].split("\n"))
    for group in table.groups:
        if index in group.columns:
            least = max(least, _longest_word(group.title, "Bold") / len(group.columns))
            wanted = max(wanted, width(group.title, "Bold") / len(group.columns))
    before, after, decimals = 0.0, 0.0, 0
    for line in table.lines:
        if spans(table, line, index):
            continue
        cell, margin = line.cells[index], 1.1 if line.indented and not index else 0.1
        if numeric and _is_number(cell):
            left, right = split_at_mark(cell.text, decimal)
            before, after = max(before, width(left)), max(after, width(right))
            decimals = max(decimals, len(right.rstrip("*†)")))
        else:
            whole = _HISTOGRAM if cell.bars else width(cell.text, "Bold" if cell.tone else "Regular") + margin
            least = max(least, whole if cell.bars or cell.upper is not None else _longest_word(cell.text) + margin)
            wanted = max(wanted, min(whole, _LONGEST_AMONG_NUMBERS) if numeric else whole)
    least = max(least, before + after, min(wanted, _LONGEST_STUB) if not index else 0)
    return Column(index, numeric, least + GAP, max(least, wanted) + GAP, before, after, decimals)


def _split_columns(columns: list[Column], room: float, most: int) -> list[list[Column]]:
    parts: list[list[Column]] = [[]]
    for column in columns:
        if parts[-1] and (len(parts[-1]) == most or sum(one.least for one in parts[-1]) + column.least > room):
            parts.append([])
        parts[-1].append(column)
    return parts


def _fill_page(columns: list[Column], page: float) -> list[Column]:
    least, wanted = sum(column.least for column in columns), sum(column.width for column in columns)
    if wanted > page:
        share = (page - least) / (wanted - least) if wanted > least else 0
        return [replace(column, width=column.least + share * (column.width - column.least)) for column in columns]
    # A table of few columns stays narrower than the page, so that the eye can follow a row.
    total = page if wanted + 6 * len(columns) > 0.8 * page else max(wanted + 4 * len(columns), 0.6 * page)
    return [replace(column, width=column.width + (total - wanted) / len(columns)) for column in columns]
