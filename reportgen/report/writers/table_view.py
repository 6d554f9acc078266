"""A fitted table as plain values for the template.

The PDF engine's time goes by the box, and most boxes are table cells. So for a PDF, neighbouring columns whose entries
never wrap are set as one run of text, with fixed spaces bringing each entry to the same place as its own cell would.
"""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from reportgen.report.blocks import Cell, Line, Table
from reportgen.report.metrics import spaces, width
from reportgen.report.writers.table_layout import Fitted, fit, fitted_cells, fitted_lines

_UNBROKEN_LINES = 15
_TEXT_INDENT = 0.8
_MEASURABLE = re.compile("[ -~\u00a0-\u00ac\u00ae-\u017f\u0302\u0384-\u03ce\u0400-\u045f\u2010-\u2027\u2030-\u27ff]*")
"""Scripts that the report's font has, and whose width is the sum of their letters'."""


class _Entry(NamedTuple):
    column: Fitted
    cell: Cell
    span: int
    style: str
    indent: float
    """From the column's left edge to the text."""


def parts_of(table: Table, decimal: str, runs: bool) -> list[dict[str, Any]]:
    return [_part(table, columns, decimal, runs) for columns in fit(table, decimal)]


def _part(table: Table, columns: list[Fitted], decimal: str, runs: bool) -> dict[str, Any]:
    lines = fitted_lines(table, columns)
    rows = [[_entry(line, *one, decimal) for one in fitted_cells(table, line, columns)] for line in lines]
    groups = _groups(table, columns, rows) if runs else [[column] for column in columns]
    return {
        "width": round(sum(column.width for column in columns), 2),
        "unbroken": sum(line.kind != "under" for line in lines) <= _UNBROKEN_LINES,
        "columns": [_heading(table, group) for group in groups],
        "lines": [
            {"style": style, "cells": list(_cells(row, groups))}
            for style, row in zip(_styles(lines), rows, strict=True)
        ],
    }


def _styles(lines: Sequence[Line]) -> Iterator[str]:
    """The first rows and the closing ones stay with their neighbours, so that no page holds a stray row or two."""
    closing = False
    for position, line in enumerate(lines):
        joined = closing or line.kind == "under" or 0 < position < 8 or position > len(lines) - 3
        closing |= line.kind == "apart" and len(lines) - position <= _UNBROKEN_LINES
        yield f"{line.kind} {'joined' * joined}".strip()


def _alignment(column: Fitted) -> str:
    return "mid" if column.numeric else "t" if column.index else ""


def _start(column: Fitted, length: float) -> float:
    """Where text that is not a number begins in its column."""
    return (column.width - length) / 2 if column.numeric else _TEXT_INDENT * bool(column.index)


def _entry(line: Line, column: Fitted, cell: Cell, span: int, decimal: str) -> _Entry:
    if span:
        return _Entry(column, cell, span, "wide t" if column.index else "wide", _TEXT_INDENT * bool(column.index))
    if column.aligns(cell):
        return _Entry(column, cell, 0, "n", column.indent(cell, decimal))
    if line.indented and not column.index:
        return _Entry(column, cell, 0, "indented", 1)
    return _Entry(column, cell, 0, _alignment(column), _start(column, width(cell.text)))


def _groups(table: Table, columns: list[Fitted], rows: list[list[_Entry]]) -> list[list[Fitted]]:
    """Runs of the columns that need no wrapping; each other column alone."""
    apart = {column.index for column in columns if _header_lines(table, column) is None}
    for entry in itertools.chain.from_iterable(rows):
        fits = entry.indent + width(entry.cell.text, _face(entry)) <= entry.column.width
        if entry.span and entry.column.index:
            # A cell that spans must begin where a run does.
            apart.add(columns[-entry.span - 1].index)
        elif not entry.span and (entry.cell.bars or not fits or not _MEASURABLE.fullmatch(entry.cell.text)):
            apart.add(entry.column.index)
    return [list(group) for _, group in itertools.groupby(columns, lambda c: c.index if c.index in apart else None)]


def _face(entry: _Entry) -> str:
    return "Bold" if entry.cell.tone == "bad" else "Regular"


def _header_lines(table: Table, column: Fitted) -> list[str] | None:
    """The column's name, wrapped to its width; None where a word of it must break or cannot be measured."""
    lines, room = [], column.width - _TEXT_INDENT
    for paragraph in table.header[column.index].split("\n"):
        first, *rest = paragraph.split(" ")
        lines.append(first)
        for word in rest:
            longer = f"{lines[-1]} {word}"
            lines[-1:] = [longer] if width(longer, "Bold") <= room else [lines[-1], word]
    return lines if all(width(line, "Bold") <= room and _MEASURABLE.fullmatch(line) for line in lines) else None


def _heading(table: Table, group: list[Fitted]) -> dict[str, Any]:
    first = group[0]
    sizes = {"width": round(sum(column.width for column in group), 2), "least": round(first.least + 0.5, 2)}
    if len(group) == 1:
        return {"name": table.header[first.index], "style": _alignment(first), **sizes}
    names = [_header_lines(table, column) or [] for column in group]
    lines = []
    for texts in itertools.zip_longest(*map(reversed, names), fillvalue=""):
        placed = [
            (_start(column, width(text, "Bold")), text, "Bold") for column, text in zip(group, texts, strict=True)
        ]
        lines.append("".join(itertools.chain.from_iterable(zip(_gaps(group, placed, "Bold"), texts, strict=True))))
    return {"name": "\n".join(reversed(lines)), "style": "run", **sizes}


def _gaps(group: list[Fitted], placed: list[tuple[float, str, str]], face: str) -> Iterator[str]:
    """The spaces before each (indent, text, face), one for each column."""
    edge = pen = 0.0
    for column, (indent, text, own_face) in zip(group, placed, strict=True):
        gap = spaces(edge + indent - pen, face) if text else ""
        edge, pen = edge + column.width, pen + width(gap, face) + width(text, own_face)
        yield gap


def _cells(row: list[_Entry], groups: list[list[Fitted]]) -> Iterator[dict[str, Any]]:
    waiting = row
    for position, group in enumerate(groups):
        entries, waiting = waiting[: len(group)], waiting[len(group) :]
        first = entries[0]
        if first.span:
            yield {"text": first.cell.text, "style": first.style, "span": len(groups) - position}
            return
        yield _run(group, entries) if len(group) > 1 else _cell(first)


def _run(group: list[Fitted], entries: list[_Entry]) -> dict[str, Any]:
    pieces = [["", ""]]
    gaps = _gaps(group, [(entry.indent, entry.cell.text, _face(entry)) for entry in entries], "Regular")
    for gap, entry in zip(gaps, entries, strict=True):
        pieces[-1][0] += gap + ("" if entry.cell.tone else entry.cell.text)
        pieces += [[entry.cell.text, entry.cell.tone], ["", ""]] if entry.cell.tone else []
    return {"pieces": pieces, "style": "run"}


def _cell(entry: _Entry) -> dict[str, Any]:
    cell = entry.cell
    if cell.bars:
        tallest = max(cell.bars) or 1
        return {"bars": [round(max(20 * count / tallest, 0.8 * bool(count)), 1) for count in cell.bars]}
    shown: dict[str, Any] = {"text": cell.text, "style": f"{entry.style} {cell.tone}".strip()}
    if entry.style == "n":
        shown |= {"indent": round(entry.indent, 2), "from_middle": round(entry.indent - entry.column.width / 2, 2)}
    return shown
