"""Foresee the pages of a built-in report, so that they can be evened out and numbered before their only layout.

Laying out is most of what a report costs. Left to itself, WeasyPrint would do it again for every improvement, and
lay out the page with the contents three times.
"""

import functools
import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from reportgen.report.writers.printing.even_pages import badness, even_breaks
from reportgen.report.writers.printing.heights import POINTS, Extent, UnknownBlockError, extents, row_heights
from reportgen.report.writers.printing.page_breaks import (
    BRIEF,
    Layout,
    Placed,
    blocks_of,
    kinds_of,
    may_part,
    open_page,
)

_ROOM = {"A4": 72.19, "Letter": 67.2}
"""Between the margins of page.css, in rems."""
_MORE_ON_PAGE_ONE = 1.8
_SPARE = 0.2
_PIXELS = POINTS * 96 / 72
_RULES = 0.16


class _Piece(NamedTuple):
    """A block, or a row of a table that may split."""

    element: Element
    block: str
    extent: Extent
    may_open: bool
    header: float = 0
    """Repeated above it, where it opens a page."""


class Forecast:
    """Raises UnknownBlockError where the pages cannot be foreseen."""

    def __init__(self, root: Element, paper: str) -> None:
        self.root, self.room = root, _ROOM[paper]
        self.pages: list[list[_Piece]] = []
        self.penalty = 0.0
        self._pieces_of = functools.cache(_pieces)

    def lay_out(self, penalty: Callable[[float], float] = badness) -> Layout:
        """`penalty` is for the share of a page that is left empty."""
        pieces, spans, openers = self._column()
        runs = [
            (spans[first][0] - pieces[first].header, spans[end - 1][1])
            for first, end in itertools.pairwise([*openers, len(pieces)])
        ]
        self.penalty, starts = even_breaks(runs, self.room - _SPARE, penalty)
        if math.isinf(self.penalty):
            raise UnknownBlockError
        self.pages, placed = [], []
        for first, end in itertools.pairwise([0, *(openers[at] for at in starts), len(pieces)]):
            origin = spans[first][0] - pieces[first].header if first else 0
            self.pages.append(pieces[first:end])
            placed.append(
                [
                    Placed(piece.block, (top - origin) * _PIXELS, (bottom - origin) * _PIXELS)
                    for piece, (top, bottom) in zip(pieces[first:end], spans[first:end], strict=True)
                ]
            )
        return Layout(placed, 0, self.room * _PIXELS)

    def impose(self) -> None:
        """Break the pages as last foreseen, and write their numbers into the contents."""
        for page in self.pages[1:]:
            open_page(page[0].element)
        numbers = {piece.element: number for number, page in enumerate(self.pages, 1) for piece in page}
        sections = {f"#{section.get('id')}": numbers[section[0]] for section in self.root.iter("section")}
        for link in self.root.findall(".//nav//a"):
            link.set("data-page", str(sections[link.attrib["href"]]))

    def _column(self) -> tuple[list[_Piece], list[tuple[float, float]], list[int]]:
        """All the pieces, the top and bottom of each on one endless page, and which of them may open a page."""
        pieces: list[_Piece] = []
        spans: list[tuple[float, float]] = []
        openers: list[int] = []
        bottom = 0.0
        for part in [*self.root.findall("body/header"), *self.root.findall("body/main/*")]:
            for piece in self._pieces_of(part, tuple(part)):
                top = bottom + max(pieces[-1].extent.below, piece.extent.above) if pieces else -_MORE_ON_PAGE_ONE
                bottom = top + piece.extent.height
                # Page one gives up nothing of the brief to even out the others.
                in_brief = part.get("id") in (*BRIEF, "contents") and bottom < self.room - _SPARE
                # The provenance is no page of its own, where it can take a short block along.
                tail = (
                    part.get("id") == "provenance" and bool(openers) and bottom - spans[openers[-1]][0] < self.room / 2
                )
                if piece.may_open and not (in_brief or tail):
                    openers.append(len(pieces))
                pieces.append(piece)
                # The title starts above where the other pages do, and takes none of their room until there.
                spans.append((max(top, 0), bottom))
        return pieces, spans, openers


def _pieces(part: Element, children: tuple[Element, ...]) -> list[_Piece]:
    """Of the title block, the contents or a section, with its children in this order."""
    name = part.get("id", "")
    if part.tag != "section":
        return [_Piece(part, name, extents([part] if part.tag == "header" else list(children))[0], True)]
    known = dict(zip(children, extents(list(children), name), strict=True))
    for figure in set(children) - set(blocks_of(part)):
        inner = extents(list(figure))
        inner[0] = inner[0]._replace(above=known[figure].above)
        inner[-1] = inner[-1]._replace(below=known[figure].below)
        known |= zip(figure, inner, strict=True)
    pieces: list[_Piece] = []
    previous = None
    for block in blocks_of(part):
        may_open = previous is None or (name != "provenance" and may_part(previous, block))
        whole = _Piece(block, block.attrib["id"], known[block], may_open)
        pieces += _rows(whole) if kinds_of(block) & {"part", "unbroken"} == {"part"} else [whole]
        previous = block
    return pieces


def _rows(table: _Piece) -> Iterator[_Piece]:
    (previous, header), *rows = row_heights(table.element).items()
    yield table._replace(extent=Extent(table.extent.above, header + _RULES, 0))
    for row, height in rows:
        below = table.extent.below if row is rows[-1][0] else 0
        yield _Piece(row, table.block, Extent(0, height, below), may_part(previous, row), header + _RULES)
        previous = row
