"""Even out a PDF's pages, once WeasyPrint has shown where each block falls. Lengths are in CSS pixels.

A table that must not split can leave much of the page before it empty. The figure that follows it then moves up into
that space, as a float does in LaTeX. Failing that, a few earlier pages end a little sooner, and so share the space.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

_MOST_EMPTY = 0.3
_MOST_EMPTY_SHARED = 0.4
"""One page with much space is better than several."""
_MOST_PAGES = 4
"""Among which one page's space is shared."""
_MARGIN = 26
"""Allowed between two blocks that a page break used to part."""
_STAY_WITH_NEXT = {"h2", "h3", "figcaption", "formula", "leads"}
_STAY_WITH_PREVIOUS = {"notes", "last"}
_BRIEF = ("changes", "summary")


class Placed(NamedTuple):
    """A block, or the piece of one that lies on a page."""

    id: str
    top: float
    bottom: float


class PageBreaks:
    """Edits a parsed page. Each method that does returns whether it must be laid out again."""

    def __init__(self, root: Element) -> None:
        """Every block gets an id, by which WeasyPrint tells its place."""
        self.sections = [section for section in root.iter("section") if section.get("id") not in _BRIEF]
        self.ids = {"contents"}
        for section in root.iter("section"):
            for block in _blocks(section):
                self.ids.add(block.attrib.setdefault("id", f"block-{len(self.ids)}"))
        self.pages: list[list[Placed]] = []
        self.margin = self.room = 0.0

    def measure(self, pages: Sequence[Any]) -> None:
        placed = [
            [Placed(name, top, bottom) for name, (_, top, _, bottom) in page.anchors.items() if name in self.ids]
            for page in pages
        ]
        self.pages = placed if len(placed) > 1 and all(placed) else []
        if self.pages:
            self.margin = min(page[0].top for page in placed[1:])
            self.room = pages[0].height - 2 * self.margin

    def release_tables(self) -> bool:
        """Let a table split freely where, with its headings, it has turned out taller than a page."""
        first = {block.id: number for number, page in reversed(list(enumerate(self.pages))) for block in page}
        last = {block.id: number for number, page in enumerate(self.pages) for block in page}
        released = False
        for section in self.sections:
            start = None
            for block in _blocks(section):
                start = start or block.get("id")
                if "unbroken" in _kinds(block) and first.get(start or "") != last.get(block.attrib["id"]):
                    parts = block.findall("div")
                    for element in [block, *parts] if len(parts) == 1 else [block]:
                        _add_style(element, "break-inside:auto")
                    released = True
                if not _kinds(block) & _STAY_WITH_NEXT:
                    start = None
        return released

    def float_figures(self) -> bool:
        moved = False
        for before, after in itertools.pairwise(self.pages):
            if self._empty(before) > _MOST_EMPTY:
                moved |= self._float_figure(after, self._empty(before) * self.room)
        return moved

    def share_space(self) -> bool:
        """Page one is a brief, and may end where it likes."""
        openers, settled = dict(self._openers()), 0
        for last in range(1, len(self.pages) - 1):
            empty, best = self._empty(self.pages[last]), []
            for first in reversed(range(max(last + 1 - _MOST_PAGES, settled), last)):
                if empty > _MOST_EMPTY:
                    shared, names = self._best_breaks(self.pages[first : last + 1], openers)
                    if shared < min(empty - 0.03, _MOST_EMPTY_SHARED):
                        empty, best = shared, names
            for name in best:
                _add_style(openers[name], "break-before:page;margin-top:0")
                settled = last + 1
        return settled > 0

    def _empty(self, page: list[Placed]) -> float:
        return 1 - (page[-1].bottom - self.margin) / self.room

    def _height(self, element: Element) -> float:
        names = {inner.get("id") for inner in element.iter()}
        pieces = ([block for block in page if block.id in names] for page in self.pages)
        return sum(blocks[-1].bottom - blocks[0].top + _MARGIN for blocks in pieces if blocks)

    def _float_figure(self, page: list[Placed], space: float) -> bool:
        """Where a table opens this page, under any headings, put the next figure before it if that fits in `space`."""
        for section in self.sections:
            ids = [child.get("id") for child in section]
            if page[0].id in ids:
                at = ids.index(page[0].id)
                while at < len(section) and _kinds(section[at]) & _STAY_WITH_NEXT:
                    space -= self._height(section[at])
                    at += 1
                kinds = [_kinds(child) & {"table", "figure"} for child in section[at : at + 2]]
                if kinds == [{"table", "figure"}, {"figure"}] and self._height(section[at + 1]) <= space:
                    section[at], section[at + 1] = section[at + 1], section[at]
                    return True
        return False

    def _openers(self) -> Iterator[tuple[str, Element]]:
        """The blocks that may open a page."""
        for section in self.sections:
            previous: set[str] = set()
            for block in _blocks(section):
                if not (previous & _STAY_WITH_NEXT or _kinds(block) & _STAY_WITH_PREVIOUS):
                    yield block.attrib["id"], block
                previous = _kinds(block)

    def _best_breaks(self, pages: list[list[Placed]], openers: dict[str, Element]) -> tuple[float, list[str]]:
        """How empty the emptiest of these pages must be, and the blocks that then open all but the first."""
        column: list[Placed] = []
        for page in pages:
            offset = column[-1].bottom + _MARGIN - page[0].top if column else -self.margin
            column += [Placed(block.id, block.top + offset, block.bottom + offset) for block in page]
        choices = [at for at in range(1, len(column)) if column[at].id in openers.keys() - {column[at - 1].id}]
        best: tuple[float, list[str]] = (1.0, [])
        for starts in itertools.combinations(choices, len(pages) - 1):
            tops = [0, *(column[at].top for at in starts)]
            heights = [column[at - 1].bottom - top for top, at in zip(tops, (*starts, len(column)), strict=True)]
            if max(heights) <= self.room:
                best = min(best, (1 - min(heights) / self.room, [column[at].id for at in starts]))
        return best


def _add_style(element: Element, style: str) -> None:
    element.set("style", f"{element.get('style', '')};{style}")


def _kinds(element: Element) -> set[str]:
    return {element.tag, *element.get("class", "").split()}


def _blocks(section: Element) -> Iterator[Element]:
    """Its children, with the pieces of a figure that may split in that figure's place."""
    for child in section:
        if child.tag == "figure" and "unbroken" not in _kinds(child):
            yield from child
        else:
            yield child
