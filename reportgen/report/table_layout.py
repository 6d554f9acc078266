"""Fit a neutral table to the page: widths for the columns, decimal alignment, and a split where it is too wide.

Fixing the widths here also spares the PDF engine its slowest step, which is measuring every cell twice.
"""

import math
import re
from dataclasses import dataclass
from typing import Any

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.metrics import TEXT_WIDTH, width

PAGE = TEXT_WIDTH / 8.5
"""In ems of the tables' type size, as are all widths here."""
_GAP = 1.0
_BOLD = 1.07
_HISTOGRAM = 5.5
_LONGEST_WORD = 13.0
_LONGEST_STUB = 17.0
_UNBROKEN_LINES = 14


@dataclass(frozen=True)
class _Column:
    index: int
    numeric: bool
    least: float
    wanted: float
    before: float = 0.0
    after: float = 0.0
    """The widest text before the decimal mark, and from it on."""


def split_at_mark(text: str, decimal: str) -> tuple[str, str]:
    """A number's text before its decimal mark, and from there on; a whole number ends where the mark would be."""
    match = re.match(rf"\D*\d(?:[^\d{re.escape(decimal)}]?\d{{3}}|\d)*", text)
    return (text[: match.end()], text[match.end() :]) if match else (text, "")


def column_groups(table: Table, decimal: str, page: float = PAGE) -> list[list[int]]:
    """The columns of each part of a table that must split to fit `page` ems. Each part repeats the first column."""
    columns = [_measure(table, index, decimal) for index in range(len(table.header))]
    return [[column.index for column in part] for part in _split(columns, page)]


def lay_out(table: Table, decimal: str) -> list[dict[str, Any]]:
    """The table's parts, as plain values for the template."""
    columns = [_measure(table, index, decimal) for index in range(len(table.header))]
    return [_part(table, part, decimal) for part in _split(columns, PAGE)]


def _is_aligned(cell: Cell) -> bool:
    return cell.value is not None and cell.upper is None and math.isfinite(cell.value)


def _spans(line: Line, index: int, table: Table) -> bool:
    return index == len(line.cells) - 1 < len(table.header) - 1


def _longest_word(text: str) -> float:
    return min(max(map(width, re.split("[ \n]", text))), _LONGEST_WORD)


def _measure(table: Table, index: int, decimal: str) -> _Column:
    lines = [line for line in table.lines if index < len(line.cells) and not _spans(line, index, table)]
    numeric = index > 0 and table.is_numeric(index)
    least = _BOLD * _longest_word(table.header[index])
    wanted = _BOLD * max(map(width, table.header[index].split("\n")))
    before = after = 0.0
    for line in lines:
        cell, indent = line.cells[index], float(line.indented and not index)
        if numeric and _is_aligned(cell):
            left, right = split_at_mark(cell.text, decimal)
            before, after = max(before, width(left)), max(after, width(right))
        else:
            whole = _HISTOGRAM if cell.bars else width(cell.text) * (_BOLD if cell.tone else 1) + indent + 0.1
            unbroken = cell.bars or cell.upper is not None
            least = max(least, whole if unbroken else _longest_word(cell.text) + indent + 0.1)
            wanted = max(wanted, whole)
    least = max(least, before + after, min(wanted, _LONGEST_STUB) if not index else 0)
    return _Column(index, numeric, least + _GAP, max(least, wanted) + _GAP, before, after)


def _split(columns: list[_Column], page: float) -> list[list[_Column]]:
    """The fewest parts of about equal length that each fit."""
    stub, *rest = columns
    for count in range(1, len(rest) + 1):
        size = math.ceil(len(rest) / count)
        parts = [[stub, *rest[start : start + size]] for start in range(0, len(rest), size)]
        if size == 1 or all(sum(column.least for column in part) <= page for part in parts):
            return parts
    return [columns]


def _widths(columns: list[_Column]) -> list[float]:
    least, wanted = (sum(getattr(column, name) for column in columns) for name in ("least", "wanted"))
    if wanted > PAGE:
        share = (PAGE - least) / (wanted - least) if wanted > least else 0
        return [column.least + share * (column.wanted - column.least) for column in columns]
    # A table of few columns stays narrower than the page, so that the eye can follow a row.
    total = PAGE if wanted + 6 * len(columns) > 0.8 * PAGE else max(wanted + 4 * len(columns), 0.6 * PAGE)
    return [column.wanted + (total - wanted) / len(columns) for column in columns]


def _part(table: Table, columns: list[_Column], decimal: str) -> dict[str, Any]:
    widths = _widths(columns)
    lines = []
    for position, line in enumerate(table.lines):
        cells: list[dict[str, Any]] = []
        for column, room in zip(columns, widths, strict=True):
            last = len(line.cells) - 1
            if column.index > last or _spans(line, column.index, table):
                if last or not cells:
                    cells.append({"text": line.cells[last].text, "span": len(columns) - len(cells), "style": "wide"})
                break
            cells.append(_cell(line.cells[column.index], column, room, decimal))
        # The first and last rows stay with their neighbours, so that no page holds a lone row or a lone header.
        joined = line.kind == "under" or 0 < position < 3 or position > len(table.lines) - 3
        styles = (line.kind, "indented" * line.indented, "joined" * joined)
        lines.append({"cells": cells, "style": " ".join(filter(None, styles))})
    return {
        "width": round(sum(widths), 2),
        "unbroken": len(table.lines) <= _UNBROKEN_LINES,
        "columns": [
            {"name": table.header[column.index], "width": round(room, 2), "numeric": column.numeric}
            for column, room in zip(columns, widths, strict=True)
        ],
        "lines": lines,
    }


def _cell(cell: Cell, column: _Column, room: float, decimal: str) -> dict[str, Any]:
    if cell.bars:
        tallest = max(cell.bars) or 1
        return {"bars": [round(max(20 * count / tallest, 0.8 * bool(count)), 1) for count in cell.bars]}
    if not (column.numeric and _is_aligned(cell)):
        return {"text": cell.text, "style": f"{'mid' * column.numeric} {cell.tone}".strip()}
    # The column's numbers stand as one block in its middle, each indented to bring its mark into line.
    indent = (room - column.before - column.after) / 2 + column.before - width(split_at_mark(cell.text, decimal)[0])
    return {"text": cell.text, "style": f"n {cell.tone}".strip(), "indent": round(indent, 2)}
