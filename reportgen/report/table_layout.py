"""Fit a neutral table to a page: widths for the columns, decimal alignment, and a split where it is too wide.

Fixing the widths here also spares the PDF engine its slowest step, which is measuring every cell twice.
All widths are in ems of the table's type.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.metrics import TEXT_WIDTH, width

PAGE = TEXT_WIDTH / 8.5
_GAP = 1.0
_BOLD = 1.07
_HISTOGRAM = 5.5
_LONGEST_WORD = 13.0
_LONGEST_STUB = 12.0
_UNBROKEN_LINES = 15


@dataclass(frozen=True)
class Fitted:
    """One column."""

    index: int
    numeric: bool
    least: float
    width: float
    before: float
    after: float
    """The widest text before the decimal mark, and from it on."""
    decimals: int
    """The most characters from the decimal mark to a number's last digit."""

    def aligns(self, cell: Cell) -> bool:
        return self.numeric and _is_number(cell)

    def indent(self, cell: Cell, decimal: str) -> float:
        """The numbers stand as one block in the column's middle, each indented to bring its mark into line."""
        return (self.width + self.before - self.after) / 2 - width(split_at_mark(cell.text, decimal)[0])


def split_at_mark(text: str, decimal: str) -> tuple[str, str]:
    """A number's text before its decimal mark, and from there on; a whole number ends where the mark would be."""
    match = re.match(rf"\D*\d(?:[^\d{decimal}]?\d{{3}}|\d)*", text)
    return (text[: match.end()], text[match.end() :]) if match else (text, "")


def fit(table: Table, decimal: str, page: float = PAGE) -> list[list[Fitted]]:
    """The columns of the fewest parts, of about equal length, that each fit the page. Each repeats the first column."""
    stub, *rest = (_measure(table, index, decimal) for index in range(len(table.header)))
    parts = [[stub]]
    for count in range(1, len(rest) + 1):
        size = math.ceil(len(rest) / count)
        parts = [[stub, *rest[start : start + size]] for start in range(0, len(rest), size)]
        if all(sum(column.least for column in part) <= page for part in parts):
            break
    return [_widened(part, page) for part in parts]


def fitted_cells(table: Table, line: Line, columns: list[Fitted]) -> Iterator[tuple[Fitted, Cell, int]]:
    """A row's cells in one part, each with how many columns it spans; 0 for an ordinary cell."""
    for position, column in enumerate(columns):
        if column.index >= len(line.cells) or _spans(table, line, column.index):
            yield column, line.cells[-1], len(columns) - position
            return
        yield column, line.cells[column.index], 0


def lay_out(table: Table, decimal: str) -> list[dict[str, Any]]:
    """The table's parts, as plain values for the template."""
    return [_part(table, columns, decimal) for columns in fit(table, decimal)]


def _is_number(cell: Cell) -> bool:
    return cell.value is not None and cell.upper is None and math.isfinite(cell.value)


def _spans(table: Table, line: Line, index: int) -> bool:
    return index == len(line.cells) - 1 < len(table.header) - 1


def _longest_word(text: str) -> float:
    return min(max(map(width, re.split("[ \n]", text))), _LONGEST_WORD)


def _measure(table: Table, index: int, decimal: str) -> Fitted:
    numeric = index > 0 and table.is_numeric(index)
    least = _BOLD * _longest_word(table.header[index])
    wanted = _BOLD * max(map(width, table.header[index].split("\n")))
    before, after, decimals = 0.0, 0.0, 0
    for line in table.lines:
        if index >= len(line.cells) or _spans(table, line, index):
            continue
        cell, margin = line.cells[index], 0.1 + (line.indented and not index)
        if numeric and _is_number(cell):
            left, right = split_at_mark(cell.text, decimal)
            before, after = max(before, width(left)), max(after, width(right))
            decimals = max(decimals, len(right.rstrip("*†)")))
        else:
            whole = _HISTOGRAM if cell.bars else width(cell.text) * (_BOLD if cell.tone else 1) + margin
            least = max(least, whole if cell.bars or cell.upper is not None else _longest_word(cell.text) + margin)
            wanted = max(wanted, whole)
    least = max(least, before + after, min(wanted, _LONGEST_STUB) if not index else 0)
    return Fitted(index, numeric, least + _GAP, max(least, wanted) + _GAP, before, after, decimals)


def _widened(columns: list[Fitted], page: float) -> list[Fitted]:
    least, wanted = sum(column.least for column in columns), sum(column.width for column in columns)
    if wanted > page:
        share = (page - least) / (wanted - least) if wanted > least else 0
        return [replace(column, width=column.least + share * (column.width - column.least)) for column in columns]
    # A table of few columns stays narrower than the page, so that the eye can follow a row.
    total = page if wanted + 6 * len(columns) > 0.8 * page else max(wanted + 4 * len(columns), 0.6 * page)
    return [replace(column, width=column.width + (total - wanted) / len(columns)) for column in columns]


def _part(table: Table, columns: list[Fitted], decimal: str) -> dict[str, Any]:
    lines, closing = [], False
    for position, line in enumerate(table.lines):
        # The first rows and the closing ones stay with their neighbours, so that no page holds a stray row or two.
        joined = closing or line.kind == "under" or 0 < position < 3 or position > len(table.lines) - 3
        closing |= line.kind == "apart" and len(table.lines) - position <= _UNBROKEN_LINES
        styles = (line.kind, "indented" * line.indented, "joined" * joined)
        cells = [_cell(*fitted, decimal) for fitted in fitted_cells(table, line, columns)]
        lines.append({"cells": cells, "style": " ".join(filter(None, styles))})
    return {
        "width": round(sum(column.width for column in columns), 2),
        "unbroken": sum(line.kind != "under" for line in table.lines) <= _UNBROKEN_LINES,
        "columns": [
            {"name": table.header[column.index], "width": round(column.width, 2), "style": _style(column)}
            for column in columns
        ],
        "lines": lines,
    }


def _style(column: Fitted) -> str:
    return "mid" if column.numeric else "t" if column.index else ""


def _cell(column: Fitted, cell: Cell, span: int, decimal: str) -> dict[str, Any]:
    if span:
        return {"text": cell.text, "style": "wide t" if column.index else "wide", "span": span}
    if cell.bars:
        tallest = max(cell.bars) or 1
        return {"bars": [round(max(20 * count / tallest, 0.8 * bool(count)), 1) for count in cell.bars]}
    if column.aligns(cell):
        return {"text": cell.text, "style": f"n {cell.tone}".strip(), "indent": round(column.indent(cell, decimal), 2)}
    return {"text": cell.text, "style": f"{_style(column)} {cell.tone}".strip()}
