"""Documents to PDF, cheaply enough for a large class. The engine's cost is by the box and by the line."""

import dataclasses
import functools
import io
import math

import pikepdf

from reportgen.report.blocks import Block, Document, Equations, Matrix, Notation
from reportgen.report.metrics import spaces, width
from reportgen.report.theme import Theme
from reportgen.report.writers.html import render_html
from reportgen.report.writers.pdf import PANEL_ANCHOR, read_asset, set_pages

_GUTTER = 0.9
"""Between a matrix's columns, in ems."""
_LEAST_ROOM = 250
"""Points from the paper's foot, with less than which the questions' heading could be stranded."""


def printed(document: Document, style: str) -> bytes:
    """`style` is the teacher's. It may change the font, and then a matrix's columns must stay apart."""
    if not style:
        sections = [dataclasses.replace(one, blocks=list(map(_compact, one.blocks))) for one in document.sections]
        document = dataclasses.replace(document, sections=sections)
    return set_pages(render_html(document, Theme(style=read_asset("solution.css") + style), None))[0]


def _compact(block: Block) -> Block:
    if not isinstance(block, Equations):
        return block
    return Equations([[_by_rows(piece) for piece in equation] for equation in block.equations])


def _by_rows(piece: Notation | Matrix) -> Notation | Matrix:
    """One line a row, padded with fixed spaces, in place of one an entry."""
    if isinstance(piece, Notation):
        return piece
    rows, edge = [""] * len(piece.columns[0]), 0.0
    for column in piece.columns:
        rows = [row + spaces(edge - width(row)) + text for row, text in zip(rows, column, strict=True)]
        edge += max(map(width, column)) + _GUTTER
    return Matrix([rows], piece.size)


def printed_worksheet(sheet: Document, theme: Theme) -> bytes:
    """The questions are the same for everyone, so they are laid out once, and each student's opening is set above.

    A teacher's template or style could put anything anywhere, so with one the whole sheet is laid out each time.
    """
    if not (theme.entry or theme.style):
        *opening, questions = sheet.sections
        front = dataclasses.replace(sheet, sections=opening, values=sheet.values | {"end": f"{PANEL_ANCHOR}0"})
        content, (end,) = set_pages(render_html(front, theme, None))
        if not end.page and end.box[3] > _LEAST_ROOM:
            # In steps of a line, so that the class shares a few layouts.
            values = sheet.values | {"start": 14 * math.floor(end.box[3] / 14)}
            back = dataclasses.replace(sheet, subtitle=None, sections=[questions], values=values)
            return joined(_shared(render_html(back, theme, None)), content, under=True)
    return set_pages(render_html(sheet, theme, None))[0]


@functools.lru_cache(maxsize=16)
def _shared(html: str) -> bytes:
    return set_pages(html)[0]


def joined(first: bytes, second: bytes, *, under: bool = False) -> bytes:
    """The second's pages after the first's; or with `under`, its one page beneath the first's first."""
    file = io.BytesIO()
    with pikepdf.open(io.BytesIO(first)) as pdf, pikepdf.open(io.BytesIO(second)) as other:
        if under:
            pdf.pages[0].add_underlay(other.pages[0], None)
        else:
            pdf.pages.extend(other.pages)
        pdf.save(file, deterministic_id=True)
    return file.getvalue()
