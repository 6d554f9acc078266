"""Fit a neutral table to a page: widths for the columns, decimal alignment, and a split where it is too wide.

Fixing the widths here also spares the PDF engine its slowest step, which is measuring every cell twice.
All widths are in ems of the table's type.
"""

import math
import re
from collections.abc import Iterator, Sequence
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
    parts = _packed(rest, page - stub.least, len(rest))
    even = _packed(rest, page - stub.least, math.ceil(len(rest) / len(parts)))
    return [_widened([stub, *part], page) for part in (even if len(even) == len(parts) else parts)]


def fitted_lines(table: Table, columns: list[Fitted]) -> Sequence[Line]:
    """A part's rows. One that has entries only in other parts is left out, and so is its heading."""
    if len(columns) == len(table.header):
        return table.lines
    kept: list[Line] = []
    for line in reversed(table.lines):
        filled = any(cell.text or cell.bars for column, cell, _ in fitted_cells(table, line, columns) if column.index)
        heads = line.kind == "group" and kept and kept[-1].indented
        if filled or heads:
            kept.append(line)
    return kept[::-1]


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


def _packed(columns: list[Fitted], room: float, most: int) -> list[list[Fitted]]:
    parts: list[list[Fitted]] = [[]]
    for column in columns:
        if parts[-1] and (len(parts[-1]) == most or sum(one.least for one in parts[-1]) + column.least > room):
            parts.append([])
        parts[-1].append(column)
    return parts


def _widened(columns: list[Fitted], page: float) -> list[Fitted]:
    least, wanted = sum(column.least for column in columns), sum(column.width for column in columns)
    if wanted > page:
        share = (page - least) / (wanted - least) if wanted > least else 0
        return [replace(column, width=column.least + share * (column.width - column.least)) for column in columns]
    # A table of few columns stays narrower than the page, so that the eye can follow a row.
    total = page if wanted + 6 * len(columns) > 0.8 * page else max(wanted + 4 * len(columns), 0.6 * page)
    return [replace(column, width=column.width + (total - wanted) / len(columns)) for column in columns]


def _part(table: Table, columns: list[Fitted], decimal: str) -> dict[str, Any]:
    shown, lines, closing = fitted_lines(table, columns), [], False
    for position, line in enumerate(shown):
        # The first rows and the closing ones stay with their neighbours, so that no page holds a stray row or two.
        joined = closing or line.kind == "under" or 0 < position < 8 or position > len(shown) - 3
        closing |= line.kind == "apart" and len(shown) - position <= _UNBROKEN_LINES
        styles = (line.kind, "indented" * line.indented, "joined" * joined)
        cells = [_cell(*fitted, decimal) for fitted in fitted_cells(table, line, columns)]
        lines.append({"cells": cells, "style": " ".join(filter(None, styles))})
    return {
        "width": round(sum(column.width for column in columns), 2),
        "unbroken": sum(line.kind != "under" for line in shown) <= _UNBROKEN_LINES,
        "columns": [
            {"name": table.header[column.index], "style": _style(column)}
            | {"width": round(column.width, 2), "least": round(column.least + 0.5, 2)}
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
        indent = column.indent(cell, decimal)
        place = {"indent": round(indent, 2), "from_middle": round(indent - column.width / 2, 2)}
        return {"text": cell.text, "style": f"n {cell.tone}".strip(), **place}
    return {"text": cell.text, "style": f"{_style(column)} {cell.tone}".strip()}
