"""Tables and matrices as plain values for the templates. Widths are in ems.

A number is centred in its cell, then shifted so that the column's decimal marks line up. The shift is a class and not
an inline style, because WeasyPrint computes one style for all the cells that share their classes.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from reportgen.report.blocks import Cell, Line, Matrix, Table
from reportgen.report.numerals import MINUS
from reportgen.report.writers.table_layout import Column, Part, measure, part_of, split_to_fit

_ONE_NUMBER = re.compile(r"[\[(]?−?\d[\d.,\u00a0\u2009\u202f]*(×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?%?[\]),;]?[*†]*")
_ROWS_ON_A_PAGE = 51
_ROWS_UNDER_A_HEADING = 40
"""A table with more, that could still fit on a page, is set tighter so that its headings and notes fit too."""
_ROWS_KEPT_TOGETHER = 15
_BLUE, _ORANGE = (0x86, 0xB2, 0xD6), (0xEB, 0xA3, 0x73)

CellView = tuple[str, str, int, list[float], str]
"""Its classes, its text, the columns that it spans, a histogram's bars, and the number that a spreadsheet is given."""


@dataclass
class TableView:
    decimal: str
    shifts: set[int] = field(default_factory=set)
    """Those used so far, in twentieths of an em."""
    shades: set[int] = field(default_factory=set)
    """Those used so far, in tenths."""

    def table(self, table: Table) -> dict[str, Any]:
        parts = [self._part(part) for part in split_to_fit(table, self.decimal)]
        rows = sum(len(part["rows"]) + 2 for part in parts) - 2
        return {"parts": parts, "unbroken": rows <= _ROWS_ON_A_PAGE}

    def matrix(self, matrix: Matrix) -> dict[str, Any]:
        """Laid out as a table whose rows have no names."""
        lines = [Line([Cell(), *map(_matrix_cell, row)]) for row in zip(*matrix.columns, strict=True)]
        table = Table("", "", [""] * (len(matrix.columns) + 1), lines)
        part = self._part(part_of(table, measure(table, self.decimal)))
        return {"size": matrix.size, "widths": part["widths"][1:], "rows": [cells[1:] for _, cells in part["rows"]]}

    def style(self) -> str:
        rules = [f".shift{shift} {{ text-indent: {shift / 20}em; }}\n" for shift in sorted(self.shifts)]
        return "".join([*rules, *map(_shade_rule, sorted(self.shades))])

    def _part(self, part: Part) -> dict[str, Any]:
        columns, lines = part.columns, [line for line, _ in part.rows]
        rows = [[self._cell(*entry) for entry in entries] for _, entries in part.rows]
        return {
            "widths": [round(column.width, 2) for column in columns],
            "least_widths": [round(column.least_width + 0.5, 2) for column in columns],
            "groups": part.groups,
            "header": [(_alignment(column), column.name) for column in columns],
            "rows": list(zip(_row_classes(lines), rows, strict=True)),
            "unbroken": len(lines) <= _ROWS_ON_A_PAGE,
            "tight": _ROWS_UNDER_A_HEADING < len(lines) <= _ROWS_ON_A_PAGE,
        }

    def _cell(self, column: Column, cell: Cell, span: int) -> CellView:
        if column.aligns(cell) and not span:
            shift = round(20 * column.shift(cell))
            self.shifts.add(shift)
            classes = f"n shift{shift}"
        elif span:
            classes = "wide t" if column.index else "wide"
        else:
            classes = _alignment(column)
        if shade := round(10 * cell.shade):
            self.shades.add(shade)
            classes += f" shade{shade}"
        bars = [round(max(20 * count / max(cell.bars), 0.8), 1) if count else 0 for count in cell.bars]
        return f"{classes} {cell.tone}".strip(), cell.text, span, bars, bare_number(cell, self.decimal)


def bare_number(cell: Cell, decimal: str) -> str:
    """The printed digits with an ASCII sign and point, and no stars or brackets. A space parts an interval's ends."""
    if cell.value is None:
        return ""
    if cell.text.startswith(("<", ">")):
        return f"{cell.value:.6G}"
    ends = cell.text.split(" ") if cell.upper is not None else [cell.text]
    if not all(map(_ONE_NUMBER.fullmatch, ends)):
        return ""
    # NFKC lowers an exponent's digits to the line.
    plain = (unicodedata.normalize("NFKC", end.rstrip(",;")).replace("×10", "E").replace(MINUS, "-") for end in ends)
    return " ".join(re.sub(f"[^-0-9E%{decimal}]", "", end).replace(decimal, ".") for end in plain)


def _matrix_cell(text: str) -> Cell:
    """Only the text is known, so any value serves to mark it as a number."""
    return Cell(text, 0 if any(map(str.isdigit, text)) else None)


def _shade_rule(shade: int) -> str:
    """The deepest is still light enough for dark text."""
    deepest = _BLUE if shade > 0 else _ORANGE
    colour = "".join(f"{round(255 - (255 - part) * abs(shade) / 10):02x}" for part in deepest)
    return f".shade{shade} {{ background: #{colour}; }}\n"


def _alignment(column: Column) -> str:
    if column.numeric:
        return "mid"
    return "t" if column.index else ""


def _row_classes(lines: Sequence[Line]) -> Iterator[str]:
    """In a long table the first and the closing rows are `joined` to their neighbours, so no page holds a stray one."""
    closing = False
    for position, line in enumerate(lines):
        classes = [line.kind, "indented" if line.indented else ""]
        near_an_end = closing or 0 < position < 8 or position > len(lines) - 3
        if len(lines) > _ROWS_KEPT_TOGETHER and (near_an_end or line.kind == "under"):
            classes.append("joined")
        closing |= line.kind == "apart" and len(lines) - position <= _ROWS_KEPT_TOGETHER
        yield " ".join(filter(None, classes))
