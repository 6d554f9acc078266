"""Equations and matrices as blocks. The notation is only for the report's own formulas, never for users' text."""

import dataclasses
import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from reportgen.report.blocks import Matrix, Notation
from reportgen.report.metrics import width
from reportgen.report.numerals import Numerals

_PIECE = re.compile(
    r"_\{(?P<sub>[^}]*)\}|\"(?P<word>[^\"]*)\""
    r"|(?P<b>[ABCDHIKLMPSUVWXZΠeguyαβγŷû]\u0302?)|(?P<i>[a-zA-Zσȳμηφ]\u0302?)"
)
_MOST_ROWS = 12


def notation(text: str, below: str = "") -> Notation:
    """Matrices and vectors come out bold, other letters italic, and "quoted" words upright. _{…} is a subscript."""
    return Notation(_runs(text), _runs(below))


def _runs(text: str) -> list[tuple[str, str]]:
    runs, position = [], 0
    for match in _PIECE.finditer(text):
        style = str(match.lastgroup)
        runs += [(text[position : match.start()], ""), (match[style], "" if style == "word" else style)]
        position = match.end()
    return [run for run in (*runs, (text[position:], "")) if run[0]]


def matrix(
    values: Any, numerals: Numerals, shape: Sequence[int] | None = None, ems: float = 44, figures: int = 7
) -> Matrix:
    """A matrix for print, with rows and columns elided by dots until it fits `ems`.

    `shape` is the whole matrix's, where `values` holds only its first and last rows or columns.
    """
    values = np.asarray(values, float)
    values = values.reshape(len(values), -1)
    row_count, column_count = shape or values.shape
    size = f"{numerals.integer(row_count)}×{numerals.integer(column_count)}"
    # Among columns of numbers, a thousands mark would read as a break between two.
    numerals = dataclasses.replace(numerals, thousands="")
    rows = _shown_positions(len(values), _MOST_ROWS if row_count <= _MOST_ROWS else 8, row_count)
    for count in range(min(column_count, _MOST_ROWS), 0, -1):
        kept = _shown_positions(values.shape[1], count, column_count)
        columns = [_column(values, rows, column, numerals, figures) for column in kept]
        if count <= 2 or sum(max(map(width, column)) + 1.3 for column in columns) <= ems:
            break
    return Matrix(columns, size)


def _shown_positions(available: int, count: int, total: int) -> list[int | None]:
    """The first and last `available` positions, `count` in all, with None where dots stand for those between."""
    if total <= count:
        return list(range(available))
    tail = max(count // 3, 1)
    return [*range(count - tail), None, *range(available - tail, available)]


def _column(values: Any, rows: list[int | None], column: int | None, numerals: Numerals, figures: int) -> list[str]:
    if column is None:
        return ["⋱" if row is None else "⋯" for row in rows]
    return ["⋮" if row is None else numerals.short(values[row, column], figures) for row in rows]
