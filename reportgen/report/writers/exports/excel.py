"""Tables as a workbook, a sheet each. Numbers stay numbers at full precision; stars and brackets are only format."""

import datetime
import functools
import io
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

import xlsxwriter

from reportgen.report.blocks import Cell, Document, Line, Table
from reportgen.report.writers.exports.text import cell_text, one_line
from reportgen.report.writers.table_layout import groups_over, split_at_mark


def export(document: Document) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        created = datetime.datetime.combine(document.date, datetime.time())
        book.set_properties(
            {"title": one_line(document.title), "author": one_line(document.author or ""), "created": created}
        )
        style = functools.cache(lambda **properties: book.add_format(properties))
        for number, table in enumerate(document.tables, 1):
            # The number keeps the sheets' names apart, which a lone table does not need.
            label = document.words("table", number=number) if len(document.tables) > 1 else table.label
            name = re.sub(r"[\[\]:*?/\\']", "", one_line(f"{label} {table.title}"))
            sheet = book.add_worksheet(name[:31].strip() or None)
            _fill(sheet, table, style, document.words.numerals.decimal)
            if table.name == "models":
                sheet.activate()
    return file.getvalue()


def _fill(sheet: Any, table: Table, style: Callable[..., Any], decimal: str) -> None:
    """Write a table on a sheet. Text goes only through `write_string`, so that none becomes a formula or a link."""
    sheet.hide_gridlines(2)
    sheet.write_string(0, 0, one_line(table.caption), style(bold=True))
    groups, start = groups_over(table, range(len(table.header))), 0
    for title, span in groups:
        above = style(bold=True, top=1, bottom=int(bool(title)), align="center")
        if span > 1:
            sheet.merge_range(1, start, 1, start + span - 1, "", above)
        sheet.write_string(1, start, one_line(title), above)
        start += span
    first_row = 3 if groups else 2
    sheet.freeze_panes(first_row, 1)
    lines = list(_lines(table))
    for index, name in enumerate(table.header):
        align = "right" if table.is_numeric(index) else "left"
        sheet.write_string(
            first_row - 1, index, one_line(name), style(bold=True, top=int(not groups), bottom=1, align=align)
        )
        texts = [cell_text(line.cells[index]) for line in lines if len(line.cells) == len(table.header)]
        sheet.set_column(index, index, min(max(map(len, (name, *texts))) + 4, 60))
        for row, line in enumerate(lines, first_row):
            cell = line.cells[index] if index < len(line.cells) else Cell()
            look = {"bottom": int(row == len(lines) + first_row - 1), "italic": line.kind == "group"}
            if cell.value is not None and math.isfinite(cell.value):
                sheet.write_number(row, index, cell.value, style(num_format=_format(cell.text, decimal), **look))
            elif text := cell_text(cell):
                side = align if len(line.cells) == len(table.header) else "left"
                sheet.write_string(row, index, text, style(align=side, indent=int(line.indented and not index), **look))
            else:
                sheet.write_blank(row, index, None, style(**look))
    for row, note in enumerate(table.notes, len(lines) + first_row):
        sheet.write_string(row, 0, one_line(note), style(font_size=9))


def _lines(table: Table) -> Iterator[Line]:
    """The table's lines, with an interval's two ends on a line each."""
    for line in table.lines:
        if all(cell.upper is None for cell in line.cells):
            yield line
            continue
        ends = [cell.text.partition(" ") if cell.upper is not None else (cell.text, "", "") for cell in line.cells]
        yield Line([Cell(low, cell.value) for cell, (low, _, _) in zip(line.cells, ends, strict=True)])
        yield Line([Cell(high, cell.upper) for cell, (_, _, high) in zip(line.cells, ends, strict=True)])


def _format(text: str, decimal: str) -> str:
    """The number format that shows the value as the report's text does."""
    if text.startswith(("<", ">")):
        # As a number, a bound would read 100.0%, or a p-value of zero where no bootstrap draw was as extreme.
        return f'"{text}"'
    integer_part, decimals = split_at_mark(text, decimal)
    places = len(re.findall(r"^\D?(\d*)", decimals)[0])
    # Four digits with no thousands mark are a year.
    digits = "0" if re.search(r"\d{4}", integer_part) else "#,##0"
    number = "0.00E+00" if "×" in text else f"{digits}.{'0' * places}".rstrip(".")
    if "%" in text:
        number += "%"
    before = text.removesuffix(text.lstrip("(["))
    after = text.removeprefix(text.rstrip(")]*†"))
    if not before and not after:
        return number
    return ";".join(f'"{before}{sign}"{number}"{after}"'.replace('""', "") for sign in ("", "-"))
