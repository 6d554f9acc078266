"""Excel and OpenDocument workbooks."""

import math
import zipfile
from collections.abc import Iterable
from typing import Any, BinaryIO

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from reportgen.data.sources.sheet_formulas import Cell, Merge, scan_ods, scan_xls, scan_xlsx
from reportgen.data.sources.source import Request, Row, Source, refusing_damage
from reportgen.data.table import matching
from reportgen.data.tidy.header import EDGE_ROWS, count_names, find_header, is_blank, top_rows
from reportgen.data.tidy.layout import Body
from reportgen.data.tidy.totals import summary_label
from reportgen.errors import DataError, suggest

MAX_UNPACKED_BYTES = 2_000_000_000
MAX_EXPANSION = 1_000


def read_workbook(stream: BinaryIO, request: Request) -> Source:
    with refusing_damage(request.name, "a workbook"):
        parts = _parts(stream, request.name)
        is_ods = "content.xml" in parts
        book = CalamineWorkbook.from_filelike(stream)
        sheet = _choose_sheet(book, request, load_merges=not is_ods)
        rows = sheet.to_python(skip_empty_area=False, empty_as_none=True)
        merged, uncalculated = scan_ods(stream, sheet.name) if is_ods else (sheet.merged_cell_ranges, [])
        if "xl/workbook.xml" in parts:
            uncalculated = scan_xlsx(stream, sheet.name)
        elif not parts:
            uncalculated = scan_xls(stream, book.sheet_names.index(sheet.name))
    for row, column in uncalculated:
        if row < len(rows) and column < len(rows[row]):
            rows[row][column] = None
    _fill_down(rows, merged)
    top = top_rows(rows, request)
    header = find_header(top, request)
    body = Body(request, header, top)
    body.add_rows(rows)
    source = body.finish()
    _refuse_uncalculated([cell for cell in uncalculated if cell[0] >= header.line], rows, source, request)
    source.facts["sheet"] = sheet.name
    return source


def _refuse_uncalculated(cells: Iterable[Cell], rows: list[list[Any]], source: Source, request: Request) -> None:
    """A formula with no saved result matters in a used column, but not in a total or a note at the foot."""
    needs, end = source.needs, source.facts.get("last_line") or math.inf
    for row, column in cells:
        if column not in needs or needs[column].kind == "unused":
            continue
        beside = Row(row, rows[row] if row < len(rows) else ())
        label = summary_label(beside) if len(beside.filled) == 1 else None
        is_total = label and label.kind == "total" and source.last_rows and row + 1 >= source.last_rows[-1].line
        is_below_data = row >= end and (beside.filled or request.data.last_line)
        if not (is_total or is_below_data):
            raise DataError(
                f'{request.name}: column "{needs[column].name}", line {row + 1}: the formula has no saved result. '
                "Open the workbook in a spreadsheet, recalculate it in full and save it, or paste its values."
            )


def _fill_down(rows: list[list[Any]], merged: Iterable[Merge]) -> None:
    """Repeat a vertically merged cell, which is stored only in its top row, in each of its rows that is not blank."""
    for (top, left), (bottom, _) in merged:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row) and not is_blank(row):
                row[left] = rows[top][left]


def _parts(stream: BinaryIO, name: str) -> list[str]:
    """The files inside a zipped workbook, once they are known to be of a sensible size."""
    parts = zipfile.ZipFile(stream).infolist() if stream.read(2) == b"PK" else []
    if parts:
        unpacked, packed = sum(part.file_size for part in parts), sum(part.compress_size for part in parts)
        if unpacked > min(MAX_UNPACKED_BYTES, MAX_EXPANSION * packed):
            raise DataError(f"{name}: it unpacks to {unpacked // 10**6:,} MB, too much to read. Export it as CSV.")
        if not any(part.filename.startswith(("xl/", "content.xml")) for part in parts):
            raise DataError(f"{name}: it is a zip archive, not a workbook. Unpack it, and name the file inside.")
    stream.seek(0)
    return [part.filename for part in parts]


def _choose_sheet(book: Any, request: Request, load_merges: bool) -> Any:
    """The named sheet; or the only one with the expected columns; or, where none are expected, the largest."""
    if (wanted := request.data.sheet) is not None:
        if len(spellings := matching(wanted, book.sheet_names)) != 1:
            raise DataError(
                f'{request.name}: data.sheet: there is no sheet "{wanted}".{suggest(wanted, book.sheet_names)}'
            )
        return book.get_sheet_by_name(spellings[0], load_merged_cells=load_merges)
    worksheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    visible = [sheet for sheet in worksheets if sheet.visible == SheetVisibleEnum.Visible]
    sheets = [book.get_sheet_by_name(sheet.name, load_merged_cells=load_merges) for sheet in visible or worksheets]
    if len(sheets) == 1:
        return sheets[0]
    name_counts = [max(count_names(_top_rows_of(sheet, request), request.expected), default=0) for sheet in sheets]
    best = [sheet for sheet, count in zip(sheets, name_counts, strict=True) if count == max(name_counts)]
    tables = [sheet for sheet in best if len(_top_rows_of(sheet, request)) > 1]
    if len(tables) > 1 and max(name_counts) == len(request.expected) > 0:
        listed = ", ".join(f'"{sheet.name}"' for sheet in tables)
        raise DataError(f"{request.name}: the sheets {listed} all have these columns. Choose one with data.sheet.")
    return max(best, key=lambda sheet: sheet.height * sheet.width)


def _top_rows_of(sheet: Any, request: Request) -> list[Row]:
    count = (request.data.header_line or 1) + 2 * EDGE_ROWS
    return top_rows(sheet.to_python(skip_empty_area=False, nrows=count, empty_as_none=True), request)
