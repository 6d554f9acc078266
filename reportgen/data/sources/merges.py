"""The merged cells of an OpenDocument workbook, which Calamine does not report."""

import zipfile
from typing import BinaryIO
from xml.parsers import expat

Merge = tuple[tuple[int, int], tuple[int, int]]
"""The row and column, from 0, of a merged cell's first and last corners."""
_SPAN = "table:number-rows-spanned"


def ods_merges(stream: BinaryIO, sheet: str) -> list[Merge]:
    content = zipfile.ZipFile(stream).read("content.xml")
    if _SPAN.encode() not in content:
        return []
    merges: list[Merge] = []
    inside, row, next_row, column = False, 0, 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal inside, row, next_row, column
        if tag == "table:table":
            inside, next_row = attributes.get("table:name") == sheet, 0
        elif tag == "table:table-row":
            row, column = next_row, 0
            next_row += int(attributes.get("table:number-rows-repeated", 1))
        elif inside and tag in ("table:table-cell", "table:covered-table-cell"):
            if _SPAN in attributes:
                merges.append(((row, column), (row + int(attributes[_SPAN]) - 1, column)))
            column += int(attributes.get("table:number-columns-repeated", 1))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(content, True)
    return merges
