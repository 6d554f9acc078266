"""Estimate how tall the blocks of a built-in report are, from the font's metrics. Lengths are in rems.

The measures follow report.css. They are only a forecast: the pages are checked against it once they are laid out.
"""

import itertools
import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from reportgen.report.metrics import TEXT_WIDTH, width

POINTS = 10
"""In a rem."""
_TEXT = TEXT_WIDTH / POINTS
_TABLE_TYPE = 0.85


class Extent(NamedTuple):
    """A block's height, between its margins."""

    above: float
    height: float
    below: float


class UnknownBlockError(Exception):
    """The page holds a block, such as a user's Markdown, that only the PDF engine can measure."""


class _Style(NamedTuple):
    size: float = 1
    leading: float = 1.42
    above: float = 0
    below: float = 0
    edges: float = 0
    """Borders and padding, above and below together."""
    indent: float = 0
    face: str = "Regular"


_STYLES = {
    "header": _Style(edges=1.85),
    "h1": _Style(2, 1.15, face="Bold"),
    "subtitle": _Style(1.15, 1.25, above=0.3),
    "byline": _Style(0.9, above=0.4),
    "nav": _Style(0.85, 1.35, above=1, edges=0.5),
    "h2": _Style(1.4, 1.2, 1.9, 0.6, face="Bold"),
    "summary h2": _Style(1.4, 1.2, 1.2, 0.6, face="Bold"),
    "provenance h2": _Style(1.08, 1.2, 1.2, edges=0.55, face="Bold"),
    "h3": _Style(1.08, 1.25, 1.2, 0.35, face="Bold"),
    "p": _Style(below=0.55),
    "answer": _Style(1.2, 1.32, below=0.55),
    "item": _Style(below=0.4, indent=1.3),
    "formula": _Style(below=0.55, face="Italic"),
    "caution": _Style(above=0.7, below=0.7, indent=1),
    "figure": _Style(above=1.2, below=1.3),
    "pair": _Style(above=1.2, below=1.3),
    "figcaption": _Style(0.92, 1.3, below=0.45),
    "notes": _Style(0.78, 1.34, above=0.4),
    "panels": _Style(below=0.3),
    "part": _Style(above=0.9, edges=0.16),
    "equations": _Style(above=0.4, below=0.6),
    "facts": _Style(0.92, 1.34, 0.3, 0.6, edges=0.46),
    "provenance facts": _Style(0.8, 1.34, 0.3, edges=0.16),
}
_ROW_PADDING = {"under": 0.25, "apart": 1.07, "group": 0.57}
"""In ems, where it is not the usual."""


def extent(block: Element, section: str = "", room: float = _TEXT) -> Extent:
    """`section` is the id of the one that holds the block, and `room` the width that it has."""
    kinds = [*block.get("class", "").split(), block.tag]
    names = [name for kind in kinds for name in (f"{section} {kind}", kind) if name in _STYLES]
    if not names:
        raise UnknownBlockError
    style = _STYLES[name := "figure" if block.tag == "figure" else names[0]]
    if name in ("header", "figure"):
        parts = extents(list(block), room=room)
        height = stacked(parts) + style.edges
    elif name == "pair":
        height = max(extent(one, room=23.1).height + extent(one[-1], room=23.1).below for one in block)
    elif name == "panels":
        height = max(_lengths(image)["height"] for image in block) / POINTS
    elif name == "part":
        height = sum(row_heights(block).values()) + style.edges
    elif name == "equations":
        boxes = [_wrapped([_piece_size(piece) for piece in equation], room - 1.8) for equation in block]
        if len(boxes) == 1:
            return Extent(0.6, boxes[0][1], 0.6)
        height = _wrapped([(across + 2.05, down + 0.4) for across, down in boxes], room + 0.25)[1]
    elif name == "nav":
        # The page numbers take 1.6 of each column's width.
        lines = max(sum(_lines(link, (0.305 * room - 1.6) / style.size) for link in column) for column in block[1:])
        height = (1 + lines) * style.size * style.leading + style.edges
    elif block.tag == "table":
        rows = (max(_lines(row[0], 9.4, "Bold"), _lines(row[1], room / style.size - 10.2)) for row in block.iter("tr"))
        height = sum(lines * style.size * style.leading + style.edges for lines in rows)
    else:
        height = _lines(block, (room - style.indent) / style.size, style.face) * style.size * style.leading
        height += style.edges
    return Extent(style.above, height, style.below)


