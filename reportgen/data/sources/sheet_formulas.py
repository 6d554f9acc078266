"""What Calamine does not report of a sheet: formulas with no saved result, and OpenDocument's merged cells."""

import io
import re
import struct
from typing import BinaryIO
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

Cell = tuple[int, int]
"""A row and a column, from 0."""
Merge = tuple[Cell, Cell]
"""A merged cell's first and last corners."""
_SHEET_START, _FORMULA, _EMPTY_TEXT = 0x85, 0x06, b"\3\0\0\0\0\0\xff\xff"


def scan_ods(stream: BinaryIO, sheet: str) -> tuple[list[Merge], list[Cell]]:
    """The cells merged down several rows, and the formulas with no saved result."""
    content = ZipFile(stream).read("content.xml")
    merges: list[Merge] = []
    uncalculated: list[Cell] = []
    inside, row, next_row, column = False, 0, 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal inside, row, next_row, column
        if tag == "table:table":
            inside, next_row = attributes.get("table:name") == sheet, 0
        elif tag == "table:table-row":
            row, column = next_row, 0
            next_row += int(attributes.get("table:number-rows-repeated", 1))
        elif inside and tag in ("table:table-cell", "table:covered-table-cell"):
            if span := attributes.get("table:number-rows-spanned"):
                merges.append(((row, column), (row + int(span) - 1, column)))
            if "table:formula" in attributes and "office:value-type" not in attributes:
                uncalculated.append((row, column))
            column += int(attributes.get("table:number-columns-repeated", 1))
        elif tag == "text:p" and inside and uncalculated[-1:] == [(row, column - 1)]:
            # An empty text is a result too, and has a paragraph but no type.
            uncalculated.pop()

    if b"table:number-rows-spanned" in content or b"table:formula" in content:
        parser = expat.ParserCreate()
        parser.StartElementHandler = start
        parser.Parse(content, True)
    return merges, uncalculated


def scan_xlsx(stream: BinaryIO, sheet: str) -> list[Cell]:
    """The formulas with no saved result."""
    archive = ZipFile(stream)
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    keys = next(entry for entry in book.iterfind(".//{*}sheet") if entry.get("name") == sheet).attrib
    link = next(value for key, value in keys.items() if key.endswith("}id"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(entry.attrib["Target"] for entry in links if entry.get("Id") == link)
    results = _saved_results(archive.read(target[1:] if target.startswith("/") else f"xl/{target}"))
    options = {option for entry in book.iterfind("{*}calcPr") for option in entry.items()}
    is_stale = options & {("fullCalcOnLoad", "1"), ("fullCalcOnLoad", "true"), ("calcOnSave", "0")}
    return _uncalculated(results, bool(is_stale))


def scan_xls(stream: BinaryIO, sheet: int) -> list[Cell]:
    """The formulas with no saved result, from the records of [MS-XLS]. xlwt saves an empty text for each."""
    from olefile import OleFileIO

    file = OleFileIO(stream)
    content = file.openstream("Workbook" if file.exists("Workbook") else "Book").read()
    results: dict[Cell, str | None] = {}
    starts: list[int] = []
    offset = 0
    while offset + 4 <= len(content):
        kind, size = struct.unpack_from("<HH", content, offset)
        if kind == _SHEET_START:
            starts += struct.unpack_from("<I", content, offset + 4)
        elif kind == _FORMULA and max(start for start in starts if start < offset) == starts[sheet]:
            row, column, _, result = struct.unpack_from("<HHH8s", content, offset + 4)
            results[row, column] = "0" if result in (bytes(8), _EMPTY_TEXT) else result.hex()
        offset += 4 + size
    return _uncalculated(results, is_stale=len(results) == 1 and _EMPTY_TEXT in content)


def _uncalculated(results: dict[Cell, str | None], is_stale: bool) -> list[Cell]:
    """The formulas that were never calculated: a program that cannot saves nothing, or 0 for every one."""
    calculated = {column for (_, column), result in results.items() if result not in (None, "0")}
    is_stale |= len(results) > 1 and not calculated
    return [cell for cell, result in results.items() if result is None or (is_stale and cell[1] not in calculated)]


def _saved_results(content: bytes) -> dict[Cell, str | None]:
    results: dict[Cell, str | None] = {}
    if not re.search(rb"[<:]f[ >]", content):
        return results
    from xlsxwriter.utility import xl_cell_to_rowcol

    row = -1
    for _, element in ElementTree.iterparse(io.BytesIO(content)):
        if element.tag.endswith("}row"):
            # A row or a cell with no address follows the one before.
            row, column = int(element.get("r", row + 2)) - 1, -1
            for cell in element:
                column = xl_cell_to_rowcol(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                if cell.find("{*}f") is not None:
                    result = cell.findtext("{*}v")
                    results[row, column] = result if result or cell.get("t") == "str" else None
            element.clear()
    return results