def extents(blocks: list[Element], section: str = "", room: float = _TEXT) -> list[Extent]:
    """Of blocks that follow each other. What stands right under a heading or a caption stays close to it."""
    found = [extent(block, section, room) for block in blocks]
    for at, block in enumerate(blocks[1:], 1):
        if (blocks[at - 1].tag, block.tag) in (("h2", "h3"), ("figcaption", "div")):
            found[at] = found[at]._replace(above=0)
    return found


def stacked(parts: list[Extent]) -> float:
    """The height from the top of the first to the foot of the last. Of two margins that meet, the larger counts."""
    gaps = (max(before.below, after.above) for before, after in itertools.pairwise(parts))
    return sum(part.height for part in parts) + sum(gaps)


def row_heights(part: Element) -> dict[Element, float]:
    """Of a table's header as a whole, and then of each row."""
    columns, header, body = part[0]
    widths = [_lengths(column)["width"] for column in columns]
    leading = 1.02 if "tight" in part.get("class", "") else 1.28
    heights = {header: sum(1.28 * _row_lines(row, widths, "Bold") + 0.7 for row in header) + 0.05}
    for row in body:
        padding = next((_ROW_PADDING[kind] for kind in row.get("class", "").split() if kind in _ROW_PADDING), 0.34)
        heights[row] = leading * _row_lines(row, widths, "Regular") + padding
    return {element: ems * _TABLE_TYPE for element, ems in heights.items()}


def _row_lines(row: Element, widths: list[float], face: str) -> int:
    most, at = 1, 0
    for cell in row:
        span, kinds = int(cell.get("colspan", 1)), cell.get("class", "").split()
        if "n" not in kinds and (cell.text or cell.find("div") is not None):
            most = max(most, _lines(cell, sum(widths[at : at + span]) - 0.8, "Bold" if "bad" in kinds else face))
        at += span
    return most


def _piece_size(piece: Element) -> tuple[float, float]:
    """The width and the height of a matrix, a fraction or a run of symbols."""
    if (table := piece.find("table")) is not None:
        beside = 2.95 if piece.find("span") is not None else 0.55
        rows = len(table.findall(".//tr"))
        return (_lengths(piece)["width"] + beside) * _TABLE_TYPE, (1.28 * rows + 0.4) * _TABLE_TYPE + 0.3
    lines = list(piece) if piece.get("class") == "fraction" else [piece]
    return max(width("".join(line.itertext())) for line in lines) + 0.4 * (len(lines) - 1), 1.47 * len(lines)


def _wrapped(boxes: list[tuple[float, float]], room: float) -> tuple[float, float]:
    """The width and the height of boxes set side by side, on as many lines as they need."""
    lines = [(0.0, 0.0)]
    for across, down in boxes:
        if lines[-1][0] + across > room:
            lines.append((0, 0))
        lines[-1] = lines[-1][0] + across, max(lines[-1][1], down * math.ceil(across / room), 1.6)
    return room if len(lines) > 1 else lines[0][0], sum(down for _, down in lines)


def _lines(element: Element, ems: float, face: str = "Regular") -> int:
    """Breaking only at spaces, and without kerning, this errs towards more."""
    lines, used = 1, 0.0
    for word, length in _words(element, face):
        if word == "\n":
            lines, used = lines + 1, 0
        elif word == " " or used + length <= ems:
            used += length
        else:
            lines, used = lines + math.ceil(length / ems) - (not used), length % ems
    return lines


def _words(element: Element, face: str) -> Iterator[tuple[str, float]]:
    """With the spaces between them, each with its width."""
    runs = [(element.text or "", face, 1.0)]
    for child in element:
        if child.get("class") == "evidence":
            runs.append((f" →\u00a0{child.text}", face, 0.85))
        else:
            runs.append((child.text or "", "Bold", 1.05 if child.tag == "code" else 1))
        runs.append((child.tail or "", face, 1))
    for text, own_face, size in runs:
        for word in re.findall(r"[^ \n]+|[ \n]", text):
            yield word, size * width(word, own_face)


def _lengths(element: Element) -> dict[str, float]:
    """Those in its style attribute, in their own units."""
    return {name: float(number) for name, number in re.findall(r"(\w+):([\d.]+)", element.get("style", ""))}
